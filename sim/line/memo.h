// Remembers what the combat routine made of each combat, since the same few come up in every trial.
// Threads share it without locks, and a trial gives the same result whatever it holds.
#pragma once

#include "sim/combat/combat.h"
#include "sim/line/field.h"
#include "sim/run/kernel/chain.h"

#include <stdatomic.h>

// All that can differ about one side of a combat. It is a column's index, times COLUMN, plus these.
enum {
    HELPERS = 3, // a count: the overlaps against it, or in shooting the files that aid it
    IS_FLANKED = 1 << 2,
    HAS_MOVED = 1 << 3, // and so into contact, unless IS_APART
    IS_TURNED = 1 << 4,
    HAS_BOUND = 1 << 5,
    IS_APART = 1 << 6,
    HAS_RANGE = 1 << 7,
    COLUMN = 1 << 8,
};

// The states of both sides. It is never 0, since somebody has the bound.
typedef uint64_t MemoKey;

#define MEMO_KEY(a, b) ((MemoKey)(a) << 32 | (b))

// One side's part of a key.
static inline MemoKey memo_key_of(int side, uint64_t state) {
    return side ? MEMO_KEY(0, state) : MEMO_KEY(state, 0);
}

static inline uint32_t memo_state(MemoKey key, int side) {
    return (uint32_t)(side ? key : key >> 32);
}

// The two sides' fates are one number: A's times FATE_COUNT, plus B's.
enum {
    FATES = FATE_COUNT * FATE_COUNT,
    FLEES_OR_IS_DESTROYED = FATE_FLEES * FATE_COUNT + FATE_FLEES
};

_Static_assert(FATE_FLEES == 2 && FATE_COUNT == 4, "one bit tells the two worst fates");

// What a pair of fates does to the files' places.
typedef struct {
    int16_t paces[2];      // forward, by recoiling, fleeing or pursuing
    uint32_t ends_contact; // 1 or 0
} Movement;

typedef struct {
    uint8_t fates[ROLLS];
    Movement movements[FATES];
    bool loses_rear_rank[2], shoots[2];
} Odds;

typedef struct {
    _Atomic MemoKey key; // 0 if empty; set last
    const Odds *odds;
} MemoSlot;

typedef struct Memo {
    const Field *field;
    Odds *pool; // for the slots, in the order in which they were filled
    atomic_uint used;
    uint64_t mask; // 0 remembers nothing
    MemoSlot *slots;
} Memo;

// Sets `movements` from how far each side recoils, pursues and moves.
void odds_set_movements(Odds *odds, bool in_contact, const int recoils[2], const int pursuits[2],
                        const int moves[2]);

// The table is sized for that many pairs of columns. The field must not move.
Memo *memo_new(const Field *field, int pairs);
void memo_free(Memo *memo);

static inline uint64_t memo_first_slot(const Memo *memo, MemoKey key) {
    return (key * UINT64_C(0x9e3779b97f4a7c15) >> 40) & memo->mask;
}

__attribute__((cold)) const Odds *memo_find(Memo *memo, MemoKey key, Odds *spare);

// The answer may be put in `spare`.
static inline const Odds *memo_odds(Memo *memo, MemoKey key, Odds *spare) {
    const MemoSlot *slot = &memo->slots[memo_first_slot(memo, key)];
    if (G_UNLIKELY(atomic_load_explicit(&slot->key, memory_order_acquire) != key)) {
        return memo_find(memo, key, spare);
    }
    return slot->odds;
}
