// The sentences, chart and data of an `in_battle` block.
#include "analysis/report/blocks/battle/check.h"
#include "analysis/report/blocks/grid/question.h"
#include "analysis/report/frame/sureness.h"

#include <math.h>

static const char *duel_question_words(Arena *arena, const DuelQuestion *duel) {
    const char *change = say_briefly(arena, duel->verdict.estimate, true);
    return arena_printf(arena, "“%s”: %s %s", duel->verdict.words, duel->says,
                        duel->verdict.unmoved
                            ? "does not change"
                            : arena_printf(arena, "changes by %s points", change));
}

static Estimate score_at(const Commanded *battles, Stage stage) {
    return score_of(battles->tally, stage);
}

static double times_a_battle(const Commanded *battles) {
    return (double)battles->arose / (double)tally_trials(battles->tally);
}

// On both sides, in the mean battle.
static double troops_fielded(const CheckBlock *check) {
    const GArray *pairings = check_commanded(check, 0)->pairings;
    double count = 0;
    for (guint i = 0; i < 2 * pairings->len; i++) {
        count +=
            army_has(pairing_at(pairings, i / 2)->comparison->after->armies[i % 2], &check->troops);
    }
    return count / pairings->len;
}

static void tell_frequency(Arena *arena, const CheckBlock *check, const char **text) {
    const Commanded *first = check_commanded(check, 0);
    double times = times_a_battle(first), fielded = check->troop_words ? troops_fielded(check) : 0;
    const char *words = arena_printf(arena, "%s comes into play %s times a battle",
                                     say_rule(arena, check->rule), say_rate(arena, times));
    if (fielded == 0) {
        say_more(arena, text, "%s.", say_first(arena, words));
        return;
    }
    // Seldom is less than once for each element, since a duel is all about that element.
    bool seldom = check->duel->favour && times < fielded;
    const char *opening = !seldom ? ""
                          : first->holding == HOLDING_SMALL
                              ? "What is large in a duel is small here, where it seldom arises: "
                          : first->holding == HOLDING_FAILS
                              ? "What decides the duel seldom arises here: "
                              : "";
    say_more(arena, text, "%s%s, among %s elements of %s on the table.", opening,
             *opening ? words : say_first(arena, words), say_rate(arena, fielded),
             check->troop_words);
}

static void tell_battles(Arena *arena, const CheckBlock *check, const char **text) {
    const Commanded *first = check_commanded(check, 0);
    if (!first->tally->totals->differed) {
        say_more(arena, text, "None of %s went differently.",
                 say_many(arena, tally_trials(first->tally), "whole battle"));
        return;
    }
    const char *way = "";
    if (check->duel->favour && first->holding != HOLDING_HOLDS) {
        way = !estimate_excludes(first->change, 0)            ? ", which may be no change at all"
              : first->change.value * check->duel->favour > 0 ? ", the same way as the duel"
                                                              : ", the opposite way to the duel";
    }
    say_more(arena, text, "In whole battles the score of %s goes from %s to %s: %s%s.", check->who,
             say_briefly(arena, score_at(first, BEFORE), false),
             say_briefly(arena, score_at(first, AFTER), false),
             say_within(arena, first->change, true), way);
    if (check->rule && patch_is_counted(check->rule)) {
        tell_frequency(arena, check, text);
    }
    if (check->troop_words) {
        say_more(arena, text, "The %s destroyed in a battle, on both sides, go from %.2f to %.2f.",
                 check->troop_words, kills_rate(first->pairings, check->killing, BEFORE),
                 kills_rate(first->pairings, check->killing, AFTER));
    }
}

static void tell_commanders(Arena *arena, const CheckBlock *check, const char **text) {
    const Commanded *first = check_commanded(check, 0);
    for (guint i = 1; i < check->by_commander->len; i++) {
        const Commanded *battles = check_commanded(check, i);
        // Two that cannot tell do not agree: their changes may even have opposite signs.
        const char *same = battles->holding == HOLDING_UNSURE
                               ? "there are again too few battles to tell"
                               : "the verdict is the same";
        say_more(
            arena, text, "With %s commanders%s, %s.", STYLE_WORDS[battles->style],
            battles->tally->totals->differed
                ? arena_printf(arena, " (%s)", say_signed(arena, 100 * battles->change.value, 1))
                : "",
            g_str_equal(battles->verdict, first->verdict)
                ? same
                : arena_printf(arena, "%c%s", g_ascii_tolower(*battles->verdict),
                               battles->verdict + 1));
    }
}

static const char *armies_words(StudyContext *context, const GArray *lists) {
    GPtrArray *names = arena_list(context->arena);
    for (const char *const *name = lists_names(context, lists); *name; name++) {
        g_ptr_array_add(names, (void *)*name);
    }
    return say_list(context->arena, names);
}

void check_explain(StudyContext *context, CheckBlock *check) {
    Arena *arena = context->arena;
    Answer *answer = &check->answer;
    const Commanded *first = check_commanded(check, 0);
    answer->verdict = first->verdict;
    say_more(arena, &answer->explanation, "The duel says %s.",
             duel_question_words(arena, check->duel));
    if (check->line) {
        say_more(arena, &answer->explanation, "Lines say %s.",
                 duel_question_words(arena, check->line));
    }
    tell_battles(arena, check, &answer->explanation);
    tell_commanders(arena, check, &answer->sureness);
    say_more(
        arena, &answer->small_print,
        "Measure: the score of %s against %s, in %s with %s commanders, each fought under “%s” "
        "and then under “%s”. Bands: %s. The duel's verdict holds if the whole 95%% interval lies "
        "on its side "
        "of the band of no change, or within that band if the duel found none.",
        armies_words(context, check->lists[0]), armies_words(context, check->lists[1]),
        say_many(arena, tally_trials(first->tally), "battle"), STYLE_WORDS[first->style],
        say_rules(arena, check->terms[BEFORE].rules), say_rules(arena, check->terms[AFTER].rules),
        bands_words(arena, check->criteria.bands, UNIT_SHARE, true));
}

// One of A's armies, or all of them if there is no such army.
static const Tally *tally_of(Arena *arena, const CheckBlock *check, const Commanded *battles,
                             guint army) {
    GArray *own = arena_array(arena, sizeof(Pairing));
    for (guint i = 0; i < battles->pairings->len; i++) {
        const Pairing *pairing = pairing_at(battles->pairings, i);
        g_array_append_vals(own, pairing, pairing->lists[0] == army);
    }
    return army < check->lists[0]->len ? pairings_tally(arena, own) : battles->tally;
}

static Table *commanders_table(Page *page, const CheckBlock *check) {
    Arena *arena = page->arena;
    Table *table = arena_table(page->arena, table_new("Commanders", "Verdict", "Change in score",
                                                      "Battles altered", NULL));
    bool counted = check->rule && patch_is_counted(check->rule);
    if (counted) {
        table_add_column(table, arena_printf(arena, "Times a battle that %s applies",
                                             say_rule(arena, check->rule)));
    }
    if (check->troop_words) {
        table_add_column(
            table, arena_printf(arena, "Change in %s destroyed a battle", check->troop_words));
    }
    for (guint i = 0; i < check->by_commander->len; i++) {
        const Commanded *battles = check_commanded(check, i);
        uint64_t altered = battles->tally->totals->differed;
        table_add_text(table, STYLE_WORDS[battles->style]);
        table_add_text(table, battles->holding == HOLDING_UNSURE
                                  ? say_first(arena, SHIFT_WORDS[SHIFT_UNSURE])
                                  : battles->verdict);
        table_add_figure(table, altered ? say_within(arena, battles->change, true) : "");
        table_add_figure(table, say_part(arena, altered, tally_trials(battles->tally)));
        if (counted) {
            table_add_figure(table,
                             battles->arose ? say_rate(arena, times_a_battle(battles)) : "never");
        }
        if (check->troop_words) {
            Estimate kills = kills_change(battles->pairings, check->killing, 1);
            table_add_figure(table, altered ? say_shift_within(arena, kills) : "");
        }
    }
    return table;
}

bool check_write(Page *page, const Block *block, GError **error) {
    Arena *arena = page->arena;
    const CheckBlock *check = block->plan;
    guint armies = check->lists[0]->len, styles = check->by_commander->len;
    const char **rows = ARENA_NEW(arena, const char *, armies + 1),
               **series = ARENA_NEW(arena, const char *, styles);
    const char *const *names = lists_names(&page->study->context, check->lists[0]);
    ChartPoint *points = ARENA_NEW(arena, ChartPoint, (size_t)(armies + 1) * styles);
    Table *data =
        arena_table(page->arena, table_new("army", "commanders", "battles", "altered", "before",
                                           "after", "change", "low", "high", "verdict", NULL));
    for (guint i = 0; i < (armies + 1) * styles; i++) {
        guint army = i / styles;
        const Commanded *battles = check_commanded(check, i % styles);
        const Tally *tally = tally_of(arena, check, battles, army);
        Estimate change = tally->totals->differed ? score_of(tally, DIFFERENCE) : NO_ESTIMATE;
        rows[army] = army < armies ? names[army] : "All of them";
        series[i % styles] = STYLE_WORDS[battles->style];
        points[i] = battle_point(change, 100);
        table_add_text(data, army < armies ? list_at(check->lists[0], army)->label : NULL);
        table_add_text(data, series[i % styles]);
        table_add_count(data, tally_trials(tally));
        table_add_count(data, tally->totals->differed);
        table_add_real(data, score_of(tally, BEFORE).value);
        table_add_real(data, score_of(tally, AFTER).value);
        table_add_estimate(data, change);
        table_add_text(data, army < armies ? NULL : battles->verdict);
    }
    Chart chart = {.kind = CHART_DOTS,
                   .title = arena_printf(arena, "What the change does to %s", check->who),
                   .subtitle = block->title,
                   .value_label = "Change in score (points)",
                   .row_label = "Army",
                   .series_label = "Both commanders",
                   .row_count = (int)armies + 1,
                   .series_count = (int)styles,
                   .rows = rows,
                   .series = series,
                   .points = points,
                   .diverging = true};
    question_shade_band(check->criteria.bands, &chart);
    reply_write(page, block);
    if (!page_show(page, &chart, block_file(page, block, ""),
                   arena_printf(arena,
                                "Against %s, on the same dice before and after; 95%% intervals.",
                                armies_words(&page->study->context, check->lists[1])),
                   error)) {
        return false;
    }
    document_table(page->document, commanders_table(page, check));
    page_save_table(page, block_file(page, block, ""), block->title, data);
    return reply_write_sureness(page, block->reply, NULL, error);
}
