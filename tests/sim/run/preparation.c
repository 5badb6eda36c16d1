#include "sim/run/preparation.h"

#include "tests/support/scenario.h"

#include <criterion/criterion.h>

enum { COUNT = 24 };

static GPtrArray *battles(Arena *arena) {
    static const char *const names[] = {"swiss", "scots", "han", "norman"};
    const Scenario *sample = given_scenario(arena, "", "battle a=swiss b=scots equal=ap");
    GPtrArray *list = arena_list(arena);
    for (int i = 0; i < COUNT; i++) {
        Preparation *one = ARENA_NEW(arena, Preparation, 1);
        *one = (Preparation){sample->rules, sample->setup, NULL};
        one->setup.sides[0].text = names[i % 4];
        one->setup.sides[1].text = names[i / 4 % 4];
        g_ptr_array_add(list, one);
    }
    return list;
}

static Preparation *at(const GPtrArray *list, int i) {
    return list->pdata[i];
}

Test(run_preparation, threads_make_what_one_at_a_time_does_and_price_each_army_once) {
    g_autoptr(Arena) arena = arena_new();
    const GPtrArray *list = battles(arena);
    Armies *armies = armies_new(arena);
    g_autoptr(Arena) shorter = arena_new();
    cr_assert_eq(scenarios_prepare(shorter, armies, list, &(RunOptions){.threads = 4}, NULL),
                 COUNT);
    for (int i = 0; i < COUNT; i++) {
        const Preparation *one = at(list, i);
        const Scenario *alone =
            scenario_new(arena, armies_new(arena), one->rules, &one->setup, NULL);
        cr_expect_eq(one->scenario->key, alone->key);
        cr_expect_eq(one->scenario->armies[0], at(list, i % 4)->scenario->armies[0]);
    }
    g_clear_pointer(&shorter, arena_free);
    cr_expect_eq(g_hash_table_size(armies->priced), 0);
}

Test(run_preparation, the_first_fault_is_told_at_any_number_of_threads) {
    for (int threads = 1; threads <= 4; threads++) {
        g_autoptr(Arena) arena = arena_new();
        g_autoptr(GError) error = NULL;
        const GPtrArray *list = battles(arena);
        at(list, 9)->setup.policies[1] = "ninth";
        at(list, 10)->setup.terrain = "tenth";
        at(list, 11)->setup.sides[0].text = "eleventh";
        cr_expect_eq(scenarios_prepare(arena, armies_new(arena), list,
                                       &(RunOptions){.threads = threads}, &error),
                     9);
        cr_expect(strstr(error->message, "ninth"), "%s", error->message);
    }
}
