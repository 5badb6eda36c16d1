// A rule set, compiled once into tables that never change. Each remembers the entry that gave it.
#pragma once

#include "sim/rules/condition.h"

enum { MOST_PACES = 10000, MAX_LIMITS = 16 };

typedef enum { FACTOR_FOOT, FACTOR_MOUNTED, FACTOR_SHOT_AT, FACTOR_SHOOTING, FACTOR_COUNT } Factor;
typedef enum { FATE_NO_EFFECT, FATE_RECOILS, FATE_FLEES, FATE_DESTROYED, FATE_COUNT } Fate;
typedef enum { MARGIN_EQUAL, MARGIN_BEATEN, MARGIN_DOUBLED, MARGIN_COUNT } Margin;
typedef enum { TOTAL_LOWER, TOTAL_EQUAL, TOTAL_HIGHER, TOTAL_COUNT } Total;

extern const char *const FACTOR_WORDS[];
extern const char *const FATE_WORDS[];
extern const char *const MARGIN_WORDS[];
extern const char *const TOTAL_WORDS[]; // the word at index i stands for the set of totals i + 1

typedef struct {
    int value;
    const Entry *entry; // NULL if the rules give none
} Number;

// The worst fate that has a clause which holds, or else `otherwise`.
typedef struct {
    const Clause *clauses[FATE_COUNT];
    Number otherwise;
} OutcomeRule;

typedef struct {
    Number factors[FACTOR_COUNT];
    Number range, depth, moves[GOING_COUNT];
    const Clause *borrowed_grades; // each entry's key is a grade
    Number usual_grading;          // the grade that it counts as when none of those holds
    OutcomeRule outcomes[MARGIN_COUNT];
    Number half_ap[DRILL_COUNT], half_ee[DRILL_COUNT];
    int plays_as;    // a troop: itself, unless the rules have no use for its grade
    int usual_depth; // 0 until depth_usual has worked it out; read and set atomically
} Traits;

typedef struct Support {
    TroopSet front, behind, against;
    const Condition *when, *most_when;
    Number ranks[MAX_RANKS], most;
    const struct Support *next;
} Support;

// A tactical factor, a line of the grading table, or a bonus to a move.
typedef struct Modifier {
    Number add;
    const Condition *when;
    const Condition *each; // or NULL
    int limit;             // an index into the limits, or -1
    int grade;
    unsigned totals; // a bit for each Total
    const struct Modifier *next;
} Modifier;

typedef struct Group {
    const char *name;
    TroopSet troops;
    const struct Group *next;
} Group;

typedef struct {
    GStrv names; // its own first
    int most;    // 0 for a flag that takes no count
    const Condition *needs;
    const Entry *entry; // NULL for a known flag that these rules lack
} Flag;

typedef enum { PATCH_RULE, PATCH_OPTION, PATCH_READING, PATCH_EDITION, PATCH_WHAT_IF } PatchKind;

extern const char *const PATCH_KIND_WORDS[];

typedef struct {
    const char *name, *about;
    const char *ask; // a question to which yes means that the reading is right, or NULL
    PatchKind kind;
    int number; // in DBM24, or 0
    Status status;
    Number likelihood; // in percent, that the rulebook agrees with it
    bool on;
    bool settled; // the user's book says whether the rulebook agrees with this reading
    bool in_book; // it says that it does, so the reading applies beneath the book's own entries
    bool repeats_book; // a numbered rule that sets only values that the book already has
    const struct Node *definition;
    int layer; // the file that switched it on, counting from the base
} Patch;

typedef struct Rules {
    char *name;
    const char *about;
    const struct Node *omissions; // lines on what they leave out, or NULL
    Entry *entries;
    GArray *patches;
    Catalogue *catalogue;
    const Group *groups;
    Flag flags[MAX_FLAGS];
    int flag_count;
    Going goings[GOING_COUNT]; // what each plays as
    Traits *traits;            // by troop

    const Support *supports;
    const Modifier *tactical, *grading, *move_bonuses;
    Number limits[MAX_LIMITS];
    int limit_count;
    const Clause *cannot_shoot, *no_support, *trapped, *stands_firm, *rear_rank_lost;
    const Clause *pursues, *never_pursues, *holds, *impetuous;
    const Clause *battle_conditions; // every condition of the section `battle`
    Number most_recoil, most_pursuit, stalk_margin, pip_die, command_breaks;
    Number general_half_ap[DRILL_COUNT];

    GPtrArray *memory;
    const struct YamlFile *book; // or NULL; whoever read it owns it
    struct RuleFiles *files;
    void (*free_files)(struct RuleFiles *files); // the loader's
} Rules;

Rules *rules_new(void);
void rules_free(Rules *rules);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Rules, rules_free)

// Zeroed memory that lasts as long as the rules.
void *rules_alloc(Rules *rules, size_t size);

// A flag's index, by any of its names, or -1.
int rules_flag(const Rules *rules, const char *name);

static inline Patch *rules_patch(const Rules *rules, guint index) {
    return &g_array_index(rules->patches, Patch, index);
}

// SHA-256 of every path and value in force, whatever files and patches they came from.
char *rules_checksum(const Rules *rules);
