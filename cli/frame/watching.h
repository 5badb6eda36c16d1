// One trial of a run, fought again to be told or watched: --number and --replay.
#pragma once

#include "cli/frame/campaign.h"

extern const Option OPTION_TRIAL_NUMBER, OPTION_REPLAY;

// Reads the trial's number, and checks that its page could be written.
bool watching_read(const Arguments *arguments, uint64_t *number, GError **error);

typedef struct {
    bool wanted;
    uint64_t number;
    PitchedEnding ending;
    BattleCounts counts;
    const char *words; // how it ended, as sentences
} Watched;

// Fights the trial under a variant and writes its page, if either option was given. The page is
// written even if the battle then fails its audit.
Watched *campaign_watch(const Campaign *campaign, guint variant, GError **error);

// Adds `shown` to an object, if a trial was wanted.
void watched_json(const Watched *watched, json_t *json);
