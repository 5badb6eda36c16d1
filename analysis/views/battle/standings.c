#include "analysis/views/battle/standings.h"

#include "analysis/render/army_names.h"

Standings standings_new(Arena *arena, const Played *played, GPtrArray *labels) {
    int armies = (int)labels->len;
    Standings standings = {arena,
                           armies,
                           list_words(labels),
                           NULL,
                           {ARENA_NEW(arena, double, armies), ARENA_NEW(arena, double, armies)},
                           0,
                           ARENA_NEW(arena, Encounter, (size_t)armies * armies),
                           ARENA_NEW(arena, Tally *, armies)};
    for (int army = 0; army < armies; army++) {
        standings.by_army[army] = tally_like(arena, played->tally);
    }
    const Army **lists = ARENA_NEW(arena, const Army *, armies);
    for (int a = 0; a < armies; a++) {
        for (int b = a + 1; b < armies; b++, played++) {
            for (Stage stage = BEFORE; stage <= AFTER; stage++) {
                standings.ap[stage][a] = scenario_army_ap(played->scenarios[stage], 0);
                standings.ap[stage][b] = scenario_army_ap(played->scenarios[stage], 1);
            }
            if (played->scenarios[AFTER]->rules) { // which a saved run does not have
                lists[a] = played->scenarios[AFTER]->armies[0];
                lists[b] = played->scenarios[AFTER]->armies[1];
            }
            standings.encounters[standings.count++] = (Encounter){{a, b}, played->tally};
            tally_add(standings.by_army[a], played->tally);
            tally_add_swapped(standings.by_army[b], played->tally);
        }
    }
    standings.names = army_names(arena, lists, standings.labels, armies);
    return standings;
}

Estimate *standings_ratings(const Standings *standings, Stage stage) {
    Estimate *ratings = ARENA_NEW(standings->arena, Estimate, standings->army_count);
    ratings_fit(standings->encounters, standings->count, standings->army_count, stage, ratings);
    return ratings;
}

GArray *standings_cycles(const Standings *standings, Stage stage) {
    return cycles_find(standings->arena, standings->encounters, standings->count,
                       standings->army_count, stage);
}

static int by_value(const void *a, const void *b, void *values) {
    double x = ((Estimate *)values)[*(const int *)a].value;
    double y = ((Estimate *)values)[*(const int *)b].value;
    return (x < y) - (x > y);
}

int *standings_order(const Standings *standings, const Estimate *values) {
    GArray *order = arena_array(standings->arena, sizeof(int));
    for (int army = 0; army < standings->army_count; army++) {
        g_array_append_val(order, army);
    }
    g_array_sort_with_data(order, by_value, (void *)values);
    return (int *)order->data;
}

Estimate standings_score(const Standings *standings, int a, int b, int tests) {
    const Encounter *encounter = standings->encounters;
    while (encounter->armies[0] != MIN(a, b) || encounter->armies[1] != MAX(a, b)) {
        encounter++;
    }
    Estimate score = score_among(encounter->tally, AFTER, tests);
    return a < b ? score : estimate_rest(score);
}

const char *cycle_words(const Standings *standings, const char *const *names, const Cycle *cycle) {
    const int *ring = (const int *)cycle->armies->data;
    const char *words = names[*ring];
    for (guint i = 0; i < cycle->armies->len; i++) {
        int loser = ring[(i + 1) % cycle->armies->len];
        words = arena_printf(
            standings->arena, "%s%s beat %s (%s)", words, i ? ", who" : "", names[loser],
            say_briefly(standings->arena, standings_score(standings, ring[i], loser, 1), false));
    }
    return words;
}

Chart ratings_chart(const Standings *standings) {
    Arena *arena = standings->arena;
    int count = standings->army_count;
    const Estimate *ratings = standings_ratings(standings, AFTER);
    const int *order = standings_order(standings, ratings);
    const char **rows = ARENA_NEW(arena, const char *, count);
    ChartPoint *points = ARENA_NEW(arena, ChartPoint, count);
    for (int rank = 0; rank < count; rank++) {
        int army = order[rank];
        rows[rank] =
            arena_printf(arena, "%s, %g AP", standings->names[army], standings->ap[AFTER][army]);
        points[rank] = estimate_point(ratings[army], 1);
    }
    return (Chart){.kind = CHART_DOTS,
                   .value_label = "Rating (400 points are odds of 10 to 1)",
                   .row_label = "Army",
                   .row_count = count,
                   .series_count = 1,
                   .rows = rows,
                   .points = points,
                   .diverging = true};
}
