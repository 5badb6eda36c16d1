// What holds of all lines, tried on seeded random ones.
#include "analysis/stats/agreement.h"
#include "sim/run/kernel/simulate.h"
#include "tests/sim/line/stage.h"
#include "tests/sim/run/kernel/made.h"

#include <criterion/criterion.h>
#include <math.h>

#define ONE_OF(random, list) (list)[g_rand_int_range(random, 0, G_N_ELEMENTS(list))]

static Line random_line(const Rules *rules, GRand *random, int count) {
    static const char *const ranks[] = {"", "", "", ":2", ":4", "/Ps", "/Bw"};
    static const char *const flags[] = {"",      "",         "",         "",
                                        "",      "",         ",general", ",fortified",
                                        ",hold", ",advance", ",stalk",   ",hedgehog"};
    Line line = {0};
    while (line.count < count) {
        int troop = g_rand_int_range(random, 0, rules->catalogue->troop_count);
        const char *depth = ONE_OF(random, ranks), *flag = ONE_OF(random, flags);
        g_autofree char *text =
            g_strconcat(rules->catalogue->troops[troop].name, depth, flag, NULL);
        Side side;
        if (side_parse(rules, text, &side, NULL)) {
            for (int alike = g_rand_int_range(random, 1, 4); alike && line.count < count; alike--) {
                line.files[line.count++] = side;
            }
        }
    }
    return line;
}

static void for_random_clashes(int per_rule_set, int most_files,
                               void (*check)(const Rules *, Clash *)) {
    static const char *const rule_sets[] = {
        "", "--rules dbm --with artillery-own-bound", "--rules dba2",
        "--with hedgehogs --with heavy-foot-pursue --set pips.die=1"};
    static const int gaps[] = {0, 0, 50, 200, 450};
    g_autoptr(GRand) random = g_rand_new_with_seed(24);
    for (size_t set = 0; set < G_N_ELEMENTS(rule_sets); set++) {
        g_autoptr(Rules) rules = given_rules(NULL, rule_sets[set]);
        for (int i = 0; i < per_rule_set; i++) {
            Clash clash = {.gap = ONE_OF(random, gaps), .bounds = USUAL_LINE_BOUNDS};
            clash.going = g_rand_int_range(random, 0, GOING_COUNT);
            for (int side = 0; side < 2; side++) {
                // The first has the widest lines of all.
                int count = i ? g_rand_int_range(random, 1, most_files + 1) : most_files;
                clash.lines[side] = random_line(rules, random, count);
            }
            check(rules, &clash);
        }
    }
}

static Result played(const Rules *rules, const Clash *clash, int trials, int threads) {
    Game *game = clash_game(rules, clash);
    Result result = result_new(game);
    simulate(&(const Game *){game}, 1,
             &(RunOptions){.seed = 1, .trials = trials, .threads = threads}, &result);
    game->destroy(game);
    return result;
}

// Two counts of events that are as likely as each other differ by no more than 4.5 deviations.
static void expect_alike(const Rules *rules, const Clash *clash, uint64_t one, uint64_t other) {
    g_autofree char *a = line_spelling(rules, &clash->lines[A], true);
    g_autofree char *b = line_spelling(rules, &clash->lines[B], true);
    cr_expect_leq(fabs((double)one - (double)other), 4.5 * sqrt((double)(one + other)),
                  "%s against %s: %d and %d", a, b, (int)one, (int)other);
}

// Adds half of a fight's exact chances. False if a side can flee, which ends a fight but not a
// line.
static bool add_fight(const Rules *rules, const Clash *clash, int first, double chances[4]) {
    Duel duel = {DUEL_FIGHT,    {clash->lines[first].files[0], clash->lines[!first].files[0]},
                 clash->going,  clash->gap,
                 clash->bounds, 0,
                 false};
    Game *game = duel_game(rules, &duel, NULL);
    g_auto(Result) result = result_new(game);
    game->destroy(game);
    const double *exact = result.outcomes.exact;
    chances[first ? B_BROKE : A_BROKE] += exact[FIGHT_A_DESTROYED] / 2;
    chances[first ? A_BROKE : B_BROKE] += exact[FIGHT_B_DESTROYED] / 2;
    chances[LINE_UNRESOLVED] += exact[FIGHT_UNRESOLVED] / 2;
    chances[BOTH_BROKE] += exact[FIGHT_BOTH_DESTROYED] / 2;
    return exact[FIGHT_A_FLED] + exact[FIGHT_B_FLED] == 0;
}

static bool breaks_with_its_front(const Rules *rules, const Line *line) {
    bool by_elements = false;
    int point = line_break_point(rules, line, &by_elements);
    const Side *file = line->files;
    return point <= (by_elements ? 1 : side_traits(rules, file)->half_ee[file->drills[0]].value);
}

Test(line_properties, one_file_against_one_is_a_fight) {
    static const char *const files[] = {"Pk:2",        "Bd",      "Irr Kn",       "Wb:2",
                                        "Bw(S):2",     "Art",     "Exp",          "El",
                                        "Ax(S),stalk", "Wb,hold", "Sp,fortified", "Kn(F)"};
    g_autoptr(Rules) rules = given_rules(NULL, "");
    Agreement agreement = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        for (size_t j = 0; j < 2 * (i + 1); j++) {
            Clash clash = given_clash(rules, files[i], files[j / 2], j % 2 ? 330 : 0);
            clash.bounds = 12;
            cr_assert(breaks_with_its_front(rules, &clash.lines[A]), "%s", files[i]);
            double chances[4] = {0};
            if (add_fight(rules, &clash, A, chances) && add_fight(rules, &clash, B, chances)) {
                g_auto(Result) result = played(rules, &clash, 4000, 1);
                agreement_add(&agreement, &(Histogram){4, result.outcomes.counts, chances});
            }
        }
    }
    cr_expect_geq(agreement.tests, 140);
    cr_expect(agreement_holds(&agreement), "least p %g", agreement.least_p);
}

static void check_even(const Rules *rules, Clash *clash) {
    clash->lines[B] = clash->lines[A];
    g_auto(Result) result = played(rules, clash, 2000, 1);
    expect_alike(rules, clash, result.outcomes.counts[A_BROKE], result.outcomes.counts[B_BROKE]);
}

Test(line_properties, a_line_against_itself_is_even) {
    for_random_clashes(8, 6, check_even);
}

static Line mirrored(const Line *line) {
    Line mirror = {.count = line->count};
    for (int i = 0; i < line->count; i++) {
        mirror.files[i] = line->files[line->count - 1 - i];
    }
    return mirror;
}

static void expect_symmetry(const Rules *rules, const Clash *clash, int trials) {
    Clash swap = *clash, mirror = *clash;
    for (int side = 0; side < 2; side++) {
        swap.lines[side] = clash->lines[!side];
        mirror.lines[side] = mirrored(&clash->lines[side]);
    }
    g_auto(Result) result = played(rules, clash, trials, 1);
    g_auto(Result) of_swap = played(rules, &swap, trials, 1);
    g_auto(Result) of_mirror = played(rules, &mirror, trials, 1);
    static const int swapped[] = {B_BROKE, LINE_UNRESOLVED, A_BROKE, BOTH_BROKE};
    for (size_t i = 0; i < G_N_ELEMENTS(swapped); i++) {
        expect_alike(rules, clash, result.outcomes.counts[i], of_swap.outcomes.counts[swapped[i]]);
        expect_alike(rules, clash, result.outcomes.counts[i], of_mirror.outcomes.counts[i]);
    }
}

static void check_symmetry(const Rules *rules, Clash *clash) {
    expect_symmetry(rules, clash, 2000);
}

Test(line_properties, swapping_or_mirroring_the_sides_mirrors_the_result) {
    for_random_clashes(6, 6, check_symmetry);
    // Here the end that a side works from is worth three points.
    g_autoptr(Rules) rules = given_rules(NULL, "");
    Clash clash = given_clash(rules, "Ax + Bd", "Bd + Ps", 0);
    expect_symmetry(rules, &clash, 40000);
}

static void check_memo(const Rules *rules, Clash *clash) {
    Game *remembered = clash_game(rules, clash);
    clash->afresh = true;
    Game *afresh = clash_game(rules, clash);
    for (TrialId trial = {.key = afresh->key}; trial.number < LINE_ROUND; trial.number++) {
        Ending one = remembered->play(remembered, trial), other = afresh->play(afresh, trial);
        cr_assert_arr_eq(&one, &other, sizeof one);
    }
    remembered->destroy(remembered);
    afresh->destroy(afresh);
}

Test(line_properties, remembered_combats_and_special_instructions_give_the_same_trials) {
    for_random_clashes(20, 10, check_memo);
    for_random_clashes(1, MOST_FILES, check_memo);
}

static void check_threads(const Rules *rules, Clash *clash) {
    g_auto(Result) one = played(rules, clash, 9000, 1);
    g_auto(Result) two = played(rules, clash, 9000, 2);
    cr_expect(same_counts(&one, &two));
}

Test(line_properties, threads_change_nothing) {
    for_random_clashes(1, 4, check_threads);
}

// These give what is wrong, or NULL: Criterion's assertions are too slow to make at every step.
static const char *lane_fault(const Front *front, LaneNumber lane) {
    bool both = lanes_have(front->held[A] & front->held[B], lane);
    int gap = both ? front_ahead(front, A, lane, lane) : 1;
    if (gap < 0) {
        return "two files have passed through each other";
    }
    if (lanes_have(front->contact, lane) != !gap) {
        return "contact is stale";
    }
    if (gap && lanes_have(front->turned[A] | front->turned[B], lane)) {
        return "a file is turned with nobody to face";
    }
    Lanes attacked = front->turned[A] | front->turned[B] |
                     (front->closed[A][0] | front->closed[B][0]) >> 1 |
                     (front->closed[A][1] | front->closed[B][1]) << 1;
    if (attacked & ~front->outflanked) {
        return "an outflanked lane is not marked";
    }
    for (int i = 0; i < 4; i++) {
        int side = i / 2;
        LaneNumber target = i % 2 ? lane + 1 : lane - 1;
        if (lanes_have(front->closed[side][i % 2], lane) &&
            (!lanes_have(front->held[side], lane) || both || !lanes_have(front->contact, target) ||
             front_ahead(front, side, lane, target) ||
             lanes_have(front->closed[side][!(i % 2)], lane))) {
            return "a flank attack is stale";
        }
    }
    return NULL;
}

static const char *state_fault(const Front *front, const Rules *rules, const Clash *clash) {
    int width = MAX(clash->lines[A].count, clash->lines[B].count);
    for (int side = 0; side < 2; side++) {
        int half_ap = front->half_ap_lost[side];
        for (Lanes left = front->held[side]; left;) {
            LaneNumber lane = lanes_take(&left, A);
            const char *fault = lane < width ? lane_fault(front, lane) : "a file is off the field";
            if (fault) {
                return fault;
            }
            half_ap += side_half_ap(rules, &front->columns[side][lane]->side);
        }
        if (half_ap != 2 * line_size(rules, &clash->lines[side], EQUAL_AP)) {
            return "troops have come or gone";
        }
    }
    Lanes marked = front->contact;
    for (int side = 0; side < 2; side++) {
        marked |= front->turned[side] | front->closed[side][0] | front->closed[side][1];
    }
    marked |= front->fled[A] | front->fled[B];
    return marked & ~(front->held[A] | front->held[B]) ? "an empty lane is marked" : NULL;
}

static const char *move_fault(const Front *before, const Front *after) {
    int side = before->bound;
    Dice dice = before->dice[DICE_PIPS];
    int pips = dice_roll(&dice, before->field->pip_die);
    // Each flank attack takes a PIP, and so does each run of files that has changed lanes.
    Lanes closed = after->closed[side][0] | after->closed[side][1];
    closed &= ~(before->closed[side][0] | before->closed[side][1]);
    if (__builtin_popcountll(closed) +
            __builtin_popcountll(after->held[side] & ~before->held[side]) >
        pips) {
        return "PIPs are overspent";
    }
    for (Lanes left = before->held[side] == after->held[side] ? after->held[side] : 0; left;) {
        LaneNumber lane = lanes_take(&left, A);
        int move = field_advance(before->field, side, before->columns[side][lane]->index, 0)
                       ->approach.move;
        int most = lanes_have(before->contact, lane) ? 0 : move;
        if (ABS(after->forward[side].at[lane] - before->forward[side].at[lane]) > most) {
            return "a file has gone too far";
        }
    }
    return NULL;
}

static const char *trial_fault(const Field *field, const Clash *clash, uint64_t number) {
    static bool (*const steps[])(Front *) = {front_move, front_shoot, front_fight};
    Front front;
    front_start(&front, field, (TrialId){.number = number});
    const char *fault = state_fault(&front, field->rules, clash);
    // It goes on past the break points, to reach ragged positions.
    for (int bound = 0; bound < 48 && front.held[A] && front.held[B]; bound++) {
        for (size_t i = 0; i < G_N_ELEMENTS(steps) && !fault; i++) {
            Front before = front;
            steps[i](&front);
            fault = state_fault(&front, field->rules, clash);
            fault = fault || i ? fault : move_fault(&before, &front);
        }
        front.bound = !front.bound;
        front.moved = front.charged = 0;
    }
    return fault;
}

static void check_states(const Rules *rules, Clash *clash) {
    Field field;
    field_init(&field, rules, clash);
    const char *fault = NULL;
    for (uint64_t number = 0; number < LINE_ROUND && !fault; number++) {
        fault = trial_fault(&field, clash, number);
    }
    field_clear(&field);
    g_autofree char *a = line_spelling(rules, &clash->lines[A], true);
    g_autofree char *b = line_spelling(rules, &clash->lines[B], true);
    cr_assert_null(fault, "%s: %s against %s", fault, a, b);
}

Test(line_properties, every_step_leaves_a_sound_position) {
    for_random_clashes(100, 10, check_states);
    for_random_clashes(4, MOST_FILES, check_states);
}
