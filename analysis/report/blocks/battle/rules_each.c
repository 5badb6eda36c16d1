// Each rule's own fold, and the data of all of them.
#include "analysis/report/blocks/battle/rules.h"

#include <math.h>

enum { KILLS_SHOWN = 8 };

static const char *rule_story(Arena *arena, const Impacts *impacts, const RuleImpact *rule) {
    const char *text = NULL;
    if (!rule->pairings->len) {
        say_more(arena, &text, "No pairing has what it needs.");
        return text;
    }
    say_more(arena, &text, "It is %s, so %s were fought again %s it.",
             rule->patch->on ? "in force" : "not in force",
             say_many(arena, rule->all.battles, "battle"), rule->patch->on ? "without" : "with");
    for (guint i = 0; i < rule->lists->len; i++) {
        const char *label = list_at(rule->lists, i)->label;
        if (!g_str_equal(label, list_at(impacts->lists, i)->label)) {
            say_more(arena, &text, "For this rule, %s play as %s.", impacts->names[i],
                     rule->names[i]);
        }
    }
    if (shift_has_figure(rule->all.shift)) {
        say_more(arena, &text,
                 "Without it a battle lasts %.1f bounds. The rule changes that by %s.",
                 rule->bounds, say_shift_within(arena, rule->length_corrected));
    }
    return text;
}

static void write_armies(Page *page, const RuleImpact *rule) {
    Arena *arena = page->arena;
    Table *table =
        arena_table(page->arena, table_new("Army", "Verdict", "Change in score (points)",
                                           "Corrected interval", "Battles altered", NULL));
    for (guint i = 0; i < rule->lists->len; i++) {
        const ArmyImpact *army = &rule->armies[i];
        bool has_figure = shift_has_figure(army->shift);
        table_add_text(table, rule->names[i]);
        table_add_text(table, SHIFT_WORDS[army->shift]);
        table_add_figure(table, !has_figure               ? ""
                                : army->change.value == 0 ? "0.00"
                                                          : say_briefly(arena, army->change, true));
        table_add_figure(table, has_figure ? say_interval(arena, army->corrected, true) : "");
        table_add_figure(table, arena_printf(arena, "%s of %s", say_count(arena, army->altered),
                                             say_count(arena, army->battles)));
    }
    document_table(page->document, table);
}

static void write_kills(Page *page, const RuleImpact *rule) {
    Arena *arena = page->arena;
    Table *table =
        arena_table(page->arena, table_new("In 100 battles", "Without the rule", "With it",
                                           "Change (corrected interval)", NULL));
    for (guint i = 0; i < rule->kills->len && table_row_count(table) < KILLS_SHOWN; i++) {
        const KillImpact *kill = &g_array_index(rule->kills, KillImpact, i);
        if (kill->by >= 0 && estimate_excludes(kill->change, 0)) {
            table_add_text(table, kill_words(arena, rule, kill));
            table_add_figure(table, say_rate(arena, 100 * kill->rates[0]));
            table_add_figure(table, say_rate(arena, 100 * kill->rates[1]));
            table_add_figure(table, say_shift_within(arena, estimate_times(kill->change, 100)));
        }
    }
    document_paragraph(page->document, "What kills what.",
                       table_row_count(table)
                           ? "These are the largest changes that stand out from luck."
                           : "No change stands out from luck in these battles.");
    if (table_row_count(table)) {
        document_table(page->document, table);
    }
}

void rule_effects_write_each(Page *page, const Block *block) {
    Arena *arena = page->arena;
    const Impacts *impacts = &((const RulesBlock *)block->plan)->impacts;
    for (guint i = 0; i < impacts->rules->len; i++) {
        const RuleImpact *rule = impact_at(impacts, i);
        document_begin_fold(page->document,
                            arena_printf(arena, "%s%s (%s)", rule->patch->number ? "Rule " : "",
                                         say_rule_label(arena, rule->patch), rule_verdict(rule)));
        document_paragraph(page->document, NULL, rule_story(arena, impacts, rule));
        if (shift_has_figure(rule->all.shift)) {
            write_armies(page, rule);
            write_kills(page, rule);
        }
        document_end_fold(page->document);
    }
}

static void add_patch(Table *table, const Patch *patch) {
    table_add_count_if(table, patch->number, patch->number);
    table_add_text(table, patch->name);
}

static void add_counts(Table *table, const Patch *patch, const ArmyImpact *impact) {
    table_add_count(table, impact->battles);
    table_add_count_if(table, patch_is_counted(patch), impact->arose);
    table_add_count(table, impact->altered);
}

static void add_armies(Table *table, const RuleImpact *rule) {
    for (guint i = 0; i < rule->lists->len; i++) {
        const ArmyImpact *army = &rule->armies[i];
        bool has_figure = shift_has_figure(army->shift);
        add_patch(table, rule->patch);
        table_add_text(table, list_at(rule->lists, i)->label);
        table_add_text(table, SHIFT_WORDS[army->shift]);
        add_counts(table, rule->patch, army);
        table_add_estimate(table, has_figure ? army->change : NO_ESTIMATE);
        table_add_real(table, has_figure ? army->corrected.low : NAN);
        table_add_real(table, has_figure ? army->corrected.high : NAN);
    }
}

static void add_kills(Table *table, const RuleImpact *rule) {
    for (guint i = 0; rule->all.altered && i < rule->kills->len; i++) {
        const KillImpact *kill = &g_array_index(rule->kills, KillImpact, i);
        add_patch(table, rule->patch);
        table_add_text(table, rule->catalogue->types[kill->lost].code);
        table_add_text(table, kill->by < 0 ? NULL : rule->catalogue->types[kill->by].code);
        table_add_real(table, kill->rates[0]);
        table_add_real(table, kill->rates[1]);
        table_add_estimate(table, kill->change);
    }
}

void rule_effects_save(Page *page, const Block *block) {
    const Impacts *impacts = &((const RulesBlock *)block->plan)->impacts;
    Table *whole =
        arena_table(page->arena, table_new("rule", "patch", "in_force", "verdict", "pairings",
                                           "battles", "arose", "altered", "overturned",
                                           "bounds_without", "bounds_change", "low", "high", NULL));
    Table *armies = arena_table(
        page->arena, table_new("rule", "patch", "army", "verdict", "battles", "arose", "altered",
                               "change", "low", "high", "corrected_low", "corrected_high", NULL));
    Table *kills =
        arena_table(page->arena, table_new("rule", "patch", "lost", "by", "without", "with",
                                           "change", "corrected_low", "corrected_high", NULL));
    for (guint i = 0; i < impacts->rules->len; i++) {
        const RuleImpact *rule = impact_at(impacts, i);
        add_patch(whole, rule->patch);
        table_add_text(whole, rule->patch->on ? "yes" : "no");
        table_add_text(whole, rule_verdict(rule));
        table_add_count(whole, rule->pairings->len);
        add_counts(whole, rule->patch, &rule->all);
        table_add_count(whole, rule->overturned);
        table_add_real(whole, rule->bounds);
        table_add_estimate(whole, shift_has_figure(rule->all.shift) ? rule->length : NO_ESTIMATE);
        add_armies(armies, rule);
        add_kills(kills, rule);
    }
    page_save_table_as(page, block_file(page, block, ""), block->title,
                       "The data for each rule (CSV)", whole);
    page_save_table_as(page, block_file(page, block, "armies"), block->title,
                       "The data for each rule and army (CSV)", armies);
    page_save_table_as(page, block_file(page, block, "kills"), block->title,
                       "The data on what kills what (CSV)", kills);
}
