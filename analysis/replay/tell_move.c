// An order or an impetuous advance: who went where, and what it cost.
#include "analysis/render/wording.h"
#include "analysis/replay/record.h"

static const char *const PIP_CHANGES[PIP_CHANGE_COUNT] = {
    [PIPS_CHIEF] = "the C-in-C is with it",
    [PIPS_FAR] = "its general is far off, fighting or lost",
    [PIPS_CLUMSY] = "irregulars not going a full move straight ahead",
    [PIPS_MIXED] = "mounted and foot together",
    [PIPS_ARTILLERY] = "it has artillery",
    [PIPS_MOUNTING] = "mounting or dismounting",
    [PIPS_HALTING] = "holding irregulars back"};

// The event comes after the move, but those who mount or dismount are named as they were.
static const char *name_before(const StepWriter *writer, const Move *move, int member) {
    BattleElement before = *move->steps[member].element;
    before.kind = move->kind == ORDER_MOUNT ? before.other_kind : before.kind;
    return replay_troop_name(writer, &before);
}

// What a group has become by mounting or dismounting: "Bd(S)".
static const char *new_troops(const StepWriter *writer, const Move *move) {
    GPtrArray *names = arena_list(writer->arena);
    for (int i = 0; i < move->count; i++) {
        BattleElement troops = *move->steps[i].element;
        troops.general = GENERAL_NONE;
        const char *name = replay_troop_name(writer, &troops);
        if (!g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL)) {
            g_ptr_array_add(names, (char *)name);
        }
    }
    return say_list(writer->arena, names);
}

// "6 Pk(I), 2 Ps(O) and the Kn(O) general".
static const char *members(const StepWriter *writer, const Move *move) {
    GPtrArray *names = arena_list(writer->arena);
    int counts[MOST_IN_GROUP] = {0};
    const char *general = NULL;
    for (int i = 0; i < move->count; i++) {
        const char *name = name_before(writer, move, i);
        guint at = names->len;
        if (move->steps[i].element->general) {
            general = SAY("the %s", name);
            continue;
        }
        if (!g_ptr_array_find_with_equal_func(names, name, g_str_equal, &at)) {
            g_ptr_array_add(names, (char *)name);
        }
        counts[at]++;
    }
    for (guint i = 0; i < names->len && move->count > 1; i++) {
        names->pdata[i] = SAY("%d %s", counts[i], (char *)names->pdata[i]);
    }
    if (general) {
        g_ptr_array_add(names, (char *)general);
    }
    return say_list(writer->arena, names);
}

static const char *contact(const StepWriter *writer, const Move *move) {
    static const char *const edges[EDGE_COUNT] = {"", "the right flank of ", "the rear of ",
                                                  "the left flank of "};
    const Step *first = NULL;
    int count = 0;
    for (const Step *step = move->steps; step < move->steps + move->count; step++) {
        if (step->target) {
            first = first ? first : step;
            count++;
            record_append(writer->step, "enemies", json_integer(step->target->index));
        }
    }
    if (!first) {
        return "";
    }
    bool has_edges = !element_is(first->target, TRAIT_NO_FRONT);
    return SAY(" into contact with %s%s%s", has_edges ? edges[first->edge] : "",
               replay_element_name(writer, first->target),
               count > 1 ? SAY(" and %s", say_many(writer->arena, count - 1, "other")) : "");
}

static const char *action(const StepWriter *writer, const Event *event) {
    const Move *move = event->move;
    const char *s = move->count == 1 ? "s" : "";
    if (move->kind == ORDER_HALT) {
        return SAY("halt%s", s);
    }
    if (move->kind == ORDER_MOUNT) {
        return SAY("%smount%s as %s", move->steps->element->dismounted ? "dis" : "", s,
                   new_troops(writer, move));
    }
    const char *verb = event->kind == EVENT_IMPETUOUS ? SAY("advance%s impetuously", s)
                       : move->kind == ORDER_WHEEL    ? SAY("wheel%s and move%s", s, s)
                       : move->kind == ORDER_COLUMN   ? SAY("move%s in column", s)
                       : move->kind == ORDER_ADVANCE  ? SAY("advance%s", s)
                                                      : SAY("move%s", s);
    const char *way = move->by_road ? " by road"
                      : move->going ? SAY(" through %s going", GOING_WORDS[move->going])
                                    : "";
    bool again = move->marches && move->steps->element->this_bound.moves > 1;
    return SAY("%s %.0fp%s%s%s", verb, to_paces(move->distance), way, contact(writer, move),
               again ? ", marching on" : "");
}

static void cite_cost(const StepWriter *writer, const Move *move) {
    const BattleRules *rules = writer->battle->rules;
    record_rule(writer, writer->step, &rules->move_pips.value,
                move->kind == ORDER_HALT ? "a halt" : "a move", rules->move_pips.entry);
    for (PipChange change = 0; change < PIP_CHANGE_COUNT; change++) {
        if (move->pip_changes >> change & 1) {
            const Number *number = &rules->pip_changes[change];
            record_rule(writer, writer->step, &number->value, PIP_CHANGES[change], number->entry);
        }
    }
}

const char *tell_move(const StepWriter *writer, const Event *event) {
    const Move *move = event->move;
    for (int i = 0; i < move->count; i++) {
        record_append(writer->step, "actors", json_integer(move->steps[i].element->index));
    }
    const char *what = SAY("%s: %s %s", replay_command_name(writer, event->command),
                           members(writer, move), action(writer, event));
    if (event->kind == EVENT_IMPETUOUS) {
        record_rule(writer, writer->step, NULL, "impetuous, and neither moved nor halted",
                    move->steps->element->kind->entries[TRAIT_IMPETUOUS]);
        return SAY("%s.", what);
    }
    cite_cost(writer, move);
    return SAY("%s. It costs %s, leaving %d.", what, say_many(writer->arena, move->pips, "PIP"),
               writer->battle->commands[event->command].pips);
}
