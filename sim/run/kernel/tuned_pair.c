#include "sim/run/kernel/tuned_pair.h"

#include "sim/run/kernel/jumps.h"

#include <string.h>

// Fewer trials than LEAST_GROUP are quicker played one by one to their ends. Like the size of a
// block, these decide which trial gets which byte, so changing them changes the counts.
enum { LEAST_GROUP = 8, SLOT_BITS = 12, SPARE_ROUNDS = 8 };

// The trials that are in the same state in each game.
typedef struct {
    JumpState states[2];
    uint32_t trials;
} Group;

typedef struct {
    Group *groups;
    uint32_t count, room;
} Groups;

struct TunedPair {
    const Chain *chains[2];
    Jumps jumps[2];
    const LaneDriver *driver;
    Lanes lanes;
    uint8_t spare[SPARE_ROUNDS * ROUND_BYTES]; // bytes for trials that roll one by one
    size_t spare_used;
    Groups now, next;               // before and after a roll; empty between blocks
    uint32_t slots[1 << SLOT_BITS]; // by the hash of its states, where a group may be in `next`
    PairedResult *result;
};

TunedPair *tuned_pair_new(const Game *before, const Game *after, const LaneDriver *driver) {
    TunedPair *pair = g_new(TunedPair, 1);
    *pair = (TunedPair){.chains = {before->chain, after->chain},
                        .jumps = {jumps_new(before), jumps_new(after)},
                        .driver = driver};
    return pair;
}

void tuned_pair_free(TunedPair *pair) {
    g_free(pair->jumps[0].from);
    g_free(pair->jumps[1].from);
    g_free(pair->now.groups);
    g_free(pair->next.groups);
    g_free(pair);
}

static inline int roll_one(TunedPair *pair) {
    for (;;) {
        if (pair->spare_used == sizeof pair->spare) {
            pair->driver->fill(&pair->lanes, SPARE_ROUNDS, pair->spare);
            pair->spare_used = 0;
        }
        int roll = pair->spare[pair->spare_used++] / BYTES_A_ROLL;
        if (roll < ROLLS) {
            return roll;
        }
    }
}

// Each game's Jump if the next roll is for it, and otherwise NULL.
typedef struct {
    const Jump *of[2];
} Rollers;

static inline Rollers rollers_of(const TunedPair *pair, const Group *group) {
    Rollers rollers;
    for (int i = 0; i < 2; i++) {
        int32_t next = group->states[i].next;
        rollers.of[i] = next < 0 ? NULL : &pair->jumps[i].from[next];
    }
    if (rollers.of[0] && rollers.of[1] && rollers.of[0]->purpose != rollers.of[1]->purpose) {
        return rollers.of[0]->purpose == DICE_SHOOTING ? (Rollers){{rollers.of[0], NULL}}
                                                       : (Rollers){{NULL, rollers.of[1]}};
    }
    return rollers;
}

static inline Group after_roll(const TunedPair *pair, Group group, Rollers rollers, int roll) {
    for (int i = 0; i < 2; i++) {
        if (rollers.of[i]) {
            group.states[i] =
                jumps_follow(&pair->jumps[i], group.states[i], rollers.of[i]->onward[roll]);
        }
    }
    return group;
}

static inline bool has_ended(const Group *group) {
    return group->states[0].next < 0 && group->states[1].next < 0;
}

static inline void count(TunedPair *pair, Group group) {
    const JumpState *ends = group.states;
    paired_result_count(pair->result, chain_ending(pair->chains[0], ends[0].next, ends[0].bounds),
                        chain_ending(pair->chains[1], ends[1].next, ends[1].bounds), group.trials);
}

// Two groups with one slot may fail to join, which costs only time.
static inline void send(TunedPair *pair, Group group) {
    if (has_ended(&group)) {
        count(pair, group);
        return;
    }
    uint64_t hash = 0;
    for (int i = 0; i < 2; i++) {
        hash += (uint64_t)group.states[i].bounds << 32 | (uint32_t)group.states[i].next;
        hash *= PCG_MULTIPLIER;
    }
    Groups *next = &pair->next;
    uint32_t *slot = &pair->slots[hash >> (64 - SLOT_BITS)];
    if (*slot < next->count &&
        memcmp(next->groups[*slot].states, group.states, sizeof group.states) == 0) {
        next->groups[*slot].trials += group.trials;
        return;
    }
    if (next->count == next->room) {
        next->room = 2 * next->room + ROLLS;
        next->groups = g_renew(Group, next->groups, next->room);
    }
    *slot = next->count++;
    next->groups[*slot] = group;
}

static void play_one_by_one(TunedPair *pair, const Group *group) {
    for (uint32_t i = 0; i < group->trials; i++) {
        Group trial = {{group->states[0], group->states[1]}, 1};
        while (!has_ended(&trial)) {
            trial = after_roll(pair, trial, rollers_of(pair, &trial), roll_one(pair));
        }
        count(pair, trial);
    }
}

// The rolls that lead to the same state in both games are one branch.
static void roll_group(TunedPair *pair, Group group) {
    Rollers rollers = rollers_of(pair, &group);
    uint8_t rolls[ROLLS], ways[ROLLS]; // of each branch: its first roll, and how many it has
    int size = 0;
    for (uint64_t left = (UINT64_C(1) << ROLLS) - 1; left; size++) {
        int roll = __builtin_ctzll(left);
        uint64_t branch = left;
        for (int i = 0; i < 2; i++) {
            branch &= rollers.of[i] ? rollers.of[i]->alike[roll] : left;
        }
        rolls[size] = (uint8_t)roll;
        ways[size] = (uint8_t)__builtin_popcountll(branch);
        left ^= branch;
    }
    uint32_t taken[ROLLS];
    tuned_roll(pair->driver, &pair->lanes, ways, size, group.trials, taken);
    for (int i = 0; i < size; i++) {
        if ((group.trials = taken[i])) {
            send(pair, after_roll(pair, group, rollers, rolls[i]));
        }
    }
}

void tuned_pair_play(TunedPair *pair, TrialId block, uint32_t trials, PairedResult *result) {
    pair->lanes = lanes_for(block);
    pair->spare_used = sizeof pair->spare;
    pair->result = result;
    send(pair, (Group){{pair->jumps[0].start, pair->jumps[1].start}, trials});
    while (pair->next.count > 0) {
        Groups now = pair->next;
        pair->next = pair->now;
        for (const Group *group = now.groups; group < now.groups + now.count; group++) {
            if (group->trials < LEAST_GROUP) {
                play_one_by_one(pair, group);
            } else {
                roll_group(pair, *group);
            }
        }
        now.count = 0;
        pair->now = now;
    }
}
