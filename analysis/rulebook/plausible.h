// Plausible rulebooks: the base rules with each unsettled reading on by its likelihood, and a few
// recalled numbers off by one.
#pragma once

#include "analysis/rulebook/doubt.h"
#include "sim/base/arena.h"
#include "sim/rules/choice.h"

// One way in which the rulebook may differ from our base rules.
typedef struct {
    Doubt doubt;
    const char *value; // of the doubt's entry, or NULL
    double chance;
    guint first; // the first alternative that this one excludes, or its own index
} Alternative;

// The switch or the value that makes the base rules run that way.
Change alternative_change(const Alternative *alternative);

// The Alternative of each reading that is neither on nor settled, nor excluded by one that is on.
GArray *readings_unsettled(Arena *arena, const Rules *base);

// Adds the Alternative of an entry's being a step lower, and a step higher, each with half of the
// chance. A step is 1, or for a distance 50 paces if it is a multiple of that and otherwise 10.
void number_alternatives(Arena *arena, const Entry *entry, double chance, GArray *alternatives);

typedef struct {
    GArray *alternatives;
    int count;
    bool *holds; // [rulebook * alternatives + alternative]
} Rulebooks;

// Each alternative holds in as near to its share of them as can be (a Latin hypercube). Which those
// are depends only on the seed, the count and its name, so checking one entry moves no other.
Rulebooks rulebooks_draw(Arena *arena, const Rules *base, double off_by_one, int count,
                         uint64_t seed);

static inline const Alternative *rulebooks_alternative(const Rulebooks *rulebooks, guint index) {
    return &g_array_index(rulebooks->alternatives, Alternative, index);
}

static inline bool rulebook_has(const Rulebooks *rulebooks, int rulebook, guint alternative) {
    return rulebooks->holds[(size_t)rulebook * rulebooks->alternatives->len + alternative];
}

// An array of the Change that make one of them.
GArray *rulebook_changes(Arena *arena, const Rulebooks *rulebooks, int rulebook);
