// What is to be played, as a user describes it on the command line or in a study, before any rules
// apply.
#pragma once

#include "sim/base/arena.h"
#include "sim/commander/commander.h"
#include "sim/line/line.h"
#include "sim/rumble/players.h"

// Counts stay below 2^53, so that any reader of JSON keeps them whole.
#define MOST_TRIALS UINT64_C(1000000000000000)
#define MOST_SEED ((uint64_t)INT64_MAX)

enum { USUAL_TRIALS = 1000000, MOST_ARMIES = 50, MOST_BUDGET = 10000 };

// An option of a command, or a key of a study, with its value as it was typed.
typedef struct {
    const char *key, *text;
    Place place;
} Setting;

// A column, a line or an army, as it was typed.
typedef struct {
    const char *text;
    const char *const *packages; // the options that an army takes; NULL, or NULL-ended
    Place place;
} SideSpec;

typedef struct {
    const struct Play *play;
    SideSpec sides[2];
    const char *beside;   // the folder in which files are looked for, or NULL
    const char *encoding; // of army lists, or NULL
    int bounds;           // 0 for the play's own limit

    Going going;
    bool has_gap;
    int gap, last_gap; // a last gap above the first asks for the mean over that range
    bool approaches;   // the range is still to be found; see analysis/methods/gaps.h
    int bound;
    bool locked;
    Fit fit;
    bool afresh; // for the plain kernel

    const char *terrain, *policies[2];
    Style commanders[2];
    const char *weights;   // with which they judge a position, or NULL
    Evaluation evaluation; // as read from there
    bool audit;

    const SideSpec *hat; // the armies of a rumble; none for all that ship
    int hat_count, players;
    int mix[WAY_COUNT];  // all 0 if every way is as likely as another
    int minutes_of_play; // after which time is called in a rumble; 0 for the game as it is written
} Setup;

enum { BOTH_SIDES, SIDE_A, SIDE_B };

// One thing that can be set. The command line, studies, help and completion all read these.
typedef struct Parameter {
    const char *name;
    const char *value; // as in the help, or NULL for a switch
    const char *help;
    // NULL for an option that a command reads for itself.
    bool (*set)(Arena *arena, const struct Parameter *parameter, const Setting *setting,
                Setup *setup, GError **error);
    int side;
    bool is_list;     // it may be given several times, and is then set from the values, one a line
    bool is_fixed;    // it must be the same before and after a change
    const char *path; // the rule that it sets in place of anything in a Setup, or NULL
} Parameter;

#define PARAMETERS(...) ((const Parameter *const[]){__VA_ARGS__, NULL})

extern const Parameter PARAMETER_A, PARAMETER_B, PARAMETER_GOING, PARAMETER_GAP, PARAMETER_BOUNDS,
    PARAMETER_BOUND, PARAMETER_LOCKED, PARAMETER_EQUAL, PARAMETER_BUDGET, PARAMETER_MOST_FILES,
    PARAMETER_TERRAIN, PARAMETER_POLICY, PARAMETER_POLICY_A, PARAMETER_POLICY_B, PARAMETER_OPTION_A,
    PARAMETER_OPTION_B, PARAMETER_ENCODING, PARAMETER_COMMANDER, PARAMETER_COMMANDER_A,
    PARAMETER_COMMANDER_B, PARAMETER_WEIGHTS, PARAMETER_AUDIT, PARAMETER_ARMIES, PARAMETER_PLAYERS,
    PARAMETER_MIX, PARAMETER_MINUTES, PARAMETER_HOURS;

// The one with that name in a NULL-ended list, or NULL.
const Parameter *parameter_named(const Parameter *const *parameters, const char *name);

// An error names the setting's place.
bool setup_set(Arena *arena, const Parameter *parameter, const Setting *setting, Setup *setup,
               GError **error);

// Equal only for set-ups that are played alike, given the same files.
const char *setup_spelling(Arena *arena, const Setup *setup);
