// An army, as read from a player's list under a rule set.
#pragma once

#include "sim/rules/rules.h"

typedef enum { GENERAL_NONE, GENERAL_IN_CHIEF, GENERAL_SUB, GENERAL_ALLY } General;

// Some elements that are all alike.
typedef struct {
    int count;
    int troop;
    Drill drill;
    General general;
} Contingent;

typedef struct {
    char *name;
    GArray *contingents; // those in force: options that were not taken are left out
} ArmyCommand;

typedef struct {
    char *name;  // a shipped name, or the file's without its folder
    char *title; // as written in the list, or else the name
    GArray *commands;
    bool fortified_camp;
    int baggage;   // how many Bg its camp has
    char *terrain; // its own pool of terrain, a shipped name or a file's path; or NULL
} Army;

// `name` is a shipped army or a file, looked for from the folder `beside` (NULL for the working
// folder). `options` is NULL, or the NULL-ended names of the packages to take.
Army *army_load(const Rules *rules, const char *name, const char *beside,
                const char *const *options, GError **error);
void army_free(Army *army);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Army, army_free)

static inline ArmyCommand *army_command(const Army *army, guint index) {
    return &g_array_index(army->commands, ArmyCommand, index);
}

static inline Contingent *command_contingent(const ArmyCommand *command, guint index) {
    return &g_array_index(command->contingents, Contingent, index);
}
