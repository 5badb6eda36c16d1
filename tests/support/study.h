// Studies for tests, played without the program and without drawing anything.
#pragma once

#include "analysis/report/blocks/grid/question.h"
#include "analysis/report/blocks/grid/tune.h"
#include "tests/support/folder.h"

// A scratch folder that holds it as study.yaml.
Folder *folder_with_study(const char *text);

// Plans and plays a study of one block, which is written as the inside of a YAML flow map.
const Question *given_question(Arena *arena, uint64_t trials, const char *block);
const Figure *given_figure(Arena *arena, uint64_t trials, const char *block);

const Figure *given_figure_in(Arena *arena, const char *block, Study **study);

// The same for a block of any kind, which names its kind itself. Gives what the block planned.
void *given_block(Arena *arena, uint64_t trials, const char *block);

// The same for a block that answers, in a study that has those lines at its top.
const Reply *given_reply(Arena *arena, const char *top, const char *block);

// A `tune` block's search alone, without the readings and side effects that take most of its time.
const TuneBlock *given_search(Arena *arena, uint64_t trials, uint64_t seed, const char *block);

// The message with which a whole study is refused as bad input, from the file's name on.
const char *study_refusal(Arena *arena, const char *text);

// For a study's block: 5 points either way are "Level".
#define BANDS "bands: [{up_to: -5, say: Down}, {up_to: 5, say: Level}, {say: Up}]"

// A study with a question and a figure, that takes no time to run.
extern const char SMALL_STUDY[];
