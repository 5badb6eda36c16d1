#include "analysis/stats/notice.h"

#include "tests/support/program.h"

#include <criterion/criterion.h>
#include <math.h>

// The textbook's 2 (1.960 + 0.842)^2 / d^2 a group, for effects of d standard deviations.
Test(notice, is_the_sample_size_for_a_power_of_80_percent) {
    cr_expect_eq(fights_to_notice(0.5, 2), 63);
    cr_expect_eq(fights_to_notice(-0.2, 2), 393);
    cr_expect_eq(fights_to_notice(0.6 - 0.5, 0.5 * 0.5 + 0.6 * 0.4), 385);
}

Test(notice, nothing_is_never_noticed_and_a_certainty_takes_four) {
    cr_expect(isinf(fights_to_notice(0, 0.5)));
    cr_expect_eq(fights_to_notice(1, 0), 4);
}

// From 4 rolls in 36 to 6: 7.849 (4 * 32 + 6 * 30) / 2^2 = 604.4.
Test(notice, a_comparison_takes_the_exact_chances) {
    g_autoptr(Run) run = program_ok(NULL, "compare odds Sp Ax --change factors.Sp.foot=5 --measure "
                                          "b_destroyed --trials 10 --format json");
    cr_expect_eq(number_at(run, "difference.fights_to_notice"), 605);
}
