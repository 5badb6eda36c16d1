// One troop, with its count, its general and whatever else is said of it.
#include "sim/army/reader.h"
#include "sim/rules/side.h"
#include "sim/rules/troop_name.h"

#include <string.h>

bool troop_of(const Reader *reader, const Token *token, Contingent *contingent, GError **error) {
    const Rules *rules = reader->rules;
    if (token->kind == TOKEN_TF) {
        contingent->troop = FORTIFICATION;
        return true;
    }
    // Lists often give Bg a drill and a grade, which it has no use for.
    if (catalogue_troop(rules->catalogue, token->type, NO_GRADE, &contingent->troop, NULL) &&
        troop_set_has(&reader->baggage, contingent->troop)) {
        return true;
    }
    if (!catalogue_troop(rules->catalogue, token->type, token->grade, &contingent->troop, error)) {
        return false;
    }
    Drill usual = side_of(rules, contingent->troop).drills[0];
    contingent->drill = token->drill == NO_DRILL ? usual : (Drill)token->drill;
    return contingent->drill == usual ||
           rules->traits[contingent->troop].half_ap[contingent->drill].entry ||
           bad_input(error, "%s is always %s", rules->catalogue->troops[contingent->troop].name,
                     usual == DRILL_REGULAR ? "regular" : "irregular");
}

// The surest of the troops; the others are part of the name.
static Token *find_troop(const Reader *reader, Span span, GError **error) {
    Token *best = NULL;
    bool tied = false;
    FOR_TOKENS(token, span) {
        token->sureness = token->kind == TOKEN_TF ? SURE_FULL : token->sureness;
        if (token->kind != TOKEN_TROOP && token->kind != TOKEN_TF) {
            continue;
        }
        if (!best || token->sureness >= best->sureness) {
            tied = best && token->sureness == best->sureness &&
                   token->kind + best->kind != 2 * TOKEN_TF &&
                   (token->type != best->type || token->sureness == SURE_FULL);
            best = token;
        }
    }
    if (!best) {
        refuse_troops(reader, span, error);
    } else if (tied) {
        bad_input(error, "two troops share one count; give '%.*s' its own, after a comma",
                  best->length, best->start);
        return NULL;
    }
    return best;
}

// A plain general is a sub-general until check_army finds that the army has no C-in-C.
static const Token *read_general(const Reader *reader, Span span, const Token *troop,
                                 General *general) {
    const Token *found = NULL;
    FOR_TOKENS(token, span) {
        Role role = column_role(reader, token);
        bool initial = token->kind == TOKEN_WORD &&
                       (token + 1 == troop || token->bracketed || role == ROLE_GENERAL);
        General kind = GENERAL_NONE;
        if (token->kind == TOKEN_CHIEF) {
            kind = GENERAL_IN_CHIEF;
        } else if (token->kind == TOKEN_ALLY || (initial && token_is(token, "(?-i:A)"))) {
            kind = GENERAL_ALLY;
        } else if (token->kind == TOKEN_SUB || token->kind == TOKEN_GENERAL ||
                   (initial && token_is(token, "g")) ||
                   (role == ROLE_GENERAL && token_is(token, "y|yes|true|x|1"))) {
            kind = GENERAL_SUB;
        }
        if (kind && role != ROLE_NOTE && role != ROLE_COMMAND) {
            *general = *general && kind == GENERAL_SUB ? *general : kind;
            found = token;
            token->kind = TOKEN_USED;
        }
    }
    return found;
}

static void read_marks(const Reader *reader, Span span, Contingent *contingent) {
    int troop = contingent->troop;
    FOR_TOKENS(token, span) {
        if (token->kind == TOKEN_OPTION) {
            g_autofree char *text = token_text(token);
            contingent->option = keep_text(reader->army, g_strstrip(g_strdup(strchr(text, ' '))));
        } else if (troop == FORTIFICATION) {
            contingent->round_camp |=
                token_is(token, "camp|baggage") || (token->kind == TOKEN_TROOP);
        } else if (column_role(reader, token) != ROLE_NOTE) {
            contingent->mounted_infantry |=
                token->kind == TOKEN_MOUNTED &&
                catalogue_class(reader->rules->catalogue, troop) == CLASS_FOOT;
            contingent->chariots |=
                token->kind == TOKEN_CHARIOTS && troop_set_has(&reader->may_be_chariots, troop);
        }
        contingent->double_base_rear |= token->kind == TOKEN_REAR;
        if (troop != FORTIFICATION) {
            contingent->bows |=
                token->kind == TOKEN_BOWS && troop_set_has(&reader->may_have_bows, troop);
            contingent->hedgehog |=
                token->kind == TOKEN_HEDGEHOG && troop_set_has(&reader->may_form_hedgehog, troop);
        }
    }
}

// From the first word that means nothing else to the last of its run, as it was typed.
static const char *read_name(const Reader *reader, Span span, const Token *troop) {
    const char *start = NULL, *end = NULL;
    FOR_TOKENS(token, span) {
        bool named = token != troop && (token->kind == TOKEN_WORD || token->kind == TOKEN_TROOP) &&
                     column_role(reader, token) != ROLE_COMMAND &&
                     (start || !token_is(token, "(?-i:as|for|in|round|the|camp)"));
        if (named) {
            start = start ? start : token->start;
            end = token->start + token->length;
        } else if (start && (token == troop || *token->start == '\t')) {
            break;
        }
    }
    return start ? keep_text(reader->army, name_between(start, end)) : NULL;
}

static bool read_dismounting(const Reader *reader, Span span, Contingent *contingent,
                             GError **error) {
    Token *dismount = span_find(span, TOKEN_DISMOUNT);
    if (!dismount) {
        return true;
    }
    Contingent on_foot = {0};
    if (dismount + 1 == span.end || dismount[1].kind != TOKEN_TROOP) {
        return refuse_troops(reader, (Span){dismount, span.end}, error);
    }
    if (!troop_of(reader, dismount + 1, &on_foot, error)) {
        return false;
    }
    dismount[1].kind = TOKEN_USED;
    contingent->dismounts = true;
    contingent->dismounts_as = on_foot.troop;
    return true;
}

bool read_contingent(Reader *reader, Span span, GArray *into, GError **error) {
    Contingent troops = {.count = -1, .line = reader->place.line};
    const Token *troop =
        read_dismounting(reader, span, &troops, error) ? find_troop(reader, span, error) : NULL;
    if (!troop || !check_words(reader, span, troop, error) ||
        !check_slips(reader, span, troop, error) || !troop_of(reader, troop, &troops, error)) {
        return false;
    }
    const Token *general = read_general(reader, span, troop, &troops.general);
    g_autoptr(GArray) claims = g_array_new(FALSE, TRUE, sizeof(Claim));
    if (!read_numbers(reader, span, troop, &troops.count, claims, error)) {
        return false;
    }
    if (reader->in_row && troops.count < 0 && !general && has_column(reader, ROLE_COUNT)) {
        return bad_input(error, "'%.*s' has no count; write 0 if there are none", troop->length,
                         troop->start);
    }
    troops.count = troops.count < 0 ? 1 : troops.count;
    if (general && troops.troop == FORTIFICATION) {
        return bad_input(error, "TF cannot have a general");
    }
    read_marks(reader, span, &troops);
    troops.name = read_name(reader, span, troop);

    if (span_find(span, TOKEN_HEDGEHOG) && !troops.hedgehog) {
        add_remark(reader, REMARK_MISTAKE, troops.line, "'%.*s' cannot form a hedgehog",
                   troop->length, troop->start);
    }
    // In "C-in-C Reg Kn(F) 31" the number is what he costs.
    if (general && !claims->len &&
        2 * troops.count == element_half_ap(reader->rules, reader->army, &troops) &&
        !span_find(span, TOKEN_INCLUDING)) {
        troops.count = 1;
    }

    reader->elements += troops.count;
    if (reader->elements > MOST_LIST_ELEMENTS) {
        return bad_input(error, "a list has at most %d elements, with its options and core",
                         MOST_LIST_ELEMENTS);
    }

    Contingent leader = {0};
    if (general && troops.count > 1 && span_find(span, TOKEN_INCLUDING)) {
        leader = troops;
        leader.count = 1;
        troops.count--;
        troops.general = GENERAL_NONE;
        g_array_append_val(into, leader);
    } else if (general && troops.count > 1 && !token_is(general, ".*generals")) {
        return bad_input(error,
                         "a general is one element, not %d; put him on a line of his own, or write "
                         "'including' before '%.*s'",
                         troops.count, general->length, general->start);
    }
    g_array_append_val(into, troops);
    for (guint i = 0; i < claims->len; i++) {
        Claim claim = g_array_index(claims, Claim, i);
        claim.line = troops.line;
        claim.in_row = reader->in_row;
        claim.of[0] = troops;
        claim.of[1] = leader;
        g_array_append_val(reader->claims, claim);
    }
    return true;
}
