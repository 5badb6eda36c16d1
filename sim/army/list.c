// Decides what each line of a list is.
#include "sim/army/reader.h"

#include <string.h>

enum { LONGEST_LINE = 2000, MOST_LINES = 8 }; // in one row
enum { YEAR = 100 };                          // a bare number from here up is no sign of troops
enum { FEW = 30 }; // from here up, one after a name is as likely a year or a sum as a count

// What a title may number.
#define LABEL                                                                                      \
    "army|list|book|no|nr|mk|mark|option|variant|draft|rev|game|round|table|day|night|"            \
    "week|battle|scenario|player|team|side|test|sheet|part|dbm|dba|" COMMAND_WORD

static bool read_row(Reader *reader, Span span, const char *line, GError **error) {
    g_autoptr(GArray) found = g_array_new(FALSE, TRUE, sizeof(Contingent));
    read_row_heading(reader, &span);
    // "2." numbers the line, if there is a count besides.
    const char *after = span.first->start + span.first->length;
    if (span.first->kind == TOKEN_NUMBER && text_matches("^[.)] ", after)) {
        if (!text_matches(
                "(^|[^(\\d\\pL])x?\\d+(?! ?(ap|pts|ee)|[\\d.,])|gen|c-?i?n?-?c\\b|ally|sub",
                after + 1)) {
            return bad_input(
                error, "'%g%c' may number the line or count the troops; write the count as '%gx'",
                span.first->number, *after, span.first->number);
        }
        span.first++;
    }
    if (!read_troops(reader, span, found, error)) {
        return false;
    }
    for (guint i = 0; i < found->len; i++) {
        if (contingent_at(found, i)->count) {
            enlist(reader, contingent_at(found, i));
        } else {
            set_aside(reader, REMARK_NOTE, line);
        }
    }
    return true;
}

// What a line has, apart from troops.
typedef struct {
    bool count, leading_count, stray_part, general, command, numbers;
    bool misspelt;
    bool troops_then_count, name_then_count; // "Kn 4"; "Lancers 4"
    int words;
} Signs;

// The word or troop that a small count comes straight after, or NULL.
static const Token *counted_by(Span span, const Token *count) {
    if (count == span.first || count->number >= FEW || !strchr(" \t(", count->start[-1])) {
        return NULL;
    }
    const Token *before = count - 1;
    while (before > span.first && (before->kind == TOKEN_USED || *before->start == '\t')) {
        before--;
    }
    return before->kind == TOKEN_TROOP || (before->kind == TOKEN_WORD && !token_is(before, LABEL))
               ? before
               : NULL;
}

static Signs signs_of(const Reader *reader, Span span) {
    Signs signs = {0};
    FOR_TOKENS(token, span) {
        TokenKind next = token + 1 < span.end ? token[1].kind : TOKEN_USED;
        bool unit = next == TOKEN_AP || next == TOKEN_EE || next == TOKEN_ELEMENTS;
        Role role = column_role(reader, token);
        bool count = token->kind == TOKEN_COUNT || (token->kind == TOKEN_NUMBER && !unit &&
                                                    role <= ROLE_COUNT && token->number < YEAR);
        signs.count |= count;
        const Token *what = count ? counted_by(span, token) : NULL;
        signs.name_then_count |= what != NULL;
        signs.troops_then_count |= what && !token->bracketed &&
                                   (what->kind == TOKEN_TROOP || is_misspelt_troop(reader, what));
        signs.misspelt |= is_misspelt_troop(reader, token);
        char after = token->start[token->length];
        bool leads = token == span.first && after != '.' && after != ')';
        signs.leading_count |=
            token->kind == TOKEN_COUNT || (count && (role == ROLE_COUNT || leads));
        signs.numbers |= token->kind == TOKEN_NUMBER;
        signs.stray_part |=
            is_stray_part(token) && !(token > span.first && token_is(token - 1, COMMAND_WORD));
        signs.general |= token->kind >= TOKEN_CHIEF && token->kind <= TOKEN_GENERAL;
        signs.command |=
            token->kind == TOKEN_WORD && (role == ROLE_COMMAND || token_is(token, COMMAND_WORD));
        signs.words += token->kind == TOKEN_WORD;
    }
    return signs;
}

static bool is_total(Span span, Signs signs, int sureness) {
    bool unit = span_find(span, TOKEN_AP) || span_find(span, TOKEN_EE) ||
                span_find(span, TOKEN_ELEMENTS) || span_find(span, TOKEN_BREAK);
    if (span_find(span, TOKEN_TOTAL) || span.first->kind == TOKEN_BREAK) {
        return !sureness && !signs.stray_part &&
               (!signs.leading_count || signs.words < 2 || span.first->kind != TOKEN_NUMBER);
    }
    bool only_army = signs.words == 1 && token_is(span.first, "army");
    return signs.numbers && !sureness && !signs.general && (!signs.words || (unit && only_army));
}

static bool read_tokens(Reader *reader, Span span, const char *line, GError **error) {
    int sureness = mark_troops(reader, span);
    Signs signs = signs_of(reader, span);
    bool opening = is_opening(reader);
    bool summed = span_find(span, TOKEN_TOTAL) || span.first->kind == TOKEN_BREAK;
    bool counted = signs.leading_count || (signs.troops_then_count && !summed) ||
                   (signs.count && !signs.command &&
                    (!opening || (signs.name_then_count && signs.words <= 2)));
    bool after_colon = sureness && span_find(span, TOKEN_COLON) &&
                       text_matches(":[ \t]*\\d+x? ?(?!ap|ee|pts|elem)\\pL", line);
    bool alone =
        sureness && !signs.words && !span_find(span, TOKEN_COLON) && (!opening || !signs.numbers);
    if (sureness && span.first->kind == TOKEN_TOTAL) { // of troops that are listed already
        set_note_aside(reader, line);
        return true;
    }
    if (opening && sureness == SURE_NAME && signs.words && counted && !signs.leading_count &&
        !signs.command && !signs.general && !signs.stray_part && !after_colon) {
        return bad_input(
            error, "'%s' may be troops or the title; put the count first, or start a title with #",
            line);
    }
    if (sureness == SURE_FULL ||
        (sureness &&
         (counted || after_colon || signs.stray_part || (signs.general && !signs.command))) ||
        (alone && (sureness == SURE_CODE || signs.numbers))) {
        return read_row(reader, span, line, error);
    }
    bool ends_in_code = sureness == SURE_CODE && span.end[-1].kind == TOKEN_TROOP &&
                        signs.words <= 2 && !signs.command && !summed;
    if (((alone && !opening) || ends_in_code) && !reader->in_row) {
        return bad_input(
            error, "'%s' has no count; give one, or end the line with a colon if it is a heading",
            line);
    }
    if (signs.misspelt && !summed &&
        (counted || (!signs.command && signs.words <= 2 && !(opening && signs.numbers)))) {
        return refuse_troops(reader, span, error);
    }
    bool general_heads = signs.general && (!signs.words || span_find(span, TOKEN_COLON));
    if (is_total(span, signs, sureness)) {
        read_total(reader, span, line);
    } else if (!signs.stray_part && !signs.leading_count && !after_colon &&
               ((signs.command &&
                 (signs.words <= 3 || text_matches("\\b(command|cmd)\\b", line))) ||
                (general_heads && !signs.count))) {
        read_heading(reader, span, !signs.command);
    } else if (signs.stray_part || counted || (signs.general && !opening) ||
               (reader->army->commands->len && span_find(span, TOKEN_AP) && signs.numbers)) {
        return refuse_troops(reader, span, error);
    } else {
        if (!reader->army->commands->len) {
            read_claims(reader, span, SCOPE_ARMY, false);
        }
        set_note_aside(reader, line);
    }
    return true;
}

static bool read_line(Reader *reader, const char *typed, GError **error) {
    if (strlen(typed) > LONGEST_LINE) {
        return bad_input(error,
                         "the line is over %d bytes long; put each troop on a line of its own",
                         LONGEST_LINE);
    }
    if (text_matches("[\\x01-\\x08\\x0e-\\x19\\x1b-\\x1f]", typed)) {
        return bad_input(error, "the line has control characters, such as a terminal's colours; "
                                "save the list as plain text");
    }
    g_autofree char *cells = line_cells(typed, reader->comma_cells);
    char *comment = strstr(cells, " # ");
    if (comment && !strchr(cells, '\t') && comment > cells + strspn(cells, " ")) {
        set_aside(reader, REMARK_NOTE, comment + strlen(" # "));
        *comment = '\0';
    }
    g_autoptr(GArray) tokens = line_tokens(reader->pattern, cells);
    Span span = span_of(tokens);
    while (span.first < span.end &&
           (span.first->kind == TOKEN_SEPARATOR || span.first->kind == TOKEN_COLON)) {
        span.first++;
    }
    if (span.first == span.end) {
        pause_command(reader);
        return true;
    }
    if (read_header(reader, cells)) {
        reader->comma_cells = !strpbrk(typed, "\t;|");
        set_aside(reader, REMARK_HEADER, cells);
        return true;
    }
    // A comment begins with #, but so do a heading in Markdown and a spreadsheet's #REF!.
    const char *line = cells + strspn(cells, " \t");
    if (text_matches("^(#(?!\\d|n/a|[\\w/]+[!?])|//"
                     "|sep=|(notes?|comments?|player|date|source|author)[ \t]*:)",
                     line) &&
        !text_matches("^#+ *(\\S+ )?(" COMMAND_WORD ")\\b[^:]{0,20}$", line)) {
        set_note_aside(reader, line + strspn(line, "#/ "));
        return true;
    }
    bool declared = false;
    reader->in_row = false;
    if (!read_declaration(reader, span.first->start, &declared, error)) {
        return false;
    }
    reader->in_row = reader->has_header && strchr(cells, '\t');
    return declared || (check_keyword(span.first, error) && read_tokens(reader, span, line, error));
}

// How many lines make this row: more than one if a quoted cell runs on.
static int row_length(char **lines) {
    if (!text_matches("(^|[,;\t])\"([^\"]|\"\")*$", *lines)) {
        return 1;
    }
    int quotes = 0;
    for (int i = 0; lines[i] && i < MOST_LINES; i++) {
        for (const char *c = lines[i]; *c; c++) {
            quotes += *c == '"';
        }
        if (quotes % 2 == 0) {
            return i + 1;
        }
    }
    return 1;
}

bool read_list(Reader *reader, const char *text, GError **error) {
    const char *mark = "\uFEFF"; // of byte order
    g_autofree char *composed = g_utf8_normalize(
        text + (g_str_has_prefix(text, mark) ? strlen(mark) : 0), -1, G_NORMALIZE_NFC);
    g_auto(GStrv) lines = g_regex_split_simple("\\R", composed, 0, 0);
    for (int i = 0; lines[i];) {
        reader->place.line = i + 1;
        g_autoptr(GString) row = g_string_new("");
        for (int end = i + row_length(lines + i); i < end; i++) {
            g_string_append_printf(row, "%s%s", row->len ? " " : "", lines[i]);
        }
        if (!read_line(reader, row->str, error)) {
            return error_on_line(reader, reader->place.line, error);
        }
    }
    drop_empty_command(reader);
    Army *army = reader->army;
    army->title = army->title ? army->title : army->name;
    return reader->troops_line ||
           bad_input(error, "'%s' lists no troops; a line of them is like '4 Reg Bd(O)'",
                     reader->place.file);
}
