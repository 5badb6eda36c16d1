// The verdicts of a study's blocks, gathered for the top of the report and for its data.
#pragma once

#include "analysis/report/frame/block.h"

#define REPLY_KEYS "headline", "adds_to", "as"

// Gives the block a reply, from REPLY_KEYS. Running it fills in the answer and the estimate.
bool reply_plan(StudyContext *context, Block *block, Answer *answer, GError **error);

// Those of the blocks, at any depth, that have a reply. An error if one adds to none of them.
GPtrArray *answers_find(Arena *arena, const GPtrArray *blocks, GError **error);

// Adds each verdict that asks for it to another's answer.
void answers_join(Arena *arena, const GPtrArray *answering);

// In a block's own place. A headline has been explained at the top.
void reply_write(Page *page, const Block *block);

Table *answers_table(const GPtrArray *answering);

// The replies' recommendations in a player's words, as the report's JSON has them; the table of
// such an array; and that table as it opens a page, if it has any rows.
json_t *recommendations_json(const GPtrArray *answering);
Table *recommendations_table(const json_t *recommendations);
void recommendations_write(Document *document, const json_t *recommendations);

// The data of the same recommendations.
json_t *decisions_json(const GPtrArray *answering);

// The name for one of a block's files, from its `id` or else its title.
const char *block_file(Page *page, const Block *block, const char *part);
