// The table and charts that set all the rules side by side.
#include "analysis/report/blocks/battle/rules.h"

static const Impacts *impacts_of(const Block *block) {
    return &((const RulesBlock *)block->plan)->impacts;
}

static const char *const *rule_names(Arena *arena, const Impacts *impacts) {
    GPtrArray *names = arena_list(arena);
    for (guint i = 0; i < impacts->rules->len; i++) {
        g_ptr_array_add(names,
                        (void *)say_first(arena, say_rule(arena, impact_at(impacts, i)->patch)));
    }
    return list_words(names);
}

static void write_summary(Page *page, const Impacts *impacts) {
    Arena *arena = page->arena;
    Table *table =
        arena_table(page->arena, table_new("Rule", "Verdict", "Times a battle", "Battles altered",
                                           "Results changed", "Pairings", "Battles", NULL));
    for (guint i = 0; i < impacts->rules->len; i++) {
        const RuleImpact *rule = impact_at(impacts, i);
        const ArmyImpact *all = &rule->all;
        table_add_text(table, say_rule_label(arena, rule->patch));
        table_add_text(table, rule_verdict(rule));
        table_add_figure(table, !patch_is_counted(rule->patch) ? "not counted"
                                : all->arose
                                    ? say_rate(arena, (double)all->arose / (double)all->battles)
                                    : "never");
        table_add_figure(table, say_part(arena, all->altered, all->battles));
        table_add_figure(table, say_part(arena, rule->overturned, all->battles));
        table_add_figure(table,
                         arena_printf(arena, "%u of %u", rule->pairings->len, rule->possible));
        table_add_figure(table, say_count(arena, all->battles));
    }
    document_paragraph(
        page->document, "How often each rule came into play.",
        "Each is fought only in the pairings where it can arise. “Times a battle” counts the "
        "rolls, "
        "combats or moves to which it applied. A battle is altered if any step of it differs, "
        "which may be only because a commander chose otherwise. Each element still rolls the same "
        "dice in each bound, but perhaps against another enemy, so many changed results are luck: "
        "the verdict says whether they lean one way.");
    document_table(page->document, table);
}

static bool show_armies(Page *page, const Block *block, GError **error) {
    const Impacts *impacts = impacts_of(block);
    guint rules = impacts->rules->len, armies = impacts->lists->len;
    ChartPoint *points = ARENA_NEW(page->arena, ChartPoint, (size_t)rules * armies);
    for (guint i = 0; i < rules * armies; i++) {
        const ArmyImpact *army = &impact_at(impacts, i % rules)->armies[i / rules];
        points[i] = battle_point(army->change, 100);
        points[i].present = shift_has_figure(army->shift);
        points[i].flagged = army->shift <= SHIFT_GAINS;
    }
    Chart chart = {.kind = CHART_HEAT_MAP,
                   .title = "What each rule does to each army",
                   .value_label = "Change in the army's score (points)",
                   .row_label = "Army",
                   .series_label = "Rule",
                   .row_count = (int)armies,
                   .series_count = (int)rules,
                   .rows = impacts->names,
                   .series = rule_names(page->arena, impacts),
                   .points = points,
                   .scale_low = -100 * impacts->margin,
                   .scale_high = 100 * impacts->margin,
                   .diverging = true};
    return page_show(page, &chart, block_file(page, block, "armies"),
                     "A star marks a shift that stands after correction for the number of tests; "
                     "the other cells are small or may be luck. Where there is no value, the rule "
                     "never arose for that army, or altered none of its battles. Each rule's own "
                     "fold, below, has the verdict for each army.",
                     error);
}

static bool show_lengths(Page *page, const Block *block, GError **error) {
    const Impacts *impacts = impacts_of(block);
    guint count = impacts->rules->len;
    const char **rows = ARENA_NEW(page->arena, const char *, count);
    ChartPoint *points = ARENA_NEW(page->arena, ChartPoint, count);
    for (guint i = 0; i < count; i++) {
        const RuleImpact *rule = impact_at(impacts, i);
        points[i] = battle_point(rule->length_corrected, 1);
        points[i].present = shift_has_figure(rule->all.shift);
        rows[i] = say_rule_label(page->arena, rule->patch);
        if (!points[i].present) {
            rows[i] = arena_printf(page->arena, "%s (%s)", rows[i], rule_verdict(rule));
        }
    }
    Chart chart = {.kind = CHART_DOTS,
                   .title = "What each rule does to the length of a battle",
                   .value_label = "Change in bounds fought",
                   .row_label = "Rule",
                   .row_count = (int)count,
                   .series_count = 1,
                   .rows = rows,
                   .points = points,
                   .diverging = true};
    return page_show(page, &chart, block_file(page, block, "lengths"),
                     "In the pairings where the rule can arise. The intervals are corrected for "
                     "the number of rules.",
                     error);
}

static bool show_losses(Page *page, const Block *block, GError **error) {
    const Impacts *impacts = impacts_of(block);
    guint rules = impacts->rules->len;
    GPtrArray *rows = arena_list(page->arena);
    ChartPoint *points = ARENA_NEW(page->arena, ChartPoint, (size_t)rules * MAX_TYPES);
    for (int type = 0; type < MAX_TYPES; type++) {
        const char *code = NULL;
        for (guint i = 0; i < rules; i++) {
            const RuleImpact *rule = impact_at(impacts, i);
            for (guint j = 0; rule->all.altered && j < rule->kills->len; j++) {
                const KillImpact *kill = &g_array_index(rule->kills, KillImpact, j);
                if (kill->by < 0 && kill->lost == type) {
                    ChartPoint *point = &points[rows->len * rules + i];
                    *point = battle_point((Estimate){kill->change.value, 0, 0}, 100);
                    point->flagged = estimate_excludes(kill->change, 0);
                    code = rule->catalogue->types[type].code;
                }
            }
        }
        if (code) {
            g_ptr_array_add(rows, (void *)code);
        }
    }
    Chart chart = {.kind = CHART_HEAT_MAP,
                   .title = "What each rule does to the losses of each type",
                   .value_label = "Change in elements destroyed in 100 battles",
                   .row_label = "Type destroyed",
                   .series_label = "Rule",
                   .row_count = (int)rows->len,
                   .series_count = (int)rules,
                   .rows = list_words(rows),
                   .series = rule_names(page->arena, impacts),
                   .points = points,
                   .diverging = true};
    return !rows->len ||
           page_show(page, &chart, block_file(page, block, "losses"),
                     arena_printf(page->arena,
                                  "Both sides' losses to the enemy, in the pairings where the rule "
                                  "can arise. A star marks a change that stands after correction "
                                  "for %s. Each rule's fold says what did the killing.",
                                  say_many(page->arena, impacts->kill_tests, "test")),
                     error);
}

bool rule_effects_write(Page *page, const Block *block, GError **error) {
    reply_write(page, block);
    write_summary(page, impacts_of(block));
    if (!show_armies(page, block, error) || !show_lengths(page, block, error) ||
        !show_losses(page, block, error)) {
        return false;
    }
    rule_effects_write_each(page, block);
    rule_effects_save(page, block);
    return true;
}
