// What a `rumble` block holds as its plan, and the questions that it can ask.
#pragma once

#include "analysis/render/wording.h"
#include "analysis/report/frame/answers.h"
#include "analysis/report/study/terms.h"
#include "analysis/views/rumble/plan.h"

#define HAT_KEYS "players", "armies", "mix", "commander", "weights"

// A number of players, and how many rumbles they play, scaled as the whole run is.
typedef struct {
    int players;
    uint64_t rumbles;
} Turnout;

// Reads HAT_KEYS, CHANGE_KEYS and `rumbles`, and gives an array of Turnout.
GArray *turnouts_read(StudyContext *context, const Node *map, Terms *terms, GError **error);

typedef struct {
    const struct Topic *topic;
    GArray *turnouts;
    GPtrArray *sizes;       // of table, as typed; empty for the rules' own
    GPtrArray *comparisons; // by number of players, and then by size
    double margin;
    void *found; // the topic's own
    Answer answer;
} RumbleBlock;

typedef struct Topic {
    void (*answer)(StudyContext *context, RumbleBlock *rumbles, Reply *reply);
    bool (*write)(Page *page, const Block *block, const RumbleBlock *rumbles, GError **error);
} Topic;

extern const Topic TOPIC_ENTRY, TOPIC_ARMIES, TOPIC_WAYS, TOPIC_GATES, TOPIC_OUT, TOPIC_LENGTH,
    TOPIC_WINNER, TOPIC_TABLES, TOPIC_PRECISION;

static inline Rumbles rumbles_at(const RumbleBlock *rumbles, guint index) {
    return rumbles_of(rumbles->comparisons->pdata[index]);
}

// Wins as times the fair share over a list of Comparison, with an interval for so many tests.
Estimate rumbles_pooled(const GPtrArray *comparisons, int figure, int tests);

// "Of 5 players, 4,000 rumbles; of 8, 3,000. All ways alike, ...".
const char *rumbles_terms(Arena *arena, const RumbleBlock *rumbles);

// "1.6 to 2.4" or, if all are written alike, one value.
const char *say_span(Arena *arena, const Quantity *quantities, guint count);

// "12.5% to 20.1% of rumbles", or "none of the rumbles".
const char *say_span_of_rumbles(Arena *arena, const Quantity *shares, guint count);

// What follows such a span in a verdict, so that it is not taken for an interval.
static inline const char *span_reason(const RumbleBlock *rumbles) {
    return rumbles->comparisons->len > 1 ? ", by the number of players" : "";
}

// An organiser's charts give times in hours.
static inline ChartPoint point_in_hours(Quantity quantity) {
    ChartPoint point = quantity_point(quantity);
    return quantity.unit == UNIT_MINUTES
               ? estimate_point((Estimate){point.value, point.low, point.high}, 1.0 / 60)
               : point;
}

// A chart with a series for each number of players, and room for its rows and points.
typedef struct {
    Chart chart;
    const char **rows;
    ChartPoint *points;
} ByPlayers;

ByPlayers chart_by_players(Arena *arena, const RumbleBlock *rumbles, ChartKind kind, int rows);

// Folds away a finding and a table for each number of players: on the wins of an array or, with
// RUMBLE_OUT, on how soon each is out.
void rumbles_write_folds(Page *page, const RumbleBlock *rumbles, int first);

// Saves all the block's figures from `first` up to `end` as data.
void rumbles_save(Page *page, const Block *block, int first, int end);

// For the report's Method.
void rumbles_write_method(Page *page);
