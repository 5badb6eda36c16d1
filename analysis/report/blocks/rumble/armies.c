// Which armies to put in the hat.
#include "analysis/render/army_names.h"
#include "analysis/report/blocks/rumble/rumble.h"

#include <math.h>

typedef struct {
    int army;
    Estimate times, corrected; // of its fair share
} Record;

static int by_strength(const void *a, const void *b) {
    double x = ((const Record *)a)->times.value, y = ((const Record *)b)->times.value;
    return (isnan(x) - isnan(y)) * 2 + (x < y) - (x > y);
}

static const char *say_times(Arena *arena, Estimate times) {
    return quantity_in_full(arena, quantity_number(times));
}

static GArray *records_of(Arena *arena, const GPtrArray *comparisons) {
    int count = rumbles_of(comparisons->pdata[0]).scenario->army_count;
    GArray *records = arena_array(arena, sizeof(Record));
    for (int army = 0; army < count; army++) {
        Record record = {army, rumbles_pooled(comparisons, RUMBLE_ARMY + army, 1),
                         rumbles_pooled(comparisons, RUMBLE_ARMY + army, count)};
        g_array_append_val(records, record);
    }
    g_array_sort(records, by_strength);
    return records;
}

// These are picked from all of the armies, so their intervals are the corrected ones.
static const char *say_extremes(Arena *arena, Rumbles variant, const GArray *records) {
    const Record *best = (const Record *)records->data, *worst = best + records->len - 1;
    while (worst > best && isnan(worst->times.value)) {
        worst--;
    }
    return arena_printf(
        arena, "the strongest, %s, wins %s times its fair share, and the weakest, %s, %s",
        scenario_army_name(arena, variant.scenario, best->army), say_times(arena, best->corrected),
        scenario_army_name(arena, variant.scenario, worst->army),
        say_times(arena, worst->corrected));
}

// An army's wins depend on what else is in the hat, and those chosen were partly lucky.
static void confirm(StudyContext *context, RumbleBlock *rumbles, Setup chosen) {
    const Comparison *first = rumbles->comparisons->pdata[0];
    GError *error = NULL;
    Comparison wanted = {
        .after = context_scenario(context, NULL, first->after->rules, chosen, (Place){0}, &error),
        .seed = fresh_seed(first->seed),
        .trials = first->trials};
    GPtrArray *alone = arena_list(context->arena);
    g_ptr_array_add(alone,
                    wanted.after ? context_comparison(context, NULL, wanted, true, &error) : NULL);
    if (error ? experiment_stop(context->experiment, error)
              : experiment_run(context->experiment, alone)) {
        say_more(context->arena, &rumbles->answer.explanation,
                 "With only the chosen in the hat, %d players and a fresh seed, %s.",
                 chosen.players,
                 say_extremes(context->arena, rumbles_of(alone->pdata[0]),
                              records_of(context->arena, alone)));
    }
}

static void answer(StudyContext *context, RumbleBlock *rumbles, G_GNUC_UNUSED Reply *reply) {
    Arena *arena = context->arena;
    Rumbles first = rumbles_at(rumbles, 0);
    const GArray *records = rumbles->found = records_of(arena, rumbles->comparisons);
    Setup chosen = first.scenario->setup;
    SideSpec *hat = ARENA_NEW(arena, SideSpec, records->len);
    const char **labels = ARENA_NEW(arena, const char *, records->len);
    Estimate *corrected = ARENA_NEW(arena, Estimate, records->len);
    GPtrArray *names = arena_list(arena);
    for (guint i = 0; i < records->len; i++) {
        const Record *record = &g_array_index(records, Record, i);
        labels[i] = scenario_army_name(arena, first.scenario, record->army);
        corrected[i] = record->corrected;
        if (fabs(record->times.value - 1) <= rumbles->margin) {
            hat[names->len] = chosen.hat[record->army];
            g_ptr_array_add(names, (void *)labels[i]);
        }
    }
    chosen.hat = hat;
    chosen.hat_count = (int)names->len;
    // If the middle army's interval is wider than the margins, chance would make the choice.
    Estimate middle = g_array_index(records, Record, records->len / 2).times;
    bool unsure = !(middle.high - middle.low <= 2 * rumbles->margin);
    rumbles->answer.verdict = unsure ? "Too few rumbles to tell the armies apart"
                              : names->len == records->len ? "Put them all in"
                              : names->len < 2
                                  ? "No two of these armies win near their fair share"
                                  : arena_printf(arena, "Put in %s", say_list(arena, names));
    say_more(arena, &rumbles->answer.explanation, "Among them all, %s. %s",
             say_extremes(arena, first, records),
             fairness_words(arena, labels, corrected, records->len, rumbles->margin));
    if (!unsure && names->len > 1 && names->len < records->len) {
        confirm(context, rumbles, chosen);
    }
    rumbles->answer.small_print =
        arena_printf(arena,
                     "An army is chosen if its wins for each seat, over all the numbers of "
                     "players, come within %s of the fair share. It is said to be above, below or "
                     "within only if its whole corrected interval is.",
                     say_margin(arena, rumbles->margin));
}

static bool write_armies(Page *page, const Block *block, const RumbleBlock *rumbles,
                         GError **error) {
    Arena *arena = page->arena;
    const GArray *records = rumbles->found;
    Rumbles first = rumbles_at(rumbles, 0);
    ByPlayers made = chart_by_players(arena, rumbles, CHART_DOTS, (int)records->len);
    Table *table = arena_table(page->arena, table_new("Army", "AP", "All", "95% interval", NULL));
    for (guint i = 0; i < rumbles->comparisons->len; i++) {
        table_add_column(table, made.chart.series[i]);
    }
    for (guint i = 0; i < records->len; i++) {
        const Record *record = &g_array_index(records, Record, i);
        Quantity all = quantity_number(record->times);
        g_autoptr(GArray) core =
            core_elements(first.scenario->rules, scenario_rumble_rules(first.scenario),
                          first.scenario->armies[record->army], NULL);
        const char *ap = arena_printf(arena, "%g", core_elements_half_ap(core) / 2.0);
        made.rows[i] = arena_printf(arena, "%s (%s AP)",
                                    scenario_army_name(arena, first.scenario, record->army), ap);
        made.points[i] = quantity_point(all);
        table_add_text(table, scenario_army_name(arena, first.scenario, record->army));
        table_add_figure(table, ap);
        quantity_add_both(arena, table, all);
        for (guint j = 0; j < rumbles->comparisons->len; j++) {
            all.estimate =
                rumbles_times_fair(rumbles_at(rumbles, j), RUMBLE_ARMY + record->army, 1);
            quantity_add(arena, table, all);
        }
    }
    made.chart.series_count = 1;
    made.chart.series = NULL;
    made.chart.title = play_metric(&PLAY_RUMBLE, RUMBLE_ARMY, NULL)->label;
    made.chart.row_label = rumbles_heading(RUMBLE_ARMY);
    made.chart.value_label = "Wins, as times the fair share";
    chart_shade_fair(arena, &made.chart, 1, rumbles->margin);
    if (!page_show(page, &made.chart, block_file(page, block, ""), NULL, error)) {
        return false;
    }
    document_begin_fold(page->document, "Times the fair share, by the number of players");
    document_table(page->document, table);
    document_end_fold(page->document);
    rumbles_save(page, block, RUMBLE_ARMY, RUMBLE_WAY);
    return true;
}

const Topic TOPIC_ARMIES = {answer, write_armies};
