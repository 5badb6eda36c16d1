#include "analysis/render/army_names.h"

#include "tests/support/scenario.h"

#include <criterion/criterion.h>

static void expect_names(const char *const titles[3], const char *expected) {
    g_autoptr(Arena) arena = arena_new();
    const char *const labels[] = {"a.txt", "b.txt", "c.txt"};
    Army lists[3];
    const Army *armies[3];
    for (int i = 0; i < 3; i++) {
        lists[i] = (Army){.name = (char *)labels[i],
                          .title = (char *)titles[i],
                          .packages = arena_array(arena, sizeof(Package))};
        armies[i] = &lists[i];
    }
    g_autofree char *names = g_strjoinv("|", (char **)army_names(arena, armies, labels, 3));
    cr_expect_str_eq(names, expected);
}

Test(render_army_names, a_name_is_as_short_as_tells_the_armies_apart) {
    expect_names((const char *[]){"Normans at Hastings, 1066", "Vikings, 900", "c.txt"},
                 "Normans|Vikings|c.txt");
    expect_names((const char *[]){"Romans at Cannae", "Romans at Zama", "Gauls (early)"},
                 "Romans at Cannae|Romans at Zama|Gauls");
    expect_names((const char *[]){"Romans, 200 BC", "Romans, 200 BC", "Romans, 53 BC"},
                 "a.txt|b.txt|Romans, 53 BC");
}

Test(render_army_names, packages_are_named) {
    g_autoptr(Arena) arena = arena_new();
    const Scenario *scenario =
        given_scenario(arena, "", "battle a=english b=english option-a=siege-train");
    cr_expect_str_eq(scenario_army_name(arena, scenario, 0), "English with siege train");
    cr_expect_str_eq(scenario_army_name(arena, scenario, 1), "English");
}
