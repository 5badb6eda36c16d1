#include "analysis/views/duel/choices.h"

#include "analysis/methods/roster.h"
#include "analysis/rulebook/question.h"
#include "analysis/rulebook/wordings.h"
#include "analysis/rulebook/words.h"
#include "sim/base/shipped.h"
#include "sim/commander/commander.h"
#include "sim/rules/schema.h"
#include "sim/rules/side.h"

static json_t *words_json(const char *const *words) {
    json_t *json = json_array();
    for (; *words; words++) {
        json_array_append_new(json, json_string(*words));
    }
    return json;
}

static json_t *troop_json(Words words, int index) {
    const Catalogue *catalogue = words.rules->catalogue;
    const Troop *troop = &catalogue->troops[index];
    const Traits *traits = &words.rules->traits[index];
    bool graded = troop->grade != NO_GRADE;
    return json_pack(
        "{so so so so so sb sb sb}", "troop", json_text(troop->name), "words",
        json_text(say_troop(words, index)), "type", json_text(catalogue->types[troop->type].code),
        "type_words", json_text(say_type(words, troop->type)), "grade_words",
        json_text(graded ? catalogue->grades[troop->grade].name : NULL), "usual",
        !graded || troop->grade == catalogue->usual_grade, "shoots", traits->range.value > 0,
        "either_drill",
        traits->half_ap[DRILL_REGULAR].entry && traits->half_ap[DRILL_IRREGULAR].entry);
}

static json_t *troops_json(Words words) {
    json_t *json = json_array();
    for (int i = 0; i < words.rules->catalogue->troop_count; i++) {
        if (words.rules->traits[i].plays_as == i) {
            json_array_append_new(json, troop_json(words, i));
        }
    }
    return json;
}

static json_t *flags_json(const Rules *rules) {
    json_t *json = json_array();
    for (const Flag *flag = rules->flags; flag < rules->flags + rules->flag_count; flag++) {
        if (flag->entry) {
            json_array_append_new(json, json_pack("{so so si}", "flag", json_text(flag->names[0]),
                                                  "about",
                                                  json_text(entry_text(flag->entry, "about", "")),
                                                  "most", flag->most));
        }
    }
    return json;
}

static json_t *numbers_json(Arena *arena, const Rules *rules) {
    json_t *json = json_array();
    g_autoptr(GPtrArray) leaves = entry_leaves(rules->entries);
    for (guint i = 0; i < leaves->len; i++) {
        const Entry *entry = leaves->pdata[i];
        if (schema_is_number(entry->schema) && wording_of_question(entry->path)) {
            const char *question = doubt_question(arena, rules, (Doubt){.entry = entry});
            json_array_append_new(json, json_pack("{so so sf}", "path", json_text(entry->path),
                                                  "question", json_text(question), "value",
                                                  entry->number));
        }
    }
    return json;
}

json_t *choices_json(Arena *arena, const Rules *rules) {
    return json_pack("{so so si so so so so so so}", "troops",
                     troops_json((Words){arena, rules, NAMING_FULL}), "land",
                     json_of_lines(roster_of_land(arena, rules, true)), "most_ranks", MAX_RANKS,
                     "flags", flags_json(rules), "stances", words_json(STANCE_WORDS + 1), "goings",
                     words_json(GOING_WORDS), "numbers", numbers_json(arena, rules), "commanders",
                     words_json(STYLE_WORDS), "terrains",
                     words_json((const char *const *)arena_shipped(arena, "terrain")));
}

json_t *side_json(Arena *arena, const Rules *rules, const Side *side) {
    json_t *ranks = json_array(), *flags = json_object();
    for (int rank = 0; rank < side->depth; rank++) {
        json_t *json = troop_json((Words){arena, rules, NAMING_FULL}, side->troops[rank]);
        json_object_set_new(json, "irregular", json_boolean(side->drills[rank] == DRILL_IRREGULAR));
        json_array_append_new(ranks, json);
    }
    for (int i = 0; i < rules->flag_count; i++) {
        if (side->flags[i]) {
            json_object_set_new(flags, rules->flags[i].names[0], json_integer(side->flags[i]));
        }
    }
    return json_pack("{so so ss?}", "ranks", ranks, "flags", flags, "stance",
                     side->stance == STANCE_DEFAULT ? NULL : STANCE_WORDS[side->stance]);
}
