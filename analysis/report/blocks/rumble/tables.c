// How big a table to use.
#include "analysis/report/blocks/rumble/rumble.h"

// A table is roomy if somebody has to wait for room in no more than this share of rumbles.
#define MOST_CROWDED 0.1

static Rumbles on_table(const RumbleBlock *rumbles, guint players, guint size) {
    return rumbles_at(rumbles, players * rumbles->sizes->len + size);
}

static Estimate figure_on(const RumbleBlock *rumbles, guint players, guint size, int figure) {
    return rumbles_quantity(on_table(rumbles, players, size), figure).estimate;
}

static bool larger_decides_more(const RumbleBlock *rumbles, guint players, guint size) {
    for (guint larger = size + 1; larger < rumbles->sizes->len; larger++) {
        if (figure_on(rumbles, players, larger, RUMBLE_CROWDED).value <= MOST_CROWDED &&
            figure_on(rumbles, players, larger, RUMBLE_DECIDED).low >
                figure_on(rumbles, players, size, RUMBLE_DECIDED).high) {
            return true;
        }
    }
    return false;
}

// The number of sizes, if none is roomy.
static guint size_to_use(const RumbleBlock *rumbles, guint players) {
    guint size = 0;
    while (size < rumbles->sizes->len &&
           (figure_on(rumbles, players, size, RUMBLE_CROWDED).value > MOST_CROWDED ||
            larger_decides_more(rumbles, players, size))) {
        size++;
    }
    return size;
}

static void answer(StudyContext *context, RumbleBlock *rumbles, G_GNUC_UNUSED Reply *reply) {
    Arena *arena = context->arena;
    GPtrArray *choices = arena_list(arena);
    for (guint i = 0; i < rumbles->turnouts->len; i++) {
        guint size = size_to_use(rumbles, i);
        bool found = size < rumbles->sizes->len;
        Rumbles variant = on_table(rumbles, i, found ? size : size - 1);
        Quantity crowded = rumbles_quantity(variant, RUMBLE_CROWDED);
        bool doubt = crowded.estimate.low <= MOST_CROWDED && crowded.estimate.high > MOST_CROWDED;
        g_ptr_array_add(choices,
                        arena_printf(arena, "%s%s%s for %d%s", doubt ? "perhaps " : "",
                                     found ? "" : "more than ", say_table(arena, variant.scenario),
                                     variant.scenario->setup.players, i ? "" : " players"));
        say_more(
            arena, &rumbles->answer.explanation,
            "With %d on %s, someone waits for room in %s of rumbles, and %s end with a winner.",
            variant.scenario->setup.players, say_table(arena, variant.scenario),
            quantity_in_full(arena, crowded),
            quantity_in_full(arena, rumbles_quantity(variant, RUMBLE_DECIDED)));
    }
    rumbles->answer.verdict = say_first(arena, say_list(arena, choices));
    rumbles->answer.small_print = arena_printf(
        arena,
        "The smallest square table of those tried (%s paces) on which someone waits for room in at "
        "most %g%% of rumbles, unless a larger clearly gives a winner more often. Feet are at 50p "
        "to the inch.",
        say_list(arena, rumbles->sizes), 100 * MOST_CROWDED);
}

static const struct {
    int figure;
    const char *title, *unit, *file;
} PANELS[] = {{RUMBLE_BOUNDS, "Length by players and table", "Mean bounds", "bounds"},
              {RUMBLE_AT_ONCE, "Time, if allies move at once", "Mean hours", "hours"},
              {RUMBLE_CROWDED, "Someone waits for room", "Rumbles (%)", "crowded"},
              {RUMBLE_DECIDED, "Ends with a winner", "Rumbles (%)", "decided"}};

static Table *all_figures(Page *page, const RumbleBlock *rumbles) {
    Table *table = arena_table(page->arena, table_new("Players", "Table", NULL));
    for (size_t i = 0; i < G_N_ELEMENTS(PANELS); i++) {
        table_add_column(table,
                         rumbles_label(page->arena, rumbles_at(rumbles, 0), PANELS[i].figure));
    }
    for (guint i = 0; i < rumbles->comparisons->len; i++) {
        Rumbles variant = rumbles_at(rumbles, i);
        table_add_count(table, variant.scenario->setup.players);
        table_add_text(table, say_table(page->arena, variant.scenario));
        for (size_t j = 0; j < G_N_ELEMENTS(PANELS); j++) {
            table_add_text(
                table, quantity_in_full(page->arena, rumbles_quantity(variant, PANELS[j].figure)));
        }
    }
    return table;
}

static bool write_tables(Page *page, const Block *block, const RumbleBlock *rumbles,
                         GError **error) {
    Panel panels[G_N_ELEMENTS(PANELS)];
    guint count = rumbles->turnouts->len;
    for (size_t i = 0; i < G_N_ELEMENTS(PANELS); i++) {
        ByPlayers made =
            chart_by_players(page->arena, rumbles, CHART_LINES, (int)rumbles->sizes->len);
        for (guint j = 0; j < rumbles->comparisons->len; j++) {
            made.rows[j / count] = rumbles->sizes->pdata[j / count];
            made.points[j] = point_in_hours(
                rumbles_quantity(on_table(rumbles, j % count, j / count), PANELS[i].figure));
        }
        made.chart.title = PANELS[i].title;
        made.chart.row_label = "Side of the table (paces)";
        made.chart.value_label = PANELS[i].unit;
        if (!page_draw(page, &made.chart, block_file(page, block, PANELS[i].file), &panels[i],
                       error)) {
            return false;
        }
    }
    document_figure(page->document, panels, G_N_ELEMENTS(PANELS), NULL);
    document_begin_fold(page->document, "The figures");
    document_table(page->document, all_figures(page, rumbles));
    document_end_fold(page->document);
    rumbles_save(page, block, 0, RUMBLE_ARMY);
    return true;
}

const Topic TOPIC_TABLES = {answer, write_tables};
