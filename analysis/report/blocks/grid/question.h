// A question of a study: a figure, and a verdict on it in words.
#pragma once

#include "analysis/report/blocks/grid/figure.h"

typedef struct {
    Figure figure;
    Criteria criteria;
    Grid *via;          // the same up to a step on the way, or NULL
    const char *says;   // the measure in words, as the subject of a sentence
    const char *caveat; // what the question cannot settle, or NULL

    Verdict verdict;
    Answer answer;
} Question;

extern const BlockKind BLOCK_QUESTION;

// Shades the one band that has both a bottom and a top, or of several the one that holds nothing.
void question_shade_band(const GArray *bands, Chart *chart);

// Fills in the answer's explanation and small print, once the question has been played.
void question_explain(StudyContext *context, Question *question);
