#include "sim/rumble/rivals.h"

enum {
    NEIGHBOURHOOD = 400, // paces at which another army matters half as much
    MOST_SPARE_ALLIES = 1,
};

int players_standing(const Diplomacy *diplomacy) {
    int count = 0;
    for (int i = 0; i < diplomacy->count; i++) {
        count += diplomacy->players[i].standing;
    }
    return count;
}

bool is_rival(const Diplomacy *diplomacy, int player, int other) {
    return other != player && diplomacy->players[other].standing;
}

int players_nearness(const Diplomacy *diplomacy, int a, int b) {
    int64_t apart = distance_squared(diplomacy->players[a].centre, diplomacy->players[b].centre) /
                    squared(PACE);
    return (int)(1000 * squared(NEIGHBOURHOOD) / (squared(NEIGHBOURHOOD) + apart));
}

static int64_t ranked(const Diplomacy *diplomacy, int player, int score) {
    return (int64_t)score << 32 | diplomacy->players[player].lot;
}

int leading_player(const Diplomacy *diplomacy) {
    int best = NOBODY;
    int64_t most = -1;
    for (int i = 0; i < diplomacy->count; i++) {
        int64_t rank = ranked(diplomacy, i, diplomacy->players[i].strength);
        if (diplomacy->players[i].standing && rank > most) {
            most = rank;
            best = i;
        }
    }
    return best;
}

int neighbour_of(const Diplomacy *diplomacy, int player, bool weakness) {
    int best = NOBODY;
    int64_t most = -1;
    for (int i = 0; i < diplomacy->count; i++) {
        int64_t rank = ranked(diplomacy, i,
                              players_nearness(diplomacy, player, i) * 1000 /
                                  (weakness ? diplomacy->players[i].strength + 1 : 1));
        if (is_rival(diplomacy, player, i) && rank > most) {
            most = rank;
            best = i;
        }
    }
    return best;
}

bool has_an_enemy(const Diplomacy *diplomacy, int player, int side) {
    for (int i = 0; i < diplomacy->count; i++) {
        if (is_rival(diplomacy, player, i) && diplomacy->players[i].side != side) {
            return true;
        }
    }
    return false;
}

bool side_is_crowded(const Diplomacy *diplomacy, int player, int side) {
    int allies = 0, enemies = 0;
    for (int i = 0; i < diplomacy->count; i++) {
        allies += is_rival(diplomacy, player, i) && diplomacy->players[i].side == side;
        enemies += is_rival(diplomacy, player, i) && diplomacy->players[i].side == !side;
    }
    return allies > enemies + MOST_SPARE_ALLIES;
}
