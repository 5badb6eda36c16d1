#include "analysis/rulebook/wordings.h"

#include <glib.h>

typedef struct {
    const char *paths; // a pattern; the first that fits counts
    const char *words;
} Wording;

static const Wording QUESTIONS[] = {
    {"factors.*.foot", "What is the factor of {troop} against foot?"},
    {"factors.*.mounted", "What is the factor of {troop} against mounted troops?"},
    {"factors.*.shot_at", "What is the factor of {troop} when they are shot at?"},
    {"factors.*.shooting", "What is the factor of {troop} when they shoot?"},
    {"ranges.*", "What is the shooting range of {troop}, in paces?"},
    {"cannot_shoot.*", "Is {one} barred from shooting {when}?"},

    {"support.*.rank?", "What do {.front} add for a {rank} rank of {.behind}, against {.against}?"},
    {"support.*.when", "Does an element of {.front} get rear support from {.behind} against "
                       "{.against}, {when}{unless}?"},
    {"support.*.unless", "Does an element of {.front} lose the rear support of {.behind} {when}?"},
    {"support.*.most", "What is the most that rear ranks add to {.front} {.most_when}?"},
    {"support.*.most_when", "Is there a limit to the rear support of {.front} {when}?"},
    {"no_support.*", "Does {one} lose its rear support {when}?"},

    {"tactical.overlapped.add", "What is the tactical factor for each enemy overlap?"},
    {"tactical.overlapped.when", "Do {who} take {.add} for each enemy overlap {when}{unless}?"},
    {"tactical.overlapped.each", "Do troops take {.add} for each enemy overlap?"},
    {"tactical.enemy_aided.add",
     "What is the tactical factor for each enemy element that aids a shot at the troops?"},
    {"tactical.enemy_aided.when",
     "Do {who} take {.add} for each element that aids the enemy's shot, {when}{unless}?"},
    {"tactical.enemy_aided.each",
     "Do troops take {.add} for each element that aids a shot at them?"},
    {"tactical.*.add", "What is the tactical factor for {one} {when}{each}?"},
    {"tactical.*.when", "Does {one} take a tactical factor of {.add} {when}{each}{unless}?"},
    {"tactical.*.unless",
     "Say that {row one} would take {.add} {row when}. Does it go without that {whole}?"},
    {"tactical.*.each", "Does {row one} take {.add} {row when}{each}?"},
    {"limits.flanks",
     "What is the worst that the tactical factors for overlaps and for an enemy on "
     "the flank or rear can add up to?"},
    {"limits.aid", "What is the worst that the tactical factors for a rear rank and for other "
                   "elements that aid a shot can add up to?"},
    {"limits.*", "What is the most that the tactical factors for '{key}' can add up to?"},

    {"grading.*.add", "What is the grading factor of {grade} troops whose total is {total} the "
                      "enemy's, {when}?"},
    {"grading.*.when", "Do {grade} troops whose total is {total} the enemy's take {.add} "
                       "{whole}{unless}?"},
    {"grading.*.unless", "Do {grade} troops whose total is {total} the enemy's go without their "
                         "{.add} {whole}?"},
    {"borrowed_grades.*", "Do {troop} count as {grade} {whole}?"},

    {"outcomes.*.equal.*", "On equal totals, are {troop} destroyed {whole}?"},
    {"outcomes.*.destroyed.*", "Are {margin} {troop} destroyed {whole}?"},
    {"outcomes.*.flees.*", "Do {margin} {troop} flee {whole}?"},
    {"outcomes.*.recoils.*", "Do {margin} {troop} recoil {whole}?"},
    {"trapped.*", "Is {one} that must recoil or flee destroyed instead {when}?"},
    {"stands_firm.*", "Does {one} stand firm instead of recoiling {when}?"},
    {"recoil.most", "What is the farthest that an element recoils, in paces{scale}?"},
    {"pursuit.most", "What is the farthest that an element pursues, in paces{scale}?"},
    {"pursuit.when.*", "Do {who} pursue a recoiling enemy {when}?"},
    {"pursuit.unless.*", "Is {one} spared from pursuing {when}?"},
    {"rear_rank_lost.*", "Does {one} that is destroyed take the element behind with it, {when}?"},

    {"width", "How wide is an element, in paces?"},
    {"depths.*", "What is the base depth of {troop}, in paces{scale}?"},
    {"moves.*", "How many paces do {troop} move in {key} going?"},
    {"move_bonuses.*.add", "How many paces do {who} add to their move {when}?"},
    {"move_bonuses.*.when", "Do {who} add {.add} paces to their move {when}{unless}?"},
    {"move_bonuses.*.unless", "Does {row one} go without its extra {.add} paces {whole}?"},
    {"pips.die", "How many sides has the die that is thrown for PIPs?"},
    {"impetuous.*", "Is {one} impetuous, {when}?"},
    {"dismounting.remount", "Can dismounted troops mount again?"},
    {"costs.*.*.*", "How many AP does an element of {priced} cost?"},
    {"added_costs.general.*", "How many AP does a general add to the cost of {drill} troops?"},
    {"added_costs.ally_general.*",
     "How many AP does an ally general add to the cost of {drill} troops?"},
    {"added_costs.mounted_infantry.*",
     "How many AP does being mounted infantry add to the cost of {drill} foot?"},
    {"added_costs.chariots.*",
     "How many AP does being chariots add to the cost of {drill} troops?"},
    {"added_costs.double_base_rear.*",
     "How many AP are added to the cost of {drill} troops for being the rear of a double base?"},
    {"fortification_costs.in_the_field", "How many AP does each TF in the field cost?"},
    {"fortification_costs.round_a_camp", "How many AP does each TF round a camp cost?"},
    {"equivalents.*.*",
     "How many element equivalents does an element of {drill} {troop} count as?"},

    {"flags.overlaps.most", "How many overlaps can count against one element?"},
    {"flags.aided.most", "How many other elements can aid one element's shot?"},
    {"flags.turned.needs",
     "Does an element that is hit in the flank or rear turn to face, {whole}?"},

    {"battle.pips.move", "How many PIPs does it cost to move one element or group?"},
    {"battle.pips.chief.add", "What is added to the PIPs for a move that includes the C-in-C?"},
    {"battle.pips.far.add", "How many extra PIPs does a move cost far from the general?"},
    {"battle.pips.far.beyond", "Beyond how many paces from the general does a move cost more?"},
    {"battle.pips.far.unseen_beyond",
     "Beyond how many paces from the general does a move out of his sight cost more?"},
    {"battle.pips.clumsy.add", "How many extra PIPs do {who} pay for a move that is short or not "
                               "straight ahead, {when}?"},
    {"battle.pips.clumsy.when",
     "Do {who} pay extra PIPs for a move that is short or not straight ahead, {when}?"},
    {"battle.pips.mixed.add",
     "How many extra PIPs do {who} pay to move in a group with foot {when}?"},
    {"battle.pips.mixed.when", "Do {who} pay extra PIPs to move in a group with foot {when}?"},
    {"battle.pips.artillery.add", "How many extra PIPs do {who} pay to move {when}?"},
    {"battle.pips.artillery.when", "Do {who} pay extra PIPs to move {when}?"},
    {"battle.pips.mounting.add", "How many extra PIPs does it cost to mount or dismount?"},
    {"battle.pips.halting.add",
     "How many extra PIPs does it cost to hold impetuous {who} back {when}?"},
    {"battle.pips.halting.when", "Does it cost extra PIPs to hold impetuous {who} back {when}?"},
    {"battle.shares_dice", "May a command that is not allied share PIP dice {whole}?"},
    {"battle.march_beyond", "How many paces from the enemy must troops stay in order to march?"},
    {"battle.road_move", "How many paces does a column move along a road?"},
    {"battle.mounted_infantry.*", "How many paces do mounted infantry move in {key} going?"},
    {"battle.line_in_difficult_going", "Can {who} cross difficult going in a line {when}?"},
    {"battle.zone_of_control",
     "How many paces in front of an enemy element are moves restricted{scale}?"},
    {"battle.never_attacks", "Are {who} barred from moving into contact {when}?"},
    {"battle.blocks_recoil", "Do {who} block the recoil of their friends {when}?"},
    {"battle.tramples", "Do {who} destroy the friends that they recoil into {when}?"},
    {"battle.river_blocks_recoil", "Does a river block a recoil?"},
    {"battle.shooting_arc",
     "How many paces to either side of straight ahead can an element shoot{scale}?"},
    {"battle.shoots_from_any_edge", "Can {who} shoot from any edge of their base {when}?"},
    {"battle.ambush_found_within", "Within how many paces is an ambush discovered?"},
    {"battle.ally_unreliable_on",
     "What is the highest first PIP roll that makes an ally unreliable?"},
    {"battle.baggage_lost", "How many element equivalents does each lost element of baggage count "
                            "against the C-in-C's command?"},
    {"battle.lost_general_tests", "Can a command become demoralised because its general is lost?"},
    {"battle.demoralised_run", "Do demoralised troops run unless they are held?"},
    {"battle.demoralised_attack", "Can demoralised troops move into contact?"},
    {"breaks_at_one_in.*",
     "On losing one part in how many of its strength does a whole {key} break?"},
};

static const Wording NUMBERS[] = {
    {"factors.*.foot", "factor of {troop} against foot"},
    {"factors.*.mounted", "factor of {troop} against mounted"},
    {"factors.*.shot_at", "factor of {troop} when shot at"},
    {"factors.*.shooting", "factor of {troop} when shooting"},
    {"ranges.*", "range of {troop}"},
    {"support.*.rank?", "bonus for a {rank} rank of {.behind}"},
    {"depths.*", "base depth of {troop}"},
    {"moves.*", "move of {troop} in {key} going"},
    {"costs.*.*.*", "cost of {priced}"},
    {"pips.die", "number of sides on the PIP die"},
    {"battle.bounds", "limit on bounds"},
    {"rumble.minutes_a_player", "number of minutes a player takes"},
    {"rumble.sets_after_last_entry", "limit on sets after the last entry"},
    {"rumble.handicap", "starters' extra AP"},
    {"rumble.sets_between_entries", "number of sets between entries"},
    {"rumble.table.size", "size of the table"},
};

static const Wording PLACES[] = {
    {"factors.*", "in the list of combat factors"},
    {"ranges.*", "in the rules for shooting"},
    {"cannot_shoot.*", "in the rules for shooting"},
    {"*support.*", "in the list of rear support factors"},
    {"tactical.*", "in the list of tactical factors"},
    {"limits.*", "in the list of tactical factors"},
    {"flags.*", "in the rules for shooting and close combat"},
    {"grading.*", "in the list of grading factors"},
    {"borrowed_grades.*", "in the list of grading factors, and in the definitions of the troops"},
    {"outcomes.*", "in the list of combat outcomes"},
    {"trapped.*", "in the list of combat outcomes, and in the rules for recoiling"},
    {"stands_firm.*", "in the list of combat outcomes"},
    {"rear_rank_lost.*", "in the rules for destroyed elements"},
    {"*recoil*", "in the rules for recoiling"},
    {"battle.tramples", "in the rules for recoiling"},
    {"pursuit.*", "in the rules for pursuing"},
    {"width", "in the table of base sizes"},
    {"depths.*", "in the table of base sizes"},
    {"move*", "in the table of move distances"},
    {"battle.road_move", "in the table of move distances"},
    {"*pips.*", "in the rules for PIPs"},
    {"battle.shares_dice", "in the rules for PIPs"},
    {"battle.ally_*", "in the rules for PIPs"},
    {"impetuous.*", "in the rules for spontaneous advance"},
    {"battle.shoot*", "in the rules for shooting"},
    {"battle.ambush_*", "in the rules for ambushes"},
    {"battle.*lost*", "in the rules for losses and demoralisation"},
    {"battle.demoralised_*", "in the rules for losses and demoralisation"},
    {"breaks_at_one_in.*", "in the rules for losses and demoralisation"},
    {"dismounting.*", "in the rules for movement"},
    {"battle.*", "in the rules for movement"},
    {"*", "in the rulebook's contents for this subject"},
};

static const char *first_fitting(const Wording *wordings, size_t count, const char *path) {
    for (size_t i = 0; i < count; i++) {
        if (g_pattern_match_simple(wordings[i].paths, path)) {
            return wordings[i].words;
        }
    }
    return NULL;
}

const char *wording_of_question(const char *path) {
    return first_fitting(QUESTIONS, G_N_ELEMENTS(QUESTIONS), path);
}

const char *wording_of_number(const char *path) {
    return first_fitting(NUMBERS, G_N_ELEMENTS(NUMBERS), path);
}

const char *wording_of_place(const char *path) {
    return first_fitting(PLACES, G_N_ELEMENTS(PLACES), path);
}
