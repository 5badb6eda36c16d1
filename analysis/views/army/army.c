#include "analysis/views/army/army.h"

#include "analysis/render/cells.h"
#include "analysis/render/wording.h"
#include "sim/army/spelling.h"
#include "sim/army/strength.h"
#include "sim/base/shipped.h"

static const char *const REMARK_WORDS[] = {"title", "note",    "header",   "declaration",
                                           "total", "mistake", "forbidden"};

typedef struct {
    Arena *arena;
    const Rules *rules;
    const Army *army;
    RumbleCheck rumble;
    Document *document;
} Sheet;

static double whole(gint64 halves) {
    return (double)halves / 2;
}

static void add_halves(Table *table, gint64 halves) {
    table_add_real(table, whole(halves));
    table_show_as(table, "%.15g", whole(halves));
}

static void add_troops(const Sheet *sheet, Table *table, const Contingent *troops) {
    gint64 each = element_half_ap(sheet->rules, sheet->army, troops);
    table_add_count(table, troops->line);
    table_add_count(table, troops->count);
    table_add_text(table, arena_text(sheet->arena, contingent_spelling(sheet->rules, troops)));
    add_halves(table, each);
    add_halves(table, each * troops->count);
    add_halves(table, (gint64)element_half_ee(sheet->rules, troops) * troops->count);
    table_add_text(table, troops->name);
    table_add_text(table, arena_text(sheet->arena, special_spelling(sheet->rules, troops)));
}

#define TROOP_COLUMNS "line", "count", "troop", "ap_each", "ap", "ee", "name", "special"

static Table *troops_table(const Sheet *sheet, const GArray *contingents) {
    Table *table =
        arena_own(sheet->arena, table_new(TROOP_COLUMNS, NULL), (GDestroyNotify)table_free);
    for (guint i = 0; i < contingents->len; i++) {
        add_troops(sheet, table, contingent_at(contingents, i));
    }
    return table;
}

static const char *say_strength(const Sheet *sheet, Strength strength, const char *loses) {
    return arena_printf(sheet->arena, "%.15g AP, %s, %.15g EE; %s %.15g EE",
                        whole(strength.half_ap),
                        say_many(sheet->arena, strength.elements, "element"),
                        whole(strength.half_ee), loses, whole(strength.half_break));
}

static const char *say_troops(const Sheet *sheet, const GArray *contingents) {
    return arena_text(sheet->arena, troops_spelling(sheet->rules, contingents));
}

static Table *packages_table(const Sheet *sheet) {
    Table *table = table_new("name", "state", "ap", "gives", NULL);
    for (guint i = 0; i < sheet->army->packages->len; i++) {
        const Package *package = army_package(sheet->army, i);
        gint64 half_ap = package_half_ap(sheet->rules, sheet->army, package);
        table_add_text(table, package->name);
        table_add_text(table, package->taken ? "taken" : "not taken");
        table_add_real(table, whole(half_ap));
        table_show_as(table, "%+.15g", whole(half_ap));
        table_add_text(table, arena_text(sheet->arena, package_spelling(sheet->rules, package)));
    }
    return arena_own(sheet->arena, table, (GDestroyNotify)table_free);
}

static void write_remarks(Document *document, const char *heading, const GArray *remarks,
                          RemarkKind least, RemarkKind most) {
    for (guint i = 0; i < remarks->len; i++) {
        const Remark *remark = &g_array_index(remarks, Remark, i);
        if (remark->kind >= least && remark->kind <= most) {
            if (heading) {
                document_heading(document, 3, g_steal_pointer(&heading));
            }
            document_line(document, "  line %d%s%s: %s", remark->line, least < most ? ", " : "",
                          least < most ? REMARK_WORDS[remark->kind] : "", remark->text);
        }
    }
}

static void write_text(const Sheet *sheet) {
    Document *document = sheet->document;
    const Army *army = sheet->army;
    document_line(document, "%s", army->title);
    document_line(document, "Rules: %s", sheet->rules->name);
    for (guint i = 0; i < army->commands->len; i++) {
        const ArmyCommand *command = army_command(army, i);
        Strength strength = troops_strength(sheet->rules, army, command->contingents);
        document_heading(document, 3,
                         arena_printf(sheet->arena, "%s: %s", command->name,
                                      say_strength(sheet, strength, "breaks on losing")));
        document_table(document, troops_table(sheet, command->contingents));
    }
    if (army->train->len) {
        document_heading(document, 3, "In no command:");
        document_table(document, troops_table(sheet, army->train));
    }
    Strength strength = army_strength(sheet->rules, army);
    gint64 half_break = strength.half_break;
    strength.half_break = least_half_ee_to_beat(sheet->rules, army);
    document_line(document, "Army: %s", say_strength(sheet, strength, "can be beaten by losing"));
    document_line(document, "It breaks at %.15g EE, counting all of a broken command as lost.",
                  whole(half_break));
    document_line(document, "Camp: %d Bg%s", army->baggage,
                  army->fortified_camp ? ", with free TF all round" : "");
    if (army->terrain) {
        document_line(document, "Terrain: %s", army->terrain);
    }
    if (army->core->len) {
        document_line(document, "Rumble core, %.15g AP: %s",
                      whole(core_half_ap(sheet->rules, army)), say_troops(sheet, army->core));
    }
    rumble_check_write(sheet->rumble, document);
    if (army->packages->len) {
        document_heading(document, 3, "Options, for --option:");
        document_table(document, packages_table(sheet));
    }
    write_remarks(document, "Not read as troops:", army->asides, REMARK_TITLE, REMARK_TOTAL);
    write_remarks(document, "Mistakes in the list:", army->problems, REMARK_MISTAKE,
                  REMARK_MISTAKE);
    write_remarks(document, "What DBM24 forbids:", army->problems, REMARK_FORBIDDEN,
                  REMARK_FORBIDDEN);
    if (!army->problems->len) {
        document_say(document, "No problems.");
    }
}

static json_t *strength_json(Strength strength) {
    return json_pack("{sf sI sf sf}", "ap", whole(strength.half_ap), "elements",
                     (json_int_t)strength.elements, "ee", whole(strength.half_ee), "break",
                     whole(strength.half_break));
}

static json_t *remarks_json(const GArray *remarks) {
    json_t *list = json_array();
    for (guint i = 0; i < remarks->len; i++) {
        const Remark *remark = &g_array_index(remarks, Remark, i);
        json_array_append_new(list, json_pack("{si ss so}", "line", remark->line, "kind",
                                              REMARK_WORDS[remark->kind], "text",
                                              json_text(remark->text)));
    }
    return list;
}

static void add_json(const Sheet *sheet, json_t *json) {
    const Army *army = sheet->army;
    json_object_update_new(
        json, json_pack("{so so}", "name", json_text(army->name), "title", json_text(army->title)));
    json_object_update_new(json, strength_json(army_strength(sheet->rules, army)));
    json_object_set_new(json, "fewest_losses",
                        json_real(whole(least_half_ee_to_beat(sheet->rules, army))));
    json_t *commands = json_array();
    for (guint i = 0; i < army->commands->len; i++) {
        const ArmyCommand *command = army_command(army, i);
        json_t *item = json_pack("{so}", "name", json_text(command->name));
        json_object_update_new(
            item, strength_json(troops_strength(sheet->rules, army, command->contingents)));
        json_object_set_new(item, "troops", table_json(troops_table(sheet, command->contingents)));
        json_array_append_new(commands, item);
    }
    json_object_set_new(json, "commands", commands);
    json_object_set_new(
        json, "camp",
        json_pack("{si sb}", "baggage", army->baggage, "fortified", army->fortified_camp));
    json_object_set_new(json, "train", table_json(troops_table(sheet, army->train)));
    json_object_set_new(json, "terrain", army->terrain ? json_text(army->terrain) : json_null());
    json_object_set_new(json, "core",
                        army->core->len
                            ? json_pack("{sf ss}", "ap", whole(core_half_ap(sheet->rules, army)),
                                        "troops", say_troops(sheet, army->core))
                            : json_null());
    json_object_set_new(json, "rumble", rumble_check_json(sheet->rumble));
    json_object_set_new(json, "options", table_json(packages_table(sheet)));
    json_object_set_new(json, "not_troops", remarks_json(army->asides));
    json_object_set_new(json, "problems", remarks_json(army->problems));
}

// What holds for the whole army, or empty cells. A terrain file is named so that it is found from
// wherever the rows are saved.
static void add_declarations(const Sheet *sheet, Table *table, bool filled) {
    const Army *army = sheet->army;
    const char *terrain = army->terrain;
    if (terrain && !is_shipped_name("terrain", terrain)) {
        terrain = arena_text(sheet->arena, g_canonicalize_filename(terrain, NULL));
    }
    const char *cells[] = {army->title, terrain, army->fortified_camp ? "yes" : "no",
                           arena_text(sheet->arena, troops_in_full(sheet->rules, army->core))};
    for (size_t i = 0; i < G_N_ELEMENTS(cells); i++) {
        table_add_text(table, filled ? cells[i] : NULL);
    }
}

// Those that change this command, and the names of the ones among them that are taken.
static void add_options(const Sheet *sheet, Table *table, int command) {
    g_autoptr(GString) swaps = g_string_new(""), taken = g_string_new("");
    for (guint p = 0; p < sheet->army->packages->len; p++) {
        const Package *package = army_package(sheet->army, p);
        size_t before = swaps->len;
        for (guint i = 0; i < package->swaps->len; i++) {
            if (package_swap(package, i)->command == command) {
                g_autofree char *swap =
                    swap_spelling(sheet->rules, package, package_swap(package, i));
                g_string_append_printf(swaps, "%s%s", swaps->len ? "; " : "", swap);
            }
        }
        if (package->taken && swaps->len > before) {
            g_string_append_printf(taken, "%s%s", taken->len ? ", " : "", package->name);
        }
    }
    table_add_text(table, swaps->str);
    table_add_text(table, taken->str);
}

// Every row is of troops, so that a column adds up.
static void write_rows(const Sheet *sheet) {
    const Army *army = sheet->army;
    Table *table = table_new("command", TROOP_COLUMNS, "title", "terrain", "fortified_camp", "core",
                             "options", "options_taken", NULL);
    for (guint c = 0; c <= army->commands->len; c++) {
        const ArmyCommand *command = c < army->commands->len ? army_command(army, c) : NULL;
        const GArray *contingents = command ? command->contingents : army->train;
        for (guint i = 0; i < contingents->len; i++) {
            bool first = !table_row_count(table);
            table_add_text(table, command ? command->name : "");
            add_troops(sheet, table, contingent_at(contingents, i));
            add_declarations(sheet, table, first);
            add_options(sheet, table, i ? -1 : (int)c);
        }
    }
    sheet->document->data = arena_table(sheet->arena, table);
}

// CSV has no place for them, so they go with the messages.
static void add_remarks(const Sheet *sheet) {
    const GArray *const lists[] = {sheet->army->asides, sheet->army->problems};
    for (size_t list = 0; list < G_N_ELEMENTS(lists); list++) {
        for (guint i = 0; i < lists[list]->len; i++) {
            const Remark *remark = &g_array_index(lists[list], Remark, i);
            g_ptr_array_add(sheet->document->remarks,
                            arena_printf(sheet->arena, "line %d, %s: %s", remark->line,
                                         REMARK_WORDS[remark->kind], remark->text));
        }
    }
}

void army_write(const Request *request, const Army *army, const char *const *packages,
                Document *document) {
    Sheet sheet = {request->arena, request->rules, army, rumble_check(request, army, packages),
                   document};
    if (format_includes(request->format, FORMAT_TEXT)) {
        write_text(&sheet);
    }
    if (format_includes(request->format, FORMAT_CSV)) {
        write_rows(&sheet);
    }
    if (request->format == FORMAT_CSV) {
        add_remarks(&sheet);
    }
    if (format_includes(request->format, FORMAT_JSON)) {
        add_json(&sheet, document->json);
    }
}
