#include "analysis/methods/price/battles/draw.h"

#include "analysis/methods/price/prices.h"
#include "analysis/methods/roster.h"
#include "sim/army/spelling.h"
#include "sim/army/strength.h"

// An army has from FEWEST_BODIES to MOST_BODIES kinds of troop. The first LEADING may have
// generals.
enum { FEWEST_BODIES = 3, LEADING = 2, MOST_SMALL_BODIES = 2, LARGEST_SMALL_BODY = 4 };

// One troop in OTHER_DRILL that is not of the army's own drill is taken, and one later command in
// ALLIED is an ally's.
enum { OTHER_DRILL = 3, ALLIED = 3, FILE_DEPTH = 2, WHOLE_EE = 2, HEAVIEST_BODY = 4 };

// Small bodies of troops that cost no more than this are twice as large.
#define CHEAP_AP 2

static const char *const GENERAL_NAMES[] = {
    [GENERAL_SUB] = "C-in-C or sub-general", [GENERAL_ALLY] = "Ally general"};

// Rules without a field have no small bodies.
static bool is_of_field_type(const Rules *rules, GPtrArray *field, int type) {
    const Catalogue *catalogue = rules->catalogue;
    bool found = !field;
    for (int i = 0; !found && i < catalogue->troop_count; i++) {
        found = catalogue->troops[i].type == type && roster_has(field, catalogue->troops[i].name);
    }
    return found;
}

static void add_item(PriceList *list, PricedItem item, int half_ap) {
    list->items[list->count] = item;
    list->listed[list->count++] = half_ap / 2.0;
}

static void add_generals(PriceList *list) {
    for (General general = GENERAL_SUB; general <= GENERAL_ALLY; general++) {
        for (Drill drill = 0; drill < DRILL_COUNT; drill++) {
            Contingent plain = {.troop = list->items->troop, .drill = drill}, led = plain;
            led.general = general;
            add_item(list, (PricedItem){GENERAL_NAMES[general], .drill = drill, .general = general},
                     element_half_ap(list->rules, NULL, &led) -
                         element_half_ap(list->rules, NULL, &plain));
        }
    }
}

bool price_list_read(Arena *arena, const Rules *rules, PriceList *list, GError **error) {
    const Catalogue *catalogue = rules->catalogue;
    const Entry *least = entry_find(rules->entries, "lists.least_command");
    GPtrArray *land = roster_of_land(arena, rules, false);
    GPtrArray *field = roster_read(arena, rules, USUAL_FIELD, false, NULL);
    int most = DRILL_COUNT * (catalogue->troop_count + 2), leaders = 0;
    *list = (PriceList){rules, .items = ARENA_NEW(arena, PricedItem, most),
                        .listed = ARENA_NEW(arena, double, most),
                        .least_command = least ? (int)least->number : 0};
    for (int i = 0; i < DRILL_COUNT * catalogue->troop_count; i++) {
        const Troop *troop = &catalogue->troops[i / DRILL_COUNT];
        const Traits *traits = &rules->traits[i / DRILL_COUNT];
        PricedItem item = {troop->name, i / DRILL_COUNT, (Drill)(i % DRILL_COUNT),
                           .is_main = is_of_field_type(rules, field, troop->type)};
        item.may_lead = item.is_main && traits->half_ee[item.drill].value >= WHOLE_EE;
        if (roster_has(land, troop->name) && traits->half_ap[item.drill].value > 0) {
            add_item(list, item, traits->half_ap[item.drill].value);
            leaders += item.may_lead;
        }
    }
    list->troop_count = list->count;
    if (leaders < MOST_BODIES) {
        return bad_input(error,
                         "mixed armies need at least %d troops that have a cost, count for a whole "
                         "element and are of a type in the group '%s', and these rules have %d",
                         MOST_BODIES, USUAL_FIELD, leaders);
    }
    add_generals(list);
    return 2 * (list->least_command + FILE_DEPTH) <= MOST_DRAWN ||
           bad_input(error, "an army of %d elements has no room for two commands of at least %d",
                     MOST_DRAWN, list->least_command);
}

int price_list_find(const PriceList *list, const char *name, Drill drill) {
    for (int i = 0; i < list->count; i++) {
        if (list->items[i].drill == drill && g_str_equal(list->items[i].name, name)) {
            return i;
        }
    }
    return -1;
}

static int roll_between(Dice *dice, int least, int most) {
    return least - 1 + dice_roll(dice, most - least + 1);
}

// The kinds of troop, with the fewest elements that each may have.
static Purchases draw_troops(const PriceList *list, Dice *dice) {
    Drill drill = (Drill)roll_between(dice, 0, DRILL_COUNT - 1);
    Purchases bodies = {0};
    for (int wanted = roll_between(dice, FEWEST_BODIES, MOST_BODIES), small = 0;
         bodies.size < wanted;) {
        int index = roll_between(dice, 0, list->troop_count - 1), at = bodies.size;
        const PricedItem *item = &list->items[index];
        if ((item->drill != drill && dice_roll(dice, OTHER_DRILL) > 1) ||
            (at < LEADING && !item->may_lead) || (!item->is_main && small == MOST_SMALL_BODIES)) {
            continue;
        }
        purchases_add(&bodies, index, 0);
        if (bodies.size > at) {
            int small_body =
                dice_roll(dice, LARGEST_SMALL_BODY) * (list->listed[index] <= CHEAP_AP ? 2 : 1);
            bodies.of[at].count = (uint16_t)(item->is_main ? FILE_DEPTH : small_body);
            small += !item->is_main;
        }
    }
    return bodies;
}

static int elements_of(const Purchases *bodies) {
    int elements = 0;
    for (int i = 0; i < bodies->size; i++) {
        elements += bodies->of[i].count;
    }
    return elements;
}

// The main bodies grow by whole files, some faster than others.
static void grow(const PriceList *list, Purchases *bodies, int elements, Dice *dice) {
    int weights[MOST_BODIES] = {0};
    for (int i = 0; i < bodies->size; i++) {
        weights[i] = list->items[bodies->of[i].item].is_main ? dice_roll(dice, HEAVIEST_BODY) : 0;
    }
    for (int left = elements - elements_of(bodies); left > 0;) {
        int at = roll_between(dice, 0, bodies->size - 1), more = MIN(left, FILE_DEPTH);
        if (dice_roll(dice, HEAVIEST_BODY) <= weights[at]) {
            purchases_add(bodies, bodies->of[at].item, more);
            left -= more;
        }
    }
}

// Takes whole files from one body after another, so that few bodies are split between commands.
static Purchases take_command(Purchases *bodies, int elements, Dice *dice) {
    Purchases command = {0};
    while (elements > 0 && elements_of(bodies)) {
        int at = roll_between(dice, 0, bodies->size - 1), has = bodies->of[at].count;
        int taken = has <= elements + FILE_DEPTH ? has : elements + elements % FILE_DEPTH;
        if (taken) {
            purchases_add(&command, bodies->of[at].item, taken);
            bodies->of[at].count = (uint16_t)(has - taken);
            elements -= taken;
        }
    }
    return command;
}

// A general is with one of his own bodies that may have him, or else with a leading troop.
static int draw_leader(const PriceList *list, const Purchases *command, const Purchases *bodies,
                       Dice *dice) {
    int leader = bodies->of[roll_between(dice, 0, LEADING - 1)].item;
    for (int i = 0, seen = 0; i < command->size; i++) {
        int item = command->of[i].item;
        leader = list->items[item].may_lead && dice_roll(dice, ++seen) == 1 ? item : leader;
    }
    return leader;
}

static bool try_army(const PriceList *list, Dice *dice, DrawnArmy *army) {
    int commands = roll_between(dice, 2, MOST_DRAWN_COMMANDS);
    Purchases bodies = draw_troops(list, dice);
    grow(list, &bodies, roll_between(dice, FEWEST_DRAWN, MOST_DRAWN) - commands, dice);
    *army = (DrawnArmy){commands, .all = bodies};
    for (int i = 0; i < commands; i++) {
        Purchases troops = take_command(&bodies, elements_of(&bodies) / (commands - i), dice);
        if (elements_of(&troops) < MAX(list->least_command - 1, 1)) {
            return false;
        }
        int element = draw_leader(list, &troops, &bodies, dice);
        General kind = i && dice_roll(dice, ALLIED) == 1 ? GENERAL_ALLY : GENERAL_SUB;
        army->commands[i].troops = troops;
        army->commands[i].element = element;
        army->commands[i].general =
            price_list_find(list, GENERAL_NAMES[kind], list->items[element].drill);
        purchases_add(&army->all, element, 1);
        purchases_add(&army->all, army->commands[i].general, 1);
    }
    return true;
}

DrawnArmy army_draw(const PriceList *list, Dice *dice) {
    DrawnArmy army;
    while (!try_army(list, dice, &army)) {
    }
    return army;
}

void armies_draw(const PriceList *list, const double *prices, double ratio, Dice *dice,
                 DrawnArmy armies[2]) {
    double costs[2];
    do {
        for (int side = 0; side < 2; side++) {
            armies[side] = army_draw(list, dice);
            costs[side] = purchases_cost(&armies[side].all, prices);
        }
    } while (costs[0] > ratio * costs[1] || costs[1] > ratio * costs[0]);
}

static void add_line(GString *text, const PriceList *list, int index, int count, General general) {
    const PricedItem *item = &list->items[index];
    g_autofree char *name = contingent_spelling(
        list->rules, &(Contingent){.troop = item->troop, .drill = item->drill, .general = general});
    if (!general) {
        g_string_append_printf(text, "%d ", count);
    }
    g_string_append_printf(text, "%s\n", name);
}

const char *drawn_army_text(Arena *arena, const PriceList *list, const DrawnArmy *army) {
    GString *text = g_string_new("");
    for (int i = 0; i < army->command_count; i++) {
        const Purchases *troops = &army->commands[i].troops;
        g_string_append_printf(text, "Command %d\n", i + 1);
        add_line(text, list, army->commands[i].element, 1,
                 i ? list->items[army->commands[i].general].general : GENERAL_IN_CHIEF);
        for (int j = 0; j < troops->size; j++) {
            add_line(text, list, troops->of[j].item, troops->of[j].count, GENERAL_NONE);
        }
    }
    return arena_text(arena, g_string_free(text, FALSE));
}
