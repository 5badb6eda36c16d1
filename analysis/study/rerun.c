#include "analysis/study/rerun.h"

#include "sim/rules/load.h"

GPtrArray *grid_rule_sets(Arena *arena, const Grid *grid) {
    GPtrArray *sets = arena_list(arena);
    for (size_t i = 0; i < 2 * grid->cell_count; i++) {
        const RuleSet *set = grid->cells[i / 2].cases[i % 2].set;
        if (set && !g_ptr_array_find(sets, set, NULL)) {
            g_ptr_array_add(sets, (void *)set);
        }
    }
    return sets;
}

static bool alter(const Grid *grid, const RuleSet *set, const Rules *rules, Probe *probes) {
    for (size_t i = 0; i < 2 * grid->cell_count; i++) {
        const GridCell *cell = &grid->cells[i / 2];
        Stage stage = i % 2;
        for (int gap = 0; cell->cases[stage].set == set && gap < cell->gaps; gap++) {
            Probe *probe = &probes[cell->first_probe + gap];
            probe->pool = (Pool){0};
            if (!grid_matchup(cell, gap, stage, rules,
                              stage == AFTER ? &probe->after : &probe->before, NULL)) {
                return false;
            }
        }
    }
    return true;
}

Probe *grid_altered(Arena *arena, const Grid *grid, const Change *change,
                    bool (*applies)(const Rules *rules, const Change *change)) {
    Probe *probes =
        arena_own(arena, g_memdup2(grid->probes, grid->probe_count * sizeof(Probe)), g_free);
    const GPtrArray *sets = grid_rule_sets(arena, grid);
    for (guint i = 0; i < sets->len; i++) {
        const RuleSet *set = sets->pdata[i];
        if (!applies(set->rules, change)) {
            continue;
        }
        RuleChoice choice = {.changes = change, .change_count = 1, .under = &set->choice};
        const Rules *rules =
            arena_own(arena, rules_load(&choice, NULL), (GDestroyNotify)rules_free);
        if (!rules || !alter(grid, set, rules, probes)) {
            return NULL;
        }
    }
    return probes;
}
