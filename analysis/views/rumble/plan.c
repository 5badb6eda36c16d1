#include "analysis/views/rumble/plan.h"

#include "analysis/render/army_names.h"

#include <math.h>

#define CM_AN_INCH 2.54

const char *const RULE_FOR_TIME =
    "Each player keeps the elements that his troops destroy, or drive off the table. When time is "
    "called, the player who holds most AP wins, of those who are not demoralised. If all are "
    "demoralised, then or earlier, all count. A tie goes to the earlier to enter.";

const char *say_minutes(Arena *arena, double minutes) {
    return quantity_words(arena, (Quantity){{minutes, minutes, minutes}, .unit = UNIT_MINUTES});
}

const char *say_table(Arena *arena, const Scenario *scenario) {
    int paces = scenario_rumble_rules(scenario)->table_size / PACE;
    return arena_printf(arena, "%dp (%.2g ft)", paces, (double)paces / PACES_A_FOOT);
}

const char *say_length(Arena *arena, int32_t length) {
    double inches = (double)length / PACE / PACES_AN_INCH;
    return arena_printf(arena, "%dp (%.3g in or %.0f cm)", length / PACE, inches,
                        inches * CM_AN_INCH);
}

static int half_ap_of(const Scenario *scenario, int army, int place) {
    return core_elements_half_ap(rumble_troops(scenario->prepared, army, place));
}

const char *say_place_ap(Arena *arena, const Scenario *scenario, int place) {
    int least = INT_MAX, most = 0;
    for (int army = 0; army < scenario->army_count; army++) {
        least = MIN(least, half_ap_of(scenario, army, place));
        most = MAX(most, half_ap_of(scenario, army, place));
    }
    return least == most ? arena_printf(arena, "%g", most / 2.0)
                         : arena_printf(arena, "%g to %g", least / 2.0, most / 2.0);
}

const char *say_occasion(Arena *arena, const Scenario *scenario) {
    const char *words =
        arena_printf(arena, "A Royal Rumble for %d players", scenario->setup.players);
    return rumble_is_timed(scenario)
               ? arena_printf(arena, "%s in %s", words,
                              say_minutes(arena, scenario->setup.minutes_of_play))
               : words;
}

const char *say_hat(Arena *arena, const Scenario *scenario) {
    GPtrArray *names = arena_list(arena);
    for (int army = 0; army < scenario->army_count; army++) {
        g_ptr_array_add(names, (void *)scenario_army_name(arena, scenario, army));
    }
    return say_list(arena, names);
}

static int last_due(const Scenario *scenario) {
    return rumble_set_due(scenario->prepared, scenario->setup.players - 1);
}

static const char *say_entries(Arena *arena, const Scenario *scenario) {
    int interval = scenario_rumble_rules(scenario)->sets_between_entries;
    return !last_due(scenario)
               ? "Everyone starts together."
               : arena_printf(arena,
                              "Two players start, and another enters after every %s of two bounds. "
                              "The last enters for set %d, after %s.",
                              interval > 1 ? say_many(arena, interval, "set") : "set",
                              last_due(scenario) + 1,
                              say_minutes(arena, minutes_after(scenario, last_due(scenario))));
}

static const char *say_handicap(Arena *arena, const Scenario *scenario) {
    int handicap = scenario_rumble_rules(scenario)->handicap, last = scenario->setup.players - 1;
    return !handicap || last < LEAST_PLAYERS
               ? arena_printf(arena, "None. The armies have %s AP, whenever they enter.",
                              say_place_ap(arena, scenario, 0))
               : arena_printf(arena,
                              "%d AP. The first two have %s AP and the last %s, with those between "
                              "in proportion.",
                              handicap / 2, say_place_ap(arena, scenario, 0),
                              say_place_ap(arena, scenario, last));
}

void plan_write_instructions(const Scenario *scenario, Document *document) {
    Arena *arena = document->arena;
    const RumbleRules *numbers = scenario_rumble_rules(scenario);
    int copies = rumble_slips(scenario->prepared) / scenario->army_count;
    int sets = rumble_sets(scenario->prepared);
    document_paragraph(
        document, "Table.",
        arena_printf(arena, "%s square%s.", say_length(arena, numbers->table_size),
                     numbers->bua ? arena_printf(arena, ", with a BUA %s across in the centre",
                                                 say_length(arena, numbers->bua))
                                  : ""));
    document_paragraph(document, "Armies.",
                       arena_printf(arena, "Put %s in the hat for %s%s.",
                                    copies > 1 ? say_many(arena, copies, "slip") : "a slip",
                                    scenario->army_count > 1 ? "each of " : "",
                                    say_hat(arena, scenario)));
    document_paragraph(document, "Entries.", say_entries(arena, scenario));
    document_paragraph(document, "Handicap.", say_handicap(arena, scenario));
    document_paragraph(
        document, "Clock.",
        arena_printf(arena,
                     "All the players of a bound %s move at once, and not in turn. Allow %g min a "
                     "bound, with its fighting. Setting up is not counted.",
                     sets ? "must" : "should", scenario->minutes));
    if (sets) {
        document_paragraph(
            document, "Time (" OUR_ADDITION ").",
            arena_printf(arena,
                         "The last army that is not demoralised wins, as usual. If play lasts to "
                         "the end of set %d, which is after %s, call time. %s",
                         sets, say_minutes(arena, minutes_after(scenario, sets)), RULE_FOR_TIME));
    }
}

Quantity rumbles_finished_share(Rumbles rumbles) {
    uint64_t trials = tally_trials(rumbles.tally);
    return (Quantity){
        estimate_share(rumbles_finished(rumbles.scenario, rumbles.tally, rumbles.stage), trials),
        .unit = UNIT_SHARE};
}

Quantity rumbles_last_players_time(Rumbles rumbles) {
    Estimate all = estimate_times(rumbles_quantity(rumbles, RUMBLE_BOUNDS).estimate,
                                  rumbles.scenario->minutes);
    double before = minutes_after(rumbles.scenario, last_due(rumbles.scenario));
    return (Quantity){{all.value - before, fmax(all.low - before, 0), all.high - before},
                      .unit = UNIT_MINUTES};
}

static const char *say_ending(Arena *arena, Rumbles rumbles) {
    Estimate decided = rumbles_quantity(rumbles, RUMBLE_DECIDED).estimate;
    const char *words = arena_printf(
        arena,
        "Rumbles that end in time with a winner: %s. Fought to a finish before time is called: %s. "
        "The rest are won on points",
        say_figure(arena, rumbles, RUMBLE_DECIDED),
        quantity_in_full(arena, rumbles_finished_share(rumbles)));
    words = arena_printf(arena, "%s%s.", words,
                         decided.value < 1 ? ", unless somebody never found room to enter" : "");
    if (decided.low < LEAST_DECIDED) {
        say_more(arena, &words,
                 decided.high < LEAST_DECIDED
                     ? "That misses the aim of a winner in %g%%; allow more time or a larger table."
                     : "These rumbles are too few to show a winner in %g%%.",
                 100 * LEAST_DECIDED);
    }
    return words;
}

void plan_write_findings(Rumbles rumbles, Document *document) {
    Arena *arena = document->arena;
    document_paragraph(document, "A winner.", say_ending(arena, rumbles));
    document_paragraph(document, "The last to enter.",
                       arena_printf(arena,
                                    "Once he is due on, the rumble lasts another %s on average.",
                                    quantity_in_full(arena, rumbles_last_players_time(rumbles))));
    document_paragraph(
        document, "Fairness.",
        arena_printf(arena,
                     "%s, if that means that every place is within %s of its share. Furthest from "
                     "it, %s. That interval allows for picking the worst of %d places.",
                     verdict_on_entry(rumbles, FAIR_MARGIN), say_margin(arena, FAIR_MARGIN),
                     finding_furthest(arena, rumbles), rumbles.scenario->setup.players));
    document_paragraph(document, "Length.",
                       arena_printf(arena,
                                    "A rumble takes %s on average. If allies moved in turn, the "
                                    "same play would take %s.",
                                    say_figure(arena, rumbles, RUMBLE_AT_ONCE),
                                    say_figure(arena, rumbles, RUMBLE_IN_TURN)));
}

json_t *plan_json(const Scenario *scenario) {
    const RumbleRules *numbers = scenario_rumble_rules(scenario);
    json_t *armies = json_array();
    for (int army = 0; army < scenario->army_count; army++) {
        json_t *ap = json_array();
        for (int place = 0; place < scenario->setup.players; place++) {
            json_array_append_new(ap, json_real(half_ap_of(scenario, army, place) / 2.0));
        }
        json_array_append_new(
            armies,
            json_pack("{so so}", "name", json_text(scenario->labels[army]), "ap_by_entry", ap));
    }
    return json_pack("{sf si ss si si si so ss}", "hours", scenario->setup.minutes_of_play / 60.0,
                     "sets", rumble_sets(scenario->prepared), "clock", "at_once", "table_size",
                     numbers->table_size / PACE, "sets_between_entries",
                     numbers->sets_between_entries, "handicap", numbers->handicap / 2, "armies",
                     armies, "added_rule_for_time", RULE_FOR_TIME);
}

void plan_add_data(Table *table, Rumbles rumbles) {
    json_auto_t *plan = plan_json(rumbles.scenario);
    const char *key = NULL;
    const json_t *value = NULL;
    json_object_foreach(plan, key, value) {
        if (json_is_number(value)) {
            datum_add(table, rumbles,
                      &(Datum){"plan", key, -1, false, {json_number_value(value), NAN, NAN}});
        }
    }
    datum_add(table, rumbles,
              &(Datum){"game", "fought_to_a_finish", -1, false,
                       rumbles_finished_share(rumbles).estimate});
}

const char *say_search(Arena *arena, const RumbleSearch *search) {
    return !search->rumbles
               ? "Nothing was left to choose."
               : arena_printf(arena,
                              "The plan was chosen from %s and %d %s, in %s on other dice than "
                              "those that confirm it.",
                              say_many(arena, search->plans, "setting"), search->setup.hat_count,
                              search->setup.hat_count == 1 ? "army" : "armies",
                              say_many(arena, search->rumbles, "rumble"));
}
