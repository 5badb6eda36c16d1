#include "analysis/views/rumble/kit.h"

#include "analysis/render/army_names.h"
#include "analysis/render/markdown.h"
#include "analysis/render/plain.h"
#include "analysis/render/template.h"
#include "analysis/views/rumble/plan.h"
#include "sim/army/spelling.h"
#include "sim/army/strength.h"

#define OPENING "<section id=\"rumble-kit\" class=\"page\">"
#define PUT(kit, ...) g_string_append_printf((kit)->out, __VA_ARGS__)

typedef struct {
    Arena *arena;
    const Scenario *scenario;
    GString *out;
} Kit;

static bool is_kit(const char *text, G_GNUC_UNUSED const void *context) {
    return g_str_has_prefix(text, "<!DOCTYPE html>") && strstr(text, "\n" OPENING "\n");
}

const OutputKind OUTPUT_KIT = {.what = "the kit", .is_earlier = is_kit};

static const char *escaped(const Kit *kit, const char *text) {
    return arena_text(kit->arena, plain_markup(text));
}

static void put_document(const Kit *kit, const Document *document) {
    g_autofree char *markdown = document_markdown(document);
    PUT(kit, "%s", arena_text(kit->arena, markdown_to_html(markdown)));
}

// The table is 100 across, and is numbered as sim/rumble/gate.h is.
static void put_table(const Kit *kit) {
    static const struct {
        int x, y;
        const char *die, *second;
    } gates[] = {{50, 91, "1", ""},       {91, 50, "2", ""},       {50, 9, "3", ""},
                 {9, 50, "4", ""},        {13, 87, "5", "1 to 3"}, {87, 87, "6", "1 to 3"},
                 {87, 11, "5", "4 to 6"}, {13, 11, "6", "4 to 6"}};
    const RumbleRules *numbers = scenario_rumble_rules(kit->scenario);
    const char *side = say_length(kit->arena, numbers->table_size);
    PUT(kit,
        "<svg viewBox=\"-9 -2 118 111\" role=\"img\" aria-label=\"The table, with its edges and "
        "corners numbered\">\n<rect width=\"100\" height=\"100\"/>\n"
        "<text x=\"50\" y=\"106\">%s</text>\n"
        "<text transform=\"translate(-3 50) rotate(-90)\">%s</text>\n",
        side, side);
    const Ground *ground = rumble_ground(kit->scenario->prepared);
    for (int i = 0; i < ground->piece_count; i++) {
        const Outline *outline = &ground->pieces[i].outline;
        PUT(kit, "<polygon points=\"");
        for (int j = 0; j < outline->count; j++) {
            PUT(kit, "%.1f,%.1f ", 100.0 * outline->points[j].x / ground->size,
                100.0 * outline->points[j].y / ground->size);
        }
        PUT(kit, "\"/>\n<text x=\"50\" y=\"51.3\">BUA</text>\n");
    }
    for (size_t i = 0; i < G_N_ELEMENTS(gates); i++) {
        int x = gates[i].x, y = gates[i].y;
        PUT(kit,
            "<circle cx=\"%d\" cy=\"%d\" r=\"5\"/><text class=\"die\" x=\"%d\" "
            "y=\"%d\">%s</text>\n",
            x, y, x, y + 2, gates[i].die);
        if (*gates[i].second) {
            PUT(kit, "<text x=\"%d\" y=\"%d\">then %s</text>\n", x, y + 9, gates[i].second);
        }
    }
    PUT(kit, "</svg>\n");
}

static void put_instructions(const Kit *kit, const char *title) {
    Document *document = document_new(kit->arena, title);
    plan_write_instructions(kit->scenario, document);
    document_paragraph(
        document, "Coming on.",
        arena_printf(kit->arena,
                     "Roll a d6 for the edge, and after a 5 or a 6 roll again for the corner. The "
                     "army is one group, at most %d deep, that touches the edge or corner behind "
                     "it. If the place is taken, slide along the edge to the nearest room.",
                     scenario_rumble_rules(kit->scenario)->deepest));
    PUT(kit, OPENING "\n");
    put_document(kit, document);
    put_table(kit);
    PUT(kit,
        "<footer>Inches and centimetres are at %dp to the inch. Written by dbm24, which is "
        "unofficial; the Royal Rumble&#39;s own rules cover the rest.</footer>\n</section>\n",
        PACES_AN_INCH);
}

static void add_time(const Kit *kit, Table *table, int set, const char *what) {
    int minutes = (int)minutes_after(kit->scenario, set),
        sets = rumble_sets(kit->scenario->prepared);
    table_add_text(table, arena_printf(kit->arena, "%dh%02d", minutes / 60, minutes % 60));
    table_add_count_if(table, !sets || set < sets, set + 1);
    table_add_text(table, what);
}

static Table *timetable(const Kit *kit) {
    enum { MINUTES_BETWEEN_CHECKS = 30 };
    Arena *arena = kit->arena;
    const Scenario *scenario = kit->scenario;
    Table *table = NEW_TABLE(arena, "Clock", "Set", "What happens");
    int sets = rumble_sets(scenario->prepared), due = 0;
    add_time(kit, table, 0, "The 1st and the 2nd start, and the 1st moves first");
    for (int place = LEAST_PLAYERS; place < scenario->setup.players; place++) {
        due = rumble_set_due(scenario->prepared, place);
        add_time(
            kit, table, due,
            arena_printf(arena, "The %s enters%s", say_place(arena, place),
                         place == LEAST_PLAYERS
                             ? ". From now on, all choose their bound in secret before each set"
                             : ""));
    }
    for (int set = due + 2; set < sets - 1; set++) {
        if ((int)minutes_after(scenario, set) / MINUTES_BETWEEN_CHECKS >
            (int)minutes_after(scenario, set - 1) / MINUTES_BETWEEN_CHECKS) {
            add_time(kit, table, set, "This set should be starting");
        }
    }
    if (sets) {
        add_time(kit, table, sets - 1, "Announce the last set");
        add_time(kit, table, sets, "Call time, and count the points (our addition)");
    }
    return table;
}

static void put_timetable(const Kit *kit) {
    Arena *arena = kit->arena;
    Document *times = document_new(arena, "Timetable"), *players = document_new(arena, "Players");
    document_say(times, "A set is a first bound and a second, and takes %s.",
                 say_minutes(arena, minutes_after(kit->scenario, 1)));
    document_table(times, timetable(kit));
    Table *table = NEW_TABLE(arena, "Entry", "Player", "Army", "Demoralised in set");
    if (rumble_is_timed(kit->scenario)) {
        table_add_column(table, "AP held at time");
    }
    for (int i = 0, columns = table_column_count(table); i < kit->scenario->setup.players * columns;
         i++) {
        table_add_text(table, i % columns ? NULL : say_place(arena, i / columns));
    }
    document_table(players, table);
    PUT(kit, "<section class=\"page times\">\n");
    put_document(kit, times);
    PUT(kit, "<div class=\"players\">\n");
    put_document(kit, players);
    PUT(kit, "</div>\n</section>\n");
}

static void put_slips(const Kit *kit) {
    const Scenario *scenario = kit->scenario;
    PUT(kit,
        "<section class=\"page\">\n<h1>Slips for the hat: armies</h1>\n<div class=\"slips\">\n");
    for (int slip = 0; slip < rumble_slips(scenario->prepared); slip++) {
        const char *name = scenario_army_name(kit->arena, scenario, slip % scenario->army_count);
        PUT(kit, "<p><b>%s</b></p>\n", escaped(kit, name));
    }
    PUT(kit, "</div>\n<h1>Slips for the hat: order of entry</h1>\n<div class=\"slips order\">\n");
    for (int place = 0; place < scenario->setup.players; place++) {
        PUT(kit, "<p><b>%s</b>enters for set %d</p>\n", say_place(kit->arena, place),
            rumble_set_due(scenario->prepared, place) + 1);
    }
    PUT(kit, "</div>\n</section>\n");
}

// One kind of element, and how many of it the army has from each place.
typedef struct {
    const char *words;
    int half_ap, half_ee;
    bool is_general;
    int counts[MOST_PLAYERS];
} TroopRow;

static TroopRow row_of(const Kit *kit, const Element *element) {
    const Rules *rules = kit->scenario->rules;
    Contingent front = {1,
                        element->troop,
                        element->drill,
                        .mounted_infantry = element->mounted_infantry,
                        .bows = element->bows,
                        .flags = element->flags,
                        .dismounts = element->dismounts,
                        .dismounts_as = element->dismounts_as};
    Contingent rear = {1, element->rear_troop, .drill = element->rear_drill};
    g_autofree char *name = contingent_spelling(rules, &front);
    g_autofree char *behind = element->is_double ? contingent_spelling(rules, &rear) : NULL;
    g_autofree char *special = special_spelling(rules, &front);
    const char *words = arena_text(kit->arena, g_strconcat(element->general ? "General " : "", name,
                                                           behind ? " double-based with " : "",
                                                           behind ? behind : "",
                                                           special ? ", " : "", special, NULL));
    return (TroopRow){words, element->half_ap,
                      element_half_ee(rules, &front) + (behind ? element_half_ee(rules, &rear) : 0),
                      .is_general = element->general};
}

static GArray *troop_rows(const Kit *kit, int army) {
    GArray *rows = arena_array(kit->arena, sizeof(TroopRow));
    for (int place = 0; place < kit->scenario->setup.players; place++) {
        const GArray *troops = rumble_troops(kit->scenario->prepared, army, place);
        for (guint i = 0; i < troops->len; i++) {
            TroopRow wanted = row_of(kit, &g_array_index(troops, Element, i));
            guint at = 0;
            while (at < rows->len &&
                   !(g_str_equal(g_array_index(rows, TroopRow, at).words, wanted.words) &&
                     g_array_index(rows, TroopRow, at).half_ap == wanted.half_ap)) {
                at++;
            }
            if (at == rows->len) {
                at = wanted.is_general ? 0 : at;
                g_array_insert_val(rows, at, wanted);
            }
            g_array_index(rows, TroopRow, at).counts[place]++;
        }
    }
    return rows;
}

static bool differs_from_earlier(const GArray *rows, int place) {
    bool differs = !place;
    for (guint i = 0; place && i < rows->len; i++) {
        const int *counts = g_array_index(rows, TroopRow, i).counts;
        differs |= counts[place] != counts[place - 1];
    }
    return differs;
}

// Neighbouring places with the same troops share a column.
static Table *card_table(const Kit *kit, const GArray *rows) {
    Arena *arena = kit->arena;
    Table *table = NEW_TABLE(arena, "Troops", "AP each", "EE each");
    int players = kit->scenario->setup.players, places[MOST_PLAYERS], columns = 0;
    for (int first = 0, end = 1; first < players; first = end++) {
        while (end < players && !differs_from_earlier(rows, end)) {
            end++;
        }
        places[columns++] = first;
        table_add_column(table, end - first == 1
                                    ? say_place(arena, first)
                                    : arena_printf(arena, "%s%s %s", say_place(arena, first),
                                                   end - first > 2 ? " to" : ",",
                                                   say_place(arena, end - 1)));
    }
    int half_ap[MOST_PLAYERS] = {0}, half_ee[MOST_PLAYERS] = {0};
    for (guint i = 0; i < rows->len; i++) {
        const TroopRow *row = &g_array_index(rows, TroopRow, i);
        table_add_text(table, row->words);
        table_add_real(table, row->half_ap / 2.0);
        table_add_real(table, row->half_ee / 2.0);
        for (int column = 0; column < columns; column++) {
            int count = row->counts[places[column]];
            table_add_count_if(table, count, count);
            half_ap[column] += count * row->half_ap;
            half_ee[column] += count * row->half_ee;
        }
    }
    int one_in = kit->scenario->rules->command_breaks.value;
    for (int is_break = 0; is_break < 2; is_break++) {
        table_add_text(table, is_break ? "Demoralised at EE lost" : "AP in all");
        table_add_empty(table);
        table_add_empty(table);
        for (int i = 0; i < columns; i++) {
            table_add_real(
                table, (is_break ? (double)half_ee_to_break(half_ee[i], one_in) : half_ap[i]) / 2);
        }
    }
    return table;
}

static void put_cards(const Kit *kit) {
    const Scenario *scenario = kit->scenario;
    PUT(kit, "<section class=\"page\">\n");
    for (int slip = 0; slip < rumble_slips(scenario->prepared); slip++) {
        int army = slip % scenario->army_count;
        const char *name = scenario_army_name(kit->arena, scenario, army);
        const char *title = scenario->armies[army]->title;
        Document *card = document_new(kit->arena, g_str_has_prefix(title, name) ? title : name);
        document_say(card, "Take the elements in the column for your place in the order of entry. "
                           "AP are army points, and EE element equivalents.");
        document_table(card, card_table(kit, troop_rows(kit, army)));
        PUT(kit, "<article class=\"card\">\n");
        put_document(kit, card);
        PUT(kit, "</article>\n");
    }
    PUT(kit, "</section>\n");
}

const char *kit_html(Arena *arena, const Scenario *scenario, GError **error) {
    g_autoptr(GString) body = g_string_new("");
    Kit kit = {arena, scenario, body};
    const char *title = say_occasion(arena, scenario);
    put_instructions(&kit, title);
    put_timetable(&kit);
    put_slips(&kit);
    put_cards(&kit);
    return arena_text(arena, template_styled("kit.css", title, body->str, error));
}
