#include "tests/sim/line/stage.h"

#include <criterion/criterion.h>
#include <string.h>

Line given_line(const Rules *rules, const char *text) {
    Line line;
    g_autoptr(GError) error = NULL;
    bool read = line_parse(rules, text, &line, &error);
    cr_assert(read, "%s: %s", text, error ? error->message : "");
    return line;
}

Clash given_clash(const Rules *rules, const char *a, const char *b, int gap) {
    return (Clash){.lines = {given_line(rules, a), given_line(rules, b)},
                   .gap = gap,
                   .bounds = USUAL_LINE_BOUNDS};
}

Stage *stage_new(const char *a, const char *b, int gap, const char *options) {
    Stage *stage = g_new0(Stage, 1);
    stage->rules = given_rules(NULL, options);
    Clash clash = given_clash(stage->rules, a, b, gap);
    field_init(&stage->field, stage->rules, &clash);
    front_start(&stage->front, &stage->field, (TrialId){0});
    return stage;
}

void stage_free(Stage *stage) {
    field_clear(&stage->field);
    rules_free(stage->rules);
    g_free(stage);
}

Dice loaded_dice(int faces, int face) {
    cr_assert(face >= 1 && face <= faces);
    for (uint64_t seed = 0;; seed++) {
        Dice dice = dice_seeded(seed, 0), rolled = dice;
        if (dice_roll(&rolled, faces) == face) {
            return dice;
        }
    }
}

void stage_move(Stage *stage, int side, int pips) {
    Front *front = &stage->front;
    front->bound = side;
    front->moved = front->charged = 0;
    front->dice[DICE_PIPS] = loaded_dice(stage->field.pip_die, pips);
    front_move(front);
}

void stage_resolve(Stage *stage, int lane, int fates, const int pursuits[2]) {
    Front *front = &stage->front;
    Odds odds = {0};
    memset(odds.fates, fates, sizeof odds.fates);
    int moves[] = {front_advance(front, A, lane, lane)->approach.move,
                   front_advance(front, B, lane, lane)->approach.move};
    odds_set_movements(&odds, lanes_have(front->contact, lane), (const int[]){30, 30}, pursuits,
                       moves);
    front_resolve(front, (const LaneNumber[]){lane, lane}, &odds, DICE_CLOSE_COMBAT);
}

void stage_suffer(Stage *stage, int side, int lane, Fate fate) {
    stage_resolve(stage, lane, (int)fate * (side ? 1 : FATE_COUNT), (const int[]){0, 0});
}

void stage_remove(Stage *stage, int side, int lane) {
    front_remove(&stage->front, side, lane);
}

void expect_files(const Stage *stage, int side, const char *expected) {
    g_autoptr(GString) text = g_string_new("");
    for (int lane = 0; lane < MAX(stage->field.file_counts[A], stage->field.file_counts[B]);
         lane++) {
        if (lanes_have(stage->front.held[side], lane)) {
            g_string_append_printf(text, " %d", stage->front.forward[side].at[lane]);
        } else {
            g_string_append(text, " .");
        }
    }
    cr_expect(strcmp(text->str + 1, expected) == 0, "%c is at%s, not %s", 'A' + side, text->str,
              expected);
}
