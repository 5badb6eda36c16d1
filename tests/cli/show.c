#include "tests/support/program.h"

#include <criterion/criterion.h>
#include <signal.h>

#define SAMPLES DBM24_DATA_DIR "/tests/cases/format-1"

static const char *const FORMATS[] = {"text", "csv", "json"};

Test(cli_show, prints_what_the_command_printed_without_its_rules_or_armies) {
    static const char *const lines[] = {
        "battle mine.txt scots --bounds 30 --seed 9007199254740993",
        "tournament mine.txt scots",
        "tournament mine.txt scots han",
        "compare battle mine.txt scots --after-b han --measure b_wins",
        "compare tournament mine.txt scots han --drop d3-pips",
        "sweep battle mine.txt scots --vary pips.die=3,6",
        "sweep tournament mine.txt scots --vary pips.die=4,6 --vary battle.bounds=5,9",
        "rumble mine.txt scots --minutes 3 --mix loyal",
        "compare rumble mine.txt scots --after-mix opportunist",
        "sweep rumble mine.txt scots --vary rumble.table.bua=0,300 --measure first"};
    for (size_t i = 0; i < G_N_ELEMENTS(lines) * G_N_ELEMENTS(FORMATS); i++) {
        const char *line = lines[i / G_N_ELEMENTS(FORMATS)],
                   *format = FORMATS[i % G_N_ELEMENTS(FORMATS)];
        g_autoptr(Folder) folder = folder_new(), elsewhere = folder_new();
        folder_write(folder, "mine.txt", "Mine\nC-in-C Reg Cv(O)\n10 Reg Bd(O)\n", 0600);
        folder_write(folder, "club.yaml", "extends: dbm24\n", 0600);
        g_autoptr(Run) played =
            program_ok(folder, "%s --rules club.yaml --trials 2 --threads 1 --save run --format %s",
                       line, format);
        g_autofree char *text = folder_read(folder, "run");
        folder_write(elsewhere, "run", text, 0400);
        g_autoptr(Run) shown = program_ok(elsewhere, "show run --format %s", format);
        cr_expect_str_eq(shown->out, played->out, "%s as %s", line, format);
    }
}

// Each value is what 1.0.0 printed as it saved the sample.
Test(cli_show, opens_every_kind_of_run_that_the_first_release_saved) {
    static const struct {
        const char *file, *command, *path;
        double value;
    } samples[] = {
        {"saved/battle.json", "battle", "outcomes.a_won.count", 6},
        {"saved/battle.json", "battle", "ap.b", 100},
        {"saved/battle.json", "battle", "kills.0.count", 18},
        {"saved/battle.json", "battle", "arose.0.count", 210},
        {"saved/tournament.json", "tournament", "pairings.2.outcomes.b_won.count", 4},
        {"saved/tournament.json", "tournament", "armies.2.ap", 165},
        {"saved/tournament.json", "tournament", "armies.1.outcomes.a_won.count", 0},
        {"saved/compare-tournament.json", "compare", "after.pairings.1.outcomes.a_won.count", 1},
        {"saved/compare-tournament.json", "compare", "difference.trials_differed", 6},
        {"saved/sweep-battle.json", "sweep", "points.2.losses.close_combat", 13},
        {"saved/sweep-tournament.json", "sweep", "points.2.losses.close_combat", 25},
        {"saved/rumble.json", "rumble", "by_entry.2.count", 3},
        {"saved/rumble.json", "rumble", "by_army.2.seats", 6},
        {"saved/compare-rumble.json", "compare", "after.by_entry.0.count", 3},
        {"saved/compare-rumble.json", "compare", "difference.trials_differed", 4},
        {"saved/sweep-rumble.json", "sweep", "points.2.game.mean_bounds.estimate", 30},
        {"saved-run.json", "compare", "after.outcomes.a_won.count", 25},
        {"saved/study.json", "show", "pairings.3.trials", 4},
        {"saved/study.json.rumbles/94d7e2f7c80d08cb.json", "rumble", "trials", 3},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(samples) * G_N_ELEMENTS(FORMATS); i++) {
        size_t at = i / G_N_ELEMENTS(FORMATS);
        g_autoptr(Run) run = program_ok(SAMPLES, "show %s --format %s", samples[at].file,
                                        FORMATS[i % G_N_ELEMENTS(FORMATS)]);
        cr_expect(*run->out && !has_non_number(run->out), "%s", run->out);
        if (run->json) {
            cr_expect_str_eq(text_at(run, "command"), samples[at].command);
            cr_expect_eq(number_at(run, samples[at].path), samples[at].value, "%s: %s",
                         samples[at].file, samples[at].path);
        }
    }
}

Test(cli_show, is_named_when_trials_cannot_be_added) {
    g_autoptr(Folder) folder = folder_new();
    g_autofree char *text = folder_read(SAMPLES, "saved-run.json");
    folder_write(folder, "run", text, 0600);
    expect_bad_input(folder, "compare battle english french --drop d3-pips --save run",
                     "'dbm24 show'");
}

Test(cli_show, names_the_pairings_of_a_study) {
    g_autoptr(Folder) folder = folder_new();
    folder_write(folder, "s.yaml",
                 "show: [{tournament: T, armies: [swiss, scots], battles: 2, bounds: 3},\n"
                 "       {tournament: U, armies: [swiss, scots], battles: 2, bounds: 5}]",
                 0600);
    run_free(program_ok(folder, "report s.yaml --save run"));
    g_autoptr(Run) run = program_ok(folder, "show run --format json");
    cr_expect_str_eq(text_at(run, "pairings.1.b"), "scots");
    cr_expect_eq(number_at(run, "pairings.0.length.mean.estimate"), 3);
    cr_expect_eq(number_at(run, "pairings.1.bounds"), 5);
}

// Changes one value and mends the checksum, so that the damage gets past it.
static void write_damaged(const Folder *folder, const char *sample, const char *parent,
                          const char *key, const char *value) {
    g_autofree char *path = g_build_filename(SAMPLES, "saved", sample, NULL);
    json_auto_t *file = json_load_file(path, 0, NULL);
    json_object_set_new(json_at(file, parent), key, json_loads(value, JSON_DECODE_ANY, NULL));
    json_object_del(file, "checksum");
    g_autofree char *summed = json_dumps(file, JSON_COMPACT | JSON_SORT_KEYS);
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, summed, -1);
    json_object_set_new(file, "checksum", json_string(sum));
    g_autofree char *text = json_dumps(file, 0);
    folder_write(folder, "run", text, 0600);
}

Test(cli_show, refuses_what_is_damaged_or_is_no_saved_run) {
    static const char *const damage[][4] = {
        {"battle.json", "records.0", "battles", "[4294967296, 6]"},
        {"battle.json", "records.0", "battles", "[-1, 6]"},
        {"battle.json", "records.0", "battles", "[0]"},
        {"battle.json", "records.0", "battles", "[0, 8]"},
        {"battle.json", "records.0", "most", "[0, 1001]"},
        {"battle.json", "run", "number_of_pairings", "0"},
        {"battle.json", "run", "game", "7"},
        {"rumble.json", "run", "number_of_players", "4294967299"},
        {"rumble.json", "records.0", "turns", "[]"},
        {"rumble.json", "records.0", "drawn", "[0, -1]"}};
    g_autoptr(Folder) folder = folder_new();
    write_damaged(folder, "battle.json", "run", "seed", "2");
    run_free(program_ok(folder, "show run"));
    for (size_t i = 0; i < G_N_ELEMENTS(damage); i++) {
        write_damaged(folder, damage[i][0], damage[i][1], damage[i][2], damage[i][3]);
        expect_bad_input(folder, "show run", "'run' is damaged");
    }
    expect_bad_input(SAMPLES, "show outputs.json", "is not a saved run");
    expect_bad_input(folder, "show missing", "cannot read 'missing'");
    expect_bad_input(folder, "show /dev/zero", "is larger than 64 MB");
}

Test(cli_show, a_second_run_may_not_save_to_a_file_in_use) {
    static const char *const games[] = {"tournament swiss scots han", "rumble swiss scots"};
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
        g_autoptr(Folder) folder = folder_new();
        g_autofree char *line =
            g_strdup_printf("%s --trials 1e7 --threads 1 --save ./run", games[i]);
        g_autofree char *path = g_build_filename(folder, "run", NULL);
        GSubprocess *first = program_start(folder, line, -1);
        while (!g_file_test(path, G_FILE_TEST_EXISTS)) {
            cr_assert_not_null(g_subprocess_get_identifier(first), "it ended without saving");
            g_usleep(1000);
        }
        expect_bad_input(folder, "battle swiss scots --trials 2 --save run",
                         "another run is saving to 'run'");
        run_free(program_ok(folder, "%s --trials 2 --save other", games[i]));
        g_subprocess_send_signal(first, SIGKILL);
        run_free(program_finish(first));
        expect_bad_input(folder, "battle swiss scots --trials 2 --save run", "of another run");
        g_autoptr(Run) shown = program_ok(folder, "show run");
        EXPECT_HAS(shown->err, "of 10,000,000 that were asked for");
    }
}

// Release 1.2.0 saved these. Lines are still played as they were then.
Test(cli_show, a_run_from_another_release_opens_and_takes_more_trials_only_if_played_alike) {
    static const struct {
        const char *file, *line;
        bool resumes;
    } samples[] = {
        {"battle.json", "battle english french", false},
        {"paired.json", "compare fight Bd Bw(S):2 --add shooting-resistance --gap 100", false},
        {"line.json", "line '3x Sp' '3x Ax'", true}};
    for (size_t i = 0; i < G_N_ELEMENTS(samples); i++) {
        g_autoptr(Folder) folder = folder_new();
        g_autofree char *text =
            folder_read(DBM24_DATA_DIR "/tests/cases/format-2", samples[i].file);
        folder_write(folder, "run", text, 0600);
        g_autoptr(Run) shown = program_ok(folder, "show run --format json");
        cr_expect_eq(number_at(shown, "trials"), i ? 1000 : 6);
        g_autofree char *more = g_strdup_printf("%s --trials 2000 --save run", samples[i].line);
        if (samples[i].resumes) {
            g_autoptr(Run) resumed = program_ok(folder, "%s", more),
                           fresh = program_ok(folder, "%s --trials 2000", samples[i].line);
            cr_expect_str_eq(resumed->out, fresh->out);
        } else {
            expect_bad_input(folder, more, "saved by another release");
            g_autofree char *kept = folder_read(folder, "run");
            cr_expect_str_eq(kept, text);
        }
    }
}
