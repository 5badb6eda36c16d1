#include "analysis/render/document.h"

#include "tests/support/text.h"

#include <criterion/criterion.h>

static void expect_markdown(const Document *document, const char *expected) {
    g_autofree char *markdown = document_markdown(document);
    cr_expect_str_eq(markdown, expected);
}

Test(render_document, markdown_has_the_blocks_in_order) {
    g_autoptr(Arena) arena = arena_new();
    Document *document = document_new(arena, "Report");
    g_autoptr(Table) table = table_new("side", "n", NULL);
    table_add_text(table, "a|b");
    table_add_count(table, 12);
    document_answer(document, &(Answer){"Right?", "Yes", "Because.", "Within 5.", NULL, NULL});
    document_warning(document, "Recalled.", "Check it.");
    document_paragraph(document, "Lead.", "Words.");
    document_bullets(document, (const char *[]){"one", "two"}, 2);
    document_bullets(document, (const char *[]){"three"}, 1);
    document_table(document, table);
    document_link(document, "Data", "my data.csv");
    expect_markdown(document,
                    "# Report\n\n"
                    "> *Right?*\n>\n> **Yes**\n>\n> Because.\n>\n> <sub>Within 5.</sub>\n\n"
                    "> [!WARNING]\n> **Recalled.** Check it.\n\n"
                    "**Lead.** Words.\n\n"
                    "- one\n- two\n\n<!-- -->\n\n- three\n\n"
                    "| side |   n |\n| ---- | --: |\n| a\\|b |  12 |\n\n"
                    "[Data](my%20data.csv)\n");
}

Test(render_document, contents_link_to_the_headings_that_follow) {
    g_autoptr(Arena) arena = arena_new();
    Document *document = document_new(arena, "Report");
    document_heading(document, 2, "Before");
    document_contents(document);
    document_heading(document, 2, "Kn +3");
    document_heading(document, 3, "Kn +3");
    expect_markdown(document, "# Report\n\n## Before\n\n**Contents**\n\n"
                              "- [Kn +3](#kn-3)\n  - [Kn +3](#kn-3-1)\n\n## Kn +3\n\n### Kn +3\n");
    g_autofree char *html = document_html(document, NULL);
    EXPECT_HAS(html, "<a href=\"#kn-3-1\">");
    EXPECT_HAS(html, "<h3 id=\"kn-3-1\">");
}

Test(render_document, folds_nest_and_are_all_closed) {
    g_autoptr(Arena) arena = arena_new();
    Document *document = document_new(arena, "Report");
    document_begin_fold(document, "Outer");
    document_begin_fold(document, "Inner");
    document_end_fold(document);
    expect_markdown(document, "# Report\n\n<details>\n<summary>Outer</summary>\n\n"
                              "<details>\n<summary>Inner</summary>\n\n</details>\n\n</details>\n");
}

Test(render_document, charts_are_linked_from_markdown_and_embedded_apart_in_the_page) {
    const Panel panels[] = {
        {"a.svg", "<svg width=\"480\" height=\"200\"><g id=\"same\"/></svg>", "Narrow", 0},
        {"b.svg", "<svg width=\"960\" height=\"900\"><g id=\"same\"/></svg>", "Wide", 0},
        {"c.svg", NULL, "Absent", 0},
    };
    g_autoptr(Arena) arena = arena_new();
    Document *document = document_new(arena, "Report");
    document_figure(document, panels, 3, "Caption");
    expect_markdown(document, "# Report\n\n![Narrow](a.svg)\n![Wide](b.svg)\n"
                              "(Chart not drawn: Absent)\n\n*Caption*\n");
    g_autofree char *html = document_html(document, NULL);
    g_autofree char *data = g_base64_encode((const guchar *)panels[0].svg, strlen(panels[0].svg));
    EXPECT_HAS(html, data);
    EXPECT_HAS(html, "width=\"480\" height=\"200\"");
    EXPECT_HAS(html, "Chart not drawn: Absent");
    cr_expect_eq(occurrences(html, "class=\"panel wide\""), 1);
    cr_expect_eq(occurrences(html, "id=\"same\""), 0);
    cr_expect_eq(occurrences(html, "src=\""), occurrences(html, "src=\"data:"));
}

static char *page_full_of(const char *text) {
    g_autoptr(Arena) arena = arena_new();
    Document *document = document_new(arena, text);
    g_autoptr(Table) table = table_new(text, NULL);
    table_add_text(table, text);
    document_contents(document);
    document_heading(document, 2, text);
    document_answer(document, &(Answer){text, text, text, text, NULL, NULL});
    document_warning(document, text, text);
    document_begin_fold(document, text);
    document_paragraph(document, NULL, text);
    document_bullets(document, &text, 1);
    document_link(document, text, text);
    document_table(document, table);
    document_figure(document, &(Panel){text, "<svg/>", text, 0}, 1, text);
    return document_html(document, NULL);
}

static char *tags_of(const char *html) {
    g_autoptr(GRegex) all_but_names = g_regex_new("[^<]*(</?\\w*)[^<]*", 0, 0, NULL);
    return g_regex_replace(all_but_names, html, -1, 0, "\\1", 0, NULL);
}

Test(render_document, awkward_text_makes_the_same_tags_as_plain_text) {
    g_autofree char *plain = page_full_of("plain");
    g_autofree char *expected = tags_of(plain);
    for (const char *const *text = AWKWARD_TEXTS; *text; text++) {
        g_autofree char *page = page_full_of(*text);
        g_autofree char *tags = tags_of(page);
        cr_expect_str_eq(tags, expected, "%s", *text);
    }
}

Test(render_document, a_link_to_the_web_keeps_its_address) {
    g_autoptr(Arena) arena = arena_new();
    Document *document = document_new(arena, "Report");
    document_link(document, "Rules", "https://example.org/a (b)?x=1#top");
    expect_markdown(document, "# Report\n\n[Rules](https://example.org/a%20%28b%29?x=1#top)\n");
}
