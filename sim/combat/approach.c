#include "sim/combat/approach.h"

#include "sim/rules/side.h"

static int full_move(const Rules *rules, const Situation *own, const Situation *enemy,
                     GArray *reasons) {
    int move =
        reason_number(reasons, REASON_MOVEMENT, side_traits(rules, own->side)->moves[own->going]);
    for (const Modifier *bonus = rules->move_bonuses; bonus; bonus = bonus->next) {
        if (condition_count(bonus->when, own, enemy)) {
            move += reason_number(reasons, REASON_MOVEMENT, bonus->add);
        }
    }
    return MAX(move, 0);
}

Approach approach_of(const Rules *rules, const Situation *own, const Situation *enemy,
                     GArray *reasons) {
    Approach approach = {own->side->stance, full_move(rules, own, enemy, reasons), 0, 0};
    approach.range = reason_number(reasons, REASON_MOVEMENT, side_traits(rules, own->side)->range);
    if (approach.stance == STANCE_DEFAULT) {
        bool holds = reason_clause(reasons, REASON_MOVEMENT, rules->holds, own, enemy);
        approach.stance = holds ? STANCE_HOLD : approach.range ? STANCE_SHOOT : STANCE_ADVANCE;
    }
    if (approach.stance == STANCE_STALK) {
        approach.stalks_to = side_traits(rules, enemy->side)->range.value +
                             reason_number(reasons, REASON_MOVEMENT, rules->stalk_margin);
    }
    return approach;
}
