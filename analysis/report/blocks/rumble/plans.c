// The block `rumble_plans`: a row of instructions for each number of players, in the hours given.
#include "analysis/render/army_names.h"
#include "analysis/report/blocks/rumble/rumble.h"
#include "analysis/views/rumble/kit.h"

typedef struct {
    GPtrArray *searches, *confirmed; // of RumbleSearch and Comparison, by number of players
    int kit;                         // the index of the plan that has a kit, or -1
    Answer answer;
} PlansBlock;

static bool read_minutes(Arena *arena, const Node *hours, int index, int *minutes, GError **error) {
    const Node *item = node_item(hours, MIN(index, node_count(hours) - 1));
    Setup setup = {0};
    bool read = node_is_text(item, "hours", error) &&
                setup_set(arena, &PARAMETER_HOURS, &(Setting){"hours", item->text, item->place},
                          &setup, error);
    *minutes = setup.minutes_of_play;
    return read;
}

static bool add_search(StudyContext *context, const Node *node, Terms terms, Turnout turnout,
                       PlansBlock *plans, GError **error) {
    const Node *hours = node_get(node, "hours");
    int minutes = 0;
    terms.setup.players = turnout.players;
    const RuleSet *set = context_rules(context, NULL, node->place, terms.changes, error);
    const Scenario *untimed =
        set && read_minutes(context->arena, hours, (int)plans->searches->len, &minutes, error)
            ? context_scenario(context, NULL, terms.rules, terms.setup, node->place, error)
            : NULL;
    RumbleSearch *search = untimed
                               ? rumble_search_new(context->experiment, &set->choice, untimed,
                                                   minutes, turnout.rumbles, context->shared, error)
                               : NULL;
    g_ptr_array_add(plans->searches, search);
    return search || (untimed && error_at(error, hours->place));
}

static bool plan(StudyContext *context, Block *block, GError **error) {
    PlansBlock *plans = block->plan = ARENA_NEW(context->arena, PlansBlock, 1);
    *plans = (PlansBlock){arena_list(context->arena), arena_list(context->arena), .kit = -1};
    const Node *node = block->node, *hours = node_get(node, "hours");
    uint64_t kit = 0;
    Terms terms;
    const GArray *turnouts =
        reply_plan(context, block, &plans->answer, error) &&
                node_needs(node, "a table of plans", "hours", error) &&
                node_big_count(node, "kit", LEAST_PLAYERS, MOST_PLAYERS, &kit, error)
            ? turnouts_read(context, node, &terms, error)
            : NULL;
    if (turnouts && node_count(hours) != 1 && node_count(hours) != (int)turnouts->len) {
        return bad_input_at(error, node->place,
                            "'hours' takes one number, or one for each of 'players'");
    }
    for (guint i = 0; turnouts && i < turnouts->len; i++) {
        Turnout turnout = g_array_index(turnouts, Turnout, i);
        plans->kit = turnout.players == (int)kit ? (int)i : plans->kit;
        if (!add_search(context, node, terms, turnout, plans, error)) {
            return false;
        }
    }
    return turnouts && (!kit || plans->kit >= 0 ||
                        bad_input_at(error, node_get(node, "kit")->place,
                                     "'kit' takes one of the numbers in 'players'"));
}

static Rumbles confirmed_at(const PlansBlock *plans, guint index) {
    return rumbles_of(plans->confirmed->pdata[index]);
}

// Whichever list is the shorter: those that are in, or those that are left out.
static const char *say_armies(Arena *arena, const RumbleSearch *search) {
    const Scenario *chosen = search->chosen, *all = search->untimed;
    GPtrArray *left_out = arena_list(arena);
    for (int army = 0, next = 0; army < all->army_count; army++) {
        if (next < chosen->army_count &&
            chosen->setup.hat[next].text == all->setup.hat[army].text) {
            next++;
        } else {
            g_ptr_array_add(left_out, (void *)scenario_army_name(arena, all, army));
        }
    }
    return !left_out->len ? "all"
           : (int)left_out->len < chosen->army_count
               ? arena_printf(arena, "all but %s", say_list(arena, left_out))
               : say_hat(arena, chosen);
}

static Table *instructions_table(Arena *arena, const PlansBlock *plans) {
    Table *table = NEW_TABLE(arena, "Players", "Call time at", "Table", "One enters every",
                             "Handicap (AP)", "Armies", "Fought to a finish",
                             "Least fair place, and its wins as times its share");
    for (guint i = 0; i < plans->confirmed->len; i++) {
        Rumbles rumbles = confirmed_at(plans, i);
        const Scenario *scenario = rumbles.scenario;
        const RumbleRules *numbers = scenario_rumble_rules(scenario);
        table_add_count(table, scenario->setup.players);
        table_add_figure(
            table, say_minutes(arena, minutes_after(scenario, rumble_sets(scenario->prepared))));
        table_add_figure(table, arena_printf(arena, "%.2g ft",
                                             (double)numbers->table_size / PACE / PACES_A_FOOT));
        table_add_figure(table, say_many(arena, numbers->sets_between_entries, "set"));
        table_add_real(table, numbers->handicap / 2.0);
        table_add_text(table, say_armies(arena, plans->searches->pdata[i]));
        table_add_figure(table, quantity_give_or_take(arena, rumbles_finished_share(rumbles)));
        table_add_figure(table, say_furthest(arena, rumbles));
    }
    return table;
}

// The wins of the first to enter or of the last, as times his fair share.
static Quantity wins_of_end(const PlansBlock *plans, guint index, bool last) {
    Rumbles rumbles = confirmed_at(plans, index);
    int place = last ? rumbles.scenario->setup.players - 1 : 0;
    return quantity_number(rumbles_times_fair(rumbles, RUMBLE_ENTRY + place, 1));
}

static const char *say_fairness(Arena *arena, const PlansBlock *plans) {
    guint count = plans->confirmed->len, unfair = 0, fair = 0;
    Quantity *firsts = ARENA_NEW(arena, Quantity, count),
             *lasts = ARENA_NEW(arena, Quantity, count);
    for (guint i = 0; i < count; i++) {
        Estimate gap = tally_inequality(confirmed_at(plans, i).tally, RUMBLE_ENTRY, AFTER).gap;
        unfair += gap.low > FAIR_MARGIN;
        fair += gap.high <= FAIR_MARGIN;
        firsts[i] = wins_of_end(plans, i, false);
        lasts[i] = wins_of_end(plans, i, true);
    }
    return arena_printf(arena,
                        "Of %s, the order of entry is clearly fair in %s and clearly unfair in %s. "
                        "The first to enter wins %s times his fair share, and the last %s.",
                        say_many(arena, count, "plan"), fair ? say_count(arena, fair) : "none",
                        unfair ? say_count(arena, unfair) : "none", say_span(arena, firsts, count),
                        say_span(arena, lasts, count));
}

// A brief has no table, so one plan is also given in words.
static const char *say_plan(Arena *arena, const Scenario *scenario) {
    const RumbleRules *numbers = scenario_rumble_rules(scenario);
    return arena_printf(
        arena, "%s takes a table of %s, %s between entries and a handicap of %g AP.",
        say_occasion(arena, scenario), say_table(arena, scenario),
        say_many(arena, numbers->sets_between_entries, "set"), numbers->handicap / 2.0);
}

static void answer(Arena *arena, PlansBlock *plans) {
    guint count = plans->confirmed->len;
    Quantity *finished = ARENA_NEW(arena, Quantity, count), least = {0};
    for (guint i = 0; i < count; i++) {
        Quantity decided = rumbles_quantity(confirmed_at(plans, i), RUMBLE_DECIDED);
        least = !i || decided.estimate.value < least.estimate.value ? decided : least;
        finished[i] = rumbles_finished_share(confirmed_at(plans, i));
    }
    const Scenario *first = confirmed_at(plans, 0).scenario;
    plans->answer.verdict = arena_printf(
        arena, "Follow the plan for your number of players, and %s%s end in time with a winner",
        say_span_of_rumbles(arena, &least, 1),
        count > 1 && least.estimate.value < 1 ? " or more" : "");
    if (plans->kit >= 0) {
        say_more(arena, &plans->answer.explanation, "%s",
                 say_plan(arena, confirmed_at(plans, plans->kit).scenario));
    }
    say_more(
        arena, &plans->answer.explanation,
        "All the players of a bound must move at once, in %g min. Then %s are fought to a finish, "
        "and the rest are won on points, by a rule that is " OUR_ADDITION ". %s %s",
        first->minutes, say_span_of_rumbles(arena, finished, count), RULE_FOR_TIME,
        say_fairness(arena, plans));
    plans->answer.small_print = arena_printf(
        arena,
        "The table is square, and two bounds are a set. The handicap is how many more AP the first "
        "two have than the last. Fair means that every place wins within %s of its share. The "
        "interval of the least fair place allows for picking the "
        "worst. Each plan was chosen by a search of its own, and then confirmed on fresh dice; "
        "where plans are close, chance decides between them. Commanders: %s.",
        say_margin(arena, FAIR_MARGIN), STYLE_WORDS[first->setup.commanders[0]]);
}

static void run(StudyContext *context, const Block *block) {
    PlansBlock *plans = block->plan;
    Experiment *experiment = context->experiment;
    if (!rumble_searches_run(experiment, plans->searches)) {
        return;
    }
    for (guint i = 0; i < plans->searches->len; i++) {
        const RumbleSearch *search = plans->searches->pdata[i];
        Comparison wanted = {NULL, search->chosen, experiment->options.seed,
                             .trials = search->trials};
        GError *error = NULL;
        g_ptr_array_add(plans->confirmed, context_comparison(context, NULL, wanted, true, &error));
        if (error) {
            experiment_stop(experiment, error);
            return;
        }
    }
    experiment_expect(experiment, plans->confirmed);
    if (experiment_run(experiment, plans->confirmed)) {
        answer(context->arena, plans);
        block->reply->table = instructions_table(context->arena, plans);
    }
}

static Table *data_of(Arena *arena, const PlansBlock *plans) {
    Table *table = NEW_TABLE(arena, "players", "hours", "table_size", "sets_between_entries",
                             "handicap", "armies", "rumbles", "worst_entry");
    table_add_estimate_columns(table, "times_fair");
    table_add_estimate_columns(table, "decided");
    table_add_estimate_columns(table, "fought_to_a_finish");
    for (guint i = 0; i < plans->confirmed->len; i++) {
        Rumbles rumbles = confirmed_at(plans, i);
        const RumbleRules *numbers = scenario_rumble_rules(rumbles.scenario);
        Inequality worst = tally_inequality(rumbles.tally, RUMBLE_ENTRY, AFTER);
        table_add_count(table, rumbles.scenario->setup.players);
        table_add_real(table, rumbles.scenario->setup.minutes_of_play / 60.0);
        table_add_count(table, numbers->table_size / PACE);
        table_add_count(table, numbers->sets_between_entries);
        table_add_real(table, numbers->handicap / 2.0);
        table_add_text(table,
                       arena_text(arena, g_strjoinv(", ", (char **)rumbles.scenario->labels)));
        table_add_count(table, tally_trials(rumbles.tally));
        table_add_count(table, worst.item + 1);
        table_add_estimate(table, worst.times);
        table_add_estimate(table, rumbles_quantity(rumbles, RUMBLE_DECIDED).estimate);
        table_add_estimate(table, rumbles_finished_share(rumbles).estimate);
    }
    return table;
}

static bool show_fairness(Page *page, const Block *block, GError **error) {
    static const char *const series[] = {"First to enter", "Last to enter"};
    Arena *arena = page->arena;
    const PlansBlock *plans = block->plan;
    guint count = plans->confirmed->len;
    const char **rows = ARENA_NEW(arena, const char *, count);
    ChartPoint *points = ARENA_NEW(arena, ChartPoint, 2 * (size_t)count);
    for (guint i = 0; i < 2 * count; i++) {
        rows[i / 2] = say_many(arena, confirmed_at(plans, i / 2).scenario->setup.players, "player");
        points[i] = quantity_point(wins_of_end(plans, i / 2, i % 2));
    }
    Chart chart = {
        CHART_DOTS,      "How fair each plan is", .value_label = "Wins, as times the fair share",
        .row_label = "", .row_count = (int)count, .series_count = G_N_ELEMENTS(series),
        .rows = rows,    .series = series,        .points = points};
    chart_shade_fair(arena, &chart, 1, FAIR_MARGIN);
    return page_show(page, &chart, block_file(page, block, ""), NULL, error);
}

static bool write_block(Page *page, const Block *block, GError **error) {
    Arena *arena = page->arena;
    const PlansBlock *plans = block->plan;
    reply_write(page, block);
    if (plans->kit >= 0) {
        const Scenario *scenario = confirmed_at(plans, plans->kit).scenario;
        const char *kit = kit_html(arena, scenario, error);
        if (!kit) {
            return false;
        }
        page_save_file(page, block_file(page, block, "kit"), "html",
                       arena_printf(arena, "%s: the kit to print", say_occasion(arena, scenario)),
                       kit);
    }
    if (!show_fairness(page, block, error)) {
        return false;
    }
    for (guint i = 0; i < plans->confirmed->len; i++) {
        Rumbles rumbles = confirmed_at(plans, i);
        document_begin_fold(page->document, say_occasion(arena, rumbles.scenario));
        plan_write_instructions(rumbles.scenario, page->document);
        plan_write_findings(rumbles, page->document);
        document_table(page->document, rumbles_wins_table(arena, rumbles, RUMBLE_ENTRY));
        document_say(page->document, "%s These figures are from %s.",
                     say_search(arena, plans->searches->pdata[i]),
                     say_many(arena, tally_trials(rumbles.tally), "rumble"));
        document_end_fold(page->document);
    }
    page_save_table(page, block_file(page, block, ""), block->title, data_of(arena, plans));
    return true;
}

const BlockKind BLOCK_RUMBLE_PLANS = {
    KEYS("rumble_plans", "hours", "rumbles", "kit", HAT_KEYS, CHANGE_KEYS, "id", REPLY_KEYS),
    .plan = plan, .run = run, .write = write_block, .keys_only = true};
