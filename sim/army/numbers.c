// Which of the numbers beside a troop is its count, and what the others state.
#include "sim/army/reader.h"

#include <math.h>

static Role unit_role(const Token *token) {
    switch (token->kind) {
    case TOKEN_AP:
        return ROLE_AP;
    case TOKEN_EE:
        return ROLE_EE;
    case TOKEN_ELEMENTS:
        return ROLE_COUNT;
    case TOKEN_BREAK:
        return ROLE_BREAK;
    case TOKEN_AT:
    case TOKEN_EACH:
        return ROLE_AP_EACH;
    default:
        return ROLE_UNKNOWN;
    }
}

Role number_role(const Reader *reader, Span span, Token *number) {
    if (number->kind == TOKEN_COUNT) {
        return ROLE_COUNT;
    }
    // Numbers are read from the left and use their units up, so one still here is this number's.
    Token *before = number;
    while (before > span.first &&
           (before == number || before->kind == TOKEN_COLON || before->kind == TOKEN_TOTAL ||
            (!reader->in_row && *before->start == '\t'))) {
        before--;
    }
    Role role = unit_role(before);
    before->kind = role ? TOKEN_USED : before->kind;
    Token *after = number + 1;
    bool loose = role == ROLE_AP_EACH || role == ROLE_BREAK;
    if (after < span.end && after->kind != TOKEN_AT && after->kind != TOKEN_BREAK &&
        unit_role(after) &&
        (!role || (loose && (after->kind == TOKEN_AP || after->kind == TOKEN_EACH ||
                             (role == ROLE_BREAK && after->kind == TOKEN_EE))))) {
        role = role ? role : unit_role(after);
        after++->kind = TOKEN_USED;
        if (after < span.end && after->kind == TOKEN_EACH) {
            role = role == ROLE_AP ? ROLE_AP_EACH : role;
            after->kind = TOKEN_USED;
        }
    }
    return role ? role : column_role(reader, number);
}

static bool take_count(const Token *token, int *count, GError **error) {
    if (token->number != floor(token->number) || token->number > MOST_COUNT ||
        token_is(token, ".*[.,]\\d{3}")) {
        return bad_input(
            error, "a count must be a whole number up to %d, with no point or comma, not '%.*s'",
            MOST_COUNT, token->length, token->start);
    }
    if (*count >= 0 && *count != (int)token->number) {
        return bad_input(error, "there are two counts, %d and %g", *count, token->number);
    }
    *count = (int)token->number;
    return true;
}

// The nearest number before the troop that does not end a name, or else the first; one in brackets
// only if it is alone.
static Token *likely_count(const GPtrArray *bare, const Token *troop) {
    Token *best = NULL;
    for (guint i = 0; i < bare->len; i++) {
        Token *token = bare->pdata[i];
        if (!best || (!token->bracketed &&
                      (best->bracketed || (token < troop && token[-1].kind != TOKEN_WORD)))) {
            best = token;
        }
    }
    return best;
}

bool read_numbers(Reader *reader, Span span, const Token *troop, int *count, GArray *claims,
                  GError **error) {
    g_autoptr(GPtrArray) bare = g_ptr_array_new();
    FOR_TOKENS(token, span) {
        Role column = column_role(reader, token);
        if (token->kind == TOKEN_RANGE &&
            (column == ROLE_COUNT || (!column && !token_is(token, "\\d{3,}.*")))) {
            return bad_input(error, "'%.*s' is not a count; give the number of elements taken",
                             token->length, token->start);
        }
        if (column == ROLE_COUNT && token->kind == TOKEN_WORD) {
            return bad_input(error, "'%.*s' is not a count; write it in digits", token->length,
                             token->start);
        }
        bool sum = column >= ROLE_AP && column <= ROLE_EE;
        if (sum && token->kind == TOKEN_WORD && token->start[-(token->cell > 0)] == '#') {
            return bad_input(error, "the spreadsheet has an error, #%.*s, in place of a number",
                             token->length, token->start);
        }
        if (token->kind != TOKEN_NUMBER && token->kind != TOKEN_COUNT) {
            continue;
        }
        Role role = number_role(reader, span, token);
        if (role == ROLE_COUNT && !token->bracketed && !take_count(token, count, error)) {
            return false;
        }
        if (role == ROLE_COUNT && !token->bracketed) {
            token->kind = TOKEN_USED;
        } else if (role <= ROLE_COUNT || role == ROLE_TROOP) {
            g_ptr_array_add(bare, token);
        } else if (role < ROLE_BREAK) {
            g_array_append_vals(claims, &(Claim){.role = role, .number = token->number}, 1);
            token->kind = TOKEN_USED;
        }
    }
    Token *chosen = *count < 0 ? likely_count(bare, troop) : NULL;
    if (chosen && !take_count(chosen, count, error)) {
        return false;
    }
    for (guint i = 0; i < bare->len; i++) {
        const Token *token = bare->pdata[i];
        // Under a header, a column that is not known is the player's own business.
        if (token != chosen && !reader->in_row) {
            g_array_append_vals(claims, &(Claim){.number = token->number}, 1);
        }
    }
    return true;
}
