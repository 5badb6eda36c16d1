#include "tests/support/program.h"

#include <criterion/criterion.h>

static const char *const PLAYS[] = {"odds Sp Ax", "shoot 'Bw(S):2' Kn",
                                    "fight Kn 'Bw(S):2' --gap 400",
                                    "matrix --troops Bd --play fight", NULL};

static void expect_outcomes(const char *line, const char *expected) {
    g_autoptr(Run) run = program_ok(NULL, "%s --trials 10k --seed 7 --format json", line);
    g_auto(GStrv) keys = g_strsplit(expected, " ", -1);
    json_t *outcomes = json_at(run->json, "outcomes");
    cr_expect_eq(json_object_size(outcomes), g_strv_length(keys));
    double count = 0, exact = 0;
    for (char **key = keys; *key; key++) {
        json_t *outcome = json_at(outcomes, *key);
        double share = json_number_value(json_at(outcome, "count")) / 10000;
        cr_expect_leq(json_number_value(json_at(outcome, "low")), share);
        cr_expect_geq(json_number_value(json_at(outcome, "high")), share);
        count += json_number_value(json_at(outcome, "count"));
        exact += json_number_value(json_at(outcome, "exact"));
    }
    cr_expect_eq(count, 10000);
    cr_expect_float_eq(exact, 1, 1e-12);
    cr_expect_eq(number_at(run, "format"), 1);
    cr_expect_eq(number_at(run, "trials"), 10000);
    cr_expect_eq(number_at(run, "seed"), 7);
}

Test(cli_duel, json_has_every_outcome_and_the_counts_add_up) {
    const char *exchange =
        "a_destroyed a_fled a_recoiled no_effect b_recoiled b_fled b_destroyed both_destroyed";
    expect_outcomes(PLAYS[0], exchange);
    expect_outcomes(PLAYS[1], exchange);
    expect_outcomes(PLAYS[2], "a_destroyed a_fled unresolved b_fled b_destroyed both_destroyed");
}

Test(cli_duel, bytes_depend_on_the_seed_and_not_on_threads_or_processor) {
    for (const char *const *play = PLAYS; *play; play++) {
        g_autofree char *line = g_strdup_printf("%s --trials 300k --format json", *play);
        g_autoptr(Run) one = program_ok(NULL, "%s --threads 1", line);
        g_autoptr(Run) two = program_ok(NULL, "%s --threads 2 --kernel portable", line);
        g_autoptr(Run) other = program_ok(NULL, "%s --seed 2", line);
        cr_expect_str_eq(one->out, two->out);
        json_object_set_new(other->json, "seed", json_integer(1));
        cr_expect_not(json_equal(one->json, other->json), "%s", *play);
    }
}

Test(cli_duel, one_trial_gives_only_numbers) {
    for (const char *const *play = PLAYS; *play; play++) {
        for (const char *const *format = (const char *const[]){"text", "json", "csv", NULL};
             *format; format++) {
            g_autoptr(Run) run = program_ok(NULL, "%s --trials 1 --format %s", *play, *format);
            cr_expect_not(has_non_number(run->out), "%s", run->out);
        }
    }
}

// At +4 against +3, B is doubled by the rolls 4-1, 5-1, 6-1 and 6-2.
Test(cli_duel, text_gives_the_rules_and_the_rolls) {
    g_autoptr(Run) run =
        program_ok(NULL, "odds Sp Ax --set factors.Sp.foot=4 --set factors.Ax.foot=3");
    EXPECT_HAS(run->out, "A: Sp(O), die +4");
    EXPECT_HAS(run->out, "factors.Ax.foot");
    cr_expect(g_regex_match_simple("B destroyed .* 4/36 +11.1% ", run->out, 0, 0), "%s", run->out);
}

Test(cli_duel, spellings_of_a_side_give_the_same_bytes) {
    g_autoptr(Run) usual = program_ok(NULL, "odds 'Kn(S)' Ax --trials 1000 --format csv");
    g_autoptr(Run) other =
        program_ok(NULL, "odds 'superior knights' 'Ax(0)' --trials=1,000 --format=CSV");
    cr_expect(g_str_has_prefix(usual->out, "outcome,exact,count,trials,share,low,high"));
    cr_expect_str_eq(usual->out, other->out);
}

Test(cli_duel, a_fight_that_cannot_end_is_unresolved) {
    g_autoptr(Run) run = program_ok(
        NULL, "fight Bd,hold Sp,hold --gap 100 --bounds 1000 --trials 100 --format json");
    cr_expect_eq(number_at(run, "outcomes.unresolved.count"), 100);
    cr_expect_eq(number_at(run, "length.mean.exact"), 1000);
    cr_expect_eq(number_at(run, "ap_lost.a.exact"), 0);
}

Test(cli_duel, ap_lost_is_the_cost_times_the_chance) {
    g_autoptr(Run) run = program_ok(NULL, "fight Sp Ax --trials 100 --format json");
    cr_expect_float_eq(number_at(run, "ap_lost.b.exact"),
                       number_at(run, "ap.b") * number_at(run, "outcomes.b_destroyed.exact"),
                       1e-12);
}

Test(cli_duel, lengths_are_listed_from_the_exact_odds_however_few_the_trials) {
    g_autoptr(Run) run = program_ok(NULL, "fight Sp Ax --bounds 12 --trials 1");
    for (int bounds = 1; bounds <= 12; bounds++) {
        g_autofree char *row = g_strdup_printf("\n%d  ", bounds);
        EXPECT_HAS(run->out, row);
    }
}

Test(cli_duel, a_trace_ends_as_the_first_plain_trial_does) {
    for (int seed = 1; seed <= 4; seed++) {
        g_autoptr(Run) run = program_ok(
            NULL,
            "fight Ax Ax --bounds 500 --trace --kernel plain --trials 1 --format json --seed %d",
            seed);
        const json_t *trace = json_at(run->json, "trace");
        const char *last = json_string_value(json_array_get(trace, json_array_size(trace) - 1));
        g_autofree char *ending =
            g_strdup_printf("After %.0f bound", number_at(run, "length.mean.estimate"));
        EXPECT_HAS(last, ending);
        EXPECT_HAS(last, number_at(run, "outcomes.a_destroyed.count") > 0 ? "A destroyed"
                                                                          : "B destroyed");
    }
}

Test(cli_duel, notes_name_only_what_has_no_effect) {
    g_autoptr(Run) run = program_ok(
        NULL, "odds Kn,aided=1,general Bd --with hedgehogs --set factors.Kn.foot=5 --trials 1");
    cr_expect_str_eq(run->err, "dbm24: note: 'aided' on A has no effect here\n"
                               "dbm24: note: 'with hedgehogs' has no effect here\n");
}

Test(cli_duel, the_pairs_of_dice_add_up_to_the_exact_odds) {
    const char *const lines[] = {"odds 'Kn(F)' 'Sp(S):2'", "odds LH Ps --bound b",
                                 "shoot 'Bw(S):2' 'Bw(I)'", NULL};
    for (const char *const *line = lines; *line; line++) {
        g_autoptr(Run) run = program_ok(NULL, "%s --trials 1 --format json", *line);
        g_autofree char *dice = json_dumps(json_at(run->json, "combats.0.dice"), 0);
        const char *key = NULL;
        json_t *outcome = NULL;
        json_object_foreach(json_at(run->json, "outcomes"), key, outcome) {
            cr_expect_float_eq(occurrences(dice, key) / 36.0,
                               json_number_value(json_at(outcome, "exact")), 1e-12, "%s", *line);
        }
    }
}

Test(cli_duel, the_dice_have_a_row_for_each_throw_of_a_and_tell_recoils_in_a_fight) {
    g_autoptr(Run) run = program_ok(NULL, "fight Bd 'Sp(S)' --trials 1 --format json");
    cr_expect_eq(number_at(run, "combats.0.dice.5.2.a"), 6 + 5);
    cr_expect_eq(number_at(run, "combats.0.dice.5.2.b"), 3 + 4 + 1);
    cr_expect_str_eq(text_at(run, "combats.0.dice.5.2.outcome"), "b_recoiled");
}

Test(cli_duel, json_takes_each_side_apart) {
    g_autoptr(Run) run =
        program_ok(NULL, "odds 'irr bds/ps,overlaps=2,hold' Kn --trials 1 --format json");
    cr_expect_str_eq(text_at(run, "sides.a.ranks.0.words"), "superior blades");
    cr_expect(json_is_true(json_at(run->json, "sides.a.ranks.0.irregular")));
    cr_expect_str_eq(text_at(run, "sides.a.ranks.1.troop"), "Ps(O)");
    cr_expect_eq(number_at(run, "sides.a.flags.overlaps"), 2);
    cr_expect_str_eq(text_at(run, "sides.a.stance"), "hold");
    cr_expect_eq(json_object_size(json_at(run->json, "sides.b.flags")), 0);
}
