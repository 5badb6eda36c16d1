#include "tests/support/program.h"
#include "tests/support/study.h"
#include "tests/support/text.h"

#include <criterion/criterion.h>

// With two aiding, Bw double Kn with 9 rolls in 36 at DBM's +4, and with 15 at +3.
#define SHOT "play: shoot, a: 'Bw,aided=2', b: Kn, "
#define SAFE "question: Q, " SHOT "rules: dbm, bands: [{up_to: 33, say: Safe}, {say: Hurt}]"

static const Split *first_split(const Reply *reply) {
    cr_assert_gt(reply->sureness->splits->len, 0, "%s", reply->answer->sureness);
    return (Split *)reply->sureness->splits->data;
}

Test(methods_sensitivity_sureness, a_verdict_stands_as_often_as_the_reading_against_it_is_wrong) {
    g_autoptr(Arena) arena = arena_new();
    const Reply *reply =
        given_reply(arena, "off_by_one: 0\nrulebooks: 40\nset: {likelihoods.base-knights-3: 30%}",
                    SAFE ", trials: 20000");
    cr_expect_float_eq(reply->sureness->share.value, 0.7, 1e-12);
    cr_expect_float_eq(reply->sureness->share.low, estimate_share(28, 40).low, 1e-12);
    const Split *split = first_split(reply);
    cr_expect_str_eq(split->alternative->doubt.reading->name, "base-knights-3");
    cr_expect_float_eq(split->explained, 1, 1e-12);
    EXPECT_HAS(reply->answer->sureness, "The answer is the same in 70% of 40 plausible rulebooks");
    EXPECT_HAS(reply->answer->sureness, "In the others it is usually “Hurt”");
    EXPECT_HAS(reply->answer->sureness, "We assume 4. If we are right, it is the same in 100% of "
                                        "them. If it is 3, it is the same in 0%.");
}

// Sp destroy Ax with 4 rolls in 36, and with 9 if Ax are one lower. Sp are the study's own.
Test(methods_sensitivity_sureness, a_recalled_number_is_off_either_way_by_half_its_chance) {
    g_autoptr(Arena) arena = arena_new();
    const Reply *reply = given_reply(
        arena, "off_by_one: 60%\nrulebooks: 60",
        "question: Q, play: odds, a: Sp, b: Ax, measure: b_destroyed, factors.Sp.foot: 4, "
        "trials: 20000, bands: [{up_to: 20, say: Low}, {say: High}]");
    cr_expect_float_eq(reply->sureness->share.value, 0.7, 1e-12);
    cr_expect_str_eq(first_split(reply)->alternative->doubt.entry->path, "factors.Ax.foot");
    cr_expect_str_eq(first_split(reply)->alternative->value, "2");
}

Test(methods_sensitivity_sureness, what_a_book_has_checked_is_never_varied) {
    g_autoptr(Folder) folder =
        folder_with_study("trials: 5000\noff_by_one: 50\nshow: [{" SAFE ", headline: yes}]");
    const char *books[] = {"", "confirm: factors.Kn", "confirm: [factors, tactical, limits]"};
    double shares[G_N_ELEMENTS(books)];
    for (size_t i = 0; i < G_N_ELEMENTS(books); i++) {
        folder_write(folder, "book.yaml", books[i], 0600);
        g_autoptr(Run) run =
            program_ok(folder, "report study.yaml --book book.yaml --out %zu --format json", i);
        shares[i] = number_at(run, "answers.0.holds_in");
    }
    cr_expect_lt(shares[0], shares[1]);
    cr_expect_lt(shares[1], 1);
    cr_expect_eq(shares[2], 1);
}

Test(methods_sensitivity_sureness, readings_of_one_entry_are_never_drawn_together) {
    g_autoptr(Arena) arena = arena_new();
    const Rules *base = arena_rules(arena, &(RuleChoice){.name = "dbm"}, NULL);
    Rulebooks rulebooks = rulebooks_draw(arena, base, 0, 100, 1);
    int with[3] = {0};
    for (int i = 0; i < rulebooks.count; i++) {
        const GArray *changes = rulebook_changes(arena, &rulebooks, i);
        int count = 0;
        for (guint j = 0; j < changes->len; j++) {
            count += g_str_has_prefix(g_array_index(changes, Change, j).name, "baggage-counts");
        }
        with[count]++;
    }
    cr_expect_eq(with[1], 15 + 45);
    cr_expect_eq(with[2], 0);
}

// A second rank of +3 matches DBM's four only while each of those gives +1.
Test(methods_sensitivity_sureness, a_nearest_row_and_a_tuning_fall_where_another_is_nearer) {
    g_autoptr(Arena) arena = arena_new();
    const char *top = "off_by_one: 0\nrulebooks: 40\ntrials: 20000";
    const char *pikes = "b: Kn, before: {rules: dbm, a: 'Pk:4'}, after: {a: 'Pk:2'}";
    const char *blocks[] = {
        "question: Q, %s, nearest: for, rows: {support.pike.rank2: 2..4}",
        "tune: T, vary: {support.pike.rank2: 2..4}, targets: [{target: t, %s}]"};
    for (size_t i = 0; i < G_N_ELEMENTS(blocks); i++) {
        g_auto(GStrv) parts = g_strsplit(blocks[i], "%s", 2);
        const Reply *reply = given_reply(arena, top, arena_text(arena, g_strjoinv(pikes, parts)));
        cr_expect_str_eq(first_split(reply)->alternative->doubt.reading->name,
                         "fourth-pike-v-foot");
        cr_expect_eq(first_split(reply)->if_not.value, 1);
        // The pikes are held to +1 whatever their ranks in 15% of the rulebooks.
        cr_expect(reply->sureness->share.value >= 0.75 && reply->sureness->share.value < 0.9);
    }
}

Test(methods_sensitivity_sureness, an_answer_that_the_trials_leave_open_is_not_tried) {
    g_autoptr(Arena) arena = arena_new();
    const char *blocks[] = {"play: odds, a: Sp, b: Ax, " BANDS,
                            "b: Bd, before: {rules: dbm, a: 'Pk:4'}, after: {a: 'Pk:2'}, nearest: "
                            "for, rows: {support.pike.rank2: 2..4}"};
    for (size_t i = 0; i < G_N_ELEMENTS(blocks); i++) {
        EXPECT_HAS(given_question(arena, 1, blocks[i])->answer.sureness,
                   "The trials leave this answer open");
    }
}
