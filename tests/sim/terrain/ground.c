#include "tests/sim/audit/sample.h"

#include <criterion/criterion.h>

Test(ground, going_is_the_worst_at_a_point_or_under_an_outline) {
    g_autoptr(Sample) sample = sample_new("");
    const Ground *ground = &sample->layout.ground;
    cr_expect_eq(ground_going(ground, at(600, 600)), GOING_GOOD);
    cr_expect_eq(ground_going(ground, at(1400, 200)), GOING_GOOD);       // the hill
    cr_expect_eq(ground_going(ground, at(1000, 200)), GOING_ROUGH);      // the bog
    cr_expect_eq(ground_going(ground, at(200, 200)), GOING_DIFFICULT);   // the wood
    cr_expect_eq(ground_going(ground, at(2289, 1200)), GOING_DIFFICULT); // road and river
    cr_expect_eq(ground_going(ground, at(2291, 1200)), GOING_GOOD);

    Outline between = rectangle(351, 200, 849, 240), to_bog = rectangle(351, 200, 851, 240);
    Outline to_both = rectangle(349, 200, 851, 240);
    cr_expect_eq(ground_going_under(ground, &between), GOING_GOOD);
    cr_expect_eq(ground_going_under(ground, &to_bog), GOING_ROUGH);
    cr_expect_eq(ground_going_under(ground, &to_both), GOING_DIFFICULT);
}

Test(ground, woods_and_crests_block_sight) {
    const struct {
        Point from, to;
        bool seen;
    } checks[] = {
        {at(10, 200), at(400, 200), false},    // through the wood
        {at(200, 200), at(400, 200), false},   // out of it
        {at(100, 200), at(300, 200), true},    // within it
        {at(10, 351), at(400, 351), true},     // past it
        {at(800, 200), at(1250, 200), true},   // over the bog and a road
        {at(1250, 200), at(1700, 200), false}, // over the hill
        {at(1400, 200), at(2390, 200), true},  // from it, and over the river
    };
    g_autoptr(Sample) sample = sample_new("");
    const Ground *ground = &sample->layout.ground;
    for (size_t i = 0; i < G_N_ELEMENTS(checks); i++) {
        cr_expect_eq(ground_sight(ground, checks[i].from, checks[i].to), checks[i].seen, "%zu", i);
        cr_expect_eq(ground_sight(ground, checks[i].to, checks[i].from), checks[i].seen, "%zu", i);
    }
}
