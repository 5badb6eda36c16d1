#include "tests/support/browser.h"

#include "analysis/render/json.h"
#include "sim/base/shipped.h"
#include "tests/support/program.h"

#include <criterion/criterion.h>

static const char *script_at(Arena *arena, const char *relative) {
    char *script = NULL;
    cr_assert(g_file_get_contents(arena_text(arena, shipped_path(relative)), &script, NULL, NULL));
    return arena_text(arena, script);
}

// Chromium's window is at least 500 pixels wide, so a narrower page is opened in a frame.
static const char *framed(Arena *arena, const char *folder, const char *size,
                          const char *fragment) {
    g_auto(GStrv) lengths = g_strsplit(size, ",", 2);
    if (g_ascii_strtoll(lengths[0], NULL, 10) >= 500) {
        return "page.html";
    }
    folder_write(folder, "frame.html",
                 arena_printf(arena,
                              "<script>%s onmessage = ({ data }) => sendReport(data)</script>"
                              "<iframe src='page.html%s' width=%s height=%s></iframe>",
                              script_at(arena, "tests/support/browser.js"), fragment, lengths[0],
                              lengths[1]),
                 0600);
    return "frame.html";
}

json_t *browser_read(Arena *arena, const char *page, const char *reader, const char *size,
                     const char *fragment) {
    g_auto(GStrv) halves = g_strsplit(page, "</head>", 2);
    g_autoptr(Folder) folder = folder_new();
    folder_write(folder, "page.html",
                 arena_printf(arena, "%s<script>%s%s</script></head>%s", halves[0],
                              script_at(arena, "tests/support/browser.js"),
                              script_at(arena, reader), halves[1]),
                 0600);
    const char *path = arena_printf(arena, "%s/%s", folder, framed(arena, folder, size, fragment));
    const char *address = arena_text(arena, g_filename_to_uri(path, NULL, NULL));
    // Its sandbox cannot start as root or in a container, and the page is this test's own.
    GSubprocess *process = g_subprocess_new(
        G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE, NULL, "chromium",
        "--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking",
        "--virtual-time-budget=100000", "--dump-dom", arena_printf(arena, "--window-size=%s", size),
        arena_printf(arena, "%s%s", address, fragment), NULL);
    cr_assert_not_null(process, "chromium is not installed");
    g_autoptr(Run) run = program_finish(process);
    cr_assert_eq(run->status, 0, "%s", run->err);
    json_t *report = script_json(arena, run->out, "<script type=\"text/report\">");
    cr_assert_eq(json_array_size(json_at(report, "errors")), 0, "%s",
                 json_string_value(json_at(report, "errors.0")));
    return report;
}

// `./run test` sets this where there is no Chromium.
void browser_skip_if_asked(void) {
    if (g_getenv("DBM24_SKIP_CHROMIUM")) {
        cr_skip_test("there is no Chromium");
    }
}

json_t *script_json(Arena *arena, const char *page, const char *opening) {
    const char *start = strstr(page, opening);
    cr_assert_not_null(start, "no %s in: %.2000s", opening, page);
    start += strlen(opening);
    json_t *json = json_loadb(start, strstr(start, "</script>") - start, 0, NULL);
    cr_assert_not_null(json, "not JSON: %.2000s", start);
    return arena_json(arena, json);
}
