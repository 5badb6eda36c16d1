#include "analysis/methods/even/present.h"

#include "analysis/render/army_names.h"
#include "analysis/results/parts.h"
#include "sim/army/spelling.h"
#include "sim/commander/pitched.h"

bool even_is_found(const EvenSearch *search) {
    return score_is_even(even_score(search->confirmed).value);
}

const char *even_verdict(const EvenSearch *search) {
    Estimate score = even_score(search->confirmed);
    if (score_is_even(score.value)) {
        return score_is_even(score.low) && score_is_even(score.high) ? "Even" : "Probably even";
    }
    if (score.low <= 0.5 + EVEN_MARGIN && score.high >= 0.5 - EVEN_MARGIN) {
        return search->at_limit ? "Probably no legal sizes are even" : "Too few battles to tell";
    }
    return search->at_limit ? "No legal sizes are even" : "No even sizes were found";
}

static const char *size_words(Arena *arena, const EvenSearch *search, int side) {
    Strength strength = even_strength(search, side);
    return arena_printf(arena, "%s at %s (%g AP)", scenario_army_name(arena, search->listed, side),
                        say_many(arena, strength.elements, "element"),
                        (double)strength.half_ap / 2);
}

const char *even_explanation(Arena *arena, const EvenSearch *search) {
    const char *text = NULL;
    say_more(arena, &text, "%s %s against %s, the first scores %s.",
             even_is_found(search) ? "With" : "At the nearest, with", size_words(arena, search, 0),
             size_words(arena, search, 1), say_within(arena, even_score(search->confirmed), false));
    if (search->at_limit && !even_is_found(search)) {
        say_more(arena, &text, "An army has from %d to %d elements.", search->limits.least,
                 search->limits.most);
    }
    const Tally *tally = search->confirmed->tally;
    if (2 * tally_outcomes(tally, UNRESOLVED, AFTER) > tally_trials(tally)) {
        say_more(arena, &text, "Most of the battles were unresolved, so the score says little.");
    }
    return text;
}

void even_write_list(const EvenSearch *search, int side, Document *document) {
    g_auto(GStrv) lines = g_strsplit(even_army(search, side)->text, "\n", -1);
    for (char **line = lines; line[1]; line++) {
        document_line(document, "%s", *line);
    }
}

static const PackageEffect *effect_at(const EvenSearch *search, guint index) {
    return &g_array_index(search->packages, PackageEffect, index);
}

static Strength strength_with(const EvenSearch *search, const PackageEffect *effect) {
    return army_strength(search->listed->rules, effect->comparison->after->armies[effect->side]);
}

void even_write_packages(const EvenSearch *search, Document *document) {
    Arena *arena = document->arena;
    if (!search->packages) {
        return;
    }
    if (!search->packages->len) {
        document_say(document, "Neither army has an option left to take.");
        return;
    }
    Table *table = NEW_TABLE(arena, "Army", "Option", "Change in its score", INTERVAL, "Gives");
    const char *text = "Each option is taken alone by the resized army, and meets the same dice "
                       "as the army without it. Changes are in points.";
    for (guint i = 0; i < search->packages->len; i++) {
        const PackageEffect *effect = effect_at(search, i);
        const char *army = scenario_army_name(arena, search->listed, effect->side);
        if (!effect->comparison) {
            say_more(arena, &text, "At this size %s has too few of the troops that %s takes out.",
                     army, effect->package->name);
            continue;
        }
        gint64 elements = strength_with(search, effect).elements;
        if (elements < search->limits.least || elements > search->limits.most) {
            say_more(arena, &text, "With %s, %s has %s, which is not a legal size.",
                     effect->package->name, army, say_many(arena, elements, "element"));
        }
        table_add_text(table, army);
        table_add_text(table, effect->package->name);
        table_add_figure(table, say_estimate(arena, effect->change, true));
        table_add_figure(table, say_interval(arena, effect->change, true));
        table_add_text(table,
                       arena_text(arena, package_spelling(search->listed->rules, effect->package)));
    }
    if (table_row_count(table)) {
        document_table(document, table);
    }
    document_paragraph(document, NULL, text);
}

Table *even_data(Arena *arena) {
    Table *table = NEW_TABLE(arena, "army", "against", "option", "elements", "ap");
    table_add_estimate_columns(table, "score");
    table_add_estimate_columns(table, "change");
    table_add_column(table, "list");
    return table;
}

// `effect` is NULL for the army without a package.
static void add_row(const EvenSearch *search, int side, const PackageEffect *effect, Table *table) {
    const Comparison *comparison = effect ? effect->comparison : search->confirmed;
    const Army *army = comparison ? comparison->after->armies[side] : NULL;
    Strength strength = army ? army_strength(search->listed->rules, army) : (Strength){0};
    table_add_text(table, search->listed->labels[side]);
    table_add_text(table, search->listed->labels[!side]);
    table_add_text(table, effect ? effect->package->name : NULL);
    table_add_count_if(table, comparison, strength.elements);
    table_add_real(table, comparison ? (double)strength.half_ap / 2 : NAN);
    table_add_estimate(table,
                       side ? estimate_rest(even_score(comparison)) : even_score(comparison));
    table_add_estimate(table, effect ? effect->change : NO_ESTIMATE);
    table_add_text(table, army && !effect ? army->text : NULL);
}

void even_add_data(const EvenSearch *search, Table *table) {
    add_row(search, 0, NULL, table);
    add_row(search, 1, NULL, table);
    for (guint i = 0; search->packages && i < search->packages->len; i++) {
        add_row(search, effect_at(search, i)->side, effect_at(search, i), table);
    }
}
