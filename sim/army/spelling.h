// Troops and options in words.
#pragma once

#include "sim/army/army.h"

// As a list would have it, without the count: "Sub-general Reg Mtd Bw(O)".
char *contingent_spelling(const Rules *rules, const Contingent *contingent);

// One base on the table, which may be a double base: "Mtd Bw(X)/Bw(O) with stakes".
char *base_spelling(const Rules *rules, const Side *side, bool mounted_infantry);

// "2 Irr Ps(O), 1 Irr LH(F)".
char *troops_spelling(const Rules *rules, const GArray *contingents);

// The same, with what is special about each in brackets.
char *troops_in_full(const Rules *rules, const GArray *contingents);

// The line that declares it: "Option NAME: add 2 Irr Ps(O)".
char *swap_spelling(const Rules *rules, const Package *package, const Swap *swap);

// "with bows, hedgehog"; NULL if there is nothing to say.
char *special_spelling(const Rules *rules, const Contingent *contingent);

// What comes in for what goes out.
char *package_spelling(const Rules *rules, const Package *package);

// A list that reads back as the same troops, with the options that it has not taken. Its core, and
// the names of its commands and troops, are left out.
char *army_spelling(const Rules *rules, const Army *army);
