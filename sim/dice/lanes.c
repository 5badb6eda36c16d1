#include "sim/dice/lanes.h"

static uint64_t draw_64_bits(Dice *dice) {
    uint64_t high = dice_next(dice);
    return high << 32 | dice_next(dice);
}

Lanes lanes_for(TrialId block) {
    Dice dice = dice_for(block, DICE_BLOCK);
    Lanes lanes;
    for (int lane = 0; lane < LANES; lane++) {
        lanes.state[lane] = draw_64_bits(&dice);
        lanes.increment[lane] = draw_64_bits(&dice) | 1;
    }
    return lanes;
}

const LaneDriver *lanes_fastest(void) {
    const LaneDriver *avx2 = lanes_avx2();
    return avx2 ? avx2 : lanes_portable();
}
