// Who may go through whom.
#pragma once

#include "sim/battle/element.h"

// Under rule 8.
static inline bool shares_space(const BattleElement *mover, const BattleElement *other) {
    return element_is(other, TRAIT_BAGGAGE) && other->army == mover->army &&
           element_is(mover, TRAIT_DEFENDS_CAMP);
}

static inline bool passes_through(const BattleElement *mover, const BattleElement *other) {
    return other->side == mover->side &&
           troop_set_has(&mover->kind->passes_through, other->kind->troop);
}

static inline bool may_pass(const BattleElement *mover, const BattleElement *other) {
    return passes_through(mover, other) || shares_space(mover, other);
}
