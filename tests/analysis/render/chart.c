#include "tests/analysis/render/picture.h"
#include "tests/support/text.h"

#include <criterion/criterion.h>
#include <math.h>

enum { MOST = 74, KINDS = CHART_TORNADO + 1 };

typedef struct {
    Chart chart;
    const char *rows[MOST], *series[MOST];
    ChartPoint points[MOST * MOST];
} Sample;

// Every text is `text`, and the values are scattered from 0 to 100.
static Sample *sample_new(ChartKind kind, int rows, int series, const char *text) {
    Sample *sample = g_new0(Sample, 1);
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    for (int i = 0; i < MOST; i++) {
        sample->rows[i] = sample->series[i] = text;
    }
    for (int i = 0; i < rows * series; i++) {
        double value = g_rand_double_range(dice, 1, 99);
        sample->points[i] =
            (ChartPoint){.present = true, .value = value, .low = value - 1, .high = value + 1};
    }
    Chart *chart = &sample->chart;
    *chart = (Chart){.kind = kind, .row_count = rows, .series_count = series, .scale_high = 100};
    chart->rows = sample->rows;
    chart->series = sample->series;
    chart->points = sample->points;
    chart->title = chart->subtitle = chart->value_label = chart->row_label = chart->series_label =
        chart->band_label = chart->spread_label = chart->baseline_label = text;
    return sample;
}

Test(render_chart, dots_lie_at_their_values_and_in_their_rows) {
    g_autofree Sample *sample = sample_new(CHART_DOTS, 3, 1, NULL);
    sample->rows[2] = "last";
    sample->points[0].present = false;
    sample->points[2] = (ChartPoint){.present = true, .value = 60, .flagged = true};
    g_autoptr(Picture) picture = picture_of(&sample->chart);
    cr_assert_eq(picture->markers->len, 2);
    Item dot = g_array_index(picture->markers, Item, 1);
    cr_expect_float_eq(dot.x, picture_text(picture, "60")->x, 0.2);
    cr_expect_float_eq(dot.y, picture_text(picture, "last")->y, 5);
    cr_expect_float_eq(picture_text(picture, "*")->x, dot.x + 10, 1);
    cr_expect_not_null(picture_text(picture, "95% interval"));
}

Test(render_chart, lines_rise_with_their_values) {
    g_autofree Sample *sample = sample_new(CHART_LINES, 2, 1, NULL);
    sample->rows[1] = "last";
    sample->points[1] = (ChartPoint){.present = true, .value = 80};
    g_autoptr(Picture) picture = picture_of(&sample->chart);
    cr_assert_eq(picture->markers->len, 2);
    Item dot = g_array_index(picture->markers, Item, 1);
    cr_expect_float_eq(dot.x, picture_text(picture, "last")->x, 0.2);
    cr_expect_float_eq(dot.y, picture_text(picture, "80")->y, 5);
    cr_expect_lt(dot.y, picture_text(picture, "0")->y);
}

Test(render_chart, a_tornados_bars_run_from_the_baseline) {
    g_autofree Sample *sample = sample_new(CHART_TORNADO, 1, 1, NULL);
    sample->chart.baseline = 40;
    sample->points[0] = (ChartPoint){.present = true, .value = 20};
    g_autoptr(Picture) picture = picture_of(&sample->chart);
    g_autofree char *bar =
        g_strdup_printf("M%g,%gH%g", picture_text(picture, "40")->x,
                        g_array_index(picture->markers, Item, 0).y, picture_text(picture, "20")->x);
    EXPECT_HAS(picture->svg, bar);
}

Test(render_chart, eight_series_have_eight_looks) {
    g_autofree Sample *sample = sample_new(CHART_DOTS, 1, 8, "x");
    g_autoptr(Picture) picture = picture_of(&sample->chart);
    g_autoptr(GHashTable) shapes = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < picture->markers->len; i++) {
        g_hash_table_add(shapes, g_array_index(picture->markers, Item, i).text);
    }
    cr_expect_eq(g_hash_table_size(shapes), 8);
}

Test(render_chart, small_heat_maps_print_values_and_keep_0_and_100_for_what_is_exact) {
    const double values[] = {0, 0.2, 41.6, 99.8, 100};
    const char *const printed[] = {"0*", "<1*", "42*", ">99*", "100*"};
    g_autofree Sample *sample = sample_new(CHART_HEAT_MAP, 2, 3, "x");
    sample->points[5].present = false;
    for (size_t i = 0; i < G_N_ELEMENTS(values); i++) {
        sample->points[i] = (ChartPoint){.present = true, .value = values[i], .flagged = true};
    }
    g_autoptr(Picture) picture = picture_of(&sample->chart);
    for (size_t i = 0; i < G_N_ELEMENTS(values); i++) {
        cr_assert_not_null(picture_text(picture, printed[i]), "%s", printed[i]);
    }
    cr_expect_eq(picture_text(picture, "0*")->x, picture_text(picture, ">99*")->x);
    cr_expect_eq(picture_text(picture, "0*")->y, picture_text(picture, "42*")->y);
    cr_expect_not_null(picture_text(picture, "No value"));
}

Test(render_chart, a_large_heat_map_is_legible_and_compact) {
    g_autofree Sample *sample = sample_new(CHART_HEAT_MAP, MOST, MOST, "WWg(X)");
    g_autoptr(Picture) picture = picture_of(&sample->chart);
    picture_expect_legible(picture);
    cr_expect_geq(occurrences(picture->svg, "WWg(X)"), 2 * MOST);
    cr_expect_lt(picture->width, 980);
    cr_expect_lt(strlen(picture->svg), 140000);
}

Test(render_chart, awkward_text_is_shown_as_typed) {
    for (int i = 0; AWKWARD_TEXTS[i]; i++) {
        g_autofree Sample *sample = sample_new(i % KINDS, 1, 1, AWKWARD_TEXTS[i]);
        g_autoptr(Picture) picture = picture_of(&sample->chart);
        cr_expect_not_null(picture_text(picture, AWKWARD_TEXTS[i]), "%s", AWKWARD_TEXTS[i]);
    }
    g_autofree Sample *sample = sample_new(CHART_DOTS, 1, 1, "two\nlines\x01\xff");
    g_autoptr(Picture) picture = picture_of(&sample->chart);
    cr_expect_not_null(picture_text(picture, "two lines \uFFFD"));
}

Test(render_chart, no_text_overlaps_or_is_cut_off) {
    g_autofree char *unbroken = g_strnfill(90, 'W');
    const char *const texts[] = {"3", "WWg(X)", "outcomes.Kn.beaten.destroyed.by_bows off",
                                 unbroken};
    const int shapes[][2] = {{1, 1}, {5, 8}, {40, 2}};
    for (int kind = 0; kind < KINDS; kind++) {
        for (size_t i = 0; i < G_N_ELEMENTS(texts) * G_N_ELEMENTS(shapes); i++) {
            const int *shape = shapes[i / G_N_ELEMENTS(texts)];
            g_autofree Sample *sample =
                sample_new(kind, shape[0], shape[1], texts[i % G_N_ELEMENTS(texts)]);
            sample->chart.has_band = sample->points[0].has_spread = true;
            sample->chart.scale_low = i % 2 ? -1e6 : 0;
            g_autoptr(Picture) picture = picture_of(&sample->chart);
            picture_expect_legible(picture);
            cr_expect(kind == CHART_HEAT_MAP || picture->width == 480);
        }
    }
}

Test(render_chart, degenerate_values_draw_sensibly) {
    const double values[] = {0, 50, -1e-300, 1e300, NAN, -INFINITY};
    for (int kind = 0; kind < KINDS; kind++) {
        for (size_t i = 0; i < G_N_ELEMENTS(values); i++) {
            double value = values[i];
            g_autofree Sample *sample = sample_new(kind, 2, 1, "x");
            sample->points[0] = sample->points[1] =
                (ChartPoint){true, value, NAN, INFINITY, true, value, value, false};
            sample->chart.scale_low = sample->chart.scale_high = sample->chart.baseline = value;
            g_autoptr(Picture) picture = picture_of(&sample->chart);
            picture_expect_legible(picture);
            cr_expect_not(g_regex_match_simple("nan|inf", picture->svg, G_REGEX_CASELESS, 0));
            cr_expect_eq(picture_text(picture, "No values to show.") == NULL, fabs(value) < 100);
        }
    }
    g_autoptr(Picture) empty = picture_of(&(Chart){.title = "No rows"});
    cr_expect_not_null(picture_text(empty, "No rows"));
}

Test(render_chart, lines_have_levels_a_baseline_and_a_marked_row) {
    g_autofree Sample *sample = sample_new(CHART_LINES, 3, 3, NULL);
    Chart *chart = &sample->chart;
    chart->levels = (const double[]){30, NAN, 140};
    chart->level_label = "Under DBM";
    chart->baseline = -20;
    chart->baseline_label = "An even fight";
    chart->marked_row = 2;
    chart->marked_label = "Recommended";
    g_autoptr(Picture) picture = picture_of(chart);
    picture_expect_legible(picture);
    const char *const texts[] = {"Under DBM", "An even fight", "Recommended", "140"};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        cr_expect_not_null(picture_text(picture, texts[i]), "%s", texts[i]);
    }
    cr_expect_not_null(strstr(picture->svg, "stroke-dasharray"));
    chart->marked_row = 3;
    g_autoptr(Picture) unmarked = picture_of(chart);
    cr_expect_null(picture_text(unmarked, "Recommended"));
}

static void *draw(void *chart) {
    return chart_svg(chart, NULL);
}

Test(render_chart, every_thread_gets_the_same_bytes) {
    g_autofree Sample *sample = sample_new(CHART_LINES, 4, 3, "x");
    GThread *threads[6];
    for (size_t i = 0; i < G_N_ELEMENTS(threads); i++) {
        threads[i] = g_thread_new("chart", draw, &sample->chart);
    }
    g_autoptr(Picture) picture = picture_of(&sample->chart);
    for (size_t i = 0; i < G_N_ELEMENTS(threads); i++) {
        g_autofree char *svg = g_thread_join(threads[i]);
        cr_expect_str_eq(svg, picture->svg);
    }
}
