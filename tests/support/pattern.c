#include "tests/support/pattern.h"

static char *repeated(const char *text, guint64 times) {
    GString *all = g_string_new("");
    for (guint64 i = 0; i < times; i++) {
        for (const char *at = text; *at; at++) {
            if (*at == '%') {
                g_string_append_printf(all, "%" G_GUINT64_FORMAT, i + 1);
            } else if (*at != '~') {
                g_string_append_c(all, *at);
            }
            for (guint64 rest = i + 1; *at == '~' && rest; rest = (rest - 1) / 26) {
                g_string_append_c(all, (char)('a' + (rest - 1) % 26));
            }
        }
    }
    return g_string_free(all, FALSE);
}

char *pattern_filled(const char *text, guint64 most) {
    g_auto(GStrv) parts = g_regex_split_simple("[«»]", text, 0, 0);
    GString *all = g_string_new("");
    for (int i = 0; parts[i]; i++) {
        g_autofree char *part = i % 2 ? repeated(parts[i], most + 1) : g_strdup(parts[i]);
        g_string_append(all, part);
    }
    for (int more = 0; more < 2; more++) {
        g_autofree char *number = g_strdup_printf("%" G_GUINT64_FORMAT, most + more);
        g_string_replace(all, more ? "^" : "#", number, 0);
    }
    return g_string_free(all, FALSE);
}
