#include "sim/base/shipped.h"

#include "sim/base/file.h"
#include "sim/base/home.h"
#include "sim/base/limits.h"
#include "sim/base/words.h"

#include <string.h>

char *shipped_path(const char *relative) {
    g_autofree char *home = home_folder();
    return g_build_filename(home, relative, NULL);
}

static char *configs_folder(const char *folder) {
    g_autofree char *relative = g_build_filename("configs", folder, NULL);
    return shipped_path(relative);
}

bool is_shipped(const char *folder, const char *path) {
    g_autofree char *shipped = configs_folder(folder), *its = g_path_get_dirname(path);
    return g_str_equal(its, shipped);
}

static int by_name(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

// Army lists are what players type; all else is YAML.
static const char *ending_in(const char *folder) {
    return strcmp(folder, "armies") == 0 ? ".txt" : ".yaml";
}

GStrv shipped_names(const char *folder) {
    g_autofree char *path = configs_folder(folder);
    g_autoptr(GDir) dir = g_dir_open(path, 0, NULL);
    GPtrArray *names = g_ptr_array_new();
    for (const char *file; dir && (file = g_dir_read_name(dir));) {
        if (g_str_has_suffix(file, ending_in(folder))) {
            g_ptr_array_add(names, g_strndup(file, strlen(file) - strlen(ending_in(folder))));
        }
    }
    g_ptr_array_sort(names, by_name);
    g_ptr_array_add(names, NULL);
    return (GStrv)g_ptr_array_free(names, FALSE);
}

bool is_shipped_name(const char *folder, const char *name) {
    g_auto(GStrv) names = shipped_names(folder);
    return word_index(name, (const char *const *)names) >= 0;
}

// Whether the user has a file of this kind there, and one that differs from the shipped. A study
// may share its name with the rule set or terrain that it is about, so YAML is told by its keys.
static bool is_rival(const char *folder, const char *path, const char *shipped) {
    const char *sign = g_str_equal(folder, "rules")     ? "^\\W*(extends|include|types)\\W*:"
                       : g_str_equal(folder, "studies") ? "^\\W*show\\W*:"
                       : g_str_equal(folder, "terrain") ? "^\\W*pieces\\W*:"
                                                        : ".";
    g_autoptr(GString) own = file_read_ordinary(path, MOST_FILE_MEGABYTES, NULL);
    g_autoptr(GString) other = own ? file_read(shipped, MOST_FILE_MEGABYTES, NULL) : NULL;
    return other && !g_string_equal(own, other) &&
           g_regex_match_simple(sign, own->str, G_REGEX_RAW | G_REGEX_MULTILINE, 0);
}

static char *path_beside(const char *name, const char *beside) {
    bool as_given = !beside || strcmp(beside, ".") == 0 || g_path_is_absolute(name);
    return as_given ? g_strdup(name) : g_build_filename(beside, name, NULL);
}

char *users_file(const char *name, const char *beside, const char *ending) {
    g_autofree char *path = path_beside(name, beside);
    g_autofree char *with_ending = g_strconcat(path, ending, NULL);
    return !g_file_test(path, G_FILE_TEST_EXISTS) && g_file_test(with_ending, G_FILE_TEST_EXISTS)
               ? g_steal_pointer(&with_ending)
               : g_steal_pointer(&path);
}

char *shipped_or_file(const char *folder, const char *what, const char *name, const char *beside,
                      GError **error) {
    g_auto(GStrv) names = shipped_names(folder);
    bool only_shipped = g_str_has_prefix(name, SHIPPED);
    name += only_shipped ? strlen(SHIPPED) : 0;
    int index = word_index(name, (const char *const *)names);
    g_autofree char *path = path_beside(name, beside);
    g_autofree char *with_ending = g_strconcat(path, ending_in(folder), NULL);
    if (index >= 0) {
        g_autofree char *configs = configs_folder(folder);
        g_autofree char *shipped =
            g_strdup_printf("%s/%s%s", configs, names[index], ending_in(folder));
        if (only_shipped || !is_rival(folder, with_ending, shipped)) {
            return g_steal_pointer(&shipped);
        }
        bad_input(error,
                  "'%s' may mean the shipped %s or your file '%s'; write '%s%s' for yours, or "
                  "'" SHIPPED "%s' for the shipped one",
                  name, what, with_ending, name, ending_in(folder), name);
        return NULL;
    }
    if (only_shipped) {
        unknown_word(error, what, name, (const char *const *)names);
        return NULL;
    }
    if (g_file_test(path, G_FILE_TEST_EXISTS)) {
        return g_steal_pointer(&path);
    }
    if (g_file_test(with_ending, G_FILE_TEST_EXISTS)) {
        return g_steal_pointer(&with_ending);
    }
    g_autofree char *stem = g_strndup(name, strcspn(name, "."));
    if (word_index(stem, (const char *const *)names) >= 0) {
        bad_input(error, "there is no file '%s'; did you mean the shipped '%s'?", path, stem);
    } else if (strpbrk(name, "./")) {
        bad_input(error, "there is no file '%s'", path);
    } else {
        unknown_word(error, what, name, (const char *const *)names);
    }
    return NULL;
}
