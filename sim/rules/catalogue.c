#include "sim/rules/catalogue.h"

#include "sim/base/words.h"

#include <string.h>

const char *const CLASS_WORDS[] = {"foot", "mounted", "naval", NULL};
const char *const DRILL_WORDS[] = {"reg", "irr", NULL};

bool catalogue_grade(const Catalogue *catalogue, const char *word, int *grade, GError **error) {
    const char *words[2 * MAX_GRADES + 1] = {0};
    for (int i = 0; i < catalogue->grade_count; i++) {
        words[i] = catalogue->grades[i].letter;
        words[catalogue->grade_count + i] = catalogue->grades[i].name;
    }
    int index = 0;
    if (!read_choice("grade", strcmp(word, "0") == 0 ? "O" : word, words, &index, error)) {
        return false;
    }
    *grade = index < catalogue->grade_count ? index : index - catalogue->grade_count;
    return true;
}

GPtrArray *catalogue_type_names(const Catalogue *catalogue) {
    GPtrArray *names = g_ptr_array_new();
    for (int type = 0; type < catalogue->type_count; type++) {
        for (char **name = catalogue->types[type].names; *name; name++) {
            g_ptr_array_add(names, *name);
        }
    }
    return names;
}

bool catalogue_troop(const Catalogue *catalogue, int type, int grade, int *troop, GError **error) {
    g_autoptr(GString) others = g_string_new("");
    for (*troop = 0; *troop < catalogue->troop_count; ++*troop) {
        const Troop *candidate = &catalogue->troops[*troop];
        if (candidate->type != type) {
            continue;
        }
        if (candidate->grade == grade ||
            (grade == NO_GRADE && candidate->grade == catalogue->usual_grade)) {
            return true;
        }
        g_string_append_printf(others, "%s%s", others->len ? ", " : "", candidate->name);
    }
    return bad_input(error, "there is no %s(%s), only %s", catalogue->types[type].code,
                     catalogue->grades[grade == NO_GRADE ? catalogue->usual_grade : grade].letter,
                     others->str);
}

static bool read_grade_key(const Catalogue *catalogue, const Entry *row, const char *key,
                           int *grade, GError **error) {
    const Entry *entry = entry_child(row, key);
    return !entry || catalogue_grade(catalogue, entry->value, grade, error) ||
           entry_error(error, entry);
}

static bool read_grades(Catalogue *catalogue, const Entry *section, GError **error) {
    for (int i = 0; i < entry_count(section); i++) {
        const Entry *row = entry_at(section, i);
        if (i == MAX_GRADES || !g_ascii_isalpha(row->key[0]) || row->key[1]) {
            bad_input(error, "a grade is one letter, and there are at most %d", MAX_GRADES);
            return entry_error(error, row);
        }
        catalogue->grades[catalogue->grade_count++] =
            (Grade){row->key, entry_text(row, "name", ""), i, i};
    }
    for (int i = 0; i < catalogue->grade_count; i++) {
        Grade *grade = &catalogue->grades[i];
        const Entry *row = entry_at(section, i);
        if (!read_grade_key(catalogue, row, "counts_as", &grade->counts_as, error) ||
            !read_grade_key(catalogue, row, "plays_as", &grade->plays_as, error)) {
            return false;
        }
    }
    return catalogue_grade(catalogue, "O", &catalogue->usual_grade, NULL) ||
           bad_input(error, "the rules have no grade O; should they say 'extends: dbm24'?");
}

// Adds the troops of the newest type.
static bool read_troops(Catalogue *catalogue, const char *grades, GError **error) {
    int type = catalogue->type_count - 1;
    const char *code = catalogue->types[type].code;
    g_auto(GStrv) letters = split_list(grades, " ,");
    for (char **letter = letters; *letter; letter++) {
        int grade = NO_GRADE, twin = 0;
        if (!same_word(grades, "none") && !catalogue_grade(catalogue, *letter, &grade, error)) {
            return false;
        }
        if (catalogue_troop(catalogue, type, grade, &twin, NULL)) {
            return bad_input(error, "grade %s is listed twice", *letter);
        }
        if (catalogue->troop_count == MAX_TROOPS) {
            return bad_input(error, "the rules have more than %d troops", MAX_TROOPS);
        }
        char *name = grade == NO_GRADE
                         ? g_strdup(code)
                         : g_strdup_printf("%s(%s)", code, catalogue->grades[grade].letter);
        catalogue->troops[catalogue->troop_count++] = (Troop){name, type, grade};
    }
    return letters[0] || bad_input(error, "list the grades, or write 'none'");
}

// A name that an earlier type has would never reach the newest.
static bool check_names(const Catalogue *catalogue, GError **error) {
    const TroopType *newest = &catalogue->types[catalogue->type_count - 1];
    for (const TroopType *type = catalogue->types; type < newest; type++) {
        for (char **name = newest->names; *name; name++) {
            if (word_index(*name, (const char *const *)type->names) >= 0) {
                return bad_input(error, "'%s' is already a name of %s", *name, type->code);
            }
        }
    }
    return true;
}

static bool read_type(Catalogue *catalogue, const Entry *row, GError **error) {
    if (catalogue->type_count == MAX_TYPES ||
        !g_regex_match_simple("^[A-Za-z]+$", row->key, 0, 0)) {
        bad_input(error, "a type's code is letters only, and there are at most %d", MAX_TYPES);
        return entry_error(error, row);
    }
    g_autofree char *names =
        g_strjoin(",", row->key, entry_text(row, "name", ""), entry_text(row, "also", ""), NULL);
    catalogue->types[catalogue->type_count++] =
        (TroopType){row->key, split_list(names, ","), (int)entry_child(row, "class")->number};
    const Entry *grades = entry_child(row, "grades");
    return (check_names(catalogue, error) || entry_error(error, row)) &&
           (read_troops(catalogue, grades->value, error) || entry_error(error, grades));
}

Catalogue *catalogue_new(const Entry *root, GError **error) {
    Catalogue *catalogue = g_new0(Catalogue, 1);
    bool read = read_grades(catalogue, entry_child(root, "grades"), error);
    const Entry *types = entry_child(root, "types");
    for (int i = 0; read && i < entry_count(types); i++) {
        read = read_type(catalogue, entry_at(types, i), error);
    }
    if (!read) {
        g_clear_pointer(&catalogue, catalogue_free);
    }
    return catalogue;
}

void catalogue_free(Catalogue *catalogue) {
    for (int i = 0; i < catalogue->type_count; i++) {
        g_strfreev(catalogue->types[i].names);
    }
    for (int i = 0; i < catalogue->troop_count; i++) {
        g_free(catalogue->troops[i].name);
    }
    g_free(catalogue);
}
