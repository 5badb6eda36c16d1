// The `when` of a rule, such as "by Bw(S) and moved into contact". docs/rule-files.md has the
// words.
#pragma once

#include "sim/rules/situation.h"

typedef enum {
    TEST_ALWAYS,
    TEST_NOT,
    TEST_AND,
    TEST_OR,
    TEST_ENEMY, // asks `left` of the enemy
    TEST_FACT,
    TEST_FLAG,
    TEST_GOING,
    TEST_DEPTH,
    TEST_RANK,
    TEST_IRREGULAR,
    TEST_FRONT_IS,
    TEST_BEHIND_IS,
    TEST_SAME_GRADE,
    TEST_OWN_TYPE,
} TestKind;

typedef struct Condition {
    TestKind kind;
    const struct Condition *left, *right;
    unsigned number; // a fact, a flag, a depth, a rank, or a bit for each going
    TroopSet troops;
    const Catalogue *catalogue;
    // Tests within it that must pass, or NULL. Most conditions fail on one of these.
    const struct Condition *needs_flag, *needs_enemy; // a TEST_FLAG, and a TEST_FRONT_IS
} Condition;

// As condition_count, but the long way.
int condition_test(const Condition *condition, const Situation *own, const Situation *enemy);

// 0 if it does not hold. Otherwise 1, or the count of a flag such as `overlaps`.
static inline int condition_count(const Condition *condition, const Situation *own,
                                  const Situation *enemy) {
    const Condition *flag = condition->needs_flag, *troops = condition->needs_enemy;
    if ((flag && !own->side->flags[flag->number]) ||
        (troops && enemy && !troop_set_has(&troops->troops, enemy->side->troops[0]))) {
        return 0;
    }
    return condition_test(condition, own, enemy);
}

// Any one of several named conditions.
typedef struct Clause {
    const Condition *when;
    const Entry *entry;
    const struct Clause *next;
} Clause;

// The first clause that holds, or NULL.
static inline const Entry *clause_that_holds(const Clause *clauses, const Situation *own,
                                             const Situation *enemy) {
    for (; clauses; clauses = clauses->next) {
        if (condition_count(clauses->when, own, enemy)) {
            return clauses->entry;
        }
    }
    return NULL;
}
