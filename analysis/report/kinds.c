#include "analysis/report/kinds.h"

static const BlockKind *const KINDS[] = {&BLOCK_QUESTION,     &BLOCK_FIGURE,
                                         &BLOCK_TUNE,         &BLOCK_PRICE,
                                         &BLOCK_PATCHES,      &BLOCK_TABLES,
                                         &BLOCK_MAP,          &BLOCK_TOURNAMENT,
                                         &BLOCK_ENDINGS,      &BLOCK_RULE_EFFECTS,
                                         &BLOCK_IN_BATTLE,    &BLOCK_COMMANDERS,
                                         &BLOCK_REPLAY,       &BLOCK_PRECISION,
                                         &BLOCK_RUMBLE,       &BLOCK_RUMBLE_REPLAY,
                                         &BLOCK_SECTION,      &BLOCK_FOLD,
                                         &BLOCK_LINK,         &BLOCK_TEXT,
                                         &BLOCK_RUMBLE_PLANS, &BLOCK_EVEN,
                                         &BLOCK_HOW_MANY,     &BLOCK_DECISION,
                                         &BLOCK_ADVICE,       NULL};

GPtrArray *blocks_plan(Study *study, const BlockKind *only, GError **error) {
    return blocks_read(study, KINDS, only, error);
}
