#include "sim/combat/combat.h"

#include "sim/rules/side.h"

// One side being assessed.
typedef struct {
    const Rules *rules;
    const Situation *own, *enemy;
    GArray *reasons;
} View;

static bool holds(const View *view, const Condition *condition) {
    return condition_count(condition, view->own, view->enemy);
}

static bool any_holds(const View *view, ReasonKind kind, const Clause *clauses) {
    return reason_clause(view->reasons, kind, clauses, view->own, view->enemy);
}

static int factor(const View *view) {
    const Number *factors = side_traits(view->rules, view->own->side)->factors;
    TroopClass enemy = catalogue_class(view->rules->catalogue, view->enemy->side->troops[0]);
    Factor column = enemy == CLASS_MOUNTED ? FACTOR_MOUNTED : FACTOR_FOOT;
    if (!(view->own->facts & (IN_CLOSE_COMBAT | SHOOTING))) {
        column = FACTOR_SHOT_AT;
    } else if (view->own->facts & SHOOTING && factors[FACTOR_SHOOTING].entry) {
        column = FACTOR_SHOOTING;
    }
    return reason_number(view->reasons, REASON_FACTOR, factors[column]);
}

static inline bool rank_qualifies(const View *view, const Support *row, int rank) {
    const Side *side = view->own->side;
    return rank < side->depth && troop_set_has(&row->front, side->troops[0]) &&
           troop_set_has(&row->behind, side->troops[rank]) &&
           troop_set_has(&row->against, view->enemy->side->troops[0]) &&
           condition_count(row->when,
                           &(Situation){side, view->own->going, view->own->facts, rank - 1},
                           view->enemy);
}

// The first row that the second rank fits is the column's row.
static int rear_support(const View *view) {
    if (!(view->own->facts & IN_CLOSE_COMBAT) || view->own->side->depth < 2) {
        return 0;
    }
    const Support *row = view->rules->supports;
    while (row && !rank_qualifies(view, row, 1)) {
        row = row->next;
    }
    if (!row || any_holds(view, REASON_NO_SUPPORT, view->rules->no_support)) {
        return 0;
    }
    int support = 0;
    for (int rank = 1; rank_qualifies(view, row, rank); rank++) {
        Number bonus = row->ranks[rank];
        reason_add(view->reasons, REASON_SUPPORT, bonus.entry, bonus.value, rank + 1);
        support += bonus.value;
    }
    if (row->most.entry && support > row->most.value && holds(view, row->most_when)) {
        reason_add(view->reasons, REASON_LIMIT, row->most.entry, row->most.value - support, 0);
        support = row->most.value;
    }
    return support;
}

static int tactical_factors(const View *view) {
    const Rules *rules = view->rules;
    int total = 0, limited[MAX_LIMITS] = {0};
    for (const Modifier *row = rules->tactical; row; row = row->next) {
        int times = row->each ? condition_count(row->each, view->own, view->enemy) : 1;
        if (times && holds(view, row->when)) {
            int add = times * row->add.value;
            reason_add(view->reasons, REASON_TACTICAL, row->add.entry, add, times);
            *(row->limit < 0 ? &total : &limited[row->limit]) += add;
        }
    }
    for (int i = 0; i < rules->limit_count; i++) {
        Number limit = rules->limits[i];
        int allowed = CLAMP(limited[i], -ABS(limit.value), ABS(limit.value));
        if (allowed != limited[i]) {
            reason_add(view->reasons, REASON_LIMIT, limit.entry, allowed - limited[i], 0);
        }
        total += allowed;
    }
    return total;
}

static void grade(const View *view, int grading[TOTAL_COUNT]) {
    const Traits *traits = side_traits(view->rules, view->own->side);
    Number counts_as = traits->usual_grading;
    const Entry *borrowed = clause_that_holds(traits->borrowed_grades, view->own, view->enemy);
    if (borrowed) {
        counts_as.entry = borrowed;
        catalogue_grade(view->rules->catalogue, borrowed->key, &counts_as.value, NULL);
    }
    reason_number(view->reasons, REASON_BORROWED_GRADE, counts_as);
    for (const Modifier *row = view->rules->grading; row; row = row->next) {
        if (row->grade != counts_as.value || !holds(view, row->when)) {
            continue;
        }
        reason_add(view->reasons, REASON_GRADING, row->add.entry, row->add.value, (int)row->totals);
        for (Total total = 0; total < TOTAL_COUNT; total++) {
            grading[total] += row->totals >> total & 1 ? row->add.value : 0;
        }
    }
}

static Number listed_fate(const View *view, Margin margin) {
    const OutcomeRule *rule = &side_traits(view->rules, view->own->side)->outcomes[margin];
    for (Fate worst = FATE_DESTROYED; worst > FATE_NO_EFFECT; worst--) {
        const Entry *clause = clause_that_holds(rule->clauses[worst], view->own, view->enemy);
        if (clause) {
            return (Number){(int)worst, clause};
        }
    }
    return rule->otherwise;
}

static void assess_fates(const View *view, Fate fates[MARGIN_COUNT]) {
    if (!(view->own->facts & (IN_CLOSE_COMBAT | SHOT_AT))) {
        return;
    }
    const Entry *firm = clause_that_holds(view->rules->stands_firm, view->own, view->enemy);
    const Entry *trapped = clause_that_holds(view->rules->trapped, view->own, view->enemy);
    for (Margin margin = 0; margin < MARGIN_COUNT; margin++) {
        Number listed = listed_fate(view, margin);
        reason_add(view->reasons, REASON_FATE, listed.entry, listed.value, (int)margin);
        fates[margin] = listed.value;
        if (firm && listed.value == FATE_RECOILS) {
            reason_add(view->reasons, REASON_FATE, firm, FATE_NO_EFFECT, (int)margin);
            fates[margin] = FATE_NO_EFFECT;
        } else if (trapped && (listed.value == FATE_RECOILS || listed.value == FATE_FLEES)) {
            reason_add(view->reasons, REASON_FATE, trapped, FATE_DESTROYED, (int)margin);
            fates[margin] = FATE_DESTROYED;
        }
    }
}

static void assess_consequences(const View *view, Standing *standing) {
    const Rules *rules = view->rules;
    const Side *side = view->own->side;
    int depth = reason_number(view->reasons, REASON_MOVEMENT, side_traits(rules, side)->depth);
    int most_recoil = reason_number(view->reasons, REASON_MOVEMENT, rules->most_recoil);
    standing->recoil = MIN(depth, most_recoil);
    if (view->own->facts & IN_CLOSE_COMBAT && any_holds(view, REASON_CONSEQUENCE, rules->pursues) &&
        !any_holds(view, REASON_CONSEQUENCE, rules->never_pursues)) {
        int most_pursuit = reason_number(view->reasons, REASON_MOVEMENT, rules->most_pursuit);
        standing->pursuit = MIN(depth, most_pursuit);
    }
    standing->loses_rear_rank =
        side->depth > 1 && any_holds(view, REASON_CONSEQUENCE, rules->rear_rank_lost);
}

Assessment combat_assess(const Rules *rules, const Situation situations[2],
                         GArray *const *reasons) {
    Assessment assessment = {0};
    Situation now[2] = {situations[0], situations[1]};
    View views[2];
    // Support comes first for both sides, since any later rule may ask who is supported.
    for (int i = 0; i < 2; i++) {
        views[i] = (View){rules, &now[i], &now[!i], reasons ? reasons[i] : NULL};
        assessment.sides[i].bonus = factor(&views[i]);
        int support = rear_support(&views[i]);
        assessment.sides[i].bonus += support;
        now[i].facts |= support > 0 ? SUPPORTED : 0;
    }
    for (int i = 0; i < 2; i++) {
        Standing *standing = &assessment.sides[i];
        standing->bonus += tactical_factors(&views[i]);
        grade(&views[i], standing->grading);
        assess_fates(&views[i], standing->fates);
        assess_consequences(&views[i], standing);
    }
    return assessment;
}
