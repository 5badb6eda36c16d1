// A clash compiled under its rules: all that its trials share.
#pragma once

#include "sim/combat/approach.h"
#include "sim/line/clash.h"

// A file with some number of its ranks left.
typedef struct {
    Side side;
    int index;         // among its side's
    uint64_t key;      // its part of the key to a combat's odds
    int next;          // the column once its front element is lost, or -1
    int half_ap, loss; // of that element; `loss` counts towards the break point
    int base, depth;   // of that element, and of the whole column, in paces
    int range;
    // Within its side's charge range, an order takes it into contact with any enemy in its lane,
    // and without one it stays.
    bool charges;
} Column;

// How one column moves on another.
typedef struct {
    Approach approach;
    bool impetuous;
} Advance;

typedef struct {
    const Rules *rules;
    Going going;
    int gap, bounds, pip_die;
    int edges[2];                 // the `forward` of each side's table edge
    int file_counts[2], width;    // which is the greater
    int16_t files[2][MOST_FILES]; // their columns at the start
    int break_points[2];
    Column *columns[2];
    int column_counts[2];
    Advance *advances[2]; // [own column * the enemy's count + its column]
    int charge_ranges[2]; // the move of each side's slowest column, so that no group cuts it short
    int longest_ranges[2];
    bool anyone_shoots;
    bool uses_avx2; // as in step.h
    struct Memo *memo;
} Field;

void field_init(Field *field, const Rules *rules, const Clash *clash);
void field_clear(Field *field);

static inline const Advance *field_advance(const Field *field, int side, int own, int enemy) {
    return &field->advances[side][own * field->column_counts[!side] + enemy];
}
