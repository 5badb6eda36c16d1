#include "analysis/report/frame/sureness.h"

#include "analysis/render/quantity.h"
#include "analysis/render/wording.h"

enum { LISTED = 10 };

bool reply_plan_sureness(Block *block, GError **error) {
    block->reply->tries_rulebooks = true;
    return node_yes_no(block->node, "readings", &block->reply->tries_rulebooks, error);
}

void reply_tell_sureness(StudyContext *context, Reply *reply, const Sureness *sureness) {
    Arena *arena = context->arena;
    reply->sureness = sureness;
    say_more(arena, &reply->answer->sureness, "%s", sureness_words(context, sureness));
    for (guint i = 0; i < reply_lever_count(reply); i++) {
        const Lever *lever = reply_lever(reply, i);
        if (lever->empties && lever->alternative.doubt.reading) {
            Doubt doubt = lever->alternative.doubt;
            bool asked = sureness && sureness->splits->len &&
                         doubts_are_same(
                             g_array_index(sureness->splits, Split, 0).alternative->doubt, doubt);
            if (!asked) {
                say_more(arena, &reply->answer->sureness, "The rule itself is in doubt. %s",
                         doubt_words(arena, context->base, doubt));
            }
            say_more(arena, &reply->answer->sureness, "%s, the rule changes nothing.",
                     alternative_words(arena, &lever->alternative));
        }
    }
}

// The columns that say which alternative a row is about: in words for readers, or by name.
static void add_alternative(Page *page, Table *table, const Alternative *alternative,
                            bool as_data) {
    const char *value = alternative->value;
    if (as_data) {
        table_add_text(table, alternative_change(alternative).name);
        table_add_text(table, value ? value : "on");
    } else {
        table_add_text(table,
                       doubt_words(page->arena, page->study->context.base, alternative->doubt));
        table_add_text(table, !value ? "yes" : g_str_equal(value, "never") ? "no" : value);
    }
}

static void write_splits(Page *page, const Reply *reply) {
    Arena *arena = page->arena;
    const GArray *splits = reply->sureness->splits;
    Table *shown =
        arena_table(arena, table_new("Question", "If instead", "Our verdict holds then",
                                     "It holds if we are right", "Share of the doubt", NULL));
    Table *data =
        arena_table(arena, table_new("name", "value", "likelihood", "rulebooks", "stands", "low",
                                     "high", "stands_if_not", "doubt_settled", NULL));
    for (const Split *split = (Split *)splits->data; split < (Split *)splits->data + splits->len;
         split++) {
        add_alternative(page, shown, split->alternative, false);
        table_add_figure(shown, arena_printf(arena, "%.0f%%", 100 * split->if_so.value));
        table_add_figure(shown, arena_printf(arena, "%.0f%%", 100 * split->if_not.value));
        table_add_figure(shown, arena_printf(arena, "%.0f%%", 100 * split->explained));
        add_alternative(page, data, split->alternative, true);
        table_add_real(data, split->alternative->chance);
        table_add_count(data, split->rulebooks);
        table_add_estimate(data, split->if_so);
        table_add_real(data, split->if_not.value);
        table_add_real(data, split->explained);
    }
    document_paragraph(
        page->document, "Over the plausible rulebooks.",
        "Where a rulebook gives another verdict, it is mostly because of these questions.");
    document_table(page->document, shown);
    page_save_table(page, arena_printf(arena, "%s rulebooks", reply->id), reply->answer->question,
                    data);
}

// The strongest lever of each doubt, or of the first so many.
static GPtrArray *strongest_levers(Arena *arena, const Reply *reply, guint most) {
    GPtrArray *levers = arena_list(arena);
    for (guint i = 0; i < reply_lever_count(reply); i++) {
        const Lever *lever = reply_lever(reply, i);
        bool listed = false;
        for (guint j = 0; j < levers->len; j++) {
            listed |= doubts_are_same(((Lever *)levers->pdata[j])->alternative.doubt,
                                      lever->alternative.doubt);
        }
        if (!listed && (levers->len < most || lever->words)) {
            g_ptr_array_add(levers, (void *)lever);
        }
    }
    return levers;
}

static const char *lever_verdict(const Lever *lever) {
    return lever->words ? lever->words : "the same";
}

static Table *levers_data(Page *page, const Reply *reply) {
    bool points = in_points(reply->measure, DIFFERENCE);
    Table *table = arena_table(
        page->arena,
        table_new("Entry", "Taken as", "Change",
                  points ? "Moves the measure (points)" : "Moves the measure", "Verdict", NULL));
    for (guint i = 0; i < reply_lever_count(reply); i++) {
        const Lever *lever = reply_lever(reply, i);
        const Doubt *doubt = &lever->alternative.doubt;
        double step = doubt->reading
                          ? 0
                          : g_ascii_strtod(lever->alternative.value, NULL) - doubt->entry->number;
        table_add_text(table, alternative_change(&lever->alternative).name);
        table_add_text(table, doubt->reading
                                  ? "off (reading)"
                                  : arena_printf(page->arena, "%s (%s)", doubt->entry->value,
                                                 STATUS_WORDS[doubt->entry->origin.status]));
        table_add_text(table, doubt->reading ? "on"
                              : step == 0    ? "off"
                                             : arena_printf(page->arena, "%+.0f%s", step,
                                                         fabs(step) > 1 ? "p" : ""));
        table_add_real(table, unit_factor(measure_unit(reply->measure)) * lever->shift);
        table_add_text(table, lever_verdict(lever));
    }
    return table;
}

static bool write_levers(Page *page, const Reply *reply, const Chart *style, GError **error) {
    Arena *arena = page->arena;
    double factor = unit_factor(measure_unit(reply->measure));
    const GPtrArray *levers = strongest_levers(arena, reply, LISTED);
    Table *table =
        arena_table(arena, table_new("", "Question", "If instead", "Moves by", "Verdict", NULL));
    const char **rows = ARENA_NEW(arena, const char *, levers->len);
    ChartPoint *points = ARENA_NEW(arena, ChartPoint, levers->len);
    for (guint i = 0; i < levers->len; i++) {
        const Lever *lever = levers->pdata[i];
        double value = reply->estimate.value + lever->shift;
        points[i] = estimate_point((Estimate){value, value, value}, factor);
        points[i].flagged = lever->words;
        rows[i] = arena_printf(arena, "Question %u", i + 1);
        table_add_count(table, i + 1);
        add_alternative(page, table, &lever->alternative, false);
        table_add_figure(table, shift_words(arena, reply->measure, lever->shift));
        table_add_text(table, lever_verdict(lever));
    }
    Chart chart = *style;
    chart.kind = CHART_TORNADO;
    chart.title = "The figure if one base rule is different";
    chart.subtitle = reply->answer->question;
    chart.row_label = "See the table";
    chart.row_count = (int)levers->len;
    chart.series_count = 1;
    chart.rows = rows;
    chart.points = points;
    chart.baseline = factor * reply->estimate.value;
    chart.baseline_label = "As we have the rules";
    document_paragraph(
        page->document, "One question at a time.",
        "We changed each base rule that we are unsure of, alone, and worked out the duels "
        "exactly. These move the figure most.");
    document_table(page->document, table);
    const char *name = arena_printf(arena, "%s rests on", reply->id);
    if (!page_show(page, &chart, name, "A star marks a change that gives another verdict.",
                   error)) {
        return false;
    }
    page_save_table(page, name, reply->answer->question, levers_data(page, reply));
    return true;
}

bool reply_write_sureness(Page *page, const Reply *reply, const Chart *style, GError **error) {
    bool has_splits = reply->sureness && reply->sureness->splits->len;
    if (!has_splits && !reply_lever_count(reply)) {
        return true;
    }
    document_begin_fold(page->document, "How sure is this?");
    if (has_splits) {
        write_splits(page, reply);
    }
    bool written = !reply_lever_count(reply) || write_levers(page, reply, style, error);
    document_end_fold(page->document);
    return written;
}
