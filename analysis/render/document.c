#include "analysis/render/document.h"

#include "analysis/render/cells.h"
#include "analysis/render/json.h"

Document *document_new(Arena *arena, const char *title) {
    Document *document = ARENA_NEW(arena, Document, 1);
    *document = (Document){.arena = arena,
                           .title = arena_text(arena, g_strdup(title)),
                           .parts = arena_array(arena, sizeof(Part)),
                           .json = arena_json(arena, json_object()),
                           .remarks = arena_list(arena),
                           .files = arena_array(arena, sizeof(DocumentFile))};
    return document;
}

static const char *copy(const Document *document, const char *text) {
    return arena_text(document->arena, g_strdup(text));
}

static void add(Document *document, Part part) {
    part.lead_in = copy(document, part.lead_in);
    part.text = copy(document, part.text);
    g_array_append_val(document->parts, part);
}

void document_heading(Document *document, int level, const char *text) {
    add(document, (Part){PART_HEADING, .text = text, .count = level});
}

void document_contents(Document *document) {
    add(document, (Part){.kind = PART_CONTENTS});
}

void document_paragraph(Document *document, const char *lead_in, const char *text) {
    add(document, (Part){PART_PARAGRAPH, lead_in, .text = text});
}

void document_warning(Document *document, const char *lead_in, const char *text) {
    add(document, (Part){PART_WARNING, lead_in, .text = text});
}

void document_say(Document *document, const char *format, ...) {
    va_list values;
    va_start(values, format);
    g_autofree char *text = g_strdup_vprintf(format, values);
    va_end(values);
    document_paragraph(document, NULL, text);
}

void document_line(Document *document, const char *format, ...) {
    va_list values;
    va_start(values, format);
    g_autofree char *text = g_strdup_vprintf(format, values);
    va_end(values);
    add(document, (Part){PART_LINE, .text = text});
}

void document_answer(Document *document, const Answer *answer) {
    Answer *kept = ARENA_NEW(document->arena, Answer, 1);
    *kept = (Answer){copy(document, answer->question),    copy(document, answer->verdict),
                     copy(document, answer->explanation), copy(document, answer->small_print),
                     copy(document, answer->beside),      copy(document, answer->sureness)};
    add(document, (Part){PART_ANSWER, .items = kept});
}

void document_bullets(Document *document, const char *const *items, int count) {
    const char **kept = ARENA_NEW(document->arena, const char *, count);
    for (int i = 0; i < count; i++) {
        kept[i] = copy(document, items[i]);
    }
    if (count) {
        add(document, (Part){PART_BULLETS, .count = count, .items = kept});
    }
}

void document_link(Document *document, const char *text, const char *to) {
    document_link_into(document, text, to, "");
}

void document_link_into(Document *document, const char *text, const char *file,
                        const char *ending) {
    add(document,
        (Part){PART_LINK, file, text, .items = arena_printf(document->arena, "%s", ending)});
}

void document_table(Document *document, const Table *table) {
    add(document, (Part){PART_TABLE, .items = arena_table(document->arena, table_copy(table))});
}

void document_figure(Document *document, const Panel *panels, int count, const char *caption) {
    Panel *kept = ARENA_NEW(document->arena, Panel, count);
    for (int i = 0; i < count; i++) {
        kept[i] = (Panel){copy(document, panels[i].path), copy(document, panels[i].svg),
                          copy(document, panels[i].alt), panels[i].print_height};
    }
    add(document, (Part){PART_FIGURE, .text = caption, .count = count, .items = kept});
}

void document_begin_fold(Document *document, const char *summary) {
    add(document, (Part){PART_FOLD, .text = summary});
}

void document_end_fold(Document *document) {
    add(document, (Part){.kind = PART_FOLD_END});
}

void document_begin_group(Document *document, const char *style) {
    add(document, (Part){PART_GROUP, .items = copy(document, style)});
}

void document_end_group(Document *document) {
    add(document, (Part){.kind = PART_GROUP_END});
}

void document_add_json(Document *document, json_t *members) {
    json_object_update_new(document->json, members);
}

void document_note(Document *document, const char *text) {
    char *note = arena_printf(document->arena, "note: %s", text);
    list_add_once(document->remarks, note);
}

void document_add_file(Document *document, const char *path, const char *text) {
    DocumentFile file = {copy(document, path), copy(document, text)};
    g_array_append_val(document->files, file);
}
