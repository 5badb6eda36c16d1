#include "analysis/stats/measure.h"

#include "sim/base/words.h"

#include <string.h>

// Beside the outcomes themselves. A side wins if only the enemy suffers; a score counts all else
// as half.
static const char *const SUMS[] = {"a_wins", "b_wins", "a_score", "b_score", NULL};

int outcome_index(const Play *play, const char *key) {
    for (int i = 0; i < play->outcomes->count; i++) {
        if (same_word(key, play->outcomes->keys[i])) {
            return i;
        }
    }
    return -1;
}

const char *outcome_words(Arena *arena, const char *key) {
    char *words = g_strdelimit(arena_printf(arena, "%s", key), "_", ' ');
    if (key[1] == '_') {
        *words = g_ascii_toupper(*words);
    }
    return words;
}

// The side that an outcome goes against, or -1 for both or neither.
static int loser(const char *key) {
    return key[1] == '_' ? (key[0] - 'a') ^ g_str_has_suffix(key, "_won") : -1;
}

// The outcomes, and then the sums if the play has two sides.
static GPtrArray *terms_of(Arena *arena, const Outcomes *outcomes) {
    GPtrArray *names = arena_list(arena);
    for (int i = 0; i < outcomes->count; i++) {
        g_ptr_array_add(names, (void *)outcomes->keys[i]);
    }
    for (const char *const *sum = SUMS; *sum && loser(*outcomes->keys) >= 0; sum++) {
        g_ptr_array_add(names, (void *)*sum);
    }
    return names;
}

static bool add_term(Arena *arena, const Outcomes *outcomes, const char *term, double sign,
                     Measure *measure, GError **error) {
    GPtrArray *names = terms_of(arena, outcomes);
    int index = 0;
    if (!read_choice("measure", term, list_words(names), &index, error)) {
        return false;
    }
    int sum = index - outcomes->count;
    for (int i = 0; i < outcomes->count; i++) {
        int lost = loser(outcomes->keys[i]);
        double of_sum = lost < 0 ? 0.5 * (sum >= 2) : lost != sum % 2;
        measure->weights[i] += sign * (sum < 0 ? i == index : of_sum);
    }
    const char *plus = measure->is_signed ? " plus " : " or ";
    const char *joint = sign < 0 ? " less " : *measure->words ? plus : "";
    measure->words = arena_printf(arena, "%s%s%s", measure->words, joint,
                                  outcome_words(arena, names->pdata[index]));
    measure->is_signed |= sign < 0;
    return true;
}

static bool read_sum(Arena *arena, const Outcomes *outcomes, const char *text, Measure *measure,
                     GError **error) {
    *measure = (Measure){.key = text, .words = ""};
    g_auto(GStrv) parts = g_regex_split_simple("\\s+of\\s+decided$", text, G_REGEX_CASELESS, 0);
    bool of_decided = parts[0] && parts[1];
    // A hyphen inside a name, as in a-wins, is not a minus sign.
    g_auto(GStrv) terms =
        g_regex_split_simple("\\s*(\\+|(?<!^[ab]|[\\s+-][ab]|both|no|gave|legal)-)\\s*",
                             parts[0] ? parts[0] : "", G_REGEX_CASELESS, 0);
    if (!*terms) {
        return bad_input(error, "the measure is empty; name an outcome, such as %s",
                         outcomes->keys[0]);
    }
    for (guint i = 0; i < g_strv_length(terms); i += 2) {
        double sign = i && *terms[i - 1] == '-' ? -1 : 1;
        if (!*terms[i]) {
            return bad_input(error, "the measure '%s' needs an outcome on each side of + or -",
                             text);
        }
        if (!add_term(arena, outcomes, terms[i], sign, measure, error)) {
            return false;
        }
    }
    bool weighs = false;
    for (int i = 0; i < outcomes->count; i++) {
        if (ABS(measure->weights[i]) > 1) {
            return bad_input(error, "the measure '%s' counts %s twice", text, outcomes->keys[i]);
        }
        measure->counted[i] = !of_decided || loser(outcomes->keys[i]) >= 0;
        measure->weights[i] *= measure->counted[i];
        weighs |= measure->weights[i] != 0;
    }
    measure->words = arena_printf(arena, "%s%s", measure->words, of_decided ? ", of decided" : "");
    return weighs || bad_input(error, "the measure '%s' is 0 whatever happens", text);
}

Measure measure_of_outcome(const Play *play, int outcome) {
    const char *key = play->outcomes->keys[outcome];
    Measure measure = {.key = key, .words = key};
    memset(measure.counted, true, play->outcomes->count);
    measure.weights[outcome] = 1;
    return measure;
}

Measure measure_of_score(const Play *play) {
    Measure measure = {.key = "a_score", .words = "A's score"};
    for (int i = 0; i < play->outcomes->count; i++) {
        int lost = loser(play->outcomes->keys[i]);
        measure.weights[i] = lost < 0 ? 0.5 : lost;
        measure.counted[i] = true;
    }
    return measure;
}

Measure measure_of_figure(Arena *arena, const Play *play, int figure) {
    const Metric *metric = play_metric(play, figure, NULL);
    Measure measure = {metric, figure, .key = metric->key};
    if (metric->sum) {
        read_sum(arena, play->outcomes, metric->sum, &measure, NULL);
    }
    measure.key = metric->key;
    measure.words = metric->label;
    measure.as_counted = metric->as_counted;
    return measure;
}

GArray *measures_shown(Arena *arena, const Play *play) {
    GArray *measures = arena_array(arena, sizeof(Measure));
    for (const Metric *metric = play->metrics; metric->key; metric++) {
        if (!metric->items && !metric->is_extra) {
            Measure measure = measure_of_figure(arena, play, play_figure(play, metric->key));
            g_array_append_val(measures, measure);
        }
    }
    return measures;
}

// Lists every name of a figure, and returns the figure that the text names, or -1.
static int find_figure(Arena *arena, const Scenario *scenario, const char *text, GPtrArray *names,
                       const char **item_found) {
    const Play *play = scenario->setup.play;
    for (int figure = 0, item = 0, count = play_figure_count(play); figure < count; figure++) {
        const Metric *metric = play_metric(play, figure, &item);
        const char *name = *item_found =
            metric->items ? metric->item_name(arena, scenario, item) : NULL;
        guint known = names->len;
        if (!metric->items || name) {
            g_ptr_array_add(names, name ? arena_printf(arena, "%s %s", metric->key, name)
                                        : (void *)metric->key);
        }
        if (name && !g_ascii_isdigit(*name)) {
            g_ptr_array_add(names, (void *)name);
        }
        if (word_index(text, list_words(names) + known) >= 0) {
            return figure;
        }
    }
    return -1;
}

// A name that is no slip for any is answered with all that the play has.
static bool refuse_name(Arena *arena, const Play *play, const char *text, GPtrArray *names,
                        GError **error) {
    if (is_slip_for(text, nearest_word(text, list_words(names)))) {
        return unknown_word(error, "measure", text, list_words(names));
    }
    GPtrArray *keys = terms_of(arena, play->outcomes);
    for (const Metric *metric = play->metrics; metric->key; metric++) {
        if (word_index(metric->key, list_words(keys)) < 0) {
            g_ptr_array_add(keys,
                            arena_printf(arena, "%s%s", metric->key, metric->items ? " NAME" : ""));
        }
    }
    return bad_input(error, "unknown measure '%s'; did you mean '%s'? For %s there are %s", text,
                     nearest_word(text, list_words(names)), play->name,
                     arena_text(arena, g_strjoinv(", ", (char **)list_words(keys))));
}

bool measure_read(Arena *arena, const Scenario *scenario, const char *text, Measure *measure,
                  GError **error) {
    const Play *play = scenario->setup.play;
    // GLib's patterns must be given valid UTF-8.
    text = g_strstrip(arena_text(arena, g_utf8_make_valid(text, -1)));
    GPtrArray *names = terms_of(arena, play->outcomes);
    const char *item = NULL;
    int figure = word_index(text, list_words(names)) >= 0
                     ? -1
                     : find_figure(arena, scenario, text, names, &item);
    if (figure >= 0) {
        *measure = measure_of_figure(arena, play, figure);
        measure->words =
            item ? arena_printf(arena, "%s: %s", measure->words, item) : measure->words;
        return true;
    }
    bool is_one_name = g_regex_match_simple("^\\w+( \\d+)?$", text, 0, 0);
    return is_one_name && word_index(text, list_words(names)) < 0
               ? refuse_name(arena, play, text, names, error)
               : read_sum(arena, play->outcomes, text, measure, error);
}

Measure measure_named(Arena *arena, const Play *play, const char *text) {
    Measure measure = {0};
    if (!read_sum(arena, play->outcomes, text, &measure, NULL)) {
        measure = measure_of_figure(arena, play, play_figure(play, text));
    }
    return measure;
}
