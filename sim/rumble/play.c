// Plays one rumble: draws the armies from the hat, brings them on, and fights until one is left.
#include "sim/rumble/plan.h"
#include "sim/rumble/sides.h"

// Credits each lost element to the player whose troops destroyed it.
typedef struct {
    Watcher watcher;
    const int *places;
    Seat *seats;
} Scorer;

struct RumbleState {
    // This comes first, so that its callbacks can cast it to the whole state. Its players are the
    // battle's armies.
    Diplomacy diplomacy;
    const Rumble *rumble;
    Battle *battle;
    Commander *commander;
    Element *elements; // of the army that is entering
    int *hat;
    Strategy strategies[MOST_PLAYERS];
    int places[MOST_PLAYERS]; // by army of the battle
    TrialId trial;
    Dice gates[MOST_PLAYERS];
    const Observers *observers;
    RumbleEnding *ending;
    Scorer scorer;
};

static void look_at(RumbleState *state, int index) {
    const Battle *battle = state->battle;
    const BattleArmy *army = &battle->armies[index];
    const BattleCommand *command = &battle->commands[army->first_command];
    RumblePlayer *player = &state->diplomacy.players[index];
    Point sum = {0, 0};
    int count = 0;
    for (const BattleElement *element = battle->elements + army->first_element;
         element < battle->elements + army->first_element + army->element_count; element++) {
        if (element->presence != LOST) {
            sum = point_add(sum, element->centre);
            count++;
        }
    }
    int half_ap = state->ending->seats[state->places[index]].half_ap;
    player->side = army->side;
    player->on_table = count;
    player->standing = !army->broken;
    player->centre = (Point){sum.x / MAX(count, 1), sum.y / MAX(count, 1)};
    player->strength =
        half_ap * MAX(0, command->half_break - command->half_ee_lost) / MAX(command->half_break, 1);
}

// False if there is no room for him.
static bool find_room(RumbleState *state, int place, Arrival *arrival) {
    Diplomacy *diplomacy = &state->diplomacy;
    const Seat *seat = &state->ending->seats[place];
    *arrival =
        gate_find(state->battle, rumble_entrant(state->rumble, seat->army, place)->formations,
                  &state->gates[place]);
    if (arrival->gate == NO_GATE) {
        state->ending->waits++;
        return false;
    }
    state->places[diplomacy->count] = place;
    diplomacy->players[diplomacy->count++] = (RumblePlayer){seat->way,
                                                            NO_SIDE,
                                                            true,
                                                            true,
                                                            seat->half_ap,
                                                            dice_next(&state->gates[place]),
                                                            base_centre(&arrival->block),
                                                            .partner = NOBODY};
    diplomacy->to_come--;
    diplomacy->sets_since_entry = 0;
    return true;
}

static void enter(RumbleState *state, const Arrival *arrival, int side) {
    Battle *battle = state->battle;
    Seat *seat = &state->ending->seats[state->places[battle->army_count]];
    Force force = {.army = state->rumble->options.armies[seat->army], .elements = state->elements};
    force.element_count = arrival_place(arrival, state->elements);
    seat->gate = arrival->gate;
    seat->entered = battle->bound;
    seat->battle_army = battle->army_count;
    look_at(state, battle_enter(battle, &force, side, state->commander));
}

// The first two have the first bound and the second, until a third enters. `arrival` is of a player
// who chooses with the rest, and may be NULL.
static void choose_sides(RumbleState *state, const Arrival *arrival) {
    Battle *battle = state->battle;
    int sides[MOST_PLAYERS] = {0, 1};
    if (state->diplomacy.count > 2) {
        players_choose(&state->diplomacy, sides);
    }
    for (int i = 0; i < battle->army_count; i++) {
        if (sides[i] != battle->armies[i].side) {
            state->ending->changes_of_side++;
            state->ending->double_moves += !sides[i];
            battle_change_side(battle, i);
            state->diplomacy.players[i].side = sides[i];
        }
    }
    if (arrival) {
        enter(state, arrival, sides[battle->army_count]);
    }
}

// If several come on before one set, all but the last pick a side as they are placed.
// Brings on those who are due, has everyone choose his side, and sets each army's strategy.
static void open_set(RumbleState *state) {
    Diplomacy *diplomacy = &state->diplomacy;
    Battle *battle = state->battle;
    int last_due = NOBODY;
    for (int i = 0; i < battle->army_count; i++) {
        look_at(state, i);
    }
    for (int place = 0; place < state->rumble->options.players &&
                        rumble_set_due(state->rumble, place) <= diplomacy->set;
         place++) {
        last_due = state->ending->seats[place].gate == NO_GATE ? place : last_due;
    }
    Arrival arrival = {.gate = NO_GATE};
    for (int place = 0; place <= last_due; place++) {
        if (state->ending->seats[place].gate == NO_GATE && find_room(state, place, &arrival) &&
            place < last_due) {
            int player = battle->army_count;
            enter(state, &arrival, player < 2 ? player : player_first_side(diplomacy, player));
        }
    }
    choose_sides(state, diplomacy->count > battle->army_count ? &arrival : NULL);
    for (int i = 0; i < battle->army_count; i++) {
        state->strategies[i] = player_strategy(diplomacy, i);
    }
}

RumbleState *rumble_state_new(const Rumble *rumble) {
    int players = rumble->options.players;
    BattleRoom room = {rumble->numbers.table_size, players, players,
                       players * rumble->most_elements};
    RumbleState *state = g_new0(RumbleState, 1);
    state->rumble = rumble;
    state->battle = battle_new(rumble->rules, room);
    state->commander =
        commander_new(rumble->rules, rumble->options.style, &rumble->options.evaluation, room);
    state->elements = g_new(Element, rumble->most_elements);
    state->hat = g_new(int, rumble_slips(rumble));
    commander_set_strategies(state->commander, state->strategies);
    return state;
}

void rumble_state_free(RumbleState *state) {
    battle_free(state->battle);
    commander_free(state->commander);
    g_free(state->elements);
    g_free(state->hat);
    g_free(state);
}

static Way draw_way(const int mix[WAY_COUNT], Dice *dice) {
    int all = 0;
    for (Way way = 0; way < WAY_COUNT; way++) {
        all += mix[way];
    }
    Way way = 0;
    for (int drawn = dice_roll(dice, all); drawn > mix[way]; way++) {
        drawn -= mix[way];
    }
    return way;
}

// Drawing an army and then a number comes to the same as drawing an army for each number.
static void draw_from_the_hat(RumbleState *state) {
    const RumbleOptions *options = &state->rumble->options;
    Dice dice = dice_for(state->trial, DICE_TERRAIN);
    int slips = rumble_slips(state->rumble);
    for (int i = 0; i < slips; i++) {
        state->hat[i] = i % options->army_count;
    }
    for (int place = 0; place < options->players; place++) {
        int *slip = &state->hat[dice_roll(&dice, slips) - 1], army = *slip;
        *slip = state->hat[--slips];
        state->ending->seats[place] =
            (Seat){.army = army,
                   .way = draw_way(options->mix, &dice),
                   .gate = NO_GATE,
                   .battle_army = NOBODY,
                   .half_ap = rumble_entrant(state->rumble, army, place)->half_ap};
        // Each has dice of his own, so that one who must roll again shifts nobody else's.
        TrialId own = {state->trial.seed, dice_mix(state->trial.key + place), state->trial.number};
        state->gates[place] = dice_for(own, DICE_TERRAIN);
    }
}

static bool may_change(Diplomacy *diplomacy, int player) {
    return side_held(((RumbleState *)diplomacy)->battle, player) == FREE_TO_CHANGE;
}

static void announce(Diplomacy *diplomacy, PactNews news, int player, int other) {
    RumbleState *state = (RumbleState *)diplomacy;
    state->ending->pacts_made += news == PACT_MADE;
    state->ending->pacts_broken += news == PACT_BROKEN;
    if (state->observers->pact) {
        state->observers->pact(state->observers->context, news, state->places[player],
                               state->places[other]);
    }
}

// True once all have entered and at most one stands.
static bool is_over(RumbleState *state) {
    RumbleEnding *ending = state->ending;
    int standing = 0, last = NOBODY;
    for (int i = 0; i < state->battle->army_count; i++) {
        Seat *seat = &ending->seats[state->places[i]];
        seat->out =
            !seat->out && state->battle->armies[i].broken ? state->battle->bound : seat->out;
        standing += !seat->out;
        last = seat->out ? last : state->places[i];
    }
    if (state->diplomacy.to_come || standing > 1) {
        return false;
    }
    ending->winner = last;
    ending->drawn = !standing;
    return true;
}

// Returns how many players moved.
static int play_bound(RumbleState *state, int side) {
    int movers = 0;
    for (int i = 0; i < state->battle->army_count; i++) {
        Seat *seat = &state->ending->seats[state->places[i]];
        bool moves = state->diplomacy.players[i].on_table && state->battle->armies[i].side == side;
        seat->turns += moves;
        movers += moves;
    }
    state->ending->turns += movers;
    state->ending->busy_bounds += movers > 0;
    battle_bound(state->battle, side);
    return movers;
}

static void score_loss(Watcher *watcher, G_GNUC_UNUSED const Battle *battle, const Event *event) {
    const Scorer *scorer = (const Scorer *)watcher;
    if (event->kind == EVENT_LOST && event->enemy) {
        scorer->seats[scorer->places[event->enemy->army]].half_ap_destroyed +=
            event->element->half_ap;
    }
}

static Watcher *first_watcher(RumbleState *state) {
    Watcher *next = state->observers->watcher;
    state->scorer = (Scorer){
        {score_loss, next, !next || next->skips_reasons}, state->places, state->ending->seats};
    return state->rumble->sets ? &state->scorer.watcher : next;
}

static bool has_time(const Rumble *rumble, const Diplomacy *diplomacy) {
    int waited = diplomacy->to_come
                     ? diplomacy->set - rumble_set_due(rumble, rumble->options.players - 1)
                     : diplomacy->sets_since_entry;
    return rumble->sets ? diplomacy->set < rumble->sets
                        : waited < rumble->numbers.sets_after_last_entry;
}

int winner_on_points(const Seat *seats, int players) {
    int best = 0;
    for (int place = 1; place < players; place++) {
        int stands = !seats[place].out - !seats[best].out;
        if (stands ? stands > 0 : seats[place].half_ap_destroyed > seats[best].half_ap_destroyed) {
            best = place;
        }
    }
    return best;
}

void rumble_play(RumbleState *state, TrialId trial, const Observers *observers,
                 RumbleEnding *ending) {
    static const Observers nobody = {0};
    const Rumble *rumble = state->rumble;
    Diplomacy *diplomacy = &state->diplomacy;
    *ending = (RumbleEnding){.winner = NOBODY};
    *diplomacy = (Diplomacy){.to_come = rumble->options.players,
                             .pact_sets = rumble->numbers.pact_sets,
                             .dice = dice_for(trial, DICE_CHOICES),
                             .may_change = may_change,
                             .announce = announce};
    state->trial = trial;
    state->observers = observers ? observers : &nobody;
    state->ending = ending;
    draw_from_the_hat(state);
    battle_begin(state->battle, &rumble->ground, trial, first_watcher(state),
                 state->observers->counts);
    for (bool over = false; !over && has_time(rumble, diplomacy);
         diplomacy->set++, diplomacy->sets_since_entry++) {
        open_set(state);
        over = is_over(state);
        for (int side = 0; side < 2 && !over; side++) {
            ending->quiet_sets += !play_bound(state, side);
            over = is_over(state);
        }
    }
    // A game that somebody never got into has no winner.
    if (rumble->sets && ending->winner == NOBODY && !diplomacy->to_come) {
        ending->winner = winner_on_points(ending->seats, rumble->options.players);
        ending->on_points = true;
        ending->drawn = false;
    }
    ending->bounds = state->battle->bound;
    ending->history = state->battle->history;
}
