// Puts the record and the viewer's files together as one page.
#include "analysis/render/json.h"
#include "analysis/render/template.h"
#include "analysis/replay/record.h"

char *replay_page(const Replay *replay, const char *title, const char *subtitle, const char *ending,
                  GError **error) {
    if (!json_object_get(replay->data, "table")) {
        failed(error, "there is no battle to replay");
        return NULL;
    }
    json_t *data = json_copy(replay->data), *steps = json_copy(json_object_get(data, "steps"));
    json_array_append_new(steps, json_pack("{ss so}", "kind", "end", "text", json_text(ending)));
    json_object_set_new(data, "steps", steps);
    char *page = template_page(REPLAY_VIEWER, title, subtitle, data, error);
    json_decref(data);
    return page;
}
