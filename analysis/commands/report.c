// report: runs a study, and publishes its page, charts and data.
#include "analysis/report/report.h"

#include "analysis/commands/commands.h"
#include "analysis/commands/study.h"
#include "analysis/report/frame/answers.h"
#include "analysis/request/inputs.h"
#include "analysis/request/outputs.h"
#include "sim/base/shipped.h"

static const Parameter OPTION_OUT =
    OPTION("out", "DIR", "where results/ and plots/ go (the working folder)");

static const char *text_of(const json_t *answer, const char *key) {
    return json_string_value(json_object_get(answer, key));
}

// Only a headline is explained.
static void write_answers(const json_t *answers, Document *document) {
    for (size_t i = 0; i < json_array_size(answers); i++) {
        const json_t *answer = json_array_get(answers, i);
        bool is_headline = g_str_equal(text_of(answer, "headline"), "yes");
        document_answer(document, &(Answer){text_of(answer, "question"), text_of(answer, "verdict"),
                                            is_headline ? text_of(answer, "explanation") : NULL,
                                            .beside = text_of(answer, "beside"),
                                            .sureness = text_of(answer, "sureness")});
    }
}

static bool run(Request *request, Document *document, GError **error) {
    const char *folder = request_text(request, &OPTION_OUT, ".");
    if (!*folder) {
        return bad_input(error, "--out needs the name of a folder");
    }
    Report report;
    Study *study =
        request_study(request, request->words->len ? request->words->pdata[0] : SHIPPED "balance",
                      document, error);
    if (!study || !output_check(request, &OPTION_SAVE, "the saved run", error)) {
        return false;
    }
    Destination to = {.folder = folder,
                      .inputs = request_inputs(request, NULL),
                      .force = request_find(request, &OPTION_FORCE)};
    if (!report_make(study, &to, &report, error)) {
        return false;
    }
    document->bundle = report.bundle;
    document->folder = folder;
    document->data = report.answers;
    json_object_update(document->json, report.summary);
    recommendations_write(document, json_object_get(report.summary, "recommendations"));
    write_answers(json_object_get(report.summary, "answers"), document);
    if (study->altered) {
        document_note(document, study->altered);
    }
    if (report.no_gnuplot) {
        g_ptr_array_add(
            document->remarks,
            arena_printf(request->arena, "the report has no charts: %s", report.no_gnuplot));
    }
    if (report.has_no_tables) {
        g_ptr_array_add(
            document->remarks,
            "the tables are too large for the report's JSON, so only the CSV files have them");
    }
    g_autofree char *page = g_build_filename(folder, "results", study->name, NULL);
    g_ptr_array_add(document->remarks, arena_printf(request->arena, "wrote %s%s.html",
                                                    study->draft ? "a draft to " : "", page));
    return true;
}

const Command COMMAND_REPORT = {
    .name = "report",
    .words = "[STUDY]",
    .most_words = 1,
    .summary = "run a study, and write its charted report",
    .about =
        "Runs a shipped study (balance, if none is named) or your own file. Writes "
        "results/report.html,\n"
        "a one-page brief, report.md, the data as CSV and JSON, and plots/*.svg. Other studies "
        "write\n"
        "their own reports beside it, and results/index.html lists them all. --rules, --with,\n"
        "--without and --set change the rules under test; --save keeps whole battles and rumbles.",
    .options = PARAMETERS(&OPTION_OUT, &OPTION_QUICK, &OPTION_SAVE),
    .examples = "--quick --out draft\n"
                "--quick --set factors.Kn.shot_at=2 --out kn2",
    .run = run,
};
