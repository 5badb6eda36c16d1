#include "analysis/report/frame/navigation.h"

#include "analysis/render/template.h"

const char *navigation_style(Arena *arena, GError **error) {
    return arena_text(arena, template_read(TEMPLATES, "navigation.css", error));
}

static const char *link_to(Arena *arena, const char *to, const char *words, const char *file) {
    return arena_printf(arena, "<a href=\"%s\"%s>%s</a>\n", to,
                        g_str_equal(to, file) ? " aria-current=\"page\"" : "", words);
}

const char *navigation_add(Arena *arena, const char *style, const char *page, const char *report,
                           const char *file, bool has_calculator) {
    static const char *const pages[][2] = {
        {".html", "Report"}, {BRIEF_ENDING, "Brief"}, {PLAYSHEET_ENDING, "Playsheet"}};
    g_autoptr(GString) links = g_string_new(link_to(arena, FRONT_PAGE, "All reports", file));
    for (size_t i = 0; report && i < G_N_ELEMENTS(pages); i++) {
        const char *to = arena_printf(arena, "%s%s", report, pages[i][0]);
        g_string_append(links, link_to(arena, to, pages[i][1], file));
    }
    if (has_calculator) { // which shows these same links only if it is told where it was opened
                          // from
        const char *to = arena_printf(arena, CALCULATOR_PAGE "?from=%s", report ? report : "");
        g_string_append(links, link_to(arena, to, "Calculator", file));
    }
    // Users' text is escaped, so the first of these is the page's own.
    g_autoptr(GString) whole = g_string_new(page);
    g_string_replace(whole, "</head>\n<body>\n",
                     arena_printf(arena,
                                  "<style>\n%s</style>\n</head>\n<body>\n<div id=\"site\" "
                                  "role=\"navigation\" aria-label=\"Reports\">\n%s</div>\n",
                                  style, links->str),
                     1);
    return arena_text(arena, g_strdup(whole->str));
}
