// The prices from battles as sentences, tables, charts and a rule file.
#pragma once

#include "analysis/methods/price/battles/pricing.h"
#include "sim/rules/choice.h"

// "Irr Kn(S)", or "Reg ally general".
const char *item_words(Arena *arena, const PricedItem *item);

// Whether the fitted prices make more even games than the listed ones, and by how much.
Answer battle_prices_answer(Arena *arena, const BattlePrices *prices);

// An array of Mention: the troops with that verdict, the furthest from their listed AP first.
GArray *battle_prices_mispriced(Arena *arena, const BattlePrices *prices, PriceVerdict verdict);

// Arrays of Finding: what to buy and what to avoid; and then the method and its limits.
GArray *battle_prices_findings(Arena *arena, const BattlePrices *prices);
GArray *battle_prices_method(Arena *arena, const BattlePrices *prices);

// How to read the list, and what it does to a budget.
const char *battle_prices_list_words(Arena *arena, const BattlePrices *prices);

Table *battle_prices_list(Arena *arena, const BattlePrices *prices);  // to reprice from
Table *battle_prices_table(Arena *arena, const BattlePrices *prices); // with the intervals
Table *battle_prices_data(const BattlePrices *prices);
Table *battle_prices_test_data(const BattlePrices *prices);

// Of the troops in one class, or with CLASS_COUNT of all. It may have no rows.
Chart battle_prices_chart(Arena *arena, const BattlePrices *prices, TroopClass troop_class);

// Of the best bargains and the dearest troops. It may have no rows.
Chart battle_prices_mispriced_chart(Arena *arena, const BattlePrices *prices);

// `choice` is of the rules that were played. It has every price, shown or not.
const char *battle_prices_rule_file(Arena *arena, const BattlePrices *prices,
                                    const RuleChoice *choice);

typedef struct {
    GArray *findings; // of Finding
    Table *table;     // of the troops on which the two clearly differ, the furthest apart first
    Chart chart;      // of the first of those
} Disagreement;

Disagreement prices_disagreement(Arena *arena, const BattlePrices *battles, const Prices *lines);
