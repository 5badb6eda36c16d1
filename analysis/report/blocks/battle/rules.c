// The block `rule_effects`: what each rule does in whole battles, and its answer.
#include "analysis/report/blocks/battle/rules.h"

#include <math.h>

enum { NAMED = 3, RARE = 10 };

static bool plan(StudyContext *context, Block *block, GError **error) {
    RulesBlock *rules = block->plan = ARENA_NEW(context->arena, RulesBlock, 1);
    return reply_plan(context, block, &rules->answer, error) &&
           impacts_plan(context, block->node, &rules->impacts, error);
}

const char *rule_verdict(const RuleImpact *rule) {
    return rule->all.shift <= SHIFT_GAINS ? "shifts the balance" : SHIFT_WORDS[rule->all.shift];
}

// The armies that gain and lose most by it: "gives Swiss 12 points and costs Gauls 5.1 points".
static const char *rule_movers(Arena *arena, const RuleImpact *rule) {
    const char *words = NULL;
    for (int shift = SHIFT_GAINS; shift >= SHIFT_LOSES; shift--) {
        const ArmyImpact *most = NULL;
        for (const ArmyImpact *army = rule->armies; army < rule->armies + rule->lists->len;
             army++) {
            if (army->shift == (Shift)shift &&
                (!most || fabs(army->change.value) > fabs(most->change.value))) {
                most = army;
            }
        }
        if (most) {
            const char *size = say_briefly(arena, most->change, true);
            words = arena_printf(arena, "%s%s%s %s %s points", words ? words : "",
                                 words ? " and " : "", shift == SHIFT_GAINS ? "gives" : "costs",
                                 rule->names[most - rule->armies], size + strspn(size, "+-"));
        }
    }
    return words;
}

const char *kill_words(Arena *arena, const RuleImpact *rule, const KillImpact *kill) {
    const TroopType *types = rule->catalogue->types;
    return arena_printf(arena, "%s destroyed %s %s", types[kill->lost].code,
                        kill->by < 0 ? "in" : "by", kill->by < 0 ? "all" : types[kill->by].code);
}

// "rule 4", or "rules 4, 5 and 9", of those whose shift is from `first` to `last`; or NULL.
static const char *rules_that(Arena *arena, const Impacts *impacts, Shift first, Shift last) {
    GPtrArray *names = arena_list(arena);
    bool numbered = false;
    for (guint i = 0; i < impacts->rules->len; i++) {
        const RuleImpact *rule = impact_at(impacts, i);
        int number = rule->patch->number;
        if (rule->all.shift >= first && rule->all.shift <= last) {
            numbered |= number > 0;
            g_ptr_array_add(names, number ? arena_printf(arena, "%d", number)
                                          : (char *)say_rule(arena, rule->patch));
        }
    }
    const char *noun = !numbered ? "" : names->len > 1 ? "rules " : "rule ";
    return names->len ? arena_printf(arena, "%s%s", noun, say_list(arena, names)) : NULL;
}

// The most that the rules left open could be doing to any army.
static const char *reach_words(Arena *arena, const Impacts *impacts) {
    double most = 0;
    for (guint i = 0; i < impacts->rules->len; i++) {
        const RuleImpact *rule = impact_at(impacts, i);
        for (guint j = 0; rule->all.shift == SHIFT_UNSURE && j < rule->lists->len; j++) {
            most = fmax(most, fmax(-rule->armies[j].corrected.low, rule->armies[j].corrected.high));
        }
    }
    return arena_printf(arena, " (no army moves by more than %.0f points)", ceil(100 * most));
}

static void tell_rarity(Arena *arena, const Impacts *impacts, Answer *answer) {
    GPtrArray *rare = arena_list(arena);
    for (guint i = 0; i < impacts->rules->len; i++) {
        const RuleImpact *rule = impact_at(impacts, i);
        if (rule->all.altered && rule->all.altered * RARE < rule->all.battles) {
            g_ptr_array_add(rare,
                            arena_printf(arena, "%s (%s)", say_rule(arena, rule->patch),
                                         say_part(arena, rule->all.altered, rule->all.battles)));
        }
    }
    if (rare->len) {
        say_more(arena, &answer->sureness,
                 "Even where the rule can arise, fewer than one battle in %d is altered by %s.",
                 RARE, say_list(arena, rare));
    }
}

static void tell_armies(Arena *arena, const Impacts *impacts, Answer *answer) {
    static const char *const openings[SHIFT_COUNT] = {
        [SHIFT_UNSURE] = "Too few battles to tell",
        [SHIFT_SMALL] = "No real difference to any army",
        [SHIFT_IDLE] = "Came into play, but altered no battle",
        [SHIFT_UNTRIED] = "Not tried for every army",
        [SHIFT_NEVER] = "Never arose"};
    const char *moving = rules_that(arena, impacts, SHIFT_LOSES, SHIFT_GAINS);
    answer->verdict = moving ? arena_printf(arena, "The balance shifts with %s", moving) : NULL;
    if (moving) {
        answer->explanation = "These are the largest clear changes in an army's score.";
    }
    for (guint i = 0; i < impacts->rules->len; i++) {
        const RuleImpact *rule = impact_at(impacts, i);
        if (rule->all.shift <= SHIFT_GAINS) {
            say_more(arena, &answer->explanation, "%s %s.",
                     say_first(arena, say_rule(arena, rule->patch)), rule_movers(arena, rule));
        }
    }
    for (Shift shift = SHIFT_UNSURE; shift < SHIFT_COUNT; shift++) {
        const char *rules = rules_that(arena, impacts, shift, shift);
        if (rules) {
            answer->verdict = answer->verdict ? answer->verdict : openings[shift];
            say_more(arena, &answer->explanation, "%s: %s%s.", openings[shift], rules,
                     shift == SHIFT_UNSURE ? reach_words(arena, impacts) : "");
        }
    }
}

static int by_size(const void *a, const void *b) {
    double x = fabs((*(RuleImpact *const *)a)->length.value);
    double y = fabs((*(RuleImpact *const *)b)->length.value);
    return (x < y) - (x > y);
}

static void tell_lengths(Arena *arena, const Impacts *impacts, Answer *answer) {
    GPtrArray *clear = arena_list(arena);
    for (guint i = 0; i < impacts->rules->len; i++) {
        if (estimate_excludes(impact_at(impacts, i)->length_corrected, 0)) {
            g_ptr_array_add(clear, impact_at(impacts, i));
        }
    }
    g_ptr_array_sort(clear, by_size);
    g_ptr_array_set_size(clear, (int)MIN(clear->len, NAMED));
    for (guint i = 0; i < clear->len; i++) {
        const RuleImpact *rule = clear->pdata[i];
        clear->pdata[i] = arena_printf(arena, "%s (%s bounds)", say_rule(arena, rule->patch),
                                       say_shift(arena, rule->length.value));
    }
    if (clear->len) {
        say_more(arena, &answer->sureness, "The length of a battle changes most with %s.",
                 say_list(arena, clear));
    }
}

static void tell_kills(Arena *arena, const Impacts *impacts, Answer *answer) {
    const RuleImpact *cause = NULL;
    const KillImpact *most = NULL;
    for (guint i = 0; i < impacts->rules->len; i++) {
        const RuleImpact *rule = impact_at(impacts, i);
        for (guint j = 0; j < rule->kills->len; j++) {
            const KillImpact *kill = &g_array_index(rule->kills, KillImpact, j);
            if (kill->by >= 0 && estimate_excludes(kill->change, 0) &&
                (!most || fabs(kill->change.value) > fabs(most->change.value))) {
                most = kill;
                cause = rule;
            }
        }
    }
    if (most) {
        say_more(arena, &answer->sureness,
                 "Losses change most with %s. The %s go from %s to %s in 100 battles.",
                 say_rule(arena, cause->patch), kill_words(arena, cause, most),
                 say_rate(arena, 100 * most->rates[0]), say_rate(arena, 100 * most->rates[1]));
    }
}

static void note_widths(StudyContext *context, const RuleImpact *rule) {
    for (const ArmyImpact *army = rule->armies; army < rule->armies + rule->lists->len; army++) {
        if (shift_has_figure(army->shift)) {
            precision_note(context, "A rule's effect on an army's score", "points",
                           100 * army->change.low, 100 * army->change.high);
            precision_note(context, "That effect, corrected for the number of tests", "points",
                           100 * army->corrected.low, 100 * army->corrected.high);
        }
    }
    if (shift_has_figure(rule->all.shift)) {
        precision_note(context, "A rule's effect on a battle's length", "bounds", rule->length.low,
                       rule->length.high);
    }
}

static void run(StudyContext *context, const Block *block) {
    Arena *arena = context->arena;
    RulesBlock *rules = block->plan;
    const Impacts *impacts = &rules->impacts;
    impacts_find(context, &rules->impacts);
    rules->impacts.names = lists_names(context, impacts->lists);
    for (guint i = 0; i < impacts->rules->len; i++) {
        impact_at(impacts, i)->names = lists_names(context, impact_at(impacts, i)->lists);
        note_widths(context, impact_at(impacts, i));
    }
    tell_armies(arena, impacts, &rules->answer);
    tell_rarity(arena, impacts, &rules->answer);
    tell_lengths(arena, impacts, &rules->answer);
    tell_kills(arena, impacts, &rules->answer);
    say_more(
        arena, &rules->answer.small_print,
        "The same battles are fought with and without each rule, on the same dice. A change is "
        "in points of an army's score against all the others, and its interval is corrected "
        "for %s. If all of that interval is within %g points of 0, there is no real "
        "difference. If not, the balance shifts when the interval leaves out 0. %s",
        say_many(arena, impacts->army_tests, "test"), 100 * impacts->margin,
        say_terms(arena, &impacts->terms, true));
}

const BlockKind BLOCK_RULE_EFFECTS = {KEYS("rule_effects", IMPACT_KEYS, "id", REPLY_KEYS),
                                      .plan = plan, .run = run, .write = rule_effects_write,
                                      .keys_only = true};
