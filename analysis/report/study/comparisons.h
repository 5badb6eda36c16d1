// The comparisons that play a grid: as it stands, or with more changes to each of its rule sets.
#pragma once

#include "analysis/report/study/grid.h"

typedef struct {
    const Change *changes; // to the rules after; those before stay as they are
    int change_count;
    const GArray *rulebook; // NULL, or the Change that make other base rules for both
    uint64_t seed;          // 0 stands for the study's
    bool unkept;            // no other block will ask for these trials, as is so of any rulebook's
    bool alone;             // only what is after is played
    bool with_trials;       // even where there is an exact answer
    double times;           // as many trials as the grid has; 0 stands for 1
} Alteration;

// A list of Comparison, with one for each gap of each cell. NULL if the changed rules cannot be
// loaded, or the cells played under them. Several threads may ask for those of duels at once.
GPtrArray *grid_comparisons(StudyContext *context, Arena *arena, const Grid *grid,
                            const Alteration *alteration, GError **error);

// The same, played. NULL too if the experiment has stopped.
GPtrArray *grid_play_altered(StudyContext *context, Arena *arena, const Grid *grid,
                             const Alteration *alteration);

// The same for any list of the study's comparisons of whole games.
GPtrArray *comparisons_play_altered(StudyContext *context, Arena *arena,
                                    const GPtrArray *comparisons, const Alteration *alteration);

// The work of playing the grid again, and how many trials that takes.
double grid_work_again(const Grid *grid, double *trials);

// The part of that work that does not grow with the trials.
double grid_work_to_set_up(const Grid *grid);

// Adds to a set the paths of the entries that can come into play in a cell of duels.
void grid_cite(const Grid *grid, const GridCell *cell, GHashTable *paths);
