// web/check/record.js describes what is put in the page.
#include "analysis/rulebook/check.h"

#include "analysis/render/json.h"
#include "analysis/render/template.h"
#include "analysis/rulebook/earlier.h"
#include "analysis/rulebook/plausible.h"
#include "analysis/rulebook/question.h"
#include "analysis/rulebook/wordings.h"
#include "sim/rules/schema.h"

static const char *other_answer(const char *answer) {
    return g_str_equal(answer, "yes") ? "no" : "yes";
}

static json_t *question_json(Arena *arena, const Rules *base, Doubt doubt) {
    const char *assumed = doubt_assumed_answer(doubt);
    json_t *question =
        json_pack("{so so ss ss s[]}", "question", json_text(doubt_question(arena, base, doubt)),
                  "assumption", json_text(doubt_assumption(arena, base, doubt)), "hint",
                  doubt_hint(arena, doubt), "assumed", assumed, "consequences");
    // A number that is checked settles the readings that would change it.
    if (!doubt.entry) {
        json_object_set_new(question, "reading", json_string(doubt.reading->name));
        return question;
    }
    const Schema *schema = doubt.entry->schema;
    json_object_set_new(question, "path", json_string(doubt.entry->path));
    if (schema_is_number(schema)) {
        json_object_set_new(question, "limits",
                            json_pack("{si si sf}", "least", schema->least, "most", schema->most,
                                      "step", schema->kind == VALUE_HALVES ? 0.5 : 1.0));
    } else {
        json_object_set_new(
            question, "opposite",
            json_string(schema->kind == VALUE_CONDITION ? "never" : other_answer(assumed)));
    }
    return question;
}

static void add_consequences(json_t *question, const Lookup *lookup) {
    const char *other = other_answer(doubt_assumed_answer(lookup->doubt));
    for (guint i = 0; lookup->consequences && i < lookup->consequences->len; i++) {
        const Consequence *it = &g_array_index(lookup->consequences, Consequence, i);
        const char *answer = json_object_get(question, "limits") ? it->value : other;
        json_array_append_new(
            json_object_get(question, "consequences"),
            json_pack("{so so}", "value", json_text(answer), "words", json_text(it->words)));
    }
}

static json_t *questions_json(Arena *arena, const Rules *base, const GArray *lookups) {
    json_t *questions = json_array();
    // Two readings may give one number different values, and it is asked for once.
    g_autoptr(GHashTable) asked = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < lookups->len; i++) {
        const Lookup *lookup = &g_array_index(lookups, Lookup, i);
        Doubt doubt = lookup->doubt;
        void *subject = doubt.entry ? (void *)doubt.entry : (void *)doubt.reading;
        json_t *question = g_hash_table_lookup(asked, subject);
        if (!question) {
            question = question_json(arena, base, doubt);
            json_array_append_new(questions, question);
            g_hash_table_insert(asked, subject, question);
        }
        add_consequences(question, lookup);
    }
    return questions;
}

static int by_chance(const void *a, const void *b) {
    const Alternative *x = a, *y = b;
    return (y->chance > x->chance) - (y->chance < x->chance);
}

static bool can_be_asked(const Entry *entry) {
    ValueKind kind = entry->schema->kind;
    if (wording_of_question(entry->path)) {
        return schema_is_number(entry->schema) || kind == VALUE_CONDITION || kind == VALUE_YES_NO;
    }
    // The rulebook has neither the text of DBM24 nor the choices made for the simulation.
    Status status = entry->origin.status;
    return schema_is_number(entry->schema) && kind != VALUE_PERCENT && status != STATUS_STATED &&
           status != STATUS_ASSUMED;
}

json_t *check_all_questions(Arena *arena, const Rules *base) {
    GArray *readings = readings_unsettled(arena, base),
           *lookups = arena_array(arena, sizeof(Lookup));
    g_array_sort(readings, by_chance);
    for (guint i = 0; i < readings->len; i++) {
        Lookup lookup = {g_array_index(readings, Alternative, i).doubt, NULL};
        g_array_append_val(lookups, lookup);
    }
    json_t *doubtful = questions_json(arena, base, lookups);
    g_autoptr(GPtrArray) leaves = entry_leaves(base->entries);
    for (guint i = 0; i < leaves->len; i++) {
        g_array_append_vals(lookups, &(Lookup){.doubt.entry = leaves->pdata[i]},
                            can_be_asked(leaves->pdata[i]));
    }
    json_t *all = questions_json(arena, base, lookups);
    for (size_t i = 0; i < json_array_size(doubtful); i++) {
        json_object_set_new(json_array_get(all, i), "doubtful", json_true());
    }
    json_decref(doubtful);
    return all;
}

char *check_page(const Rules *base, const GArray *lookups, const char *title, const char *command,
                 GError **error) {
    g_autoptr(Arena) arena = arena_new();
    json_t *record = json_pack("{so so}", "questions", questions_json(arena, base, lookups),
                               "earlier", earlier_book_json(arena, base));
    return template_page(CHECK_PAGE, title, command, arena_json(arena, record), error);
}
