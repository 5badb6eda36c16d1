#include "analysis/matchup/matchup.h"

#include "sim/duel/bound.h"
#include "sim/rules/side.h"

bool matchup_read(const Rules *rules, const Setup *setup, Matchup *matchup, GError **error) {
    int usual_gap = setup->play == PLAY_SHOOT ? AT_FULL_RANGE : 0;
    *matchup = (Matchup){.rules = rules,
                         .play = setup->play,
                         .duel = {.kind = (DuelKind)setup->play,
                                  .going = setup->going,
                                  .gap = setup->has_gap ? setup->gap : usual_gap,
                                  .bounds = setup->bounds ? setup->bounds : USUAL_BOUNDS,
                                  .bound = setup->bound,
                                  .locked = setup->locked}};
    for (int i = 0; i < 2; i++) {
        if (!side_parse(rules, setup->sides[i], &matchup->duel.sides[i], error)) {
            return error_at(error, setup->places[i]);
        }
    }
    Lane lane;
    if (!lane_open(rules, &matchup->duel, &lane, NULL, error)) {
        return error_at(error, setup->places[0]);
    }
    matchup->duel.gap = lane.duel.gap;
    return true;
}

Game *matchup_game(const Matchup *matchup) {
    return duel_game(matchup->rules, &matchup->duel, NULL);
}

void game_free(Game *game) {
    game->destroy(game);
}

char *matchup_side(const Matchup *matchup, int side) {
    return side_spelling(matchup->rules, &matchup->duel.sides[side], matchup->play == PLAY_FIGHT);
}

double matchup_ap(const Matchup *matchup, int side) {
    return side_half_ap(matchup->rules, &matchup->duel.sides[side]) / 2.0;
}

char *matchup_troops(const Matchup *matchup) {
    const Troop *troops = matchup->rules->catalogue->troops;
    const Side *sides = matchup->duel.sides;
    return g_strjoin(" ", troops[sides[0].troops[0]].name, troops[sides[1].troops[0]].name, NULL);
}

void matchup_reach(const Matchup *matchup, int *range, int *move) {
    Lane lane;
    lane_open(matchup->rules, &matchup->duel, &lane, NULL, NULL);
    *range = MAX(*range, MAX(lane.approaches[0].range, lane.approaches[1].range));
    *move = MAX(*move, lane.approaches[0].move);
}

void matchup_cite(const Matchup *matchup, GHashTable *paths) {
    duel_cite(matchup->rules, &matchup->duel, paths);
}
