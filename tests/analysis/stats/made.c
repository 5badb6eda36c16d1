#include "tests/analysis/stats/made.h"

#include <string.h>

static PitchedEnding ending_of(char letter) {
    static const char letters[] = "adub";
    int outcome = (int)(strchr(letters, g_ascii_tolower(letter)) - letters);
    return (PitchedEnding){{outcome, 1, {0, 0}}, g_ascii_isupper(letter), (uint64_t)letter, 0};
}

Tally *made_tally(Arena *arena, const Play *play, bool with_figures) {
    return arena_own(arena, tally_new(play, with_figures), (GDestroyNotify)tally_free);
}

Tally *made_battles(Arena *arena) {
    Play *play = ARENA_NEW(arena, Play, 1);
    *play = PLAY_BATTLE;
    play->counters = 0;
    Tally *tally = made_tally(arena, play, true);
    const Scenario *scenario = given_scenario(arena, "", "battle a=norman b=viking bounds=48");
    tally_set_limits(tally, scenario, scenario);
    return tally;
}

void made_restart(Tally *tally) {
    g_autofree Moments *kept = g_memdup2(tally->moments, tally->figure_count * sizeof(Moments));
    tally_clear(tally);
    for (int figure = 0; figure < tally->figure_count; figure++) {
        memcpy(tally->moments[figure].most, kept[figure].most, sizeof kept->most);
    }
}

void made_endings(Tally *tally, int units, int battles, const PitchedEnding *before,
                  const PitchedEnding *after) {
    g_autofree BattleRecord *records = g_new(BattleRecord, 4);
    Observation seen[2][2];
    for (int i = 0; i < 2 * battles; i++) {
        const PitchedEnding *ending = &(i % 2 == BEFORE ? before : after)[i / 2];
        battle_record(ending, i / 2, &records[i]);
        seen[i % 2][i / 2] =
            (Observation){ending->ending.outcome, ending->history, &records[i], ending->luck, NULL};
    }
    tally_count(tally, tally_trials(tally), battles, seen[BEFORE], seen[AFTER], units);
}

void made_units(Tally *tally, int units, const char *before, const char *after) {
    PitchedEnding was[2] = {0}, is[2] = {0};
    int battles = after[1] ? 2 : 1;
    for (int i = 0; i < battles; i++) {
        was[i] = ending_of((before ? before : after)[i]);
        is[i] = ending_of(after[i]);
    }
    made_endings(tally, units, battles, was, is);
}

Comparison *made_rumbles(Arena *arena) {
    const char *line = arena_printf(arena, "rumble armies=swiss,scots players=%d", MADE_PLAYERS);
    return comparison_new(arena, NULL, given_scenario(arena, "--rules rumble", line), 1, 0, 0,
                          true);
}

void made_rumble(const Comparison *comparison, int times, const RumbleEnding *before,
                 RumbleEnding after) {
    RumbleRecord records[] = {{.ending = before ? *before : after}, {.ending = after}};
    Observation seen[2];
    for (Stage stage = BEFORE; stage <= AFTER; stage++) {
        rumble_record(comparison->after->setup.players, &records[stage]);
        seen[stage] = (Observation){records[stage].decided ? RUMBLE_WON : RUMBLE_UNRESOLVED,
                                    .record = &records[stage]};
    }
    tally_count(comparison->tally, tally_trials(comparison->tally), 1, &seen[BEFORE], &seen[AFTER],
                times);
}

Estimate made_estimate(const Tally *tally, const char *measure, Stage stage) {
    g_autoptr(Arena) arena = arena_new();
    Measure named = measure_named(arena, tally->play, measure);
    return tally_estimate(tally, &named, stage);
}

Estimate made_figure(const Tally *tally, int figure, Stage stage) {
    g_autoptr(Arena) arena = arena_new();
    Measure measure = measure_of_figure(arena, tally->play, figure);
    return tally_estimate(tally, &measure, stage);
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
