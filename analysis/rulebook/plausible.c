#include "analysis/rulebook/plausible.h"

#include "sim/base/words.h"
#include "sim/dice/dice.h"
#include "sim/rules/schema.h"

#include <math.h>

Change alternative_change(const Alternative *alternative) {
    const Doubt *doubt = &alternative->doubt;
    return doubt->reading ? (Change){CHANGE_WITH, doubt->reading->name, NULL, {0}}
                          : (Change){CHANGE_BASE, doubt->entry->path, alternative->value, {0}};
}

// Two readings that set the same entry cannot both be right.
static bool exclude_each_other(const Patch *a, const Patch *b) {
    const Node *set = node_get(a->definition, "set"), *other = node_get(b->definition, "set");
    bool same = false;
    for (int i = 0; set && other && i < node_size(set); i++) {
        same |= node_value(set, i)->kind != NODE_MAP && node_get(other, node_key(set, i)->text);
    }
    return same;
}

static bool is_unsettled(const Rules *base, const Patch *patch) {
    bool open = patch->kind == PATCH_READING && !patch->on && !patch->settled;
    for (guint i = 0; open && i < base->patches->len; i++) {
        const Patch *other = rules_patch(base, i);
        open = other->kind != PATCH_READING || !other->on || !exclude_each_other(patch, other);
    }
    return open;
}

static Alternative reading_alternative(const Rules *base, const Patch *patch) {
    Alternative alternative = {{patch, NULL}, .chance = patch->likelihood.value / 100.0};
    const Node *set = node_get(patch->definition, "set");
    const Entry *entry =
        set && node_size(set) == 1 ? entry_find(base->entries, node_key(set, 0)->text) : NULL;
    if (entry && schema_is_number(entry->schema) && !node_get(patch->definition, "scale")) {
        alternative.doubt.entry = entry;
        alternative.value = node_value(set, 0)->text;
    }
    return alternative;
}

GArray *readings_unsettled(Arena *arena, const Rules *base) {
    GArray *alternatives = arena_array(arena, sizeof(Alternative));
    for (guint i = 0; i < base->patches->len; i++) {
        const Patch *patch = rules_patch(base, i);
        if (!is_unsettled(base, patch)) {
            continue;
        }
        Alternative alternative = reading_alternative(base, patch);
        const Alternative *earlier = (Alternative *)alternatives->data;
        while (alternative.first < alternatives->len &&
               !exclude_each_other(patch, earlier[alternative.first].doubt.reading)) {
            alternative.first++;
        }
        g_array_append_val(alternatives, alternative);
    }
    return alternatives;
}

void number_alternatives(Arena *arena, const Entry *entry, double chance, GArray *alternatives) {
    const Schema *schema = entry->schema;
    bool paces = schema->kind == VALUE_PACES;
    int step = !paces ? 1 : (int)entry->number % 50 ? 10 : 50;
    guint first = alternatives->len;
    for (int sign = -1; sign <= 1; sign += 2) {
        double number = entry->number + sign * step;
        // A distance of 0 says that something cannot be done at all, which is no slip of one step.
        if (number >= schema->least && number <= schema->most &&
            !(paces && number * entry->number == 0)) {
            bool signs = schema->kind == VALUE_MODIFIER && number != 0;
            char text[G_ASCII_DTOSTR_BUF_SIZE];
            g_ascii_formatd(text, sizeof text, signs ? "%+g" : "%g", number);
            Alternative alternative = {
                {.entry = entry}, arena_printf(arena, "%s", text), chance / 2, first};
            g_array_append_val(alternatives, alternative);
        }
    }
}

// Gives each rulebook its own part of the range from 0 to 1, and a place within it.
static void draw_places(const Alternative *first, uint64_t seed, int count, double *places) {
    Change change = alternative_change(first);
    Dice dice = dice_for((TrialId){seed, dice_key(change.name), 0}, DICE_CHOICES);
    for (int i = 0; i < count; i++) {
        int other = dice_roll(&dice, i + 1) - 1;
        places[i] = places[other];
        places[other] = (i + ldexp(dice_next(&dice), -32)) / count;
    }
}

// The numbers under `flags` and `likelihoods` are not the rulebook's.
static bool is_recalled_number(const Entry *entry) {
    return entry->origin.status == STATUS_RECALLED && !entry->origin.patch &&
           schema_is_number(entry->schema) && entry->schema->kind != VALUE_PERCENT &&
           !g_str_has_prefix(entry->path, "flags.");
}

Rulebooks rulebooks_draw(Arena *arena, const Rules *base, double off_by_one, int count,
                         uint64_t seed) {
    GArray *alternatives = readings_unsettled(arena, base);
    g_autoptr(GPtrArray) leaves = entry_leaves(base->entries);
    for (guint i = 0; off_by_one > 0 && i < leaves->len; i++) {
        if (is_recalled_number(leaves->pdata[i])) {
            number_alternatives(arena, leaves->pdata[i], off_by_one, alternatives);
        }
    }
    guint size = alternatives->len;
    Rulebooks rulebooks = {alternatives, count, ARENA_NEW(arena, bool, (size_t)count *size + 1)};
    double *places = ARENA_NEW(arena, double, count), *taken = ARENA_NEW(arena, double, size + 1);
    for (guint i = 0; i < size; i++) {
        const Alternative *alternative = rulebooks_alternative(&rulebooks, i);
        draw_places(rulebooks_alternative(&rulebooks, alternative->first), seed, count, places);
        double from = taken[alternative->first],
               to = taken[alternative->first] += alternative->chance;
        for (int rulebook = 0; rulebook < count; rulebook++) {
            rulebooks.holds[(size_t)rulebook * size + i] =
                places[rulebook] >= from && places[rulebook] < to;
        }
    }
    return rulebooks;
}

GArray *rulebook_changes(Arena *arena, const Rulebooks *rulebooks, int rulebook) {
    GArray *changes = arena_array(arena, sizeof(Change));
    for (guint i = 0; i < rulebooks->alternatives->len; i++) {
        Change change = alternative_change(rulebooks_alternative(rulebooks, i));
        g_array_append_vals(changes, &change, rulebook_has(rulebooks, rulebook, i));
    }
    return changes;
}
