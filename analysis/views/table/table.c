#include "analysis/views/table/table.h"

#include "analysis/render/army_names.h"
#include "analysis/results/playing.h"
#include "sim/base/shipped.h"
#include "sim/run/plays/table.h"

#define TAIL 0.05

guint survey_list(Arena *arena, const Rules *rules, Setup setup, const GPtrArray *terrains,
                  GArray *setups) {
    GPtrArray *names = arena_list(arena);
    if (terrains && terrains->len) {
        g_ptr_array_extend(names, (GPtrArray *)terrains, NULL, NULL);
    } else if (setup.terrain) {
        g_ptr_array_add(names, (void *)setup.terrain);
    } else {
        for (char **name = arena_shipped(arena, "terrain"); *name; name++) {
            if (!g_str_equal(*name, COMMON_POOL)) {
                g_ptr_array_add(names, arena_printf(arena, SHIPPED "%s", *name));
            }
        }
        g_ptr_array_add(names, SHIPPED COMMON_POOL);
        g_ptr_array_add(names, OWN_POOLS);
    }
    const Entry *policies = entry_child(rules->entries, "policies");
    bool takes_each = !setup.policies[0] && !setup.policies[1] && entry_count(policies);
    guint count = takes_each ? entry_count(policies) : 1;
    for (guint i = 0; i < names->len * count; i++) {
        setup.terrain = names->pdata[i / count];
        if (takes_each) {
            setup.policies[0] = setup.policies[1] = entry_at(policies, (int)(i % count))->key;
        }
        g_array_append_val(setups, setup);
    }
    return count;
}

static const Played *played_at(const Survey *survey, guint terrain, guint policy) {
    return &survey->played[terrain * survey->policies + policy];
}

static const char *terrain_of(Arena *arena, const Played *played, Stage stage) {
    return terrain_words(arena, played->scenarios[stage]->setup.terrain);
}

static const char *policy_of(Arena *arena, const Played *played, Stage stage) {
    const char *const *policies = played->scenarios[stage]->setup.policies;
    return say_against(arena, policies[0], policies[1]);
}

static Quantity figure_of(Arena *arena, const Tally *tally, const char *key) {
    Measure measure = measure_named(arena, &PLAY_TABLE, key);
    Quantity quantity = quantity_of(tally, &measure, AFTER);
    quantity.counted = 0;
    return quantity;
}

static const char *mean_words(Arena *arena, const Tally *tally, const char *key) {
    return quantity_words(arena, figure_of(arena, tally, key));
}

// One end of the middle nine tables in ten.
static double spread_of(const Tally *tally, const char *key, bool upper, Stage stage) {
    int figure = play_figure(&PLAY_TABLE, key);
    double tables = (double)MAX(tally_sum(tally, figure, BASE, stage), 1);
    return tally_percentile(tally, figure, stage,
                            upper ? 1 - TAIL : (floor(TAIL * tables) + 1) / tables)
        .value;
}

// One policy's tables over every way of choosing; or all tables, for a policy beyond the last.
static const Tally *over_terrains(Arena *arena, const Survey *survey, guint policy) {
    Tally *pool = tally_like(arena, survey->played->tally);
    for (guint i = 0; i < survey->terrains * survey->policies; i++) {
        if (policy >= survey->policies || i % survey->policies == policy) {
            tally_add(pool, survey->played[i].tally);
        }
    }
    return pool;
}

static void tell_policy(Arena *arena, const Survey *survey, guint index, const char **room,
                        const char **distance) {
    const char *policy = policy_of(arena, played_at(survey, 0, index), AFTER);
    const Tally *tally = over_terrains(arena, survey, index);
    if (!tally_outcomes(tally, TABLE_LAID, AFTER)) {
        say_more(arena, room, "With %s players no table was laid.", policy);
        say_more(arena, distance, "With %s players no table was laid.", policy);
        return;
    }
    say_more(arena, room,
             "With %s players the attacker's zone is %s of the table (%s in good going), and the "
             "defender's %s (%s).",
             policy, mean_words(arena, tally, "attacker_room"),
             mean_words(arena, tally, "attacker_good_room"),
             mean_words(arena, tally, "defender_room"),
             mean_words(arena, tally, "defender_good_room"));
    say_more(arena, distance,
             "With %s players the nearest enemies are %s apart on average, and from %.0fp to %.0fp "
             "on nine tables in ten.",
             policy, mean_words(arena, tally, "armies_apart"),
             spread_of(tally, "armies_apart", false, AFTER),
             spread_of(tally, "armies_apart", true, AFTER));
}

void survey_write_answers(const Survey *survey, Document *document) {
    Arena *arena = document->arena;
    GPtrArray *going = arena_list(arena);
    for (guint i = 0; i < survey->terrains; i++) {
        const Played *played = played_at(survey, i, 0);
        g_ptr_array_add(going, arena_printf(arena, "%s with %s",
                                            mean_words(arena, played->tally, "bad_going"),
                                            terrain_of(arena, played, AFTER)));
    }
    const char *room = NULL, *distance = NULL;
    for (guint i = 0; i < survey->policies; i++) {
        tell_policy(arena, survey, i, &room, &distance);
    }
    const Tally *all = over_terrains(arena, survey, survey->policies);
    document_paragraph(
        document, "How much is bad going?",
        arena_printf(arena,
                     "On average, rough and difficult going cover this much of the table: %s.",
                     say_list(arena, going)));
    document_paragraph(document, "How much room is there to deploy?", room);
    document_paragraph(document, "How far apart do the armies start?", distance);
    document_paragraph(
        document, "Can every table be laid?",
        arena_printf(
            arena,
            "Of %s, %s were laid. The placer gave up on %s, and %s had no legal placement. "
            "Of those laid, %s failed the audit against the rules.",
            say_many(arena, tally_trials(all), "table"),
            say_count(arena, tally_outcomes(all, TABLE_LAID, AFTER)),
            say_count(arena, tally_outcomes(all, TABLE_GAVE_UP, AFTER)),
            say_count(arena, tally_outcomes(all, TABLE_IMPOSSIBLE, AFTER)),
            say_count(arena, tables_in_breach(all))));
}

Table *survey_data(Arena *arena, const Survey *survey, Stage stage) {
    const GArray *measures = measures_shown(arena, &PLAY_TABLE);
    Table *table = NEW_TABLE(arena, "terrain", "policy", "trials", "laid", "gave_up",
                             "no_legal_placement", "failed_audit");
    for (const Metric *metric = PLAY_TABLE.metrics; metric->key; metric++) {
        table_add_estimate_columns(table, metric->key);
        table_add_column(table, arena_printf(arena, "%s_p5", metric->key));
        table_add_column(table, arena_printf(arena, "%s_p95", metric->key));
    }
    for (guint i = 0; i < survey->terrains * survey->policies; i++) {
        const Played *played = &survey->played[i];
        bool is_change = stage == DIFFERENCE;
        table_add_text(table, terrain_of(arena, played, MIN(stage, AFTER)));
        table_add_text(table, policy_of(arena, played, MIN(stage, AFTER)));
        table_add_count(table, tally_trials(played->tally));
        for (TableOutcome outcome = 0; outcome <= TABLE_IMPOSSIBLE; outcome++) {
            table_add_count_if(table, !is_change, tally_outcomes(played->tally, outcome, stage));
        }
        table_add_count_if(table, !is_change, *played->tally->counters[MIN(stage, AFTER)]);
        for (guint j = 0; j < measures->len; j++) {
            const Measure *measure = &g_array_index(measures, Measure, j);
            table_add_estimate(table, tally_estimate(played->tally, measure, stage));
            for (int upper = 0; upper < 2; upper++) {
                table_add_real(
                    table, is_change ? NAN : spread_of(played->tally, measure->key, upper, stage));
            }
        }
    }
    return table;
}

Chart survey_chart(Arena *arena, const Survey *survey, int paragraph) {
    static const struct {
        const char *title, *value_label;
        const char *keys[2], *names[2]; // of the figures that are shown
    } charts[] = {{"Bad going on the table",
                   "Share of the table (%)",
                   {"bad_going", "difficult_going"},
                   {"rough or difficult", "difficult"}},
                  {"Room to deploy",
                   "Good going in the zone, as a share of the table (%)",
                   {"attacker_good_room", "defender_good_room"},
                   {"attacker", "defender"}},
                  {"How far apart the armies start",
                   "Between the nearest enemies (paces)",
                   {"armies_apart"},
                   {""}}};
    guint figures = charts[paragraph].keys[1] ? 2 : 1;
    guint each = figures * (paragraph ? survey->policies : 1);
    const char **rows = ARENA_NEW(arena, const char *, survey->terrains);
    const char **series = ARENA_NEW(arena, const char *, each);
    ChartPoint *points = ARENA_NEW(arena, ChartPoint, (size_t)survey->terrains * each);
    for (guint i = 0; i < survey->terrains * each; i++) {
        const Played *played = played_at(survey, i / each, i % each / figures);
        const char *key = charts[paragraph].keys[i % figures];
        Quantity mean = figure_of(arena, played->tally, key);
        points[i] = quantity_point(mean);
        points[i].has_spread = points[i].present;
        points[i].least = unit_factor(mean.unit) * spread_of(played->tally, key, false, AFTER);
        points[i].most = unit_factor(mean.unit) * spread_of(played->tally, key, true, AFTER);
        rows[i / each] = terrain_of(arena, played, AFTER);
        series[i % each] = g_strstrip(arena_printf(arena, "%s %s",
                                                   paragraph ? policy_of(arena, played, AFTER) : "",
                                                   charts[paragraph].names[i % figures]));
    }
    const Scenario *scenario = survey->played->scenarios[AFTER];
    return (Chart){.kind = CHART_DOTS,
                   .title = charts[paragraph].title,
                   .subtitle = arena_printf(arena, "%s attacking %s",
                                            scenario_army_name(arena, scenario, ATTACKER),
                                            scenario_army_name(arena, scenario, DEFENDER)),
                   .value_label = charts[paragraph].value_label,
                   .row_label = "Terrain",
                   .series_label = paragraph ? "Policy" : "Going",
                   .row_count = (int)survey->terrains,
                   .series_count = (int)each,
                   .rows = rows,
                   .series = series,
                   .points = points,
                   .spread_label = "Nine tables in ten"};
}

static bool changes(const Results *results, const Parameter *parameter) {
    return request_find(
        results->request,
        &(Parameter){.name = arena_printf(results->arena, AFTER_PREFIX "%s", parameter->name)});
}

static bool list(Results *results, char *const *words, Setup setup, GError **error) {
    if (!results_read_sides(results, words, &setup, error)) {
        return false;
    }
    // What a comparison changes has its usual value before, and is not surveyed.
    const Rules *rules = results->request->rules;
    if (changes(results, &PARAMETER_TERRAIN) && !setup.terrain) {
        setup.terrain = SHIPPED COMMON_POOL;
    }
    if ((changes(results, &PARAMETER_POLICY) || changes(results, &PARAMETER_POLICY_A) ||
         changes(results, &PARAMETER_POLICY_B)) &&
        !setup.policies[0] && entry_count(entry_child(rules->entries, "policies"))) {
        setup.policies[0] = entry_at(entry_child(rules->entries, "policies"), 0)->key;
    }
    results->columns = survey_list(results->arena, rules, setup, NULL, results->setups);
    return true;
}

static Survey survey_of(const Results *results, const Played *played) {
    return (Survey){played, results->setups->len / results->columns, results->columns};
}

static const char *terms_of(const Results *results, const Played *played, Stage stage) {
    const Scenario *scenario = played->scenarios[stage];
    Arena *arena = results->arena;
    bool one_terrain = results->setups->len == results->columns, one_policy = results->columns == 1;
    return arena_printf(
        arena, "Rules: %s%s%s%s%s", scenario->rules->name, one_terrain ? "; terrain: " : "",
        one_terrain ? terrain_of(arena, played, stage) : "", one_policy ? "; deployment: " : "",
        one_policy ? policy_of(arena, played, stage) : "");
}

static GArray *rows_of(Arena *arena, const Results *results, const Played *played) {
    GArray *rows = arena_array(arena, sizeof(Row));
    for (guint i = 0; i < results->setups->len; i++) {
        const Army *const *armies = played[i].scenarios[AFTER]->armies;
        Row row = {arena_printf(arena, "%s, %s", terrain_of(arena, &played[i], BEFORE),
                                policy_of(arena, &played[i], BEFORE)),
                   {armies[0]->name, armies[1]->name},
                   played[i].tally};
        g_array_append_val(rows, row);
    }
    return rows;
}

// The set-ups share their dice, so their figures are given apart as well as together.
static void surveys_json(const Results *results, const Played *played, Stage stage, json_t *json) {
    Survey survey = survey_of(results, played);
    Played pooled = results_pooled(results->arena, results, played);
    if (results->setups->len > 1) {
        json_object_del(json, "terrain");
        json_object_del(json, "policies");
    }
    figures_json(results, &pooled, stage, json);
    json_object_set_new(json, "surveys", table_json(survey_data(results->arena, &survey, stage)));
}

static void write_text(const Results *results, Document *document) {
    static const char *const shown[] = {"bad_going", "attacker_room", "defender_room",
                                        "armies_apart"};
    Arena *arena = results->arena;
    Survey survey = survey_of(results, results->played);
    Table *table = NEW_TABLE(arena, "Terrain", "Policy", "Bad going", "Attacker's zone",
                             "Defender's zone", "Armies apart", "Gave up", "Not legal");
    if (results->shows_measure) {
        table_add_column(table, measure_title(arena, &results->measure));
    }
    for (const Played *played = survey.played; played < survey.played + results->setups->len;
         played++) {
        table_add_text(table, terrain_of(arena, played, AFTER));
        table_add_text(table, policy_of(arena, played, AFTER));
        for (size_t i = 0; i < G_N_ELEMENTS(shown); i++) {
            table_add_figure(
                table, quantity_give_or_take(arena, figure_of(arena, played->tally, shown[i])));
        }
        table_add_count(table, tally_outcomes(played->tally, TABLE_GAVE_UP, AFTER));
        table_add_count(table, tally_outcomes(played->tally, TABLE_IMPOSSIBLE, AFTER));
        if (results->shows_measure) {
            table_add_figure(table, quantity_in_full(arena, quantity_of(played->tally,
                                                                        &results->measure, AFTER)));
        }
    }
    results_introduce(results, results->played, AFTER, document);
    document_table(document, table);
    document_say(document,
                 "These are means, with 95%% intervals. Going and zones are shares of the table.");
    survey_write_answers(&survey, document);
    results_close(results, document);
}

static Table *data_of(const Results *results) {
    Survey survey = survey_of(results, results->played);
    return survey_data(results->arena, &survey, AFTER);
}

static const char *closing(G_GNUC_UNUSED Arena *arena, G_GNUC_UNUSED const Results *results) {
    return "A attacks on every table.";
}

static const PlayView TABLE_VIEW = {scenario_army, scenario_army_ap, ground_words,
                                    ground_json,   closing,          .notes = scenario_army_notes};

const View VIEW_TABLE = {"table",
                         &PLAY_TABLE,
                         &TABLE_VIEW,
                         .is_many = true,
                         .draws_its_own = true,
                         .list = list,
                         .terms = terms_of,
                         .stage_json = surveys_json,
                         .rows = rows_of,
                         .writers = {{write_text, .data = data_of}}};
