// The pieces of JSON that every command and report shares.
#pragma once

#include "sim/rules/rules.h"

#include <jansson.h>

// Anyone's text.
json_t *json_text(const char *text);

// JSON has no NaN or infinity.
json_t *json_real_or_null(double value);

// Its name and checksum.
json_t *json_of_rules(const Rules *rules);
