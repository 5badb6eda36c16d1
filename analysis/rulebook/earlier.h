// The book that a report was made with, for the check to save again with the new answers.
#pragma once

#include "sim/base/arena.h"
#include "sim/rules/rules.h"

#include <jansson.h>

// All that the rules' book says, comments too, as `Earlier` in web/check/record.js. Its parts are
// empty if there is no book.
json_t *earlier_book_json(Arena *arena, const Rules *rules);
