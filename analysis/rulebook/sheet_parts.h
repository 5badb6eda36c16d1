// What the parts of a playsheet share. Strings are HTML unless they are called plain.
#pragma once

#include "analysis/rulebook/words.h"

typedef struct {
    Arena *arena;
    const Rules *rules;
    Words words;
    GString *out;
    unsigned marks; // a bit for each kind of mark used so far, for the key
} Sheet;

#define HTML(sheet, ...) arena_printf((sheet)->arena, __VA_ARGS__)
#define PUT(sheet, ...) g_string_append_printf((sheet)->out, __VA_ARGS__)

// Some entries, of which any may be NULL.
#define ENTRIES(...)                                                                               \
    (const Entry *const[]){__VA_ARGS__}, G_N_ELEMENTS(((const Entry *const[]){__VA_ARGS__}))

// sheet_marks.c

const char *sheet_escaped(const Sheet *sheet, const char *plain);

const char *sheet_rule(const Sheet *sheet, int number);

// With the marks of all that is at or under those entries: how sure it is, and who changed it.
const char *sheet_marked(Sheet *sheet, const char *html, const Entry *const *entries, size_t count);

// An entry's value with its marks, or NULL for no entry. `unit` follows it.
const char *sheet_value(Sheet *sheet, const Entry *entry, const char *unit);
const char *sheet_value_at(Sheet *sheet, const char *path, const char *unit);

// For a rule that is fixed in the program, and that no entry can mark as checked.
const char *sheet_unchecked(Sheet *sheet, const char *html);

// Explains the marks that have been used.
const char *sheet_key(const Sheet *sheet);

// sheet_lists.c

// Those that are neither NULL nor empty, with `between` them.
const char *sheet_join(const Sheet *sheet, const char *left, const char *between,
                       const char *right);

// Commas between them, or NULL for none.
const char *sheet_troops(const Sheet *sheet, const TroopSet *troops);

// "Art, if it moved this bound". It is "" for always, and NULL for never.
const char *sheet_circumstance(const Sheet *sheet, const Condition *condition);

// Those of the clauses that can hold, or NULL. With `under`, only the clauses of that entry.
const char *sheet_clauses(Sheet *sheet, const Clause *clauses, const Entry *under);

// The same for an entry of the section `battle`.
const char *sheet_battle_clauses(Sheet *sheet, const char *path);

// Writes "Label: text." unless there is no text.
void sheet_line(Sheet *sheet, const char *label, const char *text);

// Troops of which the sheet says the same.
typedef struct {
    TroopSet troops;
    const char *text;
} Alike;

// Groups the troops in play by what `say` gives, and leaves out those for which it gives NULL.
GArray *sheet_alike(Sheet *sheet, const char *(*say)(Sheet *sheet, int troop));

// The same as "Bw, WWg 200p; Art 500p", or NULL if there are none.
const char *sheet_by_troop(Sheet *sheet, const char *(*say)(Sheet *sheet, int troop));

// The sections, each without its heading. One that has nothing to say writes nothing.
void sheet_factors(Sheet *sheet);
void sheet_moving(Sheet *sheet);
void sheet_shooting(Sheet *sheet);
void sheet_support(Sheet *sheet);
void sheet_tactical(Sheet *sheet);
void sheet_grading(Sheet *sheet);
void sheet_outcomes(Sheet *sheet);
void sheet_recoil(Sheet *sheet);
void sheet_pips(Sheet *sheet);
void sheet_morale(Sheet *sheet);
