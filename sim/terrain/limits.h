// The numbers of the rules' `table` section. Distances are lengths, and no longer paces.
#pragma once

#include "sim/geometry/point.h"
#include "sim/rules/rules.h"

typedef struct {
    int32_t least, most;
} Span;

typedef struct {
    int32_t threshold, most; // how many pieces may pass it
} SizeLimit;

typedef struct {
    int32_t size, pieces_each, most_roads;
    int32_t river_within, river_span;
    SizeLimit huge, large, small;
    int32_t most_proportion, few;
    Span road_width, river_width;
    Span defender_camp, attacker_camp;
    int32_t farthest_edge, camp_margin;
    int32_t zone_within, zone_from_enemy;
} Limits;

bool limits_read(const Rules *rules, Limits *limits, GError **error);

// A section with `least` and `most`. It is left alone if `entry` is NULL.
bool span_read(const Entry *entry, Span *span, GError **error);
