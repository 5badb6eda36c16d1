// From a request to its results, for every command that plays: alone, compared or swept.
#pragma once

#include "analysis/results/results.h"

#define AFTER_PREFIX "after-"

extern const Parameter OPTION_MEASURE, OPTION_PRECISION, OPTION_PLAY, OPTION_NUMBER, OPTION_REPLAY;

// Adds to a list the options that the view's command takes, unless the list has them already.
void view_add_options(const View *view, GPtrArray *options);

// Loads the rules, and prepares the set-ups that the request's words and options ask for.
// `first_word` is the first that names a side or an army.
Results *results_open(Request *request, Document *document, const View *view, Method method,
                      guint first_word, GError **error);

// The trials of each set-up, unless it is played to a precision.
uint64_t results_trials(const Results *results);

// Refuses a run too large to hold or to finish, with so many settings.
bool results_check_size(const Results *results, double settings, GError **error);

// Adds a setting: the same set-ups under other rules, and with the request's --after options.
bool results_vary(Results *results, const Rules *rules, GError **error);

// Plays them all, and fills the document.
bool results_play(Results *results, Document *document, GError **error);

// Fills a document with the results so far, for a saved run. `context` is the Results.
void results_describe(void *context, Document *document);

// Whether the trial that was watched is all that was asked for.
bool results_are_of_one_trial(const Results *results);
