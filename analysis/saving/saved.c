#include "analysis/saving/saved.h"

#include "analysis/base/wording.h"
#include "analysis/publish/staging.h"

#include <stdlib.h>

#define KIND "dbm24 saved run"
#define ADVICE "it was left as it is; delete it, or name another file"

enum { FORMAT = 1 };
enum { ROUND_TIME = 2 * G_USEC_PER_SEC, ROUND_OVER_SAVE = 20, MOST_GROWTH = 16 };

static uint64_t *field_of(void *record, const SavedField *field) {
    return (uint64_t *)((char *)record + field->offset);
}

// Of all else in the file, however it is spaced or ordered.
static json_t *checksum_of(const json_t *file) {
    char *text = json_dumps(file, JSON_COMPACT | JSON_SORT_KEYS);
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
    free(text);
    return json_string(sum);
}

// Most counts are 0, so a field is written as index, count, index, count...
static json_t *record_json(void *record, const SavedField *fields) {
    json_t *json = json_object();
    for (const SavedField *field = fields; field->name; field++) {
        const uint64_t *counts = field_of(record, field);
        json_t *pairs = json_array();
        for (size_t i = 0; i < field->count; i++) {
            if (counts[i]) {
                json_array_append_new(pairs, json_integer((json_int_t)i));
                json_array_append_new(pairs, json_integer((json_int_t)counts[i]));
            }
        }
        json_object_set_new(json, field->name, pairs);
    }
    return json;
}

static bool read_record(const json_t *json, void *record, const SavedField *fields) {
    for (const SavedField *field = fields; field->name; field++) {
        const json_t *pairs = json_object_get(json, field->name);
        for (size_t i = 0; i < json_array_size(pairs); i += 2) {
            size_t index = json_integer_value(json_array_get(pairs, i));
            if (index >= field->count) {
                return false;
            }
            field_of(record, field)[index] = json_integer_value(json_array_get(pairs, i + 1));
        }
    }
    return true;
}

bool saved_write(const Saved *saved, GError **error) {
    json_t *records = json_array();
    for (size_t i = 0; i < saved->record_count; i++) {
        json_array_append_new(records, record_json(saved->records[i], saved->fields));
    }
    json_auto_t *file = json_pack("{si ss sO so}", "format", FORMAT, "kind", KIND, "run",
                                  saved->run, "records", records);
    json_object_set_new(file, "checksum", checksum_of(file));
    char *text = json_dumps(file, JSON_COMPACT);
    bool written = staging_replace(saved->path, text, error);
    free(text);
    return written;
}

static bool refuse(const char *path, const char *why, GError **error) {
    return bad_input(error, "cannot resume from '%s': %s; " ADVICE, path, why);
}

static bool check_file(const char *path, json_t *file, GError **error) {
    if (g_strcmp0(json_string_value(json_object_get(file, "kind")), KIND) != 0) {
        return refuse(path, "it is damaged, or is not a saved run", error);
    }
    if (json_integer_value(json_object_get(file, "format")) > FORMAT) {
        return refuse(path, "it is in the format of a later release", error);
    }
    json_auto_t *stated = json_incref(json_object_get(file, "checksum"));
    json_object_del(file, "checksum");
    json_auto_t *found = checksum_of(file);
    return json_equal(stated, found) || refuse(path, "it is damaged", error);
}

static json_t *load(const char *path, GError **error) {
    g_autofree char *text = NULL;
    gsize length = 0;
    g_autoptr(GError) problem = NULL;
    if (!g_file_get_contents(path, &text, &length, &problem)) {
        refuse(path, problem->message, error);
        return NULL;
    }
    json_auto_t *file = json_loadb(text, length, JSON_REJECT_DUPLICATES, NULL);
    return check_file(path, file, error) ? json_incref(file) : NULL;
}

// Only the first difference is told, since the later members may follow from it.
static bool check_run(const Saved *saved, const json_t *run, GError **error) {
    const char *key = NULL;
    const json_t *value = NULL;
    json_object_foreach((json_t *)saved->run, key, value) {
        if (!json_equal(value, json_object_get(run, key))) {
            g_autoptr(Arena) arena = arena_new();
            return refuse(saved->path,
                          arena_printf(arena, "it is of another run, which differs in its %s",
                                       say_name(arena, key)),
                          error);
        }
    }
    return true;
}

bool saved_read(const Saved *saved, GError **error) {
    if (!g_file_test(saved->path, G_FILE_TEST_EXISTS)) {
        return true;
    }
    json_auto_t *file = load(saved->path, error);
    if (!file || !check_run(saved, json_object_get(file, "run"), error)) {
        return false;
    }
    const json_t *records = json_object_get(file, "records");
    bool whole = json_array_size(records) == saved->record_count;
    for (size_t i = 0; whole && i < saved->record_count; i++) {
        whole = read_record(json_array_get(records, i), saved->records[i], saved->fields);
    }
    return whole || refuse(saved->path, "its tallies do not fit this run", error);
}

bool saved_round(const Saved *saved, SavedPace *pace, GError **error) {
    gint64 played = g_get_monotonic_time();
    bool written = saved_write(saved, error);
    gint64 now = g_get_monotonic_time();
    double wanted = (double)MAX(ROUND_TIME, ROUND_OVER_SAVE * (now - played));
    double growth = MIN(wanted / (double)MAX(played - pace->began, 1), MOST_GROWTH);
    *pace = (SavedPace){(uint64_t)CLAMP((double)pace->work * growth, 1, 1e15), now};
    return written;
}
