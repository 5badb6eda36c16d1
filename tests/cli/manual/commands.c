#include "tests/cli/manual/commands.h"

#include "tests/support/program.h"

#include <criterion/criterion.h>

#ifdef __SANITIZE_ADDRESS__
enum { SANITIZED = true };
#else
enum { SANITIZED = false };
#endif

// `file` does what the pattern matches, as its `proof` shows.
typedef struct {
    const char *pattern, *file, *proof;
} Elsewhere;

static const Elsewhere NOT_RUN_HERE[] = {
    {"^(\\./run (test|build))\\b", ".ci/run", "./run test"},
    {"^(\\./run web)\\b", ".ci/run", "./run web"},
    {"^(tsc --checkJs --strict --noEmit --project web/replay)$", ".ci/run",
     "tsc --checkJs --strict --noEmit --project web/replay"},
    // It takes minutes and an idle machine, so CI only builds it.
    {"^(\\./run bench)\\b", "tests/CMakeLists.txt", "add_executable(dbm24-bench"},
    // Fuzzing takes minutes, so CI runs the same harnesses on seeded inputs.
    {"\\b(build/fuzz)\\b", "tests/fuzz/seeded.c", "SEEDED(side, "},
};

// Even their drafts are slow, so a small study takes their place, with the rest of the line.
// tests/cli/help.c runs the examples that are in cli/.
static const Elsewhere SHIPPED_STUDIES[] = {
    {"^report(?: balance)?($| --(?!help).*)", "analysis/commands/report.c",
     "\"--quick --out draft"},
    {"^report battles\\b(.*)", "tests/cli/battle_study.c", "\"report battles --trials "},
    {"^report rumble\\b(.*)", "tests/cli/rumble_study.c", "\"report rumble --trials "},
    {"^tune pikes()$", "analysis/commands/tune.c", "\"pikes --save "},
};

static const char STAND_IN[] = "show: [{tournament: Who wins, armies: [swiss, scots], battles: 2}]";

// The pattern's group, if any of them matches.
static const char *done_elsewhere(Arena *arena, const Elsewhere *list, size_t count,
                                  const char *line) {
    for (size_t i = 0; i < count; i++) {
        const char *group = first_match(arena, list[i].pattern, line);
        if (group) {
            cr_expect(strstr(project_text(arena, list[i].file), list[i].proof),
                      "%s no longer runs '%s'", list[i].file, line);
            return group;
        }
    }
    return NULL;
}

bool command_is_run_elsewhere(Arena *arena, const char *line) {
    return done_elsewhere(arena, NOT_RUN_HERE, G_N_ELEMENTS(NOT_RUN_HERE), line);
}

const char *command_arguments(Arena *arena, const char *line) {
    return first_match(arena, "^(?:dbm24|\\./run|build/dbm24) +(.+?)(?: +#.*)?$", line);
}

static bool matches(const char *pattern, const char *text) {
    return g_regex_match_simple(pattern, text, 0, 0);
}

// Of two --trials, the later counts. So few are not worth a second thread, which would only spin.
static const char *made_quick(const Reader *reader, const char *arguments) {
    Arena *arena = reader->arena;
    const char *rest =
        done_elsewhere(arena, SHIPPED_STUDIES, G_N_ELEMENTS(SHIPPED_STUDIES), arguments);
    if (rest) {
        folder_write(reader->folder, "stand-in.yaml", STAND_IN, 0600);
        return arena_printf(arena, "report stand-in.yaml %s", rest);
    }
    if (matches("^(army|rules|help|-)|^table(?!.*--trials)|--precision", arguments) ||
        (matches("--(number|replay)", arguments) && !strstr(arguments, "--trials"))) {
        return arguments;
    }
    if (matches("^((compare|sweep) )?(battle|tournament|rumble|even)", arguments)) {
        return arena_printf(arena, "%s --threads 1 --trials 2 %s", arguments,
                            SANITIZED ? "--set battle.bounds=2" : "");
    }
    return arena_printf(arena, "%s --threads 1 --trials %d", arguments,
                        matches("^(report|tune|price)", arguments) ? 2 : 200);
}

const char *command_run(Reader *reader, const char *line, bool full_size) {
    Arena *arena = reader->arena;
    if (command_is_run_elsewhere(arena, line)) {
        return "";
    }
    const char *arguments = command_arguments(arena, line);
    cr_assert_not_null(arguments, "%s: nothing runs '%s'; list it in %s, with what does",
                       reader->page, line, __FILE__);
    // These take minutes under the sanitizers, where the tests of tune and price stand in for them.
    if (SANITIZED && matches("^(price\\b|(report|tune) (price|rumble)$)", arguments)) {
        return "";
    }
    Run *run = arena_own(
        arena,
        program_run(reader->folder, "%s", full_size ? arguments : made_quick(reader, arguments)),
        (GDestroyNotify)run_free);
    reader->commands++;
    cr_expect_eq(run->status, 0, "%s: '%s' ended with %d: %s", reader->page, line, run->status,
                 run->err);
    cr_expect((*run->out || *run->err) && !has_non_number(run->out), "%s: '%s' printed: %.2000s",
              reader->page, line, run->out);
    GPtrArray *files = all_matches(arena, "--(?:svg|replay|save) (\\S+)", arguments);
    for (guint i = 0; i < files->len; i++) {
        cr_expect_not_null(arena_text(arena, folder_read(reader->folder, files->pdata[i])),
                           "%s: '%s' wrote no %s", reader->page, line, (char *)files->pdata[i]);
    }
    return run->out;
}
