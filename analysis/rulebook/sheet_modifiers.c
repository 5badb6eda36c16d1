// A playsheet's rear support, tactical factors and grading.
#include "analysis/render/wording.h"
#include "analysis/rulebook/sheet_parts.h"

// What each rank adds. One that adds nothing is shown only if a change made it so.
static const char *say_ranks(Sheet *sheet, const Support *support) {
    static const char *const ORDINALS[MAX_RANKS] = {"",    "2nd", "3rd", "4th",
                                                    "5th", "6th", "7th", "8th"};
    const char *ranks = NULL;
    for (int rank = 1; rank < MAX_RANKS; rank++) {
        Number add = support->ranks[rank];
        if (add.value || (add.entry && add.entry->origin.rule_number)) {
            ranks = sheet_join(
                sheet, ranks, "<br>",
                HTML(sheet, "%s&nbsp;%s", ORDINALS[rank], sheet_value(sheet, add.entry, "")));
        }
    }
    return ranks ? ranks : "0";
}

static const char *say_most(Sheet *sheet, const Support *support, const Entry *row) {
    const char *when = sheet_circumstance(sheet, support->most_when);
    if (!support->most.entry || !when) {
        return NULL;
    }
    return sheet_join(sheet, sheet_value(sheet, support->most.entry, " at most"), " ",
                      sheet_marked(sheet, when, ENTRIES(entry_child(row, "most_when"))));
}

static void put_support(Sheet *sheet, const Support *support, const Entry *row) {
    const char *front = sheet_troops(sheet, &support->front);
    const char *behind = sheet_troops(sheet, &support->behind);
    const char *against = sheet_troops(sheet, &support->against);
    const char *when = sheet_escaped(sheet, say_condition(sheet->words, support->when));
    if (!front || !behind || !against || !when) {
        return;
    }
    when = *when ? sheet_marked(sheet, when,
                                ENTRIES(entry_child(row, "when"), entry_child(row, "unless")))
                 : NULL;
    against = sheet_marked(sheet, against, ENTRIES(entry_child(row, "against")));
    PUT(sheet, "<tr><td><b>%s</b></td><td>%s</td><td class=\"ranks\">%s</td><td>%s</td></tr>\n",
        sheet_marked(sheet, front, ENTRIES(entry_child(row, "front"))),
        sheet_marked(sheet, behind, ENTRIES(entry_child(row, "behind"))), say_ranks(sheet, support),
        sheet_join(sheet, sheet_join(sheet, against, "; ", when), "; ",
                   say_most(sheet, support, row)));
}

void sheet_support(Sheet *sheet) {
    const Entry *section = entry_child(sheet->rules->entries, "support");
    PUT(sheet, "<p>In close combat only. Use the first row that fits, and count ranks until one "
               "does not.</p>\n<table "
               "class=\"support\">\n<thead><tr><th>Front</th><th>Behind</th><th>Rank adds</th>"
               "<th>Against; when</th></tr></thead>\n");
    int i = 0;
    for (const Support *support = sheet->rules->supports; support; support = support->next) {
        put_support(sheet, support, entry_at(section, i++));
    }
    PUT(sheet, "</table>\n");
    sheet_line(sheet, "No support", sheet_clauses(sheet, sheet->rules->no_support, NULL));
}

// What an `each` counts, or NULL if it can only hold or not.
static const char *say_counted_flag(const Sheet *sheet, const Condition *each) {
    bool of_enemy = false;
    for (; each->kind == TEST_ENEMY; each = each->left) {
        of_enemy = !of_enemy;
    }
    const Flag *flag = each->kind == TEST_FLAG ? &sheet->rules->flags[each->number] : NULL;
    if (!flag || !flag->most) {
        return NULL;
    }
    return HTML(sheet, "for each of the %s%s, up to %d", of_enemy ? "enemy&#39;s " : "",
                sheet_escaped(sheet, entry_text(flag->entry, "about", flag->names[0])), flag->most);
}

// NULL if it never applies.
static const char *say_modifier(const Sheet *sheet, const Modifier *modifier) {
    const char *counted = modifier->each ? say_counted_flag(sheet, modifier->each) : NULL;
    Condition both = {.kind = TEST_AND, .left = modifier->when, .right = modifier->each};
    const char *when =
        sheet_circumstance(sheet, modifier->each && !counted ? &both : modifier->when);
    return when ? sheet_join(sheet, when, ", ", counted) : NULL;
}

static void put_modifier(Sheet *sheet, const Modifier *modifier, const char *text,
                         const char *after) {
    static const char *const KEYS[] = {"when", "unless", "each", "limit", "grade", "total"};
    const Entry *entries[G_N_ELEMENTS(KEYS)];
    for (size_t i = 0; i < G_N_ELEMENTS(KEYS); i++) {
        entries[i] = entry_child(modifier->add.entry->parent, KEYS[i]);
    }
    PUT(sheet, "<tr><td class=\"add\">%s</td><td>%s%s</td></tr>\n",
        sheet_value(sheet, modifier->add.entry, ""),
        sheet_marked(sheet, *text ? text : "always", entries, G_N_ELEMENTS(entries)), after);
}

static const char *say_limit(const Sheet *sheet, int limit) {
    return HTML(
        sheet, "[%s]",
        sheet_escaped(sheet, say_name(sheet->arena, sheet->rules->limits[limit].entry->key)));
}

void sheet_tactical(Sheet *sheet) {
    const Rules *rules = sheet->rules;
    bool limited[MAX_LIMITS] = {0};
    PUT(sheet, "<table>\n");
    for (const Modifier *row = rules->tactical; row; row = row->next) {
        const char *text = say_modifier(sheet, row);
        if (text && row->limit >= 0) {
            limited[row->limit] = true;
            put_modifier(sheet, row, text, HTML(sheet, " %s", say_limit(sheet, row->limit)));
        } else if (text) {
            put_modifier(sheet, row, text, "");
        }
    }
    PUT(sheet, "</table>\n");
    const char *limits = NULL;
    for (int i = 0; i < rules->limit_count; i++) {
        if (limited[i]) {
            limits = sheet_join(sheet, limits, "; ",
                                HTML(sheet, "%s %s", say_limit(sheet, i),
                                     sheet_value(sheet, rules->limits[i].entry, "")));
        }
    }
    sheet_line(sheet, "Lines with one label total at most", limits);
}

static const char *say_grade(const Sheet *sheet, int grade) {
    return grade == NO_GRADE ? "no grade"
                             : HTML(sheet, "(%s)", sheet->rules->catalogue->grades[grade].letter);
}

static int borrowed_grade(const Rules *rules, const Clause *clause) {
    int grade = NO_GRADE;
    catalogue_grade(rules->catalogue, clause->entry->key, &grade, NULL);
    return grade;
}

static bool is_counted_as(const Rules *rules, int grade) {
    bool counted = false;
    for (int troop = 0; troop < rules->catalogue->troop_count; troop++) {
        const Traits *traits = &rules->traits[rules->traits[troop].plays_as];
        counted |= traits->usual_grading.value == grade;
        for (const Clause *clause = traits->borrowed_grades; clause; clause = clause->next) {
            counted |= borrowed_grade(rules, clause) == grade;
        }
    }
    return counted;
}

// NULL for a troop that is graded as it is listed.
static const char *say_borrowed(Sheet *sheet, int troop) {
    const Traits *traits = &sheet->rules->traits[troop];
    const char *all = NULL;
    for (const Clause *clause = traits->borrowed_grades; clause; clause = clause->next) {
        const char *when = sheet_escaped(sheet, say_condition(sheet->words, clause->when));
        if (when) {
            const char *text =
                sheet_join(sheet, say_grade(sheet, borrowed_grade(sheet->rules, clause)), " ",
                           *when ? when : "always");
            all = sheet_join(sheet, all, "; else ",
                             sheet_marked(sheet, text, ENTRIES(clause->entry)));
        }
    }
    Number usual = traits->usual_grading;
    if (!all && usual.value == sheet->rules->catalogue->troops[troop].grade) {
        return NULL;
    }
    return sheet_join(sheet, all, "; else ",
                      sheet_marked(sheet, say_grade(sheet, usual.value), ENTRIES(usual.entry)));
}

void sheet_grading(Sheet *sheet) {
    const Rules *rules = sheet->rules;
    size_t start = sheet->out->len;
    PUT(sheet, "<table>\n");
    bool any = false;
    for (const Modifier *row = rules->grading; row; row = row->next) {
        const char *when = sheet_escaped(sheet, say_condition(sheet->words, row->when));
        if (when && is_counted_as(rules, row->grade)) {
            const char *text = HTML(sheet, "<b>%s</b> %s, total %s", say_grade(sheet, row->grade),
                                    sheet_escaped(sheet, rules->catalogue->grades[row->grade].name),
                                    TOTAL_WORDS[row->totals - 1]);
            put_modifier(sheet, row, sheet_join(sheet, text, ": ", when), "");
            any = true;
        }
    }
    if (!any) {
        g_string_truncate(sheet->out, start);
        PUT(sheet, "<p>Grades change no totals in these rules.</p>\n");
        return;
    }
    PUT(sheet, "</table>\n");
    const GArray *borrowers = sheet_alike(sheet, say_borrowed);
    for (guint i = 0; i < borrowers->len; i++) {
        const Alike *it = &g_array_index(borrowers, Alike, i);
        PUT(sheet, "%s<p class=\"hang\"><b>%s</b> as %s.</p>\n",
            i ? "" : "<p><i>For grading alone, count:</i></p>\n", sheet_troops(sheet, &it->troops),
            it->text);
    }
}
