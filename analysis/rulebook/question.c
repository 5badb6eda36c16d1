#include "analysis/rulebook/question.h"

#include "analysis/rulebook/wordings.h"
#include "analysis/rulebook/words.h"
#include "sim/load/rules/condition_read.h"
#include "sim/load/yaml.h"
#include "sim/rules/schema.h"

#include <string.h>

static const Entry *beside(const Entry *entry, const char *key) {
    return entry_child(entry->parent, key);
}

// The entry's own condition, or that of its row.
static const Entry *condition_for(const Entry *entry) {
    return entry->schema->kind == VALUE_CONDITION ? entry : beside(entry, "when");
}

static Circumstance circumstance_of(Words words, const Entry *entry, const char *conjunction) {
    // The rules never change, so a copy owns what is read.
    g_autoptr(GPtrArray) memory = g_ptr_array_new_with_free_func(g_free);
    Rules copy = *words.rules;
    copy.memory = memory;
    const Condition *condition = entry ? condition_read(&copy, entry->value, NULL) : NULL;
    Circumstance said =
        condition ? say_circumstance(words, condition, conjunction) : (Circumstance){NULL, ""};
    return (Circumstance){said.who, said.when ? said.when : "in no case"};
}

static const Entry *troop_row(const Entry *entry) {
    while (entry->schema->key_kind != KEY_ANY_TROOP) {
        entry = entry->parent;
    }
    return entry;
}

// The troops that an entry covers, which leaves out any grade that has such an entry of its own.
static const char *fill_troop(Words words, const Entry *entry) {
    const Catalogue *catalogue = words.rules->catalogue;
    const Entry *row = troop_row(entry);
    TroopSet covered = {0};
    for (int i = 0; i < catalogue->troop_count; i++) {
        const Troop *troop = &catalogue->troops[i];
        const Entry *own = entry_find(row->parent, arena_printf(words.arena, "%s%s", troop->name,
                                                                entry->path + strlen(row->path)));
        bool of_type = g_str_equal(catalogue->types[troop->type].code, row->key);
        troop_set_put(&covered, i, own ? own == entry : of_type);
    }
    const char *troops = say_troops(words, &covered, "and");
    return troops ? troops : row->key;
}

static const char *fill_who(Words words, const Entry *entry) {
    const char *who = circumstance_of(words, condition_for(entry), "and").who;
    return who ? who : "troops";
}

static const char *fill_one(Words words, const Entry *entry) {
    const char *who = circumstance_of(words, condition_for(entry), "or").who;
    return who ? arena_printf(words.arena, "an element of %s", who) : "an element";
}

static const char *fill_when(Words words, const Entry *entry) {
    return circumstance_of(words, condition_for(entry), "or").when;
}

static const char *fill_row_one(Words words, const Entry *entry) {
    const Entry *when = beside(entry, "when");
    return when ? fill_one(words, when) : "an element";
}

static const char *fill_row_when(Words words, const Entry *entry) {
    return circumstance_of(words, beside(entry, "when"), "or").when;
}

static const char *fill_unless(Words words, const Entry *entry) {
    const Entry *unless = beside(entry, "unless");
    return unless && !g_str_equal(say_entry(words, unless), "never")
               ? arena_printf(words.arena, ", but not %s", say_entry(words, unless))
               : "";
}

static const char *fill_each(Words words, const Entry *entry) {
    const Entry *each = beside(entry, "each");
    return each ? arena_printf(words.arena, ", %s, for each one", say_entry(words, each)) : "";
}

static const char *fill_key(Words words, const Entry *entry) {
    return g_strdelimit(arena_printf(words.arena, "%s", entry->key), "_", ' ');
}

static const char *fill_rank(Words words G_GNUC_UNUSED, const Entry *entry) {
    static const char *const ORDINALS[MAX_RANKS] = {"first", "second", "third",   "fourth",
                                                    "fifth", "sixth",  "seventh", "eighth"};
    return ORDINALS[entry->key[strlen("rank")] - '1'];
}

static const char *fill_margin(Words words G_GNUC_UNUSED, const Entry *entry) {
    return entry->parent->parent->key;
}

// The grade of a line of the grading table, or a borrowed one.
static const char *fill_grade(Words words, const Entry *entry) {
    const char *word = entry_text(entry->parent, "grade", entry->key);
    int grade = 0;
    return catalogue_grade(words.rules->catalogue, word, &grade, NULL)
               ? words.rules->catalogue->grades[grade].name
               : word;
}

static const char *fill_total(Words words G_GNUC_UNUSED, const Entry *entry) {
    // In the order of TOTAL_WORDS.
    static const char *const TOTALS[] = {
        "lower than",   "equal to",       "equal to or lower than",
        "higher than",  "different from", "equal to or higher than",
        "compared with"};
    return TOTALS[(int)beside(entry, "total")->number];
}

// A rulebook gives these lengths in millimetres or in element widths.
static const char *fill_scale(Words words, const Entry *entry G_GNUC_UNUSED) {
    const Entry *width = entry_child(words.rules->entries, "width");
    return width ? arena_printf(words.arena, ", if an element is %s paces wide", width->value) : "";
}

static const char *fill_drill(Words words G_GNUC_UNUSED, const Entry *entry) {
    return g_str_equal(entry->key, "reg") ? "regular" : "irregular";
}

// A cost lies under its type, drill and grade.
static const char *fill_priced(Words words, const Entry *entry) {
    const char *drill = entry->parent->key;
    return arena_printf(words.arena, "%c%s %s(%s)", g_ascii_toupper(*drill), drill + 1,
                        entry->parent->parent->key, entry->key);
}

static const char *fill(Words words, const Entry *entry, const char *gap) {
    static const struct {
        const char *gap;
        const char *(*fill)(Words words, const Entry *entry);
    } FILLS[] = {{"troop", fill_troop},   {"who", fill_who},         {"when", fill_when},
                 {"one", fill_one},       {"row one", fill_row_one}, {"row when", fill_row_when},
                 {"whole", say_entry},    {"unless", fill_unless},   {"each", fill_each},
                 {"key", fill_key},       {"rank", fill_rank},       {"margin", fill_margin},
                 {"grade", fill_grade},   {"total", fill_total},     {"scale", fill_scale},
                 {"priced", fill_priced}, {"drill", fill_drill}};
    for (size_t i = 0; i < G_N_ELEMENTS(FILLS); i++) {
        if (g_str_equal(gap, FILLS[i].gap)) {
            return FILLS[i].fill(words, entry);
        }
    }
    // The rest, such as ".front", name another entry of the same row.
    const Entry *other = beside(entry, gap + 1);
    return other ? say_entry(words, other) : g_str_equal(gap, ".against") ? "any troops" : "";
}

static const char *filled(Words words, const Entry *entry, const char *wording) {
    g_auto(GStrv) parts = g_strsplit_set(wording, "{}", -1);
    g_autoptr(GString) text = g_string_new("");
    for (int i = 0; parts[i]; i++) {
        g_string_append(text, i % 2 ? fill(words, entry, parts[i]) : parts[i]);
    }
    // A condition speaks of "the element", which could be taken for the enemy.
    if (g_regex_match_simple("one}|an element|a command", wording, 0, 0)) {
        g_string_replace(text, "if the element ", "if it ", 0);
    } else if (strstr(wording, "{troop}")) {
        g_string_replace(text, "if the element moved",
                         arena_printf(words.arena, "if the %s moved", fill_troop(words, entry)), 0);
    }
    // An empty gap leaves a space or a comma behind.
    g_autoptr(GRegex) left_over = g_regex_new("[ ,]+(?=[,.?])", 0, 0, NULL);
    return arena_text(words.arena,
                      g_regex_replace_literal(left_over, text->str, -1, 0, "", 0, NULL));
}

static const char *general_question(Words words, const Entry *entry) {
    Arena *arena = words.arena;
    const char *name = g_strdelimit(arena_printf(arena, "%s", entry->path), "._", ' ');
    if (schema_is_number(entry->schema)) {
        return arena_printf(arena, "What number does the rulebook give for '%s'?", name);
    }
    return arena_printf(arena, "Does the rule '%s' apply %s?", name,
                        entry->schema->kind == VALUE_YES_NO ? "at all" : say_entry(words, entry));
}

const char *doubt_question(Arena *arena, const Rules *base, Doubt doubt) {
    const Patch *reading = doubt.reading;
    if (!doubt.entry) {
        return reading->ask ? reading->ask
                            : arena_printf(arena, "Does the rulebook agree with this: %s?",
                                           *reading->about ? reading->about : reading->name);
    }
    Words words = {arena, base, NAMING_FULL};
    const char *wording = wording_of_question(doubt.entry->path);
    return wording ? filled(words, doubt.entry, wording) : general_question(words, doubt.entry);
}

const char *say_number_at(Arena *arena, const Rules *rules, const char *path) {
    const Entry *entry = entry_find(rules->entries, path);
    const char *wording = entry ? wording_of_number(entry->path) : NULL;
    return wording ? filled((Words){arena, rules, NAMING_CODES}, entry, wording)
                   : arena_printf(arena, "number for “%s”",
                                  g_strdelimit(arena_printf(arena, "%s", path), "._", ' '));
}

const char *doubt_assumed_answer(Doubt doubt) {
    if (!doubt.entry) {
        return doubt.reading->on ? "yes" : "no";
    }
    return doubt.entry->schema->kind == VALUE_CONDITION ? "yes" : doubt.entry->value;
}

const char *doubt_assumption(Arena *arena, const Rules *base G_GNUC_UNUSED, Doubt doubt) {
    const char *answer = doubt_assumed_answer(doubt);
    return arena_printf(arena, "We assume %s.",
                        g_str_equal(answer, "yes")  ? "so"
                        : g_str_equal(answer, "no") ? "not"
                                                    : answer);
}

// Without its clause an outcome is the row's usual one, which the rulebook need not agree with.
static const char *meaning_of_no(const Entry *entry) {
    static const char *const MEANINGS[FATE_COUNT] = {
        " Answer no only if nothing happens to them.", " Answer no only if they recoil.",
        " Answer no only if they flee.", " Answer no only if they are destroyed."};
    const Entry *usual =
        entry && g_str_has_prefix(entry->path, "outcomes.") ? beside(entry->parent, "else") : NULL;
    return usual ? MEANINGS[(int)usual->number] : "";
}

// A reading is found where the first entry that it changes is.
const char *doubt_hint(Arena *arena, Doubt doubt) {
    const char *path = doubt.entry ? doubt.entry->path : "";
    if (!doubt.entry) {
        const Node *node = node_get(doubt.reading->definition, "set");
        node = node ? node : node_get(doubt.reading->definition, "scale");
        path = node_size(node) ? arena_printf(arena, "%s.", node_key(node, 0)->text) : "";
    }
    return arena_printf(arena, "Look %s.%s", wording_of_place(path), meaning_of_no(doubt.entry));
}
