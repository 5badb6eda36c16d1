// All the battles of a study, as one series. Blocks that ask for the same battles share them.
#pragma once

#include "analysis/battles/series.h"
#include "analysis/campaign/hosts.h"

// How wide the intervals of one kind of figure came out.
typedef struct {
    const char *what, *unit;
    GArray *halves; // of double: half of each one's width
} Widths;

typedef struct Theatre {
    Series *series;
    GHashTable *known; // its armies, pairings and variants, by description
    uint64_t battles, variants;
    GPtrArray *notes;  // on the armies' lists
    GPtrArray *widths; // of Widths
} Theatre;

// What a block fights, once a draft has cut it down.
typedef struct {
    uint64_t battles; // a pairing; even
    double share;     // of the pairings
} Effort;

bool effort_read(const Lab *lab, const Node *map, const char *key, uint64_t usual, Effort *effort,
                 GError **error);

// Whether two of `count` armies meet. Each meets as many others, and all are linked.
bool effort_meets(Effort effort, guint a, guint b, guint count);

// One pairing of a block. Without a change, both variants are the baseline.
typedef struct {
    guint hosts[2]; // the block's own numbers for A and B
    Pairing *pairing;
    const Variant *variants[2]; // BEFORE and AFTER
} Fixture;

static inline const Fixture *fixture_at(const GArray *fixtures, guint index) {
    return &g_array_index(fixtures, Fixture, index);
}

typedef struct {
    const Terms *before;
    const Rules *after; // or NULL
    Effort effort;
    Place place;
    GArray *fixtures; // which each booking adds to
} Booking;

const Army *theatre_army(Lab *lab, const Rules *rules, const Host *host, GError **error);

// Books `a` of the first array of Host against `b` of the second.
bool theatre_book(Lab *lab, const Booking *booking, const GArray *const hosts[2], guint a, guint b,
                  GError **error);

// Books all of the hosts that meet, in the order of a League.
bool theatre_book_all(Lab *lab, const Booking *booking, const GArray *hosts, GError **error);

// Fights all that was booked, if anything was. `save` is as in SeriesOptions.
bool theatre_run(Lab *lab, const char *save, GError **error);

// The fixtures' tallies at BEFORE or AFTER, pooled.
BattleTally *fixtures_tally(Arena *arena, const GArray *fixtures, Stage stage);

// Notes an interval for the study's account of its precision. `what` must outlive the lab.
void theatre_note_width(Lab *lab, const char *what, const char *unit, double low, double high);
