// An army, as read from a player's list under a rule set. AP and EE are counted in halves.
#pragma once

#include "sim/rules/rules.h"

typedef enum { GENERAL_NONE, GENERAL_IN_CHIEF, GENERAL_SUB, GENERAL_ALLY } General;

enum { FORTIFICATION = -1 }; // in place of a troop: TF, counted in element widths

// Some elements that are all alike.
typedef struct {
    int count;
    int troop;
    Drill drill;
    General general;
    bool mounted_infantry, chariots, double_base_rear;
    bool bows;      // Ps with bows or slings
    bool hedgehog;  // may form one
    uint32_t flags; // a bit for each of the rules' flags that the list gives it, such as stakes
    bool round_camp;
    bool dismounts;
    int dismounts_as; // a troop
    int line;
    const char *name;   // what the list calls them; may be NULL
    const char *option; // the package that they came with, or NULL
} Contingent;

typedef struct {
    char *name;
    GArray *contingents; // those in force: options that were not taken are left out
    int line;
} ArmyCommand;

// What a package does to one command.
typedef struct {
    int line, command;
    GArray *out, *in; // of Contingent
} Swap;

// An option, which is taken whole or not at all.
typedef struct {
    const char *name;
    GArray *swaps;
    bool taken;
} Package;

typedef enum {
    REMARK_TITLE,
    REMARK_NOTE,
    REMARK_HEADER,
    REMARK_DECLARATION,
    REMARK_TOTAL,
    REMARK_MISTAKE,   // a stated number is wrong, or a declaration cannot hold
    REMARK_FORBIDDEN, // by DBM24
} RemarkKind;

typedef struct {
    RemarkKind kind;
    int line;
    const char *text;
} Remark;

typedef struct {
    char *name;  // a shipped name, or the file's without its folder
    char *given; // for messages: a shipped name, or the file's path as the user gave it
    char *title; // as written in the list, or else the name
    GArray *commands;
    bool fortified_camp;
    int baggage;   // how many Bg its camp has
    char *terrain; // its own pool of terrain, a shipped name or a file's path; or NULL

    GArray *train;        // of Contingent: the Bg and TF listed, which are in no command
    GArray *core;         // of Contingent: what it starts a Royal Rumble with; may be empty
    GArray *packages;     // of Package
    GArray *asides;       // of Remark: the lines that were not taken for troops
    GArray *problems;     // of Remark, by line
    GPtrArray *memory;    // owns all its text and arrays
    char *path, *text;    // that it was read from
    GHashTable *patterns; // that were compiled to read it, which other lists may share
} Army;

// `name` is a shipped army or a file, looked for from the folder `beside` (NULL for the working
// folder). `options` is NULL, or the NULL-ended names of the packages to take.
// `encoding` is any that iconv knows, or NULL for UTF-8. Shipped lists are always UTF-8.
// `earlier` is NULL, or any army that was read before, which makes the reading much quicker.
Army *army_load(const Rules *rules, const char *name, const char *beside,
                const char *const *options, const char *encoding, const Army *earlier,
                GError **error);

// The text that army_load would read, as UTF-8, whatever mistakes it has.
char *army_text(const char *name, const char *encoding, GError **error);

// The same list under other rules. Its file, which may have been a pipe, is not read again.
Army *army_reread(const Rules *rules, const Army *army, const char *const *options, GError **error);

// Adds a problem if it has too few or too many elements. Reading a list does not, since battles are
// fought at any size, and a rumble has limits of its own.
void army_check_size(const Rules *rules, Army *army);

void army_free(Army *army);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Army, army_free)

static inline ArmyCommand *army_command(const Army *army, guint index) {
    return &g_array_index(army->commands, ArmyCommand, index);
}

static inline Contingent *contingent_at(const GArray *contingents, guint index) {
    return &g_array_index(contingents, Contingent, index);
}

static inline Contingent *command_contingent(const ArmyCommand *command, guint index) {
    return contingent_at(command->contingents, index);
}

static inline Package *army_package(const Army *army, guint index) {
    return &g_array_index(army->packages, Package, index);
}

static inline Swap *package_swap(const Package *package, guint index) {
    return &g_array_index(package->swaps, Swap, index);
}
