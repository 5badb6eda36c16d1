// A study is either planned whole or refused as bad input. Nothing is played.
#include "analysis/report/kinds.h"
#include "tests/fuzz/harness.h"

Finding fuzz_study(Rules *rules, const GString *input) {
    if (input_may_name_a_path(input)) {
        return (Finding){0};
    }
    g_autoptr(InputFile) path = input_file_new(input);
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(GError) error = NULL;
    StudyOptions options = {.rules = &(RuleChoice){.files = rules->files}, .run.threads = 1};
    Study *study = study_open(arena, path, &options, &error);
    const GPtrArray *blocks = study ? blocks_plan(study, NULL, &error) : NULL;
    if (!blocks) {
        return finding_refused(error);
    }
    return !error && (int)blocks->len == node_count(study->blocks)
               ? finding_accepted()
               : finding_fault("it was accepted with an error, or without all its blocks");
}
