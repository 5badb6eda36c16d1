#include "sim/line/clash.h"

#include "sim/duel/duel.h"
#include "sim/line/step.h"

#include <stddef.h>
#include <string.h>

typedef struct {
    Game game;
    Field field;
    Front starts[LINE_ROUND];
} ClashGame;

const Outcomes LINE_OUTCOMES = {4, {"a_broke", "unresolved", "b_broke", "both_broke"}};

static void seed_dice(Front *front, TrialId trial) {
    front->dice[DICE_CLOSE_COMBAT] = dice_for(trial, DICE_CLOSE_COMBAT);
    front->dice[DICE_PIPS] = dice_for(trial, DICE_PIPS);
    if (front->field->anyone_shoots) {
        front->dice[DICE_SHOOTING] = dice_for(trial, DICE_SHOOTING);
    }
}

// Trials take turns: at who has the first bound; at which way a line that cannot be centred exactly
// is set over by half a file; and at being played in a mirror, since a side works from its left.
void front_start(Front *front, const Field *field, TrialId trial) {
    *front = (Front){.field = field,
                     .edges = {field->edges[0], field->edges[1]},
                     .bound = (int)(trial.number & 1)};
    seed_dice(front, trial);
    int set_over = (int)(trial.number >> 1 & 1), mirrored = (int)(trial.number >> 2 & 1);
    for (int side = 0; side < 2; side++) {
        for (int i = 0; i < MOST_FILES + QUAD; i++) {
            front->forward[side].with_margins[i] = NOWHERE;
        }
        front->move[side] = MOVE_STEPS[field->uses_avx2][side];
        front->fight[side] = FIGHT_STEPS[field->uses_avx2][side];
        int count = field->file_counts[side], first = (field->width - count + set_over) / 2;
        for (int i = 0; i < count; i++) {
            front_place(front, side, first + (side != mirrored ? count - 1 - i : i),
                        &field->columns[side][field->files[side][i]], side ? -field->gap : 0);
        }
    }
    if (!field->gap) {
        front->contact = front->charged = front->held[0] & front->held[1];
        front->moved = front->held[front->bound];
        front->advanced[0] = front->advanced[1] = true;
    }
}

// Only that many lanes are copied, and the one on each side of them.
static INLINE void copy_front(Front *restrict to, const Front *restrict from, int lanes) {
    to->field = from->field;
    memcpy(to->held, from->held, offsetof(Front, dice) - offsetof(Front, held));
    for (int side = 0; side < 2; side++) {
        memcpy(to->columns[side], from->columns[side], lanes * sizeof(const Column *));
        memcpy(&to->forward[side], &from->forward[side], (lanes + 2) * sizeof(int));
        memcpy(&to->base[side], &from->base[side], (lanes + 2) * sizeof(int));
        memcpy(&to->depth[side], &from->depth[side], (lanes + 2) * sizeof(int));
    }
}

static Ending play(const Game *game, TrialId trial) {
    static const int outcomes[2][2] = {{LINE_UNRESOLVED, B_BROKE}, {A_BROKE, BOTH_BROKE}};
    const ClashGame *made = (const ClashGame *)game;
    const Field *field = &made->field;
    Front front;
    const Front *start = &made->starts[trial.number % LINE_ROUND];
    if (field->width <= 2 * QUAD) {
        copy_front(&front, start, 2 * QUAD); // a fixed size is much the quickest
    } else {
        front = *start;
    }
    seed_dice(&front, trial);
    int bounds = 0, outcome = LINE_UNRESOLVED, losses = 0;
    int idle = 0, fruitless = 0; // bounds since anything happened, and of fighting since a loss
    for (bool over = false; !over && bounds < field->bounds; bounds++) {
        // With no gap, the first bound's move is the one that brought the lines together.
        bool moved = (bounds || field->gap) && front_move(&front);
        bool fought = field->anyone_shoots && front_shoot(&front);
        fought |= front_fight(&front);
        idle = moved || fought ? 0 : idle + 1;
        if (front.losses[0] + front.losses[1] > losses) {
            losses = front.losses[0] + front.losses[1];
            fruitless = 0;
            outcome = outcomes[front.losses[0] >= field->break_points[0]]
                              [front.losses[1] >= field->break_points[1]];
            over = outcome != LINE_UNRESOLVED;
        } else {
            fruitless += fought;
            // Once each side has had an idle bound, nothing will happen again.
            over = (idle >= 2 || fruitless >= DEADLOCK_BOUNDS) && !is_limited(field->bounds);
        }
        front.bound ^= 1;
        front.moved = front.charged = 0;
    }
    return (Ending){outcome, bounds, {front.half_ap_lost[0], front.half_ap_lost[1]}};
}

static void destroy(Game *game) {
    field_clear(&((ClashGame *)game)->field);
    g_free(game);
}

Game *clash_game(const Rules *rules, const Clash *clash) {
    g_autofree char *a = line_spelling(rules, &clash->lines[0], false);
    g_autofree char *b = line_spelling(rules, &clash->lines[1], false);
    g_autofree char *spelling = g_strdup_printf("line %s against %s gap=%d", a, b, clash->gap);
    ClashGame *made = g_new(ClashGame, 1);
    made->game = (Game){.outcomes = &LINE_OUTCOMES,
                        .key = dice_key(spelling),
                        .bounds = clash->bounds,
                        .play = play,
                        .destroy = destroy};
    for (int side = 0; side < 2; side++) {
        made->game.most_half_ap[side] = (int)(2 * line_size(rules, &clash->lines[side], EQUAL_AP));
    }
    field_init(&made->field, rules, clash);
    for (uint64_t number = 0; number < LINE_ROUND; number++) {
        front_start(&made->starts[number], &made->field, (TrialId){.number = number});
    }
    return &made->game;
}
