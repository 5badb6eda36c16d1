// Events in a player's words. Moves and combats have files of their own.
#include "analysis/render/wording.h"
#include "analysis/replay/record.h"

static void cite(const StepWriter *writer, const char *effect, const Entry *entry) {
    record_rule(writer, writer->step, NULL, effect, entry);
}

static void set_number(const StepWriter *writer, const char *key, int number) {
    json_object_set_new(writer->step, key, json_integer(number));
}

static GPtrArray *names_on_side(const StepWriter *writer, int side, int but_for) {
    GPtrArray *names = arena_list(writer->arena);
    for (int army = 0; army < writer->battle->army_count; army++) {
        if (writer->battle->armies[army].side == side && army != but_for) {
            g_ptr_array_add(names, (char *)replay_army_name(writer, army));
        }
    }
    return names;
}

static const char *side_names(const StepWriter *writer, int side, int but_for) {
    GPtrArray *names = names_on_side(writer, side, but_for);
    return names->len ? say_list(writer->arena, names) : "nobody";
}

static const char *tell_bound(const StepWriter *writer) {
    int side = writer->battle->side;
    set_number(writer, "side", side);
    return SAY("Bound %d: %s%s to move.", writer->battle->bound,
               names_on_side(writer, side, -1)->len > 1 ? "the allies " : "",
               side_names(writer, side, -1));
}

static const char *losses(const StepWriter *writer, int half_lost, int half_break) {
    return SAY("%g EE lost against a break point of %g", half_lost / 2.0, half_break / 2.0);
}

static const char *tell_army(const StepWriter *writer, const Event *event) {
    const BattleArmy *army = &writer->battle->armies[event->army];
    const char *name = replay_army_name(writer, event->army);
    set_number(writer, "army", event->army);
    if (event->kind == EVENT_BREAKS && army->command_count == 1 &&
        writer->battle->commands[army->first_command].demoralised) {
        return SAY("%s: the army is beaten, with its only command demoralised.", name);
    }
    if (event->kind == EVENT_BREAKS) {
        cite(writer, "an army's break point", writer->battle->rules->army_breaks.entry);
        return SAY("%s: the army breaks, with %s.", name,
                   losses(writer, army->half_ee_lost, army->half_break));
    }
    if (event->kind == EVENT_CHANGES_SIDE) {
        return SAY("%s: the army changes sides, and is now allied with %s.", name,
                   side_names(writer, army->side, event->army));
    }
    const char *size = say_many(writer->arena, army->element_count - army->baggage, "element");
    return writer->battle->bound ? SAY("%s: the army enters with %s, allied with %s.", name, size,
                                       side_names(writer, army->side, event->army))
                                 : SAY("%s: the army deploys %s.", name, size);
}

static const char *tell_demoralised(const StepWriter *writer, const BattleCommand *command) {
    const BattleRules *rules = writer->battle->rules;
    if (command->broke_by_test) {
        cite(writer, "the test for a lost general", rules->lost_general_tests.entry);
        return SAY("demoralised: its general is lost, and it rolled %d with %g EE lost",
                   command->die, command->half_ee_lost / 2.0);
    }
    cite(writer, "a command's break point", rules->base->command_breaks.entry);
    return SAY("demoralised, with %s", losses(writer, command->half_ee_lost, command->half_break));
}

static const char *tell_command(const StepWriter *writer, const Event *event) {
    const BattleRules *rules = writer->battle->rules;
    const BattleCommand *command = &writer->battle->commands[event->command];
    const char *news = "the ally commits, and is no longer unreliable";
    set_number(writer, "army", command->army);
    set_number(writer, "command", event->command);
    if (event->kind == EVENT_PIPS) {
        set_number(writer, "die", command->die);
        cite(writer, SAY("the PIP die is a d%d", rules->base->pip_die.value),
             rules->base->pip_die.entry);
        news = say_many(writer->arena, command->pips, "PIP");
    } else if (event->kind == EVENT_UNRELIABLE) {
        cite(writer, "an ally's first PIP roll", rules->ally_unreliable_on.entry);
        news = "the ally is unreliable, and will neither approach the enemy nor shoot";
    } else if (event->kind == EVENT_DEMORALISED) {
        news = tell_demoralised(writer, command);
        if (writer->battle->armies[command->army].command_count > 1) {
            news = SAY("%s. Its army now counts it as wholly lost", news);
        }
    }
    return SAY("%s: %s.", replay_command_name(writer, event->command), news);
}

static const char *tell_loss(const StepWriter *writer, const Event *event, const char *enemy) {
    // What happened, and the word that leads to the enemy who caused it.
    static const char *const causes[LOSS_COUNT][2] = {
        [LOSS_CLOSE_COMBAT] = {"is destroyed in close combat", "by"},
        [LOSS_SHOOTING] = {"is shot down", "by"},
        [LOSS_REAR_RANK] = {"is destroyed with the rank in front", "by"},
        [LOSS_NO_ROOM] = {"is destroyed, having no room to recoil", "from"},
        [LOSS_TRAMPLED] = {"is trampled", "in a recoil caused by"},
        [LOSS_FLED] = {"flees off the table", "from"},
        [LOSS_RAN] = {"runs off the table", "from"}};
    const BattleElement *element = event->element;
    const char *const *cause = causes[event->loss];
    int half_ee = element->half_ee;
    if (element_is(element, TRAIT_BAGGAGE)) {
        cite(writer, "what lost baggage counts for", writer->battle->rules->baggage_half_ee.entry);
        half_ee = writer->battle->rules->baggage_half_ee.value;
    }
    return SAY("%s%s: %g EE lost", cause[0], enemy ? SAY(" %s %s", cause[1], enemy) : "",
               half_ee / 2.0);
}

static const char *tell_element(const StepWriter *writer, const Event *event) {
    const BattleElement *element = event->element;
    const char *enemy = event->enemy ? replay_element_name(writer, event->enemy) : NULL;
    const char *whom = enemy ? enemy : "the enemy", *news = NULL;
    set_number(writer, "army", element->army);
    record_append(writer->step, "actors", json_integer(element->index));
    if (event->enemy) {
        record_append(writer->step, "enemies", json_integer(event->enemy->index));
    }
    switch (event->kind) {
    case EVENT_RUNS:
        cite(writer, "the demoralised run unless halted",
             writer->battle->rules->demoralised_run.entry);
        news = "runs, being demoralised";
        break;
    case EVENT_REVEALED:
        news = "is revealed in ambush";
        break;
    case EVENT_TURNS:
        news = SAY("turns to face %s", whom);
        break;
    case EVENT_RECOILS:
        news = SAY("recoils from %s", whom);
        break;
    case EVENT_FLEES:
        news = SAY("flees from %s", whom);
        break;
    case EVENT_PURSUES:
        news = "pursues";
        break;
    default:
        news = tell_loss(writer, event, enemy);
    }
    return SAY("%s %s.", replay_element_name(writer, element), news);
}

const char *tell_event(const StepWriter *writer, const Event *event) {
    const Battle *battle = writer->battle;
    switch (event->kind) {
    case EVENT_BOUND:
        return tell_bound(writer);
    case EVENT_ENTERS:
    case EVENT_CHANGES_SIDE:
    case EVENT_BREAKS:
        return tell_army(writer, event);
    case EVENT_PIPS:
    case EVENT_UNRELIABLE:
    case EVENT_COMMITS:
    case EVENT_DEMORALISED:
        return tell_command(writer, event);
    case EVENT_ORDER:
    case EVENT_IMPETUOUS:
        set_number(writer, "army", battle->commands[event->command].army);
        return tell_move(writer, event);
    case EVENT_SHOOTING:
    case EVENT_CLOSE_COMBAT:
        return tell_combat(writer, event);
    case EVENT_RUNS:
    case EVENT_REVEALED:
    case EVENT_TURNS:
    case EVENT_RECOILS:
    case EVENT_FLEES:
    case EVENT_PURSUES:
    case EVENT_LOST:
        break;
    }
    return tell_element(writer, event);
}
