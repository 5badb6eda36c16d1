#include "tests/support/calculator.h"

#include "analysis/render/json.h"
#include "tests/support/program.h"

static const char *quoted(Arena *arena, const char *text) {
    return arena_text(arena, g_shell_quote(text ? text : ""));
}

json_t *calculator_visit(Arena *arena, Visit visit) {
    if (g_str_equal(visit.browser, "chromium")) {
        browser_skip_if_asked();
    } else if (g_getenv("DBM24_SKIP_FIREFOX")) {
        cr_skip_test("there is no Firefox");
    }
    g_autoptr(Folder) folder = folder_new();
    const char *given = arena_own(arena, json_dumps(visit.given, JSON_ENCODE_ANY), free);
    folder_write(folder, "given.json", given ? given : "", 0600);
    const char *here = quoted(arena, DBM24_DATA_DIR "/tests/web");
    g_autoptr(Run) run = program_in_shell(
        folder, "exec %s/drive.sh %s %s/drivers/%s given.json %s %s", here, visit.browser, here,
        visit.script, quoted(arena, visit.size), quoted(arena, visit.ending));
    cr_assert(run->status == 0 && run->json, "%s", run->err);
    json_t *report = arena_json(arena, json_incref(run->json));
    cr_assert_eq(json_array_size(json_at(report, "errors")), 0, "%s",
                 json_string_value(json_at(report, "errors.0")));
    return report;
}
