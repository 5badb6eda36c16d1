// rules: the patches, and every entry in force with its status.
#include "analysis/commands/commands.h"
#include "analysis/methods/base_patches.h"
#include "analysis/render/cells.h"
#include "analysis/render/wording.h"
#include "analysis/request/outputs.h"
#include "analysis/rulebook/check.h"
#include "analysis/rulebook/earlier.h"
#include "analysis/rulebook/sheet.h"
#include "analysis/views/duel/choices.h"
#include "sim/base/words.h"
#include "sim/rules/schema.h"

#include <string.h>

static const Parameter OPTION_SHEET =
    OPTION("sheet", "FILE.html", "write the rules as a playsheet to print");

static const Parameter OPTION_QUESTIONS =
    OPTION("questions", NULL, "list what can be looked up in the rulebook");

static Table *patches_table(const Rules *rules) {
    Table *table = table_new("patch", "state", "kind", "rule", "status", "likelihood", "settled",
                             "about", NULL);
    for (guint i = 0; i < rules->patches->len; i++) {
        const Patch *patch = rules_patch(rules, i);
        table_add_text(table, patch->name);
        table_add_text(table, patch->on ? "on" : "off");
        table_add_text(table, PATCH_KIND_WORDS[patch->kind]);
        table_add_count_if(table, patch->number, patch->number);
        table_add_text(table, STATUS_WORDS[patch->status]);
        if (patch->likelihood.entry) {
            table_add_shown(table, patch->likelihood.value, patch->likelihood.entry->value);
        } else {
            table_add_text(table, NULL);
        }
        table_add_text(table, patch->settled ? "yes" : NULL);
        table_add_text(table, patch->about);
    }
    return table;
}

// Whether the path has those whole parts in it, as factors.Kn.foot has "kn" and "factors.kn".
static bool mentions(Arena *arena, const char *path, const char *parts) {
    const char *pattern = arena_printf(arena, "(^|\\.)%s($|[.(])",
                                       arena_text(arena, g_regex_escape_string(parts, -1)));
    return g_utf8_validate(parts, -1, NULL) &&
           g_regex_match_simple(pattern, path, G_REGEX_CASELESS, 0);
}

static Table *entries_table(Arena *arena, const Rules *rules, const char *part) {
    Table *table = table_new("path", "status", "patch", "value", NULL);
    g_autoptr(GPtrArray) leaves = entry_leaves(rules->entries);
    for (guint i = 0; i < leaves->len; i++) {
        const Entry *entry = leaves->pdata[i];
        const char *status = STATUS_WORDS[entry->origin.status], *patch = entry->origin.patch;
        if (!part || mentions(arena, entry->path, part) || same_word(part, status) ||
            (patch && same_word(part, patch)) ||
            (entry->replaced.status == STATUS_CHECKED &&
             same_word(part, STATUS_WORDS[STATUS_CHECKED]))) {
            table_add_text(table, entry->path);
            table_add_text(table, status);
            table_add_text(table, patch);
            if (schema_is_number(entry->schema)) {
                table_add_shown(table, entry->number, entry->value);
            } else {
                table_add_text(table, entry->value);
            }
        }
    }
    return table;
}

static const char *count_statuses(Arena *arena, const Rules *rules) {
    static const char *const meanings[STATUS_COUNT] = {
        [STATUS_STATED] = "in the DBM24 text",
        [STATUS_SOURCED] = "seen in a published source",
        [STATUS_INFERRED] = "worked out from others",
        [STATUS_CHECKED] = "compared with the rulebook",
        [STATUS_RECALLED] = "not compared with the rulebook",
        [STATUS_ASSUMED] = "a choice made for the simulation",
        [STATUS_HOUSE] = "your own"};
    int counts[STATUS_COUNT] = {0};
    g_autoptr(GPtrArray) leaves = entry_leaves(rules->entries);
    for (guint i = 0; i < leaves->len; i++) {
        counts[((const Entry *)leaves->pdata[i])->origin.status]++;
    }
    GPtrArray *parts = arena_list(arena);
    for (Status status = 0; status < STATUS_COUNT; status++) {
        if (counts[status]) {
            g_ptr_array_add(parts, arena_printf(arena, "%d %s '%s' (%s)", counts[status],
                                                counts[status] == 1 ? "is" : "are",
                                                STATUS_WORDS[status], meanings[status]));
        }
    }
    return arena_printf(
        arena, "Of the %u entries, %s.%s", leaves->len, say_list(arena, parts),
        counts[STATUS_RECALLED]
            ? " So the base rules are partly a reconstruction, which you can correct with --book."
            : "");
}

static void write_text(const Rules *rules, const Table *patches, const Table *entries,
                       Document *document) {
    g_autofree char *checksum = rules_checksum(rules);
    document_line(document, "Rules: %s%s%s", rules->name, *rules->about ? ". " : "", rules->about);
    document_line(document, "Checksum: %s", checksum);
    document_say(document, "%s", count_statuses(document->arena, rules));
    if (patches) {
        document_say(document, "Patches, for --with and --without:");
        document_table(document, patches);
    }
    document_say(document, "Entries, with the paths for --set:");
    // Numbers and conditions share a column, which reads best from the left.
    g_autoptr(Table) words = table_new("path", "status", "patch", "value", NULL);
    for (int row = 0; row < table_row_count(entries); row++) {
        for (int column = 0; column < table_column_count(entries); column++) {
            table_add_text(words, table_cell(entries, row, column).text);
        }
    }
    document_table(document, words);
}

static bool refuse_part(Arena *arena, const Rules *rules, const char *part, GError **error) {
    GPtrArray *words = arena_list(arena);
    for (Status status = 0; status < STATUS_COUNT; status++) {
        if (same_word(part, STATUS_WORDS[status])) {
            return bad_input(error, "no entry in force has the status '%s'", part);
        }
        g_ptr_array_add(words, (void *)STATUS_WORDS[status]);
    }
    for (guint i = 0; i < rules->patches->len; i++) {
        const Patch *patch = rules_patch(rules, i);
        if (same_word(part, patch->name)) {
            return bad_input(error, "no entry in force comes from the patch '%s'%s", patch->name,
                             patch->on ? "" : ", which is off; add it with --with");
        }
        g_ptr_array_add(words, (void *)patch->name);
    }
    g_autoptr(GPtrArray) leaves = entry_leaves(rules->entries);
    for (guint i = 0; i < leaves->len; i++) {
        for (const Entry *entry = leaves->pdata[i]; entry->parent; entry = entry->parent) {
            g_ptr_array_add(words, (void *)(strchr(part, '.') ? entry->path : entry->key));
        }
    }
    return bad_input(error, "no entry in force has '%s'; did you mean '%s'?", part,
                     nearest_word(part, list_words(words)));
}

static bool is_sheet(const char *text, G_GNUC_UNUSED const void *context) {
    return sheet_is_page(text);
}

static bool write_sheet(const Request *request, const char *path, Document *document,
                        GError **error) {
    static const OutputKind kind = {.what = "the playsheet", .is_earlier = is_sheet};
    if (request->words->len) {
        return bad_input(error, "a playsheet has all the rules; leave out '%s'",
                         (const char *)request->words->pdata[0]);
    }
    g_autofree char *page = output_check_kind(request, &OPTION_SHEET, &kind, error)
                                ? sheet_html(request->rules, error)
                                : NULL;
    if (page) {
        document_add_file(document, path, page);
        document_line(document, "Rules: %s", request->rules->name);
        document_line(document, "Playsheet: %s", path);
    }
    return page;
}

static bool write_questions(Request *request, Document *document, GError **error) {
    if (request->words->len || request_find(request, &OPTION_SHEET)) {
        return bad_input(error, "--questions takes neither a PART nor --sheet");
    }
    Arena *arena = request->arena;
    json_t *questions =
        check_all_questions(arena, rules_base(arena, &request->choice, request->rules));
    Table *table = arena_table(arena, table_new("question", "assumption", "hint", NULL));
    for (size_t i = 0; i < json_array_size(questions); i++) {
        const char *question, *assumption, *hint;
        json_unpack(json_array_get(questions, i), "{ss ss ss}", "question", &question, "assumption",
                    &assumption, "hint", &hint);
        document_say(document, "%s %s %s", question, assumption, hint);
        table_add_text(table, question);
        table_add_text(table, assumption);
        table_add_text(table, hint);
    }
    document->data = table;
    request_open_json(request, false, document);
    json_object_set_new(document->json, "questions", questions);
    return true;
}

static bool run(Request *request, Document *document, GError **error) {
    if (!request_load(request, document, NULL, error)) {
        return false;
    }
    if (request_find(request, &OPTION_QUESTIONS)) {
        return write_questions(request, document, error);
    }
    Arena *arena = request->arena;
    const char *part = request->words->len ? request->words->pdata[0] : NULL;
    const char *sheet = request_text(request, &OPTION_SHEET, NULL);
    if (sheet && !write_sheet(request, sheet, document, error)) {
        return false;
    }
    const Table *patches = arena_table(arena, patches_table(request->rules));
    const Table *entries = arena_table(arena, entries_table(arena, request->rules, part));
    if (part && !table_row_count(entries)) {
        return refuse_part(arena, request->rules, part, error);
    }
    if (!sheet) {
        write_text(request->rules, part ? NULL : patches, entries, document);
    }
    request_open_json(request, false, document);
    document_add_json(document, json_pack("{so so}", "patches", table_json(patches), "entries",
                                          table_json(entries)));
    if (!part) {
        json_object_set_new(document->json, "choices", choices_json(arena, request->rules));
    }
    if (request->rules->book) {
        json_object_set_new(document->json, "book", earlier_book_json(arena, request->rules));
    }
    document->data = entries;
    return true;
}

const Command COMMAND_RULES = {
    .name = "rules",
    .words = "[PART]",
    .most_words = 1,
    .summary = "the rules in force, their statuses, patches and paths",
    .about = "Lists the patches, and every entry in force with its path and status. PART keeps "
             "only the\n"
             "entries with that word in their path, or of that status, or set by that patch.",
    .options = (const Parameter *const[]){&OPTION_SHEET, &OPTION_QUESTIONS, NULL},
    .examples = "--rules dbm --format csv\n"
                "Kn\n"
                "support.pike --with pike-1-v-mounted\n"
                "stated\n"
                "--with hedgehogs --sheet playsheet.html",
    .run = run,
};
