#include "analysis/methods/knob.h"

#include "analysis/methods/range.h"
#include "analysis/rulebook/question.h"
#include "sim/load/rules/load.h"
#include "sim/rules/schema.h"

#include <string.h>

enum { MOST_KNOB_VALUES = 100000 };

// The loader knows every spelling of a path, so the entry is found by its being set here. It knows
// every spelling of a number too, and `value` is left in the plain one.
static bool check_value(Arena *arena, const RuleChoice *choice, const Rules *rules,
                        const char **value, Knob *knob, GError **error) {
    Change change = {CHANGE_SET, knob->path, *value, knob->place};
    g_autoptr(Rules) changed =
        rules_load(&(RuleChoice){.changes = &change, .change_count = 1, .under = choice}, error);
    if (!changed) {
        return false;
    }
    g_autoptr(GPtrArray) leaves = entry_leaves(changed->entries);
    for (guint i = 0; i < leaves->len; i++) {
        const Entry *entry = leaves->pdata[i];
        if (memcmp(&entry->origin.place, &knob->place, sizeof(Place)) == 0 &&
            schema_is_number(entry->schema)) {
            knob->path = arena_printf(arena, "%s", entry->path);
            knob->words = say_number_at(arena, changed, entry->path);
            // A grade without an entry of its own has its type's.
            g_auto(GStrv) parts = g_regex_split_simple("\\(\\w\\)", entry->path, 0, 0);
            const Entry *now = entry_find(rules->entries, entry->path);
            now = now ? now : entry_find(rules->entries, arena_text(arena, g_strjoinv("", parts)));
            knob->now = now ? now->number : 0;
            *value = arena_printf(arena, "%s%.10g", **value == '+' ? "+" : "", entry->number);
            return true;
        }
    }
    return bad_input_at(error, knob->place, "%s is not a number", knob->path);
}

static int by_number(const void *a, const void *b) {
    double x = g_ascii_strtod(*(char *const *)a, NULL), y = g_ascii_strtod(*(char *const *)b, NULL);
    return (x > y) - (x < y);
}

static void sort_without_repeats(GPtrArray *values) {
    g_ptr_array_sort(values, by_number);
    for (guint i = values->len; i-- > 1;) {
        if (by_number(&values->pdata[i - 1], &values->pdata[i]) == 0) {
            g_ptr_array_remove_index(values, i);
        }
    }
}

// Counted first, since checking a value loads the rules.
static bool are_too_many(const char *const *values) {
    g_autoptr(Arena) arena = arena_new();
    GPtrArray *all = arena_list(arena);
    for (; *values && all->len <= MOST_KNOB_VALUES; values++) {
        if (!is_range(*values) || !range_read(arena, *values, all, NULL)) {
            g_ptr_array_add(all, (void *)*values);
        }
    }
    return all->len > MOST_KNOB_VALUES;
}

bool knob_read(Arena *arena, const RuleChoice *choice, const Rules *rules, const char *path,
               const char *const *values, Place place, Knob *knob, GError **error) {
    *knob = (Knob){.path = path, .place = place, .values = arena_list(arena)};
    if (are_too_many(values)) {
        return bad_input_at(error, place, "a number is varied over at most %d values",
                            MOST_KNOB_VALUES);
    }
    for (; *values; values++) {
        guint first = knob->values->len;
        if (!is_range(*values)) {
            g_ptr_array_add(knob->values, (void *)*values);
        } else if (!range_read(arena, *values, knob->values, error)) {
            return error_at(error, place);
        }
        // If a range's first two values and its last are allowed, so are the rest.
        for (guint i = first; i < knob->values->len; i++) {
            const char *value = knob->values->pdata[i];
            if ((i < first + 2 || i + 1 == knob->values->len) &&
                !check_value(arena, choice, rules, &value, knob, error)) {
                return false;
            }
            knob->values->pdata[i] = (void *)value;
        }
    }
    sort_without_repeats(knob->values);
    return knob->values->len ||
           bad_input_at(error, place,
                        "the range for %s is empty, so it has 0 values; write one as 2..5", path);
}

bool knobs_count(const GArray *knobs, double *count, GError **error) {
    *count = 1;
    for (guint i = 0; i < knobs->len; i++) {
        const Knob *knob = &g_array_index(knobs, Knob, i);
        for (const Knob *other = (Knob *)knobs->data; other < knob; other++) {
            if (strcmp(other->path, knob->path) == 0) {
                return bad_input_at(error, knob->place, "%s is varied twice", knob->path);
            }
        }
        *count *= knob->values->len;
    }
    return true;
}

Change *knobs_setting(Arena *arena, const GArray *knobs, size_t index) {
    Change *changes = ARENA_NEW(arena, Change, knobs->len);
    for (guint i = knobs->len; i--;) {
        const Knob *knob = &g_array_index(knobs, Knob, i);
        changes[i] = (Change){CHANGE_SET, knob->path,
                              knob->values->pdata[index % knob->values->len], knob->place};
        index /= knob->values->len;
    }
    return changes;
}

const char *knobs_words(Arena *arena, const GArray *knobs, size_t index, bool paths) {
    const Change *changes = knobs_setting(arena, knobs, index);
    const char *words = "";
    for (guint i = 0; i < knobs->len; i++) {
        words = arena_printf(arena, "%s%s%s", words, i ? ", " : "",
                             paths ? changes[i].name : changes[i].value);
    }
    return words;
}
