// What happens before each set of bounds: armies enter, and players change sides.
#include "sim/rumble/ring.h"

static void look_at(Ring *ring, int index) {
    const Battle *battle = ring->battle;
    const BattleArmy *army = &battle->armies[index];
    const BattleCommand *command = &battle->commands[army->first_command];
    Rumbler *player = &ring->diplomacy.players[index];
    Point sum = {0, 0};
    int count = 0;
    for (const BattleElement *element = battle->elements + army->first_element;
         element < battle->elements + army->first_element + army->element_count; element++) {
        if (element->presence != LOST) {
            sum = point_add(sum, element->centre);
            count++;
        }
    }
    int half_ap = ring->ending->seats[ring->places[index]].half_ap;
    player->side = army->side;
    player->on_table = count;
    player->standing = !army->broken;
    player->centre = (Point){sum.x / MAX(count, 1), sum.y / MAX(count, 1)};
    player->strength =
        half_ap * MAX(0, command->half_break - command->half_ee_lost) / MAX(command->half_break, 1);
}

// False if there is no room for him.
static bool find_room(Ring *ring, int place, Arrival *arrival) {
    Diplomacy *diplomacy = &ring->diplomacy;
    const Seat *seat = &ring->ending->seats[place];
    *arrival = gate_find(ring->battle, rumble_entrant(ring->rumble, seat->army, place)->formations,
                         &ring->gates[place]);
    if (arrival->gate == NO_GATE) {
        ring->ending->waits++;
        return false;
    }
    ring->places[diplomacy->count] = place;
    diplomacy->players[diplomacy->count++] = (Rumbler){seat->way,
                                                       NO_SIDE,
                                                       true,
                                                       true,
                                                       seat->half_ap,
                                                       dice_next(&ring->gates[place]),
                                                       base_centre(&arrival->block),
                                                       .partner = NOBODY};
    diplomacy->to_come--;
    diplomacy->sets_since_entry = 0;
    return true;
}

static void enter(Ring *ring, const Arrival *arrival, int side) {
    Battle *battle = ring->battle;
    Seat *seat = &ring->ending->seats[ring->places[battle->army_count]];
    Force force = {.army = ring->rumble->options.armies[seat->army], .elements = ring->elements};
    force.element_count = arrival_place(arrival, ring->elements);
    seat->gate = arrival->gate;
    seat->entered = battle->bound;
    seat->battle_army = battle->army_count;
    look_at(ring, battle_enter(battle, &force, side, ring->commander));
}

// The first two have the first bound and the second, until a third enters. `arrival` is of a player
// who chooses with the rest, and may be NULL.
static void choose_sides(Ring *ring, const Arrival *arrival) {
    Battle *battle = ring->battle;
    int sides[MOST_PLAYERS] = {0, 1};
    if (ring->diplomacy.count > 2) {
        players_choose(&ring->diplomacy, sides);
    }
    for (int i = 0; i < battle->army_count; i++) {
        if (sides[i] != battle->armies[i].side) {
            ring->ending->changes_of_side++;
            ring->ending->double_moves += !sides[i];
            battle_change_side(battle, i);
            ring->diplomacy.players[i].side = sides[i];
        }
    }
    if (arrival) {
        enter(ring, arrival, sides[battle->army_count]);
    }
}

// If several come on before one set, all but the last pick a side as they are placed.
void ring_open_set(Ring *ring) {
    Diplomacy *diplomacy = &ring->diplomacy;
    Battle *battle = ring->battle;
    int last_due = NOBODY;
    for (int i = 0; i < battle->army_count; i++) {
        look_at(ring, i);
    }
    for (int place = 0;
         place < ring->rumble->options.players && set_due(ring->rumble, place) <= diplomacy->set;
         place++) {
        last_due = ring->ending->seats[place].gate == NO_GATE ? place : last_due;
    }
    Arrival arrival = {.gate = NO_GATE};
    for (int place = 0; place <= last_due; place++) {
        if (ring->ending->seats[place].gate == NO_GATE && find_room(ring, place, &arrival) &&
            place < last_due) {
            int player = battle->army_count;
            enter(ring, &arrival, player < 2 ? player : player_first_side(diplomacy, player));
        }
    }
    choose_sides(ring, diplomacy->count > battle->army_count ? &arrival : NULL);
    for (int i = 0; i < battle->army_count; i++) {
        ring->briefs[i] = player_brief(diplomacy, i);
    }
}
