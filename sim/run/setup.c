#include "sim/run/setup.h"

#include "sim/base/words.h"
#include "sim/duel/duel.h"
#include "sim/load/mix.h"
#include "sim/rumble/rules.h"
#include "sim/run/play.h"

#define SETTER(name)                                                                               \
    static bool name(G_GNUC_UNUSED Arena *arena, G_GNUC_UNUSED const Parameter *parameter,         \
                     const Setting *setting, Setup *setup, G_GNUC_UNUSED GError **error)

static bool is_for(const Parameter *parameter, int side) {
    return parameter->side == BOTH_SIDES || parameter->side == SIDE_A + side;
}

static const char *const *lines_of(Arena *arena, const Setting *setting) {
    return arena_own(arena, split_list(setting->text, "\n"), (GDestroyNotify)g_strfreev);
}

// Another army does not inherit the first one's packages.
SETTER(set_side) {
    setup->sides[parameter->side - SIDE_A] = (SideSpec){setting->text, NULL, setting->place};
    return true;
}

SETTER(set_packages) {
    setup->sides[parameter->side - SIDE_A].packages = lines_of(arena, setting);
    return true;
}

SETTER(set_going) {
    int going = 0;
    bool known = read_choice("going", setting->text, GOING_WORDS, &going, error);
    setup->going = known ? (Going)going : setup->going;
    return known;
}

SETTER(set_gap) {
    g_auto(GStrv) ends = g_strsplit(setting->text, "..", 2);
    setup->approaches = same_word(setting->text, "approach");
    setup->has_gap = !setup->approaches;
    setup->gap = setup->last_gap = 0;
    return setup->approaches ||
           (read_paces("the gap", *ends ? *ends : "", 0, MOST_PACES, &setup->gap, error) &&
            (!ends[1] ||
             read_paces("the last gap", ends[1], setup->gap, MOST_PACES, &setup->last_gap, error)));
}

SETTER(set_bounds) {
    return read_int("the number of bounds", setting->text, 1, MOST_BOUNDS, &setup->bounds, error);
}

SETTER(set_bound) {
    setup->bound = word_index(setting->text, (const char *const[]){"a", "b", NULL});
    return setup->bound >= 0 ||
           bad_input(error, "whose bound it is, is a or b, not '%s'", setting->text);
}

SETTER(set_locked) {
    return read_yes_no("locked", setting->text, &setup->locked, error);
}

SETTER(set_equal) {
    int equal = 0;
    bool known = read_choice("thing to make equal", setting->text, EQUAL_WORDS, &equal, error);
    setup->fit.equal = (Equal)MAX(equal, 0);
    return known;
}

SETTER(set_budget) {
    return read_number("the budget", setting->text, 0.5, MOST_BUDGET, 0.5, &setup->fit.budget,
                       error);
}

SETTER(set_most_files) {
    return read_int("the most files", setting->text, 1, MOST_FILES, &setup->fit.most_files, error);
}

SETTER(set_terrain) {
    setup->terrain = setting->text;
    return true;
}

SETTER(set_policy) {
    for (int side = 0; side < 2; side++) {
        setup->policies[side] = is_for(parameter, side) ? setting->text : setup->policies[side];
    }
    return true;
}

SETTER(set_encoding) {
    setup->encoding = setting->text;
    return true;
}

SETTER(set_commander) {
    int style = 0;
    bool known = read_choice("commander", setting->text, STYLE_WORDS, &style, error);
    for (int side = 0; known && side < 2; side++) {
        setup->commanders[side] = is_for(parameter, side) ? (Style)style : setup->commanders[side];
    }
    return known;
}

SETTER(set_weights) {
    setup->weights = setting->text;
    return true;
}

SETTER(set_audit) {
    return read_yes_no("audit", setting->text, &setup->audit, error);
}

// An army's packages follow its name, each after a tab.
SETTER(set_hat) {
    const char *const *names = lines_of(arena, setting);
    int count = (int)g_strv_length((char **)names);
    if (count < 1 || count > MOST_ARMIES) {
        return bad_input(error, "the hat takes from 1 to %d armies, not %d", MOST_ARMIES, count);
    }
    SideSpec *hat = ARENA_NEW(arena, SideSpec, count);
    for (int i = 0; i < count; i++) {
        GStrv parts = arena_own(arena, g_strsplit(names[i], "\t", -1), (GDestroyNotify)g_strfreev);
        hat[i] = (SideSpec){*parts, (const char *const *)parts + 1, setting->place};
    }
    setup->hat = hat;
    setup->hat_count = count;
    return true;
}

// "2.5", or "2h30" or "2:30" as times are printed.
SETTER(set_hours) {
    enum { MOST_HOURS = 12 };
    g_autofree char *text = g_strstrip(g_ascii_strdown(setting->text, -1));
    g_auto(GStrv) parts = g_regex_split_simple("^(\\d+) ?[h:] ?([0-5]\\d)$", text, 0, 0);
    g_auto(GStrv) number = g_regex_split_simple("(?<=\\d) ?h(ours?|rs?)?$", text, 0, 0);
    bool has_minutes = g_strv_length(parts) > 2;
    double hours = 0;
    if (!read_number("the number of hours",
                     has_minutes ? parts[1]
                     : *number   ? *number
                                 : "",
                     0, MOST_HOURS, 0, &hours, error)) {
        return false;
    }
    setup->minutes_of_play =
        (int)(60 * hours + 0.5) + (has_minutes ? (int)g_ascii_strtoll(parts[2], NULL, 10) : 0);
    return setup->minutes_of_play > 0 ||
           bad_input(error, "%s hours leave no time for anyone to enter", setting->text);
}

SETTER(set_players) {
    return read_int("the number of players", setting->text, LEAST_PLAYERS, MOST_PLAYERS,
                    &setup->players, error);
}

SETTER(set_mix) {
    return mix_read(setting->text, setup->mix, error);
}

const Parameter PARAMETER_A = {"a", "SIDE|ARMY", "the first side", .set = set_side, .side = SIDE_A};
const Parameter PARAMETER_B = {"b", "SIDE|ARMY", "the second", .set = set_side, .side = SIDE_B};
const Parameter PARAMETER_GOING = {"going", "KIND", "good, rough or difficult (good)",
                                   .set = set_going};
const Parameter PARAMETER_GAP = {
    "gap", "P", "paces apart (0; a shot, A's range); to fight, also LO..HI or 'approach'",
    .set = set_gap};
const Parameter PARAMETER_BOUNDS = {"bounds", "N",
                                    "stop after this many, unresolved (none; a battle, 48 or more)",
                                    .set = set_bounds};
const Parameter PARAMETER_BOUND = {"bound", "a|b", "whose bound it is (a)", .set = set_bound};
const Parameter PARAMETER_LOCKED = {"locked", NULL, "nobody has just moved into contact",
                                    .set = set_locked};
const Parameter PARAMETER_EQUAL = {"equal", "WHAT",
                                   "make armies equal in ap; or lines in ap, frontage or elements",
                                   .set = set_equal};
const Parameter PARAMETER_BUDGET = {
    "budget", "N", "of that, for each (armies, 150; lines, A's or, of one file, 48, 6 or 12)",
    .set = set_budget};
const Parameter PARAMETER_MOST_FILES = {
    "most-files", "N", "the widest that --equal makes a line (24)", .set = set_most_files};
const Parameter PARAMETER_TERRAIN = {"terrain", "NAME|FILE",
                                     "steppe, farmland, hills, forest, common or own (common)",
                                     .set = set_terrain};
const Parameter PARAMETER_POLICY = {
    "policy", "NAME", "how armies deploy: planned, wary or forward (planned; for a novice, wary)",
    .set = set_policy};
const Parameter PARAMETER_POLICY_A = {"policy-a", "NAME", "how the first army deploys",
                                      .set = set_policy, .side = SIDE_A};
const Parameter PARAMETER_POLICY_B = {"policy-b", "NAME", "how the second army deploys",
                                      .set = set_policy, .side = SIDE_B};
const Parameter PARAMETER_OPTION_A = {
    "option-a",          "NAME",         "a package that the first army takes; repeatable",
    .set = set_packages, .side = SIDE_A, .is_list = true};
const Parameter PARAMETER_OPTION_B = {
    "option-b",          "NAME",         "a package that the second army takes; repeatable",
    .set = set_packages, .side = SIDE_B, .is_list = true};
const Parameter PARAMETER_ENCODING = {"encoding", "NAME",
                                      "of your army lists, such as windows-1252 or utf-16 (utf-8)",
                                      .set = set_encoding, .is_fixed = true};
const Parameter PARAMETER_COMMANDER = {
    "commander", "NAME",
    "balanced, aggressive, cautious, expert, novice, waiting or random (balanced)",
    .set = set_commander};
const Parameter PARAMETER_COMMANDER_A = {"commander-a", "NAME", "the first army's commander",
                                         .set = set_commander, .side = SIDE_A};
const Parameter PARAMETER_COMMANDER_B = {"commander-b", "NAME", "the second army's commander",
                                         .set = set_commander, .side = SIDE_B};
const Parameter PARAMETER_WEIGHTS = {
    "weights", "FILE", "how commanders judge a position, from `dbm24 fit`", .set = set_weights};
const Parameter PARAMETER_AUDIT = {"audit", NULL, "check every step of every game",
                                   .set = set_audit, .is_fixed = true};
const Parameter PARAMETER_ARMIES = {"armies",       "ARMY",           "the armies in the hat",
                                    .set = set_hat, .is_fixed = true, .is_list = true};
const Parameter PARAMETER_PLAYERS = {"players", "N",
                                     "2 to 20 (as many as the armies named, or else 8)",
                                     .set = set_players, .is_fixed = true};
const Parameter PARAMETER_MIX = {"mix", "WAY=N,...",
                                 "weights of loyal, opportunist, gang-up and hang-back (alike)",
                                 .set = set_mix};
const Parameter PARAMETER_MINUTES = {"minutes", "N", "that a player takes over a bound (2)",
                                     .path = "rumble.minutes_a_player", .is_fixed = true};
const Parameter PARAMETER_HOURS = {"hours", "H", "call time after so long, as 3, 2.5 or 2h30",
                                   .set = set_hours};

const Parameter *parameter_named(const Parameter *const *parameters, const char *name) {
    while (*parameters && !same_word((*parameters)->name, name)) {
        parameters++;
    }
    return *parameters;
}

bool setup_set(Arena *arena, const Parameter *parameter, const Setting *setting, Setup *setup,
               GError **error) {
    return !parameter->set || parameter->set(arena, parameter, setting, setup, error) ||
           error_at(error, setting->place);
}

static void spell_text(GString *spelling, const char *text) {
    g_string_append_printf(spelling, "%s\n", text ? text : "");
}

static void spell_side(GString *spelling, const SideSpec *side) {
    for (const char *const *package = side->packages; package && *package; package++) {
        g_string_append_printf(spelling, "%s\t", *package);
    }
    spell_text(spelling, side->text);
}

const char *setup_spelling(Arena *arena, const Setup *setup) {
    GString *spelling = g_string_new(NULL);
    g_string_printf(spelling, "%s %d %d %d %d %d %d %d %g %d %d %d %d\n", setup->play->name,
                    setup->bounds, setup->going, setup->has_gap, setup->gap, setup->bound,
                    setup->locked, setup->fit.equal, setup->fit.budget, setup->fit.most_files,
                    setup->afresh, setup->audit, setup->players);
    spell_text(spelling, setup->terrain);
    spell_text(spelling, setup->weights);
    for (int side = 0; side < 2; side++) {
        spell_side(spelling, &setup->sides[side]);
        spell_text(spelling, setup->policies[side]);
        spell_text(spelling, STYLE_WORDS[setup->commanders[side]]);
    }
    for (int i = 0; i < setup->hat_count; i++) {
        spell_side(spelling, &setup->hat[i]);
    }
    for (Way way = 0; way < WAY_COUNT; way++) {
        g_string_append_printf(spelling, "%d ", setup->mix[way]);
    }
    if (setup->minutes_of_play) {
        g_string_append_printf(spelling, "for %d", setup->minutes_of_play);
    }
    return arena_text(arena, g_string_free(spelling, FALSE));
}
