// Gives each harness its kept inputs, and seeded mutations of them.
#include "sim/base/file.h"
#include "sim/base/limits.h"
#include "tests/fuzz/harness.h"
#include "tests/support/given.h"

#include <criterion/criterion.h>
#include <glob.h>

static void string_free(void *string) {
    g_string_free(string, TRUE);
}

static GPtrArray *kept_inputs(const char *name) {
    g_autofree char *pattern = g_build_filename(DBM24_DATA_DIR, "tests/fuzz/kept", name, "*", NULL);
    glob_t paths;
    cr_assert_eq(glob(pattern, 0, NULL, &paths), 0, "nothing is kept as %s", pattern);
    GPtrArray *inputs = g_ptr_array_new_with_free_func(string_free);
    for (size_t i = 0; i < paths.gl_pathc; i++) {
        g_ptr_array_add(inputs, file_read(paths.gl_pathv[i], MOST_FILE_MEGABYTES, NULL));
    }
    globfree(&paths);
    return inputs;
}

static gssize up_to(GRand *dice, size_t most) {
    return g_rand_int_range(dice, 0, (int)most + 1);
}

// Cuts a few bytes out, or puts in one byte or a piece of any kept input.
static void mutate(GString *input, const GPtrArray *kept, GRand *dice) {
    enum { LONGEST_PIECE = 12 };
    gssize at = up_to(dice, input->len);
    const GString *other = kept->pdata[up_to(dice, kept->len - 1)];
    gssize from = up_to(dice, other->len);
    switch (up_to(dice, 2)) {
    case 0:
        g_string_erase(input, at, up_to(dice, MIN(input->len - at, LONGEST_PIECE)));
        break;
    case 1:
        g_string_insert_c(input, at, (char)up_to(dice, UINT8_MAX));
        break;
    default:
        g_string_insert_len(input, at, other->str + from,
                            up_to(dice, MIN(other->len - from, LONGEST_PIECE)));
    }
}

static void expect_sound(const char *name, Harness *harness, guint mutations) {
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    g_autoptr(Rules) rules = given_rules(NULL, "");
    g_autoptr(GPtrArray) kept = kept_inputs(name);
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    guint accepted = 0, count = kept->len + mutations;
    for (guint i = 0; i < count; i++) {
        const GString *original = kept->pdata[i % kept->len];
        g_autoptr(GString) input = g_string_new_len(original->str, (gssize)original->len);
        for (gssize edits = i < kept->len ? 0 : 1 + up_to(dice, 2); edits > 0; edits--) {
            mutate(input, kept, dice);
        }
        Finding finding = harness(rules, input);
        g_autofree char *shown = g_strescape(input->str, NULL);
        cr_assert_null(finding.fault, "%s, given \"%s\"", finding.fault, shown);
        accepted += finding.accepted;
    }
    cr_expect(accepted > 0 && accepted < count, "%u of %u were accepted", accepted, count);
}

#define SEEDED(name, mutations)                                                                    \
    Test(fuzz, name) {                                                                             \
        expect_sound(#name, fuzz_##name, mutations);                                               \
    }

SEEDED(side, 5000)
SEEDED(army, 300)
SEEDED(line, 2000)
SEEDED(condition, 3000)
SEEDED(value, 2000)
SEEDED(set, 200)
SEEDED(rule_file, 200)
SEEDED(book, 200)
SEEDED(terrain, 1000)
SEEDED(study, 200)
