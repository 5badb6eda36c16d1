#include "analysis/report/front_page.h"

#include "analysis/report/frame/answers.h"
#include "analysis/report/frame/navigation.h"
#include "sim/base/file.h"
#include "sim/base/limits.h"

#define PATH "results/" FRONT_PAGE
#define SIGNATURE "<!-- Written by dbm24 report, which will not replace it once it is edited"

static const char *signed_page(Arena *arena, const char *html, size_t length) {
    g_autoptr(GBytes) bytes = g_bytes_new_static(html, length);
    return arena_printf(arena, "%.*s" SIGNATURE " (%s). -->\n", (int)length, html,
                        arena_text(arena, bundle_checksum(bytes)));
}

static bool may_write(const Page *page, const char *path) {
    const Study *study = page->study;
    if (bundle_find(page->bundle, PATH) || (study->save && file_is_same(path, study->save))) {
        return false;
    }
    g_autoptr(GString) text = file_read_ordinary(path, MOST_OUTPUT_MEGABYTES, NULL);
    const char *last = text ? g_strrstr(text->str, SIGNATURE) : NULL;
    return last ? g_str_equal(text->str, signed_page(page->arena, text->str, last - text->str))
                : !file_is_there(path);
}

typedef struct {
    const char *name;
    const json_t *json;
    bool has_brief;
} Listed;

// The main report leads.
static int compare_listed(const void *a, const void *b) {
    const char *first = ((const Listed *)a)->name, *second = ((const Listed *)b)->name;
    int leads = g_str_equal(second, "report") - g_str_equal(first, "report");
    return leads ? leads : strcmp(first, second);
}

static bool has_file(const char *folder, const char *name, const char *ending) {
    g_autofree char *path = g_strconcat(folder, "/", name, ending, NULL);
    return g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

static void add_others(const Page *page, const char *folder, GArray *reports) {
    Arena *arena = page->arena;
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    for (const char *file; files && (file = g_dir_read_name(files));) {
        const char *name = arena_printf(arena, "%.*s", (int)strcspn(file, "."), file);
        if (!g_str_equal(file + strlen(name), ".html") || g_str_equal(name, page->study->name) ||
            !has_file(folder, name, ".html") || !has_file(folder, name, ".json")) {
            continue;
        }
        const json_t *json =
            earlier_json(arena, arena_printf(arena, "%s/%s.json", folder, name), NULL);
        if (json) {
            Listed report = {name, json, has_file(folder, name, BRIEF_ENDING)};
            g_array_append_val(reports, report);
        }
    }
}

static const char *text_of(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static void write_listed(Document *document, const Listed *report) {
    Arena *arena = document->arena;
    const json_t *json = report->json, *answers = json_object_get(json, "answers");
    document_heading(document, 2,
                     arena_printf(arena, "%s%s", text_of(json, "title"),
                                  json_is_true(json_object_get(json, "draft")) ? " (draft)" : ""));
    if (*text_of(json, "altered")) {
        document_warning(document, ALTERED_WORDS, text_of(json, "altered"));
    }
    recommendations_write(document, json_object_get(json, "recommendations"));
    document_paragraph(document, NULL, text_of(json, "about"));
    for (size_t i = 0; i < json_array_size(answers); i++) {
        const json_t *answer = json_array_get(answers, i);
        if (g_str_equal(text_of(answer, "headline"), "yes")) {
            document_paragraph(document, text_of(answer, "question"), text_of(answer, "verdict"));
        }
    }
    document_begin_group(document, "links");
    document_link(document, "Read the report", arena_printf(arena, "%s.html", report->name));
    if (report->has_brief) {
        document_link(document, "The brief, on one page",
                      arena_printf(arena, "%s" BRIEF_ENDING, report->name));
    }
    document_end_group(document);
}

bool front_page_add(Page *page, const Destination *to, const json_t *json, GError **error) {
    Arena *arena = page->arena;
    if (!may_write(page, arena_printf(arena, "%s/" PATH, to->folder))) {
        return true;
    }
    GArray *reports = arena_array(arena, sizeof(Listed));
    g_array_append_vals(reports, &(Listed){page->study->name, json, true}, 1);
    add_others(page, arena_printf(arena, "%s/results", to->folder), reports);
    g_array_sort(reports, compare_listed);

    Document *document = document_new(arena, "DBM24 reports");
    document_say(document, "These reports come from games played by computer with dbm24, which is "
                           "unofficial and does not replace the rulebook.");
    if (page->has_calculator) {
        document_link_into(document, "Ask your own questions in the calculator", CALCULATOR_PAGE,
                           "?from=");
    }
    for (guint i = 0; i < reports->len; i++) {
        write_listed(document, &g_array_index(reports, Listed, i));
    }
    const char *html = arena_text(arena, document_html(document, error));
    if (html) {
        html =
            navigation_add(arena, page->navigation, html, NULL, FRONT_PAGE, page->has_calculator);
        bundle_add(page->bundle, PATH, signed_page(arena, html, strlen(html)), -1);
    }
    return html;
}
