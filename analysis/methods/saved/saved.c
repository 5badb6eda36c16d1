#include "analysis/methods/saved/saved.h"

#include "analysis/files/lock.h"
#include "analysis/files/staging.h"
#include "analysis/methods/saved/identity.h"
#include "analysis/methods/saved/records.h"
#include "analysis/render/cells.h"
#include "analysis/render/json.h"
#include "analysis/render/wording.h"
#include "sim/base/file.h"
#include "sim/base/limits.h"

#define KIND "dbm24 saved run"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

enum { LARGEST_AMOUNT = 1000000 };

struct Saved {
    Arena *arena;
    SavedOptions options;
    json_t *earlier;   // the format and run of the file that was found, or NULL
    json_t *run;       // what the first comparisons were; NULL until they are known
    Records *records;  // none is ever dropped
    GHashTable *names; // of the comparisons' records
    GPtrArray *taken;  // those names
};

#define CHECKED (JSON_COMPACT | JSON_SORT_KEYS)

static int add_to_sum(const char *text, size_t length, void *sum) {
    g_checksum_update(sum, (const guchar *)text, (gssize)length);
    return 0;
}

// Of all else in the file, however it is spaced or ordered.
static json_t *checksum_of(const json_t *file) {
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
    json_dump_callback(file, add_to_sum, sum, CHECKED);
    return json_string(g_checksum_get_string(sum));
}

bool saved_damaged(const char *path, GError **error) {
    return bad_input(error, "'%s' is damaged", path);
}

static bool check_file(const char *path, json_t *file, GError **error) {
    if (g_strcmp0(json_string_value(json_object_get(file, "kind")), KIND) != 0) {
        return bad_input(error, "'%s' is damaged, or is not a saved run", path);
    }
    if (json_integer_value(json_object_get(file, "format")) > SAVED_FORMAT) {
        return bad_input(error, "'%s' is in the format of a later release", path);
    }
    json_auto_t *stated = json_incref(json_object_get(file, "checksum"));
    json_object_del(file, "checksum");
    json_auto_t *found = checksum_of(file);
    return json_equal(stated, found) || saved_damaged(path, error);
}

json_t *saved_load(Arena *arena, const char *path, GError **error) {
    g_autoptr(GString) text = file_read(path, MOST_JSON_MEGABYTES, error);
    if (!text) {
        return NULL;
    }
    size_t mark = g_str_has_prefix(text->str, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
    json_t *file = arena_json(
        arena, json_loadb(text->str + mark, text->len - mark, JSON_REJECT_DUPLICATES, NULL));
    return check_file(path, file, error) ? file : NULL;
}

Saved *saved_open(Arena *arena, SavedOptions options, GError **error) {
    Saved *saved = ARENA_NEW(arena, Saved, 1);
    *saved = (Saved){
        arena, options, .records = records_new(arena),
        .names = arena_own(arena, g_hash_table_new(NULL, NULL), (GDestroyNotify)g_hash_table_unref),
        .taken = arena_list(arena)};
    if (!saved_lock(arena, options.path, error)) {
        return NULL;
    }
    g_autoptr(Arena) reading = arena_new();
    json_t *file = NULL;
    if (g_file_test(options.path, G_FILE_TEST_EXISTS) &&
        !(file = saved_load(reading, options.path, error))) {
        g_prefix_error(error,
                       "--save needs a new file or a saved run, and replaces nothing else: ");
        return NULL;
    }
    const char *name = NULL;
    json_t *record = NULL;
    json_object_foreach(json_object_get(file, "records"), name, record) {
        records_set(saved->records, name, json_incref(record));
    }
    json_object_del(file, "records");
    json_object_del(file, "results");
    saved->earlier = arena_json(arena, json_incref(file));
    return saved;
}

bool saved_takes(const Saved *saved, const Comparison *comparison) {
    return comparison->trials &&
           (saved->options.takes_kernels || !comparison_play(comparison)->game);
}

// Most integers are 0.
static json_t *sparse(const uint64_t *integers, size_t count) {
    json_t *pairs = json_array();
    for (size_t i = 0; i < count; i++) {
        if (integers[i]) {
            json_array_append_new(pairs, json_integer((json_int_t)i));
            json_array_append_new(pairs, json_integer((json_int_t)integers[i]));
        }
    }
    return pairs;
}

bool saved_integers(const json_t *pairs, uint64_t *integers, size_t count) {
    for (size_t i = 0; i < json_array_size(pairs); i += 2) {
        const json_t *index = json_array_get(pairs, i), *value = json_array_get(pairs, i + 1);
        json_int_t at = json_integer_value(index);
        if (!json_is_integer(index) || !json_is_integer(value) || at < 0 ||
            at >= (json_int_t)count) {
            return false;
        }
        integers[at] = json_integer_value(value);
    }
    return !pairs || json_is_array(pairs);
}

json_t *saved_record(const Tally *tally) {
    json_t *record =
        json_pack("[o]", sparse((const uint64_t *)tally->totals, tally->integer_count));
    for (int i = 0; i < 2 * tally->figure_count; i++) {
        json_array_append_new(record,
                              sparse(tally->histograms[i].counts, tally->histograms[i].size));
    }
    return record;
}

bool saved_read_record(const json_t *record, Tally *tally) {
    tally_clear(tally);
    bool whole =
        json_array_size(record) == 1 + 2 * (size_t)tally->figure_count &&
        saved_integers(json_array_get(record, 0), (uint64_t *)tally->totals, tally->integer_count);
    for (int i = 0; whole && i < 2 * tally->figure_count; i++) {
        const json_t *pairs = json_array_get(record, i + 1);
        json_int_t last = json_integer_value(json_array_get(pairs, json_array_size(pairs) - 2));
        Histogram *histogram = &tally->histograms[i];
        histogram_count(histogram, (int)CLAMP(last, 0, LARGEST_AMOUNT), 0);
        whole = saved_integers(pairs, histogram->counts, histogram->size);
    }
    return whole && tally_adds_up(tally);
}

// Only the first difference is told, since the later members may follow from it.
static bool check_run(const Saved *saved, GError **error) {
    const char *key = NULL, *why = NULL;
    const json_t *value = NULL, *run = json_object_get(saved->earlier, "run");
    if (json_integer_value(json_object_get(saved->earlier, "format")) < SAVED_FORMAT) {
        why = "it was saved by an earlier release, which played by other rules";
    }
    // What a release counts is among the settings, so they may differ through no fault of the user.
    if (!why &&
        g_strcmp0(json_string_value(json_object_get(saved->earlier, "release")), DBM24_VERSION) !=
            0 &&
        !json_equal(json_object_get(saved->run, WAY_OF_PLAYING),
                    json_object_get(run, WAY_OF_PLAYING))) {
        why = "it was saved by another release, and this one does not play it the same way";
    }
    json_object_foreach(saved->run, key, value) {
        if (!why && !json_equal(value, json_object_get(run, key))) {
            why = arena_printf(saved->arena, "it is of another run, which differs in its %s",
                               say_name(saved->arena, key));
        }
    }
    return !why || bad_input(error,
                             "cannot add trials to '%s': %s; 'dbm24 show' still prints its "
                             "results, and a new run needs another file",
                             saved->options.path, why);
}

// A study may play the same comparison to two lengths.
static const char *name_of(Saved *saved, Identities *identities, Comparison *comparison) {
    const char *name = g_hash_table_lookup(saved->names, comparison);
    const char *identity = identity_of(identities, comparison);
    // A comparison may have the address of one that has been freed.
    if (!name || !g_str_has_prefix(name, identity)) {
        name =
            say_distinct(saved->arena, identity, list_words(saved->taken), (int)saved->taken->len);
        name = arena_printf(saved->arena, "%s", name);
        g_ptr_array_add(saved->taken, (void *)name);
        g_hash_table_insert(saved->names, comparison, (void *)name);
    }
    return name;
}

// Two lengths of one comparison are a single one in a draft, which is still the same run.
static GPtrArray *without_repeats(Arena *arena, Identities *identities,
                                  const GPtrArray *comparisons) {
    GPtrArray *distinct = arena_list(arena);
    GHashTable *seen = arena_index(arena);
    for (guint i = 0; i < comparisons->len; i++) {
        if (g_hash_table_add(seen, (void *)identity_of(identities, comparisons->pdata[i]))) {
            g_ptr_array_add(distinct, comparisons->pdata[i]);
        }
    }
    return distinct;
}

static bool begin_run(Arena *arena, Saved *saved, Identities *identities,
                      const GPtrArray *comparisons, GError **error) {
    if (saved->run) {
        return true;
    }
    saved->run = arena_json(
        saved->arena, identity_of_run(identities, without_repeats(arena, identities, comparisons)));
    return !saved->earlier || check_run(saved, error);
}

bool saved_resume(Saved *saved, const GPtrArray *comparisons, GError **error) {
    g_autoptr(Arena) arena = arena_new();
    Identities *identities = identities_new(arena);
    const char *path = saved->options.path;
    if (comparisons->len > MOST_SAVED_RECORDS) {
        return bad_input(error, "--save keeps at most %s match-ups, and this run has %s",
                         say_count(arena, MOST_SAVED_RECORDS), say_count(arena, comparisons->len));
    }
    if (!begin_run(arena, saved, identities, comparisons, error)) {
        return false;
    }
    for (guint i = 0; i < comparisons->len; i++) {
        Comparison *comparison = comparisons->pdata[i];
        json_auto_t *record = records_get(saved->records, name_of(saved, identities, comparison));
        if (record && !tally_trials(comparison->tally) &&
            !saved_read_record(record, comparison->tally)) {
            return saved_damaged(path, error);
        }
        if (tally_trials(comparison->tally) > comparison->trials) {
            return bad_input(error,
                             "'%s' already holds %s, which is more than were asked for; raise "
                             "--trials, name another file, or print it with 'dbm24 show'",
                             path, say_many(arena, tally_trials(comparison->tally), "trial"));
        }
    }
    return true;
}

void saved_keep(Saved *saved, const GPtrArray *comparisons) {
    for (guint i = 0; i < comparisons->len; i++) {
        const Comparison *comparison = comparisons->pdata[i];
        records_set(saved->records, g_hash_table_lookup(saved->names, comparison),
                    saved_record(comparison->tally));
    }
}

const char *saved_name_batch(Arena *arena, Saved *saved, const GPtrArray *samples, const char *rest,
                             GError **error) {
    Identities *identities = identities_new(arena);
    if (!begin_run(arena, saved, identities, samples, error)) {
        return NULL;
    }
    g_autoptr(GString) all = g_string_new(rest);
    for (guint i = 0; i < samples->len; i++) {
        g_string_append(all, identity_of(identities, samples->pdata[i]));
    }
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, all->str, -1);
    return arena_printf(arena, "batch %.20s", sum);
}

bool saved_resume_batch(const Saved *saved, const char *name, char *scores, size_t length,
                        GError **error) {
    json_auto_t *record = records_get(saved->records, name);
    if (!record) {
        return true;
    }
    const char *kept = json_string_value(record);
    if (!kept || strspn(kept, "0123456789") != length || kept[length]) {
        return saved_damaged(saved->options.path, error);
    }
    g_strlcpy(scores, kept, length + 1);
    return true;
}

void saved_keep_batch(Saved *saved, const char *name, const char *scores) {
    records_set(saved->records, name, json_string(scores));
}

static json_t *results_of(const Saved *saved) {
    g_autoptr(Arena) arena = arena_new();
    Document *document = document_new(arena, NULL);
    saved->options.describe(saved->options.context, document);
    json_quote_large(document->json);
    return json_pack("{ss sO so so}", "text",
                     arena_text(arena, document_render(document, FORMAT_TEXT)), "json",
                     document->json, "table", table_rows_json(document->data), "remarks",
                     json_of_lines(document->remarks));
}

// All but the checksum and the closing brace. The members are in the order of their names.
static GString *file_text(const Saved *saved, const json_t *rest, size_t flags) {
    GString *text = g_string_new(NULL);
    g_string_printf(text, "{\"format\":%d,\"kind\":\"" KIND "\",\"records\":", SAVED_FORMAT);
    records_append(saved->records, text);
    g_autofree char *others = json_dumps(rest, flags);
    g_string_append_c(text, ',');
    return g_string_append_len(text, others + 1, (gssize)strlen(others) - 2);
}

bool saved_write(Saved *saved, GError **error) {
    const char *path = saved->options.path;
    json_auto_t *rest = json_pack("{ss so sO}", "release", DBM24_VERSION, "results",
                                  results_of(saved), "run", saved->run);
    GString *checked = g_string_append_c(file_text(saved, rest, CHECKED), '}');
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, checked->str, -1);
    g_string_free(checked, TRUE);
    // The results keep their own order, in which `show` prints them.
    g_autoptr(GString) text = file_text(saved, rest, JSON_COMPACT);
    g_string_append_printf(text, ",\"checksum\":\"%s\"}", sum);
    return text->len <= (size_t)MOST_JSON_MEGABYTES * MEGABYTE
               ? staging_replace(path, text->str, error)
               : failed(error, "cannot save more than %d MB in '%s'; name fewer armies or settings",
                        MOST_JSON_MEGABYTES, path);
}

bool saved_show(const char *path, const json_t *file, Document *document, GError **error) {
    const char *text = NULL;
    json_t *json = NULL, *table = NULL, *remarks = NULL;
    if (json_unpack(json_object_get(file, "results"), "{ss so so so}", "text", &text, "json", &json,
                    "table", &table, "remarks", &remarks) ||
        !(document->data = arena_table(document->arena, table_from_rows_json(table)))) {
        return saved_damaged(path, error);
    }
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line && line[1]; line++) {
        document_line(document, "%s", *line);
    }
    json_object_update(document->json, json);
    for (size_t i = 0; i < json_array_size(remarks); i++) {
        const char *remark = json_string_value(json_array_get(remarks, i));
        g_ptr_array_add(document->remarks, (void *)(remark ? remark : ""));
    }
    return true;
}
