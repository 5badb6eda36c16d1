// What troops cost and count for.
#pragma once

#include "sim/army/army.h"

typedef struct {
    gint64 elements, half_ap, half_ee;
    gint64 half_break; // the loss that breaks a command or an army
} Strength;

// One part in `one_in`, rounded up; with 0, all of it.
static inline gint64 half_ee_to_break(gint64 half_ee, int one_in) {
    return one_in ? (half_ee + one_in - 1) / one_in : half_ee;
}

// Of one element, with its general and whatever else is added.
int element_half_ap(const Rules *rules, const Army *army, const Contingent *contingent);
int element_half_ee(const Rules *rules, const Contingent *contingent);

// Of an array of Contingent, taken as a command.
Strength troops_strength(const Rules *rules, const Army *army, const GArray *contingents);

// TF add to its AP. Neither they nor Bg are among its elements.
Strength army_strength(const Rules *rules, const Army *army);

// The fewest EE whose loss beats the army, since all of a broken command count as lost.
gint64 least_half_ee_to_beat(const Rules *rules, const Army *army);

// The general adds nothing.
gint64 core_half_ap(const Rules *rules, const Army *army);

// What taking it adds to the army, which may be less than nothing.
gint64 package_half_ap(const Rules *rules, const Army *army, const Package *package);

// A number in the rules' section `lists`, or 0 if they have none.
int list_limit(const Rules *rules, const char *path);

// How many Bg the camp of an army of its size has.
int camp_baggage(const Rules *rules, const Army *army);

typedef struct {
    int least, most;
} SizeLimits;

// The elements that an army may have: those of `lists.elements`, or else the 16 to 30 that DBM24's
// author states.
SizeLimits size_limits(const Rules *rules);
