// What never changes in a replay: the table, and who is on it by what name.
#include "analysis/render/json.h"
#include "analysis/render/plain.h"
#include "analysis/render/wording.h"
#include "analysis/replay/record.h"
#include "sim/army/spelling.h"

#include <string.h>

enum { LONGEST_NAME = 24 };

static const char *const GENERALS[] = {[GENERAL_NONE] = "",
                                       [GENERAL_IN_CHIEF] = "C-in-C",
                                       [GENERAL_SUB] = "general",
                                       [GENERAL_ALLY] = "ally general"};

static json_t *point_json(Point point) {
    return json_pack("[ii]", point.x / GRAIN, point.y / GRAIN);
}

static json_t *piece_json(Arena *arena, const Piece *piece) {
    static const char *const forms[] = {"area", "bua", "road", "river"};
    const Shape *shape = piece->shape;
    bool plain_bua = shape->kind.form == FORM_BUA && g_str_equal(shape->name, shape->kind.name);
    json_t *json =
        json_pack("{so ss ss sb sb si so}", "name",
                  json_text(plain_bua ? "BUA" : say_name(arena, shape->name)), "form",
                  forms[shape->kind.form], "going", GOING_WORDS[shape->kind.going], "thick",
                  shape->kind.cover == COVER_THICK, "fortified", shape->fortified, "width",
                  shape->width / GRAIN, "centre", point_json(piece->centre));
    for (int i = 0; i < piece->outline.count; i++) {
        record_append(json, "points", point_json(piece->outline.points[i]));
    }
    return json;
}

void record_table(const StepWriter *writer) {
    const Ground *ground = writer->battle->ground;
    const BattleRules *rules = writer->battle->rules;
    json_t *table =
        json_pack("{si si s[]}", "size", ground->size / GRAIN, "pace", PACE / GRAIN, "pieces");
    for (int i = 0; i < ground->piece_count; i++) {
        record_append(table, "pieces", piece_json(writer->arena, &ground->pieces[i]));
    }
    json_object_set_new(writer->replay->data, "table", table);
    const Catalogue *catalogue = rules->base->catalogue;
    for (int i = 0; i < catalogue->troop_count; i++) {
        record_append(writer->replay->data, "troops", json_text(catalogue->troops[i].name));
    }
}

static const char *replay_text(const StepWriter *writer, const char *roll, int index,
                               const char *key) {
    const json_t *member = json_array_get(json_object_get(writer->replay->data, roll), index);
    return json_string_value(json_object_get(member, key));
}

// "Scots", of "Scots at Bannockburn, 1314": it has to fit in every sentence.
static const char *short_name(Arena *arena, const char *title) {
    char *name = arena_text(arena, plain_line(title));
    const char *const ends[] = {" at ", ",", " ("};
    for (size_t i = 0; i < G_N_ELEMENTS(ends); i++) {
        char *end = strstr(name, ends[i]);
        if (end && end > name) {
            *end = '\0';
        }
    }
    if (g_utf8_strlen(name, -1) <= LONGEST_NAME) {
        return *name ? name : "Army";
    }
    *g_utf8_offset_to_pointer(name, LONGEST_NAME - 1) = '\0';
    return arena_printf(arena, "%s…", name);
}

static const char *distinct_name(const StepWriter *writer, int army) {
    const char *stem = short_name(writer->arena, writer->battle->armies[army].list->title);
    const char **taken = ARENA_NEW(writer->arena, const char *, army);
    for (int other = 0; other < army; other++) {
        taken[other] = replay_army_name(writer, other);
    }
    return say_distinct(writer->arena, stem, taken, army);
}

static const char *listed_name(const StepWriter *writer, const BattleCommand *command) {
    const Army *list = writer->battle->armies[command->army].list;
    const char *name = (guint)command->number < list->commands->len
                           ? army_command(list, command->number)->name
                           : NULL;
    return name && *name ? name : arena_printf(writer->arena, "Command %d", command->number + 1);
}

void record_army(const StepWriter *writer, int army) {
    const Battle *battle = writer->battle;
    const BattleArmy *entered = &battle->armies[army];
    json_t *data = writer->replay->data;
    record_append(data, "armies",
                  json_pack("{so so si sb}", "name", json_text(distinct_name(writer, army)),
                            "title", json_text(entered->list->title), "halfBreak",
                            entered->half_break, "fortified", entered->list->fortified_camp));
    for (int i = 0; i < entered->command_count; i++) {
        const BattleCommand *command = &battle->commands[entered->first_command + i];
        record_append(data, "commands",
                      json_pack("{so si si}", "name", json_text(listed_name(writer, command)),
                                "army", army, "halfBreak", command->half_break));
    }
    for (int i = 0; i < entered->element_count; i++) {
        const BattleElement *element = &battle->elements[entered->first_element + i];
        record_append(data, "elements",
                      json_pack("{si si si ss sb}", "army", army, "command", element->command,
                                "width", element->base.width / GRAIN, "general",
                                GENERALS[element->general], "baggage",
                                element_is(element, TRAIT_BAGGAGE)));
    }
}

const char *replay_army_name(const StepWriter *writer, int army) {
    return replay_text(writer, "armies", army, "name");
}

const char *replay_command_name(const StepWriter *writer, int command) {
    int army = writer->battle->commands[command].army;
    if (writer->battle->armies[army].command_count == 1) {
        return replay_army_name(writer, army);
    }
    return arena_printf(writer->arena, "%s, %s", replay_army_name(writer, army),
                        replay_text(writer, "commands", command, "name"));
}

const char *replay_troop_name(const StepWriter *writer, const BattleElement *element) {
    const char *troop =
        arena_text(writer->arena, base_spelling(writer->battle->rules->base, &element->kind->side,
                                                element->kind->mounted_infantry));
    return element->general
               ? arena_printf(writer->arena, "%s %s", troop, GENERALS[element->general])
               : troop;
}

const char *replay_element_name(const StepWriter *writer, const BattleElement *element) {
    return arena_printf(writer->arena, "%s %s", replay_army_name(writer, element->army),
                        replay_troop_name(writer, element));
}
