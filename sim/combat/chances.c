#include "sim/combat/chances.h"

#include "sim/combat/shooting.h"
#include "sim/rules/side.h"

// Rolls with the same difference between the dice have the same grading and the same loser. Each
// pip more on both dice takes the loser one further from being doubled.
Chances chances_of(const Assessment *assessment) {
    int rolls[2][MARGIN_COUNT] = {0};
#pragma GCC unroll 11
    for (int lead = -5; lead <= 5; lead++) {
        Exchange lowest = combat_resolve(assessment, 1 + MAX(lead, 0), 1 + MAX(-lead, 0));
        int a = lowest.totals[0], b = lowest.totals[1], count = 6 - ABS(lead);
        if (a == b) {
            rolls[0][MARGIN_EQUAL] = rolls[1][MARGIN_EQUAL] += count;
        } else {
            int doubled = CLAMP(beyond_double(MIN(a, b), MAX(a, b)) + 1, 0, count);
            rolls[b < a][MARGIN_DOUBLED] += doubled;
            rolls[b < a][MARGIN_BEATEN] += count - doubled;
        }
    }
    Chances chances;
    for (int i = 0; i < 2; i++) {
        int fates[FATE_COUNT] = {0};
        for (Margin margin = 0; margin < MARGIN_COUNT; margin++) {
            fates[assessment->sides[i].fates[margin]] += rolls[i][margin];
        }
        chances.destroyed[i] = (uint8_t)fates[FATE_DESTROYED];
        chances.driven_back[i] = (uint8_t)(fates[FATE_RECOILS] + fates[FATE_FLEES]);
        chances.rear_rank_lost[i] = assessment->sides[i].loses_rear_rank;
    }
    return chances;
}

Chances chances_of_attack(const Rules *rules, const Side sides[2], const Going goings[2],
                          bool shooting) {
    Situation situations[] = {{&sides[0], goings[0], IN_OWN_BOUND, 0},
                              {&sides[1], goings[1], 0, 0}};
    if (shooting) {
        int ranges[] = {side_traits(rules, &sides[0])->range.value,
                        side_traits(rules, &sides[1])->range.value};
        shooting_decide(rules, situations,
                        (const bool[]){ranges[0] > 0, ranges[0] && ranges[1] >= ranges[0]}, NULL);
    } else {
        situations[0].facts |= IN_CLOSE_COMBAT | MOVED | MOVED_INTO_CONTACT;
        situations[1].facts |= IN_CLOSE_COMBAT;
    }
    Assessment assessment = combat_assess(rules, situations, NULL);
    return chances_of(&assessment);
}
