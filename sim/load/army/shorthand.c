// Phrases that speak of more troops than the one beside them, or of only a part of it.
#include "sim/load/army/reader.h"

static bool refuse_phrase(const Reader *reader, const char *pattern, const char *line,
                          const char *fault, GError **error) {
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(pattern_of(reader->patterns, pattern), line, 0, &match)) {
        return true;
    }
    g_autofree char *phrase = g_match_info_fetch(match, 0);
    return bad_input(error, "'%s' %s, or start a note with #", phrase, fault);
}

bool check_written_out(const Reader *reader, const char *line, GError **error) {
    return refuse_phrase(
        reader,
        "^\\W*((commands|cmds) \\d ?(and|&|\\+|,|-) ?\\d|left (and|&) right( wings?| flanks?)?(?= "
        "?([:,(]|$))|"
        "(both|each) (wing|flank)s?(?= ?([:(]|$)))|\\bditto\\b|"
        "(^|(?<=[-:(] |[:(]))((the )?same as|identical to) (above|(the )?(" COMMAND_WORD "))\\b|"
        "(^|(?<=: ))as (above|(the )?(" COMMAND_WORD ")( \\w+)?)\\W*$",
        line, "stands for troops that are not written out; list each command in full", error);
}

bool check_counted_once(const Reader *reader, const char *line, GError **error) {
    return refuse_phrase(
        reader,
        // Some of the troops.
        "\\b(of (which|whom)|including|incl\\.?) \\d++(?! ?x? ?(is |as )?" LEADER
        "| ?(ap|pts|points))|"
        "\\(\\d+ (are )?" MOUNTED "\\)|\\b(can|may) be " MOUNTED "|"
        "\\b(some|several|most|many|a few|part(ly|ially)?|mostly)"
        "( of (them|these|which|whom))?( (are|is))? " MOUNTED "\\b|"
        // Each of several.
        "(?<!ap |pts |points )\\beach (of|with an?)\\b|(x ?\\d+|elements) each\\b|, each \\d+ "
        "(reg|irr)|"
        // A change that is being thought of.
        "\\b(swap|replace|exchange|drop|instead of) (the |my )?\\d+|\\b(I|we|you)(['’]d| would| "
        "might| could)\\b",
        line,
        "leaves in doubt which troops are taken, or how many; list each kind with its own count",
        error);
}

// Posts discuss their troops, as in "The Bd(O) go in the centre" and "4 Ps(O), can support Bd(O)".
bool check_not_remark(const Reader *reader, Span span, const Token *troop, bool counted,
                      GError **error) {
    FOR_TOKENS(token, span) {
        if (token->kind != TOKEN_WORD || token->bracketed ||
            column_role(reader, token) == ROLE_NOTE) {
            continue;
        }
        if ((token < troop && token_is(token, "against|vs|versus|maybe|perhaps")) ||
            (!counted &&
             token_is(token,
                      "can|could|should|will|would|must|is|are|was|were|go(es)?|"
                      "counts?|fights?|support(s|ing)?|carrying|if|when|version|none|nil"))) {
            return bad_input(error,
                             "'%.*s' makes this look like a remark on '%.*s'; start a note with #, "
                             "or give only the troops' count, name and type",
                             token->length, token->start, troop->length, troop->start);
        }
    }
    return true;
}

void read_common_drill(Reader *reader, const char *line) {
    if (*line != '#' && reader->troops_line != reader->place.line &&
        text_matches(reader->patterns, "(^|[-(,:.] ?)" ALL_OF_A_DRILL, line)) {
        reader->irregular = text_matches(reader->patterns, "\\birr\\w*\\W*$", line);
        reader->irregular_command = reader->army->commands->len > 0;
    }
}
