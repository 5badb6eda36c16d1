#include "sim/line/memo.h"

#include "sim/combat/shooting.h"

enum { SLOTS_A_PAIR = 256, MOST_SLOTS = 16384, MOST_PROBES = 8 };

#define BEING_FILLED UINT64_MAX

Memo *memo_new(int pairs) {
    uint32_t slots = 1;
    while (slots < MOST_SLOTS && slots < (uint32_t)pairs * SLOTS_A_PAIR) {
        slots *= 2;
    }
    Memo *memo = g_malloc0(sizeof *memo + slots * sizeof(MemoSlot));
    memo->mask = slots - 1;
    return memo;
}

static Situation situation_of(const Field *field, int index, uint32_t state, Side *side) {
    *side = field->columns[index][state / COLUMN].side;
    side->flags[state & IS_APART ? FLAG_AIDED : FLAG_OVERLAPS] = state & HELPERS;
    side->flags[FLAG_FLANKED] = (state & IS_FLANKED) != 0;
    side->flags[FLAG_TURNED] = (state & IS_TURNED) != 0;
    unsigned facts = (state & IS_APART ? 0 : IN_CLOSE_COMBAT) |
                     (state & HAS_BOUND ? IN_OWN_BOUND : 0) | (state & HAS_MOVED ? MOVED : 0) |
                     (state & HAS_CHARGED ? MOVED_INTO_CONTACT : 0);
    return (Situation){side, field->going, facts, 0};
}

static void assess(const Field *field, uint64_t key, Odds *odds) {
    uint32_t states[] = {(uint32_t)(key >> 32), (uint32_t)key};
    Side sides[2];
    Situation situations[2];
    bool in_range[2];
    for (int i = 0; i < 2; i++) {
        situations[i] = situation_of(field, i, states[i], &sides[i]);
        in_range[i] = states[i] & HAS_RANGE;
    }
    if (states[0] & IS_APART) {
        shooting_decide(field->rules, situations, in_range, NULL);
    }
    Assessment assessment = combat_assess(field->rules, situations, NULL);
    for (int i = 0; i < 2; i++) {
        odds->recoil[i] = (int16_t)assessment.sides[i].recoil;
        odds->pursuit[i] = (int16_t)assessment.sides[i].pursuit;
        odds->loses_rear_rank[i] = assessment.sides[i].loses_rear_rank;
        odds->shoots[i] = situations[i].facts & SHOOTING;
    }
    for (int roll = 0; roll < ROLLS; roll++) {
        Exchange exchange = combat_resolve(&assessment, roll / 6 + 1, roll % 6 + 1);
        odds->fates[roll][0] = (uint8_t)exchange.fates[0];
        odds->fates[roll][1] = (uint8_t)exchange.fates[1];
    }
}

const Odds *memo_find(const Field *field, uint64_t key, uint32_t first_slot, Odds *spare) {
    Memo *memo = field->memo;
    for (uint32_t i = 0; memo->mask && i < MOST_PROBES; i++) {
        MemoSlot *slot = &memo->slots[(first_slot + i) & memo->mask];
        uint64_t held = atomic_load_explicit(&slot->key, memory_order_acquire);
        if (held == key) {
            return &slot->odds;
        }
        if (!held && atomic_compare_exchange_strong(&slot->key, &held, BEING_FILLED)) {
            assess(field, key, &slot->odds);
            atomic_store_explicit(&slot->key, key, memory_order_release);
            return &slot->odds;
        }
    }
    assess(field, key, spare);
    return spare;
}
