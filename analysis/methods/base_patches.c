#include "analysis/methods/base_patches.h"

#include "sim/load/rules/load.h"
#include "sim/rules/patch.h"

const RuleChoice *rules_base_patches(Arena *arena, const Rules *tested) {
    GArray *changes = arena_array(arena, sizeof(Change));
    for (guint i = 0; i < tested->patches->len; i++) {
        const Patch *patch = rules_patch(tested, i);
        Change change = {patch->on ? CHANGE_WITH : CHANGE_WITHOUT, patch->name, NULL,
                         patch->definition->place};
        if (patch->on != patch->in_book && patch_is_of_base(patch)) {
            g_array_append_val(changes, change);
        }
    }
    RuleChoice *choice = ARENA_NEW(arena, RuleChoice, 1);
    *choice = (RuleChoice){.changes = (Change *)changes->data,
                           .change_count = (int)changes->len,
                           .book = tested->book};
    return choice;
}

const Rules *rules_base(Arena *arena, const RuleChoice *choice, const Rules *tested) {
    const Rules *base = arena_rules(arena, &(RuleChoice){.under = choice, .base_only = true}, NULL);
    for (guint i = 0; base && i < base->patches->len; i++) {
        rules_patch(base, i)->likelihood = rules_patch(tested, i)->likelihood;
    }
    return base ? base : tested;
}
