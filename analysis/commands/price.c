// price: what each troop is worth, in head-on lines or in whole battles.
#include "analysis/commands/commands.h"
#include "analysis/methods/base_patches.h"
#include "analysis/methods/corrections.h"
#include "analysis/methods/price/battles/results.h"
#include "analysis/render/cells.h"
#include "analysis/render/wording.h"
#include "analysis/request/outputs.h"
#include "sim/base/shipped.h"
#include "sim/base/words.h"
#include "sim/run/plays/plays.h"

static const Parameter OPTION_BY = OPTION("by", "WHAT", "lines or battles (lines)");
static const Parameter OPTION_PRICED =
    OPTION("troops", "LIST", "the troops to price, as 'Kn, Bw(S)' (all on land)");
static const Parameter OPTION_FIELD =
    OPTION("field", "LIST", "those that they meet (the rules' group 'field')");
static const Parameter OPTION_AP = OPTION("budget", "AP", "what each side spends (72)");
static const Parameter OPTION_VERSUS =
    OPTION("versus", "NAME|FILE", "rules to compare with, or none (dbm)");
static const Parameter OPTION_GROUND =
    OPTION("terrain", "NAME|FILE", "of the battles (each shipped kind in turn)");
static const Parameter OPTION_COSTS =
    OPTION("costs", "FILE", "write the prices from battles as a rule file");

#define LINE_OPTIONS &OPTION_FIELD, &OPTION_AP, &OPTION_VERSUS
#define BATTLE_OPTIONS &OPTION_GROUND, &PARAMETER_COMMANDER, &OPTION_SAVE, &OPTION_COSTS

static bool load_versus(const Request *request, Document *document, ValuationOptions *options,
                        GError **error) {
    RuleChoice choice = {.name = request_text(request, &OPTION_VERSUS, SHIPPED "dbm"),
                         .place = {.file = "--versus"},
                         .under = rules_base_patches(request->arena, request->rules)};
    if (same_word(choice.name, "none")) {
        return true;
    }
    const Rules *versus = request_rules(request, document, &choice, error);
    if (versus && !g_str_equal(arena_text(request->arena, rules_checksum(versus)),
                               arena_text(request->arena, rules_checksum(request->rules)))) {
        options->versus = versus;
        document_note_corrections(document, request->rules, versus);
    }
    return versus;
}

static void write_prices(const Request *request, const Valuation *valuation, Document *document) {
    Arena *arena = request->arena;
    GPtrArray *lines = arena_list(arena);
    document->data = arena_table(arena, valuation_data(valuation));
    document_table(document, arena_table(arena, valuation_table(arena, valuation)));
    findings_write(document, valuation_findings(arena, valuation), lines);
    request_open_json(request, true, document);
    document_add_json(document,
                      json_pack("{ss so ss sf so so}", "by", PRICE_METHOD_WORDS[BY_LINES], "versus",
                                json_of_rules(valuation->versus.conditions.rules), "going",
                                GOING_WORDS[valuation->now.conditions.going], "budget",
                                valuation->now.budget, "troops", table_json(document->data),
                                "findings", json_of_lines(lines)));
}

static bool run_lines(Request *request, Document *document, GError **error) {
    for (const Parameter *const *option = PARAMETERS(BATTLE_OPTIONS); *option; option++) {
        if (request_find(request, *option)) {
            return bad_input(error, "--%s needs --by battles", (*option)->name);
        }
    }
    request->run.trials = request->run.trials ? request->run.trials : USUAL_PRICE_TRIALS;
    const Setting *budget = request_find(request, &OPTION_AP);
    ValuationOptions options = {
        .rules = request->rules,
        .troops = request_text(request, &OPTION_PRICED, NULL),
        .field = request_text(request, &OPTION_FIELD, NULL),
        .going =
            (Going)word_index(request_text(request, &PARAMETER_GOING, *GOING_WORDS), GOING_WORDS),
        .trials = request->run.trials};
    Experiment *experiment = experiment_new(request->arena, request->run);
    Valuation valuation;
    if ((budget &&
         !read_number("--budget", budget->text, 1, MOST_BUDGET, 0, &options.budget, error)) ||
        !load_versus(request, document, &options, error) ||
        !valuation_plan(request->arena, &options, experiment, &valuation, error)) {
        return false;
    }
    valuation_run(&valuation);
    if (!experiment_check(experiment, error)) {
        return false;
    }
    write_prices(request, &valuation, document);
    Chart chart = valuation_chart(request->arena, &valuation, CLASS_COUNT);
    return output_chart(request, &chart, document, error);
}

typedef struct {
    const Request *request;
    BattlePrices prices;
    const char *rule_file; // NULL until the prices are found
} BattleRun;

static void write_battle_prices(const BattleRun *run, Document *document) {
    Arena *arena = document->arena;
    const BattlePrices *prices = &run->prices;
    Answer answer = battle_prices_answer(arena, prices);
    GPtrArray *lines = arena_list(arena);
    document->data = arena_table(arena, battle_prices_data(prices));
    document_table(document, arena_table(arena, battle_prices_table(arena, prices)));
    document_answer(document, &answer);
    findings_write(document, battle_prices_findings(arena, prices), lines);
    findings_write(document, battle_prices_method(arena, prices), lines);
    document_add_json(document,
                      json_pack("{ss so so so so ss so so}", "by", PRICE_METHOD_WORDS[BY_BATTLES],
                                "troops", table_json(document->data), "log_odds_per_ap",
                                estimate_json(prices->log_odds_per_ap), "tests",
                                table_json(arena_table(arena, battle_prices_test_data(prices))),
                                "nearer", estimate_json(battle_prices_gain(prices)), "verdict",
                                answer.verdict, "findings", json_of_lines(lines), "rule_file",
                                json_text(run->rule_file)));
}

static void describe(void *context, Document *document) {
    const BattleRun *run = context;
    request_open_json(run->request, true, document);
    if (run->rule_file) {
        write_battle_prices(run, document);
        return;
    }
    uint64_t battles = experiment_trials(run->prices.experiment, &PLAY_BATTLE);
    document_say(document,
                 "The file holds %s and no prices yet; the command that saved it plays the rest.",
                 say_many(document->arena, battles, "battle"));
    Table *table = arena_table(document->arena, table_new("battles", NULL));
    table_add_count(table, battles);
    document->data = table;
}

static bool is_priced(const char *text, G_GNUC_UNUSED const void *context) {
    return output_is_signed(COMMAND_PRICE.name, text);
}

static bool read_setup(const Request *request, Document *document, Setup *setup, GError **error) {
    for (const Parameter *const *option = PARAMETERS(LINE_OPTIONS, &PARAMETER_GOING); *option;
         option++) {
        if (request_find(request, *option)) {
            document_note(document,
                          arena_printf(request->arena, "--%s has no effect on prices from battles",
                                       (*option)->name));
        }
    }
    const Setting *commander = request_find(request, &PARAMETER_COMMANDER);
    setup->terrain = request_text(request, &OPTION_GROUND, NULL);
    return !commander || setup_set(request->arena, &PARAMETER_COMMANDER, commander, setup, error);
}

static bool run_battles(Request *request, Document *document, GError **error) {
    Arena *arena = request->arena;
    request->run.trials = request->run.trials ? request->run.trials : USUAL_PRICE_BATTLES;
    const char *save = request_text(request, &OPTION_SAVE, NULL);
    const char *costs = request_text(request, &OPTION_COSTS, NULL);
    const OutputKind rule_file = {"the rule file", .is_earlier = is_priced};
    Experiment *experiment = experiment_new(arena, request->run);
    Setup setup = {.play = &PLAY_BATTLE};
    BattleRun run = {.request = request};
    if (!read_setup(request, document, &setup, error) ||
        !output_check_kind(request, &OPTION_COSTS, &rule_file, error) ||
        !output_check(request, &OPTION_SAVE, "the saved run", error) ||
        !battle_prices_plan(experiment, request->rules, &setup,
                            request_text(request, &OPTION_PRICED, NULL), request->run.trials,
                            &run.prices, error) ||
        (save && !(experiment->saved =
                       saved_open(arena, (SavedOptions){save, false, describe, &run}, error)))) {
        return false;
    }
    battle_prices_run(&run.prices);
    if (!experiment_check(experiment, error)) {
        return false;
    }
    run.rule_file = battle_prices_rule_file(arena, &run.prices, &request->choice);
    describe(&run, document);
    if (costs) {
        document_add_file(document, costs, output_signed(arena, COMMAND_PRICE.name, run.rule_file));
    }
    Chart chart = battle_prices_chart(arena, &run.prices, CLASS_COUNT);
    return (!save || saved_write(experiment->saved, error)) &&
           output_chart(request, &chart, document, error);
}

static bool run(Request *request, Document *document, GError **error) {
    int method = BY_LINES;
    return read_choice("way to price", request_text(request, &OPTION_BY, *PRICE_METHOD_WORDS),
                       PRICE_METHOD_WORDS, &method, error) &&
           request_load(request, document, NULL, error) &&
           (method == BY_LINES ? run_lines : run_battles)(request, document, error);
}

const Command COMMAND_PRICE = {
    .name = "price",
    .words = "",
    .summary = "each troop's fair AP, from lines or from whole battles",
    .about = "By lines, finds the cost at which each land troop scores 50% against a field of\n"
             "others (--field, --budget, --versus); --trials is for each pair, and is 1,000.\n"
             "By battles, fits the worth of every troop and general to battles between random\n"
             "armies, and tests those prices on new armies; --trials is 20,000 battles.\n"
             "Either takes some minutes; 'dbm24 report price' makes a page of both.",
    .options = PARAMETERS(&OPTION_BY, &OPTION_PRICED, LINE_OPTIONS, BATTLE_OPTIONS, &OPTION_SVG),
    .examples = "--troops 'Pk(O)' --field 'Bd(O), Kn(O)'\n"
                "--troops Cv --field 'Ax(O)' --going rough --versus none\n"
                "--by battles --terrain steppe --costs steppe-costs.yaml",
    .run = run,
};
