#include "analysis/views/table/armies.h"

#include "sim/army/strength.h"
#include "sim/base/shipped.h"
#include "sim/run/plays/table.h"

double scenario_army_ap(const Scenario *scenario, int army) {
    return scenario->setup.fit.equal ? scenario->setup.fit.budget
           : scenario->rules
               ? (double)army_strength(scenario->rules, scenario->armies[army]).half_ap / 2
           : scenario->prepared ? ((const double *)scenario->prepared)[army]
                                : NAN;
}

const char *scenario_army(Arena *arena, const Scenario *scenario, int army, bool in_full) {
    return in_full ? arena_printf(arena, "%s (%g AP)", scenario->armies[army]->title,
                                  scenario_army_ap(scenario, army))
                   : scenario->armies[army]->name;
}

static void count_left_off(const Rules *rules, const GArray *contingents, uint64_t *naval,
                           uint64_t *field_works) {
    for (guint i = 0; i < contingents->len; i++) {
        const Contingent *contingent = contingent_at(contingents, i);
        if (contingent->troop == FORTIFICATION) {
            *field_works += contingent->round_camp ? 0 : contingent->count;
        } else if (catalogue_class(rules->catalogue, contingent->troop) == CLASS_NAVAL) {
            *naval += contingent->count;
        }
    }
}

void scenario_army_notes(Arena *arena, const Scenario *scenario, GPtrArray *notes) {
    const Play *play = scenario->setup.play;
    for (int i = 0; i < scenario->army_count; i++) {
        const Army *army = scenario->armies[i];
        uint64_t naval = 0, field_works = 0;
        count_left_off(scenario->rules, army->train, &naval, &field_works);
        for (guint j = 0; j < army->commands->len; j++) {
            count_left_off(scenario->rules, army_command(army, j)->contingents, &naval,
                           &field_works);
        }
        if (naval) {
            g_ptr_array_add(notes,
                            arena_printf(arena, "%s has %s, which take no part in a land battle",
                                         army->given, say_many(arena, naval, "naval element")));
        }
        if (field_works && play == &PLAY_TABLE) {
            g_ptr_array_add(notes,
                            arena_printf(arena, "%s has %s TF in the field, which are not placed",
                                         army->given, say_count(arena, field_works)));
        }
        // What DBM24 forbids in a whole army does not bear on its core in a rumble.
        if (army->problems->len && play != &PLAY_RUMBLE) {
            g_ptr_array_add(notes,
                            arena_printf(arena, "%s has %s, which 'dbm24 army' lists", army->given,
                                         say_many(arena, army->problems->len, "problem")));
        }
    }
}

void scenario_army_mistakes(Arena *arena, const Scenario *scenario, GPtrArray *notes) {
    for (int i = 0; i < scenario->army_count; i++) {
        const Army *army = scenario->armies[i];
        for (guint j = 0; j < army->problems->len; j++) {
            const Remark *remark = &g_array_index(army->problems, Remark, j);
            char *note =
                arena_printf(arena, "%s, line %d: %s", army->given, remark->line, remark->text);
            if (remark->kind == REMARK_MISTAKE &&
                !g_ptr_array_find_with_equal_func(notes, note, g_str_equal, NULL)) {
                g_ptr_array_add(notes, note);
            }
        }
    }
}

const char *terrain_words(Arena *arena, const char *terrain) {
    return arena_text(
        arena, g_filename_display_basename(terrain ? without_shipped(terrain) : COMMON_POOL));
}

const char *ground_words(Arena *arena, const Scenario *scenario) {
    const Setup *setup = &scenario->setup;
    return arena_printf(arena, "Rules: %s; terrain: %s; deployment: %s", scenario->rules->name,
                        terrain_words(arena, setup->terrain),
                        say_against(arena, setup->policies[0], setup->policies[1]));
}

void ground_json(G_GNUC_UNUSED Arena *arena, const Scenario *scenario, json_t *json) {
    const Setup *setup = &scenario->setup;
    json_object_update_new(
        json,
        json_pack("{so so s{sf sf} s{so so} so}", "a", json_text(scenario->armies[0]->name), "b",
                  json_text(scenario->armies[1]->name), "ap", "a", scenario_army_ap(scenario, 0),
                  "b", scenario_army_ap(scenario, 1), "policies", "a",
                  json_text(setup->policies[0]), "b", json_text(setup->policies[1]), "terrain",
                  json_text(setup->terrain ? without_shipped(setup->terrain) : COMMON_POOL)));
}
