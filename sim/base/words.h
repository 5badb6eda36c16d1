// Words and numbers as people type them.
#pragma once

#include "sim/base/error.h"

// Equal but for letter case, and for the choice of space, hyphen or underscore.
bool same_word(const char *a, const char *b);

// The index of `word` in a NULL-ended list, or -1.
int word_index(const char *word, const char *const *words);

// The entry of a NULL-ended list that takes the fewest edits to reach; NULL if it is empty.
const char *nearest_word(const char *word, const char *const *words);

// Whether one slip of the fingers, or two in a long word, turns `meant` into `word`. Other
// digits, or a word added at the end, are no slip.
bool is_slip_for(const char *word, const char *meant);

// Sets the error "unknown WHAT 'WORD'; did you mean 'NEAREST'?".
bool unknown_word(GError **error, const char *what, const char *word, const char *const *words);

// word_index, with unknown_word's error if it is not there.
bool read_choice(const char *what, const char *word, const char *const *words, int *index,
                 GError **error);

bool read_yes_no(const char *what, const char *text, bool *value, GError **error);

// A decimal number from `least` to `most`, in multiples of `step` unless that is 0. One such as
// 1.100 is refused if 1100 is in range too.
bool read_number(const char *what, const char *text, double least, double most, double step,
                 double *value, GError **error);
bool read_int(const char *what, const char *text, int least, int most, int *value, GError **error);

// A distance: a whole number with or without "p" or "paces" after it.
// A whole number from 0 to 100, with or without its sign.
bool read_percent(const char *what, const char *text, double *value, GError **error);

bool read_paces(const char *what, const char *text, int least, int most, int *value,
                GError **error);

// A whole number, also written as 1e9, 10M or 1,000,000.
bool read_count(const char *what, const char *text, guint64 least, guint64 most, guint64 *value,
                GError **error);

// The trimmed pieces of `text` between any of the `separators`, without the empty ones.
GStrv split_list(const char *text, const char *separators);
