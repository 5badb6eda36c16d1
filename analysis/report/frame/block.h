// The things that a study can show. Each is checked before anything is played, and played before
// anything is written, so that bad input fails at once and the answers can open the report.
#pragma once

#include "analysis/methods/sensitivity/leverage.h"
#include "analysis/methods/sensitivity/sureness.h"
#include "analysis/report/frame/page.h"

// A decision's row in the table that opens the report.
typedef struct {
    const char *rule, *now, *recommended, *sure; // in a player's words
    json_t *json;                                // for the report's `decisions`
} Recommendation;

// What a block that comes to a verdict gives the rest of the report.
typedef struct {
    Answer *answer;
    Estimate estimate;  // NAN if it has no one number
    const char *figure; // that number in words, or NULL
    const Table *table; // that always follows the answer, or NULL
    const Chart *chart; // for the brief: the first that it draws, unless it chooses; or NULL
    const Recommendation *recommendation; // or NULL
    bool headline;                        // it opens the report
    const char *id;
    const char *adds_to, *as; // the id of an answer that quotes this one, or NULL; and its lead-in
    bool tries_rulebooks;
    const Sureness *sureness; // once it has been tried under them
    const GArray *levers;     // of a headline about duels, or NULL
    const Measure *measure;   // that those move
} Reply;

static inline guint reply_lever_count(const Reply *reply) {
    return reply->levers ? reply->levers->len : 0;
}

static inline const Lever *reply_lever(const Reply *reply, guint index) {
    return &g_array_index(reply->levers, Lever, index);
}

typedef struct Block {
    const struct BlockKind *kind;
    const struct BlockKind *const *kinds; // all that a study may have, NULL-ended
    const Node *node;
    const char *title; // the value of the key that names its kind
    GArray *settings;  // its own, after those that it inherits
    void *plan;
    Reply *reply; // or NULL
    GPtrArray *children;
} Block;

typedef struct BlockKind {
    const char *const *keys; // but for settings; the first names the kind, and "show" has children
    bool (*plan)(StudyContext *context, Block *block, GError **error); // these two may be NULL
    void (*run)(StudyContext *context, const Block *block);
    bool (*write)(Page *page, const Block *block, GError **error);
    bool is_grid;       // it has GRID_KEYS, and its plan begins with a Figure
    bool keys_only;     // it takes no settings, having nothing to apply them to
    bool plays_in_plan; // or books there what it plays, and has no `run`
} BlockKind;

#define KEYS(...) ((const char *const[]){__VA_ARGS__, NULL})

// Leaves `going` alone if the block neither has nor inherits one.
bool block_going(const Block *block, Going *going, GError **error);

// The study's blocks, of `kinds`, planned. With `only`, others are read but not planned.
GPtrArray *blocks_read(Study *study, const BlockKind *const *kinds, const BlockKind *only,
                       GError **error);

// Those of one kind, or all, at any depth, in order.
GPtrArray *blocks_find(Arena *arena, const GPtrArray *blocks, const BlockKind *kind);

bool blocks_write(Page *page, const GPtrArray *blocks, GError **error);
