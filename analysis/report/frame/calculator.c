// web/calculator/matchup.js and house.js declare the keys of a link.
#include "analysis/report/frame/calculator.h"

#include "analysis/report/frame/navigation.h"
#include "analysis/rulebook/words.h"
#include "sim/base/file.h"
#include "sim/base/limits.h"
#include "sim/base/shipped.h"
#include "sim/run/plays/duel.h"

#define PATH "results/" CALCULATOR_PAGE

static GString *read_calculator(const char *path) {
    g_autoptr(GString) text = file_read_ordinary(path, MOST_OUTPUT_MEGABYTES, NULL);
    return text && strstr(text->str, "<title>DBM24 calculator</title>") ? g_steal_pointer(&text)
                                                                        : NULL;
}

bool calculator_provide(Page *page, const char *folder) {
    const Study *study = page->study;
    const char *path = arena_printf(page->arena, "%s/" PATH, folder);
    if (g_str_equal(report_path(study, "html"), PATH) ||
        (study->save && file_is_same(path, study->save))) {
        return false;
    }
    bool is_there = file_is_there(path);
    g_autoptr(GString) text =
        read_calculator(is_there ? path : arena_text(page->arena, shipped_path(PATH)));
    if (text && !is_there) {
        bundle_add(page->bundle, PATH, text->str, (gssize)text->len);
    }
    return text;
}

static void add_key(GString *link, const char *key, const char *text) {
    g_string_append_printf(link, "&%s=", key);
    g_string_append_uri_escaped(link, text, ":,/", false);
}

// The keys `with`, `without` and `set` each list their changes, one to a line.
static void list_changes(const RuleChoice *choice, ChangeKind kind, GString *list) {
    if (choice->under) {
        list_changes(choice->under, kind, list);
    }
    for (int i = 0; i < choice->change_count; i++) {
        const Change *change = &choice->changes[i];
        if (change->kind == kind) {
            g_string_append_printf(list, "%s%s", list->len ? "\n" : "", change->name);
        }
        if (change->kind == kind && kind == CHANGE_SET) {
            g_string_append_printf(list, "=%s", change->value);
        }
    }
}

// False for rules from a user's own file, which a link cannot hold.
static bool add_rules(GString *link, const RuleChoice *choice) {
    static const char *const keys[] = {
        [CHANGE_WITH] = "with", [CHANGE_WITHOUT] = "without", [CHANGE_SET] = "set"};
    const char *name = rule_choice_naming(choice)->name;
    const YamlFile *book = rule_choice_book(choice);
    g_autoptr(GString) text =
        book ? file_read_ordinary(book->path, MOST_FILE_MEGABYTES, NULL) : NULL;
    if ((name && !is_shipped_name("rules", without_shipped(name))) || (book && !text)) {
        return false;
    }
    if (name && !g_str_equal(without_shipped(name), DEFAULT_RULES)) {
        add_key(link, "rules", without_shipped(name));
    }
    for (ChangeKind kind = CHANGE_WITH; kind <= CHANGE_SET; kind++) {
        g_autoptr(GString) list = g_string_new(NULL);
        list_changes(choice, kind, list);
        if (list->len) {
            add_key(link, keys[kind], list->str);
        }
    }
    if (text) {
        add_key(link, "book", text->str);
    }
    return true;
}

static void add_duel(Arena *arena, GString *link, const Case *duel) {
    const Setup *setup = &duel->setup;
    add_key(link, "play", setup->play->name);
    add_key(link, "a", scenario_side(arena, duel->scenario, 0));
    add_key(link, "b", scenario_side(arena, duel->scenario, 1));
    add_key(link, "going", GOING_WORDS[setup->going]);
    const char *gap = setup->last_gap > setup->gap
                          ? arena_printf(arena, "%d..%d", setup->gap, setup->last_gap)
                          : arena_printf(arena, "%d", setup->gap);
    if (setup->play == &PLAY_FIGHT) {
        add_key(link, "gap", duel->approaches ? "approach" : gap);
    } else if (setup->play == &PLAY_ODDS) {
        add_key(link, "bound", setup->bound ? "b" : "a");
        add_key(link, "contact", setup->locked ? "locked" : "charge");
    } else if (setup->has_gap) {
        add_key(link, "range", gap);
    }
}

static const Case *first_duel(const Grid *grid) {
    return grid->cells && grid_first(grid)->setup.play->is_solvable ? grid_first(grid) : NULL;
}

static void put_link(Page *page, const char *job, const Case *duel, const RuleChoice *rules,
                     const char *words) {
    g_autoptr(GString) link = g_string_new(NULL);
    g_string_printf(link, "?from=%s#job=%s", page->study->name, job);
    if (duel) {
        add_duel(page->arena, link, duel);
        Words full = {page->arena, duel->scenario->rules, NAMING_FULL};
        const Side *sides = scenario_duel(duel->scenario)->sides;
        words =
            arena_printf(page->arena, "%s: %s against %s", words,
                         say_troop(full, sides[0].troops[0]), say_troop(full, sides[1].troops[0]));
    }
    if (page->has_calculator && add_rules(link, rules)) {
        document_link_into(page->document, words, CALCULATOR_PAGE, link->str);
    }
}

void calculator_link_odds(Page *page, const Grid *grid) {
    const Case *duel = first_duel(grid);
    if (duel) {
        put_link(page, "odds", duel, &duel->set->choice, "Try it in the calculator");
    }
}

void calculator_link_what_if(Page *page, const Grid *grid, const Change *change,
                             const char *words) {
    const Case *duel = first_duel(grid);
    const RuleSet *now = duel ? duel->set : page->study->context.tested;
    RuleChoice changed = {.changes = change, .change_count = change != NULL, .under = &now->choice};
    put_link(page, "whatif", duel, &changed, words);
}
