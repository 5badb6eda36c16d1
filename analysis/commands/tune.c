// tune: the smallest changes that meet a study's targets.
#include "analysis/report/blocks/grid/tune.h"

#include "analysis/commands/commands.h"
#include "analysis/commands/study.h"
#include "analysis/report/kinds.h"
#include "analysis/request/outputs.h"
#include "sim/base/shipped.h"

static const Parameter OPTION_RULE_FILE =
    OPTION("save", "FILE", "write the first candidate as a rule file");

typedef struct {
    StudyContext *context;
    const Tuning *tuning;
    const char *rules; // what is to be saved; NULL until the search has run
} Saving;

// Release 1.0.0 wrote no such line and no status, and did not mark the name of shipped rules.
static const char *as_in_first_release(Arena *arena, const char *rules) {
    GString *text = g_string_new(rules);
    g_string_replace(text, "\nextends: " SHIPPED, "\nextends: ", 1);
    g_string_replace(text, "\nstatus: house\n", "\n", 1);
    return arena_text(arena, g_string_free(text, FALSE));
}

static bool differs_only_in_knobs(const Saving *saving, const char *text) {
    Arena *arena = saving->context->arena;
    const char *unchanged =
        as_in_first_release(arena, candidate_rule_file(saving->context, &(Candidate){0}));
    g_auto(GStrv) known = g_strsplit(unchanged, "\n", -1), lines = g_strsplit(text, "\n", -1);
    bool fits = g_str_has_prefix(text, "format: 1\nextends: ");
    for (char **line = lines; fits && *line; line++) {
        fits = g_strv_contains((const char *const *)known, *line);
        for (guint i = 0; i < saving->tuning->knobs->len; i++) {
            const char *path = g_array_index(saving->tuning->knobs, Knob, i).path;
            fits |= g_str_has_prefix(*line, arena_printf(arena, "%s: ", path));
        }
    }
    return fits;
}

// A file without that last line may be hand-written, so it gives way only to the very same rules.
static bool is_tuned(const char *text, const void *data) {
    const Saving *saving = data;
    return strstr(text, "\n#") ? output_is_signed(COMMAND_TUNE.name, text)
           : saving->rules
               ? g_str_equal(text, as_in_first_release(saving->context->arena, saving->rules))
               : differs_only_in_knobs(saving, text);
}

// The file must not be one that the run has read, such as the rule file that it extends.
static bool check_save(const Request *request, const Study *study, const Saving *saving,
                       GError **error) {
    const char *path = request_text(request, &OPTION_RULE_FILE, NULL);
    if (path && study_reads(study, path)) {
        return bad_input(
            error, "--save would overwrite '%s', which this run reads; name another file", path);
    }
    return output_check_kind(request, &OPTION_RULE_FILE,
                             &(OutputKind){"the rule file", is_tuned, saving}, error);
}

static bool run(Request *request, Document *document, GError **error) {
    const char *save = request_text(request, &OPTION_RULE_FILE, NULL);
    Study *study = request_study(request, request->words->pdata[0], document, error);
    const GPtrArray *blocks = study ? blocks_plan(study, &BLOCK_TUNE, error) : NULL;
    if (!blocks) {
        return false;
    }
    blocks = blocks_find(request->arena, blocks, &BLOCK_TUNE);
    if (!blocks->len) {
        return bad_input_at(error, study->blocks->place,
                            "this study has no 'tune:' to run; docs/tuning.md shows one");
    }
    if (blocks->len > 1 && (save || request_find(request, &OPTION_SVG))) {
        return bad_input(error,
                         "--save and --svg need a study with one 'tune:', and this has %u; 'dbm24 "
                         "report' writes the files of all",
                         blocks->len);
    }
    const TuneBlock *tune = ((Block *)blocks->pdata[0])->plan;
    Saving saving = {.context = &study->context, .tuning = &tune->tuning};
    if (!check_save(request, study, &saving, error)) {
        return false;
    }
    for (guint i = 0; i < blocks->len; i++) {
        tune_block_run(&study->context, blocks->pdata[i]);
    }
    if (!experiment_check(study->context.experiment, error)) {
        return false;
    }
    tunings_write(request, study, blocks, document);
    Chart chart = tuning_chart(request->arena, &tune->tuning, tune->answer.question);
    saving.rules = tuning_ranked(&tune->tuning, 0)->rule_file;
    const char *text = output_signed(request->arena, COMMAND_TUNE.name, saving.rules);
    if (!check_save(request, study, &saving, error)) {
        return false;
    }
    if (save) {
        document_add_file(document, save, text);
    }
    return output_chart(request, &chart, document, error);
}

const Command COMMAND_TUNE = {
    .name = "tune",
    .words = "STUDY",
    .least_words = 1,
    .most_words = 1,
    .summary = "the smallest change that meets a study's targets",
    .about =
        "Tries every value of the numbers that a study's 'tune:' may vary, and ranks the smallest "
        "changes\n"
        "that meet its targets, confirmed on a fresh seed, with the duels that each disturbs most.",
    .options = PARAMETERS(&OPTION_RULE_FILE, &OPTION_SVG, &OPTION_QUICK),
    .examples = "pikes --save pikes-tuned.yaml",
    .run = run,
};
