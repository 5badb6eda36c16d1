#include "sim/rumble/players.h"

const char *const WAY_WORDS[] = {"loyal", "opportunist", "gang-up", "hang-back", NULL};

// The chance in 100 that he agrees to a pact that suits him.
static const int WILLING[WAY_COUNT] = {
    [WAY_LOYAL] = 50, [WAY_OPPORTUNIST] = 60, [WAY_GANG_UP] = 70, [WAY_HANG_BACK] = 80};

enum {
    NEIGHBOURHOOD = 400, // paces at which another army matters half as much
    LAST_FEW = 2,        // when only so many stand, nobody hangs back
    LONGEST_WAIT = 8,    // nor so many sets after the last entry
    MOST_SPARE_ALLIES = 1,
    URGENCY = 40, // for each set once all have entered, since nobody wins an unfinished game
    WEAK = 85,    // a partner with under this many hundredths of one's strength tempts
};

static int standing_count(const Diplomacy *diplomacy) {
    int count = 0;
    for (int i = 0; i < diplomacy->count; i++) {
        count += diplomacy->players[i].standing;
    }
    return count;
}

static bool is_rival(const Diplomacy *diplomacy, int player, int other) {
    return other != player && diplomacy->players[other].standing;
}

// In thousandths.
static int nearness(const Diplomacy *diplomacy, int a, int b) {
    int64_t apart = distance_squared(diplomacy->players[a].centre, diplomacy->players[b].centre) /
                    squared(PACE);
    return (int)(1000 * squared(NEIGHBOURHOOD) / (squared(NEIGHBOURHOOD) + apart));
}

static int64_t ranked(const Diplomacy *diplomacy, int player, int score) {
    return (int64_t)score << 32 | diplomacy->players[player].lot;
}

static int leader(const Diplomacy *diplomacy) {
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

// The nearest rival or, by `weakness`, the one who is easiest to finish.
static int neighbour(const Diplomacy *diplomacy, int player, bool weakness) {
    int best = NOBODY;
    int64_t most = -1;
    for (int i = 0; i < diplomacy->count; i++) {
        int64_t rank = ranked(diplomacy, i,
                              nearness(diplomacy, player, i) * 1000 /
                                  (weakness ? diplomacy->players[i].strength + 1 : 1));
        if (is_rival(diplomacy, player, i) && rank > most) {
            most = rank;
            best = i;
        }
    }
    return best;
}

static bool hangs_back(const Diplomacy *diplomacy, int player) {
    return diplomacy->players[player].way == WAY_HANG_BACK &&
           (diplomacy->to_come ||
            (standing_count(diplomacy) > LAST_FEW && diplomacy->sets_since_entry < LONGEST_WAIT));
}

static int prey_of(const Diplomacy *diplomacy, int player) {
    Way way = diplomacy->players[player].way;
    if (way == WAY_GANG_UP && leader(diplomacy) != player) {
        return leader(diplomacy);
    }
    return way == WAY_LOYAL || hangs_back(diplomacy, player) ? NOBODY
                                                             : neighbour(diplomacy, player, true);
}

// How much he would rather be on side 1 than on side 0, if the others stay where they are.
static int64_t leaning(const Diplomacy *diplomacy, int player) {
    const Rumbler *own = &diplomacy->players[player];
    int prey = prey_of(diplomacy, player);
    int64_t sum = 0;
    for (int i = 0; i < diplomacy->count; i++) {
        const Rumbler *other = &diplomacy->players[i];
        if (!is_rival(diplomacy, player, i) || other->side == NO_SIDE) {
            continue;
        }
        int64_t as_ally = 0, near = nearness(diplomacy, player, i);
        if (own->way == WAY_LOYAL) {
            as_ally = -other->strength; // on entering, he evens the sides
        } else if (hangs_back(diplomacy, player)) {
            as_ally = near * other->strength;
        } else if (own->way == WAY_GANG_UP && prey == leader(diplomacy)) {
            as_ally = -(i == prey);
        } else {
            as_ally = near * (other->strength - own->strength * (i == prey ? 2 : 1));
        }
        sum += other->side ? as_ally : -as_ally;
    }
    return sum;
}

static bool has_an_enemy(const Diplomacy *diplomacy, int player, int side) {
    for (int i = 0; i < diplomacy->count; i++) {
        if (is_rival(diplomacy, player, i) && diplomacy->players[i].side != side) {
            return true;
        }
    }
    return false;
}

// Only one can win, so allies must fall out in the end.
static bool must_fight(const Diplomacy *diplomacy, int player) {
    return !diplomacy->to_come && !hangs_back(diplomacy, player) &&
           neighbour(diplomacy, player, false) != NOBODY;
}

static int coin(Diplomacy *diplomacy) {
    return dice_roll(&diplomacy->dice, 2) - 1;
}

// A side that wins too easily is a trap, since its members end too close together to change sides.
static bool is_crowded(const Diplomacy *diplomacy, int player, int side) {
    int allies = 0, enemies = 0;
    for (int i = 0; i < diplomacy->count; i++) {
        allies += is_rival(diplomacy, player, i) && diplomacy->players[i].side == side;
        enemies += is_rival(diplomacy, player, i) && diplomacy->players[i].side == !side;
    }
    return allies > enemies + MOST_SPARE_ALLIES;
}

static int side_wanted(Diplomacy *diplomacy, int player) {
    const Rumbler *own = &diplomacy->players[player];
    int64_t lean = leaning(diplomacy, player);
    for (int side = 0; side < 2; side++) {
        lean = is_crowded(diplomacy, player, side) ? 1 - 2 * side : lean;
    }
    if (own->side == NO_SIDE) {
        return lean ? lean > 0 : coin(diplomacy);
    }
    // Each picks his own moment, or they would all change together.
    if (must_fight(diplomacy, player) && !has_an_enemy(diplomacy, player, own->side)) {
        return coin(diplomacy);
    }
    if (own->way == WAY_LOYAL || !lean || (lean > 0) == own->side ||
        (must_fight(diplomacy, player) && !has_an_enemy(diplomacy, player, !own->side))) {
        return own->side;
    }
    return dice_roll(&diplomacy->dice, 4) > 1 ? !own->side : own->side;
}

int player_first_side(Diplomacy *diplomacy, int player) {
    return side_wanted(diplomacy, player);
}

static void end_pact(Diplomacy *diplomacy, int player, PactNews news) {
    int partner = diplomacy->players[player].partner;
    diplomacy->players[player].partner = diplomacy->players[partner].partner = NOBODY;
    diplomacy->players[partner].betrayed_by |= (uint32_t)(news == PACT_BROKEN) << player;
    diplomacy->announce(diplomacy, news, player, partner);
}

static bool is_tempted(const Diplomacy *diplomacy, int player, int partner) {
    const Rumbler *own = &diplomacy->players[player];
    return own->way == WAY_GANG_UP
               ? leader(diplomacy) == partner
               : own->way == WAY_OPPORTUNIST &&
                     100 * diplomacy->players[partner].strength < WEAK * own->strength;
}

static bool agrees(Diplomacy *diplomacy, int player, int other) {
    const Rumbler *own = &diplomacy->players[player];
    return own->partner == NOBODY &&
           (diplomacy->to_come || has_an_enemy(diplomacy, player, own->side)) &&
           !(own->betrayed_by >> other & 1) && !is_tempted(diplomacy, player, other) &&
           dice_roll(&diplomacy->dice, 100) <= WILLING[own->way];
}

static bool can_join(Diplomacy *diplomacy, int player, int side) {
    const Rumbler *own = &diplomacy->players[player];
    return side != NO_SIDE &&
           (own->side == side ||
            (!is_crowded(diplomacy, player, side) &&
             (own->side == NO_SIDE ||
              (own->way != WAY_LOYAL && diplomacy->may_change(diplomacy, player)))));
}

// Neighbours agree to take the same bound for some sets.
static void offer_pact(Diplomacy *diplomacy, int player) {
    int other = neighbour(diplomacy, player, false);
    if (other == NOBODY || !agrees(diplomacy, player, other) || !agrees(diplomacy, other, player)) {
        return;
    }
    Rumbler *a = &diplomacy->players[player], *b = &diplomacy->players[other];
    int side = can_join(diplomacy, player, b->side)  ? b->side
               : can_join(diplomacy, other, a->side) ? a->side
                                                     : NO_SIDE;
    if (side != NO_SIDE) {
        a->partner = other;
        b->partner = player;
        a->pact_side = b->pact_side = side;
        a->pact_ends = b->pact_ends = diplomacy->set + diplomacy->pact_sets;
        diplomacy->announce(diplomacy, PACT_MADE, player, other);
    }
}

static void renew_pacts(Diplomacy *diplomacy) {
    bool has_a_point =
        diplomacy->pact_sets && standing_count(diplomacy) + diplomacy->to_come > LAST_FEW;
    for (int i = 0; i < diplomacy->count; i++) {
        const Rumbler *player = &diplomacy->players[i];
        if (player->partner != NOBODY &&
            (!has_a_point || !player->standing || diplomacy->set >= player->pact_ends)) {
            end_pact(diplomacy, i, PACT_ENDED);
        }
    }
    // The first to speak changes from set to set, so that no place in the order is favoured.
    for (int i = 0; has_a_point && i < diplomacy->count; i++) {
        int player = (i + diplomacy->set) % diplomacy->count;
        if (diplomacy->players[player].standing) {
            offer_pact(diplomacy, player);
        }
    }
}

// He gets clear of his allies if he means to turn on them, or there is nobody else left to beat.
Brief player_brief(const Diplomacy *diplomacy, int player) {
    const Rumbler *own = &diplomacy->players[player];
    bool leaves = own->partner != NOBODY
                      ? is_tempted(diplomacy, player, own->partner)
                      : own->standing && own->way != WAY_LOYAL && must_fight(diplomacy, player) &&
                            is_crowded(diplomacy, player, own->side);
    return (Brief){prey_of(diplomacy, player), hangs_back(diplomacy, player),
                   leaves || !has_an_enemy(diplomacy, player, own->side),
                   diplomacy->to_come ? 0 : URGENCY * diplomacy->sets_since_entry};
}

void players_choose(Diplomacy *diplomacy, int sides[MOST_PLAYERS]) {
    renew_pacts(diplomacy);
    for (int i = 0; i < diplomacy->count; i++) {
        const Rumbler *player = &diplomacy->players[i];
        int side = !player->on_table                           ? player->side
                   : player->partner == NOBODY                 ? side_wanted(diplomacy, i)
                   : is_tempted(diplomacy, i, player->partner) ? !player->pact_side
                                                               : player->pact_side;
        sides[i] =
            side == player->side || player->side == NO_SIDE || diplomacy->may_change(diplomacy, i)
                ? side
                : player->side;
    }
    for (int i = 0; i < diplomacy->count; i++) {
        if (diplomacy->players[i].partner != NOBODY &&
            sides[i] != diplomacy->players[i].pact_side) {
            end_pact(diplomacy, i, PACT_BROKEN);
        }
    }
}
