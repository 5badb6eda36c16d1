// The army lists and commanders' weights of one run. Each file is read once, since it may be a
// pipe, and each list is priced once under each rule set. Several threads may load lists and
// weights at once.
#pragma once

#include "sim/army/army.h"
#include "sim/run/setup.h"

typedef struct {
    Arena *arena;
    GHashTable *read, *priced, *weights;
    const Army *last_read;
    GMutex lock;
} Armies;

Armies *armies_new(Arena *arena);

// The army lasts as long as `arena`, and the rules must too. An error names the army's place.
const Army *armies_load(Arena *arena, Armies *armies, const Rules *rules, const Setup *setup,
                        const SideSpec *army, GError **error);

// Whether the lists and weights that a set-up names have all been read.
bool armies_have_read(const Armies *armies, const Setup *setup);

// Reads a list that is in no file. Set-ups may then call it by that name.
const Army *armies_add(Armies *armies, const Rules *rules, const char *name, const char *text,
                       GError **error);

// Those that the set-up names.
bool armies_weights(Armies *armies, const Setup *setup, Evaluation *evaluation, GError **error);

// Every shipped army, without packages.
const SideSpec *armies_shipped(Arena *arena, int *count);

// Its name and any packages: "english + siege-train".
const char *side_spec_label(Arena *arena, const char *name, const SideSpec *army);
