// price: what each troop is worth in a head-on line.
#include "analysis/commands/commands.h"
#include "analysis/methods/base_patches.h"
#include "analysis/methods/corrections.h"
#include "analysis/methods/price/valuation.h"
#include "analysis/render/cells.h"
#include "analysis/request/outputs.h"
#include "sim/base/shipped.h"
#include "sim/base/words.h"

static const Parameter OPTION_PRICED =
    OPTION("troops", "LIST", "the troops to price, as 'Kn, Bw(S)' (all on land)");
static const Parameter OPTION_FIELD =
    OPTION("field", "LIST", "those that they meet (the rules' group 'field')");
static const Parameter OPTION_AP = OPTION("budget", "AP", "what each side spends (72)");
static const Parameter OPTION_VERSUS =
    OPTION("versus", "NAME|FILE", "rules to compare with, or none (dbm)");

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
    const GArray *findings = valuation_findings(arena, valuation);
    GPtrArray *lines = arena_list(arena);
    document->data = arena_table(arena, valuation_data(valuation));
    document_table(document, arena_table(arena, valuation_table(arena, valuation)));
    for (guint i = 0; i < findings->len; i++) {
        const Finding *finding = &g_array_index(findings, Finding, i);
        document_paragraph(document, finding->lead_in, finding->text);
        g_ptr_array_add(lines, arena_printf(arena, "%s %s", finding->lead_in, finding->text));
    }
    request_open_json(request, true, document);
    document_add_json(document,
                      json_pack("{so ss sf so so}", "versus",
                                json_of_rules(valuation->versus.conditions.rules), "going",
                                GOING_WORDS[valuation->now.conditions.going], "budget",
                                valuation->now.budget, "troops", table_json(document->data),
                                "findings", json_of_lines(lines)));
}

static bool run(Request *request, Document *document, GError **error) {
    if (!request_load(request, document, NULL, error)) {
        return false;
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

const Command COMMAND_PRICE = {
    .name = "price",
    .words = "",
    .summary = "each troop's fair AP, from lines at equal AP",
    .about =
        "Finds the cost at which each land troop scores 50% in lines against a field of others, "
        "the\n"
        "equilibrium mix, and the troops that are never worth their cost. --trials is for each "
        "pair, and\n"
        "is 1,000 here. All troops take some minutes; 'dbm24 report price' makes a page of them.",
    .options = PARAMETERS(&OPTION_PRICED, &OPTION_FIELD, &OPTION_AP, &OPTION_VERSUS, &OPTION_SVG),
    .examples = "--troops 'Pk(O)' --field 'Bd(O), Kn(O)'\n"
                "--troops Cv --field 'Ax(O)' --going rough --versus none",
    .run = run,
};
