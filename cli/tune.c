// tune: the smallest changes that meet a study's targets.
#include "analysis/report/tune.h"

#include "cli/commands.h"
#include "cli/frame/options.h"
#include "cli/frame/progress.h"
#include "cli/frame/studying.h"
#include "cli/show/print.h"

#include <math.h>

static const Option OPTION_SAVE = {"save", "FILE", "write the first candidate as a rule file"};

static void print_text(Arena *arena, const TuneBlock *tune) {
    const Tuning *tuning = &tune->tuning;
    print_paragraph(0, tune->answer.question);
    print_paragraph(2, tune->answer.verdict);
    print_paragraph(2, tune->answer.explanation);
    putchar('\n');
    g_autoptr(Table) ranked = tuning_ranked_table(arena, tuning);
    print_table(ranked, 0);
    putchar('\n');
    print_paragraph(0, tune->answer.small_print);
    g_autoptr(Table) disturbed = tuning_disturbed_table(arena, tuning);
    if (table_row_count(disturbed)) {
        putchar('\n');
        print_paragraph(0, DISTURBED_WORDS);
        putchar('\n');
        print_table(disturbed, 0);
    }
    printf("\nThe first as a rule file, which --save writes:\n\n%s\n",
           tuning_ranked(tuning, 0)->rule_file);
}

static json_t *real_or_null(double value) {
    return isfinite(value) ? json_real(value) : json_null();
}

static json_t *candidate_json(const Tuning *tuning, const Candidate *candidate) {
    json_t *changes = json_object(), *marks = json_array(), *disturbed = json_array();
    for (int i = 0; i < candidate->change_count; i++) {
        json_object_set_new(changes, candidate->changes[i].name,
                            json_real(g_ascii_strtod(candidate->changes[i].value, NULL)));
    }
    for (guint i = 0; i < tuning->targets->len; i++) {
        Estimate mark = candidate->marks[i];
        json_array_append_new(
            marks, json_pack("{so so so so}", "target", json_text(tuning_target(tuning, i)->name),
                             "estimate", real_or_null(mark.value), "low", real_or_null(mark.low),
                             "high", real_or_null(mark.high)));
    }
    for (guint i = 0; i < candidate->disturbed->len; i++) {
        const Disturbance *one = &g_array_index(candidate->disturbed, Disturbance, i);
        json_array_append_new(disturbed, json_pack("{so so sf sf}", "a", json_text(one->a), "b",
                                                   json_text(one->b), "before", one->before,
                                                   "after", one->after));
    }
    return json_pack("{so sf ss so so ss}", "changes", changes, "size", candidate->size, "result",
                     merit_words(candidate->merit), "targets", marks, "disturbs", disturbed,
                     "rule_file", candidate->rule_file);
}

static json_t *tune_json(const TuneBlock *tune) {
    const Tuning *tuning = &tune->tuning;
    json_t *candidates = json_array();
    for (guint i = 0; i < tuning->ranked->len; i++) {
        json_array_append_new(candidates, candidate_json(tuning, tuning_ranked(tuning, i)));
    }
    return json_pack("{so so sb sI sI so}", "question", json_text(tune->answer.question), "verdict",
                     json_text(tune->answer.verdict), "met",
                     tuning_ranked(tuning, 0)->merit == CANDIDATE_MEETS, "searched",
                     (json_int_t)tuning->count, "fresh_seed", (json_int_t)tuning->fresh_seed,
                     "candidates", candidates);
}

static void show(const Request *request, const GPtrArray *blocks) {
    json_t *tunings = json_array();
    g_autoptr(Table) data = NULL;
    for (guint i = 0; i < blocks->len; i++) {
        const TuneBlock *tune = ((Block *)blocks->pdata[i])->plan;
        json_array_append_new(tunings, tune_json(tune));
        data = tuning_data(request->arena, &tune->tuning, tune->answer.question, data);
        if (request->format == FORMAT_TEXT) {
            print_text(request->arena, tune);
        }
    }
    if (request->format == FORMAT_CSV) {
        print_csv(data);
    } else if (request->format == FORMAT_JSON) {
        json_t *json = json_opening(request, "tune", true);
        json_object_set(json, "tunings", tunings);
        print_json(json);
    }
    json_decref(tunings);
}

// The file must not be one that the run has read, such as the rule file that it extends.
static bool check_save(const char *path, const Study *study, GError **error) {
    return !path || !study_reads(study, path) ||
           bad_input(error, "--save would overwrite '%s', which this run reads; name another file",
                     path);
}

static bool run(const Arguments *arguments, GError **error) {
    Request request;
    const char *save = arguments_text(arguments, &OPTION_SAVE, NULL);
    Study *study = studying_open(arguments, arguments->words->pdata[0], &request, error);
    const GPtrArray *blocks = study ? blocks_plan(study, &BLOCK_TUNE, error) : NULL;
    if (!blocks || !check_save(save, study, error)) {
        return false;
    }
    blocks = blocks_find(request.arena, blocks, &BLOCK_TUNE);
    if (!blocks->len) {
        return bad_input_at(error, study->blocks->place,
                            "this study has no 'tune:' to run; docs/tuning.md shows one");
    }
    if (blocks->len > 1 && (save || arguments_find(arguments, &OPTION_SVG))) {
        return bad_input(error,
                         "--save and --svg need a study with one 'tune:', and this has %u; 'dbm24 "
                         "report' writes the files of all",
                         blocks->len);
    }
    for (guint i = 0; i < blocks->len; i++) {
        tune_block_run(&study->lab, blocks->pdata[i]);
    }
    progress_end(request.run.progress);
    show(&request, blocks);
    const TuneBlock *tune = ((Block *)blocks->pdata[0])->plan;
    Chart chart = tuning_chart(request.arena, &tune->tuning, tune->answer.question);
    return (!save ||
            g_file_set_contents(save, tuning_ranked(&tune->tuning, 0)->rule_file, -1, error)) &&
           save_chart(arguments, &chart, error);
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
    .options = OPTIONS(&OPTION_SAVE, &OPTION_SVG, &OPTION_QUICK),
    .examples = "pikes --save pikes-tuned.yaml",
    .run = run,
};
