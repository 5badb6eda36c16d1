#include "analysis/report/earlier.h"

#include "analysis/render/json.h"
#include "analysis/report/frame/navigation.h"
#include "sim/base/file.h"
#include "sim/base/limits.h"
#include "sim/base/shipped.h"

#define OTHER_FOLDER "write to another folder with --out"

typedef struct {
    Arena *arena;
    const Study *study;
    const Destination *to;
    const json_t *json; // NULL if there is no report of this name
    GPtrArray *files;   // that it lists as its own, from the folder
} Earlier;

static const char *in_folder(const Earlier *earlier, const char *file) {
    const char *folder = earlier->to->folder;
    return g_str_equal(folder, ".")
               ? file
               : arena_text(earlier->arena, g_build_filename(folder, file, NULL));
}

static const char *text_of(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

const json_t *earlier_json(Arena *arena, const char *path, GError **error) {
    g_autoptr(GString) text = file_read_ordinary(path, MOST_JSON_MEGABYTES, error);
    json_t *json = text ? arena_json(arena, json_loadb(text->str, text->len, 0, NULL)) : NULL;
    json_object_del(json, "tables");
    return g_strcmp0(text_of(json, "command"), "report") == 0 && json_object_get(json, "files")
               ? json
               : NULL;
}

const char *earlier_json_text(Arena *arena, json_t *json, GError **error) {
    do {
        g_autofree char *text = json_dumps(json, JSON_COMPACT | JSON_REAL_PRECISION(12));
        if (strlen(text) < (size_t)MOST_JSON_MEGABYTES * MEGABYTE) {
            return arena_text(arena, g_strconcat(text, "\n", NULL));
        }
    } while (json_object_del(json, "tables") == 0);
    failed(error, "the report's answers come to more than %d MB; divide the study",
           MOST_JSON_MEGABYTES);
    return NULL;
}

static Earlier earlier_read(const Study *study, const Destination *to, GError **error) {
    Arena *arena = study->context.arena;
    Earlier earlier = {.arena = arena, .study = study, .to = to, .files = arena_list(arena)};
    earlier.json = earlier_json(arena, in_folder(&earlier, report_path(study, "json")), error);
    if (!earlier.json) {
        return earlier;
    }
    const json_t *files = json_object_get(earlier.json, "files");
    g_ptr_array_add(earlier.files, (void *)report_path(study, "json"));
    const char *pattern = arena_printf(
        arena,
        "^(plots/%s-[a-z0-9-]+\\.(svg|png)|results/%s(-[a-z0-9-]+)?\\.(csv|yaml|html|md|txt))\\z",
        study->name, study->name);
    for (size_t i = 0; i < json_array_size(files); i++) {
        const char *file = json_string_value(json_array_get(files, i));
        if (file && g_regex_match_simple(pattern, file, 0, 0)) {
            g_ptr_array_add(earlier.files, (void *)file);
        }
    }
    return earlier;
}

// A report that lists no checksums is taken at its word.
static bool is_unedited(const Earlier *earlier, const char *file) {
    if (!g_ptr_array_find_with_equal_func(earlier->files, file, g_str_equal, NULL)) {
        return false;
    }
    const char *stated = text_of(json_object_get(earlier->json, "checksums"), file);
    GString *text = file_read_ordinary(in_folder(earlier, file), MOST_OUTPUT_MEGABYTES, NULL);
    g_autoptr(GBytes) bytes = text ? g_string_free_to_bytes(text) : NULL;
    g_autofree char *found = bytes ? bundle_checksum(bytes) : NULL;
    return !stated || g_strcmp0(stated, found) == 0;
}

static const char *shipped_study(Arena *arena, const char *name) {
    return arena_text(arena, shipped_path(arena_printf(arena, "configs/studies/%s.yaml", name)));
}

// A study is known by its file, which may be edited freely. A shipped one goes by its name. Any
// other goes by its path from the report's folder, so that the two can be moved together.
static const char *study_identity(const Earlier *earlier) {
    Arena *arena = earlier->arena;
    const char *path = earlier->study->blocks->place.file;
    for (char **name = arena_shipped(arena, "studies"); *name; name++) {
        if (file_is_same(path, shipped_study(arena, *name))) {
            return *name;
        }
    }
    g_autofree char *relative = file_path_from(earlier->to->folder, path);
    return arena_text(arena, g_uri_escape_string(relative, "/ ", true));
}

// For a report that does not name its study, the title has to serve.
static const char *identity_by_title(const Earlier *earlier) {
    Arena *arena = earlier->arena;
    const json_t *title = json_object_get(earlier->json, "title");
    for (char **name = arena_shipped(arena, "studies"); *name; name++) {
        g_autoptr(YamlFile) file = yaml_file_read(shipped_study(arena, *name), NULL);
        const Node *its = file ? node_get(file->root, "title") : NULL;
        if (its && g_strcmp0(its->text, json_string_value(title)) == 0) {
            return *name;
        }
    }
    json_auto_t *own = json_text(earlier->study->title);
    return json_equal(title, own) ? study_identity(earlier) : NULL;
}

static bool was_altered(const Earlier *earlier) {
    g_autoptr(GString) text = file_read_ordinary(
        in_folder(earlier, report_path(earlier->study, "md")), MOST_OUTPUT_MEGABYTES, NULL);
    return text && strstr(text->str, ALTERED_WORDS);
}

static bool check_study(const Earlier *earlier, GError **error) {
    const Study *study = earlier->study;
    const char *page = in_folder(earlier, report_path(study, "html"));
    const char *stated = text_of(earlier->json, "study");
    if (g_strcmp0(stated ? stated : identity_by_title(earlier), study_identity(earlier)) != 0) {
        return bad_input(error,
                         "'%s' is the report of another study (%s); give this study a 'name:' of "
                         "its own, " OTHER_FOLDER ", or add --force",
                         page, stated ? stated : text_of(earlier->json, "title"));
    }
    const char *lesser = study->draft ? "is a draft"
                         : study->altered && !was_altered(earlier)
                             ? "changes the study's rules or going"
                             : NULL;
    return !lesser || json_is_true(json_object_get(earlier->json, "draft")) ||
           bad_input(error,
                     "'%s' is a full report, and this run %s; " OTHER_FOLDER ", or add --force",
                     page, lesser);
}

// `files` are to be written, and the earlier report's are to be either replaced or removed.
static bool check(const Earlier *earlier, GPtrArray *files, GError **error) {
    const Study *study = earlier->study;
    g_ptr_array_add(files, (void *)report_path(study, "json"));
    g_ptr_array_extend(files, earlier->files, NULL, NULL);
    for (guint i = 0; i < files->len; i++) {
        const char *path = in_folder(earlier, files->pdata[i]);
        if (file_is_among(path, earlier->to->inputs) || study_reads(study, path) ||
            (study->save && file_is_same(path, study->save))) {
            return bad_input(
                error, "the report would overwrite '%s', which this run also uses; " OTHER_FOLDER,
                path);
        }
    }
    if (earlier->to->force) {
        return true;
    }
    if (earlier->json && !check_study(earlier, error)) {
        return false;
    }
    for (guint i = 0; i < files->len; i++) {
        const char *path = in_folder(earlier, files->pdata[i]);
        if (file_is_there(path) && !is_unedited(earlier, files->pdata[i])) {
            return bad_input(
                error,
                "the report would overwrite '%s', which is not from an earlier report, "
                "or has been edited; move it, " OTHER_FOLDER ", or add --force",
                path);
        }
    }
    return true;
}

bool earlier_check_study(const Study *study, const Destination *to, GError **error) {
    g_autoptr(GError) unread = NULL;
    Earlier earlier = earlier_read(study, to, &unread);
    if (unread && !to->force) {
        return bad_input(error, "%s; move it, " OTHER_FOLDER ", or add --force", unread->message);
    }
    return to->force || !earlier.json || check_study(&earlier, error);
}

bool earlier_check_plan(const Study *study, const GPtrArray *blocks, const Destination *to,
                        GError **error) {
    Earlier earlier = earlier_read(study, to, NULL);
    GPtrArray *files = arena_list(earlier.arena);
    for (const char *const *ending =
             KEYS(".html", ".md", ".csv", BRIEF_ENDING, "-brief.txt", PLAYSHEET_ENDING);
         *ending; ending++) {
        g_ptr_array_add(files, (void *)report_file(study, *ending));
    }
    for (guint i = 0; i < blocks->len; i++) {
        const Block *block = blocks->pdata[i];
        const Node *id = node_get(block->node, "id");
        const char *name = id && id->text ? id->text : block->title;
        // A section or a paragraph has no files.
        if (name && (block->kind->run || block->plan)) {
            const char *stem = report_stem(study, name);
            g_ptr_array_add(files, arena_printf(earlier.arena, "results/%s.csv", stem));
            g_ptr_array_add(files, arena_printf(earlier.arena, "plots/%s.svg", stem));
            if (g_str_equal(block->kind->keys[0], "tune")) {
                g_ptr_array_add(files, arena_printf(earlier.arena, "results/%s.yaml", stem));
            }
        }
    }
    return check(&earlier, files, error);
}

bool earlier_replace(Page *page, const Destination *to, json_t *json, GError **error) {
    Earlier earlier = earlier_read(page->study, to, NULL);
    GPtrArray *files = arena_list(page->arena);
    json_t *checksums = json_object();
    json_object_set_new(json, "study", json_string(study_identity(&earlier)));
    json_object_set_new(json, "checksums", checksums);
    for (size_t i = 0; i < json_array_size(page->files); i++) {
        const char *file = json_string_value(json_array_get(page->files, i));
        g_autofree char *checksum = bundle_checksum(bundle_find(page->bundle, file));
        json_object_set_new(checksums, file, json_string(checksum));
        g_ptr_array_add(files, (void *)file);
    }
    for (guint i = 0; i < earlier.files->len; i++) {
        const char *file = earlier.files->pdata[i];
        if (!is_unedited(&earlier, file)) {
            continue;
        }
        if (page->no_gnuplot && g_str_has_prefix(file, "plots/")) { // kept until it can be redrawn
            json_array_append_new(page->files, json_string(file));
            json_object_set(checksums, file,
                            json_object_get(json_object_get(earlier.json, "checksums"), file));
        } else {
            bundle_add_stale(page->bundle, file);
        }
    }
    return check(&earlier, files, error);
}
