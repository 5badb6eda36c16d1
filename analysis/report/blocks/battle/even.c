// The block `even`: pairs of armies, resized until they give each other an even game.
#include "analysis/report/blocks/battle/even.h"

#include "analysis/render/army_names.h"
#include "sim/army/spelling.h"

enum { MOST_PAIRS = 64 };

typedef struct {
    EvenSearch search;
    const Comparison *as_listed;
} EvenPair;

typedef struct {
    Terms terms;
    EvenPair *pairs;
    int count;
    Answer answer;
} EvenBlock;

const Comparison *even_book(StudyContext *context, const Node *node, const Terms *terms,
                            EvenSearch *search, GError **error) {
    Effort effort;
    search->experiment = context->experiment;
    search->comparisons = context->shared;
    search->listed =
        context_scenario(context, NULL, terms->rules, terms->setup, node->place, error);
    if (!search->listed ||
        !effort_read(context, node, "battles", search->listed->trials, &effort, error)) {
        return NULL;
    }
    context->resizes = true;
    search->battles = effort.battles;
    const Comparison *as_listed =
        even_plan(search, error)
            ? context_book(context, NULL, search->listed, 0, 2 * MAX(effort.battles / 8, 1), error)
            : NULL;
    if (!as_listed) {
        error_at(error, node->place);
    }
    return as_listed;
}

const char *even_method(Arena *arena) {
    return arena_printf(arena,
                        "A score is wins and half of the undecided battles, allowing for luck, and "
                        "%.0f%% to %.0f%% "
                        "is even. The scores of resized armies are from a fresh seed that the "
                        "search did not use, with 95%% intervals.",
                        50 - 100 * EVEN_MARGIN, 50 + 100 * EVEN_MARGIN);
}

bool even_show_scores(Page *page, const Block *block, Chart chart, GError **error) {
    chart.kind = CHART_DOTS;
    chart.row_label = "";
    chart.scale_high = 100;
    chart.has_band = true;
    chart.band_low = 50 - 100 * EVEN_MARGIN;
    chart.band_high = 50 + 100 * EVEN_MARGIN;
    chart.band_label = "Even";
    return page_show(page, &chart, block_file(page, block, ""), NULL, error);
}

void even_show_lists(Page *page, const Block *block, const EvenSearch *search, const char *part) {
    Arena *arena = page->arena;
    for (int side = 0; side < 2; side++) {
        const Army *army = even_army(search, side);
        Table *table = NEW_TABLE(arena, "Command", army->title);
        for (guint i = 0; i < army->commands->len; i++) {
            table_add_text(table, arena_printf(arena, "%u", i + 1));
            table_add_text(table,
                           arena_text(arena, troops_spelling(search->listed->rules,
                                                             army_command(army, i)->contingents)));
        }
        document_table(page->document, table);
        page_save_file(page,
                       block_file(page, block, arena_printf(arena, "%s %c", part, 'a' + side)),
                       "txt", "This list in full, as a file", army->text);
    }
}

static bool plan(StudyContext *context, Block *block, GError **error) {
    static const char *const keys[] = {"a", "b", NULL};
    EvenBlock *even = block->plan = ARENA_NEW(context->arena, EvenBlock, 1);
    const Node *node = block->node, *pairs = node_get(node, "pairs");
    bool ranks = false;
    if (!node_needs(node, "an even block", "pairs", error) ||
        !node_yes_no(node, "options", &ranks, error) ||
        !terms_read(context, node, &PLAY_BATTLE, &even->terms, error)) {
        return false;
    }
    even->count = node_count(pairs);
    if (even->count < 1 || even->count > MOST_PAIRS) {
        return bad_input_at(error, pairs->place, "'pairs' takes from 1 to %d pairs", MOST_PAIRS);
    }
    even->pairs = ARENA_NEW(context->arena, EvenPair, even->count);
    for (int i = 0; i < even->count; i++) {
        const Node *item = node_item(pairs, i);
        EvenPair *pair = &even->pairs[i];
        Terms terms = even->terms;
        pair->search = (EvenSearch){.limits = size_limits(terms.rules), .ranks_packages = ranks};
        if (!node_has_only(item, "a pair", keys, error) ||
            !sides_read(context, item, "a pair", keys, &terms.setup, error) ||
            !(pair->as_listed = even_book(context, node, &terms, &pair->search, error))) {
            return false;
        }
    }
    return reply_plan(context, block, &even->answer, error);
}

static const char *pair_words(Arena *arena, const EvenSearch *search) {
    return arena_printf(arena, "%s v %s", scenario_army_name(arena, search->listed, 0),
                        scenario_army_name(arena, search->listed, 1));
}

static Table *sizes_table(Arena *arena, const EvenBlock *even) {
    Table *table = NEW_TABLE(arena, "Armies", "Elements", "Verdict", "First one's score", "AP");
    for (int i = 0; i < even->count; i++) {
        const EvenSearch *search = &even->pairs[i].search;
        Strength a = even_strength(search, 0), b = even_strength(search, 1);
        table_add_text(table, pair_words(arena, search));
        table_add_figure(table, arena_printf(arena, "%d v %d", (int)a.elements, (int)b.elements));
        table_add_text(table, even_verdict(search));
        table_add_figure(table, say_within(arena, even_score(search->confirmed), false));
        table_add_figure(
            table, arena_printf(arena, "%g v %g", (double)a.half_ap / 2, (double)b.half_ap / 2));
    }
    return table;
}

static void run(StudyContext *context, const Block *block) {
    Arena *arena = context->arena;
    EvenBlock *even = block->plan;
    Answer *answer = &even->answer;
    GPtrArray *uneven = arena_list(arena);
    int already = 0;
    for (EvenPair *pair = even->pairs; pair < even->pairs + even->count; pair++) {
        if (!even_run(&pair->search)) {
            return;
        }
        Estimate score = even_score(pair->search.confirmed);
        precision_note(context, "The score of a resized pair", "points", 100 * score.low,
                       100 * score.high);
        already += score_is_even(even_score(pair->as_listed).value);
        if (!even_is_found(&pair->search)) {
            g_ptr_array_add(uneven, (void *)pair_words(arena, &pair->search));
        }
    }
    answer->verdict =
        arena_printf(arena, "%d of %s can be made even", even->count - (int)uneven->len,
                     say_many(arena, even->count, "pair"));
    block->reply->table = sizes_table(arena, even);
    SizeLimits limits = even->pairs->search.limits;
    say_more(arena, &answer->explanation, "The armies are resized within %d to %d elements.",
             limits.least, limits.most);
    if (uneven->len) {
        say_more(arena, &answer->explanation, "No even sizes were found for %s.",
                 say_list(arena, uneven));
    }
    say_more(arena, &answer->explanation, "Before resizing, %s an even score.",
             already ? arena_printf(arena, "%s had", say_many(arena, already, "pair"))
                     : "no pair had");
    say_more(arena, &answer->small_print, "%s Each rests on %s. %s", even_method(arena),
             say_many(arena, even->pairs->search.battles, "battle"),
             say_terms(arena, &even->terms, true));
}

static bool show_scores(Page *page, const Block *block, GError **error) {
    static const char *const series[] = {"As listed", "Resized"};
    Arena *arena = page->arena;
    const EvenBlock *even = block->plan;
    const char **rows = ARENA_NEW(arena, const char *, even->count);
    ChartPoint *points = ARENA_NEW(arena, ChartPoint, 2 * (size_t)even->count);
    ChartPoint *point = points;
    for (int i = 0; i < even->count; i++) {
        rows[i] = pair_words(arena, &even->pairs[i].search);
        *point++ = battle_point(even_score(even->pairs[i].as_listed), 100);
        *point++ = battle_point(even_score(even->pairs[i].search.confirmed), 100);
    }
    Chart chart = {.title = "Scores before and after resizing",
                   .value_label = "Score of the army named first (%)",
                   .row_count = even->count,
                   .series_count = 2,
                   .rows = rows,
                   .series = series,
                   .points = points};
    return even_show_scores(page, block, chart, error);
}

static bool write_block(Page *page, const Block *block, GError **error) {
    Arena *arena = page->arena;
    const EvenBlock *even = block->plan;
    Table *data = even_data(arena);
    reply_write(page, block);
    if (!show_scores(page, block, error)) {
        return false;
    }
    for (int i = 0; i < even->count; i++) {
        const EvenSearch *search = &even->pairs[i].search;
        even_add_data(search, data);
        document_begin_fold(page->document,
                            arena_printf(arena, "The lists for %s", pair_words(arena, search)));
        document_paragraph(page->document, arena_printf(arena, "%s.", even_verdict(search)),
                           even_explanation(arena, search));
        const char *const *labels = search->listed->labels;
        even_show_lists(page, block, search, arena_printf(arena, "%s v %s", labels[0], labels[1]));
        even_write_packages(search, page->document);
        document_end_fold(page->document);
    }
    page_save_table(page, block_file(page, block, ""), block->title, data);
    return true;
}

const BlockKind BLOCK_EVEN = {KEYS("even", "pairs", "options", "commander", EVEN_KEYS),
                              .plan = plan, .run = run, .write = write_block, .keys_only = true};
