#include "analysis/matchup/matchup.h"

#include "sim/duel/bound.h"
#include "sim/rules/side.h"

static bool read_clash(const Rules *rules, Setup *setup, Clash *clash, GError **error) {
    for (int i = 0; i < 2; i++) {
        if (!line_parse(rules, setup->sides[i], &clash->lines[i], error)) {
            return error_at(error, setup->places[i]);
        }
    }
    clash->going = setup->going;
    clash->gap = setup->gap;
    clash->bounds = setup_bounds(setup);
    clash->afresh = setup->afresh;
    return lines_fit(rules, &setup->fit, clash->lines, error) || error_at(error, setup->places[0]);
}

static bool read_duel(Matchup *matchup, GError **error) {
    const Setup *setup = &matchup->setup;
    for (int i = 0; i < 2; i++) {
        if (!side_parse(matchup->rules, setup->sides[i], &matchup->duel.sides[i], error)) {
            return error_at(error, setup->places[i]);
        }
    }
    matchup->duel.kind = (DuelKind)setup->play;
    Lane lane;
    if (!lane_open(matchup->rules, &matchup->duel, &lane, NULL, error)) {
        return error_at(error, setup->places[0]);
    }
    matchup->duel.gap = lane.duel.gap;
    return true;
}

bool matchup_read(const Rules *rules, const Setup *setup, Matchup *matchup, GError **error) {
    int usual_gap = setup->play == PLAY_SHOOT ? AT_FULL_RANGE : 0;
    *matchup = (Matchup){.rules = rules,
                         .play = setup->play,
                         .setup = *setup,
                         .duel = {.going = setup->going,
                                  .gap = setup->has_gap ? setup->gap : usual_gap,
                                  .bounds = setup_bounds(setup),
                                  .bound = setup->bound,
                                  .locked = setup->locked}};
    if (setup->play != PLAY_LINE) {
        return read_duel(matchup, error);
    }
    Clash clash;
    Setup fitted = *setup;
    return read_clash(rules, &fitted, &clash, error);
}

Clash matchup_clash(const Matchup *matchup, Fit *fit) {
    Clash clash = {0};
    Setup setup = matchup->setup;
    read_clash(matchup->rules, &setup, &clash, NULL);
    if (fit) {
        *fit = setup.fit;
    }
    return clash;
}

// A duel is taken as lines of one file.
static Clash lines_of(const Matchup *matchup) {
    if (matchup->play == PLAY_LINE) {
        return matchup_clash(matchup, NULL);
    }
    return (Clash){.lines = {{1, {matchup->duel.sides[0]}}, {1, {matchup->duel.sides[1]}}}};
}

Game *matchup_game(const Matchup *matchup) {
    if (matchup->play != PLAY_LINE) {
        return duel_game(matchup->rules, &matchup->duel, NULL);
    }
    Clash clash = matchup_clash(matchup, NULL);
    return clash_game(matchup->rules, &clash);
}

void game_free(Game *game) {
    game->destroy(game);
}

char *matchup_side(const Matchup *matchup, int side) {
    if (matchup->play != PLAY_LINE) {
        return side_spelling(matchup->rules, &matchup->duel.sides[side],
                             matchup->play == PLAY_FIGHT);
    }
    Clash clash = matchup_clash(matchup, NULL);
    return line_spelling(matchup->rules, &clash.lines[side], true);
}

double matchup_ap(const Matchup *matchup, int side) {
    Clash clash = lines_of(matchup);
    return line_size(matchup->rules, &clash.lines[side], EQUAL_AP);
}

char *matchup_troops(const Matchup *matchup) {
    const Troop *troops = matchup->rules->catalogue->troops;
    Clash clash = lines_of(matchup);
    return g_strjoin(" ", troops[clash.lines[0].files->troops[0]].name,
                     troops[clash.lines[1].files->troops[0]].name, NULL);
}

void matchup_reach(const Matchup *matchup, Reach *reach) {
    Clash clash = lines_of(matchup);
    Going going = matchup->rules->goings[matchup->duel.going];
    for (int side = 0; side < 2; side++) {
        for (int i = 0; i < clash.lines[side].count; i++) {
            Situation own = {&clash.lines[side].files[i], going, 0, 0};
            Situation enemy = {clash.lines[!side].files, going, 0, 0};
            Approach approach = approach_of(matchup->rules, &own, &enemy, NULL);
            reach->range = MAX(reach->range, approach.range);
            reach->move = MAX(reach->move, side ? 0 : approach.move);
        }
    }
}

void matchup_cite(const Matchup *matchup, GHashTable *paths) {
    duel_cite(matchup->rules, &matchup->duel, paths);
}
