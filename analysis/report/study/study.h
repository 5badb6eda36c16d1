// A study file: what to run, and what to ask of the results.
#pragma once

#include "analysis/report/study/context.h"
#include "analysis/report/study/settings.h"

// What the command line changes.
typedef struct {
    const RuleChoice *rules; // over the study's own
    RunOptions run;          // 0 trials for the study's own number
    bool has_seed;           // or else the study's own
    const char *going;       // or NULL
    bool quick;
    const char *save; // keeps its tables, battles and rumbles as they are played; or NULL
} StudyOptions;

typedef struct {
    const char *name; // of its files
    const char *title, *about;
    const char *command; // that tests the same rules again, for the caller to set
    const Node *blocks;
    GArray *settings; // that every block inherits
    const char
        *altered; // a sentence on what the command line changed in its rules or going, or NULL
    bool draft;   // it has fewer trials than the study asks for
    const char *save;
    StudyContext context;
} Study;

// `name` is a shipped study or a file. All that it holds belongs to the arena.
Study *study_open(Arena *arena, const char *name, const StudyOptions *options, GError **error);

// Whether a study may have that `name`.
bool study_name_check(const char *name, Place place, GError **error);

// Whether that file is the study, or one of its rule files.
bool study_reads(const Study *study, const char *path);
