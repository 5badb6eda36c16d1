// What making a rumble and playing one share.
#pragma once

#include "sim/rumble/rumble.h"

// An army at the size that one place in the order allows it.
typedef struct {
    int half_ap;
    Formation formations[FORMATIONS];
} Entrant;

struct Rumble {
    RumbleOptions options; // with its own copy of the list of armies
    RumbleRules numbers;
    BattleRules *rules;
    Shape bua;
    Ground ground;
    Entrant *entrants; // by army, then by place
    int most_elements; // of any entrant
    int sets;          // after which time is called, or 0
    uint64_t key;
};

static inline const Entrant *rumble_entrant(const Rumble *rumble, int army, int place) {
    return &rumble->entrants[army * rumble->options.players + place];
}
