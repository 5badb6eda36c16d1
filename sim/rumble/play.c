// One rumble, from the hat to the last army standing.
#include "sim/rumble/ring.h"
#include "sim/rumble/sides.h"

static int slips_in_the_hat(const RumbleOptions *options) {
    return (options->players + options->army_count - 1) / options->army_count * options->army_count;
}

Ring *ring_new(const Rumble *rumble) {
    int players = rumble->options.players;
    BattleRoom room = {rumble->numbers.table_size, players, players,
                       players * rumble->most_elements};
    Ring *ring = g_new0(Ring, 1);
    ring->rumble = rumble;
    ring->battle = battle_new(rumble->rules, room);
    ring->commander = commander_new(rumble->rules, rumble->options.style, room.elements);
    ring->elements = g_new(Element, rumble->most_elements);
    ring->hat = g_new(int, slips_in_the_hat(&rumble->options));
    commander_brief(ring->commander, ring->briefs);
    return ring;
}

void ring_free(Ring *ring) {
    battle_free(ring->battle);
    commander_free(ring->commander);
    g_free(ring->elements);
    g_free(ring->hat);
    g_free(ring);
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
static void draw_from_the_hat(Ring *ring) {
    const RumbleOptions *options = &ring->rumble->options;
    Dice dice = dice_for(ring->trial, DICE_TERRAIN);
    int slips = slips_in_the_hat(options);
    for (int i = 0; i < slips; i++) {
        ring->hat[i] = i % options->army_count;
    }
    for (int place = 0; place < options->players; place++) {
        int *slip = &ring->hat[dice_roll(&dice, slips) - 1], army = *slip;
        *slip = ring->hat[--slips];
        ring->ending->seats[place] =
            (Seat){.army = army,
                   .way = draw_way(options->mix, &dice),
                   .gate = NO_GATE,
                   .battle_army = NOBODY,
                   .half_ap = rumble_entrant(ring->rumble, army, place)->half_ap};
        // Each has dice of his own, so that one who must roll again shifts nobody else's.
        TrialId own = {ring->trial.seed, dice_mix(ring->trial.key + place), ring->trial.number};
        ring->gates[place] = dice_for(own, DICE_TERRAIN);
    }
}

static bool may_change(Diplomacy *diplomacy, int player) {
    return side_held(((Ring *)diplomacy)->battle, player) == FREE_TO_CHANGE;
}

static void announce(Diplomacy *diplomacy, PactNews news, int player, int other) {
    Ring *ring = (Ring *)diplomacy;
    ring->ending->pacts_made += news == PACT_MADE;
    ring->ending->pacts_broken += news == PACT_BROKEN;
    if (ring->onlookers->pact) {
        ring->onlookers->pact(ring->onlookers->context, news, ring->places[player],
                              ring->places[other]);
    }
}

// True once all have entered and at most one stands.
static bool is_over(Ring *ring) {
    RumbleEnding *ending = ring->ending;
    int standing = 0, last = NOBODY;
    for (int i = 0; i < ring->battle->army_count; i++) {
        Seat *seat = &ending->seats[ring->places[i]];
        seat->out = !seat->out && ring->battle->armies[i].broken ? ring->battle->bound : seat->out;
        standing += !seat->out;
        last = seat->out ? last : ring->places[i];
    }
    if (ring->diplomacy.to_come || standing > 1) {
        return false;
    }
    ending->winner = last;
    ending->drawn = !standing;
    return true;
}

// Returns how many players moved.
static int play_bound(Ring *ring, int side) {
    int movers = 0;
    for (int i = 0; i < ring->battle->army_count; i++) {
        Seat *seat = &ring->ending->seats[ring->places[i]];
        bool moves = ring->diplomacy.players[i].on_table && ring->battle->armies[i].side == side;
        seat->turns += moves;
        seat->turns_standing += moves && !seat->out;
        movers += moves;
    }
    ring->ending->turns += movers;
    ring->ending->busy_bounds += movers > 0;
    battle_bound(ring->battle, side);
    return movers;
}

void rumble_play(Ring *ring, TrialId trial, const Onlookers *onlookers, RumbleEnding *ending) {
    static const Onlookers nobody = {0};
    const Rumble *rumble = ring->rumble;
    Diplomacy *diplomacy = &ring->diplomacy;
    *ending = (RumbleEnding){.winner = NOBODY};
    *diplomacy = (Diplomacy){.to_come = rumble->options.players,
                             .pact_sets = rumble->numbers.pact_sets,
                             .dice = dice_for(trial, DICE_CHOICES),
                             .may_change = may_change,
                             .announce = announce};
    ring->trial = trial;
    ring->onlookers = onlookers ? onlookers : &nobody;
    ring->ending = ending;
    draw_from_the_hat(ring);
    battle_begin(ring->battle, &rumble->ground, trial, ring->onlookers->watcher,
                 ring->onlookers->counts);
    int last_due = set_due(rumble, rumble->options.players - 1),
        patience = rumble->numbers.sets_after_last_entry;
    for (bool over = false; !over && (diplomacy->to_come ? diplomacy->set - last_due
                                                         : diplomacy->sets_since_entry) < patience;
         diplomacy->set++, diplomacy->sets_since_entry++) {
        ring_open_set(ring);
        over = is_over(ring);
        for (int side = 0; side < 2 && !over; side++) {
            ending->quiet_sets += !play_bound(ring, side);
            over = is_over(ring);
        }
    }
    ending->bounds = ring->battle->bound;
    ending->history = ring->battle->history;
}
