// The rules in plain words. Each string is plain text, and belongs to the arena. A grade that plays
// as another is never named.
#pragma once

#include "sim/base/arena.h"
#include "sim/rules/rules.h"

typedef enum { NAMING_CODES, NAMING_FULL } Naming; // "Kn(S)", or "superior knights"

typedef struct {
    Arena *arena;
    const Rules *rules;
    Naming naming;
} Words;

// One troop of the catalogue, and a type in all its grades.
const char *say_troop(Words words, int troop);
const char *say_type(Words words, int type);

// "rule 9, Kn are +3 when shot at". A patch without a number has only its description, or its name.
const char *say_rule_in_full(Arena *arena, const Patch *patch);

// The same to head a row: "9. Kn are +3 when shot at".
const char *say_rule_label(Arena *arena, const Patch *patch);

// "knights or superior camelry", "foot except Ps", "any troops", or NULL if there are none.
// `conjunction` is "and", "or", or NULL for commas alone.
const char *say_troops(Words words, const TroopSet *troops, const char *conjunction);

// A phrase to end a sentence about an element: "in close combat with mounted troops", "when shot at
// by Art", "in good going, if it has a general". It is "" for always, and NULL for never.
const char *say_condition(Words words, const Condition *condition);

// The same, with the troops that the condition is true of kept apart.
typedef struct {
    const char *who;  // "Sp, Pk, Bd", or NULL for any troops
    const char *when; // as say_condition gives it
} Circumstance;

Circumstance say_circumstance(Words words, const Condition *condition, const char *conjunction);

// An entry of these rules: a condition as above but with "always" and "never", a list of troops
// with "or" or as "no troops", and anything else as it is written.
const char *say_entry(Words words, const Entry *entry);
