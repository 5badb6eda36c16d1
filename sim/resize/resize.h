// Makes an army larger or smaller. It keeps its commands and generals, its troops stay in
// proportion, and they come and go by whole files and whole double bases. No command is taken below
// the least that the rules allow. The order in which troops come and go does not depend on their
// cost, so each size of an army holds all the troops of every smaller one.
//
// A resized army has no core, and keeps only the options that it could still take. It borrows from
// the original, which must outlive it. Free it with army_free.
#pragma once

#include "sim/army/army.h"

enum { MOST_RESIZED = 1000 }; // elements

// The size that is nearest to so many elements. One of its files may be short.
Army *army_resized(const Rules *rules, const Army *army, int elements);

// The two sizes, in whole files, that lie on either side of a budget.
typedef struct {
    Army *sizes[2];   // the smaller first; the larger is NULL if the smaller costs just the budget
    double of_larger; // the share of games in which the larger must play, for a mean of the budget
} ArmyMix;

// It is bad input if no size is as cheap as the budget, or none as dear.
bool army_fit(const Rules *rules, const Army *army, gint64 half_ap, ArmyMix *mix, GError **error);

// What its smallest size costs.
gint64 army_least_half_ap(const Rules *rules, const Army *army);
