// The planner, which chooses a commander's orders. It scores each order by its worth, which is in
// thousandths of an element equivalent (EE).
#pragma once

#include "sim/battle/passing.h"
#include "sim/commander/commander.h"
#include "sim/commander/odds.h"
#include "sim/commander/tries.h"

typedef struct {
    int boldness;   // added to the worth of any attack
    int impatience; // and this much more with each bound
    int momentum;   // and this much more when the enemy is a whole break point worse off
    int own_losses; // what his own losses weigh, in hundredths of the enemy's
    int enemy_camp; // what the enemy's camp weighs, likewise
    int cohesion;   // the penalty for a group that outruns the army, in hundredths
    // The rest are for a commander with a plan.
    int vital_command; // what an element weighs more, in hundredths, if its command is half the
                       // army
    int lead;          // how many paces ahead of the rest of the army an attacking line may go
    bool has_plan;
} Weights;

Weights weights_of(Style style);

// What a commander with a plan wants of a command.
typedef enum {
    JOB_ATTACK,  // close with the enemy opposite
    JOB_HOLD,    // hang back, behind a screen of any light troops
    JOB_OUTFLANK // send the fastest troops round, while the rest wait for them
} Job;

// A change to the planner's usual choices, which gives a search another plan to try.
typedef struct {
    int boldness, own_losses, lead; // added to those weights
    int noise; // the most that is added at random to an order's worth, in hundredths
    uint64_t seed;
} Variation;

// A column, friend or enemy, as it counts in a combat.
typedef struct {
    const BattleElement *element; // its front rank
    Fighter fighter;
    int value; // of losing that element
} Combatant;

enum { MOST_FILES_IN_LINE = 16 };

// Files side by side, which may move as one group.
typedef struct {
    int count;
    Combatant files[MOST_FILES_IN_LINE]; // from the left
    int depths[MOST_FILES_IN_LINE];
    int32_t move; // of the slowest, in good going
} Rank;

// Some files of a line, or one element.
typedef struct {
    int first, count;
    int lead;                   // the file whose front element is the order's first member
    const BattleElement *alone; // in place of the files
} Detachment;

typedef struct {
    Order order;
    Detachment detachment;
    int worth, pips;
    int tried_at;         // the planner's `orders` when it was tried
    bool commits_general; // to close combat
} Choice;

// A line that could be given an order, and the best order found for it so far.
typedef struct {
    Rank line;
    int unordered_worths[MOST_FILES_IN_LINE]; // the worth of what each file would do without orders
    Choice choice;                            // worth 0 if there is nothing
    bool evaluated, approach_evaluated; // approaches are slow, so they are put off until needed
    int approach_estimate;
} Candidate;

typedef struct {
    Commander commander;
    Style style;
    Weights weights;
    const Strategy *strategies; // or NULL
    const BattleView *view;
    Strategy strategy;
    Variation variation;
    Job *jobs;      // by command
    bool is_joined; // the battle, so that lines no longer wait for each other
    int boldness;   // by now
    int command;    // the one being ordered
    const BattleElement *command_first, *command_end; // its troops lie between these
    int orders;                                       // given to that command this bound
    Combatant *foes; // enemies near the army that are not rear ranks
    Box *threatened; // by foe: round all that it could charge or shoot
    int foe_count;
    int32_t longest_reach;       // of any move or shot of theirs, or shot of its own
    const BattleElement *raider; // the enemy most likely to reach the camp, if any is near
    Point middle;                // of the army
    Facing axis;                 // from there to the middle of the foes
    Candidate *candidates;
    int candidate_count;
    uint8_t *in_line; // by element of the army
    Move move;        // of the order last tried
    Tries *tries;     // NULL but while a search is making plans
    OddsCache cache;
} Planner;

Planner *planner_new(const BattleRules *rules, Style style, BattleRoom room);
void planner_free(Planner *planner);

// Once it has begun a bound, these give the orders of one command until it has no more.
void planner_turn_to(Planner *planner, int command);
bool planner_order(Planner *planner, Order *order);

void survey_battle(Planner *planner);
void jobs_give(Planner *planner);

// worth.c

Combatant combatant_of(const Planner *planner, const BattleElement *element);

// What one round of combat or shooting is worth to the commander.
int worth_of_charge(Planner *planner, Combatant own, Combatant enemy);
int worth_of_being_charged(Planner *planner, Combatant own, Combatant enemy);
int worth_of_shooting(Planner *planner, Combatant own, Combatant enemy);
int worth_of_being_shot(Planner *planner, Combatant own, Combatant enemy);

// Adds the overlaps that the neighbours of two elements in frontal contact give them.
void add_overlaps(Combatant *own, Combatant *enemy);

static inline Combatant combatant_with(Combatant combatant, Fighter more) {
    combatant.fighter += more;
    return combatant;
}

// appraise.c

// The worth of the attack last tried. `by_file` is set to each file's part of it.
int worth_of_attack(Planner *planner, const Rank *line, Detachment detachment, int *by_file);

// danger.c

// The worth of a position, from what these files could shoot and what the enemy could do to them.
// `first` is where the first file would stand.
int worth_of_standing(Planner *planner, const Rank *line, Detachment detachment, const Base *first);

// What it risks, having made contact, from an enemy who could then reach that flank.
int worth_of_open_flank(Planner *planner, Combatant own, const Step *step, int flank);

// room.c

// This is negative if the move last tried leaves a friend no room to recoil, and otherwise 0.
int worth_of_crowding(const Planner *planner);

// Whether an element that stood so would be destroyed if it had to recoil. Those in `move`, which
// may be NULL, are not in its way.
bool has_no_room(const Strips *strips, const ElementSet *among, const Move *move,
                 const BattleElement *element, const Base *base);

// lines.c

// Adds a candidate for each line of the command that is free to move and has none.
void lines_find(Planner *planner);

// Fills in the order's members.
void detachment_order(const Rank *line, Detachment detachment, Order *order);

// Fills in the order's members, and returns false if there are certainly too few PIPs for it.
bool detachment_may_afford(Planner *planner, const Rank *line, Detachment detachment, Order *order);

// False if there are too few PIPs for any order to any part of it.
bool line_may_afford(Planner *planner, const Rank *line);

// Whether the order is legal and can be paid for. If so, the planner's `move` holds its result.
bool detachment_try(Planner *planner, const Rank *line, Detachment detachment, Order *order);

// Keeps the order last tried, if it is the best so far for its PIPs.
void candidate_offer(const Planner *planner, Candidate *candidate, Detachment detachment,
                     const Order *order, int worth);

// Ranks orders by worth for each PIP. Half a PIP is added to the cost, which favours larger orders,
// since PIPs that are left over are wasted.
static inline int worth_for_pips(int worth, int pips) {
    return worth * 16 / (2 * pips + 1);
}

static inline Detachment detachment_of_files(int first, int count) {
    return (Detachment){first, count, first, NULL};
}

static inline Detachment detachment_alone(const BattleElement *element, int file) {
    return (Detachment){file, 1, file, element};
}

// Each tries one kind of order, and keeps the best in the candidate.
void consider_halting(Planner *planner,
                      Candidate *candidate); // first, as it sets `unordered_worths`
void consider_attacks(Planner *planner, Candidate *candidate);
void consider_approach(Planner *planner, Candidate *candidate);
void consider_helping(Planner *planner, Candidate *candidate);
void consider_safety(Planner *planner, Candidate *candidate);
void consider_withdrawing(Planner *planner, Candidate *candidate);
void consider_forming_line(Planner *planner, Candidate *candidate);
void consider_mounting(Planner *planner, Candidate *candidate);

// A cheap, optimistic estimate of what an approach would be worth.
int approach_estimate(const Candidate *candidate);

// For an element that is in no line: part of a hedgehog, or behind one that fights.
void consider_hedgehog(Planner *planner, Candidate *candidate, const BattleElement *rear);

// For an element in close combat.
void consider_breaking_off(Planner *planner, Candidate *candidate, const BattleElement *element);

// Whether the C-in-C's cheaper move is still to come, for that line or, with NULL, for any.
bool has_free_move(const Planner *planner, const Rank *line);

// These choose the next order, and return false if the command's lines can do nothing more.
bool best_order(Planner *planner, Order *order);
bool random_order(Planner *planner, Order *order);
