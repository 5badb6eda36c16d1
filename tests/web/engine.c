// The engine in the published calculator, against the program itself. Each test is one launch.
#include "analysis/render/json.h"
#include "tests/support/calculator.h"
#include "tests/support/program.h"

#include <math.h>

typedef struct {
    const char *line;
    int workers; // for askLong; 0 for ask
} Asked;

static const Asked QUESTIONS[] = {
    {"odds Sp Ax", 0},
    {"shoot Bw Kn --trials 10000", 0},
    {"fight Kn 'Bw(S):2' --gap 400 --trials 300000 --seed 4000000000", 0},
    {"line '4x Pk:2' '4x Bd' --trials 500", 0},
    {"compare fight Sp Ax --set factors.Sp.foot=3 --trials 10000", 2},
    {"table english scots --terrain hills --trials 6", 0},
    {"army wide.txt", 0},
    {"army narrow.txt", 0},
    {"rules --book book.yaml --sheet sheet.html", 0},
    {"battle english french --trials 6 --replay battle.html", 0},
    {"battle english french --trials 21", 1},
    {"battle english french --trials 21", 3},
    {"compare battle english scots --drop half-ranges --trials 8", 2},
    {"rumble --players 4 --trials 3", 2},
    {"even norman viking --trials 2 --commander novice", 2},
    {"odds Sp Axx", 0},
    {"battle english missing.txt", 2},
    {"odds Sp Ax --trials 1e30", 0},
};

#define ARMY "Die Römer\n1 Reg Cv(O) general\n8 Reg Bd(O)\n4 Reg Ps(O)\n3 Reg Xy\n"

static void add_file(const Folder *folder, json_t *files, const char *name, const char *text,
                     const char *encoding) {
    gsize size = 0;
    g_autofree char *bytes = g_convert(text, -1, encoding, "UTF-8", NULL, &size, NULL);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    cr_assert(g_file_set_contents(path, bytes, (gssize)size, NULL));
    json_t *numbers = json_member(files, name, json_array);
    for (gsize i = 0; i < size; i++) {
        json_array_append_new(numbers, json_integer((guchar)bytes[i]));
    }
}

static json_t *args_of(const char *line) {
    g_auto(GStrv) words = NULL;
    cr_assert(g_shell_parse_argv(line, NULL, &words, NULL));
    json_t *args = json_array();
    for (char **word = words; *word; word++) {
        json_array_append_new(args, json_string(*word));
    }
    return args;
}

// Counts must be equal. Other numbers go through two C libraries, so may differ in their last
// digits.
static void expect_same(Arena *arena, json_t *got, json_t *wanted, const char *where) {
    const char *key = NULL;
    json_t *value = NULL;
    size_t index = 0;
    if (json_is_object(wanted) && json_object_size(got) == json_object_size(wanted)) {
        json_object_foreach(wanted, key, value) {
            expect_same(arena, json_object_get(got, key), value,
                        arena_printf(arena, "%s.%s", where, key));
        }
    } else if (json_is_array(wanted) && json_array_size(got) == json_array_size(wanted)) {
        json_array_foreach(wanted, index, value) {
            expect_same(arena, json_array_get(got, index), value,
                        arena_printf(arena, "%s.%zu", where, index));
        }
    } else if (json_is_real(wanted) && json_is_number(got)) {
        double is = json_number_value(got), should = json_real_value(wanted);
        cr_assert_leq(fabs(is - should), 1e-11 * MAX(fabs(should), 1), "%s is %.17g, not %.17g",
                      where, is, should);
    } else {
        cr_assert(json_equal(got, wanted), "%s is %.300s, not %.300s", where,
                  json_dumps(got, JSON_ENCODE_ANY), json_dumps(wanted, JSON_ENCODE_ANY));
    }
}

static void expect_reply(Arena *arena, const Folder *folder, const char *line, json_t *reply) {
    g_autoptr(Run) run = program_run(folder, "%s --format json --force", line);
    const char *error = json_string_value(json_at(reply, "error"));
    cr_assert_eq(json_integer_value(json_at(reply, "status")), run->status, "%s: %s", line, error);
    if (run->status) {
        cr_expect(g_str_has_suffix(run->err, arena_printf(arena, "dbm24: %s\n", error)), "%s",
                  error);
    }
    expect_same(arena, json_at(reply, "json"), run->json ? run->json : json_null(), line);
    const char *name = NULL;
    json_t *written = NULL;
    json_object_foreach(json_at(reply, "files"), name, written) {
        cr_expect_eq(
            g_strcmp0(json_string_value(written), arena_text(arena, folder_read(folder, name))), 0,
            "%s differs", name);
    }
    cr_expect_eq(json_object_size(json_at(reply, "files")), strstr(line, ".html") != NULL);
}

static void expect_other_formats(json_t *report) {
    g_autoptr(Run) text = program_ok(NULL, "%s", QUESTIONS[0].line);
    g_autoptr(Run) csv = program_ok(NULL, "%s --format csv", QUESTIONS[0].line);
    EXPECT_TEXT("replies.0.text", text->out);
    EXPECT_TEXT("meanwhile.text", text->out);
    const char *rows = json_string_value(json_at(report, "replies.0.csv"));
    cr_expect_eq(strncmp(rows, csv->out, strcspn(csv->out, "\n") + 1), 0, "%s", rows);
}

static void answers_as_the_program_does(const char *browser) {
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(Folder) folder = folder_new();
    json_t *files = arena_json(arena, json_object()), *questions = json_array();
    add_file(folder, files, "wide.txt", ARMY, "UTF-16");
    add_file(folder, files, "narrow.txt", ARMY, "CP1252");
    add_file(folder, files, "book.yaml",
             arena_text(arena, folder_read(DBM24_DATA_DIR, "tests/cases/book.yaml")), "UTF-8");
    for (size_t i = 0; i < G_N_ELEMENTS(QUESTIONS); i++) {
        json_array_append_new(questions,
                              json_pack("{so sO si}", "args", args_of(QUESTIONS[i].line), "files",
                                        files, "workers", QUESTIONS[i].workers));
    }
    json_t *given = json_pack("{so so}", "questions", questions, "endless",
                              args_of("battle english french --trials 20000"));
    json_t *report =
        calculator_visit(arena, (Visit){browser, "engine.js", .given = arena_json(arena, given)});
    for (size_t i = 0; i < G_N_ELEMENTS(QUESTIONS); i++) {
        expect_reply(arena, folder, QUESTIONS[i].line,
                     json_array_get(json_at(report, "replies"), i));
    }
    expect_other_formats(report);
    cr_expect_gt(json_integer_value(json_at(report, "soFar.0.trials")), 0);
    cr_expect_gt(json_integer_value(json_at(report, "soFar.1.trials")),
                 json_integer_value(json_at(report, "soFar.0.trials")));
    cr_expect_lt(json_integer_value(json_at(report, "soFar.1.trials")), 20000);
    EXPECT_TRUE("progressRises");
    EXPECT_TRUE("cancelled");
    EXPECT_TRUE("quietOnceCancelled");
    EXPECT_TEXT("refused.0", "'../dbm24/configs/rules/dbm24.yaml' cannot be the name of a file");
    EXPECT_TEXT("refused.1", "the question has a character in it that is not text");
    EXPECT_TEXT("refused.2", "there is no file 'wide.txt'");
    EXPECT_TEXT("refused.3", "report needs the installed program");
    EXPECT_TEXT("refused.4", "charts need gnuplot, so only the installed program can draw them");
}
TEST_IN_BROWSERS(calculator_engine, answers_as_the_program_does)
