// A decision on the page: its answer, one chart and a replay, with the rest folded away.
#include "analysis/report/blocks/decision/block.h"

#include "analysis/render/army_names.h"
#include "analysis/render/wording.h"
#include "analysis/report/frame/calculator.h"
#include "analysis/report/frame/sureness.h"
#include "sim/commander/commander.h"

static const char *const SCALE_WORDS[] = {"Duels", "Lines", "Battles"};

static Chart chart_of(Arena *arena, const DecisionBlock *block) {
    const Decision *decision = &block->decision;
    GPtrArray *rows = arena_list(arena), *series = arena_list(arena);
    GArray *points = arena_array(arena, sizeof(ChartPoint));
    GArray *levels = arena_array(arena, sizeof(double));
    for (int i = 0; i < decision->count; i++) {
        const TriedValue *value = &decision->values[i];
        g_ptr_array_add(
            rows, arena_printf(arena, "%s%s", value->text, i == decision->now ? " (now)" : ""));
        // Battles decide, so they come first.
        for (int scale = IN_BATTLES; scale >= 0; scale--) {
            ChartPoint point = estimate_point(estimate_inexact(value->scores[scale]), 100);
            double level = 100 * decision->scores_before[scale].value;
            if (decision->grids[scale].cells) {
                g_array_append_val(points, point);
            }
            if (decision->grids[scale].cells && !i) {
                g_ptr_array_add(series, (void *)SCALE_WORDS[scale]);
                g_array_append_val(levels, level);
            }
        }
    }
    return (Chart){.kind = CHART_LINES,
                   .title = block->answer.question,
                   .value_label = arena_printf(arena, "Score of %s (%%)", block->who),
                   .row_label = "Value",
                   .series_label = "Played in",
                   .row_count = decision->count,
                   .series_count = (int)series->len,
                   .rows = list_words(rows),
                   .series = list_words(series),
                   .points = (ChartPoint *)points->data,
                   .levels = (double *)levels->data,
                   .level_label = arena_printf(arena, "Under %s", decision->before),
                   .baseline = 100 * EVEN_SCORE.value,
                   .baseline_label = "An even fight",
                   .marked_row = decision->rulings->recommended,
                   .marked_label = "Recommended"};
}

static void add_score(Arena *arena, Table *table, Estimate score) {
    table_add_figure(table, say_within(arena, score, false));
}

static Table *scores_table(Arena *arena, const Decision *decision) {
    Table *table = arena_table(arena, table_new("Value", NULL));
    for (int row = -1; row <= decision->count; row++) {
        bool is_value = row >= 0 && row < decision->count;
        if (row >= 0) {
            table_add_text(table, is_value ? decision->values[row].text
                                           : say_first(arena, decision->before));
        }
        for (int scale = IN_BATTLES; scale >= 0; scale--) {
            if (decision->grids[scale].cells && row < 0) {
                table_add_column(table, SCALE_WORDS[scale]);
            } else if (decision->grids[scale].cells) {
                add_score(
                    arena, table,
                    (is_value ? decision->values[row].scores : decision->scores_before)[scale]);
            }
        }
    }
    return table;
}

static void write_costs(Page *page, const Decision *decision) {
    Table *table =
        arena_table(page->arena, table_new("Value", "1 AP less", "As listed", "1 AP more", NULL));
    for (const TriedValue *value = decision->values; value < decision->values + decision->count;
         value++) {
        table_add_text(table, value->text);
        add_score(page->arena, table, value->at_cost[0]);
        add_score(page->arena, table, value->scores[IN_BATTLES]);
        add_score(page->arena, table, value->at_cost[1]);
    }
    document_paragraph(
        page->document, "Cost.",
        arena_printf(page->arena,
                     "These are the scores in battle if every element of %s costs less or more. "
                     "Each army is resized to the same total.",
                     decision->costs->key));
    document_table(page->document, table);
}

const char *battles_words(Arena *arena, const Grid *grid) {
    GPtrArray *sides[] = {arena_list(arena), arena_list(arena)}, *terrains = arena_list(arena);
    for (size_t i = 0; i < grid->cell_count; i++) {
        const Scenario *scenario = grid->cells[i].cases[AFTER].scenario;
        list_add_once(sides[0], scenario_army_name(arena, scenario, 0));
        list_add_once(sides[1], scenario_army_name(arena, scenario, 1));
        list_add_once(terrains, scenario->setup.terrain ? scenario->setup.terrain : "common");
    }
    return arena_printf(arena, "%s against %s, on %s terrain", say_list(arena, sides[0]),
                        say_list(arena, sides[1]), say_list(arena, terrains));
}

const char *decision_commanders(Arena *arena, const Decision *decision) {
    const Style *styles = grid_first(&decision->grids[IN_BATTLES])->scenario->setup.commanders;
    return say_against(arena, STYLE_WORDS[styles[0]], STYLE_WORDS[styles[1]]);
}

static void write_method(Page *page, const DecisionBlock *block) {
    Arena *arena = page->arena;
    const Decision *decision = &block->decision;
    uint64_t most = 0;
    for (int i = 0; i < decision->count; i++) {
        most = MAX(most, decision->values[i].battles);
    }
    const char *words = arena_printf(
        arena,
        "The battles are of %s, at equal AP and under %s commanders. A first %s at "
        "each value showed which values were "
        "close. Those then fought %s each on a fresh seed, which alone decide. Only "
        "this number differs "
        "from one value to the next.",
        battles_words(arena, &decision->grids[IN_BATTLES]), decision_commanders(arena, decision),
        say_many(arena, decision->first_battles, "battle"), say_count(arena, most));
    for (int i = 1; i < decision->ruling_count; i++) {
        const Ruling *ruling = &decision->rulings[i];
        say_more(arena, &words, "If the rulebook has %s, the score to match is %s.",
                 ruling->reading->value, say_within(arena, ruling->target, false));
    }
    if (block->repeat.report && !block->repeat.found) {
        say_more(
            arena, &words,
            "To see whether other commanders agree, write the report “%s” to this folder under the "
            "same rules, and then this one again.",
            block->repeat.report);
    }
    document_paragraph(page->document, "How it was decided.", words);
}

static void write_side_effects(Page *page, const Block *block, const Decision *decision) {
    const Candidate *change = tuning_ranked(&decision->changed, 0);
    if (!change->change_count) {
        document_paragraph(page->document, "Side effects.",
                           "There are none, since nothing changes.");
        return;
    }
    Table *table = arena_table(
        page->arena, table_new("Troops", "Against", "Score now", "With the change", NULL));
    for (guint i = 0; i < change->disturbed->len; i++) {
        const Disturbance *duel = &g_array_index(change->disturbed, Disturbance, i);
        table_add_text(table, duel->a);
        table_add_text(table, duel->b);
        table_add_figure(table, say_share(page->arena, duel->before, false));
        table_add_figure(table, say_share(page->arena, duel->after, false));
    }
    document_paragraph(page->document, "Side effects.",
                       change->disturbed->len
                           ? "Among all troops, these duels would change most. Each is fought to "
                             "the end, and “:2” means two ranks."
                           : "The change moves no duel.");
    if (change->disturbed->len) {
        document_table(page->document, table);
    }
    page_save_file(page, block->reply->id, "yaml", "The change as a rule file, for --rules",
                   change->rule_file);
}

static void link_calculator(Page *page, const Decision *decision) {
    const TriedValue *value = decision_recommended(decision);
    bool changes = decision->rulings->recommended != decision->now;
    calculator_link_what_if(page, &decision->grids[IN_DUELS], changes ? &value->change : NULL,
                            arena_printf(page->arena, "Try %s in the calculator",
                                         changes ? value->text : "other values"));
}

bool decision_write(Page *page, const Block *block, GError **error) {
    Arena *arena = page->arena;
    DecisionBlock *own = block->plan;
    const Decision *decision = &own->decision;
    Reply *reply = block->reply;
    own->chart = chart_of(arena, own);
    reply->chart = &own->chart;
    document_answer(page->document, &own->answer);
    if (!page_show(page, &own->chart, reply->id, NULL, error)) {
        return false;
    }
    page_save_file(page, arena_printf(arena, "replay %s", reply->id), "html", own->replay_words,
                   own->replay.page);
    link_calculator(page, decision);
    document_begin_fold(page->document, "The figures, side effects and method");
    document_say(page->document,
                 "A score is the share of fights that %s win, with half of those that "
                 "nobody wins. " LUCK_IN_WORDS " In brackets are 95%% intervals.",
                 own->who);
    document_table(page->document, scores_table(arena, decision));
    if (decision->costs) {
        write_costs(page, decision);
    }
    write_side_effects(page, block, decision);
    write_method(page, own);
    if (reply->sureness && ruling_is_clear(decision->rulings)) {
        document_paragraph(page->document, "Other rulebooks.",
                           sureness_words(&page->study->context, reply->sureness));
    }
    page_save_table(page, reply->id, block->title, decision_data(arena, decision));
    document_end_fold(page->document);
    return true;
}
