// The marks on a playsheet, which say how sure an entry is and who changed it. None needs colour.
#include "analysis/render/plain.h"
#include "analysis/rulebook/sheet_parts.h"
#include "sim/rules/schema.h"

// The doubts are in order, from least to most.
typedef enum {
    MARK_NONE,
    MARK_SOURCED,
    MARK_ASSUMED,
    MARK_UNCHECKED,
    MARK_HOUSE,
    MARK_RULE,
    MARK_COUNT
} Mark;

static const struct {
    const char *sign, *meaning;
} MARKS[MARK_COUNT] = {
    [MARK_NONE] = {"", NULL},
    [MARK_SOURCED] = {"<sup>s</sup>", "from a published source, and not checked"},
    [MARK_ASSUMED] = {"<sup>a</sup>", "our own assumption"},
    [MARK_UNCHECKED] = {"<sup>?</sup>",
                        "recalled or inferred, and not checked against the rulebook"},
    [MARK_HOUSE] = {"<b class=\"house\">H</b>", "a house rule"},
    [MARK_RULE] = {"<span class=\"changed\">Boxed</span>", "changed by a numbered rule"},
};

static const Mark STATUS_MARKS[STATUS_COUNT] = {[STATUS_SOURCED] = MARK_SOURCED,
                                                [STATUS_INFERRED] = MARK_UNCHECKED,
                                                [STATUS_RECALLED] = MARK_UNCHECKED,
                                                [STATUS_ASSUMED] = MARK_ASSUMED,
                                                [STATUS_HOUSE] = MARK_HOUSE};

const char *sheet_escaped(const Sheet *sheet, const char *plain) {
    return plain ? arena_text(sheet->arena, plain_markup(plain)) : NULL;
}

static const char *sign(Sheet *sheet, Mark mark) {
    sheet->marks |= 1U << mark;
    return MARKS[mark].sign;
}

const char *sheet_rule(const Sheet *sheet, int number) {
    return HTML(sheet, "<b class=\"rule\">rule&nbsp;%d</b>", number);
}

static const char *bare_value(const Sheet *sheet, const Entry *entry) {
    const char *plain = say_entry(sheet->words, entry);
    return schema_is_number(entry->schema) && *plain == '-' ? HTML(sheet, "−%s", plain + 1)
                                                            : sheet_escaped(sheet, plain);
}

// A rule may set an entry to what it already was.
static bool is_changed(const Entry *entry) {
    return entry->origin.rule_number && g_strcmp0(entry->replaced.value, entry->value) != 0;
}

static const char *replaced_value(Sheet *sheet, const Entry *entry) {
    Entry earlier = *entry;
    earlier.value = entry->replaced.value;
    // A yes or a no is shown as a phrase, whose opposite needs no saying.
    return earlier.value && entry->schema->kind != VALUE_YES_NO
               ? HTML(sheet, "%s%s", bare_value(sheet, &earlier),
                      sign(sheet, STATUS_MARKS[entry->replaced.status]))
               : NULL;
}

const char *sheet_marked(Sheet *sheet, const char *html, const Entry *const *entries,
                         size_t count) {
    Mark doubt = MARK_NONE, house = MARK_NONE;
    const char *rules = "", *was = NULL;
    for (size_t i = 0; i < count; i++) {
        g_autoptr(GPtrArray) leaves = entry_leaves(entries[i]);
        for (guint j = 0; j < leaves->len; j++) {
            const Entry *leaf = leaves->pdata[j];
            Mark mark = STATUS_MARKS[leaf->origin.status];
            house = mark == MARK_HOUSE ? mark : house;
            doubt = mark == MARK_HOUSE ? doubt : MAX(doubt, mark);
            if (is_changed(leaf)) {
                const char *rule = sheet_rule(sheet, leaf->origin.rule_number);
                rules = strstr(rules, rule) ? rules : HTML(sheet, "%s%s", rules, rule);
                was = sheet_join(sheet, was, "; ", replaced_value(sheet, leaf));
            }
        }
    }
    html = HTML(sheet, "%s%s%s", html, sign(sheet, doubt), sign(sheet, house));
    if (*rules) {
        sheet->marks |= 1U << MARK_RULE;
        html = HTML(sheet, "<span class=\"changed\">%s%s</span>", html, rules);
    }
    return was ? HTML(sheet, "%s <small>(was&nbsp;%s)</small>", html, was) : html;
}

const char *sheet_value(Sheet *sheet, const Entry *entry, const char *unit) {
    return entry ? sheet_marked(sheet, HTML(sheet, "%s%s", bare_value(sheet, entry), unit),
                                ENTRIES(entry))
                 : NULL;
}

const char *sheet_value_at(Sheet *sheet, const char *path, const char *unit) {
    return sheet_value(sheet, entry_find(sheet->rules->entries, path), unit);
}

const char *sheet_key(const Sheet *sheet) {
    const char *key = "";
    for (Mark mark = MARK_COUNT - 1; mark > MARK_NONE; mark--) {
        if (sheet->marks >> mark & 1) {
            key = HTML(sheet, "%s<li>%s %s</li>\n", key, MARKS[mark].sign, MARKS[mark].meaning);
        }
    }
    return HTML(sheet,
                "<ul class=\"key\">\n%s<li>A value with no mark is in the DBM24 text, or has been "
                "checked.</li>\n</ul>\n",
                key);
}

const char *sheet_unchecked(Sheet *sheet, const char *html) {
    return HTML(sheet, "%s%s", html, sign(sheet, MARK_UNCHECKED));
}
