#include "analysis/views/battle/lists.h"

#include "analysis/render/army_names.h"
#include "sim/army/spelling.h"
#include "sim/army/strength.h"
#include "sim/run/plays/battle.h"

static bool is_resized(const Scenario *scenario) {
    return scenario->rules && scenario->setup.play == &PLAY_BATTLE && scenario->setup.fit.equal;
}

static double share_of(const ArmyMix *mix, int size) {
    return size ? mix->of_larger : 1 - mix->of_larger;
}

static const char *mix_lines(Arena *arena, const Scenario *scenario, int side) {
    const ArmyMix *mix = scenario_mix(scenario, side);
    GString *text = g_string_new("");
    for (int size = 0; size < 2 && mix->sizes[size]; size++) {
        const Army *army = mix->sizes[size];
        Strength strength = army_strength(scenario->rules, army);
        g_string_append_printf(text, "%s, in %.0f%% of battles: %s, %g AP\n",
                               scenario_army_name(arena, scenario, side), 100 * share_of(mix, size),
                               say_many(arena, strength.elements, "element"),
                               (double)strength.half_ap / 2);
        for (guint i = 0; i < army->commands->len; i++) {
            g_autofree char *troops =
                troops_spelling(scenario->rules, army_command(army, i)->contingents);
            g_string_append_printf(text, "  %s\n", troops);
        }
    }
    return arena_text(arena, g_string_free(text, FALSE));
}

void lists_write(const GPtrArray *scenarios, Document *document) {
    Arena *arena = document->arena;
    GHashTable *written = arena_index(arena);
    const char *last_heading = "";
    for (guint i = 0; i < 2 * scenarios->len; i++) {
        const Scenario *scenario = scenarios->pdata[i / 2];
        const char *text = is_resized(scenario) ? mix_lines(arena, scenario, (int)(i % 2)) : NULL;
        if (!text || !g_hash_table_add(written, (void *)text)) {
            continue;
        }
        const char *heading = arena_printf(arena, "The lists as played at %g AP, under %s:",
                                           scenario->setup.fit.budget, scenario->rules->name);
        if (!g_str_equal(heading, last_heading)) {
            document_paragraph(document, NULL, last_heading = heading);
        }
        g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
        for (char **line = lines; line[1]; line++) {
            document_line(document, "%s", *line);
        }
    }
}

json_t *resized_json(const Rules *rules, const Army *army) {
    Strength strength = army_strength(rules, army);
    g_autofree char *text = g_utf8_make_valid(army->text, -1);
    return json_pack("{sI sf ss}", "elements", (json_int_t)strength.elements, "ap",
                     (double)strength.half_ap / 2, "list", text);
}

json_t *lists_json(const Scenario *scenario, int side) {
    if (!is_resized(scenario)) {
        return NULL;
    }
    const ArmyMix *mix = scenario_mix(scenario, side);
    json_t *sizes = json_array();
    for (int size = 0; size < 2 && mix->sizes[size]; size++) {
        json_t *json = resized_json(scenario->rules, mix->sizes[size]);
        json_object_set_new(json, "share", json_real(share_of(mix, size)));
        json_array_append_new(sizes, json);
    }
    return sizes;
}
