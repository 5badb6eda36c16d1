// The records of a saved run, by name. They are held as text, since a JSON value of many small
// integers takes fifteen times the memory.
#pragma once

#include "sim/base/arena.h"

#include <jansson.h>

typedef GTree Records;

Records *records_new(Arena *arena);

// Takes over a reference to `record`.
void records_set(Records *records, const char *name, json_t *record);

// A new reference, or NULL.
json_t *records_get(Records *records, const char *name);

// Adds them to a text as one compact JSON object, with sorted keys.
void records_append(Records *records, GString *text);
