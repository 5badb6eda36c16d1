// A decision in a player's words. Every sentence is chosen by the results.
#include "analysis/report/blocks/decision/block.h"

#include "analysis/render/wording.h"
#include "sim/commander/commander.h"

// The least share of plausible rulebooks that the interval must show, for "sure" and "fairly sure".
#define SURE_SHARE 0.8
#define FAIRLY_SURE_SHARE 0.5

// "+3 or +4": the values that have a bit.
static const char *values_words(Arena *arena, const Decision *decision, unsigned values) {
    const char *words = "";
    for (int i = 0; i < decision->count; i++) {
        const char *between = !*words ? "" : values >> i > 1 ? ", " : " or ";
        words = values >> i & 1
                    ? arena_printf(arena, "%s%s%s", words, between, decision->values[i].text)
                    : words;
    }
    return words;
}

const char *ruling_verdict(Arena *arena, const Decision *decision, const Ruling *ruling) {
    const char *now = decision->values[decision->now].text;
    return ruling->recommended == decision->now
               ? arena_printf(arena, "Keep %s", now)
               : arena_printf(arena, "Change %s to %s", now,
                              decision->values[ruling->recommended].text);
}

static const char *whole_percent(Arena *arena, Estimate share) {
    return arena_printf(arena, "%.0f%%", 100 * share.value);
}

// The value to set beside the recommended one: the one in force, or else the next nearest.
static const TriedValue *rival_of(const Decision *decision) {
    const Ruling *ruling = decision->rulings;
    const TriedValue *rival = decision->values;
    double least = INFINITY;
    for (int i = 0; i < decision->count; i++) {
        const TriedValue *value = &decision->values[i];
        double distance = fabs(value->scores[IN_BATTLES].value - ruling->target.value) +
                          !value->serves - 2 * (i == decision->now);
        if (i != ruling->recommended && distance < least) {
            least = distance;
            rival = value;
        }
    }
    return rival;
}

static void tell_battles(Arena *arena, const DecisionBlock *block, const char **words) {
    const Decision *decision = &block->decision;
    const TriedValue *shown[] = {decision_recommended(decision), rival_of(decision)};
    say_more(arena, words, "In battle, %s score %s at %s and %s at %s, against %s %s.", block->who,
             whole_percent(arena, shown[0]->scores[IN_BATTLES]), shown[0]->text,
             whole_percent(arena, shown[1]->scores[IN_BATTLES]), shown[1]->text,
             whole_percent(arena, decision->rulings->target),
             decision->rulings->yardstick == YARDSTICK_EVEN
                 ? "for an even fight"
                 : arena_printf(arena, "under %s", decision->before));
}

static void tell_needs(Arena *arena, const Decision *decision, const char **words) {
    unsigned serving = 0;
    for (int i = 0; i < decision->count; i++) {
        serving |= (unsigned)decision->values[i].serves << i;
    }
    if (!serving) {
        say_more(arena, words, "No value that we tried %s.", decision->needs_words);
    } else if (serving != (1U << decision->count) - 1) {
        say_more(arena, words, "Only %s %s.", values_words(arena, decision, serving),
                 decision->needs_words);
    }
}

static void tell_tie(Arena *arena, const Decision *decision, const char **words) {
    const Ruling *ruling = decision->rulings;
    if (!ruling->contenders || ruling_is_clear(ruling)) {
        return;
    }
    if (decision->matters) {
        say_more(arena, words,
                 "We cannot tell whether %s comes nearest, so the rule stays as written.",
                 values_words(arena, decision, ruling->contenders));
    } else {
        say_more(arena, words, "The number changed no battle, so the rule stays as written.");
    }
    if (!(ruling->contenders >> decision->now & 1)) {
        say_more(arena, words, "Yet any of %s would be better than %s.",
                 decision->matters ? "those" : values_words(arena, decision, ruling->contenders),
                 decision->values[decision->now].text);
    }
}

// One sentence on the scales, and the other yardstick, that rule out the recommended value.
static void tell_disagreement(Arena *arena, const Decision *decision, const char **words) {
    const char *names[] = {"duels", "lines",
                           decision->other.yardstick == YARDSTICK_EVEN
                               ? "aiming at an even fight"
                               : arena_printf(arena, "aiming to match %s", decision->before)};
    unsigned choices[] = {1U << decision->nearest[IN_DUELS], 1U << decision->nearest[IN_LINES],
                          decision->other.contenders};
    GPtrArray *phrases = arena_list(arena);
    for (size_t i = 0; i < G_N_ELEMENTS(choices); i++) {
        unsigned values = choices[i];
        GPtrArray *alike = arena_list(arena);
        for (size_t j = i; j < G_N_ELEMENTS(choices); j++) {
            if (choices[j] == values) {
                g_ptr_array_add(alike, (void *)names[j]);
                choices[j] = 0;
            }
        }
        if (values && !(values >> decision->rulings->recommended & 1)) {
            g_ptr_array_add(phrases, arena_printf(arena, "%s would give %s", say_list(arena, alike),
                                                  values_words(arena, decision, values)));
        }
    }
    if (phrases->len) {
        say_more(
            arena, words, "%s.",
            say_first(arena, arena_text(arena, g_strjoinv("; ", (char **)list_words(phrases)))));
    }
}

// The other way to reach the yardstick is to keep the number, and to change the cost towards it.
static void tell_cost(Arena *arena, const Decision *decision, const char **words) {
    const TriedValue *now = &decision->values[decision->now];
    bool dearer = now->scores[IN_BATTLES].value > decision->rulings->target.value;
    say_more(arena, words, "At %s and 1 AP %s an element, they score %s.", now->text,
             dearer ? "more" : "less", whole_percent(arena, now->at_cost[dearer]));
}

static const char *ruling_words(Arena *arena, const Decision *decision, const Ruling *ruling) {
    return arena_printf(arena, "%s%s", ruling->recommended == decision->now ? "keep " : "",
                        decision->values[ruling->recommended].text);
}

// Whether any reading of the number gives another recommendation.
static bool readings_turn(const Decision *decision) {
    bool turns = false;
    for (int i = 1; i < decision->ruling_count; i++) {
        turns |= decision->rulings[i].recommended != decision->rulings->recommended;
    }
    return turns;
}

static void tell_readings(Arena *arena, DecisionBlock *block) {
    const Decision *decision = &block->decision;
    const char *row = say_first(arena, ruling_words(arena, decision, decision->rulings));
    for (int i = 1; i < decision->ruling_count; i++) {
        const Ruling *ruling = &decision->rulings[i];
        const char *ours = ruling->reading->doubt.entry->value, *theirs = ruling->reading->value;
        row = arena_printf(arena, "%s%s; %s if it has %s", row,
                           i > 1 ? "" : arena_printf(arena, " if your DBM rulebook has %s", ours),
                           ruling_words(arena, decision, ruling), theirs);
        say_more(arena, &block->answer.beside, "If your DBM rulebook has %s here, not %s, %s%s.",
                 theirs, ours, say_within_sentence(arena, ruling_verdict(arena, decision, ruling)),
                 ruling_is_clear(ruling) ? "" : ", as it is too close to call");
    }
    block->recommendation.recommended =
        decision->ruling_count > 1 && !readings_turn(decision)
            ? arena_printf(arena, "%s, whichever number your DBM rulebook has",
                           say_first(arena, ruling_words(arena, decision, decision->rulings)))
            : row;
}

static void tell_repeat(Arena *arena, const DecisionBlock *block, const char **words) {
    const Decision *decision = &block->decision;
    unsigned ours = decision->rulings->contenders, theirs = block->repeat.contenders;
    const char *who = say_first(arena, block->repeat.commander);
    if (theirs == ours && ruling_is_clear(decision->rulings)) {
        say_more(arena, words, "%s commanders agree.", who);
    } else if (theirs & ours) {
        say_more(arena, words, "Under %s commanders it %s %s.", block->repeat.commander,
                 theirs & (theirs - 1) ? "could be" : "is", values_words(arena, decision, theirs));
    } else if (theirs) {
        say_more(arena, words, "%s commanders disagree, and give %s.", who,
                 values_words(arena, decision, theirs));
    }
}

static const char *how_sure(Arena *arena, const Decision *decision, const Sureness *sureness) {
    const Ruling *ruling = decision->rulings;
    bool turns = readings_turn(decision);
    if (!ruling_is_clear(ruling)) {
        return !ruling->contenders ? "No value will do"
               : turns ? arena_printf(arena, "Too close to call if it has %s; clearer if not",
                                      ruling[1].reading->doubt.entry->value)
                       : "Too close to call";
    }
    double least = sureness ? sureness->share.low : 0;
    return turns                        ? "Look it up"
           : least >= SURE_SHARE        ? "Sure"
           : least >= FAIRLY_SURE_SHARE ? "Fairly sure"
           : sureness                   ? "Less sure"
                                        : "Sure, if our base rules are right";
}

void decision_explain(Arena *arena, const Sureness *sureness, DecisionBlock *block) {
    const Decision *decision = &block->decision;
    Answer *answer = &block->answer;
    block->recommendation = (Recommendation){answer->question, decision->values[decision->now].text,
                                             .sure = how_sure(arena, decision, sureness)};
    answer->verdict = ruling_verdict(arena, decision, decision->rulings);
    say_more(arena, &answer->explanation, "The aim is %s%s", block->purpose,
             g_str_has_suffix(block->purpose, ".") ? "" : ".");
    tell_needs(arena, decision, &answer->explanation);
    tell_battles(arena, block, &answer->explanation);
    tell_tie(arena, decision, &answer->explanation);
    if (decision->costs) {
        tell_cost(arena, decision, &answer->explanation);
    }
    tell_disagreement(arena, decision, &answer->explanation);
    tell_readings(arena, block);
    if (sureness && sureness->rulebooks && ruling_is_clear(decision->rulings)) {
        say_more(arena, &answer->sureness,
                 "%s is best in about %.0f%% of plausible rulebooks (%.0f%% to %.0f%%).",
                 decision_recommended(decision)->text, fmin(100 * sureness->share.value, 99),
                 floor(100 * sureness->share.low), ceil(100 * sureness->share.high));
    }
    if (block->repeat.found) {
        tell_repeat(arena, block, &answer->sureness);
    }
}
