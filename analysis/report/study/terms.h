// The armies that a block of a study names, and the terms on which they fight.
#pragma once

#include "analysis/report/study/sharing.h"
#include "sim/run/plays/plays.h"

// An army before any rules apply.
typedef struct {
    SideSpec spec;
    const char *label;
} ArmyList;

// Each item of the list under `key` is a name, or a map of `army` and `options`. Without the key,
// all the shipped armies. Gives an array of ArmyList.
GArray *lists_read(StudyContext *context, const Node *map, const char *key, guint least,
                   GError **error);

static inline ArmyList *list_at(const GArray *lists, guint index) {
    return &g_array_index(lists, ArmyList, index);
}

// Their labels, as a list.
GPtrArray *lists_labels(Arena *arena, const GArray *lists);

// What readers call each of them, NULL-ended, and what they call one that stands alone.
const char *const *lists_names(StudyContext *context, const GArray *lists);
const char *list_name(StudyContext *context, const ArmyList *list);

// Takes the packages named, in place of any that it had.
bool list_take(Arena *arena, ArmyList *list, const Node *packages, GError **error);

// The army under those rules.
const Army *context_army(StudyContext *context, const Rules *rules, const ArmyList *list,
                         GError **error);

// Gives a set-up the one army under each of two keys. `what` is the block: "a replay".
bool sides_read(StudyContext *context, const Node *map, const char *what, const char *const keys[2],
                Setup *setup, GError **error);

// Something that an army may have.
typedef struct {
    enum { NEED_ALLIES, NEED_DISMOUNTERS, NEED_HEDGEHOGS, NEED_TROOPS, NEED_NOTHING } kind;
    TroopSet troops;
} Need;

// A list of troops, or "allies", "dismounters" or "hedgehogs". Without the key, every army has it.
bool need_read(const Rules *rules, const Node *map, const char *key, Need *need, GError **error);

int army_has(const Army *army, const Need *need); // how many elements

#define CHANGE_KEYS "with", "without", "set"
#define TERMS_KEYS "terrain", "policy", "bounds", "weights", "equal", "budget", CHANGE_KEYS

typedef struct {
    GArray *changes; // to the rules under test
    const Rules *rules;
    Setup setup; // without its armies
} Terms;

// Reads CHANGE_KEYS, and any of `terrain`, `policy`, `bounds`, `commander`, `weights`, `equal`,
// `budget` and `mix`.
bool terms_read(StudyContext *context, const Node *map, const Play *play, Terms *terms,
                GError **error);

// These change a copy of some terms: by a map's CHANGE_KEYS, or by switching a patch over.
bool terms_change(StudyContext *context, const Node *map, Terms *terms, GError **error);
bool terms_switch(StudyContext *context, const Patch *patch, Place place, Terms *terms,
                  GError **error);

// The three styles of the usual commander, and the novice.
enum {
    USUAL_STYLES =
        1 << STYLE_BALANCED | 1 << STYLE_AGGRESSIVE | 1 << STYLE_CAUTIOUS | 1 << STYLE_NOVICE
};

// A list of commanders, each once, as an array of Style. Without the key, those that have a bit in
// `usual`.
GArray *styles_read(Arena *arena, const Node *map, const char *key, unsigned usual, GError **error);
