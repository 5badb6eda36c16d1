// Random armies of the kind that players field, and the items that they are made of.
#pragma once

#include "analysis/stats/worth.h"
#include "sim/army/army.h"
#include "sim/base/arena.h"
#include "sim/dice/dice.h"

enum { FEWEST_DRAWN = 16, MOST_DRAWN = 30, MOST_DRAWN_COMMANDS = 3, MOST_BODIES = 6 };

// Something that has a price: an element of one troop and drill, or what a general adds to his.
typedef struct {
    const char *name; // "Kn(S)", or "Ally general"
    int troop;        // but for a general
    Drill drill;
    General general; // a C-in-C is priced as a sub-general
    bool is_main;    // of a type that is in the field, and so comes in large bodies
    bool may_lead;
} PricedItem;

typedef struct {
    const Rules *rules;
    int count, troop_count; // the troops come first, and then the generals
    PricedItem *items;
    double *listed; // AP
    int least_command;
} PriceList;

// Fails if the rules give too few troops a cost to make mixed armies of.
bool price_list_read(Arena *arena, const Rules *rules, PriceList *list, GError **error);

// The item of a troop or of a general in that drill, or -1.
int price_list_find(const PriceList *list, const char *name, Drill drill);

typedef struct {
    int command_count;
    struct {
        int general, element; // items: his kind, and the troop that he is with
        Purchases troops;     // but for his element
    } commands[MOST_DRAWN_COMMANDS];
    Purchases all;
} DrawnArmy;

DrawnArmy army_draw(const PriceList *list, Dice *dice);

// Two armies, of which the dearer at those prices costs at most `ratio` times the other.
void armies_draw(const PriceList *list, const double *prices, double ratio, Dice *dice,
                 DrawnArmy armies[2]);

// As a list that `army` reads.
const char *drawn_army_text(Arena *arena, const PriceList *list, const DrawnArmy *army);
