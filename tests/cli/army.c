#include "tests/support/program.h"

#include <criterion/criterion.h>

static Folder *folder_with(const char *list) {
    Folder *folder = folder_new();
    folder_write(folder, "my.txt", list, 0600);
    return folder;
}

Test(cli_army, json_has_the_sums_of_the_army_and_its_commands) {
    g_autoptr(Run) run = program_ok(NULL, "army french --format json");
    cr_expect_eq(number_at(run, "ap"), 187);
    cr_expect_eq(number_at(run, "elements"), 22);
    cr_expect_eq(number_at(run, "ee"), 20);
    cr_expect_eq(number_at(run, "break"), 10);
    cr_expect_eq(number_at(run, "commands.1.ap"), 84);
    cr_expect_eq(number_at(run, "commands.1.ee"), 9.5);
    cr_expect_eq(number_at(run, "commands.1.break"), 3.5);
    cr_expect_eq(number_at(run, "camp.baggage"), 4);
    cr_expect_eq(json_array_size(json_at(run->json, "problems")), 0);
}

Test(cli_army, options_and_editions_change_the_price) {
    g_autoptr(Run) options =
        program_ok(NULL, "army french --option poitiers --option communes --format json");
    g_autoptr(Run) edition = program_ok(NULL, "army polybian-roman --with costs-3.0 --format json");
    cr_expect_eq(number_at(options, "ap"), 187 - 30 + 11);
    cr_expect_eq(number_at(options, "camp.baggage"), 6);
    cr_expect_eq(number_at(edition, "ap"), 167.5 + 8 + 0.5);
}

Test(cli_army, a_list_with_problems_is_priced_and_shows_what_was_set_aside) {
    g_autoptr(Folder) folder =
        folder_with("Crécy 1346\n3 Irr Kn(S) 30 AP\npainted by Jo\nTotal 36");
    g_autoptr(Run) text = program_ok(folder, "army my.txt");
    EXPECT_HAS(text->out, "Army: 36 AP, 3 elements, 3 EE; can be beaten by losing 1 EE");
    EXPECT_HAS(text->out, "It breaks at 1.5 EE");
    EXPECT_HAS(text->out,
               "line 1, title: Crécy 1346\n  line 3, note: painted by Jo\n  line 4, total");
    EXPECT_HAS(text->out, "Mistakes in the list:\n  line 2: the list says 30 AP");
    EXPECT_HAS(text->out, "What DBM24 forbids:\n  line 2: Command 1 has 3 elements");
    g_autoptr(Run) csv = program_ok(folder, "army my --format csv");
    EXPECT_HAS(csv->out, "Command 1,2,3,Irr Kn(S),12,36,3,,");
    EXPECT_HAS(csv->err, "line 2, mistake: the list says 30 AP");
}

Test(cli_army, another_encoding_is_named_or_refused) {
    g_autoptr(Folder) folder = folder_with("Cr\351cy\n4\327Irr Kn(S)");
    expect_bad_input(folder, "army my.txt", "--encoding");
    expect_bad_input(folder, "army my.txt --encoding klingon", "unknown encoding");
    g_autoptr(Run) run = program_ok(folder, "army my.txt --encoding windows-1252 --format json");
    cr_expect_str_eq(text_at(run, "title"), "Crécy");
    cr_expect_eq(number_at(run, "ap"), 48);
}

Test(cli_army, a_title_stays_text) {
    const char *title = "<b>\"Jo's\" %s `host` \\ & *co*</b>";
    g_autofree char *list = g_strconcat(title, "\n4 Bd", NULL);
    g_autoptr(Folder) folder = folder_with(list);
    g_autoptr(Run) json = program_ok(folder, "army my.txt --format json");
    g_autoptr(Run) text = program_ok(folder, "army my.txt");
    cr_expect_str_eq(text_at(json, "title"), title);
    EXPECT_HAS(text->out, title);
}

Test(cli_army, lists_the_shipped_names_one_a_line) {
    g_autoptr(Run) run = program_ok(NULL, "army --list");
    cr_expect_eq(occurrences(run->out, "\n"), 20);
    EXPECT_HAS(run->out, "\nscots\nseleucid\n");
}

Test(cli_army, bad_input_is_named) {
    g_autoptr(Folder) folder = folder_with("4 Wb\nOption a: remove 3 Wb\nOption b: remove 2 Wb");
    expect_bad_input(folder, "army my.txt --option a --option b",
                     "my.txt:3: option 'b' cannot be taken whole");
    expect_bad_input(folder, "army .", "it is a folder");
    expect_bad_input(NULL, "army swis", "did you mean 'swiss'?");
    expect_bad_input(NULL, "army french --option poiters", "did you mean 'poitiers'?");
    expect_bad_input(NULL, "army", "--list");
}

Test(cli_army, a_report_warns_once_of_each_mistake_in_its_lists) {
    static const char *const studies[] = {
        "show: [{map: M, attacker: my.txt, defender: my.txt}]",
        "show: [{tournament: T, armies: [my.txt, swiss], battles: 2}]",
        "show: [{rumble: R, ask: winner, armies: [my.txt], players: [2, 3], rumbles: 2}]"};
    g_autoptr(Folder) folder = folder_with("Gen Irr Kn\n5 Irr Kn\nWar elephant");
    for (size_t i = 0; i < G_N_ELEMENTS(studies); i++) {
        folder_write(folder, "study.yaml", studies[i], 0600);
        run_free(program_ok(folder, "report study.yaml"));
        g_autofree char *page = folder_read(folder, "results/report.md");
        cr_expect_eq(occurrences(page, "my.txt, line 3: 'War elephant' was not read"), 1, "%s",
                     studies[i]);
    }
}

Test(cli_army, text_prints_a_list_as_written_even_if_it_cannot_be_read) {
    g_autoptr(Folder) folder = folder_with("R\xf6mer\r\n\r\n3 wibbles\r\n");
    g_autoptr(Run) run = program_ok(folder, "army my.txt --text --encoding windows-1252");
    cr_expect_str_eq(run->out, "Römer\n\n3 wibbles\n");
    g_autoptr(Run) shipped = program_ok(NULL, "army french --text");
    g_autofree char *written = folder_read(DBM24_DATA_DIR, "configs/armies/french.txt");
    cr_expect_str_eq(shipped->out, written);
    g_autoptr(Run) listed = program_ok(NULL, "army --list --format json");
    cr_expect_str_eq(text_at(listed, "titles.french"), "French at Crécy, 1346");
}
