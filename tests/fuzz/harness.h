// A harness gives any bytes to one parser, and checks what must hold whatever they are. libFuzzer
// calls it through libfuzzer.c, and the test suite through seeded.c.
#pragma once

#include "sim/rules/rules.h"

typedef struct {
    bool accepted;
    char *fault; // what did not hold, or NULL
} Finding;

// `rules` are the default ones. `input` may hold any byte, and has a 0 after it.
typedef Finding Harness(Rules *rules, const GString *input);

Harness fuzz_side, fuzz_line, fuzz_condition, fuzz_value, fuzz_set;
Harness fuzz_army, fuzz_rule_file, fuzz_book, fuzz_terrain, fuzz_study;

Finding finding_accepted(void);
Finding finding_fault(const char *format, ...) G_GNUC_PRINTF(1, 2);

// A fault unless `error` is bad input, with a message in UTF-8.
Finding finding_refused(const GError *error);

// A fault unless the exact chances of a fight between the first and last troops add up to 1.
Finding finding_of_play(const Rules *rules);

// A file can name others, and a fuzzer must not open whatever path it makes up.
bool input_may_name_a_path(const GString *input);

// A temporary file that holds the input, and is removed when it goes out of scope.
typedef char InputFile;
InputFile *input_file_new(const GString *input);
void input_file_free(InputFile *path);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InputFile, input_file_free)
