// The block `in_battle`: whether a duel's verdict holds in whole battles, under each commander.
#include "analysis/report/blocks/battle/check.h"

#include "analysis/report/frame/sureness.h"
#include "sim/rules/patch.h"

enum { USUAL_BATTLES = 200 };

static bool read_stage(StudyContext *context, const Node *node, const char *key, Terms *terms,
                       GError **error) {
    const Node *changes = node_get(node, key);
    return !changes || (node_has_only(changes, arena_printf(context->arena, "'%s'", key),
                                      KEYS(CHANGE_KEYS), error) &&
                        terms_change(context, changes, terms, error));
}

static bool read_terms(StudyContext *context, const Node *node, CheckBlock *check, GError **error) {
    if (!terms_read(context, node, &PLAY_BATTLE, &check->terms[BEFORE], error)) {
        return false;
    }
    check->terms[AFTER] = check->terms[BEFORE];
    const char *name = NULL;
    if (!read_stage(context, node, "before", &check->terms[BEFORE], error) ||
        !read_stage(context, node, "after", &check->terms[AFTER], error) ||
        !node_text(node, "rule", &name, error)) {
        return false;
    }
    if (!node_get(node, "before") && !node_get(node, "after")) {
        return bad_input_at(error, node->place, "'in_battle' needs 'before' or 'after'");
    }
    check->rule = name ? patch_named(check->terms[AFTER].rules, name, error) : NULL;
    return !name || check->rule || error_at(error, node_get(node, "rule")->place);
}

static bool book(StudyContext *context, const Node *node, CheckBlock *check, GError **error) {
    const GArray *styles = styles_read(context->arena, node, "under", USUAL_STYLES, error);
    const GArray *const lists[] = {check->lists[0], check->lists[1]};
    Terms terms = check->terms[BEFORE];
    Booking booking = {.before = &terms, .after = check->terms[AFTER].rules, .place = node->place};
    bool booked =
        styles && effort_read(context, node, "battles", USUAL_BATTLES, &booking.effort, error);
    check->by_commander = arena_array(context->arena, sizeof(Commanded));
    for (guint i = 0; booked && i < styles->len; i++) {
        Commanded battles = {.style = g_array_index(styles, Style, i),
                             .pairings = arena_array(context->arena, sizeof(Pairing))};
        g_array_append_val(check->by_commander, battles);
        terms.setup.commanders[0] = terms.setup.commanders[1] = battles.style;
        booking.pairings = battles.pairings;
        guint enemies = lists[1]->len;
        for (guint j = 0; booked && j < lists[0]->len * enemies; j++) {
            booked = pairing_book(context, &booking, lists, j / enemies, j % enemies, error);
        }
    }
    return booked;
}

// An army on both sides would meet itself, and cancel its own gains.
static bool check_apart(const CheckBlock *check, GError **error) {
    for (guint i = 0; i < check->lists[0]->len * check->lists[1]->len; i++) {
        const ArmyList *enemy = list_at(check->lists[1], i % check->lists[1]->len);
        if (g_str_equal(list_at(check->lists[0], i / check->lists[1]->len)->label, enemy->label)) {
            return bad_input_at(error, enemy->spec.place, "'%s' is under both 'a' and 'b'",
                                enemy->label);
        }
    }
    return true;
}

static bool read_troops(Arena *arena, const Node *node, CheckBlock *check, GError **error) {
    const Node *troops = node_get(node, "troops");
    if (!need_read(check->terms[AFTER].rules, node, "troops", &check->troops, error)) {
        return false;
    }
    if (troops && check->troops.kind != NEED_TROOPS) {
        return bad_input_at(error, troops->place, "'troops' takes types of troops");
    }
    // Losses are counted by type, so a grade stands for its whole type.
    const Catalogue *catalogue = check->terms[AFTER].rules->catalogue;
    GPtrArray *codes = arena_list(arena);
    check->killing.by = ANY_TYPE;
    for (int troop = 0; troop < catalogue->troop_count; troop++) {
        int type = catalogue->troops[troop].type;
        if (troop_set_has(&check->troops.troops, troop) && !(check->killing.lost >> type & 1)) {
            check->killing.lost |= UINT64_C(1) << type;
            g_ptr_array_add(codes, (void *)catalogue->types[type].code);
        }
    }
    for (int troop = 0; troop < catalogue->troop_count; troop++) {
        troop_set_put(&check->troops.troops, troop,
                      check->killing.lost >> catalogue->troops[troop].type & 1);
    }
    check->troop_words = codes->len ? say_list(arena, codes) : NULL;
    return true;
}

static bool plan(StudyContext *context, Block *block, GError **error) {
    CheckBlock *check = block->plan = ARENA_NEW(context->arena, CheckBlock, 1);
    const Node *node = block->node;
    check->who = "the armies";
    for (const char *const *key = KEYS("duel", "a", "b", "bands"); *key; key++) {
        if (!node_needs(node, "'in_battle'", *key, error)) {
            return false;
        }
    }
    check->lists[0] = lists_read(context, node, "a", 1, error);
    check->lists[1] = check->lists[0] ? lists_read(context, node, "b", 1, error) : NULL;
    return check->lists[1] && check_apart(check, error) &&
           read_terms(context, node, check, error) &&
           bands_read(context->arena, node_get(node, "bands"), UNIT_SHARE, &check->criteria,
                      error) &&
           node_text(node, "who", &check->who, error) &&
           read_troops(context->arena, node, check, error) &&
           reply_plan(context, block, &check->answer, error) && reply_plan_sureness(block, error) &&
           duel_question_plan(context, block, "duel", &check->duel, error) &&
           duel_question_plan(context, block, "line", &check->line, error) &&
           book(context, node, check, error);
}

Holding holding_of(const Criteria *criteria, int favour, Estimate change, uint64_t altered) {
    const Band *level = criteria_band(criteria, 0);
    const Band *ends[] = {criteria_band(criteria, change.low),
                          criteria_band(criteria, change.high)};
    int low = (ends[0] > level) - (ends[0] < level), high = (ends[1] > level) - (ends[1] < level);
    if (!altered) {
        return HOLDING_UNALTERED;
    }
    if (low <= favour && favour <= high) {
        return low == high ? HOLDING_HOLDS : HOLDING_UNSURE;
    }
    return low == 0 && high == 0 ? HOLDING_SMALL : HOLDING_FAILS;
}

static const char *verdict_words(Arena *arena, const CheckBlock *check, const Commanded *battles) {
    const Band *low = criteria_band(&check->criteria, battles->change.low),
               *high = criteria_band(&check->criteria, battles->change.high);
    if (battles->holding == HOLDING_UNALTERED) {
        return say_first(arena, SHIFT_WORDS[battles->arose ? SHIFT_IDLE : SHIFT_NEVER]);
    }
    if (battles->holding == HOLDING_UNSURE) {
        return arena_printf(arena, "Too few battles to tell “%s” from “%s”", low->words,
                            high->words);
    }
    if (battles->holding == HOLDING_SMALL) {
        return "In whole battles, the change makes little difference";
    }
    const char *opening = battles->holding == HOLDING_HOLDS ? "It holds in whole battles"
                                                            : "It does not hold in whole battles";
    return low == high ? arena_printf(arena, "%s: %s", opening, low->words) : opening;
}

static bool measure_under(StudyContext *context, const void *battles, const Alteration *rulebook,
                          Estimate *figure, G_GNUC_UNUSED const char **instead) {
    g_autoptr(Arena) arena = arena_new();
    const GPtrArray *played = comparisons_play_altered(context, arena, battles, rulebook);
    if (played) {
        const Tally *tally = comparisons_pool(arena, (Comparison **)played->pdata, played->len);
        *figure = score_of(tally, DIFFERENCE);
    }
    return played;
}

// What is tried is the battles' side of the verdict: the bands that their interval reaches.
static const Sureness *try_rulebooks(StudyContext *context, const CheckBlock *check) {
    const Commanded *first = check_commanded(check, 0);
    if (first->holding >= HOLDING_UNSURE || check->duel->verdict.unsure) {
        return NULL;
    }
    GPtrArray *battles = arena_list(context->arena);
    double work = 0;
    for (guint i = 0; i < first->pairings->len; i++) {
        const Comparison *comparison = pairing_at(first->pairings, i)->comparison;
        g_ptr_array_add(battles, (void *)comparison);
        work += comparison_work(comparison, comparison->trials);
    }
    const Criteria *criteria = &check->criteria;
    ValueRange range = bands_range(criteria, criteria_band(criteria, first->change.low),
                                   criteria_band(criteria, first->change.high));
    sureness_expect(context, true, 0, work);
    return sureness_of(context, &(Conclusion){measure_under, battles, range, .is_slow = true});
}

static void run(StudyContext *context, const Block *block) {
    CheckBlock *check = block->plan;
    duel_question_run(context, check->duel);
    if (check->line) {
        duel_question_run(context, check->line);
    }
    for (guint i = 0; i < check->by_commander->len; i++) {
        Commanded *battles = check_commanded(check, i);
        battles->tally = pairings_tally(context->arena, battles->pairings);
        battles->change = score_of(battles->tally, DIFFERENCE);
        if (check->rule) {
            battles->arose =
                patch_arose(check->rule, battles->tally, check->rule->on ? AFTER : BEFORE);
        }
        battles->holding = holding_of(&check->criteria, check->duel->favour, battles->change,
                                      battles->tally->totals->differed);
        if (check->duel->verdict.unsure && battles->holding < HOLDING_UNSURE) {
            battles->verdict = "The duel itself is too close to tell";
        } else {
            battles->verdict = verdict_words(context->arena, check, battles);
        }
        precision_note(context, "A duel's verdict tried in battle", "points",
                       100 * battles->change.low, 100 * battles->change.high);
    }
    const Commanded *first = check_commanded(check, 0);
    if (first->tally->totals->differed) {
        block->reply->estimate = first->change;
        block->reply->figure = say_within(context->arena, first->change, true);
    }
    if (block->reply->tries_rulebooks && first->holding != HOLDING_UNALTERED) {
        reply_tell_sureness(context, block->reply, try_rulebooks(context, check));
    }
    check_explain(context, check);
}

const BlockKind BLOCK_IN_BATTLE = {
    KEYS("in_battle", "duel", "line", "from", "a", "b", "who", "before", "after", "rule", "troops",
         "under", "bands", "battles", "readings", TERMS_KEYS, "id", REPLY_KEYS),
    .plan = plan, .run = run, .write = check_write, .keys_only = true};
