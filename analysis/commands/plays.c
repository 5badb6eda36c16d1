// The commands that play one thing under one set of rules.
#include "analysis/commands/plays.h"

#include "analysis/render/wording.h"
#include "analysis/views/duel/duel.h"
#include "analysis/views/views.h"
#include "sim/base/words.h"

void add_view_options(G_GNUC_UNUSED Arena *arena, const Command *command, GPtrArray *options) {
    view_add_options(view_named(command->name), options);
}

void add_every_option(G_GNUC_UNUSED Arena *arena, G_GNUC_UNUSED const Command *command,
                      GPtrArray *options) {
    for (const View *const *view = VIEWS; *view; view++) {
        view_add_options(*view, options);
    }
}

// compare and sweep accept the options of every command that they work on.
static bool check_owner(Arena *arena, const View *named, const char *key, GError **error) {
    const char *name = key + (g_str_has_prefix(key, AFTER_PREFIX) ? strlen(AFTER_PREFIX) : 0);
    GPtrArray *owners = arena_list(arena);
    for (const View *const *view = VIEWS; *view; view++) {
        GPtrArray *options = arena_list(arena);
        view_add_options(*view, options);
        if (parameter_named((const Parameter *const *)list_words(options), name)) {
            g_ptr_array_add(owners, (void *)(*view)->name);
        }
    }
    return !owners->len || g_ptr_array_find(owners, named->name, NULL) ||
           bad_input(error, "--%s means nothing to %s; it belongs to %s", key, named->name,
                     say_list(arena, owners));
}

Results *results_open_named(Request *request, Document *document, Method method, GError **error) {
    GPtrArray *names = arena_list(request->arena);
    for (const View *const *view = VIEWS; *view; view++) {
        g_ptr_array_add(names, (void *)(*view)->name);
    }
    int index = 0;
    bool fits = read_choice(arena_printf(request->arena, "command to %s", request->command->name),
                            request->words->pdata[0], list_words(names), &index, error);
    for (guint i = 0; fits && i < request->settings->len; i++) {
        fits = check_owner(request->arena, VIEWS[index],
                           g_array_index(request->settings, Setting, i).key, error);
    }
    return fits ? results_open(request, document, VIEWS[index], method, 1, error) : NULL;
}

static bool run(Request *request, Document *document, GError **error) {
    Results *results =
        results_open(request, document, view_named(request->command->name), PLAYED_ALONE, 0, error);
    if (!results || !results_play(results, document, error)) {
        return false;
    }
    // CSV has no place for a story.
    if (request->format == FORMAT_CSV && request_find(request, &OPTION_TRACE)) {
        g_ptr_array_extend(document->remarks, (GPtrArray *)results_trace(results), NULL, NULL);
    }
    return true;
}

const Command COMMAND_ODDS = {
    .name = "odds",
    .words = "A B",
    .least_words = 2,
    .most_words = 2,
    .summary = "one close combat",
    .about = "The odds of one close combat, with the rule behind each modifier.",
    .add_options = add_view_options,
    .examples = "Sp Ax\n"
                "Kn 'Bw(S):2' --bound b --locked\n"
                "Pk:2 Bd,overlaps=1 --set support.pike.rank2=2",
    .run = run,
};

const Command COMMAND_SHOOT = {
    .name = "shoot",
    .words = "A B",
    .least_words = 2,
    .most_words = 2,
    .summary = "one shooting exchange",
    .about = "The odds when A shoots at B, in A's bound. B shoots back if it has the range.",
    .add_options = add_view_options,
    .examples = "'Bw(S):2' Kn\n"
                "Bw,aided=2 Bd --with shooting-resistance\n"
                "Art Bw --gap 100 --format json",
    .run = run,
};

const Command COMMAND_FIGHT = {
    .name = "fight",
    .words = "A B",
    .least_words = 2,
    .most_words = 2,
    .summary = "a fight to its end",
    .about =
        "Two columns move, shoot and fight, bound by bound and A first, until a front element is\n"
        "destroyed or flees. Gives who wins, how long it takes, and the AP lost.",
    .options = PARAMETERS(&OPTION_TRACE),
    .add_options = add_view_options,
    .examples = "Pk:2 Bd\n"
                "Kn 'Bw(S):2' --gap 400 --trace\n"
                "Bd Art --gap 600 --rules dbm",
    .run = run,
};

const Command COMMAND_LINE = {
    .name = "line",
    .words = "A B",
    .least_words = 2,
    .most_words = 2,
    .summary = "line against line, until one breaks",
    .about = "Two lines meet, with overlaps, flank attacks, aided shots and PIPs, until one has "
             "lost a third.\n"
             "A line is its files from its own left to right, each written as a side: '4x Pk:2 + "
             "2x Ps'.",
    .add_options = add_view_options,
    .examples = "'6x Pk:2' '6x Bd'\n"
                "Pk:2 Bd --equal ap --budget 48\n"
                "'Ps + 4x Kn + Ps' '6x Bw:2' --gap 400 --svg charge.svg",
    .run = run,
};

const Command COMMAND_MATRIX = {
    .name = "matrix",
    .words = "",
    .summary = "every troop against every other",
    .about =
        "Plays every troop against every other, and shows one measure of each pair. JSON and CSV\n"
        "hold every outcome.",
    .add_options = add_view_options,
    .examples = "--troops types\n"
                "--play shoot --against 'Kn, Bd, Sp' --measure a_wins\n"
                "--play fight --troops Pk --against types --depth 2 --svg pikes.svg",
    .run = run,
};

const Command COMMAND_BATTLE = {
    .name = "battle",
    .words = "ARMY ARMY",
    .least_words = 2,
    .most_words = 2,
    .summary = "whole battles between two armies",
    .about = "Fights 2,000 whole battles, unless --trials says otherwise. Each table is fought on "
             "twice: the\n"
             "first army attacks in the even trials, and the second in the odd. With --replay or "
             "--number and\n"
             "no --trials, it fights just that one battle.",
    .add_options = add_view_options,
    .examples = "english scots --terrain hills\n"
                "swiss norman --equal ap --budget 180\n"
                "macedonian persian --replay battle.html --number 7\n"
                "norman norman --commander-b cautious --save run.json --format json",
    .run = run,
};

const Command COMMAND_TOURNAMENT = {
    .name = "tournament",
    .words = "[ARMY...]",
    .most_words = G_MAXINT,
    .summary = "whole battles, all against all, with ratings",
    .about =
        "Fights each army against each other, and by default all that ship. --trials is for "
        "each pairing\n"
        "(100). It gives ratings beside AP, the scores of every pairing, cycles of armies that "
        "each beat\n"
        "the next, and the attacker's advantage.",
    .add_options = add_view_options,
    .examples = "english french scots --svg ratings.svg\n"
                "norman viking --commander aggressive --save run.json --format csv",
    .run = run,
};
