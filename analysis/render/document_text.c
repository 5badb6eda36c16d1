// A document for a terminal or a script: as text, JSON or CSV.
#include "analysis/render/document.h"
#include "analysis/render/json.h"
#include "analysis/render/plain.h"

#include <string.h>

enum { WIDTH = 96, INDENT = 2 };

// Users' text cannot act as terminal codes in any of these.
static void put_line(GString *out, const char *text) {
    g_autofree char *line = plain_line(text);
    g_string_append_printf(out, "%*s%s\n", *line ? (int)strspn(text, " ") : 0, "", line);
}

static void put_wrapped(GString *out, int indent, const char *lead_in, const char *text) {
    g_autofree char *whole = g_strjoin(" ", lead_in ? lead_in : "", text, NULL);
    g_autofree char *line = plain_line(whole);
    g_auto(GStrv) words = g_strsplit(line, " ", -1);
    int column = 0;
    for (char **word = words; *word; word++) {
        if (column && column + 1 + plain_width(*word) > WIDTH) {
            g_string_append_c(out, '\n');
            column = 0;
        }
        int spaces = column ? 1 : indent;
        g_string_append_printf(out, "%*s%s", spaces, "", *word);
        column += spaces + plain_width(*word);
    }
    g_string_append(out, *line ? "\n" : "");
}

static void put_answer(GString *out, const Answer *answer) {
    const char *const texts[] = {answer->question, answer->verdict, answer->explanation,
                                 answer->sureness, answer->beside,  answer->small_print};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        put_wrapped(out, i ? INDENT : 0, NULL, texts[i]);
    }
}

// A terminal shows no charts, and has nothing to fold.
static void put_part(GString *out, const Part *part) {
    g_autofree char *table = part->kind == PART_TABLE ? table_text(part->items) : NULL;
    if (table) {
        g_string_append(out, table);
    } else if (part->kind == PART_LINE) {
        put_line(out, part->text);
    } else if (part->kind == PART_ANSWER) {
        put_answer(out, part->items);
    } else if (part->kind == PART_BULLETS) {
        for (int i = 0; i < part->count; i++) {
            put_wrapped(out, INDENT, "-", ((const char *const *)part->items)[i]);
        }
    } else {
        put_wrapped(out, 0, part->lead_in, part->text);
    }
}

static char *text_of(const Document *document) {
    GString *out = g_string_new("");
    for (guint i = 0; i < document->parts->len; i++) {
        const Part *part = &g_array_index(document->parts, Part, i);
        if (part->kind == PART_GROUP || part->kind == PART_GROUP_END) {
            continue;
        }
        bool follows_on = out->len < 2 || g_str_has_suffix(out->str + out->len - 2, "\n\n") ||
                          part[-1].kind == PART_HEADING ||
                          (part[-1].kind == PART_LINE && part->kind == PART_LINE);
        g_string_append(out, follows_on ? "" : "\n");
        put_part(out, part);
    }
    return g_string_free(out, FALSE);
}

static char *json_of(const Document *document) {
    json_quote_large(document->json);
    char *text = json_dumps(document->json, JSON_INDENT(1));
    char *line = json_object_size(document->json) ? g_strconcat(text, "\n", NULL) : g_strdup("");
    free(text);
    return line;
}

char *document_render(const Document *document, Format format) {
    return format == FORMAT_TEXT   ? text_of(document)
           : format == FORMAT_JSON ? json_of(document)
           : document->data        ? table_csv(document->data)
                                   : g_strdup("");
}
