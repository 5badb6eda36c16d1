#include "analysis/request/request.h"

#include "analysis/render/json.h"
#include "sim/base/words.h"
#include "sim/load/rules/book.h"
#include "sim/load/rules/load.h"
#include "sim/load/rules/slips.h"
#include "sim/run/plays/plays.h"

#include <string.h>

enum { MOST_THREADS = 1024 };

const Parameter OPTION_RULES = OPTION(
    "rules", "NAME|FILE", "a shipped rule set, or your file that extends one (dbm24; or rumble)");
const Parameter OPTION_BOOK =
    OPTION("book", "FILE", "your corrections from the rulebook, for every rule set in the run");
const Parameter OPTION_WITH = OPTION("with", "PATCH", "switch a patch on; repeatable");
const Parameter OPTION_WITHOUT = OPTION("without", "PATCH", "switch a patch off; repeatable");
const Parameter OPTION_SET =
    OPTION("set", "PATH=VALUE", "change one entry of the rules; repeatable");
const Parameter OPTION_TRIALS =
    OPTION("trials", "N", "how many to play, also as 1e9 or 10M (1,000,000; fewer battles)");
const Parameter OPTION_SEED = OPTION("seed", "N", "the same seed gives the same results (1)");
const Parameter OPTION_THREADS = OPTION("threads", "N", "never changes the results (all cores)");
const Parameter OPTION_KERNEL = OPTION("kernel", "KIND", "auto, portable or plain (auto)");
const Parameter OPTION_FORMAT = OPTION("format", "KIND", "text, json or csv (text)");
const Parameter OPTION_FORCE =
    OPTION("force", NULL, "let an output replace a file that is otherwise protected");
const Parameter OPTION_HELP = OPTION("help", NULL, "show this help");
const Parameter OPTION_SVG = OPTION("svg", "FILE", "also draw a chart");
const Parameter OPTION_SAVE =
    OPTION("save", "FILE", "save as it goes, and resume from it if it is there");

const Parameter *const COMMON_OPTIONS[] = {&OPTION_RULES,   &OPTION_BOOK,
                                           &OPTION_WITH,    &OPTION_WITHOUT,
                                           &OPTION_SET,     &PARAMETER_GOING,
                                           &OPTION_TRIALS,  &OPTION_SEED,
                                           &OPTION_THREADS, &OPTION_KERNEL,
                                           &OPTION_FORMAT,  &OPTION_FORCE,
                                           &OPTION_HELP,    NULL};

GPtrArray *command_options(Arena *arena, const Command *command) {
    GPtrArray *options = arena_list(arena);
    for (const Parameter *const *option = command->options; option && *option; option++) {
        g_ptr_array_add(options, (void *)*option);
    }
    if (command->add_options) {
        command->add_options(arena, command, options);
    }
    list_words(options);
    return options;
}

Request *request_new(Arena *arena, const Command *command) {
    Request *request = ARENA_NEW(arena, Request, 1);
    *request = (Request){arena, command, command_options(arena, command), arena_list(arena),
                         .settings = arena_array(arena, sizeof(Setting))};
    for (const Parameter *const *option = COMMON_OPTIONS; *option; option++) {
        g_ptr_array_add(request->options, (void *)*option);
    }
    return request;
}

const Parameter *request_option(const Request *request, const char *name) {
    return parameter_named((const Parameter *const *)list_words(request->options), name);
}

void request_add(Request *request, const char *name, const char *text) {
    const char *option = arena_printf(request->arena, "--%s", name);
    Setting setting = {option + 2, arena_printf(request->arena, "%s", text), {.file = option}};
    g_array_append_val(request->settings, setting);
}

static const Setting *setting_at(const Request *request, guint index) {
    return &g_array_index(request->settings, Setting, index);
}

const Setting *request_find(const Request *request, const Parameter *option) {
    for (guint i = request->settings->len; i--;) {
        if (g_str_equal(setting_at(request, i)->key, option->name)) {
            return setting_at(request, i);
        }
    }
    return NULL;
}

const char *request_text(const Request *request, const Parameter *option, const char *otherwise) {
    const Setting *setting = request_find(request, option);
    return setting ? setting->text : otherwise;
}

const char *const *request_all(const Request *request, const Parameter *option) {
    GPtrArray *texts = arena_list(request->arena);
    for (guint i = 0; i < request->settings->len; i++) {
        if (g_str_equal(setting_at(request, i)->key, option->name)) {
            g_ptr_array_add(texts, (void *)setting_at(request, i)->text);
        }
    }
    return list_words(texts);
}

static bool add_change(Arena *arena, const Setting *setting, ChangeKind kind, GArray *changes,
                       GError **error) {
    const char *text = setting->text;
    if (kind == CHANGE_SET) {
        const char *equals = strchr(text, '=');
        if (!equals) {
            return bad_input_at(error, setting->place,
                                "write PATH=VALUE, as in factors.Kn.shot_at=3, not '%s'", text);
        }
        char *path = arena_printf(arena, "%.*s", (int)(equals - text), text);
        Change change = {kind, g_strstrip(path), g_strstrip(arena_printf(arena, "%s", equals + 1)),
                         setting->place};
        g_array_append_val(changes, change);
        return true;
    }
    GStrv names = arena_own(arena, split_list(text, ","), (GDestroyNotify)g_strfreev);
    for (char **name = names; *name; name++) {
        Change change = {kind, *name, NULL, setting->place};
        g_array_append_val(changes, change);
    }
    return *names || bad_input_at(error, setting->place, "name a patch; 'dbm24 rules' lists them");
}

bool request_changes(const Request *request, const Parameter *const options[3], GArray *changes,
                     GError **error) {
    for (guint i = 0; i < request->settings->len; i++) {
        const Setting *setting = setting_at(request, i);
        for (ChangeKind kind = CHANGE_WITH; kind <= CHANGE_SET; kind++) {
            if (g_str_equal(setting->key, options[kind]->name) &&
                !add_change(request->arena, setting, kind, changes, error)) {
                return false;
            }
        }
    }
    return true;
}

static bool read_option(const Setting *setting, Request *request, GError **error) {
    static const char *const kernels[] = {"auto", "portable", "plain", NULL};
    static const char *const formats[] = {"text", "json", "csv", NULL};
    const Parameter *option = parameter_named(COMMON_OPTIONS, setting->key);
    const char *name = setting->place.file, *text = setting->text;
    bool read = true;
    int index = 0;
    if (option == &OPTION_TRIALS) {
        read = read_count(name, text, 1, MOST_TRIALS, &request->run.trials, error);
    } else if (option == &OPTION_SEED) {
        read = read_count(name, text, 0, MOST_SEED, &request->run.seed, error);
    } else if (option == &OPTION_THREADS) {
        read = read_int(name, text, 1, MOST_THREADS, &request->run.threads, error);
    } else if (option == &OPTION_KERNEL) {
        read = read_choice("kernel", text, kernels, &index, error);
        request->run.kernel = (Kernel)index;
    } else if (option == &OPTION_FORMAT) {
        read = read_choice("format", text, formats, &index, error);
        request->format = (Format)index;
    } else if (option) {
        read = setup_set(request->arena, option, setting, &(Setup){0}, error);
    }
    return read;
}

bool request_read(Request *request, GError **error) {
    request->run.seed = 1;
    GArray *changes = arena_array(request->arena, sizeof(Change));
    bool read = request_changes(request, PARAMETERS(&OPTION_WITH, &OPTION_WITHOUT, &OPTION_SET),
                                changes, error);
    for (guint i = 0; read && i < request->settings->len; i++) {
        const Setting *setting = setting_at(request, i);
        const Parameter *parameter = plays_parameter(setting->key);
        if (parameter && parameter->path) {
            Change change = {CHANGE_SET, parameter->path, setting->text, setting->place};
            g_array_append_val(changes, change);
        }
        read = read_option(setting, request, error);
    }
    request->choice = (RuleChoice){.name = request_text(request, &OPTION_RULES, NULL),
                                   .place = {.file = "--rules"},
                                   .changes = (Change *)changes->data,
                                   .change_count = (int)changes->len};
    const Setting *book = request_find(request, &OPTION_BOOK);
    if (read && book) {
        request->choice.book = book_read(request->arena, book->text, NULL, error);
        read = request->choice.book;
    }
    return read;
}

void document_note_slips(Document *document, const RuleChoice *choice, const Rules *rules) {
    g_autoptr(GPtrArray) slips = rules_slips(choice, rules);
    for (guint i = 0; i < slips->len; i++) {
        document_note(document, slips->pdata[i]);
    }
}

const Rules *request_rules(const Request *request, Document *document, RuleChoice *choice,
                           GError **error) {
    const Rules *rules = arena_rules(request->arena, choice, error);
    if (rules && rules->files != request->choice.files) {
        choice->files = rules->files;
        document_note_slips(document, choice, rules);
    }
    return rules;
}

bool request_load(Request *request, Document *document, const char *usual, GError **error) {
    request->choice.name = request->choice.name ? request->choice.name : usual;
    request->rules = request_rules(request, document, &request->choice, error);
    return request->rules;
}

void request_open_json(const Request *request, bool played, Document *document) {
    document_add_json(document,
                      json_pack("{si ss so}", "format", 1, "command", request->command->name,
                                "rules", json_of_rules(request->rules)));
    if (played) {
        document_add_json(document, json_pack("{sI sI}", "trials", (json_int_t)request->run.trials,
                                              "seed", (json_int_t)request->run.seed));
    }
}
