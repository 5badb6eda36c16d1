// A request: a command, with the words and the options that it was given.
#pragma once

#include "analysis/render/document.h"
#include "sim/rules/choice.h"
#include "sim/run/kernel/simulate.h"
#include "sim/run/setup.h"

struct Request;

typedef struct Command {
    const char *name;
    const char *words; // as in the help: "A B"
    int least_words, most_words;
    const char *summary;
    const char *about;
    const Parameter *const *options; // its own, NULL-ended; or NULL
    // NULL, or adds to a list those options that come from the plays that it works on.
    void (*add_options)(Arena *arena, const struct Command *command, GPtrArray *options);
    const char *examples;
    bool (*run)(struct Request *request, Document *document, GError **error);
} Command;

typedef struct Request {
    Arena *arena; // lasts as long as the answer is wanted
    const Command *command;
    GPtrArray *options; // that the command takes, with COMMON_OPTIONS
    GPtrArray *words;
    GArray *settings; // of Setting, in the order given; a switch has the text "yes"
    // Of these the caller may set the progress and the means of cancelling.
    RunOptions run;
    // request_read sets the rest of `run`, with 0 trials if none are asked for, and these.
    Format format;
    RuleChoice choice;
    const Rules *rules; // once request_load has run
} Request;

// One that a command reads for itself.
#define OPTION(name, value, text)                                                                  \
    { name, value, .help = (text) }

extern const Parameter OPTION_RULES, OPTION_BOOK, OPTION_WITH, OPTION_WITHOUT, OPTION_SET,
    OPTION_TRIALS, OPTION_SEED, OPTION_THREADS, OPTION_KERNEL, OPTION_FORMAT, OPTION_FORCE,
    OPTION_HELP;
extern const Parameter *const COMMON_OPTIONS[];

// The options that several commands have.
extern const Parameter OPTION_SVG, OPTION_SAVE;

// A command's own options, without COMMON_OPTIONS. The list is NULL-ended too.
GPtrArray *command_options(Arena *arena, const Command *command);

Request *request_new(Arena *arena, const Command *command);

// The command's option of that name, or NULL.
const Parameter *request_option(const Request *request, const char *name);

// Gives it an option. `name` is without the dashes.
void request_add(Request *request, const char *name, const char *text);

// The last use of an option, or NULL.
const Setting *request_find(const Request *request, const Parameter *option);

// That use's text, or `otherwise`.
const char *request_text(const Request *request, const Parameter *option, const char *otherwise);

// The text of every use of a repeatable option, NULL-ended.
const char *const *request_all(const Request *request, const Parameter *option);

// Reads the options of every command, and leaves the rules unloaded.
bool request_read(Request *request, GError **error);

// Notes any likely slips in rules that the user named.
void document_note_slips(Document *document, const RuleChoice *choice, const Rules *rules);

// Loads such rules, and notes those. The choice keeps their files, so that the choices over it do
// not read them again.
const Rules *request_rules(const Request *request, Document *document, RuleChoice *choice,
                           GError **error);

// Loads the rules that the request names, or else `usual` unless that is NULL.
bool request_load(Request *request, Document *document, const char *usual, GError **error);

// Adds to an array of Change what the three options, which mean with, without and set, were given.
bool request_changes(const Request *request, const Parameter *const options[3], GArray *changes,
                     GError **error);

// The fields that open every command's JSON: format, command, the rules if it has any and, if it
// `played`, trials and seed.
void request_open_json(const Request *request, bool played, Document *document);
