// A condition as a phrase. Its tests are first gathered, so that "in close combat" and "against Kn"
// can be said as one.
#include "analysis/rulebook/words.h"

#include "analysis/render/wording.h"
#include "sim/load/rules/condition_read.h"
#include "sim/load/rules/troop_list.h"
#include "sim/rules/schema.h"

#include <string.h>

// Everything that must hold at once.
typedef struct {
    Words words;
    TroopSet troops[2]; // its own, and the enemy's
    unsigned facts, goings;
    bool never, own_type;
    GPtrArray *phrases;    // "in its own bound"
    GPtrArray *clauses;    // "it has a general"
    GPtrArray *exceptions; // whole phrases
} Tests;

// A condition, or its opposite, asked of the element or of its enemy.
typedef struct {
    const Condition *condition;
    bool negated, of_enemy;
} Question;

static const char *say_question(Words words, Question question);

static const char *joined(Arena *arena, GPtrArray *items, const char *between) {
    return arena_text(arena, g_strjoinv(between, (char **)list_words(items)));
}

static const char *own_subject(Words words) {
    return words.naming == NAMING_FULL ? "the element " : "it ";
}

// With no "not" or "enemy" in front.
static Question unwrapped(Question question) {
    for (TestKind kind; (kind = question.condition->kind) == TEST_NOT || kind == TEST_ENEMY;) {
        question.negated ^= kind == TEST_NOT;
        question.of_enemy ^= kind == TEST_ENEMY;
        question.condition = question.condition->left;
    }
    return question;
}

static Question part_of(Question whole, const Condition *part) {
    whole.condition = part;
    return unwrapped(whole);
}

static bool has_two_parts(Question question) {
    return question.condition->kind == TEST_AND || question.condition->kind == TEST_OR;
}

static bool needs_both(Question question) {
    return question.condition->kind == (question.negated ? TEST_OR : TEST_AND);
}

// Whether every test in it is one that must fail.
static bool only_denies(Question question) {
    return has_two_parts(question) ? only_denies(part_of(question, question.condition->left)) &&
                                         only_denies(part_of(question, question.condition->right))
                                   : question.negated;
}

static const char *say_goings(Words words, unsigned goings) {
    GPtrArray *items = arena_list(words.arena);
    for (Going going = 0; going < GOING_COUNT; going++) {
        if (goings >> going & 1) {
            g_ptr_array_add(items, (void *)GOING_WORDS[going]);
        }
    }
    return arena_printf(words.arena, "in %s going", joined(words.arena, items, " or "));
}

// A flag's `about` is either what the element does, "has a general", or a name for something.
static const char *say_flag(Words words, const Flag *flag) {
    const char *about = entry_text(flag->entry, "about", flag->names[0]);
    if (g_regex_match_simple("^(is|has|was|\\w+s (an?|the|to|its|in|on)) ", about, 0, 0)) {
        return about;
    }
    return flag->most ? arena_printf(words.arena, "has %s", about)
                      : arena_printf(words.arena, "counts as '%s' (%s)", flag->names[0], about);
}

static const char *say_fact(Fact fact) {
    switch (fact) {
    case IN_CLOSE_COMBAT:
        return "is in close combat";
    case SHOOTING:
        return "is shooting";
    case SHOT_AT:
        return "is shot at";
    case IN_OWN_BOUND:
        return "is in its own bound";
    case MOVED:
        return "moved this bound";
    case MOVED_INTO_CONTACT:
        return "moved into contact this bound";
    case SUPPORTED:
        break;
    }
    return "has rear support";
}

// What a single test says of an element, or NULL if it cannot hold.
static const char *say_predicate(Words words, const Condition *test) {
    Arena *arena = words.arena;
    switch (test->kind) {
    case TEST_FACT:
        return say_fact(test->number);
    case TEST_FLAG:
        return say_flag(words, &words.rules->flags[test->number]);
    case TEST_GOING:
        return arena_printf(arena, "is %s", say_goings(words, test->number));
    case TEST_DEPTH:
        return arena_printf(arena, "is %u deep", test->number);
    case TEST_RANK:
        return arena_printf(arena, "is counting rank %u", test->number);
    case TEST_IRREGULAR:
        return "is irregular";
    case TEST_SAME_GRADE:
        return "has the same grade behind";
    case TEST_OWN_TYPE:
        return "faces its own type";
    default: {
        const char *behind = say_troops(words, &test->troops, "or");
        return behind ? arena_printf(arena, "has %s behind", behind) : NULL;
    }
    }
}

static void add_clause(Tests *tests, Question question) {
    Words words = tests->words;
    bool regular = question.condition->kind == TEST_IRREGULAR && question.negated;
    const char *predicate = regular ? "is regular" : say_predicate(words, question.condition);
    const char *subject = question.of_enemy ? "the enemy " : own_subject(words);
    if (!predicate) {
        tests->never |= !question.negated;
    } else if (question.negated && !regular) {
        g_ptr_array_add(tests->exceptions,
                        arena_printf(words.arena, "if %s%s", subject, predicate));
    } else {
        g_ptr_array_add(tests->clauses, arena_printf(words.arena, "%s%s", subject, predicate));
    }
}

static void list_alternatives(Words words, Question question, GPtrArray *items) {
    if (has_two_parts(question) && !needs_both(question)) {
        list_alternatives(words, part_of(question, question.condition->left), items);
        list_alternatives(words, part_of(question, question.condition->right), items);
        return;
    }
    const char *phrase = say_question(words, question);
    if (phrase) {
        g_ptr_array_add(items, (void *)phrase);
    }
}

// Brackets keep an "or" or a "but not" from reaching further than it should.
static const char *bracketed(Arena *arena, const char *phrase) {
    bool open = strstr(phrase, "but not ") || strstr(phrase, ", or ") ||
                g_str_has_prefix(phrase, "except ");
    return open ? arena_printf(arena, "(%s)", phrase) : phrase;
}

static void add_alternatives(Tests *tests, Question question) {
    Arena *arena = tests->words.arena;
    GPtrArray *items = arena_list(arena);
    list_alternatives(tests->words, question, items);
    bool simple = true;
    for (guint i = 0; i < items->len; i++) {
        const char *item = items->pdata[i];
        if (!*item) {
            return;
        }
        simple &= !strchr(item, ',') && !strstr(item, " or ") && !g_str_has_prefix(item, "if ") &&
                  strlen(item) < 20;
        items->pdata[i] = (void *)bracketed(arena, item);
    }
    tests->never |= !items->len;
    g_ptr_array_add(tests->phrases, (void *)joined(arena, items, simple ? " or " : ", or "));
}

static void add_exception(Tests *tests, Question question) {
    question.negated = false;
    const char *phrase = say_question(tests->words, question);
    if (phrase) {
        tests->never |= !*phrase;
        g_ptr_array_add(tests->exceptions, (void *)bracketed(tests->words.arena, phrase));
    }
}

static void gather(Tests *tests, Question question) {
    const Condition *test = question.condition;
    bool own = !question.of_enemy, plain = own && !question.negated;
    if (needs_both(question)) {
        gather(tests, part_of(question, test->left));
        gather(tests, part_of(question, test->right));
    } else if (has_two_parts(question)) {
        Question opposite = {test, false, question.of_enemy};
        (question.negated && !only_denies(opposite) ? add_exception : add_alternatives)(tests,
                                                                                        question);
    } else if (test->kind == TEST_ALWAYS) {
        tests->never |= question.negated;
    } else if (test->kind == TEST_FRONT_IS) {
        for (size_t i = 0; i < G_N_ELEMENTS(test->troops.bits); i++) {
            uint64_t bits = test->troops.bits[i];
            tests->troops[question.of_enemy].bits[i] &= question.negated ? ~bits : bits;
        }
    } else if (test->kind == TEST_GOING && own) {
        tests->goings &= question.negated ? ~test->number : test->number;
    } else if (test->kind == TEST_FACT && test->number == IN_OWN_BOUND && own) {
        g_ptr_array_add(tests->phrases, plain ? "in its own bound" : "in the enemy's bound");
    } else if (test->kind == TEST_FACT && test->number < IN_OWN_BOUND && plain) {
        tests->facts |= test->number;
    } else if (test->kind == TEST_OWN_TYPE && plain) {
        tests->own_type = true;
    } else {
        add_clause(tests, question);
    }
}

// NULL for any troops. If there are none, the tests never hold.
static const char *say_side(Tests *tests, bool of_enemy, const char *conjunction) {
    const Rules *rules = tests->words.rules;
    for (int i = 0; i < rules->catalogue->troop_count; i++) {
        if (rules->traits[i].plays_as == i && !troop_set_has(&tests->troops[of_enemy], i)) {
            const char *troops = say_troops(tests->words, &tests->troops[of_enemy], conjunction);
            tests->never |= !troops;
            return troops;
        }
    }
    return NULL;
}

// "in close combat with Kn in good going".
static const char *say_combat(Tests *tests, unsigned possible_goings) {
    static const struct {
        Fact fact;
        const char *words, *preposition;
    } WAYS[] = {{IN_CLOSE_COMBAT, "in close combat", "with"},
                {SHOOTING, "when shooting", "at"},
                {SHOT_AT, "when shot at", "by"}};
    Arena *arena = tests->words.arena;
    const char *enemy = say_side(tests, true, "or"), *preposition = "against";
    if (tests->own_type) {
        enemy = enemy ? arena_printf(arena, "%s of its own type", enemy) : "its own type";
    }
    GPtrArray *parts = arena_list(arena);
    for (size_t i = 0; i < G_N_ELEMENTS(WAYS); i++) {
        if (tests->facts & WAYS[i].fact) {
            g_ptr_array_add(parts,
                            arena_printf(arena, "%s%s", parts->len ? "and " : "", WAYS[i].words));
            preposition = WAYS[i].preposition;
        }
    }
    if (enemy) {
        // The going must not seem to be part of an exception.
        bool pause = strstr(enemy, " except ") && tests->goings != possible_goings;
        g_ptr_array_add(parts,
                        arena_printf(arena, "%s %s%s", preposition, enemy, pause ? "," : ""));
    }
    if (tests->goings != possible_goings) {
        g_ptr_array_add(parts, (void *)say_goings(tests->words, tests->goings));
    }
    return joined(arena, parts, " ");
}

// "if it is Bw and has Bw behind".
static const char *say_clauses(const Tests *tests) {
    const char *own = own_subject(tests->words), *all = "if", *last = "";
    for (guint i = 0; i < tests->clauses->len; i++) {
        const char *clause = tests->clauses->pdata[i];
        bool again = g_str_has_prefix(last, own) && g_str_has_prefix(clause, own);
        all = arena_printf(tests->words.arena, "%s%s %s", all, i ? " and" : "",
                           again ? clause + strlen(own) : clause);
        last = clause;
    }
    return all;
}

static const char *say_tests(Tests *tests, unsigned possible_goings) {
    Arena *arena = tests->words.arena;
    const char *combat = say_combat(tests, possible_goings);
    GPtrArray *parts = arena_list(arena);

    bool alone = !*combat && tests->phrases->len == 1 && !tests->clauses->len;
    for (guint i = 0; i < tests->phrases->len; i++) {
        const char *phrase = tests->phrases->pdata[i];
        g_ptr_array_add(parts, (void *)(alone ? phrase : bracketed(arena, phrase)));
    }
    if (*combat) {
        // "in close combat or when shot at" comes before "against El".
        g_ptr_array_insert(parts, g_str_has_prefix(combat, "against ") ? -1 : 0, (void *)combat);
    }
    if (tests->clauses->len) {
        g_ptr_array_add(parts, (void *)say_clauses(tests));
    }
    if (tests->exceptions->len) {
        g_ptr_array_add(parts, arena_printf(arena, "%s %s", parts->len ? "but not" : "except",
                                            joined(arena, tests->exceptions, ", or ")));
    }
    bool simple = parts->len == 2 && *combat && !strchr(combat, ',') &&
                  g_str_has_suffix(parts->pdata[1], " bound") && !tests->clauses->len &&
                  !tests->exceptions->len;
    return tests->never || !tests->goings ? NULL : joined(arena, parts, simple ? " " : ", ");
}

// Unless they are kept `apart`, the element's own troops are one more clause.
static Circumstance say_apart(Words words, Question question, bool apart, const char *conjunction) {
    Arena *arena = words.arena;
    unsigned possible_goings = 0;
    for (Going going = 0; going < GOING_COUNT; going++) {
        possible_goings |= 1U << words.rules->goings[going];
    }
    Tests tests = {.words = words,
                   .goings = possible_goings,
                   .phrases = arena_list(arena),
                   .clauses = arena_list(arena),
                   .exceptions = arena_list(arena)};
    memset(tests.troops, 0xff, sizeof tests.troops);
    gather(&tests, unwrapped(question));
    const char *who = say_side(&tests, false, conjunction);
    if (who && !apart) {
        g_ptr_array_insert(tests.clauses, 0,
                           arena_printf(arena, "%sis %s", own_subject(words), who));
    }
    return (Circumstance){who, say_tests(&tests, possible_goings)};
}

static const char *say_question(Words words, Question question) {
    return say_apart(words, question, false, "or").when;
}

const char *say_condition(Words words, const Condition *condition) {
    return say_question(words, (Question){.condition = condition});
}

Circumstance say_circumstance(Words words, const Condition *condition, const char *conjunction) {
    return say_apart(words, (Question){.condition = condition}, true, conjunction);
}

const char *say_entry(Words words, const Entry *entry) {
    TroopSet troops;
    if (entry->schema->kind == VALUE_TROOPS &&
        troop_list_read(words.rules, entry->value, &troops, NULL)) {
        const char *list = say_troops(words, &troops, "or");
        return list ? list : "no troops";
    }
    // The rules never change, so a copy owns what is read.
    g_autoptr(GPtrArray) memory = g_ptr_array_new_with_free_func(g_free);
    Rules copy = *words.rules;
    copy.memory = memory;
    const Condition *condition =
        entry->schema->kind == VALUE_CONDITION ? condition_read(&copy, entry->value, NULL) : NULL;
    if (!condition) {
        return entry->value;
    }
    const char *phrase = say_condition(words, condition);
    return !phrase ? "never" : *phrase ? phrase : "always";
}

static const char *about_rule(const Patch *patch) {
    return *patch->about ? patch->about : patch->name;
}

const char *say_rule_in_full(Arena *arena, const Patch *patch) {
    return patch->number ? arena_printf(arena, "rule %d, %s", patch->number, about_rule(patch))
                         : about_rule(patch);
}

const char *say_rule_label(Arena *arena, const Patch *patch) {
    const char *about = say_first(arena, about_rule(patch));
    return patch->number ? arena_printf(arena, "%d. %s", patch->number, about) : about;
}
