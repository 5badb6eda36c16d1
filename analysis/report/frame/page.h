// A report being written: its text, and the charts and data that go with it.
#pragma once

#include "analysis/files/bundle.h"
#include "analysis/render/cells.h"
#include "analysis/render/chart.h"
#include "analysis/render/document.h"
#include "analysis/render/json.h"
#include "analysis/report/study/study.h"

typedef struct {
    Arena *arena;
    Study *study;
    Document *document;
    Bundle *bundle;
    json_t *files, *tables;   // for the JSON
    GError *no_gnuplot;       // why the charts are missing, if they are
    const Chart *first_chart; // that the block being written has drawn, or NULL
    const char *navigation;   // its style sheet
    bool has_calculator;      // beside it, to link to
    int depth;                // of sections
} Page;

// Opens the warning on a run whose command line changed the study's rules or going.
#define ALTERED_WORDS "Changed for this run."

// One of the files that every report has, such as "results/report.html".
const char *report_path(const Study *study, const char *ending);

// The same with more than a type after the name, such as "-brief.txt".
const char *report_file(const Study *study, const char *ending);

// What the files of a block are called, such as "report-knights".
const char *report_stem(const Study *study, const char *name);

// The Page's parts belong to the study's arena.
Page page_new(Study *study, const char *navigation);

// `path` is from the folder that is published to. An HTML page is given the navigation.
void page_add_file(Page *page, const char *path, const char *text);
void page_add_bytes(Page *page, const char *path, GBytes *bytes);

// Draws a chart into plots/, under a name made from `name`.
bool page_draw(Page *page, const Chart *chart, const char *name, Panel *panel, GError **error);

// The same for what was drawn elsewhere. It takes over the SVG, or the problem that there was.
bool page_keep(Page *page, const char *name, char *svg, GError *problem, Panel *panel,
               GError **error);

// Saves a file in results/, and links to it with those words. Returns its path.
const char *page_save_file(Page *page, const char *name, const char *ending, const char *words,
                           const char *text);

// Saves a table as CSV and in the JSON, and links to it.
void page_save_table(Page *page, const char *name, const char *title, const Table *table);
void page_save_table_as(Page *page, const char *name, const char *title, const char *words,
                        const Table *table);

// A figure of one chart.
bool page_show(Page *page, const Chart *chart, const char *name, const char *caption,
               GError **error);
