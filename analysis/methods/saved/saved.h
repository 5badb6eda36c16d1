// A saved run: a file of tallies from which a run can go on, and of what it has come to so far.
// The results are kept as they are printed, so that any later release can show them.
#pragma once

#include "analysis/render/document.h"
#include "sim/run/runner.h"

enum { SAVED_FORMAT = 2, MOST_SAVED_RECORDS = 5000 };

typedef struct {
    const char *path;
    bool takes_kernels; // a study plays its duels and lines again, since they are so many
    // Fills an empty document with the results so far, in every format.
    void (*describe)(void *context, Document *document);
    void *context;
} SavedOptions;

typedef struct Saved Saved;

// Refuses a file that is not a saved run, or to which another run is saving. It belongs to the
// arena, and so must the comparisons that it takes.
Saved *saved_open(Arena *arena, SavedOptions options, GError **error);

bool saved_takes(const Saved *saved, const Comparison *comparison);

// Gives each of a list of Comparison the trials that the file has of it. The first list must be the
// one that the file began with, under the same rules and played in the same way.
bool saved_resume(Saved *saved, const GPtrArray *comparisons, GError **error);

// Notes their tallies for the next writing. Each must be of whole steps.
void saved_keep(Saved *saved, const GPtrArray *comparisons);

// Match-ups that are too many to keep a tally each are kept in batches, as a text of their scores.
// A batch is named by a list of Comparison that has each of its kinds of set-up, and by a text that
// tells the rest apart. As in saved_resume, the first list must be the one that the file began
// with, or there is no name.
const char *saved_name_batch(Arena *arena, Saved *saved, const GPtrArray *samples, const char *rest,
                             GError **error);

// Sets `length` digits and a 0 after them, or leaves `scores` alone if the file lacks the batch.
bool saved_resume_batch(const Saved *saved, const char *name, char *scores, size_t length,
                        GError **error);
void saved_keep_batch(Saved *saved, const char *name, const char *scores);

// The file is always either wholly old or wholly new.
bool saved_write(Saved *saved, GError **error);

// A whole file of any format, which belongs to the arena. One that is damaged is bad input.
json_t *saved_load(Arena *arena, const char *path, GError **error);

// Fills a document with the results in a file of SAVED_FORMAT.
bool saved_show(const char *path, const json_t *file, Document *document, GError **error);

// Refuses the file as damaged.
bool saved_damaged(const char *path, GError **error);

// A tally as a file keeps it: its integers, and then each histogram. Reading one replaces all that
// the tally held, and fails if it does not fit.
json_t *saved_record(const Tally *tally);
bool saved_read_record(const json_t *record, Tally *tally);

// Fills an array, which must be all zeros, from a JSON array of index, value, index, value...
bool saved_integers(const json_t *pairs, uint64_t *integers, size_t count);
