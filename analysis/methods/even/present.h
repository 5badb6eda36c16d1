// A finished search for an even game, in words and tables.
#pragma once

#include "analysis/methods/even/search.h"
#include "analysis/render/document.h"

static inline const Army *even_army(const EvenSearch *search, int side) {
    return search->confirmed->after->armies[side];
}

static inline Strength even_strength(const EvenSearch *search, int side) {
    return army_strength(search->listed->rules, even_army(search, side));
}

// Whether the confirmed score is within the margin, whatever its interval.
bool even_is_found(const EvenSearch *search);

// A few words: "Even", "No legal sizes are even".
const char *even_verdict(const EvenSearch *search);

// The sizes and their score, in sentences.
const char *even_explanation(Arena *arena, const EvenSearch *search);

// A line for each line of the army's list.
void even_write_list(const EvenSearch *search, int side, Document *document);

// The table of packages with its caption, if they were ranked.
void even_write_packages(const EvenSearch *search, Document *document);

// A table of data, and rows for it: one for each army, and one for each package.
Table *even_data(Arena *arena);
void even_add_data(const EvenSearch *search, Table *table);
