// What a request comes to: words, tables and charts for readers, and the same as data. Text, JSON,
// CSV, Markdown and pages are all rendered from one.
//
// Every string is plain text, perhaps a user's, and is shown as typed, on one line. The document
// copies strings and tables.
#pragma once

#include "analysis/render/table.h"
#include "sim/base/arena.h"
#include "sim/base/error.h"

// A document that is written in FORMAT_ALL can be rendered in each of the others.
typedef enum { FORMAT_TEXT, FORMAT_JSON, FORMAT_CSV, FORMAT_COUNT, FORMAT_ALL } Format;

static inline bool format_includes(Format format, Format one) {
    return format == one || format == FORMAT_ALL;
}

typedef struct {
    const char *question;
    const char *verdict;     // a few words, in bold
    const char *explanation; // or NULL
    const char *small_print; // or NULL
    const char *beside;      // what other questions add, or NULL
    const char *sureness;    // or NULL
} Answer;

typedef struct {
    const char *path; // of the chart's file, relative to the Markdown
    const char *svg;  // from chart_svg, for the page; NULL shows the alt text instead in both
    const char *alt;
    int print_height; // the most pixels that brief.css gives it
} Panel;

typedef enum {
    PART_HEADING,
    PART_CONTENTS,
    PART_PARAGRAPH,
    PART_LINE,
    PART_WARNING,
    PART_ANSWER,
    PART_BULLETS,
    PART_LINK,
    PART_TABLE,
    PART_FIGURE,
    PART_FOLD,
    PART_FOLD_END,
    PART_GROUP,
    PART_GROUP_END
} PartKind;

typedef struct {
    PartKind kind;
    const char *lead_in, *text; // a link's address stands in place of a lead-in
    int count;                  // of its items; or a heading's level
    const void *items;          // an Answer, a Table, texts, Panels, a style, or a link's ending
} Part;

// A file that the caller is to write.
typedef struct {
    const char *path, *text;
} DocumentFile;

typedef struct {
    Arena *arena; // which owns it all
    const char *title;
    const char *style_sheet; // that its page has after report.css, or NULL
    GArray *parts;
    json_t *json;       // an object, which is empty until it is filled
    const Table *data;  // for CSV, or NULL
    GPtrArray *remarks; // for the user, beside the results and not among them
    GArray *files;
    const struct Bundle *bundle; // a report's files, to be published in `folder`; or NULL
    const char *folder;
} Document;

Document *document_new(Arena *arena, const char *title);

void document_heading(Document *document, int level, const char *text); // level 2 or 3
void document_contents(Document *document); // lists here the headings that follow
void document_paragraph(Document *document, const char *lead_in, const char *text); // or no lead_in
void document_answer(Document *document, const Answer *answer);
void document_warning(Document *document, const char *lead_in, const char *text); // or no lead_in
void document_bullets(Document *document, const char *const *items, int count);
void document_link(Document *document, const char *text,
                   const char *to); // a file, or a web address
// `ending` is a query or a fragment for the file's address, and must be escaped already.
void document_link_into(Document *document, const char *text, const char *file, const char *ending);
void document_table(Document *document, const Table *table);
void document_figure(Document *document, const Panel *panels, int count, const char *caption);

// A paragraph with no lead-in.
void document_say(Document *document, const char *format, ...) G_GNUC_PRINTF(2, 3);

// A line that is never wrapped, and that keeps its indent. Lines in a row stay together.
void document_line(Document *document, const char *format, ...) G_GNUC_PRINTF(2, 3);

// The parts between these are folded away under the summary. Folds may nest.
void document_begin_fold(Document *document, const char *summary);
void document_end_fold(Document *document);

// A page puts the parts between these in an element of that class, for its style sheet.
void document_begin_group(Document *document, const char *style);
void document_end_group(Document *document);

// Adds the members of an object to the document's JSON, and frees the object.
void document_add_json(Document *document, json_t *members);

// A remark that starts "note:", unless it has been made already.
void document_note(Document *document, const char *text);

void document_add_file(Document *document, const char *path, const char *text);

// For a terminal or a script. It is "" if the document has nothing in that format.
char *document_render(const Document *document, Format format);

char *document_markdown(const Document *document);
char *document_html(const Document *document, GError **error); // fails without its style sheet
