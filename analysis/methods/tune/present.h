// A finished tuning as sentences, tables and a chart, for the terminal and the report alike.
#pragma once

#include "analysis/methods/tune/tuning.h"
#include "analysis/render/chart.h"
#include "analysis/render/document.h"

// "support.pike.rank2=2", or "no change".
const char *candidate_spelling(Arena *arena, const Candidate *candidate);

// The same for readers, as a label: "bonus for a second rank of Pk: +2".
const char *candidate_words(Arena *arena, const Tuning *tuning, const Candidate *candidate);

const char *merit_words(Merit merit);

// "45% to 55%".
const char *target_words(Arena *arena, const Target *target);

bool target_in_points(const Target *target);
double target_factor(const Target *target); // as unit_factor

// "52.5% (50.1 to 54.9)": how a candidate did at a target.
const char *mark_in_full(Arena *arena, const Target *target, Estimate mark);

// What is said of a tuning whose best candidate this is.
const char *candidate_verdict(Arena *arena, const Tuning *tuning, const Candidate *best);
Answer tuning_answer(Arena *arena, const Tuning *tuning, const char *question);

// Each target's name and result under the best candidate.
const char *tuning_best_marks(Arena *arena, const Tuning *tuning);

// For readers: the ranked candidates and the rules as they stand; and what each disturbs most.
Table *tuning_ranked_table(Arena *arena, const Tuning *tuning);
Table *tuning_disturbed_table(Arena *arena, const Tuning *tuning);

#define DISTURBED_WORDS                                                                            \
    "The duels that each candidate moves most, by the exact solver. A score is wins, and half of " \
    "what is unresolved."

// As data: a row for each candidate and target, confirmed and then searched. They are added to
// `table`, which is NULL for a new one.
Table *tuning_data(Arena *arena, const Tuning *tuning, const char *question, Table *table);

Chart tuning_chart(Arena *arena, const Tuning *tuning, const char *title);
