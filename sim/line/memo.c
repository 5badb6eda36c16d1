#include "sim/line/memo.h"

#include "sim/combat/shooting.h"

enum { SLOTS_A_PAIR = 256, MOST_SLOTS = 16384, MOST_PROBES = 8 };

#define BEING_FILLED UINT64_MAX

Memo *memo_new(const Field *field, int pairs) {
    uint32_t slots = 1;
    while (slots < MOST_SLOTS && slots < (uint32_t)pairs * SLOTS_A_PAIR) {
        slots *= 2;
    }
    Memo *memo = g_new(Memo, 1);
    *memo = (Memo){.field = field,
                   .pool = g_new(Odds, slots),
                   .mask = slots - 1,
                   .slots = g_new0(MemoSlot, slots)};
    return memo;
}

void memo_free(Memo *memo) {
    g_free(memo->slots);
    g_free(memo->pool);
    g_free(memo);
}

static Situation situation_of(const Field *field, int index, uint32_t state, Side *side) {
    *side = field->columns[index][state / COLUMN].side;
    side->flags[state & IS_APART ? FLAG_AIDED : FLAG_OVERLAPS] = state & HELPERS;
    side->flags[FLAG_FLANKED] = (state & IS_FLANKED) != 0;
    side->flags[FLAG_TURNED] = (state & IS_TURNED) != 0;
    unsigned facts =
        (state & IS_APART ? 0 : IN_CLOSE_COMBAT) | (state & HAS_BOUND ? IN_OWN_BOUND : 0);
    if (state & HAS_MOVED) {
        facts |= state & IS_APART ? MOVED : MOVED | MOVED_INTO_CONTACT;
    }
    return (Situation){side, field->going, facts, 0};
}

void odds_set_movements(Odds *odds, bool in_contact, const int recoils[2], const int pursuits[2],
                        const int moves[2]) {
    for (int both = 0; both < FATES; both++) {
        Movement *movement = &odds->movements[both];
        const Fate fates[] = {both / FATE_COUNT, both % FATE_COUNT};
        for (int i = 0; i < 2; i++) {
            int back = fates[i] == FATE_RECOILS ? recoils[i]
                       : fates[i] == FATE_FLEES ? recoils[i] + moves[i]
                                                : 0;
            int on = fates[!i] == FATE_RECOILS ? MIN(pursuits[i], recoils[!i]) : 0;
            movement->paces[i] = (int16_t)MAX(on - back, INT16_MIN); // which is off any table
        }
        movement->ends_contact = in_contact && movement->paces[0] + movement->paces[1] < 0;
    }
}

static void assess(const Field *field, MemoKey key, Odds *odds) {
    uint32_t states[] = {memo_state(key, 0), memo_state(key, 1)};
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
    int recoils[2], pursuits[2], moves[2];
    for (int i = 0; i < 2; i++) {
        recoils[i] = assessment.sides[i].recoil;
        pursuits[i] = assessment.sides[i].pursuit;
        moves[i] = field_advance(field, i, (int)(states[i] / COLUMN), (int)(states[!i] / COLUMN))
                       ->approach.move;
        odds->loses_rear_rank[i] = assessment.sides[i].loses_rear_rank;
        odds->shoots[i] = situations[i].facts & SHOOTING;
    }
    odds_set_movements(odds, !(states[0] & IS_APART), recoils, pursuits, moves);
    for (int roll = 0; roll < ROLLS; roll++) {
        Exchange exchange = combat_resolve(&assessment, roll / 6 + 1, roll % 6 + 1);
        odds->fates[roll] = (uint8_t)(exchange.fates[0] * FATE_COUNT + exchange.fates[1]);
    }
}

const Odds *memo_find(Memo *memo, MemoKey key, Odds *spare) {
    const Field *field = memo->field;
    uint64_t first_slot = memo_first_slot(memo, key);
    for (uint32_t i = 0; memo->mask && i < MOST_PROBES; i++) {
        MemoSlot *slot = &memo->slots[(first_slot + i) & memo->mask];
        MemoKey held = atomic_load_explicit(&slot->key, memory_order_acquire);
        if (held == key) {
            return slot->odds;
        }
        if (!held && atomic_compare_exchange_strong(&slot->key, &held, BEING_FILLED)) {
            Odds *odds = &memo->pool[atomic_fetch_add(&memo->used, 1)];
            assess(field, key, odds);
            slot->odds = odds;
            atomic_store_explicit(&slot->key, key, memory_order_release);
            return odds;
        }
    }
    assess(field, key, spare);
    return spare;
}
