// Elements, commands and armies in battle. AP and EE are counted in halves.
#pragma once

#include "sim/army/army.h"
#include "sim/battle/rules.h"
#include "sim/geometry/base.h"

typedef enum { IN_VIEW, IN_AMBUSH, LOST } Presence;

typedef struct BattleElement BattleElement;
struct BattleElement {
    Base base;
    Point centre, corners[4];
    Box box, zone_box; // round it, and round any zone of control
    Going going;       // the worst under it
    Presence presence;

    const Kind *kind;
    const Kind *other_kind; // what it becomes by mounting or dismounting, or NULL
    int index;
    int army, command; // indices into the battle's; Bg is in the C-in-C's command
    int side;
    General general;
    int half_ap, half_ee;
    bool bows, may_form_hedgehog, dismounted;
    bool behind_works; // it has field TF, until it leaves its place

    // Friends that face its way and touch it corner to corner, within CONTACT_TOLERANCE. One in
    // view has no link to one in ambush, so that no link gives an ambush away.
    BattleElement *beside[2]; // left, right
    BattleElement *ahead, *behind;
    BattleElement *hedgehog; // the other half of one
    BattleElement *defends;  // the Bg that it stands on, under rule 8
    BattleElement *defender; // the reverse

    // The enemy that its front edge is lined up on, and the reverse, by its own edges.
    BattleElement *target, *attackers[EDGE_COUNT];
    Edge target_edge;
    uint32_t contact_number; // counts up through the battle, to tell which contact came first
    // Whom it fights. Other attackers are on its flank or rear.
    BattleElement *opponent;
    Edge fighting_edge;

    struct {
        int moves;     // ordered or not
        int rolls;     // in shooting and close combat
        bool marching; // all of them began and ended far from the enemy
        bool halted, moved_into_contact, turned, shot, displaced;
    } this_bound;
};

typedef struct {
    int army, number;       // `number` is its index in the army's list
    BattleElement *general; // NULL if it never had one
    int half_ee, half_break, half_ee_lost;
    int die, pips; // this bound's, after any sharing out; and what is left
    bool has_rolled, unreliable, demoralised;
    bool general_lost_untested;
    bool broke_by_test; // and not by reaching its break point
} BattleCommand;

typedef struct {
    const Army *list;
    int side; // 0 or 1
    int first_element, element_count;
    int first_command, command_count, chief_command;
    Point camp; // its centre, if it has any Bg
    int half_ee, half_break;
    int half_ee_lost; // with each demoralised command wholly lost
    int half_ap_lost, baggage, baggage_lost;
    bool chief_has_moved; // this bound
    bool broken;
} BattleArmy;

static inline bool element_is(const BattleElement *element, Trait trait) {
    return kind_is(element->kind, trait);
}

static inline bool may_charge(const BattleElement *attacker, const BattleElement *target) {
    return !element_is(attacker, TRAIT_NEVER_ATTACKS) &&
           !troop_set_has(&attacker->kind->no_frontal_attack, target->kind->troop);
}

static inline bool is_held_in_flank_or_rear(const BattleElement *element) {
    return element->attackers[EDGE_LEFT] || element->attackers[EDGE_RIGHT] ||
           element->attackers[EDGE_REAR];
}

static inline bool command_runs(const BattleRules *rules, const BattleCommand *command) {
    return command->demoralised && rules->demoralised_run.value;
}

// A command that has just lost its general breaks on a PIP die of this or less.
static inline int command_failing_rolls(const BattleRules *rules, const BattleCommand *command) {
    bool tests =
        command->general_lost_untested && rules->lost_general_tests.value && !command->demoralised;
    return tests ? MIN(command->half_ee_lost / 2, rules->base->pip_die.value) : 0;
}

// Whether its front edge is on an enemy, or an enemy's on it or on the Bg that it fights for.
static inline bool in_close_combat(const BattleElement *element) {
    BattleElement *const *attackers = element->attackers;
    return element->target || element->opponent || attackers[0] || attackers[1] || attackers[2] ||
           attackers[3];
}
