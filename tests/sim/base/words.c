#include "sim/base/words.h"

#include <criterion/criterion.h>

Test(words, the_nearest_word_mends_common_slips) {
    static const char *const words[] = {"hedgehogs", "pike-ranks", "half-ranges", "d3-pips", NULL};
    cr_expect_str_eq(nearest_word("hegdehogs", words), "hedgehogs");
    cr_expect_str_eq(nearest_word("HALFRANGE", words), "half-ranges");
    cr_expect_str_eq(nearest_word("pike", words), "pike-ranks");
    cr_expect_null(nearest_word("pike", words + 4));
    cr_expect_eq(word_index("Half Ranges", words), 2);
    cr_expect_eq(word_index("half", words), -1);
}

Test(words, a_distance_may_have_a_sign_or_a_unit) {
    static const struct {
        const char *text;
        int paces;
    } checks[] = {{"200", 200},  {"+200", 200},      {"200p", 200},     {"200 P", 200},
                  {"-50p", -50}, {"200 paces", 200}, {"\u221250", -50}, {"\u201350", -50}};
    for (size_t i = 0; i < G_N_ELEMENTS(checks); i++) {
        int paces = 0;
        cr_expect(read_paces("it", checks[i].text, -99, 999, &paces, NULL), "%s", checks[i].text);
        cr_expect_eq(paces, checks[i].paces);
    }
}

Test(words, what_is_not_plainly_a_whole_number_is_refused) {
    static const char *const texts[] = {"",    "p",     "1.000", "1,000", "2.5",  "2,5", "nan",
                                        "inf", "1e999", "0x10",  "5000",  "200m", "-1",  "1 2"};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        int paces = 0;
        cr_expect_not(read_paces("it", texts[i], 0, 2000, &paces, NULL), "%s", texts[i]);
    }
}

Test(words, a_count_is_read_in_all_its_forms) {
    static const char *const millions[] = {"1000000", "1,000,000", "1 000 000", "1_000_000",
                                           "1e6",     "1M",        "1000k",     "0.001B"};
    static const char *const refused[] = {"0", "-1", "1.000", "1,5", "1.5", "1e30", "many", ""};
    G_STATIC_ASSERT(G_N_ELEMENTS(millions) == G_N_ELEMENTS(refused));
    for (size_t i = 0; i < G_N_ELEMENTS(millions); i++) {
        guint64 count = 0;
        cr_expect(read_count("it", millions[i], 1, G_MAXINT64, &count, NULL), "%s", millions[i]);
        cr_expect_eq(count, 1000000);
        cr_expect_not(read_count("it", refused[i], 1, G_MAXINT64, &count, NULL), "%s", refused[i]);
    }
}
