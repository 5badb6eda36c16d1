// The lanes in plain C, for any processor.
#include "sim/dice/lanes.h"

#include <glib.h>
#include <string.h>

// Few enough bytes that a count of them fits a byte, which lets compilers vectorise the counting.
enum { BATCH_BYTES = 3 * ROUND_BYTES };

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

static void count(Lanes *lanes, uint32_t draws, const uint8_t *limits, int limit_count,
                  uint32_t *below) {
    memset(below, 0, limit_count * sizeof *below);
    while (draws > 0) {
        uint8_t bytes[BATCH_BYTES];
        uint32_t wanted = MIN(draws, BATCH_BYTES);
        fill(lanes, (wanted + ROUND_BYTES - 1) / ROUND_BYTES, bytes);
        memset(bytes + wanted, UINT8_MAX, BATCH_BYTES - wanted); // below no limit
        for (int i = 0; i < limit_count; i++) {
            uint8_t found = 0;
            for (int at = 0; at < BATCH_BYTES; at++) {
                found = (uint8_t)(found + (bytes[at] < limits[i]));
            }
            below[i] += found;
        }
        draws -= wanted;
    }
}

const LaneDriver *lanes_portable(void) {
    static const LaneDriver driver = {"portable", fill, count};
    return &driver;
}
