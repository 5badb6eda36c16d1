#include "sim/commander/tries.h"

#include <stddef.h>
#include <string.h>

enum { SLOT_BITS = 10, MOST_STEPS_KEPT = 6 };

typedef struct {
    uint64_t key; // a hash of the position and the order
    size_t size;  // of the start of its Move, or 0 if it was refused
    char move[offsetof(Move, steps) + MOST_STEPS_KEPT * sizeof(Step)];
} Try;

struct Tries {
    uint64_t start, position;
    Try slots[1 << SLOT_BITS];
};

Tries *tries_new(void) {
    return g_new0(Tries, 1);
}

static uint64_t key_of(const Tries *tries, const Order *order) {
    uint64_t key = dice_mix(tries->position + point_bits(order->front)) + point_bits(order->facing);
    key = dice_mix(key) +
          point_bits((Point){order->distance,
                             order->target << 16 | (int)(order->edge << 8 | order->kind)});
    for (int i = 0; i < order->count; i++) {
        key = (key ^ key >> 32) * UINT64_C(0x9e3779b97f4a7c15) + order->members[i];
    }
    return dice_mix(key);
}

void tries_begin(Tries *tries) {
    tries->start++;
    tries_return(tries);
}

void tries_return(Tries *tries) {
    tries->position = dice_mix(tries->start);
}

void tries_follow(Tries *tries, const Order *order) {
    tries->position = key_of(tries, order);
}

bool tries_allow(Tries *tries, const BattleView *view, const Order *order, Move *move) {
    uint64_t key = key_of(tries, order);
    Try *slot = &tries->slots[key >> (64 - SLOT_BITS)];
    if (slot->key == key) {
        memcpy(move, slot->move, slot->size);
        return slot->size;
    }
    bool allowed = order_is_allowed(view, order, move);
    if (!allowed || move->count <= MOST_STEPS_KEPT) {
        slot->key = key;
        slot->size = allowed ? offsetof(Move, steps) + move->count * sizeof(Step) : 0;
        memcpy(slot->move, move, slot->size);
    }
    return allowed;
}
