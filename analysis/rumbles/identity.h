// What saved rumbles must have in common with the run that resumes them.
#pragma once

#include "analysis/rumbles/card.h"

// For Saved's `run`.
json_t *card_identity(const Card *card, const SeriesOptions *options);
