#include "sim/combat/assessments.h"

#include <string.h>

enum { SLOT_BITS = 10 };

typedef union {
    struct {
        Side side;
        uint8_t going, facts;
    } each[2];
    uint64_t words[(2 * (sizeof(Side) + 2) + 7) / 8];
} Key;

// No key is all zeros, since a side has at least one rank.
struct Assessments {
    const Rules *rules;
    struct {
        Key key;
        Assessment assessment;
    } slots[1 << SLOT_BITS];
};

Assessments *assessments_new(const Rules *rules) {
    Assessments *assessments = g_new0(Assessments, 1);
    assessments->rules = rules;
    return assessments;
}

const Assessment *assessments_get(Assessments *assessments, const Situation situations[2]) {
    Key key = {.words = {0}};
    for (int i = 0; i < 2; i++) {
        key.each[i].side = *situations[i].side;
        key.each[i].going = (uint8_t)situations[i].going;
        key.each[i].facts = (uint8_t)situations[i].facts;
    }
    uint64_t hash = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(key.words); i++) {
        hash = (hash + (hash >> 32) + key.words[i]) * UINT64_C(0x9e3779b97f4a7c15);
    }
    size_t slot = hash >> (64 - SLOT_BITS);
    if (memcmp(assessments->slots[slot].key.words, key.words, sizeof key.words) != 0) {
        assessments->slots[slot].key = key;
        assessments->slots[slot].assessment = combat_assess(assessments->rules, situations, NULL);
    }
    return &assessments->slots[slot].assessment;
}
