// tune: the smallest changes that meet a study's targets.
#include "analysis/report/tune.h"

#include "analysis/publish/staging.h"
#include "analysis/report/kinds.h"
#include "cli/commands.h"
#include "cli/frame/options.h"
#include "cli/frame/output.h"
#include "cli/frame/progress.h"
#include "cli/frame/studying.h"
#include "cli/show/tune.h"

static const Option OPTION_SAVE = {"save", "FILE", "write the first candidate as a rule file"};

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
    if (!blocks || !check_save(save, study, error) ||
        !output_check(arguments, &OPTION_SAVE, "the rule file", error)) {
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
    tunings_show(&request, study, blocks);
    const TuneBlock *tune = ((Block *)blocks->pdata[0])->plan;
    Chart chart = tuning_chart(request.arena, &tune->tuning, tune->answer.question);
    return (!save || staging_replace(save, tuning_ranked(&tune->tuning, 0)->rule_file, error)) &&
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
