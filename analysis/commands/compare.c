// compare: any play before and after a change.
#include "analysis/commands/plays.h"
#include "analysis/methods/corrections.h"
#include "analysis/render/wording.h"
#include "sim/run/plays/plays.h"

static const Parameter OPTION_ADD = OPTION("add", "PATCH", "after: with this patch; repeatable");
static const Parameter OPTION_DROP = OPTION("drop", "PATCH", "after: without it; repeatable");
static const Parameter OPTION_CHANGE =
    OPTION("change", "PATH=VALUE", "after: with this entry; repeatable");
static const Parameter OPTION_AFTER_RULES =
    OPTION("after-rules", "NAME|FILE", "after: under this rule set");

// Whatever a play lets be set can be set otherwise after the change.
static void add_options(Arena *arena, const Command *command, GPtrArray *options) {
    add_every_option(arena, command, options);
    for (const Play *const *play = PLAYS; *play; play++) {
        for (const Parameter *const *parameter = (*play)->parameters; *parameter; parameter++) {
            const char *name = (*parameter)->name;
            Parameter *after = ARENA_NEW(arena, Parameter, 1);
            *after = (Parameter)OPTION(
                arena_printf(arena, AFTER_PREFIX "%s", name), (*parameter)->value,
                (*parameter)->set == PARAMETER_A.set
                    ? arena_printf(arena, "after: in place of %c", g_ascii_toupper(*name))
                    : arena_printf(arena, "after: as --%s", name));
            if (!(*parameter)->is_fixed &&
                !parameter_named((const Parameter *const *)list_words(options), after->name)) {
                g_ptr_array_add(options, after);
            }
        }
    }
}

// --with, --without and --set hold both before and after.
static const Rules *rules_after(const Request *request, const Play *play, Document *document,
                                GError **error) {
    GArray *changes = arena_array(request->arena, sizeof(Change));
    if (!request_changes(request, PARAMETERS(&OPTION_ADD, &OPTION_DROP, &OPTION_CHANGE), changes,
                         error)) {
        return NULL;
    }
    RuleChoice choice = {.name = request_text(request, &OPTION_AFTER_RULES, NULL),
                         .place = {.file = "--after-rules"},
                         .changes = (Change *)changes->data,
                         .change_count = (int)changes->len,
                         .under = &request->choice};
    bool changed = changes->len;
    for (guint i = 0; i < request->settings->len; i++) {
        changed |= g_str_has_prefix(g_array_index(request->settings, Setting, i).key, AFTER_PREFIX);
    }
    if (!changed) {
        bad_input(error, "name the change to compare: --add, --drop, --change, --after-rules, %s%s",
                  play_takes(play, &PARAMETER_COMMANDER) ? "--after-commander, " : "",
                  play_takes(play, &PARAMETER_A) ? "--after-a or --after-b" : "or --after-mix");
        return NULL;
    }
    const Rules *after = request_rules(request, document, &choice, error);
    if (after) {
        document_note_corrections(document, request->rules, after);
    }
    return after;
}

static bool run(Request *request, Document *document, GError **error) {
    Results *results = results_open_named(request, document, COMPARED, error);
    const Rules *after = results ? rules_after(request, results->play, document, error) : NULL;
    return after && results_check_size(results, 1, error) && results_vary(results, after, error) &&
           results_play(results, document, error);
}

const Command COMMAND_COMPARE = {
    .name = "compare",
    .words = "COMMAND [A B]",
    .least_words = 1,
    .most_words = G_MAXINT,
    .summary = "a match-up before and after a change",
    .about = "Plays odds, shoot, fight, line, matrix, table, battle, tournament or rumble before "
             "and after a\n"
             "change, on the same dice, and gives the difference with its interval. --rules, "
             "--with, --without\n"
             "and --set hold for both. --replay shows a battle or rumble after the change.",
    .options = PARAMETERS(&OPTION_ADD, &OPTION_DROP, &OPTION_CHANGE, &OPTION_AFTER_RULES),
    .add_options = add_options,
    .examples =
        "fight Bd Bw:2 --gap 300 --bounds 60 --add shooting-resistance\n"
        "line Pk:4 Bd --equal ap --rules dbm --after-rules dbm24 --after-a Pk:2\n"
        "matrix --play shoot --against Kn --change factors.Kn.shot_at=4\n"
        "battle english french --drop half-ranges\n"
        "rumble --players 3 --set rumble.sets_after_last_entry=12 --change rumble.handicap=20",
    .run = run,
};
