// What each numbered patch does to each type of troops, alone and with each other.
#pragma once

#include "analysis/methods/meeting.h"
#include "analysis/report/study/context.h"

typedef struct {
    const char *name;    // "pike-ranks", or "pike-ranks + half-ranges"
    const char *numbers; // "4", or "4 + 5"
    const Patch *patch;  // if it has just one
    int parts[2];        // of a pair, the variants that have each alone
} PatchVariant;

typedef struct {
    GArray *variants; // the base first, then each patch, then each pair
    int patch_count;
    GPtrArray *of_battles; // the numbered patches left out, which only whole battles play
    GPtrArray *rules;      // of each variant
    GPtrArray *types;      // their codes
    Going going;
    Score *scores; // [type * variants + variant]: the mean over its grades and the enemies
} Effects;

// `base` names the rules that the patches are added to.
bool effects_plan(StudyContext *context, const char *base, Place place, Effects *effects,
                  GError **error);
void effects_run(StudyContext *context, Effects *effects);

static inline Score effects_score(const Effects *effects, guint type, guint variant) {
    return effects->scores[type * effects->variants->len + variant];
}

// The change in a type's score from the base.
double effects_shift(const Effects *effects, guint type, guint variant);

// How many fights under each it takes to notice that.
double effects_fights(const Effects *effects, guint type, guint variant);
