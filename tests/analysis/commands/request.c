// Requests are answered here in the test's own process, as any other front end would have them.
#include "analysis/commands/commands.h"
#include "tests/support/program.h"

#include <criterion/criterion.h>

// The line is a command, its words, and options as "--name=value".
static Request *request_of(Arena *arena, const char *line) {
    GStrv words = NULL;
    cr_assert(g_shell_parse_argv(line, NULL, &words, NULL));
    arena_own(arena, words, (GDestroyNotify)g_strfreev);
    Request *request = request_new(arena, command_named(*words, NULL));
    for (char **word = words + 1; *word; word++) {
        if (g_str_has_prefix(*word, "--")) {
            g_auto(GStrv) parts = g_strsplit(*word + 2, "=", 2);
            request_add(request, parts[0], parts[1]);
        } else {
            g_ptr_array_add(request->words, *word);
        }
    }
    return request;
}

static const Document *answer(Arena *arena, const char *line) {
    g_autoptr(GError) error = NULL;
    Document *document = document_new(arena, NULL);
    cr_assert(request_answer(request_of(arena, line), document, &error), "%s: %s", line,
              error->message);
    return document;
}

Test(commands_request, fills_a_document_with_what_the_program_prints) {
    static const char *const lines[] = {
        "odds Sp Ax --trials=1000",
        "compare line '2x Sp' '2x Ax' --change=factors.Sp.foot=3 --trials=20",
        "sweep battle swiss scots --vary=pips.die=3,6 --bounds=4 --trials=2"};
    static const char *const formats[FORMAT_COUNT] = {"text", "json", "csv"};
    for (size_t i = 0; i < G_N_ELEMENTS(lines) * FORMAT_COUNT; i++) {
        g_autoptr(Arena) arena = arena_new();
        const char *line = arena_printf(arena, "%s --threads=1 --format=%s",
                                        lines[i / FORMAT_COUNT], formats[i % FORMAT_COUNT]);
        g_autoptr(Run) run = program_ok(NULL, "%s", line);
        cr_expect(*run->out);
        cr_expect_str_eq(arena_text(arena, document_render(answer(arena, line), i % FORMAT_COUNT)),
                         run->out);
    }
}

Test(commands_request, hands_back_a_chart_and_does_not_write_it) {
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(Folder) folder = folder_new();
    const Document *document =
        answer(arena, arena_printf(arena, "odds Sp Ax --trials=10 --svg=%s/odds.svg", folder));
    cr_assert_eq(document->files->len, 1);
    EXPECT_HAS(g_array_index(document->files, DocumentFile, 0).text, "<svg");
    cr_expect_str_empty(arena_text(arena, folder_listing(folder)));
}

Test(commands_request, bad_input_is_an_error_and_not_an_exit) {
    static const char *const checks[][2] = {{"odds Sp", "needs A B"},
                                            {"odds Sp Ax --trails=3", "did you mean '--trials'?"},
                                            {"battle swiss skots", "scots"}};
    for (size_t i = 0; i < G_N_ELEMENTS(checks); i++) {
        g_autoptr(Arena) arena = arena_new();
        g_autoptr(GError) error = NULL;
        cr_assert_not(
            request_answer(request_of(arena, checks[i][0]), document_new(arena, NULL), &error));
        cr_expect_eq(error->code, ERROR_BAD_INPUT);
        EXPECT_HAS(error->message, checks[i][1]);
    }
}

Test(commands_request, every_command_that_plays_can_be_cancelled) {
    static const char *const lines[] = {
        "fight Sp Ax",
        "matrix --troops=Sp,Ax",
        "compare odds Sp Ax --change=factors.Sp.foot=3 --precision=1%",
        "table swiss scots --trials=1000",
        "sweep battle swiss scots --vary=pips.die=3,6",
        "tournament swiss scots han",
        "rumble",
        "price --troops=Sp,Kn --field=Ax,Bd",
        "price --by=battles",
        "tune STUDY",
        "report STUDY --out=FOLDER"};
    g_autoptr(Folder) folder = folder_new();
    folder_write(
        folder, "study.yaml",
        "show: [{tune: T, play: battle, a: swiss, b: scots, vary: {battle.bounds: [3, 6]}, "
        "targets: [{target: t, at_least: 50}]}]",
        0600);
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        g_autoptr(Arena) arena = arena_new();
        g_autoptr(GError) error = NULL;
        g_autoptr(GString) line = g_string_new(lines[i]);
        g_string_replace(line, "STUDY", "FOLDER/study.yaml", 1);
        g_string_replace(line, "FOLDER", folder, 0);
        Request *request = request_of(arena, line->str);
        request_add(request, "threads", "1");
        atomic_bool cancel = true;
        request->run.cancel = &cancel;
        cr_expect_not(request_answer(request, document_new(arena, NULL), &error), "%s", lines[i]);
        cr_expect(g_error_matches(error, DBM_ERROR, ERROR_CANCELLED), "%s: %s", lines[i],
                  error ? error->message : "");
    }
}

// An army's pairings are pooled as independent, so two enemies of the same troops need other dice.
Test(commands_request, lists_of_the_same_troops_meet_an_enemy_on_different_dice) {
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(Folder) folder = folder_new();
    folder_write(folder, "one.txt", "One\nC-in-C Reg Cv(O)\n24 Reg Bd(O)\n", 0600);
    folder_write(folder, "two.txt", "Two\nC-in-C Reg Cv(O)\n24 Reg Bd(O)\n", 0600);
    json_t *json = answer(arena, arena_printf(arena,
                                              "tournament viking %s/one.txt %s/two.txt "
                                              "--commander=novice --trials=200 --format=json",
                                              folder, folder))
                       ->json;
    cr_expect_not(
        json_equal(json_at(json, "pairings.0.outcomes"), json_at(json, "pairings.1.outcomes")));
}

// Compares the counts and estimates that both have, and returns how many there were.
static int expect_same_numbers(Arena *arena, const char *path, json_t *printed, json_t *shown) {
    int compared = 0;
    const char *key = NULL;
    json_t *member = NULL;
    json_object_foreach(printed, key, member) {
        // Format 1 does not say which rules were in force, so those that never arose are not shown.
        for (size_t i = g_str_equal(key, "arose") ? json_array_size(member) : 0; i--;) {
            if (!json_integer_value(json_at(json_array_get(member, i), "count"))) {
                json_array_remove(member, i);
            }
        }
        compared += expect_same_numbers(arena, arena_printf(arena, "%s.%s", path, key), member,
                                        json_object_get(shown, key));
    }
    for (size_t i = 0; i < json_array_size(printed); i++) {
        compared += expect_same_numbers(arena, arena_printf(arena, "%s.%zu", path, i),
                                        json_array_get(printed, i), json_array_get(shown, i));
    }
    if (json_is_number(shown) &&
        (json_is_integer(printed) || g_str_has_suffix(path, ".estimate"))) {
        cr_expect_float_eq(json_number_value(shown), json_number_value(printed), 1e-9, "%s", path);
        compared++;
    }
    return compared;
}

// Beside each saved run is what 1.0.0 printed as it saved it.
Test(commands_request, a_saved_run_of_format_1_shows_the_numbers_that_were_printed) {
    static const struct {
        const char *name;
        int numbers;
    } samples[] = {{"battles", 60}, {"rumbles", 100}};
    for (size_t i = 0; i < G_N_ELEMENTS(samples); i++) {
        g_autoptr(Arena) arena = arena_new();
        const char *stem = arena_printf(arena, "%s/tests/cases/format-1/printed/%s", DBM24_DATA_DIR,
                                        samples[i].name);
        json_auto_t *printed = json_load_file(arena_printf(arena, "%s.json", stem), 0, NULL);
        json_t *shown =
            answer(arena, arena_printf(arena, "show '%s.run' --format=json", stem))->json;
        int compared = expect_same_numbers(arena, samples[i].name, printed, shown);
        cr_expect_geq(compared, samples[i].numbers, "%s: %d", samples[i].name, compared);
    }
}
