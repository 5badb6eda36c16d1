// Which enemy a line makes for, and by which way.
#pragma once

#include "sim/commander/mind.h"

typedef struct {
    const Rival *foe; // NULL for a general who is only following his troops
    Point aim;        // where the line's front would meet it
    int worth;        // of a file's exchange with it
    bool shoots;      // the line does better to shoot at it than to close
} Quarry;

// False if it has nowhere to go.
bool quarry_choose(Mind *mind, const Rank *line, Quarry *quarry);

// The line's front, as one base with no depth.
static inline Base party_front(const Rank *line, Party party) {
    Base front = line->files[party.first].element->base;
    front.front = point_from(front.front, front.facing, (party.count - 1) * front.width / 2, 0);
    front.width *= party.count;
    front.depth = 0;
    return front;
}

typedef struct {
    Facing direct; // round bad going
    Facing facing; // and round friends too
} Heading;

Heading route_choose(const Mind *mind, const Rank *line, Party party, Point aim);

// Whether a front has no difficult going for so far straight ahead.
bool route_is_clear(const Mind *mind, const Base *front, int32_t distance);
