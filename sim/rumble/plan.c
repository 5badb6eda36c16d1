#include "sim/rumble/plan.h"

#include "sim/load/terrain/shape.h"

enum { MOST_IN_THE_HAT = 1000 };

// An octagon, of the first kind of terrain in the rules that is a BUA.
static bool lay_table(Rumble *rumble, const Rules *rules, GError **error) {
    int32_t size = rumble->numbers.table_size, far = rumble->numbers.bua / 2, near = far * 5 / 12;
    const Entry *kinds = entry_child(rules->entries, "terrain");
    rumble->ground.size = size;
    for (int i = 0; far && i < entry_count(kinds) && !rumble->ground.piece_count; i++) {
        rumble->bua = (Shape){.kind = terrain_kind_of(entry_at(kinds, i)),
                              .longest = 2 * far + far / 6,
                              .narrowest = 2 * far};
        rumble->bua.name = rumble->bua.kind.name;
        rumble->ground.piece_count = rumble->bua.kind.form == FORM_BUA;
    }
    Piece *piece = rumble->ground.pieces;
    *piece = (Piece){.shape = &rumble->bua,
                     .outline = {.count = 8, .closed = true},
                     .centre = {size / 2, size / 2}};
    for (int i = 0; i < 8; i++) {
        piece->outline.points[i] =
            point_from(piece->centre, facing_of_edge((Facing){0, FACING_ONE}, i / 2),
                       i % 2 ? near : -near, far);
    }
    outline_measure(&piece->outline);
    return !far || rumble->ground.piece_count ||
           bad_input(error, "the rules have no kind of terrain that is a BUA");
}

static bool add_army(Rumble *rumble, int index, int *depths, GError **error) {
    const Rules *rules = rumble->rules->base;
    const Army *army = rumble->options.armies[index];
    int players = rumble->options.players;
    g_autoptr(GArray) core = core_elements(rules, &rumble->numbers, army, error);
    uint64_t key = 0;
    for (guint i = 0; core && i < core->len; i++) {
        const Element *element = &g_array_index(core, Element, i);
        key += dice_key(rules->catalogue->troops[element->troop].name);
        if (!element_check(rules, element, error) || !kind_admit(rumble->rules, element, error)) {
            return false;
        }
    }
    rumble->key += dice_mix(key);
    for (int place = 0; core && place < players; place++) {
        Entrant *entrant = &rumble->entrants[index * players + place];
        g_autoptr(GArray) fitted = core_fitted(
            &rumble->numbers, core,
            handicap_limit(&rumble->numbers, core_elements_half_ap(core), place, players));
        entrant->half_ap = core_elements_half_ap(fitted);
        rumble->most_elements = MAX(rumble->most_elements, (int)fitted->len);
        if (!formations_make(rumble->rules, &rumble->numbers, fitted, depths,
                             entrant->formations)) {
            const Formation *narrowest = &entrant->formations[FORMATIONS - 1];
            return bad_input(error,
                             "%s is too large for the table's edge of %dp: its %u elements, %d "
                             "deep, are %dp wide and %dp deep",
                             army->given, rumble->numbers.table_size / PACE, fitted->len,
                             rumble->numbers.deepest, narrowest->width / PACE,
                             narrowest->depth / PACE);
        }
    }
    return core;
}

static bool set_time(Rumble *rumble, GError **error) {
    int minutes = rumble->options.minutes_of_play, players = rumble->options.players;
    int a_set = (int)(2 * rumble->numbers.minutes_a_player);
    if (!minutes) {
        return true;
    }
    if (!a_set) {
        return bad_input(error, "time cannot be called if a bound takes no minutes");
    }
    rumble->sets = minutes / a_set;
    int due = rumble_set_due(rumble, players - 1), least = (due + LEAST_SETS_FOR_THE_LAST) * a_set;
    return minutes >= least ||
           bad_input(error,
                     "%dh%02d is too short for %d players: a set of two bounds takes %d min, the "
                     "last player enters for set %d, and he needs %d sets to reach a fight; allow "
                     "at least %dh%02d",
                     minutes / 60, minutes % 60, players, a_set, due + 1, LEAST_SETS_FOR_THE_LAST,
                     least / 60, least % 60);
}

Rumble *rumble_new(const Rules *rules, const RumbleOptions *options, GError **error) {
    if (options->players < LEAST_PLAYERS || options->players > MOST_PLAYERS) {
        bad_input(error, "a rumble is for %d to %d players, not %d", LEAST_PLAYERS, MOST_PLAYERS,
                  options->players);
        return NULL;
    }
    if (options->army_count < 1 || options->army_count > MOST_IN_THE_HAT) {
        bad_input(error, "the hat takes 1 to %d armies, not %d", MOST_IN_THE_HAT,
                  options->army_count);
        return NULL;
    }
    Rumble *rumble = g_new0(Rumble, 1);
    rumble->options = *options;
    rumble->options.armies =
        g_memdup2(options->armies, options->army_count * sizeof *options->armies);
    rumble->entrants = g_new0(Entrant, (size_t)options->army_count * options->players);
    rumble->key = dice_mix(options->players);
    rumble->rules = rumble_battle_rules(rules, error);
    bool made = rumble->rules &&
                rumble_rules_read(rules, options->players, &rumble->numbers, error) &&
                set_time(rumble, error) && lay_table(rumble, rules, error);
    int depths[MAX_TROOPS] = {0};
    for (int i = 0; made && i < options->army_count; i++) {
        made = add_army(rumble, i, depths, error);
    }
    if (!made) {
        rumble_free(rumble);
        return NULL;
    }
    return rumble;
}

void rumble_free(Rumble *rumble) {
    for (int i = 0; i < rumble->options.army_count * rumble->options.players * FORMATIONS; i++) {
        g_clear_pointer(&rumble->entrants[i / FORMATIONS].formations[i % FORMATIONS].elements,
                        g_array_unref);
    }
    g_free(rumble->entrants);
    g_free((void *)rumble->options.armies);
    g_free(rumble->rules);
    g_free(rumble);
}

const RumbleRules *rumble_numbers(const Rumble *rumble) {
    return &rumble->numbers;
}

const Ground *rumble_ground(const Rumble *rumble) {
    return &rumble->ground;
}

int rumble_sets(const Rumble *rumble) {
    return rumble->sets;
}

// The first two start together.
int rumble_set_due(const Rumble *rumble, int place) {
    return MAX(place - 1, 0) * rumble->numbers.sets_between_entries;
}

const GArray *rumble_troops(const Rumble *rumble, int army, int place) {
    return rumble_entrant(rumble, army, place)->formations[0].elements;
}

int rumble_slips(const Rumble *rumble) {
    int armies = rumble->options.army_count;
    return (rumble->options.players + armies - 1) / armies * armies;
}

uint64_t rumble_key(const Rumble *rumble) {
    return rumble->key;
}
