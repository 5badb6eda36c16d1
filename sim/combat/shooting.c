#include "sim/combat/shooting.h"

bool shooting_decide(const Rules *rules, Situation situations[2], const bool in_range[2],
                     GArray *const *reasons) {
    // The second round is for a side that may only shoot back.
    for (int round = 0; round < 2; round++) {
        bool shoots[2];
        for (int i = 0; i < 2; i++) {
            shoots[i] =
                in_range[i] && !reason_clause(reasons && round ? reasons[i] : NULL, REASON_MOVEMENT,
                                              rules->cannot_shoot, &situations[i], &situations[!i]);
        }
        for (int i = 0; i < 2; i++) {
            situations[i].facts |= (shoots[i] ? SHOOTING : 0) | (shoots[!i] ? SHOT_AT : 0);
        }
    }
    return (situations[0].facts | situations[1].facts) & SHOOTING;
}
