// The row that names a spreadsheet's columns.
#include "sim/army/reader.h"

#include <string.h>

#define AP "(aps?|pts|(army )?points?|costs?|price)"

static const struct {
    Role role;
    const char *names;
} COLUMNS[] = {
    {ROLE_COUNT, "count|qty|quantity|n[or]?|num(ber)?|#|amount|((no|number|#)( of)? |total "
                 ")?(elements?|bases|stands)"},
    {ROLE_AP_EACH, AP " (each|ea|(per )?(el|element|base))|each|unit " AP},
    {ROLE_AP, "((sub ?|line )?total|sum)( " AP ")?|" AP "( total)?"},
    {ROLE_EE, "(total )?(ees?|(element )?equivalents?)( each| total)?"},
    {ROLE_BREAK, "break( ?point)?|bp"},
    {ROLE_COMMAND, "command|cmd|corps|wing"},
    {ROLE_NAME, "(troop |unit )?(name|description)"},
    {ROLE_NOTE, "notes?|comments?|remarks?|min|max|minimum|maximum"},
    {ROLE_TROOP, "troops?|units?|(troop |element )?(type|class)|drill|reg irr|training"},
    {ROLE_GRADE, "grade|grading|quality"},
    {ROLE_GENERAL, "general|gen"},
    {ROLE_INDEX, "id|row|line|index"},
};

static Role role_named(const Reader *reader, const char *cell) {
    g_autofree char *plain = g_strdelimit(g_strdup(cell), "_-./()*:", ' ');
    g_autofree char *name = g_strstrip(line_cells(plain, '\t'));
    for (size_t i = 0; i < G_N_ELEMENTS(COLUMNS); i++) {
        if (token_is(
                &(Token){.patterns = reader->patterns, .start = name, .length = (int)strlen(name)},
                COLUMNS[i].names)) {
            return COLUMNS[i].role;
        }
    }
    return ROLE_UNKNOWN;
}

bool read_header(Reader *reader, const char *cells) {
    if (strpbrk(cells, "0123456789")) {
        return false;
    }
    g_auto(GStrv) names = g_strsplit(cells, strchr(cells, '\t') ? "\t" : ",", MOST_COLUMNS);
    Role columns[MOST_COLUMNS] = {0};
    int known = 0, unknown = 0, counted = -1;
    for (int i = 0; names[i]; i++) {
        columns[i] = role_named(reader, names[i]);
        known += columns[i] != ROLE_UNKNOWN;
        unknown += columns[i] == ROLE_UNKNOWN && *g_strstrip(names[i]);
        // Of "No" and "Qty", the first only numbers the rows.
        if (columns[i] == ROLE_COUNT && counted >= 0) {
            columns[counted] = ROLE_INDEX;
        }
        counted = columns[i] == ROLE_COUNT ? i : counted;
    }
    if (known < 2 || known < unknown) {
        return false;
    }
    memcpy(reader->columns, columns, sizeof columns);
    reader->has_header = true;
    return true;
}
