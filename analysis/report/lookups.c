#include "analysis/report/lookups.h"

#include "analysis/render/quantity.h"
#include "analysis/render/wording.h"

// More than the usual number are listed only if they can change a verdict.
enum { USUAL_LOOKUPS = 12, MOST_LOOKUPS = 16 };

// A change that leaves a verdict standing counts for at most this much of one that does not.
#define SHIFT_WEIGHT 0.25

typedef struct {
    Lookup lookup;
    double weight; // the number of answers that it can be expected to change
    bool overturns;
} Ranked;

static Ranked *ranked_for(Arena *arena, GArray *all, Doubt doubt) {
    guint at = 0;
    while (at < all->len && !doubts_are_same(g_array_index(all, Ranked, at).lookup.doubt, doubt)) {
        at++;
    }
    Ranked fresh = {
        .lookup = {doubt, at < all->len ? NULL : arena_array(arena, sizeof(Consequence))}};
    Ranked *ranked = &g_array_index(g_array_append_vals(all, &fresh, at == all->len), Ranked, at);
    ranked->lookup.doubt.reading = doubt.reading ? doubt.reading : ranked->lookup.doubt.reading;
    return ranked;
}

static void add_consequence(Arena *arena, GArray *all, const Alternative *alternative,
                            const char *words, double effect, bool overturns) {
    Ranked *ranked = ranked_for(arena, all, alternative->doubt);
    GArray *consequences = ranked->lookup.consequences;
    ranked->weight += alternative->chance * effect;
    ranked->overturns |= overturns;
    guint at = 0;
    while (at < consequences->len &&
           g_strcmp0(g_array_index(consequences, Consequence, at).value, alternative->value)) {
        at++;
    }
    g_array_append_vals(consequences, &(Consequence){alternative->value, NULL},
                        at == consequences->len);
    const char **said = &g_array_index(consequences, Consequence, at).words;
    // A reading and a number off by one may come to the same thing.
    if (!*said || !strstr(*said, words)) {
        say_more(arena, said, "%s", words);
    }
}

static const char *lever_words(Arena *arena, const Reply *reply, const Lever *lever) {
    const Answer *answer = reply->answer;
    // Only battles could say whether a recommendation stands.
    if (reply->recommendation && !lever->words) {
        return arena_printf(arena, "The duels behind “%s” move by %s.", answer->question,
                            shift_words(arena, reply->measure, lever->shift));
    }
    const char *words =
        lever->words
            ? arena_printf(arena, "The answer to “%s” becomes “%s”.", answer->question,
                           lever->words)
            : arena_printf(arena, "The answer to “%s” stands, and its figure moves by %s.",
                           answer->question, shift_words(arena, reply->measure, lever->shift));
    return lever->empties ? arena_printf(arena, "%s The rule itself then changes nothing.", words)
                          : words;
}

static void add_levers(Arena *arena, const Reply *reply, GArray *all) {
    double largest = 0;
    for (guint i = 0; i < reply_lever_count(reply); i++) {
        largest = fmax(largest, fabs(reply_lever(reply, i)->shift));
    }
    for (guint i = 0; i < reply_lever_count(reply); i++) {
        const Lever *lever = reply_lever(reply, i);
        bool overturns = lever->words || lever->empties;
        add_consequence(arena, all, &lever->alternative, lever_words(arena, reply, lever),
                        overturns ? 1 : SHIFT_WEIGHT * fabs(lever->shift) / largest, overturns);
    }
}

// Where no exact solver has tried each doubt alone, the plausible rulebooks have to tell.
static void add_splits(Arena *arena, const Reply *reply, GArray *all) {
    const GArray *splits = reply->sureness->splits;
    for (guint i = 0; i < splits->len; i++) {
        const Split *split = &g_array_index(splits, Split, i);
        const char *words = arena_printf(
            arena,
            "The answer “%s” to “%s” stands in %.0f%% of plausible rulebooks, against %.0f%% if "
            "we are right.",
            reply->answer->verdict, reply->answer->question, 100 * split->if_so.value,
            100 * split->if_not.value);
        add_consequence(arena, all, split->alternative, words,
                        fabs(split->if_so.value - split->if_not.value), true);
    }
}

static int by_weight(const void *a, const void *b) {
    const Ranked *x = a, *y = b;
    return x->overturns != y->overturns ? y->overturns - x->overturns
                                        : (y->weight > x->weight) - (y->weight < x->weight);
}

GArray *lookups_find(StudyContext *context, const GPtrArray *answering) {
    Arena *arena = context->arena;
    GArray *all = arena_array(arena, sizeof(Ranked));
    bool has_headline = false;
    for (guint i = 0; i < answering->len; i++) {
        has_headline |= ((Block *)answering->pdata[i])->reply->headline;
    }
    for (guint i = 0; i < answering->len; i++) {
        const Reply *reply = ((Block *)answering->pdata[i])->reply;
        if (reply_lever_count(reply)) {
            add_levers(arena, reply, all);
        } else if (reply->sureness && (reply->headline || reply->adds_to || !has_headline)) {
            add_splits(arena, reply, all);
        }
    }
    g_array_sort(all, by_weight);
    GArray *lookups = arena_array(arena, sizeof(Lookup));
    for (guint i = 0; i < MIN(all->len, MOST_LOOKUPS); i++) {
        const Ranked *ranked = &g_array_index(all, Ranked, i);
        g_array_append_vals(lookups, &ranked->lookup, i < USUAL_LOOKUPS || ranked->overturns);
    }
    return lookups;
}
