// What one trial costs, counted by valgrind and so the same under any load.
#pragma once

// This program is run again with the argument and a number of trials. The difference between two
// runs leaves out starting up and reading the rules.
typedef struct {
    const char *name, *argument;
    int few, many;
    double most_instructions; // 0 for no bar
} Counted;

// Returns the instructions a trial, or NAN if they could not be counted.
double counted_print(const Counted *work);
