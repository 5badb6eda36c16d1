// The lanes in plain C, for any processor.
#include "sim/dice/lanes.h"

#include <glib.h>
#include <string.h>

// Few enough rounds that a count of them fits a byte, which lets compilers vectorise the counting.
enum { BATCH_ROUNDS = 127 };

static void fill(Lanes *restrict lanes, size_t rounds, uint8_t *restrict bytes) {
    for (size_t round = 0; round < rounds; round++) {
        for (int lane = 0; lane < LANES; lane++) {
            Dice dice = {lanes->state[lane], lanes->increment[lane]};
            uint32_t draw = GUINT32_TO_LE(dice_next(&dice));
            lanes->state[lane] = dice.state;
            memcpy(bytes, &draw, sizeof draw);
            bytes += sizeof draw;
        }
    }
}

static uint32_t count_below(const uint8_t *bytes, size_t rounds, uint8_t limit) {
    uint8_t found[ROUND_BYTES] = {0};
    for (; rounds > 0; rounds--, bytes += ROUND_BYTES) {
        for (int at = 0; at < ROUND_BYTES; at++) {
            found[at] = (uint8_t)(found[at] + (bytes[at] < limit));
        }
    }
    uint32_t sum = 0;
    for (int at = 0; at < ROUND_BYTES; at++) {
        sum += found[at];
    }
    return sum;
}

static void count(Lanes *lanes, uint32_t draws, const uint8_t *limits, int limit_count,
                  uint32_t *below) {
    uint8_t bytes[BATCH_ROUNDS * ROUND_BYTES];
    memset(below, 0, limit_count * sizeof *below);
    while (draws > 0) {
        uint32_t wanted = MIN(draws, sizeof bytes);
        size_t rounds = (wanted + ROUND_BYTES - 1) / ROUND_BYTES;
        fill(lanes, rounds, bytes);
        memset(bytes + wanted, UINT8_MAX, rounds * ROUND_BYTES - wanted); // below no limit
        for (int i = 0; i < limit_count; i++) {
            below[i] += count_below(bytes, rounds, limits[i]);
        }
        draws -= wanted;
    }
}

const LaneDriver *lanes_portable(void) {
    static const LaneDriver driver = {"portable", fill, count};
    return &driver;
}
