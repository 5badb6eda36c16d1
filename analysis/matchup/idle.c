#include "analysis/matchup/idle.h"

#include "sim/engine/result.h"
#include "sim/rules/load.h"

#include <math.h>

static bool same_chances(const Tally *a, const Tally *b) {
    for (int i = 0; i < MAX(a->size, b->size); i++) {
        if (fabs((i < a->size ? a->exact[i] : 0) - (i < b->size ? b->exact[i] : 0)) > 1e-14) {
            return false;
        }
    }
    return true;
}

static bool plays_alike(const Result *known, const Matchup *other) {
    g_autoptr(Game) game = matchup_game(other);
    Result result = result_new(game);
    bool alike = same_chances(&known->outcomes, &result.outcomes) &&
                 same_chances(&known->bounds, &result.bounds);
    // One exchange does not report the AP lost.
    for (int i = 0; other->play == PLAY_FIGHT && i < 2; i++) {
        alike &= same_chances(&known->half_ap_lost[i], &result.half_ap_lost[i]);
    }
    result_clear(&result);
    return alike;
}

static void note_flags(Arena *arena, const Matchup *matchup, const Result *known, int side,
                       GPtrArray *notes) {
    const Rules *rules = matchup->rules;
    for (int i = 0; i < rules->flag_count; i++) {
        Matchup without = *matchup;
        without.duel.sides[side].flags[i] = 0;
        if (matchup->duel.sides[side].flags[i] && plays_alike(known, &without)) {
            const char *why = entry_text(rules->flags[i].entry, "note", "");
            g_ptr_array_add(notes, arena_printf(arena, "'%s' on %c has no effect here%s%s",
                                                rules->flags[i].names[0], 'A' + side,
                                                *why ? ": " : "", why));
        }
    }
    Stance stance = matchup->duel.sides[side].stance;
    Matchup without = *matchup;
    without.duel.sides[side].stance = STANCE_DEFAULT;
    if (stance != STANCE_DEFAULT && plays_alike(known, &without)) {
        g_ptr_array_add(notes, arena_printf(arena, "'%s' on %c has no effect here",
                                            STANCE_WORDS[stance], 'A' + side));
    }
}

static bool change_is_idle(const RuleChoice *choice, int index, const Setup *setup,
                           const Matchup *matchup, const Result *known) {
    g_autoptr(GArray) others = g_array_new(FALSE, FALSE, sizeof(Change));
    g_array_append_vals(others, choice->changes, choice->change_count);
    g_array_remove_index(others, index);
    RuleChoice fewer = *choice;
    fewer.changes = (Change *)others->data;
    fewer.change_count--;
    g_autoptr(Rules) rules = rules_load(&fewer, NULL);
    Matchup without;
    return rules && matchup_read(rules, setup, &without, NULL) &&
           without.duel.gap == matchup->duel.gap && plays_alike(known, &without);
}

GPtrArray *idle_notes(Arena *arena, const RuleChoice *choice, const Setup *setup,
                      const Matchup *matchup) {
    GPtrArray *notes = arena_list(arena);
    g_autoptr(Game) game = matchup_game(matchup);
    Result known = result_new(game);
    for (int side = 0; side < 2; side++) {
        note_flags(arena, matchup, &known, side, notes);
    }
    for (int i = 0; i < choice->change_count; i++) {
        if (change_is_idle(choice, i, setup, matchup, &known)) {
            g_autofree char *change = change_spelling(&choice->changes[i]);
            g_ptr_array_add(notes, arena_printf(arena, "'%s' has no effect here", change));
        }
    }
    result_clear(&known);
    return notes;
}
