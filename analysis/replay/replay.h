// Records one battle or rumble, and writes it as a page that plays it back.
#pragma once

#include "sim/battle/event.h"

typedef struct Replay Replay;

Replay *replay_new(void);
void replay_free(Replay *replay);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Replay, replay_free)

// To be given to the battle. The replay keeps nothing of the battle's, so it may outlive it.
Watcher *replay_watcher(Replay *replay);

// Adds a line to the story, as a step of its own.
void replay_note(Replay *replay, const char *text);

// One self-contained page, with `ending` as its last step. All three texts may be anyone's.
char *replay_page(const Replay *replay, const char *title, const char *subtitle, const char *ending,
                  GError **error);
