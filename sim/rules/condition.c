#include "sim/rules/condition.h"

const char *const GOING_WORDS[] = {"good", "rough", "difficult", NULL};
const char *const STANCE_WORDS[] = {"default", "hold", "shoot", "advance", "stalk", NULL};

int condition_test(const Condition *condition, const Situation *own, const Situation *enemy) {
    const Side *side = own->side;
    const Catalogue *catalogue = condition->catalogue;
    int behind = 1 + own->ranks_skipped;
    switch (condition->kind) {
    case TEST_ALWAYS:
        return 1;
    case TEST_NOT:
        return !condition_test(condition->left, own, enemy);
    case TEST_AND:
        return condition_test(condition->left, own, enemy) &&
               condition_test(condition->right, own, enemy);
    case TEST_OR:
        return condition_test(condition->left, own, enemy) ||
               condition_test(condition->right, own, enemy);
    case TEST_ENEMY:
        return enemy ? condition_test(condition->left, enemy, own) : 0;
    case TEST_FACT:
        return (own->facts & condition->number) != 0;
    case TEST_FLAG:
        return side->flags[condition->number];
    case TEST_GOING:
        return (condition->number >> own->going & 1) != 0;
    case TEST_DEPTH:
        return side->depth == condition->number;
    case TEST_RANK:
        return behind < side->depth && behind + 1 == (int)condition->number;
    case TEST_IRREGULAR:
        return side->drills[0] == DRILL_IRREGULAR;
    case TEST_FRONT_IS:
        return troop_set_has(&condition->troops, side->troops[0]);
    case TEST_BEHIND_IS:
        return behind < side->depth && troop_set_has(&condition->troops, side->troops[behind]);
    case TEST_SAME_GRADE:
        return behind < side->depth && catalogue->troops[side->troops[behind]].grade ==
                                           catalogue->troops[side->troops[0]].grade;
    case TEST_OWN_TYPE:
        return enemy && catalogue->troops[enemy->side->troops[0]].type ==
                            catalogue->troops[side->troops[0]].type;
    }
    return 0;
}
