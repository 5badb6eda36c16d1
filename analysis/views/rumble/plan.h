// A rumble as an organiser runs it: his instructions and, if time is called, how well they work.
#pragma once

#include "analysis/methods/rumble_search.h"
#include "analysis/views/rumble/findings.h"

// DBM's ground scale for 15 mm figures, at which the Royal Rumble's tables are 2 to 4 feet.
enum { PACES_AN_INCH = 50, PACES_A_FOOT = 12 * PACES_AN_INCH };

#define OUR_ADDITION "our addition, not in the Royal Rumble's rules"

extern const char *const RULE_FOR_TIME;

static inline bool rumble_is_timed(const Scenario *scenario) {
    return scenario->setup.minutes_of_play > 0;
}

// "2h30", or "28 min".
const char *say_minutes(Arena *arena, double minutes);

// The minutes on the clock after so many sets.
static inline double minutes_after(const Scenario *scenario, int sets) {
    return 2 * sets * scenario->minutes;
}

// "1500p (2.5 ft)", and "1500p (30 in or 76 cm)".
const char *say_table(Arena *arena, const Scenario *scenario);
const char *say_length(Arena *arena, int32_t length);

// The least and the most AP that any army has from that place: "96 to 100".
const char *say_place_ap(Arena *arena, const Scenario *scenario, int place);

// "A Royal Rumble for 9 players in 3h00".
const char *say_occasion(Arena *arena, const Scenario *scenario);

// "english, scots and swiss".
const char *say_hat(Arena *arena, const Scenario *scenario);

// The table, the armies, the entries, the handicap, the clock and any rule for time.
void plan_write_instructions(const Scenario *scenario, Document *document);

// The share that were fought to a finish before time was called.
Quantity rumbles_finished_share(Rumbles rumbles);

// The minutes from when the last player is due on until the rumble ends, on average.
Quantity rumbles_last_players_time(Rumbles rumbles);

// What confirming the plan showed, as paragraphs.
void plan_write_findings(Rumbles rumbles, Document *document);

// The instructions as data.
json_t *plan_json(const Scenario *scenario);

// Its numbers, and the share fought to a finish, as rows of DATUM_COLUMNS.
void plan_add_data(Table *table, Rumbles rumbles);

// A sentence on what the search tried.
const char *say_search(Arena *arena, const RumbleSearch *search);
