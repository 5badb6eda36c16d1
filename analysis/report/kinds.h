// Every kind of block that a study can show.
#pragma once

#include "analysis/report/blocks/grid/question.h"
#include "analysis/report/frame/block.h"

extern const BlockKind BLOCK_SECTION, BLOCK_FOLD, BLOCK_TEXT, BLOCK_LINK, BLOCK_FIGURE, BLOCK_TUNE,
    BLOCK_PRICE, BLOCK_PATCHES, BLOCK_TABLES, BLOCK_MAP, BLOCK_TOURNAMENT, BLOCK_ENDINGS,
    BLOCK_RULE_EFFECTS, BLOCK_IN_BATTLE, BLOCK_COMMANDERS, BLOCK_REPLAY, BLOCK_PRECISION,
    BLOCK_RUMBLE, BLOCK_RUMBLE_PLANS, BLOCK_RUMBLE_REPLAY, BLOCK_EVEN, BLOCK_HOW_MANY,
    BLOCK_DECISION, BLOCK_ADVICE;

// blocks_read, with all of those and BLOCK_QUESTION.
GPtrArray *blocks_plan(Study *study, const BlockKind *only, GError **error);
