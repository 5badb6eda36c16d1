#include "analysis/commands/commands.h"

#include "analysis/render/wording.h"
#include "analysis/request/outputs.h"
#include "sim/base/words.h"

const Command *const COMMANDS[] = {
    &COMMAND_ODDS,    &COMMAND_SHOOT,  &COMMAND_FIGHT,      &COMMAND_LINE,  &COMMAND_MATRIX,
    &COMMAND_COMPARE, &COMMAND_SWEEP,  &COMMAND_TUNE,       &COMMAND_PRICE, &COMMAND_ARMY,
    &COMMAND_TABLE,   &COMMAND_BATTLE, &COMMAND_TOURNAMENT, &COMMAND_EVEN,  &COMMAND_RUMBLE,
    &COMMAND_SHOW,    &COMMAND_RULES,  &COMMAND_REPORT,     &COMMAND_FIT,   NULL};

const Command *command_named(const char *name, GError **error) {
    const char *names[G_N_ELEMENTS(COMMANDS)] = {0};
    for (size_t i = 0; COMMANDS[i]; i++) {
        names[i] = COMMANDS[i]->name;
    }
    int index = 0;
    return read_choice("command", name, names, &index, error) ? COMMANDS[index] : NULL;
}

bool request_refuse_option(const Request *request, const char *typed, GError **error) {
    Arena *arena = request->arena;
    GPtrArray *names = arena_list(arena), *owners = arena_list(arena);
    for (guint i = 0; i < request->options->len; i++) {
        g_ptr_array_add(
            names, arena_printf(arena, "--%s", ((Parameter *)request->options->pdata[i])->name));
    }
    for (const Command *const *other = COMMANDS; g_str_has_prefix(typed, "--") && *other; other++) {
        const Parameter *option = request_option(request_new(arena, *other), typed + 2);
        if (option && g_str_equal(option->name, typed + 2)) {
            g_ptr_array_add(owners, (void *)(*other)->name);
        }
    }
    const char *hint =
        owners->len
            ? arena_printf(arena, "it belongs to %s", say_list(arena, owners))
            : arena_printf(arena, "did you mean '%s'?", nearest_word(typed, list_words(names)));
    return bad_input(error, "%s has no option '%s'; %s", request->command->name, typed, hint);
}

static bool check_request(const Request *request, GError **error) {
    const Command *command = request->command;
    int count = (int)request->words->len;
    for (guint i = 0; i < request->settings->len; i++) {
        const Setting *setting = &g_array_index(request->settings, Setting, i);
        const Parameter *option = request_option(request, setting->key);
        if (!option || !g_str_equal(option->name, setting->key)) {
            return request_refuse_option(request, setting->place.file, error);
        }
    }
    if (count < command->least_words) {
        return bad_input(error, "%s needs %s; see 'dbm24 %s --help'", command->name, command->words,
                         command->name);
    }
    return count <= command->most_words ||
           bad_input(error,
                     "%s takes %s, but was given %d word%s; put quotes round anything that has "
                     "a space in it",
                     command->name, *command->words ? command->words : "only options", count,
                     count == 1 ? "" : "s");
}

bool request_answer(Request *request, Document *document, GError **error) {
    return check_request(request, error) &&
           output_check_kind(request, &OPTION_SVG, &OUTPUT_CHART, error) &&
           request_read(request, error) && request->command->run(request, document, error);
}
