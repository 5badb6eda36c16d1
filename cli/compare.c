// compare: any match-up, or all of them, before and after a change.
#include "cli/commands.h"
#include "cli/frame/comparing.h"
#include "cli/show/comparison.h"
#include "sim/rules/load.h"

static const Option OPTION_ADD = {"add", "PATCH", "after: with this patch; repeatable"};
static const Option OPTION_DROP = {"drop", "PATCH", "after: without it; repeatable"};
static const Option OPTION_CHANGE = {"change", "PATH=VALUE", "after: with this entry; repeatable"};
static const Option OPTION_AFTER_RULES = {"after-rules", "NAME|FILE", "after: under this rule set"};
static const Option OPTION_AFTER_A = {"after-a", "SIDE", "after: with this as A"};
static const Option OPTION_AFTER_B = {"after-b", "SIDE", "after: with this as B"};

// --with, --without and --set hold both before and after.
static const Rules *rules_after(const Arguments *arguments, const Request *request,
                                GError **error) {
    GArray *changes = arena_array(request->arena, sizeof(Change));
    if (!request_changes(arguments, OPTIONS(&OPTION_ADD, &OPTION_DROP, &OPTION_CHANGE), changes,
                         error)) {
        return NULL;
    }
    RuleChoice choice = {.name = arguments_text(arguments, &OPTION_AFTER_RULES, NULL),
                         .place = {.file = "--after-rules"},
                         .changes = (Change *)changes->data,
                         .change_count = (int)changes->len,
                         .under = &request->choice};
    if (!changes->len && !choice.name && !arguments_find(arguments, &OPTION_AFTER_A) &&
        !arguments_find(arguments, &OPTION_AFTER_B)) {
        bad_input(error, "name the change to compare: --add, --drop, --change, --after-rules, "
                         "--after-a or --after-b");
        return NULL;
    }
    return arena_own(request->arena, rules_load(&choice, error), (GDestroyNotify)rules_free);
}

static bool slate_after(const Arguments *arguments, Slate *slate, GError **error) {
    for (int side = 0; side < 2; side++) {
        const Given *given = arguments_find(arguments, side ? &OPTION_AFTER_B : &OPTION_AFTER_A);
        if (given && slate->is_matrix) {
            return bad_input(error, "%s is for one match-up, and not a matrix", given->place.file);
        }
        if (given) {
            slate->sides[side] = arena_list(arguments->arena);
            slate->setup.places[side] = given->place;
            g_ptr_array_add(slate->sides[side], (void *)given->value);
        }
    }
    return true;
}

static void print_text(const Request *request, const Slate *slate, const Probe *probes) {
    if (!slate->is_matrix) {
        comparison_print(request->arena, probes, &slate->measure);
        return;
    }
    print_line("From %s to %s; %s", probes->before.rules->name, probes->after.rules->name,
               slate_words(request->arena, slate));
    matrix_print(request->arena, slate, probes, DIFFERENCE);
    putchar('\n');
    print_paragraph(0, matrix_changes(request->arena, slate, probes).words);
}

static void show(const Request *request, const Slate *slate, const Probe *probes) {
    Arena *arena = request->arena;
    if (request->format == FORMAT_TEXT) {
        print_text(request, slate, probes);
    } else if (request->format == FORMAT_CSV) {
        g_autoptr(Table) table = slate->is_matrix ? matrix_table(arena, slate, probes, DIFFERENCE)
                                                  : comparison_table(probes, &slate->measure);
        print_csv(table);
    } else {
        json_t *json = json_opening(request, "compare", true);
        slate_json(slate, json);
        if (slate->is_matrix) {
            json_object_set_new(json, "after_rules", json_of_rules(probes->after.rules));
            json_object_set_new(json, "matchups", matrix_json(slate, probes, DIFFERENCE));
        } else {
            comparison_json(arena, probes, &slate->measure, json);
        }
        print_json(json);
    }
}

static bool run(const Arguments *arguments, GError **error) {
    Request request;
    Slate slate;
    if (!comparing_open(arguments, &request, &slate, error)) {
        return false;
    }
    Slate changed = slate;
    const Rules *after = rules_after(arguments, &request, error);
    if (!after || !slate_after(arguments, &changed, error)) {
        return false;
    }
    size_t count = slate_size(&slate);
    Probe *probes = ARENA_NEW(request.arena, Probe, count);
    for (size_t i = 0; i < count; i++) {
        if (!slate_matchup(&slate, i, request.rules, &probes[i].before, error) ||
            !slate_matchup(&changed, i, after, &probes[i].after, error)) {
            return false;
        }
    }
    if (!comparing_run(arguments, &request, &slate, probes, count, error)) {
        return false;
    }
    show(&request, &slate, probes);
    comparing_note_flags(request.arena, &slate, probes, count);
    Chart chart = slate.is_matrix ? matrix_chart(request.arena, &slate, probes, DIFFERENCE)
                                  : comparison_chart(request.arena, probes);
    return save_chart(arguments, &chart, error);
}

const Command COMMAND_COMPARE = {
    .name = "compare",
    .words = "COMMAND [A B]",
    .least_words = 1,
    .most_words = 3,
    .summary = "a match-up before and after a change",
    .about =
        "Plays odds, shoot, fight, line or matrix before and after a change, on the same dice, and "
        "gives\n"
        "the difference with its interval. --rules, --with, --without and --set hold for both.",
    .options = OPTIONS(&OPTION_ADD, &OPTION_DROP, &OPTION_CHANGE, &OPTION_AFTER_RULES,
                       &OPTION_AFTER_A, &OPTION_AFTER_B, COMPARING_OPTIONS),
    .examples = "fight Bd Bw:2 --gap 300 --bounds 60 --add shooting-resistance\n"
                "line Pk:4 Bd --equal ap --rules dbm --after-rules dbm24 --after-a Pk:2\n"
                "matrix --play shoot --against Kn --change factors.Kn.shot_at=4",
    .run = run,
};
