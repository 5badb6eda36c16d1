// Tells a slip of the fingers from a name that the player means.
#include "sim/army/reader.h"
#include "sim/base/words.h"
#include "sim/rules/troop_name.h"

#include <string.h>

enum { LONG_WORD = 7 }; // a shorter one is a letter away from other words: hordes, horses

bool is_slip_of(const Token *token, const char *meant) {
    g_autofree char *typed_copy = g_ascii_strdown(token->start, token->length);
    g_autofree char *meant_copy = g_ascii_strdown(meant, -1);
    const char *a = typed_copy, *b = meant_copy;
    if (token->kind != TOKEN_WORD || *a != *b || !strcmp(a, b)) {
        return false;
    }
    while (*a == *b) {
        a++;
        b++;
    }
    bool added = *a && !strcmp(a + 1, b);
    bool swapped = *a && *b && a[0] == b[1] && a[1] == b[0] && !strcmp(a + 2, b + 2);
    if ((added && *a == a[-1]) || (swapped && strlen(meant) > 3)) {
        return true;
    }
    // Another ending makes another word: archers, archery.
    return strlen(meant) >= LONG_WORD && strlen(b) > 1 &&
           (added || !strcmp(a, b + 1) || (*a && !strcmp(a + 1, b + 1)));
}

bool check_keyword(const Token *first, GError **error) {
    static const char *const keywords[] = {"Option",   "Fortified", "Hedgehogs",
                                           "Dismount", "Terrain",   NULL};
    for (int i = 0; keywords[i]; i++) {
        if (is_slip_of(first, keywords[i])) {
            g_autofree char *word = token_text(first);
            return unknown_word(error, "declaration", word, keywords);
        }
    }
    return true;
}

bool is_misspelt_troop(const Reader *reader, const Token *token) {
    if (token->kind != TOKEN_WORD || column_role(reader, token) == ROLE_NOTE) {
        return false;
    }
    bool found = token_is(token, "(?-i:[RI][A-Z]{1,2}[a-z]{1,3}[A-Z0])"); // packed, as ICvO
    g_autoptr(GPtrArray) names = catalogue_type_names(reader->rules->catalogue);
    for (guint i = 0; !found && i < names->len; i++) {
        found = is_slip_of(token, names->pdata[i]);
    }
    return found;
}
