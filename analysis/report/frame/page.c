#include "analysis/report/frame/page.h"

#include "analysis/render/plain.h"
#include "analysis/report/frame/navigation.h"

#include <math.h>
#include <string.h>

Page page_new(Study *study, const char *navigation) {
    Arena *arena = study->context.arena;
    const char *title =
        study->draft ? arena_printf(arena, "%s (draft)", study->title) : study->title;
    return (Page){.arena = arena,
                  .study = study,
                  .navigation = navigation,
                  .document = document_new(arena, title),
                  .bundle = arena_own(arena, bundle_new(), (GDestroyNotify)bundle_free),
                  .files = arena_json(arena, json_array()),
                  .tables = arena_json(arena, json_array())};
}

void page_add_bytes(Page *page, const char *path, GBytes *bytes) {
    bundle_add(page->bundle, path, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
    json_array_append_new(page->files, json_string(path));
}

void page_add_file(Page *page, const char *path, const char *text) {
    if (g_str_has_suffix(path, ".html")) {
        text = navigation_add(page->arena, page->navigation, text, page->study->name,
                              strrchr(path, '/') + 1, page->has_calculator);
    }
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    page_add_bytes(page, path, bytes);
}

static bool is_taken(const Page *page, const char *path) {
    for (size_t i = 0; i < json_array_size(page->files); i++) {
        if (strcmp(json_string_value(json_array_get(page->files, i)), path) == 0) {
            return true;
        }
    }
    return false;
}

const char *report_path(const Study *study, const char *ending) {
    return arena_printf(study->context.arena, "results/%s.%s", study->name, ending);
}

const char *report_file(const Study *study, const char *ending) {
    return arena_printf(study->context.arena, "results/%s%s", study->name, ending);
}

// Plain letters and digits only, so that any title makes a name that every system takes.
const char *report_stem(const Study *study, const char *name) {
    enum { LONGEST = 60 };
    g_autofree char *line = plain_line(name);
    g_autofree char *ascii = g_str_to_ascii(line, "C");
    g_autoptr(GString) stem = g_string_new(study->name);
    size_t prefix = stem->len;
    for (const char *at = ascii; *at && stem->len < prefix + LONGEST; at++) {
        if (g_ascii_isalnum(*at) && (at == ascii || !g_ascii_isalnum(at[-1]))) {
            g_string_append_c(stem, '-');
        }
        if (g_ascii_isalnum(*at)) {
            g_string_append_c(stem, g_ascii_tolower(*at));
        }
    }
    return arena_printf(study->context.arena, "%s%s", stem->str,
                        stem->len > prefix ? "" : "-figure");
}

static const char *free_path(Page *page, const char *folder, const char *name, const char *ending) {
    const char *stem = report_stem(page->study, name);
    const char *path = arena_printf(page->arena, "%s/%s.%s", folder, stem, ending);
    for (int number = 2; is_taken(page, path); number++) {
        path = arena_printf(page->arena, "%s/%s-%d.%s", folder, stem, number, ending);
    }
    return path;
}

bool page_keep(Page *page, const char *name, char *svg, GError *problem, Panel *panel,
               GError **error) {
    const char *path = free_path(page, "plots", name, "svg");
    panel->path = arena_printf(page->arena, "../%s", path);
    panel->svg = arena_text(page->arena, svg);
    if (svg) {
        page_add_file(page, path, svg);
    } else if (g_error_matches(problem, DBM_ERROR, ERROR_NO_GNUPLOT)) {
        page->no_gnuplot = arena_own(page->arena, problem, (GDestroyNotify)g_error_free);
    } else if (problem) {
        g_propagate_error(error, problem);
        return false;
    }
    return true;
}

bool page_draw(Page *page, const Chart *chart, const char *name, Panel *panel, GError **error) {
    *panel = (Panel){.alt = chart_words(page->arena, chart)};
    if (!page->first_chart) {
        page->first_chart = chart_copy(page->arena, chart);
    }
    GError *problem = NULL;
    char *svg = page->no_gnuplot ? NULL : chart_svg(chart, &problem);
    return page_keep(page, name, svg, problem, panel, error);
}

// Digits beyond the seventh decimal place mean nothing at any number of trials that a report uses,
// and would double the size of its data.
static Table *rounded(const Table *table) {
    Table *copy = table_new(table_column_name(table, 0), NULL);
    for (int column = 1; column < table_column_count(table); column++) {
        table_add_column(copy, table_column_name(table, column));
    }
    for (int i = 0; i < table_row_count(table) * table_column_count(table); i++) {
        Cell cell = table_cell(table, i / table_column_count(table), i % table_column_count(table));
        if (cell.kind == CELL_REAL) {
            bool tiny = fabs(cell.real) < 1e-7 || (cell.real < 1 && cell.real > 1 - 1e-7);
            table_add_real(copy, tiny ? cell.real : round(cell.real * 1e7) / 1e7);
        } else if (cell.kind == CELL_COUNT) {
            table_add_count(copy, cell.count);
        } else {
            table_add_text(copy, cell.kind == CELL_TEXT ? cell.text : NULL);
        }
    }
    return copy;
}

// Columns once, and then rows of bare values: a heat map has thousands.
static json_t *compact_json(const Table *table) {
    json_t *rows = table_rows_json(table), *columns = json_incref(json_array_get(rows, 0));
    json_array_remove(rows, 0);
    return json_pack("{so so}", "columns", columns, "rows", rows);
}

const char *page_save_file(Page *page, const char *name, const char *ending, const char *words,
                           const char *text) {
    const char *path = free_path(page, "results", name, ending);
    page_add_file(page, path, text);
    document_link(page->document, words, path + strlen("results/"));
    return path;
}

void page_save_table(Page *page, const char *name, const char *title, const Table *table) {
    page_save_table_as(page, name, title, "The data (CSV)", table);
}

void page_save_table_as(Page *page, const char *name, const char *title, const char *words,
                        const Table *table) {
    g_autoptr(Table) data = rounded(table);
    const char *path =
        page_save_file(page, name, "csv", words, arena_text(page->arena, table_csv(data)));
    json_t *json = json_pack("{so ss}", "title", json_text(title), "file", path);
    json_object_update_new(json, compact_json(data));
    json_array_append_new(page->tables, json);
}

bool page_show(Page *page, const Chart *chart, const char *name, const char *caption,
               GError **error) {
    Panel panel;
    if (!page_draw(page, chart, name, &panel, error)) {
        return false;
    }
    document_figure(page->document, &panel, 1, caption);
    return true;
}
