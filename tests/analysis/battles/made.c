#include "tests/analysis/battles/made.h"

#include <string.h>

static PitchedEnding ending_of(char letter) {
    static const char letters[] = "adub";
    int outcome = (int)(strchr(letters, g_ascii_tolower(letter)) - letters);
    return (PitchedEnding){{outcome, 1, {0, 0}}, g_ascii_isupper(letter), (uint64_t)letter};
}

void made_units(BattleTally *tally, int units, const char *before, const char *after) {
    PitchedEnding was[2] = {0}, is[2] = {0};
    int battles = after[1] ? 2 : 1;
    for (int i = 0; i < battles; i++) {
        was[i] = ending_of((before ? before : after)[i]);
        is[i] = ending_of(after[i]);
    }
    for (int i = 0; i < units; i++) {
        battle_tally_count(tally, tally->battles, battles, was, is);
    }
}

double made_uniform(Dice *dice) {
    return dice_next(dice) / 4294967296.0;
}

void made_luck(Dice *dice, double tied, double luck[2]) {
    luck[0] = made_uniform(dice);
    luck[1] = made_uniform(dice) < tied ? luck[0] : made_uniform(dice);
}

const char *made_result(const double luck[2], double chance) {
    static const char *const units[2][2] = {{"bb", "ba"}, {"ab", "aa"}};
    return units[luck[0] < chance][luck[1] < chance];
}
