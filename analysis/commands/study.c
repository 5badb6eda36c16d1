#include "analysis/commands/study.h"

#include "analysis/render/wording.h"

const Parameter OPTION_QUICK =
    OPTION("quick", NULL, "a hundredth of the trials, marked as a draft");

static const char *as_typed(Arena *arena, const char *word) {
    const char *text = arena_text(arena, g_filename_display_name(word));
    return g_regex_match_simple("^[\\w.,/:=+-]+$", text, G_REGEX_DOLLAR_ENDONLY, 0)
               ? text
               : arena_text(arena, g_shell_quote(text));
}

// It leaves out where things are written and how fast, so that equal runs give equal pages. Files
// are named without their folders for the same reason.
static const char *command_of(const Request *request) {
    const Parameter *const *kept =
        PARAMETERS(&OPTION_RULES, &OPTION_WITH, &OPTION_WITHOUT, &OPTION_SET, &PARAMETER_GOING,
                   &OPTION_TRIALS, &OPTION_SEED, &OPTION_QUICK);
    Arena *arena = request->arena;
    const char *command = arena_printf(arena, "dbm24 %s", request->command->name);
    for (guint i = 0; i < request->words->len; i++) {
        g_autofree char *file = g_path_get_basename(request->words->pdata[i]);
        say_more(arena, &command, "%s", as_typed(arena, file));
    }
    for (guint i = 0; i < request->settings->len; i++) {
        const Setting *setting = &g_array_index(request->settings, Setting, i);
        const Parameter *option = parameter_named(kept, setting->key);
        g_autofree char *file = g_path_get_basename(setting->text);
        if (option) {
            say_more(arena, &command, "--%s", option->name);
        }
        if (option && option->value) {
            say_more(arena, &command, "%s",
                     as_typed(arena, option == &OPTION_RULES ? file : setting->text));
        }
    }
    return command;
}

Study *request_study(Request *request, const char *name, Document *document, GError **error) {
    StudyOptions options = {.rules = &request->choice,
                            .run = request->run,
                            .has_seed = request_find(request, &OPTION_SEED),
                            .going = request_text(request, &PARAMETER_GOING, NULL),
                            .save = request_text(request, &OPTION_SAVE, NULL),
                            .quick = request_find(request, &OPTION_QUICK)};
    Study *study = study_open(request->arena, name, &options, error);
    if (study) {
        study->command = command_of(request);
        request->rules = study->context.tested->rules;
        document_note_slips(document, &study->context.tested->choice, request->rules);
        request->run = study->context.experiment->options;
    }
    return study;
}
