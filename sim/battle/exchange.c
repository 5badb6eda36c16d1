#include "sim/battle/exchange.h"

#include "sim/battle/links.h"
#include "sim/battle/morale.h"
#include "sim/battle/recoil.h"
#include "sim/battle/situation.h"
#include "sim/battle/tell.h"

// A rule on rear support may have changed any entry of its row.
static const Entry *numbered_entry(const Reason *reason) {
    const Entry *row = reason->entry->parent;
    for (int i = 0; reason->kind == REASON_SUPPORT && i < entry_count(row); i++) {
        if (entry_at(row, i)->origin.rule_number) {
            return entry_at(row, i);
        }
    }
    return reason->entry;
}

static void count_rules(Battle *battle, const Combat *combat, int side) {
    const BattleElement *element = combat->elements[side];
    const GArray *reasons = combat->reasons[side];
    for (guint i = 0; i < reasons->len; i++) {
        const Reason *reason = &g_array_index(reasons, Reason, i);
        if (reason->kind == REASON_FACTOR || reason->kind == REASON_TACTICAL ||
            (reason->kind == REASON_SUPPORT && reason->detail == 2)) {
            rule_arose(battle, numbered_entry(reason));
        }
    }
    if (combat->situations[side].facts & SHOOTING) {
        rule_arose(battle, battle->rules->base->traits[element->kind->troop].range.entry);
    }
    if (combat->situations[side].facts & IN_CLOSE_COMBAT) {
        rule_arose(battle, element->kind->entries[TRAIT_NO_FRONT]);
    }
    rule_arose(battle, element->hedgehog ? element->kind->entries[TRAIT_HEDGEHOG] : NULL);
    rule_arose(battle, element->defends ? element->kind->entries[TRAIT_DEFENDS_CAMP] : NULL);
}

// Where a grade plays as another, the combat routine does not know how deep its base is.
static int32_t base_depth_up_to(const BattleElement *element, Number most) {
    return MIN(element->base.depth, most.value * PACE);
}

static void suffer(Battle *battle, const Combat *combat, int side, bool close) {
    const Rules *rules = battle->rules->base;
    BattleElement *loser = element_of(battle, combat->elements[side]);
    BattleElement *winner = element_of(battle, combat->elements[!side]);
    const Standing *standing = &combat->assessment.sides[side];
    Fate fate = combat->exchange.fates[side];
    if (fate == FATE_DESTROYED) {
        // The second rank of a double base is its own rear half.
        BattleElement *behind =
            standing->loses_rear_rank && loser->kind->side.depth == 1 ? rank_behind(loser) : NULL;
        element_lose(battle, loser, close ? LOSS_CLOSE_COMBAT : LOSS_SHOOTING, winner);
        if (behind) {
            element_lose(battle, behind, LOSS_REAR_RANK, winner);
        }
    } else if (fate != FATE_NO_EFFECT) {
        bool faces = close && winner->fighting_edge == EDGE_FRONT && !winner->hedgehog;
        if (!recoil(battle, loser, close ? loser->fighting_edge : EDGE_FRONT,
                    base_depth_up_to(loser, rules->most_recoil), winner)) {
            return;
        }
        if (fate == FATE_FLEES) {
            flee(battle, loser, winner);
        } else if (faces && winner->presence != LOST && combat->assessment.sides[!side].pursuit) {
            pursue(battle, winner, base_depth_up_to(winner, rules->most_pursuit), loser);
        }
    }
}

// An element's die depends on the bound, and on nothing that has happened to any other.
static int roll(const Battle *battle, BattleElement *element) {
    Dice dice = battle_dice(battle, DICE_CLOSE_COMBAT,
                            (uint64_t)battle->bound << 32 | element->this_bound.rolls++ << 16 |
                                element->index);
    return dice_roll(&dice, 6);
}

void exchange_play(Battle *battle, Combat *combat) {
    bool close = combat->situations[0].facts & IN_CLOSE_COMBAT;
    bool explained = (battle->watcher && !battle->watcher->skips_reasons) || battle->counts;
    for (int i = 0; i < 2; i++) {
        combat->reasons[i] = explained ? g_array_set_size(battle->reasons[i], 0) : NULL;
        combat->dice[i] = roll(battle, element_of(battle, combat->elements[i]));
        command_commit(battle, combat->elements[i]->command);
    }
    combat->assessment =
        !explained && battle->assessments
            ? *assessments_get(battle->assessments, combat->situations)
            : combat_assess(battle->rules->base, combat->situations, combat->reasons);
    combat->exchange = combat_resolve(&combat->assessment, combat->dice[0], combat->dice[1]);
    for (int i = 0; i < 2; i++) {
        history_add(battle, combat->exchange.totals[i], (int32_t)combat->exchange.fates[i]);
        if (explained && battle->counts) {
            count_rules(battle, combat, i);
        }
    }
    const BattleElement *first = combat->elements[0];
    tell(battle, (Event){.kind = close ? EVENT_CLOSE_COMBAT : EVENT_SHOOTING,
                         first->army,
                         first->command,
                         .combat = combat});
    for (int i = 0; i < 2; i++) {
        if (combat->elements[i]->presence != LOST) {
            suffer(battle, combat, i, close);
        }
    }
}
