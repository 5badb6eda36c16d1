// The blocks `tables`, a survey of the terrain and deployment rules, and `map`, one table.
#include "analysis/base/wording.h"
#include "analysis/report/frame/block.h"
#include "analysis/tabletop/armies.h"
#include "analysis/tabletop/map.h"
#include "analysis/tabletop/present.h"

enum { USUAL_TABLES = 2000 };

static bool read_options(Lab *lab, const Node *node, TableOptions *options, GError **error) {
    *options = (TableOptions){.beside = lab->folder};
    for (int side = 0; side < 2; side++) {
        const char *key = side == ATTACKER ? "attacker" : "defender", *name = NULL;
        if (!node_needs(node, "a table", key, error) || !node_text(node, key, &name, error) ||
            !node_text(node, "policy", &options->policies[side], error)) {
            return false;
        }
        options->armies[side] =
            table_army(lab->arena, lab->tested->rules, name, lab->folder, NULL, error);
        if (!options->armies[side]) {
            return error_at(error, node_get(node, key)->place);
        }
    }
    return true;
}

static bool plan_survey(Lab *lab, Block *block, GError **error) {
    const Node *node = block->node, *listed = node_get(node, "terrain");
    GPtrArray *terrains = arena_list(lab->arena);
    for (int i = 0; i < node_count(listed); i++) {
        if (!node_is_text(node_item(listed, i), "terrain", error)) {
            return false;
        }
        g_ptr_array_add(terrains, node_item(listed, i)->text);
    }
    TableOptions options;
    uint64_t trials = USUAL_TABLES;
    block->plan = ARENA_NEW(lab->arena, TableSurvey, 1);
    return read_options(lab, node, &options, error) &&
           node_big_count(node, "trials", 1, MOST_TRIALS, &trials, error) &&
           (table_survey_plan(lab->arena, lab->tested->rules, &options, terrains,
                              lab_trials(lab, trials), &lab->runner, block->plan, error) ||
            error_at(error, node->place));
}

static void run_survey(Lab *lab, const Block *block) {
    table_survey_run(block->plan, &lab->runner);
}

static bool write_survey(Page *page, const Block *block, GError **error) {
    Arena *arena = page->arena;
    const TableSurvey *survey = block->plan;
    const char *answers[SURVEY_PARAGRAPHS];
    Panel panels[SURVEY_PARAGRAPHS - 1];
    survey_answers(arena, survey, answers);
    document_heading(page->document, page->depth ? 3 : 2, block->title);
    for (int i = 0; i < SURVEY_PARAGRAPHS; i++) {
        document_paragraph(page->document, SURVEY_QUESTIONS[i], answers[i]);
    }
    for (int i = 0; i < (int)G_N_ELEMENTS(panels); i++) {
        Chart chart = survey_chart(arena, survey, i);
        if (!page_draw(page, &chart, chart.title, &panels[i], error)) {
            return false;
        }
    }
    document_figure(
        page->document, panels, G_N_ELEMENTS(panels),
        arena_printf(
            arena,
            "%s for each way of choosing terrain and each policy. The players choose and place "
            "their pieces at random. “common” is the common pool, and “own” the two armies' own "
            "pools.",
            say_many(arena, survey->trials, "table")));
    page_save_table(page, "tables", block->title, page_own_table(page, survey_data(arena, survey)));
    return true;
}

typedef struct {
    const TablePlan *plan;
    const Layout *layout; // NULL if it could not be laid
    const char *words;    // what it is, or else why not
} MapBlock;

// One table is quick to lay, so it is done while planning.
static bool plan_map(Lab *lab, Block *block, GError **error) {
    const Node *node = block->node;
    const Rules *rules = lab->tested->rules;
    MapBlock *map = block->plan = ARENA_NEW(lab->arena, MapBlock, 1);
    TableOptions options;
    uint64_t number = 0, seed = lab->runner.options.seed;
    if (!read_options(lab, node, &options, error) ||
        !node_text(node, "terrain", &options.terrain, error) ||
        !node_big_count(node, "number", 0, MOST_TRIALS, &number, error)) {
        return false;
    }
    map->plan = arena_own(lab->arena, table_plan_new(rules, &options, error),
                          (GDestroyNotify)table_plan_free);
    if (!map->plan) {
        return error_at(error, node->place);
    }
    Laying laying;
    g_autoptr(GError) problem = NULL;
    map->layout =
        arena_own(lab->arena, table_laid(rules, map->plan, seed, number, &laying, &problem),
                  (GDestroyNotify)layout_free);
    map->words = map->layout ? table_words(lab->arena, rules, map->plan, &options, seed, number)
                             : arena_printf(lab->arena, "There is no map: %s.", problem->message);
    return true;
}

static bool write_map(Page *page, const Block *block, GError **error) {
    const MapBlock *map = block->plan;
    if (!map->layout) {
        document_warning(page->document, block->title, map->words);
        return true;
    }
    GError *problem = NULL;
    char *svg =
        map_svg(page->study->lab.tested->rules, map->plan, map->layout, map->words, &problem);
    Panel panel = {.alt = arena_printf(page->arena, "A map of %s",
                                       arena_text(page->arena, map_title(map->layout)))};
    if (!page_keep(page, arena_printf(page->arena, "map %s", block->title), svg, problem, &panel,
                   error)) {
        return false;
    }
    document_figure(page->document, &panel, 1, block->title);
    return true;
}

const BlockKind BLOCK_TABLES = {
    KEYS("tables", "attacker", "defender", "terrain", "policy", "trials"), .plan = plan_survey,
    .run = run_survey, .write = write_survey, .keys_only = true};
const BlockKind BLOCK_MAP = {KEYS("map", "attacker", "defender", "terrain", "policy", "number"),
                             .plan = plan_map, .write = write_map, .keys_only = true};
