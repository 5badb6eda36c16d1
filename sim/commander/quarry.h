// Which enemy a line makes for, and by which way.
#pragma once

#include "sim/commander/mind.h"

typedef struct {
    const Rival *foe; // NULL if there is none
    Point aim;        // where the line's front would meet it
    int worth;        // of a file's exchange with it
    bool shoots;      // the line does better to shoot at it than to close
} Quarry;

Quarry quarry_choose(Mind *mind, const Rank *line);

// The line's front, as one base with no depth.
static inline Base party_front(const Rank *line, Party party) {
    Base front = line->files[party.first].element->base;
    front.front = point_from(front.front, front.facing, (party.count - 1) * front.width / 2, 0);
    front.width *= party.count;
    front.depth = 0;
    return front;
}

// The way for those files to face, round bad going and their friends, to reach a point.
Facing route_choose(const Mind *mind, const Rank *line, Party party, Point aim);

// How far the file can go straight ahead before difficult going, up to `most`.
int32_t route_clear(const Mind *mind, const Base *base, int32_t most);
