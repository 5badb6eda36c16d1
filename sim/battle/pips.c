// The dice that give PIPs, and how generals share them out.
#include "sim/battle/morale.h"
#include "sim/battle/tell.h"

static bool shares_dice(const BattleCommand *command) {
    const BattleElement *general = command->general;
    return general && general->presence != LOST && general->general != GENERAL_ALLY &&
           element_is(general, TRAIT_SHARES_DICE) && !command->demoralised;
}

static void share_out(Battle *battle, int army) {
    BattleCommand *commands = battle->commands + battle->armies[army].first_command;
    int count = battle->armies[army].command_count, sharers = 0;
    for (int i = 0; i < count; i++) {
        sharers += shares_dice(&commands[i]);
    }
    if (sharers < 2) {
        return;
    }
    Commander *commander = battle->players[army].commander;
    BattleView view = battle_view(battle, army);
    int64_t *needs = battle->keys;
    for (int i = 0; i < count; i++) {
        needs[i] = shares_dice(&commands[i])
                       ? commander->need(commander, &view, (int)(commands + i - battle->commands))
                       : 0;
    }
    // Swapping every pair that is out of order sorts them, as each swap undoes an inversion.
    for (bool swapped = true; swapped;) {
        swapped = false;
        for (int i = 0; i < count * count; i++) {
            BattleCommand *a = &commands[i / count], *b = &commands[i % count];
            if (needs[i / count] > needs[i % count] && a->die < b->die && shares_dice(a) &&
                shares_dice(b)) {
                int die = a->die;
                a->die = b->die;
                b->die = die;
                swapped = true;
            }
        }
    }
}

void bound_roll_pips(Battle *battle, int army) {
    Number die = battle->rules->base->pip_die;
    int first = battle->armies[army].first_command,
        end = first + battle->armies[army].command_count;
    for (int i = first; i < end; i++) {
        battle->commands[i].die = dice_roll(&battle->players[army].pips, die.value);
        rule_arose(battle, die.entry);
    }
    share_out(battle, army);
    for (int i = first; i < end; i++) {
        battle->commands[i].pips = battle->commands[i].die;
        history_add(battle, i, battle->commands[i].die);
        tell(battle, (Event){.kind = EVENT_PIPS, army, i});
        morale_on_pips(battle, i);
    }
}
