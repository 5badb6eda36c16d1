// A document as Markdown, and as one self-contained page. The page is Markdown too, with some raw
// HTML for the style sheet to hold on to.
#include "analysis/render/document.h"
#include "analysis/render/markdown.h"
#include "analysis/render/plain.h"
#include "analysis/render/svg.h"
#include "analysis/render/table_grid.h"
#include "analysis/render/template.h"

// A chart wider than this would be too small to read if it shrank to fit a phone.
enum { WIDEST_NARROW_CHART = 520 };

typedef struct {
    Arena *arena;
    bool is_page;
    GString *out;
    GHashTable *anchors;
    GString *contents; // NULL until they are asked for
    size_t contents_at;
    const char *contents_title; // "" in a fold, whose summary serves
    bool has_section;           // so that a level 3 heading has something to be listed under
    size_t list_end;            // in `out`, of the latest list
    int open_folds;
} Writer;

static const char *markup(const Writer *writer, const char *text) {
    return arena_text(writer->arena, plain_markup(text));
}

static const char *in_line(const Writer *writer, const char *text) {
    return arena_text(writer->arena, markdown_inline(text));
}

static const char *as_block(const Writer *writer, const char *text) {
    return arena_text(writer->arena, markdown_block(text));
}

// Adds a block, and the blank line that ends it.
static void put(const Writer *writer, const char *block) {
    g_string_append_printf(writer->out, "%s%s", block, *block ? "\n\n" : "");
}

#define PUT(writer, ...) put(writer, arena_printf((writer)->arena, __VA_ARGS__))

static void put_styled(const Writer *writer, const char *style, const char *markdown) {
    if (writer->is_page && *markdown) {
        PUT(writer, "<div class=\"%s\">\n\n%s\n\n</div>", style, markdown);
    } else {
        put(writer, markdown);
    }
}

// Repeats are numbered as GitHub numbers them.
static const char *new_anchor(const Writer *writer, const char *heading) {
    char *stem = arena_text(writer->arena, markdown_anchor(heading)), *anchor = stem;
    for (int repeat = 1; !g_hash_table_add(writer->anchors, anchor); repeat++) {
        anchor = arena_printf(writer->arena, "%s-%d", stem, repeat);
    }
    return anchor;
}

static void put_heading(Writer *writer, const Part *part) {
    int level = part->count;
    const char *anchor = new_anchor(writer, part->text), *markdown = in_line(writer, part->text);
    if (writer->is_page) {
        PUT(writer, "<h%d id=\"%s\">%s</h%d>", level, anchor, markup(writer, part->text), level);
    } else {
        PUT(writer, "%.*s %s", level, "######", markdown);
    }
    if (writer->contents) {
        g_string_append_printf(writer->contents, "%s- [%s](#%s)\n",
                               level > 2 && writer->has_section ? "  " : "", markdown, anchor);
        writer->has_section |= level == 2;
    }
}

static void put_contents(Writer *writer, G_GNUC_UNUSED const Part *part) {
    writer->contents = g_string_new(NULL);
    writer->contents_title = writer->open_folds ? "" : "**Contents**\n\n";
    writer->contents_at = writer->list_end = writer->out->len;
}

static void put_paragraph(Writer *writer, const Part *part) {
    const char *bold = in_line(writer, part->lead_in), *rest = in_line(writer, part->text);
    const char *markdown =
        *bold ? arena_printf(writer->arena, "**%s**%s%s", bold, *rest ? " " : "", rest)
              : as_block(writer, part->text);
    if (part->kind != PART_WARNING) {
        put(writer, markdown);
    } else if (writer->is_page) {
        PUT(writer, "<aside class=\"warning\">\n\n%s\n\n</aside>", markdown);
    } else {
        PUT(writer, "> [!WARNING]\n> %s", markdown);
    }
}

static void put_answer(Writer *writer, const Part *part) {
    const Answer *answer = part->items;
    const struct {
        const char *text, *style, *before, *after;
    } lines[] = {
        {answer->question, "question", "*", "*"},
        {answer->verdict, "verdict", "**", "**"},
        {answer->explanation, "explanation", "", ""},
        {answer->sureness, "explanation", "", ""},
        {answer->beside, "explanation", "", ""},
        {answer->small_print, "small-print", "<sub>", "</sub>"},
    };
    g_autoptr(GString) card = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        const char *markdown = as_block(writer, lines[i].text);
        if (*markdown && writer->is_page) {
            g_string_append_printf(card, "<p class=\"%s\">%s</p>\n", lines[i].style,
                                   markup(writer, lines[i].text));
        } else if (*markdown) {
            g_string_append_printf(card, "%s> %s%s%s", card->len ? "\n>\n" : "", lines[i].before,
                                   markdown, lines[i].after);
        }
    }
    PUT(writer, writer->is_page ? "<section class=\"answer\">\n%s</section>" : "%s", card->str);
}

static void put_bullets(Writer *writer, const Part *part) {
    // Markdown would join two lists that nothing separates.
    g_string_append(writer->out, writer->list_end == writer->out->len ? "<!-- -->\n\n" : "");
    for (int i = 0; i < part->count; i++) {
        g_string_append_printf(writer->out, "- %s\n",
                               as_block(writer, ((const char *const *)part->items)[i]));
    }
    writer->list_end = g_string_append_c(writer->out, '\n')->len;
}

static void put_link(Writer *writer, const Part *part) {
    const char *to = part->lead_in;
    bool on_the_web = g_regex_match_simple("^https?://", to, G_REGEX_CASELESS, 0);
    g_autofree char *target =
        on_the_web ? g_uri_escape_string(to, ":/?#=&%+@,;", false) : markdown_path(to);
    put_styled(writer, "link",
               arena_printf(writer->arena, "[%s](%s%s)", in_line(writer, part->text), target,
                            (const char *)part->items));
}

static void put_table(Writer *writer, const Part *part) {
    const GridStyle style = {.spell = markdown_cell,
                             .before = "| ",
                             .between = " | ",
                             .after = " |",
                             .least_width = 3,
                             .most_padded = 40,
                             .mark_numbers = true};
    g_autofree char *grid = table_grid(part->items, &style);
    put_styled(writer, "table", g_strchomp(grid));
}

// As an image each chart keeps its ids to itself, which inline SVG would not.
static const char *embedded(const Writer *writer, const Panel *panel) {
    const char *alt = markup(writer, panel->alt);
    if (!panel->svg) {
        return arena_printf(writer->arena, "<div class=\"panel absent\">Chart not drawn: %s</div>",
                            alt);
    }
    g_autofree char *data = g_base64_encode((const guchar *)panel->svg, strlen(panel->svg));
    int width = svg_width(panel->svg);
    const char *printed =
        panel->print_height
            ? arena_printf(writer->arena, "; --print-height: %dpx", panel->print_height)
            : "";
    return arena_printf(writer->arena,
                        "<div class=\"panel%s\" style=\"--width: %dpx%s\"><img alt=\"%s\" "
                        "width=\"%d\" height=\"%d\" src=\"data:image/svg+xml;base64,%s\"></div>",
                        width > WIDEST_NARROW_CHART ? " wide" : "", width, printed, alt, width,
                        svg_height(panel->svg), data);
}

static const char *linked(const Writer *writer, const Panel *panel) {
    const char *alt = in_line(writer, panel->alt);
    return panel->svg ? arena_printf(writer->arena, "![%s](%s)", alt,
                                     arena_text(writer->arena, markdown_path(panel->path)))
                      : arena_printf(writer->arena, "(Chart not drawn: %s)", alt);
}

static void put_figure(Writer *writer, const Part *part) {
    g_autoptr(GString) panels = g_string_new(NULL);
    for (int i = 0; i < part->count; i++) {
        const Panel *panel = (const Panel *)part->items + i;
        g_string_append_printf(panels, "%s\n",
                               (writer->is_page ? embedded : linked)(writer, panel));
    }
    const char *caption = (writer->is_page ? markup : in_line)(writer, part->text);
    if (writer->is_page) {
        PUT(writer, "<figure>\n<div class=\"panels\">\n%s</div>\n%s</figure>", panels->str,
            *caption ? arena_printf(writer->arena, "<figcaption>%s</figcaption>\n", caption) : "");
    } else {
        put(writer, g_strchomp(panels->str));
        put(writer, *caption ? arena_printf(writer->arena, "*%s*", caption) : "");
    }
}

static void put_fold(Writer *writer, const Part *part) {
    writer->open_folds++;
    PUT(writer, "<details>\n<summary>%s</summary>", markup(writer, part->text));
}

static void put_fold_end(Writer *writer, G_GNUC_UNUSED const Part *part) {
    writer->open_folds--;
    put(writer, "</details>");
}

static void put_group(Writer *writer, const Part *part) {
    if (writer->is_page && part->kind == PART_GROUP) {
        PUT(writer, "<div class=\"%s\">", (const char *)part->items);
    } else if (writer->is_page) {
        put(writer, "</div>");
    }
}

static char *write_parts(const Document *document, bool is_page) {
    static void (*const writers[])(Writer *, const Part *) = {
        [PART_HEADING] = put_heading,     [PART_CONTENTS] = put_contents,
        [PART_PARAGRAPH] = put_paragraph, [PART_LINE] = put_paragraph,
        [PART_WARNING] = put_paragraph,   [PART_ANSWER] = put_answer,
        [PART_BULLETS] = put_bullets,     [PART_LINK] = put_link,
        [PART_TABLE] = put_table,         [PART_FIGURE] = put_figure,
        [PART_FOLD] = put_fold,           [PART_FOLD_END] = put_fold_end,
        [PART_GROUP] = put_group,         [PART_GROUP_END] = put_group};
    g_autoptr(Arena) arena = arena_new();
    Writer writer = {arena, is_page, g_string_new(NULL), .anchors = arena_index(arena)};
    put_heading(&writer, &(Part){.text = document->title, .count = 1});
    for (guint i = 0; i < document->parts->len; i++) {
        const Part *part = &g_array_index(document->parts, Part, i);
        writers[part->kind](&writer, part);
    }
    while (writer.open_folds > 0) {
        put_fold_end(&writer, NULL);
    }
    g_autoptr(GString) contents = writer.contents;
    if (contents && contents->len) {
        g_string_insert(writer.out, (gssize)writer.contents_at,
                        arena_printf(arena, is_page ? "<nav>\n\n%s%s\n</nav>\n\n" : "%s%s\n",
                                     writer.contents_title, contents->str));
    }
    return g_string_free(g_string_truncate(writer.out, writer.out->len - 1), false);
}

char *document_markdown(const Document *document) {
    return write_parts(document, false);
}

char *document_html(const Document *document, GError **error) {
    g_autofree char *markdown = write_parts(document, true);
    g_autofree char *body = markdown_to_html(markdown);
    bool has_folds = strstr(body, "<details>");
    g_autofree char *script = has_folds ? template_read(TEMPLATES, "folds.js", error) : NULL;
    if (has_folds && !script) {
        return NULL;
    }
    g_autofree char *whole =
        script ? g_strdup_printf("%s<script>\n%s</script>\n", body, script) : g_strdup(body);
    g_autofree char *sheets = g_strjoin(" ", "report.css", document->style_sheet, NULL);
    return template_styled(sheets, document->title, whole, error);
}
