#include "web/engine/engine.h"

#include "analysis/render/json.h"
#include "cli/arguments.h"
#include "cli/help.h"
#include "web/engine/shares.h"

#include <gsl/gsl_errno.h>

// `context` points to the Post. It takes the message over.
static void post_json(void *context, json_t *message) {
    char *text = json_dumps(message, JSON_COMPACT);
    (*(Post *)context)(text);
    free(text);
    json_decref(message);
}

static void post_progress(void *context, double share_done) {
    post_json(context, json_pack("{sf}", "progress", share_done));
}

static void post_part(void *context, json_t *part) {
    post_json(context, json_pack("{so}", "part", part));
}

static char **words_of(Arena *arena, const json_t *args) {
    char **words = ARENA_NEW(arena, char *, json_array_size(args) + 1);
    for (size_t i = 0; i < json_array_size(args); i++) {
        words[i] = (char *)json_string_value(json_array_get(args, i));
    }
    return words;
}

static bool answer(char **words, RunOptions run, Document *document, GError **error) {
    const Command *command = command_named(*words ? *words : "", error);
    Request *request = command ? request_new(document->arena, command) : NULL;
    if (!request || !arguments_read(request, words, error)) {
        return false;
    }
    bool asks_help = request_find(request, &OPTION_HELP);
    if (asks_help || command == &COMMAND_REPORT) {
        return bad_input(error, "%s needs the installed program", asks_help ? "--help" : "report");
    }
    request->run = run;
    request->format = FORMAT_ALL;
    // A run that saves is cut into batches by the clock, so no two workers would have the same.
    request->run.delegate = request_find(request, &OPTION_SAVE) ? NULL : run.delegate;
    return request_answer(request, document, error);
}

static json_t *lines_of(const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return json_string(valid);
}

static json_t *rendering(const Document *document, Format format) {
    g_autofree char *text = document_render(document, format);
    return lines_of(text);
}

// As on the command line, what was found is given even if the request then failed.
static json_t *reply_of(const Document *document, const GError *error) {
    json_t *remarks = json_of_lines(document->remarks), *files = json_object();
    for (guint i = 0; i < document->files->len; i++) {
        const DocumentFile *file = &g_array_index(document->files, DocumentFile, i);
        json_object_set_new(files, file->path, lines_of(file->text));
    }
    int status = !error                                               ? EXIT_DONE
                 : g_error_matches(error, DBM_ERROR, ERROR_BAD_INPUT) ? EXIT_BAD_INPUT
                                                                      : EXIT_FAILED;
    return json_pack("{si so so so so so so}", "status", status, "error",
                     error ? json_text(error->message) : json_null(), "json",
                     rendering(document, FORMAT_JSON), "text", rendering(document, FORMAT_TEXT),
                     "csv", rendering(document, FORMAT_CSV), "remarks", remarks, "files", files);
}

void engine_work(const char *job, Post post) {
    gsl_set_error_handler_off();
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(GError) error = NULL;
    const json_t *asked = arena_json(arena, json_loads(job, 0, NULL));
    Shares shares = {
        json_object_get(asked, "played"), (int)json_integer_value(json_object_get(asked, "worker")),
        (int)json_integer_value(json_object_get(asked, "workers")), post_part, .context = &post};
    RunOptions run = {.progress = {shares.played ? post_progress : NULL, &post},
                      .delegate = shares.played ? &(Delegate){shares_play, &shares} : NULL};
    Document *document = document_new(arena, NULL);
    if (asked) {
        answer(words_of(arena, json_object_get(asked, "args")), run, document, &error);
    } else {
        bad_input(&error, "the question has a character in it that is not text");
    }
    post_json(&post, json_pack("{so so*}", shares.unplayed ? "unplayed" : "reply",
                               shares.unplayed ? json_true() : reply_of(document, error), "sum",
                               shares.sum));
}
