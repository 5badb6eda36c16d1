// The rules as a battle asks for them. Distances are lengths, and no longer paces.
#pragma once

#include "sim/deployment/layout.h"

// Cosines, in hundredths.
enum {
    SAME_WAY = 98,     // a recoil pushes back a friend who faces within about 11 degrees
    NEARLY_AHEAD = 90, // the impetuous turn only for an enemy more than about 25 degrees off
};

typedef enum {
    TRAIT_CLUMSY,
    TRAIT_RIDES, // a group that mixes it with foot costs more
    TRAIT_HAULED,
    TRAIT_HARD_TO_HALT,
    TRAIT_SHARES_DICE,
    TRAIT_LINE_IN_DIFFICULT_GOING,
    TRAIT_NEVER_ATTACKS,
    TRAIT_NEVER_TURNS,
    TRAIT_NO_FRONT,
    TRAIT_DEFENDS_CAMP,
    TRAIT_BLOCKS_RECOIL,
    TRAIT_TRAMPLES,
    TRAIT_SHOOTS_FROM_ANY_EDGE,
    TRAIT_HEDGEHOG, // two back to back are one, if their list allows it
    TRAIT_IMPETUOUS,
    TRAIT_BAGGAGE,
    TRAIT_FOOT,
    TRAIT_COUNT
} Trait;

enum { MOST_SPECIAL_KINDS = 64 };

// A troop in one drill. A special kind is also mounted infantry, a double base, or has flags.
typedef struct {
    int troop, type;
    Drill drill;
    int code; // less than MAX_TROOPS: its troop or, if it is special, a number of its own
    int half_ee;
    bool mounted_infantry;
    Side listed, side; // standing alone: as its list has it, and with the troops that it plays as
    unsigned traits;   // a bit for each Trait
    const Entry *entries[TRAIT_COUNT]; // that gave them
    int32_t depth, range, moves[GOING_COUNT];
    TroopSet passes_through, no_frontal_attack;
} Kind;

static inline bool kind_is(const Kind *kind, Trait trait) {
    return kind->traits >> trait & 1;
}

static inline int32_t kind_longest_move(const Kind *kind) {
    return MAX(kind->moves[GOING_GOOD],
               MAX(kind->moves[GOING_ROUGH], kind->moves[GOING_DIFFICULT]));
}

// What changes the PIPs that a move costs.
typedef enum {
    PIPS_CHIEF,
    PIPS_FAR,
    PIPS_CLUMSY,
    PIPS_MIXED,
    PIPS_ARTILLERY,
    PIPS_MOUNTING,
    PIPS_HALTING,
    PIP_CHANGE_COUNT
} PipChange;

typedef struct {
    const Rules *base;
    Number bounds, move_pips, pip_changes[PIP_CHANGE_COUNT];
    Number width, far, far_unseen, march_beyond, road_move, zone_of_control, line_up;
    Number shooting_arc, ambush_found_within;
    Number ally_unreliable_on, baggage_half_ee, army_breaks;
    Number remount, river_blocks_recoil, lost_general_tests, demoralised_run, demoralised_attack;
    int prices[1 << PIP_CHANGE_COUNT]; // of a move, by a bit for each PipChange that applies
    unsigned pip_savings;              // the changes that make a move cheaper, but for the C-in-C's
    int32_t longest_move;              // of any troops
    int uphill, fortified, demoralised, bows, hedgehog; // flags of a Side, or -1
    int special_count;
    Kind kinds[]; // by troop and drill, and then the special ones
} BattleRules;

// `rules` must outlive it. Free it with g_free.
BattleRules *battle_rules_new(const Rules *rules, GError **error);

// Makes the plain kinds, for battle_rules_new.
bool kinds_read(BattleRules *rules, GError **error);

// Adds any special kind that the element needs. Do this for each before any battle begins.
bool kind_admit(BattleRules *rules, const Element *element, GError **error);

// NULL if it is special and has not been admitted.
const Kind *kind_of(const BattleRules *rules, const Element *element, bool dismounted);

static inline const Kind *kind_coded(const BattleRules *rules, int code, Drill drill) {
    int troops = rules->base->catalogue->troop_count;
    return &rules->kinds[code < troops ? code * DRILL_COUNT + (int)drill
                                       : troops * DRILL_COUNT + code - troops];
}
