// Every command that reads army lists reads them in other encodings.
#include "tests/support/program.h"

#include <criterion/criterion.h>

static const char LIST[] = "Crécy\r\nCommand\tTroop\tQty\r\nArrière\tC-in-C Irr Kn(O)\t1\r\n"
                           "\tIrr Kn(O)\t×4\r\n\tReg Bw(O)\t3\r\n";

static Folder *folder_with_list(const char *encoding) {
    Folder *folder = folder_new();
    gsize size = 0;
    g_autofree char *bytes = g_convert(LIST, -1, encoding, "UTF-8", NULL, &size, NULL);
    g_autofree char *path = g_build_filename(folder, "my list.txt", NULL);
    cr_assert(g_file_set_contents(path, bytes, (gssize)size, NULL));
    return folder;
}

Test(cli_encodings, commands_give_the_same_results_or_name_the_option) {
    static const char *const commands[] = {
        "table 'my list.txt' swiss",
        "battle 'my list.txt' swiss --trials 2",
        "tournament 'my list.txt' swiss --trials 2",
        "rumble 'my list.txt' swiss --trials 2",
        "compare battle swiss scots --after-a 'my list.txt' --trials 2",
        "sweep rumble 'my list.txt' swiss --vary factors.Kn.foot=3,4 --trials 2",
    };
    static const char *const encodings[] = {"utf-16", "windows-1252"};
    g_autoptr(Folder) clean = folder_with_list("utf-8");
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        const char *encoding = encodings[i % 2];
        g_autoptr(Folder) folder = folder_with_list(encoding);
        g_autoptr(Run) expected = program_ok(clean, "%s", commands[i]);
        g_autoptr(Run) run = program_ok(folder, "%s --encoding %s", commands[i], encoding);
        cr_expect_str_eq(run->out, expected->out);
        expect_bad_input(folder, commands[i], "--encoding");
    }
}

Test(cli_encodings, a_list_put_among_the_shipped_ones_keeps_its_own) {
    g_autoptr(Folder) folder = folder_with_list("windows-1252");
    g_autofree char *build = g_path_get_dirname(DBM24_PROGRAM);
    g_autoptr(Run) run = program_in_shell(
        folder,
        "mkdir -p bin share/dbm24 && cp '%s/installed/dbm24' bin && cp -r '" DBM24_DATA_DIR
        "/configs' share/dbm24 && mv 'my list.txt' share/dbm24/configs/armies/mine.txt && "
        "bin/dbm24 army mine --encoding windows-1252",
        build);
    cr_expect_eq(run->status, 0, "%s", run->err);
    EXPECT_HAS(run->out, "Crécy");
}

Test(cli_encodings, a_study_names_that_of_its_lists) {
    const char *blocks = "show:\n"
                         "  - {map: Map, attacker: my list.txt, defender: swiss}\n"
                         "  - {tournament: Who wins, armies: [my list.txt, swiss], battles: 2}\n"
                         "  - {rumble_replay: Rumble, id: r, armies: [my list.txt], players: 2}\n";
    g_autofree char *named = g_strconcat("encoding: utf-16\n", blocks, NULL);
    g_autoptr(Folder) folder = folder_with_list("utf-16");
    folder_write(folder, "plain.yaml", blocks, 0600);
    folder_write(folder, "named.yaml", named, 0600);
    expect_bad_input(folder, "report plain.yaml", "in a study, 'encoding:'");
    run_free(program_ok(folder, "report named.yaml"));
    g_autofree char *replay = folder_read(folder, "results/report-replay-r.html");
    cr_assert_not_null(replay);
    EXPECT_HAS(replay, "Crécy");
}
