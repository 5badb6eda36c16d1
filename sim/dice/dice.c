#include "sim/dice/dice.h"

uint64_t dice_key(const char *spelling) {
    uint64_t key = 0;
    for (; *spelling; spelling++) {
        key = dice_mix(key ^ (unsigned char)*spelling);
    }
    return key;
}
