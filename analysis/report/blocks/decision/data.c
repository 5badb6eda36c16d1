// A decision as JSON and CSV, and the same decision read back from another report's JSON.
#include "analysis/report/blocks/decision/block.h"

#include "analysis/report/earlier.h"

static const char *const YARDSTICK_KEYS[] = {"before", "even"};

// A whole number stays one, so that a script can compare it with the rule's.
static json_t *number_json(const TriedValue *value) {
    return value->number == rint(value->number) ? json_integer((json_int_t)value->number)
                                                : json_real(value->number);
}

static json_t *scores_json(const Estimate *scores) {
    json_t *json = json_object();
    for (PlayScale scale = 0; scale < PLAY_SCALES; scale++) {
        json_object_set_new(json, PLAY_SCALE_KEYS[scale],
                            isnan(scores[scale].value) ? json_null()
                                                       : estimate_json(scores[scale]));
    }
    return json;
}

static json_t *ruling_json(const Decision *decision, const Ruling *ruling) {
    json_t *contenders = json_array();
    for (int i = 0; i < decision->count; i++) {
        if (ruling->contenders >> i & 1) {
            json_array_append_new(contenders, number_json(&decision->values[i]));
        }
    }
    return json_pack("{ss so so so}", "yardstick", YARDSTICK_KEYS[ruling->yardstick], "target",
                     estimate_json(ruling->target), "recommended",
                     number_json(&decision->values[ruling->recommended]), "contenders", contenders);
}

static json_t *value_json(const Decision *decision, const TriedValue *value) {
    json_t *json = json_pack("{so sb sI}", "value", number_json(value), "meets_needs",
                             value->serves, "battles", (json_int_t)value->battles);
    json_object_update_new(json, scores_json(value->scores));
    for (int i = 0; decision->costs && i < COST_STEPS; i++) {
        json_t *cost = estimate_json(value->at_cost[i]);
        json_object_set_new(cost, "ap", json_integer(COST_CHANGES[i]));
        json_array_append_new(json_member(json, "at_cost", json_array), cost);
    }
    return json;
}

// What two decisions must share to be the same one, whoever commands and however long they play.
static const char *question_of(Arena *arena, const Decision *decision) {
    const Grid *battles = &decision->grids[IN_BATTLES];
    const char *text =
        arena_printf(arena, "%s %d %s %s", decision->knob.path, decision->rulings->yardstick,
                     battles_words(arena, battles),
                     arena_text(arena, rules_checksum(battles->cells->cases[BEFORE].set->rules)));
    for (int i = 0; i < decision->count; i++) {
        text = arena_printf(arena, "%s %g %d", text, decision->values[i].number,
                            decision->values[i].serves);
    }
    return arena_text(arena, g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1));
}

json_t *decision_json(Arena *arena, const DecisionBlock *block, const Sureness *sureness) {
    const Decision *decision = &block->decision;
    Estimate share = sureness ? sureness->share : NO_ESTIMATE;
    json_t *values = json_array(), *readings = json_array();
    for (int i = 0; i < decision->count; i++) {
        json_array_append_new(values, value_json(decision, &decision->values[i]));
    }
    for (int i = 1; i < decision->ruling_count; i++) {
        json_t *ruling = ruling_json(decision, &decision->rulings[i]);
        json_object_set_new(ruling, "reading",
                            json_text(decision->rulings[i].reading->doubt.reading->name));
        json_array_append_new(readings, ruling);
    }
    json_t *json = json_pack("{so so so}", "rule", json_text(block->answer.question), "path",
                             json_text(decision->knob.path), "now",
                             number_json(&decision->values[decision->now]));
    json_object_set_new(json, "checksum", json_string(question_of(arena, decision)));
    json_object_update_new(json, ruling_json(decision, decision->rulings));
    json_object_update_new(
        json,
        json_pack("{so so so ss so so so so}", "holds_in", json_real_or_null(share.value),
                  "holds_in_low", json_real_or_null(share.low), "holds_in_high",
                  json_real_or_null(share.high), "commander", decision_commanders(arena, decision),
                  "before", scores_json(decision->scores_before), "values", values, "readings",
                  readings, "other_yardstick", ruling_json(decision, &decision->other)));
    return json;
}

Table *decision_data(Arena *arena, const Decision *decision) {
    Table *table = arena_table(arena, table_new("value", "scale", "cost_change", NULL));
    table_add_estimate_columns(table, "score");
    table_add_estimate_columns(table, "change");
    for (const TriedValue *value = decision->values; value < decision->values + decision->count;
         value++) {
        for (int i = 0; i < PLAY_SCALES + (decision->costs ? COST_STEPS : 0); i++) {
            int step = i - PLAY_SCALES;
            table_add_real(table, value->number);
            table_add_text(table, PLAY_SCALE_KEYS[MIN(i, IN_BATTLES)]);
            table_add_real(table, step < 0 ? 0 : COST_CHANGES[step]);
            table_add_estimate(table, step < 0 ? value->scores[i] : value->at_cost[step]);
            table_add_estimate(table, step < 0
                                          ? value->changes[i]
                                          : estimate_less(value->at_cost[step],
                                                          decision->scores_before[IN_BATTLES]));
        }
    }
    return table;
}

static bool has_text(const json_t *object, const char *key, const char *text) {
    return g_strcmp0(json_string_value(json_object_get(object, key)), text) == 0;
}

void repeat_find(StudyContext *context, const Decision *decision, Repeat *repeat) {
    Arena *arena = context->arena;
    if (!repeat->report) {
        return;
    }
    const json_t *report = earlier_json(
        arena, arena_printf(arena, "%s/results/%s.json", context->published, repeat->report), NULL);
    const json_t *decisions = json_object_get(report, "decisions");
    if (json_is_true(json_object_get(report, "draft")) ||
        !has_text(json_object_get(report, "rules"), "checksum",
                  arena_text(arena, rules_checksum(context->tested->rules)))) {
        return;
    }
    const char *question = question_of(arena, decision);
    for (size_t i = 0; !repeat->found && i < json_array_size(decisions); i++) {
        const json_t *json = json_array_get(decisions, i);
        const json_t *contenders = json_object_get(json, "contenders");
        repeat->commander = json_string_value(json_object_get(json, "commander"));
        repeat->found = repeat->commander && has_text(json, "checksum", question);
        for (size_t j = 0; repeat->found && j < json_array_size(contenders) * decision->count;
             j++) {
            size_t value = j % decision->count;
            bool same = json_number_value(json_array_get(contenders, j / decision->count)) ==
                        decision->values[value].number;
            repeat->contenders |= (unsigned)same << value;
        }
    }
}
