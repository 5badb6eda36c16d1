// The blocks `decision` and `advice`, through the program. Novices keep the battles quick, and the
// numbers tried are far enough apart for a few battles to separate them.
#include "tests/support/program.h"
#include "tests/support/study.h"

#include <criterion/criterion.h>

#define NOVICES "commander: novice, budget: 100, terrain: steppe"
#define SPEARS                                                                                     \
    "decision: Spears against foot, id: spears, number: factors.Sp.foot, purpose: to test, "       \
    "who: spears, up_to: 2, battle: {a: hoplite, b: viking, trials: 60, " NOVICES "}"
#define QUICKLY SPEARS ", readings: no"

static Run *decide(const Folder *folder, const char *top, const char *block, const char *options) {
    g_autofree char *study = g_strdup_printf("trials: 1000\n%s\nshow: [{%s}]", top, block);
    folder_write(folder, "study.yaml", study, 0600);
    return program_ok(folder, "report study.yaml --format json --force %s", options);
}

static const char *answer_of(const Run *run) {
    return text_at(run, "answers.0.explanation");
}

Test(decision, restores_a_number_that_a_house_rule_has_spoilt) {
    g_autoptr(Folder) folder = folder_new();
    g_autoptr(Run) run = decide(folder, "set: {factors.Sp.foot: 1}",
                                QUICKLY ", values: [4, 8], yardstick: DBM, "
                                        "duel: {a: Sp, b: Bd}, line: {a: Sp, b: Bd, trials: 100}",
                                "");
    cr_expect_str_eq(text_at(run, "decisions.0.path"), "factors.Sp.foot");
    cr_expect_eq(number_at(run, "decisions.0.now"), 1);
    cr_expect_eq(number_at(run, "decisions.0.recommended"), 4);
    cr_expect_str_eq(text_at(run, "answers.0.verdict"), "Change 1 to 4");
    // The value in force is tried though it was not listed, and a higher factor scores more.
    for (const char *const *scale = (const char *const[]){"duel", "line", "battle", NULL}; *scale;
         scale++) {
        g_autofree char *low = g_strdup_printf("decisions.0.values.0.%s.high", *scale);
        g_autofree char *high = g_strdup_printf("decisions.0.values.2.%s.low", *scale);
        cr_expect_lt(number_at(run, low), number_at(run, high), "%s", *scale);
    }
    cr_expect_eq(number_at(run, "decisions.0.values.1.duel.estimate"),
                 number_at(run, "decisions.0.before.duel.estimate"));
    g_autofree char *page = folder_read(folder, "results/report.md");
    g_autofree char *replay = folder_read(folder, "results/report-replay-spears.html");
    cr_assert(page && replay);
    EXPECT_HAS(page, "these duels would change most");
    EXPECT_HAS(page, "Watch a battle at 4, where it counts in");
    cr_expect_eq(
        program_exact("a_destroyed", "odds Sp Bd --rules %s/results/report-spears.yaml", folder),
        program_exact("a_destroyed", "odds Sp Bd"));
}

Test(decision, an_even_fight_is_another_yardstick_and_the_answer_names_both) {
    g_autoptr(Folder) folder = folder_new();
    g_autoptr(Run) run = decide(folder, "",
                                QUICKLY ", values: [1, 4], yardstick: before, "
                                        "before: {label: weak spears, factors.Sp.foot: 1}",
                                "");
    cr_expect_eq(number_at(run, "decisions.0.recommended"), 1);
    cr_expect_eq(number_at(run, "decisions.0.other_yardstick.recommended"), 4);
    EXPECT_HAS(answer_of(run), "under weak spears");
    EXPECT_HAS(answer_of(run), "Aiming at an even fight would give 4.");
}

Test(decision, values_that_the_battles_cannot_separate_leave_the_rule_as_written) {
    g_autoptr(Folder) folder = folder_new();
    g_autoptr(Run) run = decide(folder, "set: {factors.Sp.foot: 9}",
                                QUICKLY ", values: [8], yardstick: even", "--trials 100");
    cr_expect_eq(number_at(run, "decisions.0.recommended"), 9);
    cr_expect_eq(json_array_size(json_at(run->json, "decisions.0.contenders")), 2);
    EXPECT_HAS(answer_of(run), "stays as written");
}

Test(decision, a_number_that_never_arises_is_said_to_change_no_battle) {
    g_autoptr(Folder) folder = folder_new();
    g_autoptr(Run) run =
        decide(folder, "",
               "decision: D, number: factors.El.foot, values: 3..5, purpose: p, yardstick: even, "
               "readings: no, battle: {a: hoplite, b: viking, trials: 4, " NOVICES "}",
               "");
    EXPECT_HAS(answer_of(run), "The number changed no battle");
    cr_expect_eq(number_at(run, "decisions.0.values.0.battles"), 4);
}

Test(decision, a_value_that_alone_meets_its_needs_is_chosen_though_no_battle_shows_it) {
    g_autoptr(Folder) folder = folder_new();
    g_autoptr(Run) run =
        decide(folder, "",
               "decision: D, number: factors.Bd.shot_at, values: [4], purpose: p., yardstick: "
               "even, readings: no, "
               "needs: {says: s, play: shoot, a: 'Bw,aided=1', b: Bd, measure: b_destroyed}, "
               "battle: {a: gallic, b: hoplite, trials: 2, " NOVICES "}",
               "");
    cr_expect_str_eq(text_at(run, "answers.0.verdict"), "Change 5 to 4");
    EXPECT_LACKS(answer_of(run), "as written");
    EXPECT_LACKS(answer_of(run), "..");
}

Test(decision, a_value_that_fails_its_needs_is_never_chosen) {
    g_autoptr(Folder) folder = folder_new();
    g_autoptr(Run) run =
        decide(folder, "",
               QUICKLY ", values: [1], yardstick: DBM, needs: {says: lets "
                       "psiloi destroy them, play: odds, a: Ps, b: Sp, measure: b_destroyed}",
               "--trials 100");
    cr_expect_eq(number_at(run, "decisions.0.recommended"), 1);
    EXPECT_HAS(answer_of(run), "Only 1 lets psiloi destroy them.");
}

#define KNIGHTS                                                                                    \
    "decision: K, number: factors.Kn.shot_at, values: +3..+4, purpose: p, yardstick: DBM, "        \
    "readings: no, up_to: 1, battle: {a: norman, b: persian, trials: 20, " NOVICES "}"

Test(decision, a_reading_of_the_number_has_its_own_answer_until_a_book_settles_it) {
    g_autoptr(Folder) folder = folder_new();
    g_autoptr(Run) run = decide(folder, "", KNIGHTS, "");
    EXPECT_HAS(text_at(run, "answers.0.beside"), "If your DBM rulebook has 3");
    folder_write(folder, "book.yaml", "factors.Kn.shot_at: 3\n", 0600);
    g_autoptr(Run) settled = decide(folder, "", KNIGHTS, "--book book.yaml");
    cr_expect_eq(json_array_size(json_at(settled->json, "decisions.0.readings")), 0);
    cr_expect_eq(number_at(settled, "decisions.0.target.estimate"),
                 number_at(run, "decisions.0.readings.0.target.estimate"));
    cr_expect_neq(number_at(settled, "decisions.0.target.estimate"),
                  number_at(run, "decisions.0.target.estimate"));
}

Test(decision, a_cheaper_troop_scores_more) {
    g_autoptr(Folder) folder = folder_new();
    g_autoptr(Run) run = decide(folder, "", QUICKLY ", values: [5], yardstick: even, cost: Sp", "");
    cr_expect_eq(number_at(run, "decisions.0.values.0.at_cost.0.ap"), -1);
    cr_expect_gt(number_at(run, "decisions.0.values.0.at_cost.0.estimate"),
                 number_at(run, "decisions.0.values.0.at_cost.1.estimate"));
    EXPECT_HAS(answer_of(run), "1 AP");
}

Test(decision, a_value_far_ahead_holds_in_most_rulebooks) {
    g_autoptr(Folder) folder = folder_new();
    g_autoptr(Run) run =
        decide(folder, "set: {factors.Sp.foot: 0}\nrulebooks: 20",
               SPEARS ", values: [4], yardstick: before, before: {factors.Sp.foot: 4}", "");
    cr_expect_gt(number_at(run, "decisions.0.holds_in"), 0.7);
    EXPECT_HAS(text_at(run, "answers.0.sureness"), "plausible rulebooks");
}

Test(decision, quotes_a_repeat_only_if_it_is_under_the_same_rules) {
    g_autoptr(Folder) folder = folder_new();
    const char *block = QUICKLY ", values: [0], yardstick: DBM, repeated_in: again";
    run_free(decide(folder, "name: again", QUICKLY ", values: [0], yardstick: DBM", "--seed 2"));
    g_autoptr(Run) run = decide(folder, "", block, "");
    EXPECT_HAS(text_at(run, "answers.0.sureness"), "Novice commanders agree.");
    g_autoptr(Run) other = decide(
        folder, "", QUICKLY ", values: [1], yardstick: DBM, repeated_in: again", "--trials 100");
    cr_expect(json_is_null(json_at(other->json, "answers.0.sureness")));
    g_autoptr(Run) changed = decide(folder, "with: hedgehogs", block, "--trials 100");
    cr_expect(json_is_null(json_at(changed->json, "answers.0.sureness")));
}

Test(decision, is_the_same_on_any_threads_and_from_a_saved_run) {
    g_autoptr(Folder) folder = folder_new();
    const char *block = KNIGHTS ", cost: Kn";
    g_autoptr(Run) first = decide(folder, "", block, "--threads 1 --save run.json");
    g_autoptr(Run) resumed = decide(folder, "", block, "--save run.json");
    g_autoptr(Run) afresh = decide(folder, "", block, "--threads 3");
    cr_expect(json_equal(json_at(first->json, "decisions"), json_at(resumed->json, "decisions")));
    cr_expect(json_equal(json_at(first->json, "decisions"), json_at(afresh->json, "decisions")));
}

Test(decision, is_refused_with_the_reason) {
    static const char *const cases[][2] = {
        {SPEARS ", values: 3..5", "needs 'yardstick'"},
        {SPEARS ", values: [4], yardstick: even", "a value besides the one in force"},
        {SPEARS ", values: 0..9, yardstick: even", "at most 8 values"},
        {SPEARS ", values: 3..5, yardstick: evn", "did you mean 'even'"},
        {SPEARS ", values: 3..5, yardstick: even, with: hedgehogs", "one number alone"},
        {SPEARS ", values: 3..5, yardstick: even, duel: {a: Sp, b: Bd, measure: a_destroyed}",
         "cannot change its play or its measure"},
        {SPEARS ", values: 3..5, yardstick: even, duel: {a: Sp, rows: {b: [Bd]}}", "rows"},
        {SPEARS ", values: 3..5, yardstick: even, cost: Ps", "too cheap"},
        {SPEARS ", values: 3..5, yardstick: even, repeated_in: ../x", "plain letters"},
        {SPEARS ", values: 3..5, yardstick: even, needs: {says: s, play: line, a: Sp, b: Bd, "
                "measure: a_broke}",
         "an exact play"},
        {"decision: D, number: factors.Sp.foot, values: 3..5, purpose: p, yardstick: even, "
         "battle: {a: hoplite, b: viking, trials: 1M}",
         "too many to finish"},
        {"decision: D, number: costs.Pk.reg.O, values: 3..5, cost: Pk, purpose: p, yardstick: "
         "even, "
         "battle: {a: swiss, b: viking}",
         "itself a cost of Pk"},
        {"advice: A, rule: hedgehog, battle: {a: swiss, b: norman}", "did you mean 'hedgehogs'"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Arena) arena = arena_new();
        EXPECT_HAS(study_refusal(arena, arena_printf(arena, "show: [{%s}]", cases[i][0])),
                   cases[i][1]);
    }
}

Test(advice, follows_what_the_rule_does_in_battle) {
    g_autoptr(Folder) folder = folder_new();
    folder_write(
        folder, "club.yaml",
        "extends: dbm24\npatches: {weak: {kind: option, about: a, set: {factors.Sp.foot: 1}}}\n",
        0600);
    g_autoptr(Run) weak = decide(
        folder, "rules: club.yaml",
        "advice: A, rule: weak, who: spears, battle: {a: hoplite, b: viking, trials: 60, " NOVICES
        "}",
        "");
    cr_expect_str_eq(text_at(weak, "answers.0.verdict"),
                     "Play it only if you want spears to be weaker");
    g_autoptr(Run) idle = decide(
        folder, "",
        "advice: A, rule: hedgehogs, battle: {a: viking, b: gallic, trials: 4, " NOVICES "}", "");
    cr_expect_str_eq(text_at(idle, "answers.0.verdict"), "It changed no battle");
}
