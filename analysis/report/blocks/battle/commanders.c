// The block `commanders`: each against each other, with the same army on both sides.
#include "analysis/report/blocks/battle/parts.h"

#include <math.h>

enum { USUAL_BATTLES = 100 };

typedef struct {
    Style styles[2];
    GArray *pairings; // one for each army
    const Tally *tally;
    Estimate won, corrected; // the first's share of the decided battles, and its score
} Match;

typedef struct {
    Terms terms;
    GArray *lists, *styles, *matches;
    Answer answer;
} Commanders;

static Match *match_at(const Commanders *commanders, guint index) {
    return &g_array_index(commanders->matches, Match, index);
}

static bool book_match(StudyContext *context, Booking booking, Commanders *commanders, guint first,
                       guint second, GError **error) {
    const Style *styles = (const Style *)commanders->styles->data;
    Match match = {.styles = {styles[first], styles[second]},
                   .pairings = arena_array(context->arena, sizeof(Pairing))};
    Terms terms = commanders->terms;
    terms.setup.commanders[0] = match.styles[0];
    terms.setup.commanders[1] = match.styles[1];
    booking.before = &terms;
    booking.pairings = match.pairings;
    g_array_append_val(commanders->matches, match);
    const GArray *const lists[] = {commanders->lists, commanders->lists};
    bool booked = true;
    for (guint army = 0; booked && army < commanders->lists->len; army++) {
        booked = pairing_book(context, &booking, lists, army, army, error);
    }
    return booked;
}

static bool plan(StudyContext *context, Block *block, GError **error) {
    Commanders *commanders = block->plan = ARENA_NEW(context->arena, Commanders, 1);
    const Node *node = block->node;
    Booking booking = {.place = node->place};
    commanders->matches = arena_array(context->arena, sizeof(Match));
    commanders->lists = lists_read(context, node, "armies", 1, error);
    commanders->styles = commanders->lists ? styles_read(context->arena, node, "among",
                                                         USUAL_STYLES | 1 << STYLE_RANDOM, error)
                                           : NULL;
    guint count = commanders->styles ? commanders->styles->len : 0;
    bool planned = count &&
                   (count > 1 || bad_input_at(error, node_get(node, "among")->place,
                                              "'among' needs two commanders")) &&
                   terms_read(context, node, &PLAY_BATTLE, &commanders->terms, error) &&
                   effort_read(context, node, "battles", USUAL_BATTLES, &booking.effort, error) &&
                   reply_plan(context, block, &commanders->answer, error);
    for (guint i = 0; planned && i < count * count; i++) {
        planned = i / count >= i % count ||
                  book_match(context, booking, commanders, i / count, i % count, error);
    }
    return planned;
}

static Estimate won_share(const Tally *tally) {
    return battle_estimate(tally, "a_won of decided", AFTER);
}

// The commanders that no other clearly beats.
static const char *verdict_on(Arena *arena, const Commanders *commanders) {
    bool beaten[STYLE_COUNT] = {0};
    for (guint i = 0; i < commanders->matches->len; i++) {
        const Match *match = match_at(commanders, i);
        beaten[match->styles[0]] |= match->corrected.high < 0.5;
        beaten[match->styles[1]] |= match->corrected.low > 0.5;
    }
    GPtrArray *names = arena_list(arena);
    for (guint i = 0; i < commanders->styles->len; i++) {
        Style style = g_array_index(commanders->styles, Style, i);
        if (!beaten[style]) {
            g_ptr_array_add(names, (void *)STYLE_WORDS[style]);
        }
    }
    if (!names->len || names->len == commanders->styles->len) {
        return names->len ? "Too few battles to tell them apart" : "Each is beaten by another";
    }
    return arena_printf(arena, "Best: %s",
                        arena_text(arena, g_strjoinv(" or ", (char **)list_words(names))));
}

static void run(StudyContext *context, const Block *block) {
    Arena *arena = context->arena;
    Commanders *commanders = block->plan;
    Answer *answer = &commanders->answer;
    GPtrArray *results[] = {arena_list(arena), arena_list(arena)}; // against random, and the rest
    for (guint i = 0; i < commanders->matches->len; i++) {
        Match *match = match_at(commanders, i);
        match->tally = pairings_tally(arena, match->pairings);
        match->won = won_share(match->tally);
        match->corrected = score_among(match->tally, AFTER, (int)commanders->matches->len);
        precision_note(context, "One commander's wins against another", "points",
                       100 * match->won.low, 100 * match->won.high);
        bool random = match->styles[1] == STYLE_RANDOM;
        if (!isnan(match->won.value)) {
            g_ptr_array_add(results[!random],
                            arena_printf(arena, "%s wins %s%s%s", STYLE_WORDS[match->styles[0]],
                                         say_briefly(arena, match->won, false),
                                         random ? "" : " against ",
                                         random ? "" : STYLE_WORDS[match->styles[1]]));
        }
    }
    answer->verdict = verdict_on(arena, commanders);
    if (results[1]->len) {
        say_more(arena, &answer->explanation, "Of the decided battles, %s.",
                 say_list(arena, results[1]));
    }
    if (results[0]->len) {
        say_more(arena, &answer->explanation, "Of those decided against random orders, %s.",
                 say_list(arena, results[0]));
    }
    say_more(arena, &answer->small_print,
             "Each army fights itself, in %s for each pair of commanders. The best are those "
             "that no other beats, after correction for %s. None was measured against a player. %s",
             say_many(arena, tally_trials(match_at(commanders, 0)->tally), "battle"),
             say_many(arena, commanders->matches->len, "test"),
             say_terms(arena, &commanders->terms, false));
}

static void add_data(Table *table, const Match *match, const char *army, const Tally *tally) {
    table_add_text(table, STYLE_WORDS[match->styles[0]]);
    table_add_text(table, STYLE_WORDS[match->styles[1]]);
    table_add_text(table, army);
    table_add_estimate(table, won_share(tally));
    table_add_outcomes(table, tally);
}

static bool write_block(Page *page, const Block *block, GError **error) {
    Arena *arena = page->arena;
    const Commanders *commanders = block->plan;
    guint matches = commanders->matches->len, armies = commanders->lists->len;
    const char *const *rows = lists_names(&page->study->context, commanders->lists);
    const char **series = ARENA_NEW(arena, const char *, matches);
    ChartPoint *points = ARENA_NEW(arena, ChartPoint, (size_t)armies * matches);
    Table *shown =
        arena_table(page->arena, table_new("Match", "Decided battles won", "Decided", NULL));
    Table *data =
        arena_table(page->arena, table_new("a", "b", "army", "a_share", "low", "high", "a_won",
                                           "drawn", "unresolved", "b_won", NULL));
    for (guint i = 0; i < matches; i++) {
        const Match *match = match_at(commanders, i);
        Estimate decided = battle_estimate(match->tally, "decided", AFTER);
        series[i] = arena_printf(arena, "%s against %s", STYLE_WORDS[match->styles[0]],
                                 STYLE_WORDS[match->styles[1]]);
        table_add_text(shown, series[i]);
        table_add_figure(shown, say_within(arena, match->won, false));
        table_add_figure(shown, say_counted(arena, decided, tally_trials(match->tally)));
        add_data(data, match, NULL, match->tally);
        for (guint army = 0; army < armies; army++) {
            const Tally *tally = pairing_at(match->pairings, army)->comparison->tally;
            ChartPoint *point = &points[army * matches + i];
            *point = battle_point(won_share(tally), 100);
            point->flagged =
                estimate_excludes(score_among(tally, AFTER, (int)(armies * matches)), 0.5);
            add_data(data, match, list_at(commanders->lists, army)->label, tally);
        }
    }
    Chart chart = {.kind = CHART_HEAT_MAP,
                   .title = "The commanders, army by army",
                   .value_label = "Decided battles won by the first named (%)",
                   .row_label = "Army, on both sides",
                   .series_label = "Commanders",
                   .row_count = (int)armies,
                   .series_count = (int)matches,
                   .rows = rows,
                   .series = series,
                   .points = points,
                   .scale_high = 100};
    reply_write(page, block);
    document_table(page->document, shown);
    bool drawn = page_show(
        page, &chart, block_file(page, block, ""),
        "A star marks a match that is not even, after correction for the number of cells.", error);
    page_save_table(page, block_file(page, block, ""), block->title, data);
    return drawn;
}

const BlockKind BLOCK_COMMANDERS = {
    KEYS("commanders", "armies", "among", "battles", TERMS_KEYS, "id", REPLY_KEYS), .plan = plan,
    .run = run, .write = write_block, .keys_only = true};
