// Opens a page in headless Chromium. Each call is one launch.
#pragma once

#include "sim/base/arena.h"

#include <jansson.h>

#define HOSTILE "</script><img src=x><!--"

// Puts browser.js and the script at the shipped path `reader` at the top of the page, and gives the
// report that they send. The test ends if the page has an error. `size` is as "1280,800".
json_t *browser_read(Arena *arena, const char *page, const char *reader, const char *size,
                     const char *fragment);

// For a suite's `.init`. Without DBM24_SKIP_CHROMIUM, the tests fail for want of a Chromium.
void browser_skip_if_asked(void);

// The JSON between `opening` and the end of its script. It belongs to the arena.
json_t *script_json(Arena *arena, const char *page, const char *opening);

// These check the `report` of the function that they are in.
#define EXPECT_TRUE(path) cr_expect(json_is_true(json_at(report, path)), path)
#define EXPECT_TEXT(path, text) cr_expect_str_eq(json_string_value(json_at(report, path)), text)
