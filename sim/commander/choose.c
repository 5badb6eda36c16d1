// Finds the best order for each line, and picks the one that is worth most for its PIPs.
#include "sim/commander/planner.h"

#include <string.h>

enum { DISTURBED_WITHIN = 260 * PACE };

bool has_free_move(const Planner *planner, const Rank *line) {
    const BattleElement *general = planner->view->commands[planner->command].general;
    if (!general || general->general != GENERAL_IN_CHIEF ||
        planner->view->armies[planner->view->army].chief_has_moved) {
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

static void evaluate(Planner *planner, Candidate *candidate) {
    const BattleCommand *command = &planner->view->commands[planner->command];
    candidate->choice.worth = candidate->choice.pips = 0;
    candidate->evaluated = candidate->approach_evaluated = true;
    memset(candidate->unordered_worths, 0, sizeof candidate->unordered_worths);
    if (!command->pips && !has_free_move(planner, &candidate->line)) {
        return;
    }
    if (!candidate->line.count) {
        const BattleElement *element = candidate->line.files[0].element;
        (element->target ? consider_breaking_off : consider_hedgehog)(planner, candidate, element);
        return;
    }
    consider_halting(planner, candidate);
    if (planner->strategy.withdraws) {
        consider_withdrawing(planner, candidate);
        consider_attacks(planner, candidate);
        return;
    }
    if (command_runs(planner->view->rules, command)) {
        return;
    }
    candidate->approach_evaluated = planner->strategy.holds;
    candidate->approach_estimate = approach_estimate(candidate);
    if (line_may_afford(planner, &candidate->line)) {
        consider_safety(planner, candidate);
        consider_attacks(planner, candidate);
        consider_helping(planner, candidate);
        consider_mounting(planner, candidate);
        if (planner->weights.has_plan) {
            consider_forming_line(planner, candidate);
        }
    }
}

static void drop_candidate(Planner *planner, Candidate *candidate) {
    const Rank *line = &candidate->line;
    for (int file = 0; file < MAX(line->count, 1); file++) {
        const BattleElement *rank = line->files[file].element;
        for (int depth = 0; rank && depth < (line->count ? line->depths[file] : 1);
             depth++, rank = rank->behind) {
            planner->in_line[rank - planner->view->elements] = false;
        }
    }
    *candidate = planner->candidates[--planner->candidate_count];
}

// A new contact gives those near it a chance to overlap or to flank.
static void reevaluate_near(Planner *planner, Point point) {
    for (Candidate *candidate = planner->candidates;
         candidate < planner->candidates + planner->candidate_count; candidate++) {
        for (int file = 0; file < MAX(candidate->line.count, 1); file++) {
            candidate->evaluated &= distance_squared(candidate->line.files[file].element->centre,
                                                     point) > squared(DISTURBED_WITHIN);
        }
    }
}

static int estimated_worth(const Planner *planner, const Candidate *candidate) {
    int known = worth_for_pips(candidate->choice.worth, candidate->choice.pips);
    return candidate->approach_evaluated
               ? known
               : MAX(known, worth_for_pips(candidate->approach_estimate,
                                           !has_free_move(planner, &candidate->line)));
}

static Candidate *best_candidate(Planner *planner, const Candidate *but) {
    for (;;) {
        Candidate *best = NULL;
        int most = 0;
        for (Candidate *candidate = planner->candidates;
             candidate < planner->candidates + planner->candidate_count; candidate++) {
            if (!candidate->evaluated ||
                candidate->choice.pips > planner->view->commands[planner->command].pips) {
                evaluate(planner, candidate);
            }
            int estimate = candidate == but ? 0 : estimated_worth(planner, candidate);
            best = estimate > most ? candidate : best;
            most = MAX(most, estimate);
        }
        if (!best || best->approach_evaluated ||
            most == worth_for_pips(best->choice.worth, best->choice.pips)) {
            return best;
        }
        best->approach_evaluated = true;
        consider_approach(planner, best);
    }
}

// Once its general is fighting a command's moves cost more, so he goes in last if the PIPs allow.
static Candidate *next_candidate(Planner *planner) {
    Candidate *best = best_candidate(planner, NULL);
    int spare = best ? planner->view->commands[planner->command].pips - best->choice.pips : 0;
    if (spare > 0 && best->choice.commits_general) {
        Candidate *other = best_candidate(planner, best);
        return other && other->choice.pips <= spare ? other : best;
    }
    return best;
}

bool best_order(Planner *planner, Order *order) {
    for (Candidate *best = next_candidate(planner); best; best = next_candidate(planner)) {
        *order = best->choice.order;
        if (best->choice.tried_at == planner->orders ||
            view_try(planner->view, order, &planner->move) == ALLOWED) {
            drop_candidate(planner, best);
            if (order->kind == ORDER_ATTACK) {
                reevaluate_near(planner, planner->view->strips->elements[order->target].centre);
            }
            return true;
        }
        // An earlier order has made this one illegal, so the line is evaluated again.
        evaluate(planner, best);
    }
    return false;
}
