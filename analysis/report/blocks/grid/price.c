// The block `price`: fair AP beside listed AP.
#include "analysis/methods/price/battles/results.h"
#include "analysis/report/frame/answers.h"
#include "sim/run/plays/plays.h"

// The first prices from lines in good going, which those from battles are set beside.
#define KNOWN_LINES "prices from lines"

typedef struct {
    int method;
    Valuation lines;
    BattlePrices battles;
    Answer answer; // of the battles
} PriceBlock;

static bool read_options(StudyContext *context, const Block *block, ValuationOptions *options,
                         GError **error) {
    const Node *node = block->node, *versus = node_get(node, "versus");
    const char *name = NULL;
    if (!node_text(node, "troops", &options->troops, error) ||
        !node_text(node, "field", &options->field, error) ||
        !node_number(node, "budget", 1, MOST_BUDGET, &options->budget, error) ||
        !node_text(node, "versus", &name, error) || !block_going(block, &options->going, error)) {
        return false;
    }
    uint64_t asked = USUAL_PRICE_TRIALS;
    if (!node_big_count(node, "trials", 1, MOST_TRIALS, &asked, error)) {
        return false;
    }
    const RuleSet *set = name ? context_rules(context, name, versus->place,
                                              arena_array(context->arena, sizeof(Change)), error)
                              : NULL;
    context_note_play(context, &PLAY_LINE);
    options->rules = context->tested->rules;
    options->versus = set ? set->rules : NULL;
    options->trials = context_trials(context, asked);
    return set || !name;
}

static bool plan_lines(StudyContext *context, const Block *block, Valuation *valuation,
                       GError **error) {
    ValuationOptions options = {0};
    if (!node_has_only(
            block->node, "a price by lines",
            KEYS("price", "by", "troops", "field", "budget", "versus", "going", "trials"), error) ||
        !read_options(context, block, &options, error)) {
        return false;
    }
    if (options.going == GOING_GOOD && !g_hash_table_contains(context->known, KNOWN_LINES)) {
        g_hash_table_insert(context->known, KNOWN_LINES, valuation);
    }
    return valuation_plan(context->arena, &options, context->experiment, valuation, error) ||
           error_at(error, block->node->place);
}

static bool plan_battles(StudyContext *context, Block *block, PriceBlock *price, GError **error) {
    const Node *node = block->node;
    Setup setup = {.play = &PLAY_BATTLE, .beside = context->folder};
    const char *troops = NULL;
    uint64_t asked = USUAL_PRICE_BATTLES;
    int style = (int)setup.commanders[0];
    if (!node_has_only(
            node, "a price by battles",
            KEYS("price", "by", "troops", "terrain", "commander", "trials", "id", REPLY_KEYS),
            error) ||
        !reply_plan(context, block, &price->answer, error) ||
        !node_text(node, "troops", &troops, error) ||
        !node_text(node, "terrain", &setup.terrain, error) ||
        !node_choice(node, "commander", STYLE_WORDS, &style, error) ||
        !node_big_count(node, "trials", 1, MOST_TRIALS, &asked, error)) {
        return false;
    }
    setup.commanders[0] = setup.commanders[1] = (Style)style;
    context_note_play(context, &PLAY_BATTLE);
    return battle_prices_plan(context->experiment, context->tested->rules, &setup, troops,
                              context_games(context, &PLAY_BATTLE, asked), &price->battles,
                              error) ||
           error_at(error, node->place);
}

static bool plan(StudyContext *context, Block *block, GError **error) {
    PriceBlock *price = block->plan = ARENA_NEW(context->arena, PriceBlock, 1);
    return node_choice(block->node, "by", PRICE_METHOD_WORDS, &price->method, error) &&
           (price->method == BY_LINES ? plan_lines(context, block, &price->lines, error)
                                      : plan_battles(context, block, price, error));
}

static void run(StudyContext *context, const Block *block) {
    PriceBlock *price = block->plan;
    if (price->method == BY_LINES) {
        valuation_run(&price->lines);
        return;
    }
    battle_prices_run(&price->battles);
    if (!context->experiment->error) {
        price->answer = battle_prices_answer(context->arena, &price->battles);
        block->reply->estimate = battle_prices_gain(&price->battles);
    }
}

static const char *file_name(const Block *block) {
    return block->reply ? block->reply->id : block->title;
}

// A figure of those charts that have any rows.
static bool show_charts(Page *page, const Block *block, const Chart *charts,
                        const char *const *names, const char *caption, GError **error) {
    Panel *panels = ARENA_NEW(page->arena, Panel, g_strv_length((char **)names));
    int count = 0;
    for (size_t i = 0; names[i]; i++) {
        if (charts[i].row_count &&
            !page_draw(page, &charts[i],
                       arena_printf(page->arena, "%s %s", file_name(block), names[i]),
                       &panels[count++], error)) {
            return false;
        }
    }
    if (count) {
        document_figure(page->document, panels, count, caption);
    }
    return true;
}

static void fold_table(Page *page, const char *summary, const Table *table) {
    document_begin_fold(page->document, summary);
    document_table(page->document, table);
    document_end_fold(page->document);
}

#define STAR_WORDS                                                                                 \
    "A star marks a troop whose fair AP lies beyond what one file, or the widest line, can "       \
    "measure; it is drawn at that limit."

static bool write_lines(Page *page, const Block *block, const Valuation *valuation,
                        GError **error) {
    Arena *arena = page->arena;
    Chart charts[] = {valuation_chart(arena, valuation, CLASS_MOUNTED),
                      valuation_mix_chart(arena, valuation),
                      valuation_chart(arena, valuation, CLASS_FOOT)};
    findings_write(page->document, valuation_findings(arena, valuation), NULL);
    if (!show_charts(page, block, charts, KEYS("mounted", "mix", "foot"),
                     "Over 100% is a bargain. " STAR_WORDS, error)) {
        return false;
    }
    fold_table(page, "Every troop's price", arena_table(arena, valuation_table(arena, valuation)));
    page_save_table(page, block->title, block->title,
                    arena_table(arena, valuation_data(valuation)));
    return true;
}

static bool write_disagreement(Page *page, const Block *block, const BattlePrices *prices,
                               GError **error) {
    const Valuation *lines = g_hash_table_lookup(page->study->context.known, KNOWN_LINES);
    if (!lines) {
        return true;
    }
    Disagreement found = prices_disagreement(page->arena, prices, &lines->now);
    document_heading(page->document, 3, "Where lines disagree");
    findings_write(page->document, found.findings, NULL);
    if (!show_charts(page, block, &found.chart, KEYS("and lines"),
                     "Each troop is in its cheaper drill. " STAR_WORDS, error)) {
        return false;
    }
    if (table_row_count(found.table)) {
        fold_table(page, "Every troop on which they differ", found.table);
    }
    return true;
}

static bool write_battles(Page *page, const Block *block, const PriceBlock *price, GError **error) {
    const BattlePrices *prices = &price->battles;
    Arena *arena = page->arena;
    Document *document = page->document;
    Chart charts[] = {battle_prices_chart(arena, prices, CLASS_MOUNTED),
                      battle_prices_chart(arena, prices, CLASS_FOOT)};
    Chart mispriced = battle_prices_mispriced_chart(arena, prices);
    reply_write(page, block);
    if (!show_charts(page, block, &mispriced, KEYS("mispriced"), "Each bar is a 95% interval.",
                     error)) {
        return false;
    }
    findings_write(document, battle_prices_findings(arena, prices), NULL);
    document_heading(document, 3, "The price list");
    document_paragraph(document, NULL, battle_prices_list_words(arena, prices));
    document_table(document, arena_table(arena, battle_prices_list(arena, prices)));
    page_save_file(page, file_name(block), "yaml", "These prices as a rule file, for --rules",
                   battle_prices_rule_file(arena, prices, &page->study->context.tested->choice));
    if (!show_charts(
            page, block, charts, KEYS("mounted", "foot"),
            "Each bar is a 95% interval. A troop whose bar crosses 0 may be rightly priced.",
            error)) {
        return false;
    }
    fold_table(page, "Every price, unrounded and with its interval",
               arena_table(arena, battle_prices_table(arena, prices)));
    findings_write(document, battle_prices_method(arena, prices), NULL);
    page_save_table_as(page, file_name(block), block->title, "The prices (CSV)",
                       arena_table(arena, battle_prices_data(prices)));
    const char *test = arena_printf(arena, "%s test", file_name(block));
    page_save_table_as(page, test, test, "The test on new armies (CSV)",
                       arena_table(arena, battle_prices_test_data(prices)));
    return write_disagreement(page, block, prices, error);
}

static bool write_block(Page *page, const Block *block, GError **error) {
    const PriceBlock *price = block->plan;
    document_heading(page->document, page->depth ? 3 : 2, block->title);
    return price->method == BY_LINES ? write_lines(page, block, &price->lines, error)
                                     : write_battles(page, block, price, error);
}

const BlockKind BLOCK_PRICE = {KEYS("price", "by", "troops", "field", "budget", "versus", "going",
                                    "terrain", "commander", "trials", "id", REPLY_KEYS),
                               .plan = plan, .run = run, .write = write_block, .keys_only = true};
