// The block `how_many`: the size at which B is even with A as listed, under each of some
// commanders, against the range of sizes that someone expects.
#include "analysis/render/army_names.h"
#include "analysis/report/blocks/battle/even.h"
#include "sim/base/words.h"

enum { MOST_EXPECTED = 100 };

typedef enum { AGREES, NEEDS_MORE, NEEDS_FEWER, CANNOT_TELL, FINDING_COUNT } SizeFinding;

static const char *const FINDING_WORDS[] = {"as expected", "more than expected",
                                            "fewer than expected", "too few battles to tell"};

typedef struct {
    Style style;
    EvenSearch search;
    Estimate at[2]; // A's score against the fewest and the most that are expected
    SizeFinding finding;
} Skill;

typedef struct {
    Terms terms;
    SizeLimits expected;
    Skill *skills;
    guint count;
    Answer answer;
} HowMany;

static bool read_expected(const Node *node, SizeLimits *expected, GError **error) {
    const char *text = NULL;
    if (!node_needs(node, "how_many", "expect", error) ||
        !node_text(node, "expect", &text, error)) {
        return false;
    }
    g_auto(GStrv) ends = g_strsplit(text, "..", 2);
    bool read =
        g_strv_length(ends) == 2
            ? read_int("the fewest expected", ends[0], 1, MOST_EXPECTED, &expected->least, error) &&
                  read_int("the most expected", ends[1], expected->least, MOST_EXPECTED,
                           &expected->most, error)
            : bad_input(error, "'expect' is a range of elements, such as 26..30");
    return read || error_at(error, node_get(node, "expect")->place);
}

static bool plan(StudyContext *context, Block *block, GError **error) {
    HowMany *how = block->plan = ARENA_NEW(context->arena, HowMany, 1);
    const Node *node = block->node;
    const GArray *styles = styles_read(context->arena, node, "under", 1 << STYLE_BALANCED, error);
    if (!styles || !read_expected(node, &how->expected, error) ||
        !terms_read(context, node, &PLAY_BATTLE, &how->terms, error) ||
        !sides_read(context, node, "how_many", KEYS("a", "b"), &how->terms.setup, error)) {
        return false;
    }
    how->count = styles->len;
    how->skills = ARENA_NEW(context->arena, Skill, how->count);
    for (guint i = 0; i < how->count; i++) {
        // The answer may lie outside the legal sizes, so the search goes well beyond them.
        Skill *skill = &how->skills[i];
        *skill = (Skill){g_array_index(styles, Style, i),
                         .search = {.limits = {1, 2 * how->expected.most}, .holds_a = true}};
        Terms terms = how->terms;
        terms.setup.commanders[0] = terms.setup.commanders[1] = skill->style;
        if (!even_book(context, node, &terms, &skill->search, error)) {
            return false;
        }
    }
    return reply_plan(context, block, &how->answer, error);
}

// Some size in the range is even if the fewest are not too strong, and the most not too weak.
static SizeFinding finding_of(const Estimate at[2]) {
    double least = 0.5 - EVEN_MARGIN, most = 0.5 + EVEN_MARGIN;
    return at[1].low > most                           ? NEEDS_MORE
           : at[0].high < least                       ? NEEDS_FEWER
           : at[0].low >= least && at[1].high <= most ? AGREES
                                                      : CANNOT_TELL;
}

static const char *found_words(Arena *arena, const EvenSearch *search) {
    Estimate score = even_score(search->confirmed);
    const char *how = search->at_limit && !even_is_found(search)
                          ? score.value > 0.5 ? "over " : "under "
                      : score_is_even(score.low) && score_is_even(score.high) ? ""
                                                                              : "about ";
    return arena_printf(arena, "%s%d", how, (int)even_strength(search, 1).elements);
}

static const char *findings_by_skill(Arena *arena, const HowMany *how) {
    const char *words = NULL;
    for (SizeFinding finding = 0; finding < FINDING_COUNT; finding++) {
        GPtrArray *names = arena_list(arena);
        for (const Skill *skill = how->skills; skill < how->skills + how->count; skill++) {
            if (skill->finding == finding) {
                g_ptr_array_add(names, (void *)STYLE_WORDS[skill->style]);
            }
        }
        if (names->len) {
            say_more(arena, &words, "Under %s commanders, %s.", say_list(arena, names),
                     finding == CANNOT_TELL
                         ? "the battles are too few to be sure"
                         : arena_printf(arena, "that is clearly %s", FINDING_WORDS[finding]));
        }
    }
    return words;
}

// One finding speaks for all if it is clear under some commanders, and under the others the size
// that was found points the same way.
static const char *verdict_on(Arena *arena, const HowMany *how) {
    int least = INT_MAX, most = 0;
    unsigned clear = 0, pointed = 0;
    bool at_limit = false;
    for (const Skill *skill = how->skills; skill < how->skills + how->count; skill++) {
        int size = (int)even_strength(&skill->search, 1).elements;
        SizeFinding by_size = size > how->expected.most    ? NEEDS_MORE
                              : size < how->expected.least ? NEEDS_FEWER
                                                           : AGREES;
        bool is_clear = skill->finding != CANNOT_TELL;
        clear |= (unsigned)is_clear << skill->finding;
        pointed |= 1U << (is_clear ? skill->finding : by_size);
        at_limit |= skill->search.at_limit && !even_is_found(&skill->search);
        least = MIN(least, size);
        most = MAX(most, size);
    }
    SizeFinding finding = clear ? (SizeFinding)g_bit_nth_lsf(clear, -1) : CANNOT_TELL;
    if (clear && pointed != 1U << finding) {
        return "It depends on the commanders";
    }
    const char *words = say_first(arena, FINDING_WORDS[finding]);
    return !clear || at_limit ? words
           : least == most    ? arena_printf(arena, "%s: it takes %d", words, most)
                              : arena_printf(arena, "%s: it takes %d to %d", words, least, most);
}

static void run(StudyContext *context, const Block *block) {
    Arena *arena = context->arena;
    HowMany *how = block->plan;
    Answer *answer = &how->answer;
    GPtrArray *found = arena_list(arena);
    for (Skill *skill = how->skills; skill < how->skills + how->count; skill++) {
        if (!even_run(&skill->search)) {
            return;
        }
        skill->at[0] = even_try(&skill->search, how->expected.least);
        skill->at[1] = even_try(&skill->search, how->expected.most);
        skill->finding = finding_of(skill->at);
        g_ptr_array_add(found, arena_printf(arena, "%s under %s commanders",
                                            found_words(arena, &skill->search),
                                            STYLE_WORDS[skill->style]));
    }
    const EvenSearch *first = &how->skills->search;
    answer->verdict = verdict_on(arena, how);
    say_more(arena, &answer->explanation, "To match %s takes %s. %s",
             say_many(arena, even_strength(first, 0).elements, "element"), say_list(arena, found),
             findings_by_skill(arena, how));
    say_more(arena, &answer->small_print,
             "%s The verdict rests on the scores against %d and against %d: it is as expected if "
             "their intervals show that some size between them is even. %s",
             even_method(arena), how->expected.least, how->expected.most,
             say_terms(arena, &how->terms, false));
}

static bool show_scores(Page *page, const Block *block, GError **error) {
    Arena *arena = page->arena;
    const HowMany *how = block->plan;
    const char **rows = ARENA_NEW(arena, const char *, how->count);
    const char **series = ARENA_NEW(arena, const char *, 2);
    ChartPoint *points = ARENA_NEW(arena, ChartPoint, 2 * (size_t)how->count);
    for (guint i = 0; i < 2 * how->count; i++) {
        rows[i / 2] = arena_printf(arena, "%s commanders",
                                   say_first(arena, STYLE_WORDS[how->skills[i / 2].style]));
        series[i % 2] =
            arena_printf(arena, "Against %d", i % 2 ? how->expected.most : how->expected.least);
        points[i] = battle_point(how->skills[i / 2].at[i % 2], 100);
    }
    Chart chart = {.title = scenario_army_name(arena, how->skills->search.listed, 0),
                   .value_label = "Their score (%)",
                   .row_count = (int)how->count,
                   .series_count = 2,
                   .rows = rows,
                   .series = series,
                   .points = points};
    return even_show_scores(page, block, chart, error);
}

static bool write_block(Page *page, const Block *block, GError **error) {
    Arena *arena = page->arena;
    const HowMany *how = block->plan;
    Table *shown = NEW_TABLE(arena, "Commanders", "Even at", "Score there",
                             arena_printf(arena, "Against %d", how->expected.least),
                             arena_printf(arena, "Against %d", how->expected.most), "Battles");
    Table *data = NEW_TABLE(arena, "commander", "elements", "battles", "finding");
    table_add_estimate_columns(data, "a_score");
    table_add_estimate_columns(data, "against_fewest");
    table_add_estimate_columns(data, "against_most");
    for (const Skill *skill = how->skills; skill < how->skills + how->count; skill++) {
        const EvenSearch *search = &skill->search;
        table_add_text(shown, STYLE_WORDS[skill->style]);
        table_add_figure(shown, found_words(arena, search));
        table_add_text(data, STYLE_WORDS[skill->style]);
        table_add_count(data, even_strength(search, 1).elements);
        table_add_count(data, search->battles);
        table_add_text(data, FINDING_WORDS[skill->finding]);
        const Estimate scores[] = {even_score(search->confirmed), skill->at[0], skill->at[1]};
        for (size_t i = 0; i < G_N_ELEMENTS(scores); i++) {
            table_add_figure(shown, say_within(arena, scores[i], false));
            table_add_estimate(data, scores[i]);
        }
        table_add_figure(shown, say_count(arena, search->battles));
    }
    reply_write(page, block);
    document_table(page->document, shown);
    document_say(page->document,
                 "The scores are those of the first army (%s), and each rests on the battles in "
                 "the last column.",
                 how->skills->search.listed->armies[0]->title);
    if (!show_scores(page, block, error)) {
        return false;
    }
    for (const Skill *skill = how->skills; skill < how->skills + how->count; skill++) {
        const char *style = STYLE_WORDS[skill->style];
        document_begin_fold(page->document,
                            arena_printf(arena, "The lists under %s commanders", style));
        even_show_lists(page, block, &skill->search, style);
        document_end_fold(page->document);
    }
    page_save_table(page, block_file(page, block, ""), block->title, data);
    return true;
}

const BlockKind BLOCK_HOW_MANY = {KEYS("how_many", "a", "b", "expect", "under", EVEN_KEYS),
                                  .plan = plan, .run = run, .write = write_block,
                                  .keys_only = true};
