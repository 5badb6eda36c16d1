#include "tests/bench/matchups.h"

#include "sim/duel/duel.h"
#include "sim/rules/side.h"

#include <stdlib.h>

static void exit_on(const GError *error) {
    if (error) {
        g_printerr("%s\n", error->message);
        exit(1);
    }
}

static Rules *rules_of(RuleChoice choice) {
    GError *error = NULL;
    Rules *rules = rules_load(&choice, &error);
    exit_on(error);
    return rules;
}

Rules *matchup_rules(void) {
    return rules_of((RuleChoice){.name = "dbm24"});
}

Rules *matchup_other_rules(void) {
    Change change = {.kind = CHANGE_SET, .name = "factors.Sp.foot", .value = "3"};
    return rules_of((RuleChoice){.name = "dbm", .changes = &change, .change_count = 1});
}

static Game *game_of(const Rules *rules, const char *a, const char *b, Duel duel) {
    GError *error = NULL;
    Game *game = NULL;
    if (side_parse(rules, a, &duel.sides[0], &error) &&
        side_parse(rules, b, &duel.sides[1], &error)) {
        game = duel_game(rules, &duel, &error);
    }
    exit_on(error);
    return game;
}

const char *matchup_name(Matchup matchup) {
    static const char *const names[] = {"Sp v Ax, exchange", "Sp v Ax, 12 bounds",
                                        "Kn v Bw(S):2 from 400p"};
    return names[matchup];
}

Game *matchup_game(const Rules *rules, Matchup matchup) {
    Duel fight = {.kind = DUEL_FIGHT, .bounds = FIGHT_BOUNDS};
    switch (matchup) {
    case MATCHUP_EXCHANGE:
        return game_of(rules, "Sp", "Ax", (Duel){.kind = DUEL_ODDS, .bounds = 1});
    case MATCHUP_FIGHT:
        return game_of(rules, "Sp", "Ax", fight);
    default:
        fight.gap = 400;
        return game_of(rules, "Kn", "Bw(S):2", fight);
    }
}

static void destroy_game(gpointer game) {
    ((Game *)game)->destroy(game);
}

GPtrArray *matchup_study(const Rules *rules) {
    const char *chargers[] = {"Kn", "Kn(S)", "Kn(F)", "Kn,stalk", "Bd", "Sp:2"};
    const char *shooters[] = {"Bw", "Bw(S):2", "Bw(I),aided=2", "Art", "WWg"};
    GPtrArray *games = g_ptr_array_new_with_free_func(destroy_game);
    for (size_t a = 0; a < G_N_ELEMENTS(chargers); a++) {
        for (size_t b = 0; b < G_N_ELEMENTS(shooters); b++) {
            for (int gap = 510; gap <= 650; gap += 10) {
                Duel duel = {.kind = DUEL_FIGHT, .gap = gap, .bounds = 200};
                g_ptr_array_add(games, game_of(rules, chargers[a], shooters[b], duel));
            }
        }
    }
    return games;
}
