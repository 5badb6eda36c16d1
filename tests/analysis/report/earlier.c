#include "analysis/report/earlier.h"

#include "analysis/render/json.h"
#include "sim/base/limits.h"
#include "tests/support/folder.h"

#include <criterion/criterion.h>

// Its text is `size` bytes long, with the newline.
static json_t *report_of_size(Arena *arena, const char *key, size_t size) {
    json_t *json =
        arena_json(arena, json_pack("{ss s[] ss}", "command", "report", "files", key, ""));
    g_autofree char *filling = g_strnfill(size - strlen(earlier_json_text(arena, json, NULL)), 'x');
    json_object_set_new(json, key, json_string(filling));
    return json;
}

Test(report_earlier, the_largest_json_that_is_written_is_read_back) {
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(Folder) folder = folder_new();
    size_t most = (size_t)MOST_JSON_MEGABYTES * MEGABYTE;
    const char *text = earlier_json_text(arena, report_of_size(arena, "tables", most), NULL);
    cr_assert_eq(strlen(text), most);
    folder_write(folder, "r.json", text, 0600);
    cr_expect(earlier_json(arena, arena_printf(arena, "%s/r.json", folder), NULL));

    cr_expect_str_eq(earlier_json_text(arena, report_of_size(arena, "tables", most + 1), NULL),
                     "{\"command\":\"report\",\"files\":[]}\n");
    cr_expect_null(earlier_json_text(arena, report_of_size(arena, "answers", most + 1), NULL));
}
