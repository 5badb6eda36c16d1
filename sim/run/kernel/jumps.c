#include "sim/run/kernel/jumps.h"

#include "sim/run/kernel/forks.h"

#include <string.h>

static guint position_hash(gconstpointer key) {
    const ChainPosition *position = key;
    guint hash = 0;
    for (guint roll = 0; roll < ROLLS; roll++) {
        hash += (guint)position->next[roll] * (2 * roll + 1);
    }
    return hash;
}

static gboolean position_equal(gconstpointer a, gconstpointer b) {
    return chain_positions_match(a, b);
}

typedef struct {
    bool is_known;
    JumpState state;
} Onward;

typedef struct {
    const Game *game;
    const bool *endless;
    Onward *onward;      // from each position, once it has been asked for
    GPtrArray *found;    // the ChainPosition of each Jump
    GHashTable *numbers; // one more than each one's index
} Search;

// Positions from which every roll leads to the same position share a Jump.
static int32_t number_of(Search *search, const ChainPosition *position) {
    int number = GPOINTER_TO_INT(g_hash_table_lookup(search->numbers, position));
    if (!number) {
        g_ptr_array_add(search->found, (void *)position);
        number = (int)search->found->len;
        g_hash_table_insert(search->numbers, (void *)position, GINT_TO_POINTER(number));
    }
    return number - 1;
}

// The way to the next roll. A fight that cannot end uses up all its bounds at once.
static JumpState onward_from(Search *search, int32_t from) {
    if (from < 0 || search->endless[from]) {
        return from < 0 ? (JumpState){from, 0} : (JumpState){~0, search->game->bounds};
    }
    Onward *onward = &search->onward[from];
    if (!onward->is_known) {
        const ChainPosition *positions = search->game->chain->positions;
        int32_t at = from;
        for (; at >= 0 && !positions[at].rolls; at = positions[at].next[0]) {
            onward->state.bounds++;
        }
        onward->state.next = at < 0 ? at : number_of(search, &positions[at]);
        onward->is_known = true;
    }
    return onward->state;
}

static Jump jump_from(Search *search, const ChainPosition *position) {
    Jump jump = {.purpose = position->purpose};
    int firsts[ROLLS], first_of[ROLLS], count = 0; // the first roll to lead to each state
    for (int roll = 0; roll < ROLLS; roll++) {
        jump.onward[roll] = onward_from(search, position->next[roll]);
        jump.onward[roll].bounds++;
        firsts[count] = roll;
        int i = 0;
        while (memcmp(&jump.onward[firsts[i]], &jump.onward[roll], sizeof(JumpState)) != 0) {
            i++;
        }
        count += i == count;
        first_of[roll] = firsts[i];
        jump.alike[firsts[i]] |= UINT64_C(1) << roll;
    }
    for (int roll = 0; roll < ROLLS; roll++) {
        jump.alike[roll] = jump.alike[first_of[roll]];
    }
    return jump;
}

Jumps jumps_new(const Game *game) {
    int count = game->chain->position_count;
    g_autofree Fork *forks = forks_new(game->chain);
    g_autofree bool *endless = forks_find_endless(forks, count);
    g_autoptr(GPtrArray) found = g_ptr_array_new();
    g_autoptr(GHashTable) numbers = g_hash_table_new(position_hash, position_equal);
    Search search = {game, endless, g_new0(Onward, count), found, numbers};
    Jumps jumps = {.bounds = game->bounds, .from = g_new(Jump, count)};
    jumps.start = jumps_follow(&jumps, (JumpState){0}, onward_from(&search, 0));
    for (guint i = 0; i < found->len; i++) {
        jumps.from[i] = jump_from(&search, found->pdata[i]);
    }
    g_free(search.onward);
    return jumps;
}
