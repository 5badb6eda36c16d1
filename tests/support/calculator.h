// Works the published calculator in a headless browser, through tests/web/drive.sh.
#pragma once

#include "tests/support/browser.h"

#include <criterion/criterion.h>

typedef struct {
    const char *browser; // "chromium" or "firefox"
    const char *script;  // the name of a file in tests/web/drivers
    const json_t *given; // the script's `given`, or NULL
    const char *size;    // as "500,800"; NULL for a desktop
    const char *ending;  // of the address, as "#job=odds"; or NULL
} Visit;

// One launch. Gives the script's report, and ends the test if the page had an error. The test is
// skipped if `./run test` found no such browser.
json_t *calculator_visit(Arena *arena, Visit visit);

// Makes a test for each browser of a function `static void name(const char *browser)`.
#define TEST_IN_BROWSERS(suite, name)                                                              \
    Test(suite, name##_in_chromium) {                                                              \
        name("chromium");                                                                          \
    }                                                                                              \
    Test(suite, name##_in_firefox) {                                                               \
        name("firefox");                                                                           \
    }
