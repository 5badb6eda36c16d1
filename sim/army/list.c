// Decides what each line of a list is, and gathers the troops into commands.
#include "sim/army/reader.h"
#include "sim/base/words.h"

#include <string.h>

#define COMMAND_WORD                                                                               \
    "commands?|cmd|wing|cent(re|er)|reserve|van|(van|rear|advance) "                               \
    "?guard|corps|division|flank|left|right|allies|contingent"

enum { LONGEST_LINE = 2000, YEAR = 100 }; // a bare number from here up is no sign of troops

static void set_aside(Reader *reader, RemarkKind kind, const char *line) {
    g_auto(GStrv) cells = split_list(line, "\t");
    char *text = keep_text(reader->army, g_strjoinv(", ", cells));
    if (kind == REMARK_TITLE) {
        reader->army->title = text;
    }
    add_remark(reader, kind, reader->place.line, "%s", text);
}

static void pause_command(Reader *reader) {
    reader->pause = reader->army->commands->len ? last_command(reader)->contingents->len : 0;
}

static void set_note_aside(Reader *reader, const char *line) {
    bool first = !reader->army->title && !reader->army->commands->len && !reader->has_header;
    set_aside(reader, first ? REMARK_TITLE : REMARK_NOTE, line);
    pause_command(reader);
}

static void read_claims(Reader *reader, Span span, Scope scope, bool bare_too) {
    FOR_TOKENS(token, span) {
        Role role = token->kind == TOKEN_NUMBER ? number_role(reader, span, token) : ROLE_NOTE;
        if (role <= ROLE_BREAK && (role || (bare_too && !reader->in_row))) {
            int command = (int)reader->army->commands->len - 1;
            Claim claim = {.role = role,
                           .number = token->number,
                           .line = reader->place.line,
                           .scope = command < 0 ? SCOPE_ARMY : scope,
                           .command = command};
            g_array_append_val(reader->claims, claim);
        }
    }
}

static void read_heading(Reader *reader, const char *start, const char *end) {
    g_autofree char *name = g_strndup(start, end - start);
    g_strstrip(g_strdelimit(name, "\t", ' '));
    g_autofree char *numbered =
        g_strconcat(text_matches("^\\d+$", name) ? "Command " : "", name, NULL);
    if (!reader->headed || !same_word(last_command(reader)->name, numbered)) {
        open_command(reader, numbered);
    }
}

// Takes the command from its column, or from before the troops, as in "Left wing: 4 Kn".
static void read_row_heading(Reader *reader, Span *span) {
    const char *start = NULL, *end = NULL;
    FOR_TOKENS(token, *span) {
        if (column_role(reader, token) == ROLE_COMMAND && *token->start != '\t') {
            start = start ? start : token->start;
            end = token->start + token->length;
            token->kind = TOKEN_USED;
        }
    }
    bool named = false;
    for (Token *token = span->first; !start && !reader->in_row && token + 1 < span->end; token++) {
        if (token->sureness == SURE_FULL || token->kind == TOKEN_TF) {
            break;
        }
        bool numbered = token == span->first + 1 && token->kind == TOKEN_NUMBER &&
                        token_is(token - 1, "command|cmd") && token[1].kind != TOKEN_COLON;
        if (named && (numbered || token->kind == TOKEN_COLON || *token->start == '\t')) {
            start = span->first->start;
            end = token->start + (numbered ? token->length : 0);
            span->first = token + 1;
        }
        if (*token->start == '\t' || (token == span->first && token->kind == TOKEN_NUMBER)) {
            break;
        }
        named |= token_is(token, COMMAND_WORD);
    }
    if (start) {
        read_heading(reader, start, end);
    }
}

static void enlist(Reader *reader, const Contingent *troops) {
    if (troops->troop == FORTIFICATION || troop_set_has(&reader->baggage, troops->troop)) {
        g_array_append_val(reader->army->train, *troops);
        return;
    }
    GArray *old = last_command(reader)->contingents;
    // Where no headings part the commands, each further general does.
    for (guint i = 0; troops->general && !reader->headed && i < old->len; i++) {
        if (contingent_at(old, i)->general) {
            guint from = reader->pause > i ? reader->pause : old->len;
            open_command(reader, NULL);
            g_array_append_vals(last_command(reader)->contingents, contingent_at(old, from),
                                old->len - from);
            g_array_set_size(old, from);
            break;
        }
    }
    g_array_append_val(last_command(reader)->contingents, *troops);
    reader->troops_line = reader->place.line;
}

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
    int words;
} Signs;

static Signs signs_of(const Reader *reader, Span span) {
    Signs signs = {0};
    FOR_TOKENS(token, span) {
        TokenKind next = token + 1 < span.end ? token[1].kind : TOKEN_USED;
        bool unit = next == TOKEN_AP || next == TOKEN_EE || next == TOKEN_ELEMENTS;
        Role role = column_role(reader, token);
        bool count = token->kind == TOKEN_COUNT || (token->kind == TOKEN_NUMBER && !unit &&
                                                    role <= ROLE_COUNT && token->number < YEAR);
        signs.count |= count;
        signs.leading_count |=
            token->kind == TOKEN_COUNT ||
            (count &&
             (role == ROLE_COUNT ||
              (token == span.first &&
               !strchr(".)", token->start[token->length] ? token->start[token->length] : ' '))));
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

static void read_total(Reader *reader, Span span, const char *line) {
    Scope scope = text_matches("\\b(army|grand|overall)\\b(?! points)", line) ? SCOPE_ARMY
                  : text_matches("\\b(sub-?total|" COMMAND_WORD ")\\b", line) ? SCOPE_COMMAND
                                                                              : SCOPE_EITHER;
    guint first_claim = reader->claims->len;
    Token *label = span.first + (span.first->kind == TOKEN_TOTAL);
    int named = 0;
    if (label + 1 < span.end && token_is(label, "command|cmd") && label[1].kind == TOKEN_NUMBER &&
        label + 2 < span.end && label[2].kind != TOKEN_AP) {
        named = label[1].number <= reader->army->commands->len ? (int)label[1].number : 0;
        label[1].kind = TOKEN_USED;
    }
    read_claims(reader, span, scope, true);
    for (guint i = first_claim; named && i < reader->claims->len; i++) {
        g_array_index(reader->claims, Claim, i).command = named - 1;
    }
    set_aside(reader, REMARK_TOTAL, line);
    pause_command(reader);
}

// A heading's name stops where its sums begin.
static const char *heading_end(Span span) {
    const Token *last = span.first;
    FOR_TOKENS(token, span) {
        bool sum = token->kind >= TOKEN_AP && token->kind <= TOKEN_TOTAL;
        if (sum || *token->start == '\t' ||
            (token->kind == TOKEN_NUMBER && token + 1 < span.end && token[1].kind >= TOKEN_AP &&
             token[1].kind <= TOKEN_ELEMENTS)) {
            break;
        }
        last = token->kind == TOKEN_COLON || token->kind == TOKEN_SEPARATOR ? last : token;
    }
    const char *end = last->start + last->length;
    return end + (*end == ')');
}

static bool read_tokens(Reader *reader, Span span, const char *line, GError **error) {
    int sureness = mark_troops(reader, span);
    Signs signs = signs_of(reader, span);
    bool opening = !reader->army->title && !reader->army->commands->len && !reader->has_header;
    bool counted = signs.leading_count || (signs.count && !opening && !signs.command);
    bool after_colon = sureness && span_find(span, TOKEN_COLON) &&
                       text_matches(":[ \t]*\\d+x? ?(?!ap|ee|pts|elem)\\pL", line);
    bool alone =
        sureness && !signs.words && !span_find(span, TOKEN_COLON) && (!opening || !signs.numbers);
    if (sureness == SURE_FULL ||
        (sureness &&
         (counted || after_colon || signs.stray_part || (signs.general && !signs.command))) ||
        (alone && (sureness == SURE_CODE || signs.numbers))) {
        return read_row(reader, span, line, error);
    }
    if (alone && !opening) {
        return bad_input(
            error, "'%s' has no count; give one, or end the line with a colon if it is a heading",
            line);
    }
    bool general_heads = signs.general && (!signs.words || span_find(span, TOKEN_COLON));
    if (is_total(span, signs, sureness)) {
        read_total(reader, span, line);
    } else if (!signs.stray_part && !signs.leading_count && !after_colon &&
               ((signs.command && signs.words <= 8) || (general_heads && !signs.count))) {
        read_heading(reader, span.first->start, heading_end(span));
        read_claims(reader, span, SCOPE_COMMAND, false);
    } else if (signs.stray_part || counted || (signs.general && !opening)) {
        return refuse_troops(reader, span, error);
    } else if (!opening && reader->army->commands->len && span_find(span, TOKEN_AP) &&
               signs.numbers) {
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
    g_autofree char *cells = line_cells(typed, reader->comma_cells);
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
    // A comment begins with #, but so does a heading in Markdown.
    const char *line = cells + strspn(cells, " \t");
    if (text_matches("^(#|//|sep=|(notes?|comments?|player|date|source|author)[ \t]*:)", line) &&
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
    return declared || read_tokens(reader, span, line, error);
}

bool read_list(Reader *reader, const char *text, GError **error) {
    g_auto(GStrv) lines = g_regex_split_simple("\\R", text, 0, 0);
    for (char **line = lines; *line; line++) {
        reader->place.line++;
        if (!read_line(reader, *line, error)) {
            return error_at(error, reader->place);
        }
    }
    Army *army = reader->army;
    army->title = army->title ? army->title : army->name;
    return reader->troops_line ||
           bad_input(error, "'%s' lists no troops; a line of them is like '4 Reg Bd(O)'",
                     reader->place.file);
}
