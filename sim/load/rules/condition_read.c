#include "sim/load/rules/condition_read.h"

#include "sim/base/limits.h"
#include "sim/base/words.h"
#include "sim/load/rules/troop_list.h"

// Longer phrases come before those that they begin with.
static const struct {
    const char *words;
    TestKind kind;
    unsigned fact;
    bool negated;
} FACTS[] = {
    {"always", TEST_ALWAYS, 0, false},
    {"never", TEST_ALWAYS, 0, true},
    {"in close combat", TEST_FACT, IN_CLOSE_COMBAT, false},
    {"shooting", TEST_FACT, SHOOTING, false},
    {"shot at", TEST_FACT, SHOT_AT, false},
    {"in own bound", TEST_FACT, IN_OWN_BOUND, false},
    {"in enemy bound", TEST_FACT, IN_OWN_BOUND, true},
    {"moved into contact", TEST_FACT, MOVED_INTO_CONTACT, false},
    {"moved", TEST_FACT, MOVED, false},
    {"supported", TEST_FACT, SUPPORTED, false},
    {"same grade", TEST_SAME_GRADE, 0, false},
    {"against own type", TEST_OWN_TYPE, 0, false},
    {"irregular", TEST_IRREGULAR, 0, false},
    {"regular", TEST_IRREGULAR, 0, true},
};

Condition *condition_new(Rules *rules, TestKind kind, const Condition *left,
                         const Condition *right) {
    bool needs_two = kind == TEST_AND || kind == TEST_OR;
    if (((needs_two || kind == TEST_NOT || kind == TEST_ENEMY) && !left) || (needs_two && !right)) {
        return NULL;
    }
    Condition *condition = rules_alloc(rules, sizeof *condition);
    *condition = (Condition){kind, left, right, .catalogue = rules->catalogue};
    if (kind == TEST_FLAG) {
        condition->needs_flag = condition;
    } else if (kind == TEST_ENEMY && left->kind == TEST_FRONT_IS) {
        condition->needs_enemy = left;
    } else if (kind == TEST_AND) {
        condition->needs_flag = (left->needs_flag ? left : right)->needs_flag;
        condition->needs_enemy = (left->needs_enemy ? left : right)->needs_enemy;
    }
    return condition;
}

static const Condition *test_of(Rules *rules, TestKind kind, unsigned number) {
    Condition *condition = condition_new(rules, kind, NULL, NULL);
    condition->number = number;
    return condition;
}

static const Condition *not_if(Rules *rules, bool negated, const Condition *condition) {
    return negated ? condition_new(rules, TEST_NOT, condition, NULL) : condition;
}

static const Condition *take_troops(Rules *rules, Phrase *phrase, TestKind kind) {
    bool negated = phrase_take(phrase, "not");
    Condition *condition = condition_new(rules, kind, NULL, NULL);
    return troop_list_take(phrase, &condition->troops) ? not_if(rules, negated, condition) : NULL;
}

static const Condition *take_enemy(Rules *rules, Phrase *phrase) {
    return condition_new(rules, TEST_ENEMY, take_troops(rules, phrase, TEST_FRONT_IS), NULL);
}

static const Condition *take_goings(Rules *rules, Phrase *phrase) {
    unsigned goings = 0;
    do {
        int going = *phrase->at ? word_index(*phrase->at, GOING_WORDS) : -1;
        if (going < 0) {
            phrase_expected(phrase, "'close combat', 'own bound', 'enemy bound', or good, rough or "
                                    "difficult going after 'in'");
            return NULL;
        }
        phrase->at++;
        goings |= 1U << going;
    } while (phrase_take(phrase, "or") || phrase_take(phrase, ","));
    if (!phrase_take(phrase, "going")) {
        phrase_expected(phrase, "'going'");
        return NULL;
    }
    return test_of(rules, TEST_GOING, goings);
}

static bool unknown_condition(const Rules *rules, const Phrase *phrase) {
    if (!*phrase->at) {
        return phrase_expected(phrase, "a condition");
    }
    Phrase ahead = *phrase;
    ahead.error = NULL;
    TroopSet ignored;
    if (troop_list_take(&ahead, &ignored)) {
        return phrase_expected(phrase, "'is', 'against', 'by' or 'shot by' before troops");
    }
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, "is", "behind is", "against", "by", "shot by", "enemy", "not",
                            NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(FACTS); i++) {
        g_strv_builder_add(builder, FACTS[i].words);
    }
    for (int i = 0; i < rules->flag_count; i++) {
        g_strv_builder_add(builder, rules->flags[i].names[0]);
    }
    g_auto(GStrv) words = g_strv_builder_end(builder);
    return unknown_word(phrase->error, "condition", *phrase->at, (const char *const *)words);
}

static const Condition *take_fact(Rules *rules, Phrase *phrase) {
    for (size_t i = 0; i < G_N_ELEMENTS(FACTS); i++) {
        if (phrase_take(phrase, FACTS[i].words)) {
            return not_if(rules, FACTS[i].negated, test_of(rules, FACTS[i].kind, FACTS[i].fact));
        }
    }
    if (phrase_take(phrase, "is")) {
        return take_troops(rules, phrase, TEST_FRONT_IS);
    }
    if (phrase_take(phrase, "behind is")) {
        return take_troops(rules, phrase, TEST_BEHIND_IS);
    }
    if (phrase_take(phrase, "against")) {
        return take_enemy(rules, phrase);
    }
    bool shot = phrase_take(phrase, "shot by");
    if (shot || phrase_take(phrase, "by")) {
        const Condition *how = test_of(rules, TEST_FACT, shot ? SHOT_AT : IN_CLOSE_COMBAT);
        return condition_new(rules, TEST_AND, how, take_enemy(rules, phrase));
    }
    if (phrase_take(phrase, "in")) {
        return take_goings(rules, phrase);
    }
    for (unsigned depth = 1; depth <= MAX_RANKS; depth++) {
        if (phrase_take(phrase, (char[]){(char)('0' + depth), ' ', 'd', 'e', 'e', 'p', 0})) {
            return test_of(rules, TEST_DEPTH, depth);
        }
        if (depth > 1 &&
            phrase_take(phrase, (char[]){'r', 'a', 'n', 'k', ' ', (char)('0' + depth), 0})) {
            return test_of(rules, TEST_RANK, depth);
        }
    }
    int flag = *phrase->at ? rules_flag(rules, *phrase->at) : -1;
    if (flag < 0) {
        unknown_condition(rules, phrase);
        return NULL;
    }
    phrase->at++;
    return test_of(rules, TEST_FLAG, flag);
}

static const Condition *take_any(Rules *rules, Phrase *phrase);

static const Condition *take_one(Rules *rules, Phrase *phrase) {
    if (phrase_take(phrase, "not")) {
        return condition_new(rules, TEST_NOT, take_one(rules, phrase), NULL);
    }
    if (phrase_take(phrase, "enemy")) {
        return condition_new(rules, TEST_ENEMY, take_one(rules, phrase), NULL);
    }
    if (!phrase_take(phrase, "(")) {
        return take_fact(rules, phrase);
    }
    const Condition *inner = take_any(rules, phrase);
    return inner && (phrase_take(phrase, ")") || phrase_expected(phrase, "')'")) ? inner : NULL;
}

// "by Kn in good going" needs no "and".
static const Condition *take_all(Rules *rules, Phrase *phrase) {
    const Condition *all = take_one(rules, phrase);
    while (all && *phrase->at && (phrase_take(phrase, "and") || same_word(*phrase->at, "in"))) {
        all = condition_new(rules, TEST_AND, all, take_one(rules, phrase));
    }
    return all;
}

static const Condition *take_any(Rules *rules, Phrase *phrase) {
    const Condition *any = take_all(rules, phrase);
    while (any && phrase_take(phrase, "or")) {
        any = condition_new(rules, TEST_OR, any, take_all(rules, phrase));
    }
    return any;
}

const Condition *condition_read(Rules *rules, const char *text, GError **error) {
    g_auto(Phrase) phrase = phrase_new(rules, text, error);
    if (g_strv_length(phrase.words) > MOST_CONDITION_WORDS) {
        bad_input(error, "a condition has at most %d words", MOST_CONDITION_WORDS);
        return NULL;
    }
    const Condition *condition = take_any(rules, &phrase);
    return condition && (!*phrase.at || phrase_expected(&phrase, "'and' or 'or'")) ? condition
                                                                                   : NULL;
}
