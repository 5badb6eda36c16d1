#include "sim/battle/morale.h"

#include "sim/battle/links.h"
#include "sim/battle/tell.h"

const char *const LOSS_WORDS[] = {"close_combat", "shooting", "rear_rank", "no_room_to_recoil",
                                  "trampled",     "fled",     "ran",       NULL};

static int counted_as_lost(const BattleCommand *command, int half_ee_lost, bool demoralised) {
    return demoralised ? MAX(command->half_ee, half_ee_lost) : half_ee_lost;
}

static void recount(Battle *battle, BattleArmy *army) {
    army->half_ee_lost = 0;
    for (int i = 0; i < army->command_count; i++) {
        const BattleCommand *command = &battle->commands[army->first_command + i];
        army->half_ee_lost += counted_as_lost(command, command->half_ee_lost, command->demoralised);
    }
}

void element_lose(Battle *battle, BattleElement *element, Loss loss, const BattleElement *enemy) {
    BattleCommand *command = &battle->commands[element->command];
    BattleArmy *army = &battle->armies[element->army];
    bool baggage = element_is(element, TRAIT_BAGGAGE);
    element_lift(battle, element);
    battle->in_ambush -= element->presence == IN_AMBUSH;
    element->presence = LOST;
    element_enrol(battle, element);
    command->half_ee_lost += baggage ? battle->rules->baggage_half_ee.value : element->half_ee;
    command->general_lost_untested |= element == command->general;
    army->half_ap_lost += element->half_ap;
    army->baggage_lost += baggage;
    recount(battle, army);
    history_add(battle, element->index, command->half_ee_lost);
    for (int rank = 0; battle->counts && rank < element->kind->listed.depth; rank++) {
        int type = battle->rules->base->catalogue->troops[element->kind->listed.troops[rank]].type;
        battle->counts->losses[loss]++;
        if (enemy) {
            battle->counts->kills[enemy->kind->type][type]++;
        }
    }
    tell(
        battle,
        (Event){.kind = EVENT_LOST, element->army, element->command, element, enemy, .loss = loss});
}

void command_commit(Battle *battle, int command) {
    if (battle->commands[command].unreliable) {
        battle->commands[command].unreliable = false;
        tell(battle, (Event){.kind = EVENT_COMMITS, battle->commands[command].army, command});
    }
}

static void demoralise(Battle *battle, int index) {
    BattleCommand *command = &battle->commands[index];
    BattleArmy *army = &battle->armies[command->army];
    command->demoralised = true;
    recount(battle, army);
    history_add(battle, index, army->half_ee_lost);
    tell(battle, (Event){.kind = EVENT_DEMORALISED, command->army, index});
    for (int i = 0; i < battle->command_count; i++) {
        if (battle->armies[battle->commands[i].army].side != army->side) {
            command_commit(battle, i);
        }
    }
}

void morale_on_pips(Battle *battle, int index) {
    const BattleRules *rules = battle->rules;
    BattleCommand *command = &battle->commands[index];
    bool ally = command->general && command->general->general == GENERAL_ALLY;
    if (ally && !command->has_rolled && command->die <= rules->ally_unreliable_on.value) {
        command->unreliable = true;
        rule_arose(battle, rules->ally_unreliable_on.entry);
        history_add(battle, index, -1);
        tell(battle, (Event){.kind = EVENT_UNRELIABLE, command->army, index});
    } else if (command->die == rules->base->pip_die.value) {
        command_commit(battle, index);
    }
    command->has_rolled = true;
    if (command->die <= command_failing_rolls(rules, command)) {
        command->broke_by_test = true;
        demoralise(battle, index);
    }
    command->general_lost_untested = false;
}

// Troops that count for nothing cannot break before they have lost anything.
static bool reaches(int lost, int break_point) {
    return lost >= MAX(break_point, 1);
}

void bound_check_morale(Battle *battle) {
    for (int i = 0; i < battle->command_count; i++) {
        const BattleCommand *command = &battle->commands[i];
        if (!command->demoralised && reaches(command->half_ee_lost, command->half_break)) {
            demoralise(battle, i);
        }
    }
    for (int i = 0; i < battle->army_count; i++) {
        BattleArmy *army = &battle->armies[i];
        if (!army->broken && reaches(army->half_ee_lost, army->half_break)) {
            army->broken = true;
            tell(battle, (Event){.kind = EVENT_BREAKS, i});
        }
    }
}

bool broke_by_baggage(const Battle *battle, int army) {
    const BattleArmy *own = &battle->armies[army];
    const BattleCommand *chief = &battle->commands[own->chief_command];
    int without = chief->half_ee_lost - own->baggage_lost * battle->rules->baggage_half_ee.value;
    bool demoralised = chief->broke_by_test || reaches(without, chief->half_break);
    int lost = own->half_ee_lost - counted_as_lost(chief, chief->half_ee_lost, chief->demoralised) +
               counted_as_lost(chief, without, demoralised);
    return own->broken && !reaches(lost, own->half_break);
}
