// A commander thinks of the best order for each line, and gives the one that is worth most for its
// PIPs, until he has none left.
#include "sim/commander/mind.h"

#include <string.h>

const char *const STYLE_WORDS[] = {"balanced", "aggressive", "cautious", "random", NULL};

static const Temper TEMPERS[STYLE_COUNT] = {
    // clang-format off
    //                    boldness  impatience  momentum  dread  plunder  cohesion
    [STYLE_BALANCED] =   {5,        4,          80,       190,   120,     110},
    [STYLE_AGGRESSIVE] = {90,       4,          0,        120,   200,     20},
    [STYLE_CAUTIOUS] =   {-90,      4,          160,      320,   60,      200},
    [STYLE_RANDOM] =     {.dread = 100},
    // clang-format on
};

enum {
    FOES_WITHIN = 700 * PACE, // of the army; more if there are none
    DISTURBED_WITHIN = 260 * PACE,
    CAMP_ALARM = 550 * PACE,
    MOST_ORDERS_AN_ELEMENT = 32,
};

static Point mean_of(int64_t x, int64_t y, int count) {
    return (Point){(int32_t)(x / MAX(count, 1)), (int32_t)(y / MAX(count, 1))};
}

static Box find_army(Mind *mind) {
    const BattleView *view = mind->view;
    Box box = {{INT32_MAX / 2, INT32_MAX / 2}, {0, 0}};
    int64_t x = 0, y = 0;
    int count = 0;
    for (const BattleElement *element = view->elements;
         element < view->elements + view->element_count; element++) {
        if (element->presence != LOST) {
            bool fights = !element_is(element, TRAIT_BAGGAGE);
            box = box_with(box, element->centre);
            mind->longest_reach = MAX(mind->longest_reach, element->kind->range);
            x += fights ? element->centre.x : 0;
            y += fights ? element->centre.y : 0;
            count += fights;
        }
    }
    mind->middle = mean_of(x, y, count);
    return box;
}

// An army that has broken but fights on is no longer worth looking for.
static void find_foes(Mind *mind, Box army) {
    const BattleView *view = mind->view;
    int64_t x = 0, y = 0;
    int standing = 0;
    for (int32_t reach = FOES_WITHIN; !standing && reach < 3 * view->ground->size + FOES_WITHIN;
         reach *= 2) {
        mind->foe_count = 0;
        FOR_NEAR(enemy, view->strips, view->enemies, box_grown(army, reach)) {
            if (!(enemy->ahead && enemy->ahead->presence == IN_VIEW) && !enemy->defender) {
                bool counts = !element_is(enemy, TRAIT_BAGGAGE) &&
                              !view->commands[enemy->command].demoralised;
                mind->foes[mind->foe_count++] = rival_of(mind, enemy);
                mind->longest_reach = MAX(mind->longest_reach,
                                          MAX(enemy->kind->moves[GOING_GOOD], enemy->kind->range));
                x += counts ? enemy->centre.x : 0;
                y += counts ? enemy->centre.y : 0;
                standing += counts;
            }
        }
    }
    Point way = point_less(mean_of(x, y, standing), mind->middle);
    mind->axis = way.x || way.y ? facing_along(way) : (Facing){0, FACING_ONE};
}

static const BattleElement *camp_raider(const Mind *mind) {
    const BattleArmy *army = &mind->view->armies[mind->view->army];
    const BattleElement *raider = NULL;
    int64_t least = squared(CAMP_ALARM);
    for (const Rival *foe = mind->foes;
         army->baggage > army->baggage_lost && foe < mind->foes + mind->foe_count; foe++) {
        int64_t apart = distance_squared(foe->element->centre, army->camp);
        const BattleElement *target = foe->element->target;
        // An enemy line that is merely on its way to the battle is no raid.
        if (apart < least && !(foe->fighter & FIGHTER_DEMORALISED) &&
            (!target || element_is(target, TRAIT_BAGGAGE)) &&
            apart < distance_squared(foe->element->centre, mind->middle)) {
            least = apart;
            raider = foe->element;
        }
    }
    return raider;
}

static void forget_lines(Mind *mind) {
    mind->thought_count = 0;
    memset(mind->in_line, 0, mind->view->element_count);
}

// In hundredths of its break point.
static int share_lost(const BattleArmy *army) {
    return MIN(100, 100 * army->half_ee_lost / MAX(army->half_break, 1));
}

// He presses an advantage, and is careful when he is behind.
static int boldness_of(const Mind *mind) {
    const BattleView *view = mind->view;
    const BattleElement *enemy = nearest_of(view->strips, view->enemies, mind->middle);
    int lead = enemy && !view->armies[view->army].broken
                   ? share_lost(&view->armies[enemy->army]) - share_lost(&view->armies[view->army])
                   : 0;
    return mind->temper.boldness +
           mind->temper.impatience * MIN(view->bound, view->rules->bounds.value) +
           lead * mind->temper.momentum / 100;
}

static void begin(Commander *commander, const BattleView *view) {
    Mind *mind = (Mind *)commander;
    mind->view = view;
    mind->brief = mind->briefs ? mind->briefs[view->army] : (Brief){.prey = -1};
    mind->command = view->armies[view->army].first_command;
    mind->orders = mind->foe_count = mind->longest_reach = 0;
    if (mind->style != STYLE_RANDOM) {
        find_foes(mind, find_army(mind));
        mind->raider = camp_raider(mind);
        mind->boldness = mind->brief.holds ? 0 : boldness_of(mind);
    }
    forget_lines(mind);
}

static bool has_free_move(const Mind *mind, const Rank *line) {
    const BattleElement *general = mind->view->commands[mind->command].general;
    if (!general || general->general != GENERAL_IN_CHIEF ||
        mind->view->armies[mind->view->army].chief_has_moved) {
        return false;
    }
    while (general->ahead) {
        general = general->ahead;
    }
    for (int file = 0; line && file < line->count; file++) {
        if (line->files[file].element == general) {
            return true;
        }
    }
    return !line;
}

static void think(Mind *mind, Thought *thought) {
    const BattleCommand *command = &mind->view->commands[mind->command];
    thought->choice.worth = thought->choice.pips = 0;
    thought->thought = thought->approach_thought = true;
    memset(thought->drifts, 0, sizeof thought->drifts);
    if (!command->pips && !has_free_move(mind, &thought->line)) {
        return;
    }
    if (!thought->line.count) {
        const BattleElement *element = thought->line.files[0].element;
        (element->target ? think_of_breaking_off : think_of_hedgehog)(mind, thought, element);
        return;
    }
    think_of_halting(mind, thought);
    if (mind->brief.withdraws) {
        think_of_withdrawing(mind, thought);
        think_of_attacks(mind, thought);
        return;
    }
    if (!command->demoralised || !mind->view->rules->demoralised_run.value) {
        think_of_safety(mind, thought);
        think_of_attacks(mind, thought);
        think_of_helping(mind, thought);
        think_of_mounting(mind, thought);
        thought->approach_thought = mind->brief.holds;
    }
}

static void drop_thought(Mind *mind, Thought *thought) {
    const Rank *line = &thought->line;
    for (int file = 0; file < MAX(line->count, 1); file++) {
        const BattleElement *rank = line->files[file].element;
        for (int depth = 0; rank && depth < (line->count ? line->depths[file] : 1);
             depth++, rank = rank->behind) {
            mind->in_line[rank - mind->view->elements] = false;
        }
    }
    *thought = mind->thoughts[--mind->thought_count];
}

// A new contact gives those near it a chance to overlap or to flank.
static void think_again_near(Mind *mind, Point point) {
    for (Thought *thought = mind->thoughts; thought < mind->thoughts + mind->thought_count;
         thought++) {
        for (int file = 0; file < MAX(thought->line.count, 1); file++) {
            thought->thought &= distance_squared(thought->line.files[file].element->centre, point) >
                                squared(DISTURBED_WITHIN);
        }
    }
}

static int promise_of(const Mind *mind, const Thought *thought) {
    int known = worth_for_pips(thought->choice.worth, thought->choice.pips);
    return thought->approach_thought
               ? known
               : MAX(known, worth_for_pips(approach_hoped_for(thought),
                                           !has_free_move(mind, &thought->line)));
}

static Thought *best_thought(Mind *mind, const Thought *but) {
    for (;;) {
        Thought *best = NULL;
        int most = 0;
        for (Thought *thought = mind->thoughts; thought < mind->thoughts + mind->thought_count;
             thought++) {
            if (!thought->thought ||
                thought->choice.pips > mind->view->commands[mind->command].pips) {
                think(mind, thought);
            }
            int promise = thought == but ? 0 : promise_of(mind, thought);
            best = promise > most ? thought : best;
            most = MAX(most, promise);
        }
        if (!best || best->approach_thought ||
            most == worth_for_pips(best->choice.worth, best->choice.pips)) {
            return best;
        }
        best->approach_thought = true;
        think_of_approach(mind, best);
    }
}

// Once its general is fighting a command's moves cost more, so he goes in last if the PIPs allow.
static Thought *next_thought(Mind *mind) {
    Thought *best = best_thought(mind, NULL);
    int spare = best ? mind->view->commands[mind->command].pips - best->choice.pips : 0;
    if (spare > 0 && best->choice.commits_general) {
        Thought *other = best_thought(mind, best);
        return other && other->choice.pips <= spare ? other : best;
    }
    return best;
}

static bool reasoned_order(Mind *mind, Order *order) {
    for (Thought *best = next_thought(mind); best; best = next_thought(mind)) {
        *order = best->choice.order;
        if (party_try(mind, &best->line, best->choice.party, order)) {
            drop_thought(mind, best);
            if (order->kind == ORDER_ATTACK) {
                think_again_near(mind, order->target->centre);
            }
            return true;
        }
        // An earlier order has spoilt it.
        think(mind, best);
    }
    return false;
}

static bool next_order(Commander *commander, const BattleView *view, Order *order) {
    Mind *mind = (Mind *)commander;
    const BattleArmy *army = &view->armies[view->army];
    // Under rules in which moves cost nothing, it would otherwise march for ever.
    if (++mind->orders > MOST_ORDERS_AN_ELEMENT * view->element_count) {
        return false;
    }
    for (; mind->command < army->first_command + army->command_count;
         mind->command++, forget_lines(mind)) {
        const BattleCommand *command = &view->commands[mind->command];
        if (command->unreliable || (!command->pips && !has_free_move(mind, NULL))) {
            continue;
        }
        if (mind->style == STYLE_RANDOM) {
            forget_lines(mind);
        }
        lines_find(mind);
        if (mind->style == STYLE_RANDOM ? random_order(mind, order) : reasoned_order(mind, order)) {
            return true;
        }
    }
    return false;
}

// Each group needs a PIP, and those near the enemy need them most.
static int need(Commander *commander, const BattleView *view, int command) {
    if (((Mind *)commander)->style == STYLE_RANDOM) {
        return dice_roll(view->whims, 100);
    }
    int groups = 0;
    for (const BattleElement *element = view->elements;
         element < view->elements + view->element_count; element++) {
        if (element->command != command || element->presence == LOST || element->ahead ||
            element->target || element_is(element, TRAIT_BAGGAGE)) {
            continue;
        }
        groups += element->beside[0] ? 1 : 2;
        FOR_NEAR(enemy, view->strips, view->enemies,
                 box_grown(element->box, element->kind->moves[element->going])) {
            groups += 3;
            break;
        }
    }
    return groups - 3 * (command == view->armies[view->army].chief_command);
}

// The surest first, since each enemy driven back leaves an overlap for the next combat.
static int priority(Commander *commander, const BattleView *view, const BattleElement *fighter) {
    Mind *mind = (Mind *)commander;
    mind->view = view;
    if (mind->style == STYLE_RANDOM) {
        return dice_roll(view->whims, 100);
    }
    if (!fighter->opponent) {
        return 0;
    }
    Rival own = rival_of(mind, fighter), enemy = rival_of(mind, fighter->opponent);
    add_overlaps(&own, &enemy);
    Chances chances = odds_of(&mind->book, own.fighter, enemy.fighter, false);
    return chances.destroyed[1] + chances.driven_back[1] - chances.destroyed[0] -
           chances.driven_back[0];
}

Commander *commander_new(const BattleRules *rules, Style style, int most_elements) {
    Mind *mind = g_new0(Mind, 1);
    mind->commander = (Commander){need, begin, next_order, priority};
    mind->style = style;
    mind->temper = TEMPERS[style];
    mind->book.rules = rules;
    mind->foes = g_new(Rival, most_elements);
    mind->thoughts = g_new(Thought, most_elements);
    mind->in_line = g_new0(uint8_t, most_elements);
    return &mind->commander;
}

void commander_brief(Commander *commander, const Brief *briefs) {
    ((Mind *)commander)->briefs = briefs;
}

void commander_free(Commander *commander) {
    Mind *mind = (Mind *)commander;
    g_free(mind->foes);
    g_free(mind->thoughts);
    g_free(mind->in_line);
    g_free(mind);
}
