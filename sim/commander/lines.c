// Divides a command into lines, and tries orders on them.
#include "sim/commander/planner.h"

enum { DEEPEST_FILE = MOST_IN_GROUP / MOST_FILES_IN_LINE };

static uint8_t *mark_of(const Planner *planner, const BattleElement *element) {
    return &planner->in_line[element - planner->view->elements];
}

static bool may_move(const BattleElement *element) {
    return element->presence != LOST && !element->this_bound.halted &&
           (!element->this_bound.moves || element->this_bound.marching) &&
           !in_close_combat(element) && !element_is(element, TRAIT_BAGGAGE);
}

static inline bool is_free(const Planner *planner, const BattleElement *element) {
    return element && element->command == planner->command && !*mark_of(planner, element) &&
           may_move(element);
}

// Only the ranks that add to the front one's strength are held by its combat.
static bool supports_a_fight(Planner *planner, const BattleElement *element) {
    const BattleElement *front = element;
    int rank = 0;
    for (; front->ahead && !front->target; rank++) {
        front = front->ahead;
    }
    if (!front->target) {
        return false;
    }
    Combatant own = combatant_of(planner, front), enemy = combatant_of(planner, front->target),
              without = own;
    own.fighter = fighter_backed(own.fighter, front->behind, rank);
    without.fighter = fighter_backed(own.fighter, front->behind, rank - 1);
    return worth_of_being_charged(planner, own, enemy) >
           worth_of_being_charged(planner, without, enemy);
}

// Troops that would cost more PIPs, or could not attack, if they moved together are kept apart.
static bool go_together(const Planner *planner, const BattleElement *a, const BattleElement *b) {
    unsigned differing = a->kind->traits ^ b->kind->traits;
    unsigned apart = 1U << TRAIT_HAULED | 1U << TRAIT_NEVER_ATTACKS;
    bool mixed = (element_is(a, TRAIT_RIDES) && !a->general && element_is(b, TRAIT_FOOT)) ||
                 (element_is(b, TRAIT_RIDES) && !b->general && element_is(a, TRAIT_FOOT));
    return !(differing & apart) && !mixed && a->presence == b->presence &&
           a->behind_works == b->behind_works && (!planner->raider || (!a->defends && !b->defends));
}

static bool heads_a_file(Planner *planner, const BattleElement *element) {
    if (!is_free(planner, element) || element->hedgehog) {
        return false;
    }
    const BattleElement *ahead = element->ahead;
    return !ahead || (!(is_free(planner, ahead) && go_together(planner, ahead, element) &&
                        !supports_a_fight(planner, ahead)) &&
                      !supports_a_fight(planner, element));
}

static bool joins(const Planner *planner, const Rank *line, const BattleElement *head) {
    for (int i = 0; i < line->count; i++) {
        if (!go_together(planner, line->files[i].element, head)) {
            return false;
        }
    }
    return true;
}

static void add_file(Planner *planner, Rank *line, const BattleElement *head) {
    bool is_column = planner->weights.has_plan && !head->beside[0] && !head->beside[1];
    int depth = 0;
    for (const BattleElement *rank = head;
         depth < (is_column ? MOST_IN_GROUP : DEEPEST_FILE) && is_free(planner, rank) &&
         !rank->hedgehog && (rank == head || go_together(planner, rank->ahead, rank));
         rank = rank->behind) {
        *mark_of(planner, rank) = true;
        line->move = MIN(line->move, rank->kind->moves[GOING_GOOD]);
        depth++;
    }
    line->files[line->count] = combatant_of(planner, head);
    line->depths[line->count++] = depth;
}

static Candidate *new_candidate(Planner *planner) {
    Candidate *candidate = &planner->candidates[planner->candidate_count++];
    candidate->line.count = 0;
    candidate->line.move = FULL_MOVE;
    candidate->evaluated = false;
    return candidate;
}

void lines_find(Planner *planner) {
    const BattleElement *first = planner->command_first, *end = planner->command_end;
    for (const BattleElement *element = first; element < end; element++) {
        while (!*mark_of(planner, element) && heads_a_file(planner, element)) {
            const BattleElement *head = element;
            while (heads_a_file(planner, head->beside[0]) &&
                   go_together(planner, head->beside[0], head)) {
                head = head->beside[0];
            }
            Rank *line = &new_candidate(planner)->line;
            for (; line->count < MOST_FILES_IN_LINE && heads_a_file(planner, head) &&
                   joins(planner, line, head);
                 head = head->beside[1]) {
                add_file(planner, line, head);
            }
        }
    }
    // A line of no files stands for one element that could break off, or turn about in a hedgehog.
    for (const BattleElement *element = first; element < end; element++) {
        bool fights = element->command == planner->command && element->target &&
                      element->opponent && !element->this_bound.moves &&
                      !*mark_of(planner, element);
        if (fights || (element->may_form_hedgehog && element_is(element, TRAIT_HEDGEHOG) &&
                       is_free(planner, element))) {
            *mark_of(planner, element) = true;
            new_candidate(planner)->line.files[0].element = element;
        }
    }
}

void detachment_order(const Rank *line, Detachment detachment, Order *order) {
    const BattleElement *leader =
        detachment.alone ? detachment.alone : line->files[detachment.lead].element;
    order->count = 1;
    order->members[0] = (uint16_t)leader->index;
    for (int file = detachment.first;
         !detachment.alone && file < detachment.first + detachment.count; file++) {
        const BattleElement *rank = line->files[file].element;
        for (int depth = 0; rank && depth < line->depths[file]; depth++, rank = rank->behind) {
            if (rank != leader) {
                order->members[order->count++] = (uint16_t)rank->index;
            }
        }
    }
}

bool detachment_may_afford(Planner *planner, const Rank *line, Detachment detachment,
                           Order *order) {
    detachment_order(line, detachment, order);
    return view_may_afford(planner->view, order);
}

bool detachment_try(Planner *planner, const Rank *line, Detachment detachment, Order *order) {
    detachment_order(line, detachment, order);
    return planner->tries ? tries_allow(planner->tries, planner->view, order, &planner->move)
                          : order_is_allowed(planner->view, order, &planner->move);
}

bool line_may_afford(Planner *planner, const Rank *line) {
    Order one; // the rest of it is not read, and is too large to clear
    one.kind = ORDER_ADVANCE;
    one.count = 1;
    for (int file = 0; file < line->count; file++) {
        const BattleElement *rank = line->files[file].element;
        for (int depth = 0; rank && depth < line->depths[file]; depth++, rank = rank->behind) {
            one.members[0] = (uint16_t)rank->index;
            if (view_may_afford(planner->view, &one)) {
                return true;
            }
        }
    }
    return false;
}

// The same order gets the same noise each time that it is weighed.
static int noise_for(const Planner *planner, const Order *order, int worth) {
    enum { LEAST_SPREAD = 100 };
    uint64_t hash = dice_mix(planner->variation.seed ^ (uint64_t)order->members[0] << 48 ^
                             (uint64_t)order->target << 32 ^ order->count << 8 ^ order->kind);
    int spread = (ABS(worth) + LEAST_SPREAD) * planner->variation.noise / 100;
    return (int)(hash % (2 * spread + 1)) - spread;
}

void candidate_offer(const Planner *planner, Candidate *candidate, Detachment detachment,
                     const Order *order, int worth) {
    for (int file = detachment.first; file < detachment.first + detachment.count; file++) {
        worth -= candidate->unordered_worths[file];
    }
    if (planner->variation.noise) {
        worth += noise_for(planner, order, worth);
    }
    if (worth_for_pips(worth, planner->move.pips) >
        worth_for_pips(candidate->choice.worth, candidate->choice.pips)) {
        candidate->choice =
            (Choice){*order, detachment, worth, planner->move.pips, planner->orders, false};
        for (const Step *step = planner->move.steps;
             step < planner->move.steps + planner->move.count; step++) {
            candidate->choice.commits_general |= step->target && step->element->general;
        }
    }
}
