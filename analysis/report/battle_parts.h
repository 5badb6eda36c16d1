// What the blocks on whole battles share: their words for figures, and their way with a page.
#pragma once

#include "analysis/base/wording.h"
#include "analysis/campaign/judge.h"
#include "analysis/report/answers.h"

#define BATTLE_BLOCK_KEYS "id", REPLY_KEYS

// Adds a sentence to a text, which may be NULL.
void say_more(Arena *arena, const char **text, const char *format, ...) G_GNUC_PRINTF(3, 4);

// "52.5% (50.1% to 54.9%)" or, `in_points`, "+2.5 points (+0.1 to +4.9)".
const char *say_within(Arena *arena, Estimate estimate, bool in_points);

// Times a battle, to about two figures, and a change in that or in any other mean.
const char *say_rate(Arena *arena, double rate);
const char *say_shift(Arena *arena, double change);
const char *say_shift_within(Arena *arena, Estimate change);

// The share that `count` is of `all`.
const char *say_part(Arena *arena, uint64_t count, uint64_t all);

// "Balanced commanders; terrain: common; dbm24."
const char *say_terms(Arena *arena, const Terms *terms, bool with_commander);

// "rule 9", or the name of a patch that has no number; and "9 knights-shot-at".
const char *say_rule(Arena *arena, const Patch *patch);
const char *say_patch(Arena *arena, const Patch *patch);

// Charts keep 0 and 100 for what is exact, which no figure from battles is.
ChartPoint battle_point(Estimate estimate, double scale);

// Three cells of data; and one for readers, which is set to the right like a number.
void table_add_estimate(Table *table, Estimate estimate);
void table_add_figure(Table *table, const char *words);

// The name for one of a block's files, from its `id` or else its title.
const char *block_file(Page *page, const Block *block, const char *part);

// A figure of one chart.
bool page_show(Page *page, const Chart *chart, const char *name, const char *caption,
               GError **error);
