#include "sim/base/words.h"

#include <math.h>
#include <string.h>

enum { LONGEST = 80 }; // letters that are compared for a suggestion

// g_ascii_tolower is a call, and loading rules compares a great many words.
static char folded(char c) {
    return (char)(c == ' ' || c == '-' ? '_' : g_ascii_isupper(c) ? c - 'A' + 'a' : c);
}

bool same_word(const char *a, const char *b) {
    while (*a && folded(*a) == folded(*b)) {
        a++;
        b++;
    }
    return *a == *b;
}

int word_index(const char *word, const char *const *words) {
    for (int i = 0; words[i]; i++) {
        if (same_word(word, words[i])) {
            return i;
        }
    }
    return -1;
}

// Edits to turn one word into the other. Swapping neighbours is the commonest slip, so the
// cheapest.
static int edit_distance(const char *a, const char *b) {
    enum { SWAP = 2, ADD = 3, CHANGE = 4 };
    int rows = (int)strnlen(a, LONGEST);
    int columns = (int)strnlen(b, LONGEST);
    int cost[LONGEST + 1][LONGEST + 1] = {{0}};
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = (i + j) * ADD;
                continue;
            }
            int best = cost[i - 1][j - 1] + (folded(a[i - 1]) == folded(b[j - 1]) ? 0 : CHANGE);
            best = MIN(best, MIN(cost[i - 1][j], cost[i][j - 1]) + ADD);
            if (i > 1 && j > 1 && folded(a[i - 1]) == folded(b[j - 2]) &&
                folded(a[i - 2]) == folded(b[j - 1])) {
                best = MIN(best, cost[i - 2][j - 2] + SWAP);
            }
            cost[i][j] = best;
        }
    }
    return cost[rows][columns];
}

// A word cut short, as "pike" for "pike-ranks", is nearer than its many missing letters suggest.
static int distance(const char *word, const char *candidate) {
    size_t length = strlen(word);
    bool begins = length >= 4 && g_ascii_strncasecmp(word, candidate, length) == 0;
    return MIN(edit_distance(word, candidate), begins ? 5 : G_MAXINT);
}

const char *nearest_word(const char *word, const char *const *words) {
    const char *nearest = NULL;
    int least = G_MAXINT;
    for (; *words; words++) {
        int edits = distance(word, *words);
        if (edits < least) {
            least = edits;
            nearest = *words;
        }
    }
    return nearest;
}

// As spear_x is from spear, or costs-3.1 from costs-3.0.
static bool is_variant_of(const char *word, const char *other) {
    while (*other && (folded(*word) == folded(*other) ||
                      (g_ascii_isdigit(*word) && g_ascii_isdigit(*other)))) {
        word++;
        other++;
    }
    return !*other && (!*word || (folded(*word) == '_' && word[1]));
}

bool is_slip_for(const char *word, const char *meant) {
    enum { ONE_SLIP = 4, TWO_SLIPS = 8, LONG_WORD = 6 };
    size_t length = strlen(word), other = strlen(meant);
    return MAX(length, other) - MIN(length, other) <= 2 && MAX(length, other) <= LONGEST &&
           !is_variant_of(word, meant) &&
           edit_distance(word, meant) <= (other < LONG_WORD ? ONE_SLIP : TWO_SLIPS);
}

// A curly quote, a Cyrillic K or a space of no width is hard to see in a word that looks right.
static char *stray_character(const char *word) {
    while (*word && (guchar)*word < 0x80) {
        word++;
    }
    gunichar stray = g_utf8_get_char_validated(word, -1);
    return *word && g_unichar_validate(stray)
               ? g_strdup_printf(" (with the character U+%04X, '%.*s')", stray,
                                 g_unichar_to_utf8(stray, NULL), word)
               : NULL;
}

bool unknown_word(GError **error, const char *what, const char *word, const char *const *words) {
    const char *nearest = nearest_word(word, words);
    if (!nearest) {
        return bad_input(error, "unknown %s '%s'; there are none", what, word);
    }
    g_autofree char *stray = g_str_is_ascii(nearest) ? stray_character(word) : NULL;
    return bad_input(error, "unknown %s '%s'%s; did you mean '%s'?", what, word, stray ? stray : "",
                     nearest);
}

bool read_choice(const char *what, const char *word, const char *const *words, int *index,
                 GError **error) {
    *index = word_index(word, words);
    return *index >= 0 || unknown_word(error, what, word, words);
}

bool read_yes_no(const char *what, const char *text, bool *value, GError **error) {
    static const char *const words[] = {"no", "yes", "false", "true", "off", "on", NULL};
    int index = word_index(text, words);
    *value = index % 2 == 1;
    return index >= 0 || bad_input(error, "%s is yes or no, not '%s'", what, text);
}

// Plain decimals only: strtod alone would also take "nan", "inf" and hexadecimal.
static bool parse_decimal(const char *text, double *value) {
    // A word processor turns a minus into one of these.
    g_autoptr(GString) plain = g_string_new(text);
    g_string_replace(plain, "\u2212", "-", 1);
    g_string_replace(plain, "\u2013", "-", 1);
    char *end = NULL;
    *value = g_ascii_strtod(plain->str, &end) + 0.0;
    return end != plain->str && !*end && strspn(plain->str, "+-.0123456789eE") == plain->len;
}

// "1.000" is a thousand in much of Europe, so it must not pass for 1.
static bool has_thousands_mark(const char *text) {
    const char *mark = strpbrk(text, ".,");
    return mark && strlen(mark) == 4 && strspn(mark + 1, "0123456789") == 3;
}

bool read_number(const char *what, const char *text, double least, double most, double step,
                 double *value, GError **error) {
    if (step == 1 && has_thousands_mark(text)) {
        return bad_input(error, "%s must be a whole number with no point or comma, not '%s'", what,
                         text);
    }
    if (!parse_decimal(text, value)) {
        return bad_input(error, "%s must be a number%s, not '%s'", what,
                         strchr(text, ',') ? " with a decimal point and no commas" : "", text);
    }
    if (has_thousands_mark(text) && fabs(*value) >= 1 && *value * 1000 >= least &&
        *value * 1000 <= most) {
        return bad_input(error,
                         "%s of '%s' can be read in two ways; write %g, or %s0 for the decimal",
                         what, text, *value * 1000, text);
    }
    if (*value < least || *value > most) {
        return bad_input(error, "%s must be from %g to %g, not %s", what, least, most, text);
    }
    if (step > 0 && fmod(*value, step) != 0) {
        return step == 1 ? bad_input(error, "%s must be a whole number, not %s", what, text)
                         : bad_input(error, "%s goes in steps of %g, not %s", what, step, text);
    }
    return true;
}

bool read_int(const char *what, const char *text, int least, int most, int *value, GError **error) {
    double number = 0;
    if (!read_number(what, text, least, most, 1, &number, error)) {
        return false;
    }
    *value = (int)number;
    return true;
}

bool read_paces(const char *what, const char *text, int least, int most, int *value,
                GError **error) {
    size_t length = strspn(text, "+-.,0123456789 ");
    bool has_unit = length && (same_word(text + length, "p") || same_word(text + length, "paces"));
    g_autofree char *number = has_unit ? g_strchomp(g_strndup(text, length)) : g_strdup(text);
    return read_int(what, number, least, most, value, error);
}

bool read_count(const char *what, const char *text, guint64 least, guint64 most, guint64 *value,
                GError **error) {
    g_autoptr(GString) digits = g_string_new(text);
    if (g_regex_match_simple("^[1-9]\\d{0,2}([,_ ]\\d{3})+$", text, 0, 0)) {
        g_string_replace(digits, (char[]){text[strspn(text, "0123456789")], 0}, "", 0);
    } else if (g_regex_match_simple("^[\\d.]+[kmgb]$", text, G_REGEX_CASELESS, 0)) {
        char unit = g_ascii_tolower(text[digits->len - 1]);
        g_string_truncate(digits, digits->len - 1);
        g_string_append(digits, unit == 'k' ? "e3" : unit == 'm' ? "e6" : "e9");
    }
    bool whole = g_ascii_string_to_unsigned(digits->str, 10, 0, G_MAXUINT64, value, NULL);
    double number = 0;
    // "1.000" is a thousand in much of Europe, so a point needs a unit or an exponent with it.
    if (!whole && strpbrk(digits->str, "eE") && parse_decimal(digits->str, &number) &&
        number >= 0 && number < 0x1p53 && number == floor(number)) {
        *value = (guint64)number;
        whole = true;
    }
    if (!whole || *value < least || *value > most) {
        return bad_input(error,
                         "%s must be a whole number from %" G_GUINT64_FORMAT
                         " to %" G_GUINT64_FORMAT " (as 1000000, 1,000,000, 1e6 or 1M), not '%s'",
                         what, least, most, text);
    }
    return true;
}

GStrv split_list(const char *text, const char *separators) {
    GStrv pieces = g_strsplit_set(text, separators, -1);
    char **kept = pieces;
    for (char **piece = pieces; *piece; piece++) {
        if (*g_strstrip(*piece)) {
            *kept++ = *piece;
        } else {
            g_free(*piece);
        }
    }
    *kept = NULL;
    return pieces;
}

bool read_percent(const char *what, const char *text, double *value, GError **error) {
    g_autofree char *number = g_strndup(text, strlen(text) - g_str_has_suffix(text, "%"));
    return read_number(what, g_strchomp(number), 0, 100, 1, value, error);
}
