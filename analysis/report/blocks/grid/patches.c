// The block `patches`: what each numbered patch does to each type, alone and in pairs.
#include "analysis/methods/sensitivity/effects.h"
#include "analysis/render/wording.h"
#include "analysis/report/frame/block.h"
#include "analysis/rulebook/words.h"

#include <math.h>

static const PatchVariant *variant_at(const Effects *effects, guint index) {
    return &g_array_index(effects->variants, PatchVariant, index);
}

static bool plan(StudyContext *context, Block *block, GError **error) {
    Effects *effects = block->plan = ARENA_NEW(context->arena, Effects, 1);
    const Node *base = node_get(block->node, "base");
    const char *name = NULL;
    return node_text(block->node, "base", &name, error) &&
           block_going(block, &effects->going, error) &&
           effects_plan(context, name, (base ? base : block->node)->place, effects, error);
}

static void run(StudyContext *context, const Block *block) {
    effects_run(context, block->plan);
}

static bool show_map(Page *page, const Block *block, bool pairs, GError **error) {
    const Effects *effects = block->plan;
    guint first = pairs ? effects->patch_count + 1 : 1,
          end = pairs ? effects->variants->len : first + effects->patch_count;
    guint types = effects->types->len;
    GPtrArray *rows = arena_list(page->arena);
    ChartPoint *points = ARENA_NEW(page->arena, ChartPoint, (size_t)(end - first) * types);
    for (guint variant = first; variant < end; variant++) {
        const PatchVariant *one = variant_at(effects, variant);
        g_ptr_array_add(rows, pairs ? (void *)one->numbers
                                    : (void *)say_rule_label(page->arena, one->patch));
        for (guint type = 0; type < types; type++) {
            points[(variant - first) * types + type] =
                (ChartPoint){.present = true, .value = 100 * effects_shift(effects, type, variant)};
        }
    }
    Chart chart = {.kind = CHART_HEAT_MAP,
                   .title = block->title,
                   .subtitle = pairs ? "Rules in pairs" : "Each rule alone",
                   .value_label = "Change in the type's score (points)",
                   .row_label = pairs ? "Rules, by number" : "Rule",
                   .series_label = "Type",
                   .row_count = (int)rows->len,
                   .series_count = (int)types,
                   .rows = list_words(rows),
                   .series = list_words(effects->types),
                   .points = points,
                   .diverging = true};
    Panel panel;
    if (!page_draw(page, &chart, pairs ? "patches in pairs" : "patches alone", &panel, error)) {
        return false;
    }
    document_figure(page->document, &panel, 1,
                    pairs ? NULL
                          : "A score is wins and half of what is unresolved, from the exact "
                            "solver. Each grade of the type fights a "
                            "duel with each ordinary land type. Both sides are two deep, and any "
                            "Ps have bows. Rules on PIPs, "
                            "dismounting and flank attacks have nothing to act on in such a duel: "
                            "only whole battles can measure them.");
    return true;
}

static Table *notice_table(Page *page, const Effects *effects) {
    Table *table = arena_table(page->arena, table_new("Rule", "Type that it moves most",
                                                      "Change (points)", "Fights to notice", NULL));
    for (guint variant = 1; variant <= (guint)effects->patch_count; variant++) {
        guint most = 0;
        for (guint type = 0; type < effects->types->len; type++) {
            most = fabs(effects_shift(effects, type, variant)) >
                           fabs(effects_shift(effects, most, variant))
                       ? type
                       : most;
        }
        double shift = effects_shift(effects, most, variant),
               fights = effects_fights(effects, most, variant);
        table_add_text(table, say_rule_label(page->arena, variant_at(effects, variant)->patch));
        table_add_text(table, shift == 0 ? "none" : effects->types->pdata[most]);
        table_add_shown(table, shift, say_points(page->arena, shift));
        table_add_shown(table, fights, isfinite(fights) ? say_about(page->arena, fights) : "");
    }
    return table;
}

// What a pair does beyond the sum of its parts.
static double interaction(const Effects *effects, guint type, guint variant) {
    const int *parts = variant_at(effects, variant)->parts;
    double beyond = effects_shift(effects, type, variant) - effects_shift(effects, type, parts[0]) -
                    effects_shift(effects, type, parts[1]);
    return fabs(beyond) < 1e-12 ? 0 : beyond;
}

static const char *interaction_words(Arena *arena, const Effects *effects) {
    guint types = effects->types->len, most = 0;
    for (guint i = 0; i < types * effects->variants->len; i++) {
        most = fabs(interaction(effects, i % types, i / types)) >
                       fabs(interaction(effects, most % types, most / types))
                   ? i
                   : most;
    }
    double beyond = interaction(effects, most % types, most / types);
    if (beyond == 0) {
        return "Every pair does just the sum of what its two rules do alone.";
    }
    const int *pair = variant_at(effects, most / types)->parts;
    return arena_printf(arena,
                        "Rules %s and %s act on each other most. Together they move the score of "
                        "%s by %s points beyond the sum of what they do alone.",
                        variant_at(effects, pair[0])->numbers,
                        variant_at(effects, pair[1])->numbers,
                        (char *)effects->types->pdata[most % types], say_points(arena, beyond));
}

static Table *data_table(Page *page, const Effects *effects) {
    Table *table = arena_table(page->arena, table_new("patches", "type", "score", "change",
                                                      "beyond_sum", "fights_to_notice", NULL));
    for (guint i = effects->types->len; i < effects->types->len * effects->variants->len; i++) {
        guint type = i % effects->types->len, variant = i / effects->types->len;
        table_add_text(table, variant_at(effects, variant)->name);
        table_add_text(table, effects->types->pdata[type]);
        table_add_real(table, effects_score(effects, type, variant).mean);
        table_add_real(table, effects_shift(effects, type, variant));
        table_add_real(table, interaction(effects, type, variant));
        table_add_real(table, effects_fights(effects, type, variant));
    }
    return table;
}

// A 0 here says nothing of what a rule does on the table.
static void write_unmeasured(Page *page, const Effects *effects) {
    Arena *arena = page->arena;
    GPtrArray *idle = arena_list(arena), *left_out = arena_list(arena);
    for (guint variant = 1; variant <= (guint)effects->patch_count; variant++) {
        bool moves = false;
        for (guint type = 0; type < effects->types->len; type++) {
            moves |= effects_shift(effects, type, variant) != 0;
        }
        if (!moves) {
            g_ptr_array_add(idle, (void *)variant_at(effects, variant)->numbers);
        }
    }
    for (guint i = 0; i < effects->of_battles->len; i++) {
        const Patch *patch = effects->of_battles->pdata[i];
        g_ptr_array_add(left_out, arena_printf(arena, "%d", patch->number));
    }
    const char *words = "";
    if (idle->len) {
        words = arena_printf(
            arena, "The 0 for rule%s %s means only that these duels never call on %s. ",
            idle->len > 1 ? "s" : "", say_list(arena, idle), idle->len > 1 ? "them" : "it");
    }
    if (left_out->len) {
        words = arena_printf(arena, "%sNo duel can play rule%s %s. ", words,
                             left_out->len > 1 ? "s" : "", say_list(arena, left_out));
    }
    if (*words) {
        document_paragraph(page->document, "Rules for the table.",
                           arena_printf(arena, "%sA study of whole battles measures them.", words));
    }
}

static bool write_block(Page *page, const Block *block, GError **error) {
    const Effects *effects = block->plan;
    if (!show_map(page, block, false, error)) {
        return false;
    }
    document_paragraph(
        page->document, "Would a player notice?",
        "These are the fights that the type must have, with the rule and as many again without it, "
        "for four "
        "chances in five of telling the two apart. The enemies are of all types, as in the chart.");
    document_table(page->document, notice_table(page, effects));
    bool written = true;
    if (effects->patch_count > 1) {
        document_begin_fold(page->document, "The rules in pairs");
        document_paragraph(page->document, NULL, interaction_words(page->arena, effects));
        written = show_map(page, block, true, error);
        document_end_fold(page->document);
    }
    page_save_table(page, "patches", block->title, data_table(page, effects));
    write_unmeasured(page, effects);
    return written;
}

const BlockKind BLOCK_PATCHES = {KEYS("patches", "base", "going"), .plan = plan, .run = run,
                                 .write = write_block, .keys_only = true};
