// The figures of rumbles, by name and as tables and charts.
#include "analysis/views/battle/battle.h"
#include "analysis/views/rumble/plan.h"

const char *say_place(Arena *arena, int place) {
    static const char *const endings[] = {"st", "nd", "rd", "th"};
    return arena_printf(arena, "%d%s", place + 1, endings[MIN(place, 3)]);
}

const char *say_margin(Arena *arena, double margin) {
    return fabs(5 * margin - 1) < 1e-9 ? "a fifth" : arena_printf(arena, "%g%%", 100 * margin);
}

const char *mix_words(Arena *arena, const int mix[WAY_COUNT]) {
    const char *words = NULL, *only = NULL;
    bool alike = true;
    for (Way way = 0; way < WAY_COUNT; way++) {
        alike &= mix[way] == *mix;
        if (mix[way]) {
            only = words ? NULL : WAY_WORDS[way];
            words = arena_printf(arena, "%s%s%s %d", words ? words : "", words ? ", " : "",
                                 WAY_WORDS[way], mix[way]);
        }
    }
    return alike ? "all ways alike" : only ? arena_printf(arena, "all %s", only) : words;
}

const char *rumble_terms(Arena *arena, const Scenario *scenario) {
    const Setup *setup = &scenario->setup;
    return arena_printf(
        arena, "Rules: %s; %d players; table: %dp; %d %s; %s; commanders: %s%s",
        scenario->rules->name, setup->players, scenario_rumble_rules(scenario)->table_size / PACE,
        scenario->army_count, scenario->army_count == 1 ? "army" : "armies",
        mix_words(arena, setup->mix),
        commanders_words(arena, setup->commanders[0], setup->commanders[0], setup->weights),
        rumble_is_timed(scenario)
            ? arena_printf(arena, "; decided on points after %s, which is our addition",
                           say_minutes(arena, setup->minutes_of_play))
            : "");
}

const char *rumbles_heading(int first) {
    return first == RUMBLE_DECIDED ? "A rumble"
           : first == RUMBLE_ARMY  ? "Army"
           : first == RUMBLE_WAY   ? "Way"
           : first == RUMBLE_GATE  ? "Came on at"
                                   : "Entry";
}

const char *rumbles_label(Arena *arena, Rumbles rumbles, int figure) {
    int item = 0;
    const Metric *metric = play_metric(&PLAY_RUMBLE, figure, &item);
    return !metric->items ? metric->label
           : figure >= RUMBLE_ARMY && figure < RUMBLE_OUT
               ? metric->item_name(arena, rumbles.scenario, item)
               : say_place(arena, item);
}

GArray *rumbles_figures(Arena *arena, Rumbles rumbles, int first, bool all) {
    const Metric *metric = play_metric(&PLAY_RUMBLE, first, NULL);
    GArray *figures = arena_array(arena, sizeof(int));
    for (int item = 0; item < (metric->items ? metric->items : RUMBLE_ENTRY); item++) {
        int figure = first + item;
        bool is_played = all || first != RUMBLE_WAY || rumbles.scenario->setup.mix[item] ||
                         tally_sum(rumbles.tally, figure, BASE, BEFORE);
        if (is_played && (!metric->items || metric->item_name(arena, rumbles.scenario, item))) {
            g_array_append_val(figures, figure);
        }
    }
    return figures;
}

static Measure measure_of(int figure) {
    return (Measure){play_metric(&PLAY_RUMBLE, figure, NULL), figure, .key = ""};
}

Quantity rumbles_quantity(Rumbles rumbles, int figure) {
    Measure measure = measure_of(figure);
    return quantity_of(rumbles.tally, &measure, rumbles.stage);
}

Quantity rumbles_booking(Rumbles rumbles, int figure) {
    return (Quantity){tally_percentile(rumbles.tally, figure, rumbles.stage, BOOKED_SHARE),
                      .unit = measure_of(figure).metric->unit};
}

uint64_t rumbles_stopped(Rumbles rumbles) {
    return tally_outcomes(rumbles.tally, RUMBLE_UNRESOLVED, rumbles.stage) -
           rumble_counters(rumbles.tally, rumbles.stage)->drawn;
}

bool rumbles_booking_is_cut(Rumbles rumbles) {
    return (double)rumbles_stopped(rumbles) >
           (1 - BOOKED_SHARE) * (double)tally_trials(rumbles.tally);
}

double rumbles_fair_share(Rumbles rumbles, int figure) {
    int players = rumbles.scenario->setup.players;
    if (figure < RUMBLE_GATE || !rumbles_base(rumbles, figure)) {
        return 1.0 / players;
    }
    const uint64_t *seats =
        rumble_counters(rumbles.tally, rumbles.stage)->gates[figure - RUMBLE_GATE];
    double wins = 0;
    for (int place = 0; place < players; place++) {
        wins += (double)seats[place] * (double)rumbles_amount(rumbles, RUMBLE_ENTRY + place) /
                (double)rumbles_amount(rumbles, RUMBLE_DECIDED);
    }
    return wins / (double)rumbles_base(rumbles, figure);
}

Estimate rumbles_times_fair(Rumbles rumbles, int figure, int tests) {
    Measure measure = measure_of(figure);
    Estimate share = tally_estimate_among(rumbles.tally, &measure, rumbles.stage, tests);
    double fair = rumbles_fair_share(rumbles, figure);
    return fair > 0 ? (Estimate){share.value / fair, share.low / fair, share.high / fair}
                    : NO_ESTIMATE;
}

static int by_wins(const void *a, const void *b, void *tally) {
    double shares[2];
    for (int i = 0; i < 2; i++) {
        int figure = *(const int *)(i ? b : a);
        shares[i] = (double)tally_sum(tally, figure, AMOUNT, AFTER) /
                    (double)MAX(tally_sum(tally, figure, BASE, AFTER), 1);
    }
    return (shares[0] < shares[1]) - (shares[0] > shares[1]);
}

static GArray *figures_in_order(Arena *arena, Rumbles rumbles, int first) {
    GArray *figures = rumbles_figures(arena, rumbles, first, false);
    if (first == RUMBLE_ARMY) {
        g_array_sort_with_data(figures, by_wins, (void *)rumbles.tally);
    }
    return figures;
}

Table *rumbles_wins_table(Arena *arena, Rumbles rumbles, int first) {
    bool is_change = rumbles.stage == DIFFERENCE;
    Table *table = is_change ? compared_table(arena, rumbles_heading(first))
                             : NEW_TABLE(arena, rumbles_heading(first), "Played", "Won", "Share",
                                         INTERVAL, "Fair share", "Times that");
    const GArray *figures = figures_in_order(arena, rumbles, first);
    for (guint i = 0; i < figures->len; i++) {
        int figure = g_array_index(figures, int, i);
        const char *label = rumbles_label(arena, rumbles, figure);
        if (is_change) {
            Measure measure = measure_of(figure);
            compared_add_row(arena, table, label, rumbles.tally, &measure);
            continue;
        }
        table_add_text(table, label);
        table_add_count(table, rumbles_base(rumbles, figure));
        table_add_count(table, rumbles_amount(rumbles, figure));
        quantity_add_both(arena, table, rumbles_quantity(rumbles, figure));
        table_add_figure(table, say_share(arena, rumbles_fair_share(rumbles, figure), true));
        quantity_add(arena, table, quantity_number(rumbles_times_fair(rumbles, figure, 1)));
    }
    return table;
}

Table *rumbles_outs_table(Arena *arena, Rumbles rumbles) {
    Table *table = NEW_TABLE(arena, rumbles_heading(RUMBLE_OUT));
    for (int first = RUMBLE_OUT; first <= RUMBLE_LASTED; first += MOST_PLAYERS) {
        table_add_column(table, measure_of(first).metric->label);
    }
    for (int place = 0; place < rumbles.scenario->setup.players; place++) {
        table_add_text(table, say_place(arena, place));
        for (int first = RUMBLE_OUT; first <= RUMBLE_LASTED; first += MOST_PLAYERS) {
            table_add_text(table,
                           quantity_in_full(arena, rumbles_quantity(rumbles, first + place)));
        }
    }
    return table;
}

static bool is_length(int figure) {
    return figure >= RUMBLE_BOUNDS && figure <= RUMBLE_AT_ONCE;
}

Table *rumbles_game_table(Arena *arena, Rumbles rumbles) {
    Table *table = NEW_TABLE(arena, rumbles_heading(RUMBLE_DECIDED), "Share or mean", INTERVAL,
                             arena_printf(arena, "%g%% within", 100 * BOOKED_SHARE), INTERVAL);
    for (int figure = 0; figure < RUMBLE_ENTRY; figure++) {
        table_add_text(table, rumbles_label(arena, rumbles, figure));
        quantity_add_both(arena, table, rumbles_quantity(rumbles, figure));
        quantity_add_both(arena, table,
                          is_length(figure) ? rumbles_booking(rumbles, figure)
                                            : (Quantity){.instead = ""});
    }
    return table;
}

static void add_data(Arena *arena, Rumbles rumbles, int first, GArray *data) {
    const GArray *figures = rumbles_figures(arena, rumbles, first, true);
    for (guint i = 0; i < figures->len; i++) {
        int figure = g_array_index(figures, int, i);
        const Metric *metric = measure_of(figure).metric;
        Datum datum = {metric->items ? metric->key : "game",
                       metric->items ? metric->item_name(arena, rumbles.scenario, figure - first)
                                     : metric->key,
                       figure, false, rumbles_quantity(rumbles, figure).estimate};
        g_array_append_val(data, datum);
    }
}

GArray *rumbles_data(Arena *arena, Rumbles rumbles) {
    static const char *const bookings[] = {"bounds", "minutes_in_turn", "minutes_at_once"};
    GArray *data = arena_array(arena, sizeof(Datum));
    for (int first = RUMBLE_ENTRY; first <= RUMBLE_LASTED;
         first += measure_of(first).metric->items) {
        add_data(arena, rumbles, first, data);
    }
    add_data(arena, rumbles, RUMBLE_DECIDED, data);
    for (int figure = RUMBLE_BOUNDS; rumbles.stage != DIFFERENCE && is_length(figure); figure++) {
        Datum datum = {"book_for", bookings[figure - RUMBLE_BOUNDS], figure, true,
                       rumbles_booking(rumbles, figure).estimate};
        g_array_append_val(data, datum);
    }
    return data;
}

void datum_add(Table *table, Rumbles rumbles, const Datum *datum) {
    int figure = datum->figure;
    bool is_counted = rumbles.stage != DIFFERENCE && figure >= 0;
    bool is_share = is_counted && measure_of(figure).metric->unit == UNIT_SHARE;
    table_add_text(table, datum->group);
    table_add_text(table, datum->item);
    table_add_count_if(table, is_share, is_share ? rumbles_amount(rumbles, figure) : 0);
    table_add_count(table,
                    is_counted ? rumbles_base(rumbles, figure) : tally_trials(rumbles.tally));
    table_add_estimate(table, datum->estimate);
    table_add_real(table, is_counted && figure >= RUMBLE_ENTRY && figure < RUMBLE_OUT
                              ? rumbles_fair_share(rumbles, figure)
                              : NAN);
}

void chart_shade_fair(Arena *arena, Chart *chart, double fair, double margin) {
    chart->has_band = true;
    chart->band_low = fair * (1 - margin);
    chart->band_high = fair * (1 + margin);
    chart->band_label =
        arena_printf(arena, "within %s of the fair share", say_margin(arena, margin));
    chart->scale_high = fmax(chart->scale_high, chart->band_high);
}

Chart rumbles_wins_chart(Arena *arena, Rumbles rumbles, int first, Stage first_stage,
                         double margin) {
    static const char *const stages[] = {"Before", "After"};
    const GArray *figures = figures_in_order(arena, rumbles, first);
    int players = rumbles.scenario->setup.players;
    guint series = AFTER - first_stage + 1;
    const char **rows = ARENA_NEW(arena, const char *, figures->len);
    ChartPoint *points = ARENA_NEW(arena, ChartPoint, (size_t)figures->len * series);
    for (guint i = 0; i < figures->len * series; i++) {
        int figure = g_array_index(figures, int, i / series);
        rumbles.stage = first_stage + i % series;
        rows[i / series] = rumbles_label(arena, rumbles, figure);
        points[i] = quantity_point(rumbles_quantity(rumbles, figure));
    }
    Chart chart = {.kind = CHART_DOTS,
                   .title = measure_of(first).metric->label,
                   .subtitle = arena_printf(arena, "%d players; rules: %s; %s", players,
                                            rumbles.scenario->rules->name,
                                            say_many(arena, tally_trials(rumbles.tally), "rumble")),
                   .value_label = "Decided rumbles won (%)",
                   .row_label = rumbles_heading(first),
                   .row_count = (int)figures->len,
                   .series_count = (int)series,
                   .rows = rows,
                   .series = series > 1 ? stages : NULL,
                   .points = points};
    chart_shade_fair(arena, &chart, 100.0 / players, margin);
    return chart;
}
