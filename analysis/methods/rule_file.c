#include "analysis/methods/rule_file.h"

#include "analysis/render/plain.h"
#include "sim/base/shipped.h"
#include "sim/base/words.h"
#include "sim/load/rules/load.h"

#include <string.h>

// A name or a path must read back to the letter, so what cannot be shown is escaped.
static const char *quoted(Arena *arena, const char *text) {
    if (g_regex_match_simple("^[A-Za-z0-9+-][A-Za-z0-9_.()-]*(:[a-z0-9-]+)?$", text,
                             G_REGEX_DOLLAR_ENDONLY, 0)) {
        return text;
    }
    GString *spelling = g_string_new("\"");
    const char *valid = arena_text(arena, g_utf8_make_valid(text, -1));
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        if (is_unprintable(letter)) {
            g_string_append_printf(spelling, "\\u%04X", letter);
        } else {
            g_string_append_unichar(g_string_append(spelling, strchr("\"\\", *at) ? "\\" : ""),
                                    letter);
        }
    }
    return arena_text(arena, g_string_free(g_string_append_c(spelling, '"'), FALSE));
}

// A user's file is named in full, since the new one may be saved anywhere.
static const char *base_name(Arena *arena, const RuleChoice *naming) {
    const char *name = naming->name ? naming->name : DEFAULT_RULES;
    g_auto(GStrv) shipped = shipped_names("rules");
    g_autofree char *path = shipped_or_file("rules", "rule set", name, naming->beside, NULL);
    if (word_index(without_shipped(name), (const char *const *)shipped) >= 0) {
        return arena_printf(arena, SHIPPED "%s", without_shipped(name));
    }
    return !path ? name : arena_text(arena, g_canonicalize_filename(path, NULL));
}

static void write_patches(Arena *arena, const Rules *base, const Rules *changed, bool on,
                          GString *file) {
    GPtrArray *names = arena_list(arena);
    for (guint i = 0; i < changed->patches->len; i++) {
        if (rules_patch(changed, i)->on == on && rules_patch(base, i)->on != on) {
            g_ptr_array_add(names, (void *)quoted(arena, rules_patch(changed, i)->name));
        }
    }
    if (names->len) {
        g_string_append_printf(file, "%s: [%s]\n", on ? "with" : "without",
                               arena_text(arena, g_strjoinv(", ", (char **)list_words(names))));
    }
}

static bool same_place(Place a, Place b) {
    return g_strcmp0(a.file, b.file) == 0 && a.line == b.line && a.column == b.column;
}

const char *changed_rule_file(Arena *arena, const RuleChoice *choice, const Change *changes,
                              int count, const char *made) {
    const RuleChoice *naming = rule_choice_naming(choice);
    g_autoptr(Rules) base = rules_load(&(RuleChoice){.name = naming->name,
                                                     .beside = naming->beside,
                                                     .book = rule_choice_book(choice)},
                                       NULL);
    g_autoptr(Rules) changed =
        rules_load(&(RuleChoice){.changes = changes, .change_count = count, .under = choice}, NULL);
    if (!base || !changed) {
        return "";
    }
    GString *file = g_string_new("format: 1\n");
    g_string_append_printf(file, "extends: %s\n", quoted(arena, base_name(arena, naming)));
    if (changed->book) {
        g_autofree char *book = g_filename_display_basename(changed->book->path);
        g_string_append_printf(
            file, "about: %s\n",
            quoted(arena, arena_printf(arena, "%s with the book %s", made, book)));
    }
    g_string_append(file, "status: house\n");
    write_patches(arena, base, changed, true, file);
    write_patches(arena, base, changed, false, file);
    g_autoptr(GPtrArray) leaves = entry_leaves(changed->entries);
    for (guint i = 0; i < leaves->len; i++) {
        const Entry *entry = leaves->pdata[i], *was = entry_find(base->entries, entry->path);
        bool set_here = entry->origin.status == STATUS_HOUSE && !entry->origin.patch;
        // Even a value that the base has may be needed, to undo a patch that is now switched on.
        if (set_here && !(was && same_place(was->origin.place, entry->origin.place))) {
            g_string_append_printf(file, "%s: %s\n", quoted(arena, entry->path),
                                   quoted(arena, entry->value));
        }
    }
    return arena_text(arena, g_string_free(file, FALSE));
}
