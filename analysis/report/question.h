// A question of a study: a figure, and a verdict on it in words.
#pragma once

#include "analysis/report/figure.h"
#include "analysis/study/leverage.h"

typedef struct {
    Figure figure;
    Yardstick yardstick;
    Grid *via;          // the same up to a step on the way, or NULL
    const char *says;   // the measure in words, as the subject of a sentence
    const char *caveat; // what the question cannot settle, or NULL
    bool headline;      // it opens the report

    Verdict verdict;
    Answer answer;
    Leverage leverage; // only of a headline
} Question;

// Fills in the answer's explanation and small print, once the question has been played.
void question_explain(Lab *lab, Question *question);

// A row for each of a list of question blocks.
Table *questions_table(const GPtrArray *blocks);
