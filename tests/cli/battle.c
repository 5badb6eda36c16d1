// No test here rests on how a particular battle goes.
#include "tests/support/program.h"

#include <criterion/criterion.h>

static const char *const KEYS[] = {"a_won", "drawn", "unresolved", "b_won"};

static double count_of(const Run *run, const char *within, int outcome) {
    g_autofree char *path = g_strdup_printf("%soutcomes.%s.count", within, KEYS[outcome]);
    return number_at(run, path);
}

static void expect_counts(const Run *run, const char *within, double trials) {
    double sum = 0;
    for (int i = 0; i < 4; i++) {
        sum += count_of(run, within, i);
    }
    cr_expect_eq(sum, trials, "%s", within);
}

Test(cli_battle, an_odd_run_adds_up_in_every_format_on_any_threads) {
    g_autoptr(Folder) folder = folder_new();
    g_autoptr(Run) run =
        program_in_every_format(folder, "battle english scots --trials 9", "A won");
    expect_counts(run, "", 9);
    cr_expect(json_is_null(json_at(run->json, "outcomes.a_won.exact")));
    cr_expect_eq(number_at(run, "arose.0.rule"), 1);
    EXPECT_HAS(run->err, "attacks once more");
}

Test(cli_battle, it_does_not_matter_which_army_is_named_first) {
    g_autoptr(Run) one = program_ok(NULL, "battle norman viking --commander-a aggressive "
                                          "--policy-b forward --trials 20 --format json");
    g_autoptr(Run) other = program_ok(NULL, "battle viking norman --commander-b aggressive "
                                            "--policy-a forward --trials 20 --format json");
    for (int i = 0; i < 4; i++) {
        cr_expect_eq(count_of(one, "", i), count_of(other, "", i % 3 ? i : 3 - i));
    }
    cr_expect(
        json_equal(json_at(one->json, "attacker_share"), json_at(other->json, "attacker_share")));
    cr_expect(json_equal(json_at(one->json, "kills"), json_at(other->json, "kills")));
    cr_expect_eq(number_at(one, "ap_lost.a.estimate"), number_at(other, "ap_lost.b.estimate"));
}

Test(cli_battle, an_army_against_itself_is_even_and_says_why) {
    g_autoptr(Run) run = program_ok(NULL, "battle norman norman --trials 10 --format json");
    cr_expect_eq(count_of(run, "", 0), count_of(run, "", 3));
    g_autoptr(Run) text = program_ok(NULL, "battle norman norman --trials 4 --going rough");
    EXPECT_HAS(text->out, "The two sides are alike");
    EXPECT_HAS(text->out, "never arose");
    EXPECT_HAS(text->err, "--going has no effect");
    g_autoptr(Run) unlike =
        program_ok(NULL, "battle norman norman --trials 4 --commander-b random");
    EXPECT_LACKS(unlike->out, "The two sides are alike");
}

Test(cli_battle, any_trial_of_a_run_can_be_fought_alone_and_replayed) {
    g_autoptr(Folder) folder = folder_new();
    const char *line = "battle english french --seed 3 --audit --format json";
    g_autoptr(Run) run = program_ok(folder, "%s --trials 4", line);
    cr_expect(json_is_true(json_at(run->json, "audited")));
    double bounds = 0, lost = 0;
    for (int trial = 0; trial < 4; trial++) {
        g_autoptr(Run) one = program_ok(folder, "%s --number %d --replay b.html", line, trial);
        expect_counts(one, "", 1);
        cr_expect_str_eq(text_at(one, "shown.attacker"), trial % 2 ? "b" : "a");
        bounds += number_at(one, "shown.bounds");
        lost += number_at(one, "shown.ap_lost.b");
    }
    cr_expect_eq(number_at(run, "length.mean.estimate"), bounds / 4);
    cr_expect_eq(number_at(run, "ap_lost.b.estimate"), lost / 4);
    g_autofree char *page = folder_read(folder, "b.html");
    cr_assert_not_null(page);
    EXPECT_HAS(page, "trial 3");
}

Test(cli_battle, a_tournament_has_the_battles_of_each_pairing) {
    g_autoptr(Folder) folder = folder_new();
    g_autoptr(Run) run =
        program_in_every_format(folder, "tournament norman viking swiss --trials 6", "Vikings");
    g_autoptr(Run) pair = program_ok(NULL, "battle viking swiss --trials 6 --format json");
    cr_expect(
        json_equal(json_at(run->json, "pairings.2.outcomes"), json_at(pair->json, "outcomes")));
    expect_counts(run, "armies.1.", 12);
    expect_counts(run, "overall.", 18);
    cr_expect_eq(number_at(run, "armies.1.ap"), number_at(pair, "ap.a"));
    cr_expect_float_eq(number_at(run, "armies.0.rating.estimate") +
                           number_at(run, "armies.1.rating.estimate"),
                       -number_at(run, "armies.2.rating.estimate"), 1e-6);
}

Test(cli_battle, a_comparison_is_its_two_runs_side_by_side) {
    static const char *const changes[][2] = {
        {"--drop half-ranges", "--without half-ranges"},
        {"--after-commander-b random", "--commander-b random"}};
    g_autoptr(Folder) folder = folder_new();
    const char *battle = "battle english french --trials 6";
    g_autoptr(Run) before = program_ok(NULL, "%s --format json", battle);
    for (size_t i = 0; i < G_N_ELEMENTS(changes); i++) {
        g_autofree char *line = g_strdup_printf("compare %s %s", battle, changes[i][0]);
        g_autoptr(Run) run = program_in_every_format(folder, line, "Before and after");
        g_autoptr(Run) after = program_ok(NULL, "%s %s --format json", battle, changes[i][1]);
        cr_expect(json_equal(json_at(run->json, "before.kills"), json_at(before->json, "kills")));
        cr_expect(json_equal(json_at(run->json, "after.kills"), json_at(after->json, "kills")));
        cr_expect_float_eq(number_at(run, "difference.outcomes.a_won.estimate"),
                           (count_of(after, "", 0) - count_of(before, "", 0)) / 6, 1e-12);
        cr_expect_gt(number_at(run, "difference.trials_differed"), 0);
    }
    g_autoptr(Run) other = program_ok(NULL, "compare %s --after-b scots --format json", battle);
    cr_expect_str_eq(text_at(other, "after.b"), "scots");
    expect_counts(other, "after.", 6);
}

Test(cli_battle, a_change_that_touches_no_troop_never_arises) {
    g_autoptr(Folder) folder = folder_new();
    const char *change = "norman viking --change factors.El.foot=1 --trials 4";
    g_autoptr(Run) run = program_ok(NULL, "compare battle %s --format json", change);
    cr_expect_eq(number_at(run, "difference.outcomes.a_won.estimate"), 0);
    cr_expect_lt(number_at(run, "difference.outcomes.a_won.low"), 0);
    cr_expect(json_is_true(json_at(run->json, "difference.never_arose")));
    g_autoptr(Run) text = program_ok(NULL, "compare battle %s", change);
    EXPECT_HAS(text->out, "The change never arose");
    g_autofree char *line = g_strdup_printf("compare tournament swiss %s", change);
    g_autoptr(Run) all = program_in_every_format(folder, line, "never arose");
    cr_expect_eq(number_at(all, "difference.armies.1.rating.estimate"), 0);
}

Test(cli_battle, a_sweep_is_a_run_at_each_setting) {
    g_autoptr(Folder) folder = folder_new();
    g_autoptr(Run) six =
        program_ok(NULL, "battle norman viking --set pips.die=6 --trials 4 --format json");
    for (int i = 0; i < 2; i++) {
        g_autofree char *line = g_strdup_printf(
            "sweep %s norman viking --vary pips.die=3,6 --measure a_wins --trials 4",
            i ? "tournament" : "battle");
        g_autoptr(Run) run = program_in_every_format(folder, line, "pips.die");
        cr_expect(json_equal(json_at(run->json, "points.1.kills"), json_at(six->json, "kills")));
        cr_expect_eq(number_at(run, "points.1.measure.estimate"), count_of(six, "", 0) / 4);
        cr_expect_eq(number_at(run, "points.0.difference.trials_differed"), 0);
    }
}

Test(cli_battle, a_trial_with_no_table_stops_the_run_and_is_named) {
    const char *line = "tournament english scots swiss --set table.size=1500";
    g_autoptr(Run) one = program_run(NULL, "%s --threads 1", line);
    g_autoptr(Run) many = program_run(NULL, "%s --threads 4", line);
    cr_expect_eq(one->status, 2);
    EXPECT_HAS(one->err, "seed 1, trial 0: there is no legal placement for scots");
    cr_expect_str_eq(many->err, one->err);
}

Test(cli_battle, what_is_left_out_is_noted) {
    g_autoptr(Folder) folder = folder_new();
    g_autoptr(Run) odd = program_ok(NULL, "tournament english scots --trials 1");
    g_autoptr(Run) even = program_ok(NULL, "tournament english scots --trials 2");
    g_autoptr(Run) alone = program_ok(folder, "battle english scots --number 1 --save run.json");
    EXPECT_HAS(odd->err, "leave out the last trial");
    EXPECT_LACKS(even->err, "leave out the last trial");
    EXPECT_HAS(alone->err, "--save has no effect");
}

Test(cli_battle, bad_input_is_refused) {
    static const char *const checks[][2] = {
        {"battle english", "needs ARMY ARMY"},
        {"battle english scotts", "scots"},
        {"battle english scots --commander balansed", "did you mean 'balanced'?"},
        {"battle english scots --policy-b wery", "did you mean 'wary'?"},
        {"battle english scots --number x", "--number"},
        {"battle english scots --trials 1e12", "too many to finish"},
        {"battle english scots --save ''", "--save needs"},
        {"battle english scots --replay ''", "--replay needs"},
        {"tournament english", "from 2 to 50 armies"},
        {"tournament english scots english", "named twice"},
        {"tournament --commander-a random", "it belongs to"},
        {"compare battle english --drop d3-pips", "needs ARMY ARMY"},
        {"compare battle english scots", "--after-commander"},
        {"compare battle english scots --drop d3-pips --gap 40", "means nothing to battle"},
        {"compare battle english scots --drop d3-pips --precision 1% --trials 4", "not both"},
        {"compare tournament --after-a scots", "for one pairing"},
        {"compare odds Sp Ax --after-a Bd --commander random",
         "it belongs to battle, tournament and rumble"},
        {"sweep battle english scots", "needs --vary"},
        {"sweep tournament --vary ranges.Bw=1..100", "19,000 pairings"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(checks); i++) {
        expect_bad_input(NULL, checks[i][0], checks[i][1]);
    }
}
