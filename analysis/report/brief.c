#include "analysis/report/brief.h"

#include "analysis/render/lettering.h"
#include "analysis/render/plain.h"
#include "analysis/render/svg.h"
#include "analysis/render/wording.h"
#include "analysis/report/frame/answers.h"
#include "analysis/report/frame/navigation.h"

#include <math.h>

#define CREDIT "Made with dbm24, which is unofficial and does not replace the rulebook."

// In pixels, as brief.css prints on A4, with a little to spare.
enum { PAGE_WIDTH = 710, PAGE_HEIGHT = 1025, CARD_WIDTH = 351, CARD_TEXT_WIDTH = 336, GAP = 8 };
enum { TALLEST_CHART = 420, SHORTEST_CHART = 180, CHART_STEP = 10, CLOSING_LINES = 2 };

// A chart cannot be read at less than this of its size. The font that stands in where there is no
// Arial may be this much wider.
static const double LEAST_SCALE = 0.42, FONT_SLACK = 1.17;

typedef struct {
    const Reply *reply;
    Panel panel;     // without an SVG if it has no chart, or one too large for the page
    const char *png; // its file's name, or NULL
} Card;

typedef struct {
    Page *page;
    const json_t *recommendations;
    const GArray *cautions;
    Card *cards;
    int count;
} Brief;

// How much of the cards is printed.
typedef struct {
    int shown;     // the first so many
    int explained; // of those, the first so many have more than a verdict
    int charted;   // and of those, so many have their chart
    int chart_height;
} Portion;

static GPtrArray *main_replies(Arena *arena, const GPtrArray *answering) {
    GPtrArray *decisions = arena_list(arena), *headlines = arena_list(arena);
    GPtrArray *others = arena_list(arena);
    for (guint i = 0; i < answering->len; i++) {
        Reply *reply = ((Block *)answering->pdata[i])->reply;
        g_ptr_array_add(reply->recommendation ? decisions
                        : reply->headline     ? headlines
                                              : others,
                        reply);
    }
    g_ptr_array_extend(decisions, headlines, NULL, NULL);
    return decisions->len ? decisions : others;
}

static bool draw(Page *page, int number, Card *card, GError **error) {
    const Chart *chart = card->reply->chart;
    if (!chart || page->no_gnuplot) {
        return true;
    }
    const char *svg = arena_text(page->arena, chart_svg(chart, error));
    if (svg && LEAST_SCALE * svg_width(svg) <= CARD_WIDTH &&
        LEAST_SCALE * svg_height(svg) <= TALLEST_CHART) {
        card->panel = (Panel){.svg = svg, .alt = chart_words(page->arena, chart)};
    }
    g_autoptr(GBytes) png = svg ? chart_png(chart, error) : NULL;
    if (png && g_bytes_get_size(png)) {
        card->png = arena_printf(page->arena, "%s-brief-%d.png", page->study->name, number);
        page_add_bytes(page, arena_printf(page->arena, "plots/%s", card->png), png);
    }
    return png;
}

static double text_height(const char *text, Font font, double width, double line_height) {
    g_auto(GStrv) lines = lettering_wrap(text, font, width / FONT_SLACK);
    return g_strv_length(lines) * line_height;
}

static double body_height(const char *text, bool bold, double width) {
    return text_height(text, (Font){.size = 10, .bold = bold}, width, 13);
}

// All but the cards.
static double frame_height(const Brief *brief) {
    enum { CELL_PADDING = 8, ROW_PADDING = 5 };
    static const double column_shares[] = {0.27, 0.15, 0.37, 0.21};
    double height = text_height(brief->page->document->title, (Font){.size = 22, .bold = true},
                                PAGE_WIDTH, 28) +
                    CLOSING_LINES * (body_height(CREDIT, false, PAGE_WIDTH) + GAP) + 2 * GAP;
    for (guint i = 0; i < brief->cautions->len; i++) {
        const Caution *caution = &g_array_index(brief->cautions, Caution, i);
        g_autofree char *text = g_strjoin(" ", caution->lead_in, caution->text, NULL);
        height += body_height(text, true, PAGE_WIDTH) + GAP;
    }
    g_autoptr(Table) table = recommendations_table(brief->recommendations);
    int rows = table_row_count(table);
    for (int row = rows ? -1 : 0; row < rows; row++) {
        double tallest = 0;
        for (int column = 0; column < (int)G_N_ELEMENTS(column_shares); column++) {
            const char *text =
                row < 0 ? table_column_name(table, column) : table_cell(table, row, column).text;
            tallest = fmax(tallest, body_height(text, true,
                                                column_shares[column] * PAGE_WIDTH - CELL_PADDING));
        }
        height += tallest + ROW_PADDING + (row < 0 ? GAP : 0);
    }
    return height;
}

static Answer printed_answer(const Card *card, bool explained) {
    const Answer *answer = card->reply->answer;
    return explained ? (Answer){answer->question, answer->verdict, answer->explanation,
                                .beside = answer->beside, .sureness = answer->sureness}
                     : (Answer){.question = answer->question, .verdict = answer->verdict};
}

static int chart_room(const char *svg, int usual) {
    return MAX(usual, (int)(LEAST_SCALE * svg_height(svg)));
}

static double card_height(const Brief *brief, Portion portion, int index) {
    const Card *card = &brief->cards[index];
    Answer answer = printed_answer(card, index < portion.explained);
    const char *svg = index < portion.charted ? card->panel.svg : NULL;
    return body_height(answer.question, true, CARD_TEXT_WIDTH) +
           text_height(answer.verdict, (Font){.size = 13, .bold = true}, CARD_TEXT_WIDTH, 16) +
           body_height(answer.explanation, false, CARD_TEXT_WIDTH) +
           body_height(answer.sureness, false, CARD_TEXT_WIDTH) +
           body_height(answer.beside, false, CARD_TEXT_WIDTH) +
           (svg ? fmin(chart_room(svg, portion.chart_height),
                       (double)svg_height(svg) * CARD_WIDTH / svg_width(svg))
                : 0);
}

static double cards_height(const Brief *brief, Portion portion) {
    double height = 0;
    for (int left = 0; left < portion.shown; left += 2) {
        double tallest = 0;
        for (int i = left; i < MIN(left + 2, portion.shown); i++) {
            tallest = fmax(tallest, card_height(brief, portion, i));
        }
        height += tallest + GAP;
    }
    return height;
}

// The charts shrink first. Then, from the last, each answer loses its chart and its explanation.
// If verdicts alone are too many, the last are left out.
static Portion portion_that_fits(const Brief *brief) {
    enum { MOST_SHOWN = 60, MOST_EXPLAINED = 20 };
    double room = PAGE_HEIGHT - frame_height(brief);
    int explained = MIN(brief->count, MOST_EXPLAINED);
    Portion portion = {MIN(brief->count, MOST_SHOWN), explained, explained, SHORTEST_CHART};
    while (portion.shown && cards_height(brief, portion) > room) {
        if (!portion.explained) {
            portion.shown--;
        } else if (portion.charted == portion.explained) {
            portion.charted--;
        } else {
            portion.explained--;
        }
    }
    for (Portion taller = portion;
         taller.chart_height <= TALLEST_CHART && cards_height(brief, taller) <= room;
         taller.chart_height += CHART_STEP) {
        portion = taller;
    }
    return portion;
}

static void write_cards(const Brief *brief, Portion portion, Document *document) {
    document_begin_group(document, "cards");
    for (int i = 0; i < portion.shown; i++) {
        Panel panel = brief->cards[i].panel;
        Answer answer = printed_answer(&brief->cards[i], i < portion.explained);
        document_begin_group(document, "card");
        document_answer(document, &answer);
        if (i < portion.charted && panel.svg) {
            panel.print_height = chart_room(panel.svg, portion.chart_height);
            document_figure(document, &panel, 1, NULL);
        }
        document_end_group(document);
    }
    document_end_group(document);
    if (portion.shown < brief->count) {
        document_say(document, "The full report has %s.",
                     say_many(document->arena, brief->count - portion.shown, "more answer"));
    }
}

static const char *brief_html(const Brief *brief, GError **error) {
    Arena *arena = brief->page->arena;
    Document *document = document_new(arena, brief->page->document->title);
    document->style_sheet = "brief.css";
    recommendations_write(document, brief->recommendations);
    write_cards(brief, portion_that_fits(brief), document);
    for (guint i = 0; i < brief->cautions->len; i++) {
        const Caution *caution = &g_array_index(brief->cautions, Caution, i);
        document_warning(document, caution->lead_in, caution->text);
    }
    document_say(document, CREDIT);
    document_begin_group(document, "unprinted");
    document_heading(document, 2, "For a forum post");
    document_link(document, "The brief as plain text",
                  arena_printf(arena, "%s-brief.txt", brief->page->study->name));
    for (int i = 0; i < brief->count; i++) {
        const Card *card = &brief->cards[i];
        if (card->png) {
            document_link(document,
                          arena_printf(arena, "Chart (PNG): %s", card->reply->chart->title),
                          arena_printf(arena, "../plots/%s", card->png));
        }
    }
    document_end_group(document);
    return arena_text(arena, document_html(document, error));
}

static void put_line(GString *text, const char *line) {
    g_autofree char *plain = plain_line(line);
    g_string_append_printf(text, "%s%s", plain, *plain ? "\n" : "");
}

// A forum wraps lines for itself, and would not keep a table's columns in line.
static const char *brief_text(const Brief *brief) {
    Arena *arena = brief->page->arena;
    GString *text = g_string_new(NULL);
    put_line(text, brief->page->document->title);
    g_autoptr(Table) table = recommendations_table(brief->recommendations);
    for (int row = 0; row < table_row_count(table); row++) {
        g_string_append_c(text, '\n');
        put_line(text, table_cell(table, row, 0).text);
        for (int column = 1; column < table_column_count(table); column++) {
            put_line(text, arena_printf(arena, "- %s: %s", table_column_name(table, column),
                                        table_cell(table, row, column).text));
        }
    }
    for (int i = 0; i < brief->count; i++) {
        const Card *card = &brief->cards[i];
        Answer answer = printed_answer(card, true);
        g_string_append_c(text, '\n');
        put_line(text, answer.question);
        put_line(text, answer.verdict);
        put_line(text, answer.explanation);
        put_line(text, answer.sureness);
        put_line(text, answer.beside);
        put_line(text, card->png ? arena_printf(arena, "(Chart: %s)", card->png) : NULL);
    }
    g_string_append_c(text, '\n');
    for (guint i = 0; i < brief->cautions->len; i++) {
        const Caution *caution = &g_array_index(brief->cautions, Caution, i);
        put_line(text, arena_printf(arena, "%s %s", caution->lead_in, caution->text));
    }
    put_line(text, CREDIT);
    return arena_text(arena, g_string_free(text, false));
}

bool brief_add(Page *page, const GPtrArray *answering, const GArray *cautions, GError **error) {
    Arena *arena = page->arena;
    const GPtrArray *replies = main_replies(arena, answering);
    Brief brief = {page, arena_json(arena, recommendations_json(answering)), cautions,
                   ARENA_NEW(arena, Card, replies->len), (int)replies->len};
    for (int i = 0; i < brief.count; i++) {
        brief.cards[i].reply = replies->pdata[i];
        if (!draw(page, i + 1, &brief.cards[i], error)) {
            return false;
        }
    }
    const char *html = brief_html(&brief, error);
    if (html) {
        page_add_file(page, report_file(page->study, BRIEF_ENDING), html);
        page_add_file(page, report_file(page->study, "-brief.txt"), brief_text(&brief));
    }
    return html;
}
