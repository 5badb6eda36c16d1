#include "sim/rules/schema.h"

#include "sim/base/limits.h"
#include "sim/rules/rules.h"

#define KEY(word) .key_kind = KEY_FIXED, .key = (word)
#define ANY_NAME .key_kind = KEY_ANY_NAME
#define ANY_TROOP .key_kind = KEY_ANY_TROOP
#define ANY_GRADE .key_kind = KEY_ANY_GRADE
#define REQUIRED .required = true

#define SECTION(...) .children = ((const Schema[]){__VA_ARGS__, {0}})
#define TEXT .kind = VALUE_TEXT
#define CONDITION .kind = VALUE_CONDITION
#define TROOPS .kind = VALUE_TROOPS
#define CHOICE(words) .kind = VALUE_CHOICE, .choices = (words)
#define WHOLE(from, to) .kind = VALUE_WHOLE, .least = (from), .most = (to)
#define HALVES(from, to) .kind = VALUE_HALVES, .least = (from), .most = (to)
#define FACTOR WHOLE(-20, 20)
#define MODIFIER .kind = VALUE_MODIFIER, .least = -20, .most = 20
#define PACES .kind = VALUE_PACES, .most = MOST_PACES
#define CLAUSES SECTION({ANY_NAME, CONDITION})
#define BY_DRILL(...) SECTION({KEY("reg"), __VA_ARGS__}, {KEY("irr"), __VA_ARGS__})

// clang-format off
#define WHEN {KEY("when"), CONDITION}, {KEY("unless"), CONDITION}

#define ALSO {KEY("also"), TEXT, .most = MOST_ALSO_BYTES}

#define SPAN {KEY("least"), PACES, REQUIRED}, {KEY("most"), PACES, REQUIRED}

#define MOVES SECTION({KEY("good"), PACES}, {KEY("rough"), PACES}, {KEY("difficult"), PACES})
#define YES_NO .kind = VALUE_YES_NO
#define PIPS {KEY("add"), MODIFIER, REQUIRED}
#define TABLE_FOR SECTION({KEY("size"), PACES}, {KEY("players"), WHOLE(0, 1000)})
#define WHO_WHOM SECTION({ANY_NAME, SECTION({KEY("who"), TROOPS, REQUIRED}, {KEY("whom"), TROOPS, REQUIRED})})

// In the order of Cover and Form.
static const char *const COVER_WORDS[] = {"none", "crest", "thick", NULL};
static const char *const FORM_WORDS[] = {"area", "bua", "road", "river", NULL};

static const Schema OUTCOME[] = {
    {KEY("destroyed"), CLAUSES},
    {KEY("flees"), CLAUSES},
    {KEY("recoils"), CLAUSES},
    {KEY("else"), CHOICE(FATE_WORDS)},
    {0},
};

const Schema RULE_SCHEMA = {SECTION(
    {KEY("grades"), .names_troops = true, SECTION({ANY_NAME, SECTION(
        {KEY("name"), TEXT, REQUIRED}, {KEY("counts_as"), TEXT}, {KEY("plays_as"), TEXT})})},
    {KEY("types"), .names_troops = true, SECTION({ANY_NAME, SECTION(
        {KEY("name"), TEXT, REQUIRED}, {KEY("class"), CHOICE(CLASS_WORDS), REQUIRED},
        {KEY("grades"), TEXT, REQUIRED}, ALSO)})},
    {KEY("groups"), SECTION({ANY_NAME, TROOPS})},
    {KEY("flags"), SECTION({ANY_NAME, SECTION(
        {KEY("about"), TEXT, REQUIRED}, {KEY("most"), WHOLE(1, 20)}, ALSO,
        {KEY("needs"), CONDITION}, {KEY("refusal"), TEXT}, {KEY("note"), TEXT})})},
    {KEY("goings"), SECTION(
        {KEY("rough"), SECTION({KEY("plays_as"), CHOICE(GOING_WORDS)})},
        {KEY("difficult"), SECTION({KEY("plays_as"), CHOICE(GOING_WORDS)})})},

    {KEY("factors"), SECTION({ANY_TROOP, SECTION(
        {KEY("foot"), FACTOR}, {KEY("mounted"), FACTOR}, {KEY("shot_at"), FACTOR},
        {KEY("shooting"), FACTOR})})},
    {KEY("ranges"), SECTION({ANY_TROOP, PACES})},
    {KEY("cannot_shoot"), CLAUSES},

    {KEY("support"), SECTION({ANY_NAME, SECTION(
        {KEY("front"), TROOPS, REQUIRED}, {KEY("behind"), TROOPS, REQUIRED},
        {KEY("against"), TROOPS}, WHEN,
        {KEY("rank2"), MODIFIER}, {KEY("rank3"), MODIFIER}, {KEY("rank4"), MODIFIER},
        {KEY("rank5"), MODIFIER}, {KEY("rank6"), MODIFIER}, {KEY("rank7"), MODIFIER},
        {KEY("rank8"), MODIFIER}, {KEY("most"), MODIFIER}, {KEY("most_when"), CONDITION})})},
    {KEY("no_support"), CLAUSES},
    {KEY("tactical"), SECTION({ANY_NAME, SECTION(
        {KEY("add"), MODIFIER, REQUIRED}, {KEY("when"), CONDITION, REQUIRED},
        {KEY("unless"), CONDITION}, {KEY("each"), CONDITION}, {KEY("limit"), TEXT})})},
    {KEY("limits"), SECTION({ANY_NAME, MODIFIER})},
    {KEY("grading"), SECTION({ANY_NAME, SECTION(
        {KEY("grade"), TEXT, REQUIRED}, {KEY("add"), MODIFIER, REQUIRED},
        {KEY("total"), CHOICE(TOTAL_WORDS), REQUIRED}, WHEN)})},
    {KEY("borrowed_grades"), SECTION({ANY_TROOP, SECTION(
        {KEY("else"), TEXT}, {ANY_GRADE, CONDITION})})},

    {KEY("outcomes"), SECTION({ANY_TROOP, SECTION(
        {KEY("equal"), SECTION({KEY("destroyed"), CLAUSES})},
        {KEY("beaten"), .children = OUTCOME},
        {KEY("doubled"), .children = OUTCOME})})},
    {KEY("trapped"), CLAUSES},
    {KEY("stands_firm"), CLAUSES},
    {KEY("recoil"), SECTION({KEY("most"), PACES})},
    {KEY("pursuit"), SECTION({KEY("most"), PACES}, {KEY("when"), CLAUSES}, {KEY("unless"), CLAUSES})},
    {KEY("rear_rank_lost"), CLAUSES},

    {KEY("width"), .kind = VALUE_PACES, .least = 1, .most = MOST_PACES},
    {KEY("depths"), SECTION({ANY_TROOP, PACES})},
    {KEY("moves"), SECTION({ANY_TROOP, MOVES})},
    {KEY("move_bonuses"), SECTION({ANY_NAME, SECTION(
        {KEY("add"), .kind = VALUE_PACES, .least = -MOST_PACES, .most = MOST_PACES, REQUIRED},
        WHEN)})},
    {KEY("pips"), SECTION({KEY("die"), WHOLE(1, 20)})},
    {KEY("impetuous"), CLAUSES},
    {KEY("dismounting"), SECTION({KEY("remount"), YES_NO})},
    {KEY("stances"), SECTION({KEY("holds"), CLAUSES}, {KEY("stalk_margin"), PACES})},

    {KEY("table"), SECTION(
        {KEY("size"), .kind = VALUE_PACES, .least = 400, .most = MOST_PACES},
        {KEY("pieces_each"), WHOLE(1, 12)}, {KEY("most_roads"), WHOLE(1, 4)},
        {KEY("river"), SECTION({KEY("within"), PACES}, {KEY("least_span"), PACES})},
        {KEY("sizes"), SECTION(
            {KEY("huge"), SECTION({KEY("over"), PACES}, {KEY("most"), WHOLE(0, 100)})},
            {KEY("large"), SECTION({KEY("over"), PACES}, {KEY("most"), WHOLE(0, 100)})},
            {KEY("small"), SECTION({KEY("under"), PACES}, {KEY("most"), WHOLE(0, 100)})},
            {KEY("most_proportion"), WHOLE(1, 100)}, {KEY("few"), WHOLE(0, 100)})},
        {KEY("widths"), SECTION(
            {KEY("least_road"), PACES}, {KEY("most_road"), PACES},
            {KEY("least_river"), PACES}, {KEY("most_river"), PACES})},
        {KEY("defender_camp"), SECTION(SPAN, {KEY("from_farthest"), PACES})},
        {KEY("attacker_camp"), SECTION(SPAN, {KEY("margin"), PACES})},
        {KEY("zone"), SECTION({KEY("within"), PACES}, {KEY("from_enemy"), PACES})})},
    {KEY("terrain"), SECTION({ANY_NAME, SECTION(
        {KEY("going"), CHOICE(GOING_WORDS), REQUIRED},
        {KEY("cover"), CHOICE(COVER_WORDS)}, {KEY("form"), CHOICE(FORM_WORDS)})})},
    {KEY("deployment"), SECTION(
        {KEY("baggage"), TROOPS}, {KEY("in_bad_going"), TROOPS}, {KEY("on_the_wings"), TROOPS},
        {KEY("two_deep"), TROOPS}, {KEY("ambush_in_any_bad_going"), TROOPS},
        {KEY("edge_behind"), .kind = VALUE_PACES, .least = 1, .most = MOST_PACES})},
    {KEY("policies"), SECTION({ANY_NAME, SECTION(
        {KEY("defending_camp"), SECTION(SPAN)}, {KEY("attacking_camp"), SECTION(SPAN)},
        {KEY("line_ahead"), PACES, REQUIRED})})},

    {KEY("battle"), SECTION(
        {KEY("bounds"), WHOLE(1, 1000)}, {KEY("bounds_grow_from"), WHOLE(1, 1000)},
        {KEY("pips"), SECTION(
            {KEY("move"), WHOLE(1, 20)}, {KEY("chief"), SECTION(PIPS)},
            {KEY("far"), SECTION(PIPS, {KEY("beyond"), PACES}, {KEY("unseen_beyond"), PACES})},
            {KEY("clumsy"), SECTION(PIPS, {KEY("when"), CONDITION})},
            {KEY("mixed"), SECTION(PIPS, {KEY("when"), CONDITION})},
            {KEY("artillery"), SECTION(PIPS, {KEY("when"), CONDITION})},
            {KEY("mounting"), SECTION(PIPS)},
            {KEY("halting"), SECTION(PIPS, {KEY("when"), CONDITION})})},
        {KEY("shares_dice"), CONDITION},
        {KEY("march_beyond"), PACES}, {KEY("road_move"), PACES},
        {KEY("mounted_infantry"), MOVES},
        {KEY("line_in_difficult_going"), CONDITION}, {KEY("passes_through"), WHO_WHOM},
        {KEY("zone_of_control"), PACES}, {KEY("line_up"), PACES},
        {KEY("never_attacks"), CONDITION}, {KEY("no_frontal_attack"), WHO_WHOM},
        {KEY("never_turns"), CLAUSES}, {KEY("no_front"), CLAUSES}, {KEY("defends_camp"), CLAUSES},
        {KEY("blocks_recoil"), CONDITION}, {KEY("tramples"), CONDITION},
        {KEY("river_blocks_recoil"), YES_NO},
        {KEY("shooting_arc"), PACES}, {KEY("shoots_from_any_edge"), CONDITION},
        {KEY("ambush_found_within"), PACES},
        {KEY("ally_unreliable_on"), WHOLE(0, 20)}, {KEY("baggage_lost"), HALVES(0, 20)},
        {KEY("lost_general_tests"), YES_NO}, {KEY("demoralised_run"), YES_NO},
        {KEY("demoralised_attack"), YES_NO})},

    {KEY("rumble"), SECTION(
        {KEY("sets_between_entries"), WHOLE(0, 20)}, {KEY("sets_after_last_entry"), WHOLE(1, 200)},
        {KEY("deepest"), WHOLE(1, MAX_RANKS)}, {KEY("handicap"), WHOLE(-1000, 1000)},
        {KEY("table"), SECTION(
            {KEY("size"), PACES}, {KEY("small"), TABLE_FOR}, {KEY("large"), TABLE_FOR},
            {KEY("bua"), PACES})},
        {KEY("morale"), SECTION(
            {KEY("lost_general_tests"), YES_NO}, {KEY("demoralised_run"), YES_NO},
            {KEY("demoralised_attack"), YES_NO})},
        {KEY("pact_sets"), WHOLE(0, 200)}, {KEY("minutes_a_player"), HALVES(0, 60)})},

    {KEY("likelihoods"), SECTION({ANY_NAME, .kind = VALUE_PERCENT})},

    {KEY("costs"), SECTION({ANY_TROOP, BY_DRILL(SECTION({ANY_GRADE, HALVES(0, 200)}))})},
    {KEY("added_costs"), SECTION(
        {KEY("general"), BY_DRILL(HALVES(0, 200))},
        {KEY("ally_general"), BY_DRILL(HALVES(0, 200))},
        {KEY("mounted_infantry"), BY_DRILL(HALVES(-200, 200))},
        {KEY("chariots"), BY_DRILL(HALVES(-200, 200))},
        {KEY("double_base_rear"), BY_DRILL(HALVES(-200, 200))})},
    {KEY("fortification_costs"), SECTION(
        {KEY("in_the_field"), HALVES(0, 200)}, {KEY("round_a_camp"), HALVES(0, 200)})},
    {KEY("lists"), SECTION(
        {KEY("least_command"), WHOLE(0, 100)},
        {KEY("elements"), SECTION({KEY("least"), WHOLE(1, 1000)}, {KEY("most"), WHOLE(1, 1000)})},
        {KEY("camp"), SECTION(
            {KEY("small"), WHOLE(1, 24)}, {KEY("large"), WHOLE(1, 24)},
            {KEY("large_from"), WHOLE(0, 1000)})},
        {KEY("core"), SECTION({KEY("least"), WHOLE(0, 1000)}, {KEY("most"), WHOLE(0, 1000)})},
        {KEY("may_be_chariots"), TROOPS}, {KEY("may_have_bows"), TROOPS},
        {KEY("may_be_double_based"), TROOPS})},
    {KEY("equivalents"), SECTION({ANY_TROOP, BY_DRILL(HALVES(0, 20))})},
    {KEY("breaks_at_one_in"), SECTION({KEY("command"), WHOLE(1, 20)}, {KEY("army"), WHOLE(1, 20)})}
)};
// clang-format on
