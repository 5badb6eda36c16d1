#include "analysis/matchup/setup.h"

#include "sim/base/words.h"

const char *const PLAY_WORDS[] = {"odds", "shoot", "fight", NULL};

bool setup_set(Setup *setup, const char *key, const char *text, GError **error) {
    if (same_word(key, "going")) {
        int going = 0;
        bool known = read_choice("going", text, GOING_WORDS, &going, error);
        setup->going = known ? (Going)going : setup->going;
        return known;
    }
    if (same_word(key, "gap")) {
        setup->has_gap = true;
        return read_paces("the gap", text, 0, MOST_PACES, &setup->gap, error);
    }
    if (same_word(key, "bounds")) {
        return read_int("the number of bounds", text, 1, MOST_BOUNDS, &setup->bounds, error);
    }
    if (same_word(key, "bound")) {
        setup->bound = word_index(text, (const char *const[]){"a", "b", NULL});
        return setup->bound >= 0 ||
               bad_input(error, "whose bound it is, is a or b, not '%s'", text);
    }
    return read_yes_no("locked", text, &setup->locked, error);
}

bool play_takes(Play play, const char *key) {
    static const char *const keys[][6] = {[PLAY_ODDS] = {"going", "bound", "locked"},
                                          [PLAY_SHOOT] = {"going", "gap"},
                                          [PLAY_FIGHT] = {"going", "gap", "bounds"}};
    return word_index(key, keys[play]) >= 0;
}

const Outcomes *play_outcomes(Play play) {
    return duel_outcomes((DuelKind)play);
}

const char *play_measure(Play play) {
    static const char *const measures[] = {[PLAY_ODDS] = "b_destroyed - a_destroyed",
                                           [PLAY_SHOOT] = "b_destroyed",
                                           [PLAY_FIGHT] = "a_wins - b_wins"};
    return measures[play];
}
