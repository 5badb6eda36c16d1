// `rumble --hours` and `--kit`, and the block `rumble_plans`.
#include "tests/support/program.h"
#include "tests/support/study.h"

#include <criterion/criterion.h>

#define PLAN "rumble swiss norman scots han --players 3 --hours 0h40 --commander novice --trials 6"

Test(rumble_plan, the_plan_is_the_same_at_any_thread_count_and_its_counts_add_up) {
    g_autoptr(Folder) folder = folder_new();
    g_autoptr(Run) run = program_in_every_format(folder, PLAN, "3rd");
    double won = 0;
    for (size_t i = 0; i < 3; i++) {
        won +=
            json_number_value(json_at(json_array_get(json_at(run->json, "by_entry"), i), "count"));
    }
    cr_expect_eq(won + number_at(run, "unresolved"), 6);
    cr_expect_eq(number_at(run, "unresolved"), 0);
    cr_expect_eq(json_array_size(json_at(run->json, "by_army")), 3);
    cr_expect_eq(number_at(run, "plan.sets"), 10);
    cr_expect_eq(number_at(run, "search.armies"), 4);
    cr_expect_leq(number_at(run, "game.mean_minutes_at_once.estimate"), 40);
    g_autoptr(Run) text = program_ok(NULL, PLAN);
    EXPECT_HAS(text->out, "our addition");
    EXPECT_HAS(text->out, "must move at once");
    g_autoptr(Run) csv = program_ok(NULL, PLAN " --format csv");
    EXPECT_HAS(csv->out, "plan,sets,");
}

Test(rumble_plan, the_figures_are_those_of_the_chosen_plan_played_alone) {
    g_autoptr(Run) run = program_ok(NULL, PLAN " --format json");
    g_autoptr(Run) alone = program_ok(
        NULL,
        "rumble %s %s %s --hours 0h40 --commander novice --trials 6 --format json --set "
        "rumble.table.size=%.0f --set rumble.sets_between_entries=%.0f --set rumble.handicap=%.0f",
        text_at(run, "by_army.0.name"), text_at(run, "by_army.1.name"),
        text_at(run, "by_army.2.name"), number_at(run, "plan.table_size"),
        number_at(run, "plan.sets_between_entries"), number_at(run, "plan.handicap"));
    cr_expect_eq(number_at(alone, "search.rumbles"), 0);
    cr_expect(json_equal(json_at(run->json, "plan"), json_at(alone->json, "plan")));
    cr_expect(json_equal(json_at(run->json, "by_entry"), json_at(alone->json, "by_entry")));
}

Test(rumble_plan, an_army_that_always_wins_and_one_that_never_does_are_left_out) {
    g_autoptr(Folder) folder = folder_new();
    folder_write(folder, "house.yaml",
                 "extends: rumble\ntactical.blades: {add: +9, when: is Bd and against Ax}\n"
                 "tactical.spears: {add: +9, when: is Sp}\n",
                 0600);
    folder_write(folder, "one", "C-in-C Reg Bd(O)\n9 Reg Bd(O)\n", 0600);
    folder_write(folder, "weak", "C-in-C Reg Ax(O)\n14 Reg Ax(O)\n", 0600);
    folder_write(folder, "strong", "C-in-C Reg Sp(O)\n11 Reg Sp(O)\n", 0600);
    g_autoptr(Run) run = program_ok(
        folder, "rumble weak one strong one --rules house.yaml --players 2 --hours 2 "
                "--commander novice --trials 200 --set rumble.table.size=1200 --format json");
    cr_expect_str_eq(text_at(run, "plan.armies.0.name"), "one");
    cr_expect_str_eq(text_at(run, "plan.armies.1.name"), "one (2)");
}

Test(rumble_plan, a_saved_plan_is_shown_and_resumed) {
    g_autoptr(Folder) folder = folder_new();
    g_autoptr(Run) first = program_ok(folder, PLAN " --save s.json --format json");
    g_autoptr(Run) again = program_ok(folder, PLAN " --save s.json --format json");
    g_autoptr(Run) shown = program_ok(folder, "show s.json --format json");
    cr_expect_str_eq(again->out, first->out);
    cr_expect(json_equal(json_at(shown->json, "plan"), json_at(first->json, "plan")));
    g_autoptr(Run) longer = program_ok(folder, PLAN " --trials 20 --save s.json --format json");
    g_autoptr(Run) whole = program_ok(folder, PLAN " --trials 20 --format json");
    cr_expect_str_eq(longer->out, whole->out);
    expect_bad_input(folder, PLAN " --hours 1 --save s.json", "another run");
}

Test(rumble_plan, too_short_a_time_is_refused_with_the_least_that_would_do) {
    expect_bad_input(NULL, "rumble --players 20 --hours 0.5", "allow at least 1h32");
    expect_bad_input(NULL, "rumble swiss --players 5 --hours 0h31", "allow at least 0h32");
    expect_bad_input(NULL,
                     "rumble swiss --players 5 --hours 0h32 --set rumble.sets_between_entries=2",
                     "allow at least 0h44");
    expect_bad_input(NULL, "rumble --hours 0", "no time");
    expect_bad_input(NULL, "rumble --hours soon", "hours");
    expect_bad_input(NULL, "rumble --hours 13", "12");
    expect_bad_input(NULL, "rumble --hours 3 --trials 1e9", "too many to finish");
    g_autoptr(Run) least =
        program_ok(NULL, "rumble swiss --players 5 --hours 0h32 --trials 2 --format json");
    cr_expect_eq(number_at(least, "plan.sets_between_entries"), 1);
    cr_expect_eq(number_at(least, "unresolved"), 0);
}

Test(rumble_plan, hours_are_read_as_people_type_them) {
    const char *const ways[] = {"0.5", "0.5h", "'0.5 hours'", "0h30", "0:30"};
    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++) {
        g_autoptr(Run) run = program_ok(
            NULL,
            "rumble swiss han --set rumble.table.size=1200 --trials 1 --hours %s --format json",
            ways[i]);
        cr_expect_eq(number_at(run, "plan.hours"), 0.5, "%s", ways[i]);
    }
}

// Blades cost 6 AP, so limits of 100, 75 and 50 AP buy 16, 12 and 9 of them: none may have
// under 50.
Test(rumble_plan, the_kit_has_each_places_troops_and_keeps_users_text_as_text) {
    g_autoptr(Folder) folder = folder_new();
    folder_write(folder, "mine.txt", "<b>Mine & yours\nC-in-C Reg Bd(O)\n9 Reg Bd(O)\n", 0600);
    g_autoptr(Run) run = program_ok(folder, "rumble mine.txt --players 4 --set rumble.handicap=50 "
                                            "--number 0 --kit kit.html");
    g_autofree char *page = folder_read(folder, "kit.html");
    g_autoptr(GRegex) tags = g_regex_new("(<[^>]*>|\\s)+", 0, 0, NULL);
    g_autofree char *words = g_regex_replace_literal(tags, page, -1, 0, " ", 0, NULL);
    EXPECT_HAS(words, "1st, 2nd 3rd 4th General Reg Bd(O) 6 1 1 1 1 Reg Bd(O) 6 1 15 11 8 "
                      "AP in all 96 72 54 Demoralised at EE lost 5.5 4 3");
    EXPECT_HAS(words, "0h16 5 The 4th enters");
    EXPECT_HAS(words, "1200p (24 in or 61 cm)");
    cr_expect_eq(occurrences(words, "&lt;b&gt;Mine &amp; yours"), 1 + 4 + 4);
    cr_expect_null(strstr(page, "our addition"));
    EXPECT_HAS(run->out, " 96 ");
    EXPECT_HAS(run->out, " 54 ");
}

Test(rumble_plan, the_kit_replaces_only_an_earlier_kit) {
    g_autoptr(Folder) folder = folder_new();
    for (int i = 0; i < 2; i++) {
        run_free(program_ok(folder, PLAN " --trials 1 --kit kit.html"));
    }
    g_autofree char *page = folder_read(folder, "kit.html");
    EXPECT_HAS(page, "our addition");
    folder_write(folder, "notes.html", "mine", 0600);
    g_autoptr(Run) refused = program_run(folder, PLAN " --kit notes.html");
    g_autofree char *notes = folder_read(folder, "notes.html");
    cr_expect_neq(refused->status, 0);
    cr_expect_str_eq(notes, "mine");
}

Test(rumble_plan, a_study_opens_with_the_plan_that_the_command_gives) {
    g_autoptr(Folder) folder = folder_with_study(
        "name: mine\nrules: rumble\nshow: [{rumble_plans: P, id: plans, headline: yes, kit: 3, "
        "armies: [swiss, norman, scots, han], players: [2, 3], hours: [0.5, 0h40], rumbles: 6, "
        "commander: novice}]");
    g_autoptr(Run) report = program_ok(folder, "report study.yaml --save s.json");
    run_free(program_ok(folder, PLAN " --kit kit.html"));
    g_autofree char *kit = folder_read(folder, "kit.html");
    g_autofree char *linked = folder_read(folder, "results/mine-plans-kit.html");
    g_autofree char *text = folder_read(folder, "results/mine.md");
    // The report's copy has the links to its other pages above it.
    cr_expect_str_eq(strstr(linked, "<main"), strstr(kit, "<main"));
    cr_expect_lt(strstr(text, "| Players |"), strstr(text, "WARNING"));
    EXPECT_HAS(text, "our addition");
    g_autoptr(Run) again = program_ok(folder, "report study.yaml --save s.json");
    cr_expect_str_eq(again->out, report->out);
}
