// One rumble of a run, played again to be told or watched.
#include "analysis/render/army_names.h"
#include "analysis/replay/replay.h"
#include "analysis/views/rumble/rumble.h"

typedef struct {
    Arena *arena;
    const Scenario *scenario;
    const Observation *observation;
    Replay *replay;
} Recording;

static const RumbleEnding *ending_of(const Recording *recording) {
    return &((const RumbleRecord *)recording->observation->record)->ending;
}

// Two players may have one army, so each is also known by his place.
static const char *player_name(const Recording *recording, int place) {
    const Seat *seat = &ending_of(recording)->seats[place];
    return arena_printf(recording->arena, "%s (%s in, %s)",
                        scenario_army_name(recording->arena, recording->scenario, seat->army),
                        say_place(recording->arena, place), WAY_WORDS[seat->way]);
}

static void note_pact(void *context, PactNews news, int player, int other) {
    const Recording *recording = context;
    Arena *arena = recording->arena;
    const char *one = player_name(recording, player), *two = player_name(recording, other);
    replay_note(recording->replay,
                news == PACT_MADE ? arena_printf(arena, "A pact: %s and %s.", one, two)
                : news == PACT_BROKEN
                    ? arena_printf(arena, "Betrayal: %s breaks his pact with %s.", one, two)
                    : arena_printf(arena, "The pact of %s and %s ends.", one, two));
}

static Table *seats_table(const Recording *recording) {
    Arena *arena = recording->arena;
    Table *table =
        NEW_TABLE(arena, "Entry", "Army", "AP", "Way", "Came on at", "For bound", "Out in bound");
    bool is_timed = recording->scenario->setup.minutes_of_play;
    if (is_timed) {
        table_add_column(table, "AP destroyed");
    }
    for (int place = 0; place < recording->scenario->setup.players; place++) {
        const Seat *seat = &ending_of(recording)->seats[place];
        table_add_text(table, say_place(arena, place));
        table_add_text(table,
                       scenario_army_name(recording->arena, recording->scenario, seat->army));
        table_add_real(table, seat->half_ap / 2.0);
        table_add_text(table, WAY_WORDS[seat->way]);
        table_add_text(table, seat->gate == NO_GATE     ? "no room"
                              : seat->gate < EDGE_GATES ? "edge"
                                                        : "corner");
        table_add_count_if(table, seat->gate != NO_GATE, seat->entered + 1);
        table_add_count_if(table, seat->out, seat->out);
        if (is_timed) {
            table_add_real(table, seat->half_ap_destroyed / 2.0);
        }
    }
    return table;
}

bool rumble_watch(Arena *arena, const Comparison *comparison, Stage stage, Watched *watched,
                  GError **error) {
    const Scenario *scenario = comparison_at(comparison, stage);
    g_autoptr(Replay) replay = replay_new();
    Recording recording = {arena, scenario, &watched->observation, replay};
    Observers observers = {replay_watcher(replay), NULL, note_pact, &recording};
    watched->observation.observers = watched->with_page ? &observers : NULL;
    bool played =
        comparison_watch(arena, comparison, stage, watched->number, &watched->observation, error);
    watched->observation.observers = NULL;
    const RumbleEnding *ending = ending_of(&recording);
    const char *result = ending->winner != NOBODY
                             ? arena_printf(arena, "Won%s by %s",
                                            ending->on_points ? " on points (our addition)" : "",
                                            player_name(&recording, ending->winner))
                         : ending->drawn ? "Nobody was left standing"
                                         : "Still unresolved";
    watched->words =
        arena_printf(arena, "%s after %s.", result, say_many(arena, ending->bounds, "bound"));
    watched->table = seats_table(&recording);
    watched->json = arena_json(
        arena, json_pack("{sI so sb si}", "number", (json_int_t)watched->number, "winner",
                         ending->winner == NOBODY ? json_null() : json_integer(ending->winner + 1),
                         "drawn", ending->drawn, "bounds", ending->bounds));
    if (!watched->with_page) {
        return played;
    }
    watched->page = arena_text(
        arena,
        replay_page(
            replay, arena_printf(arena, "A Royal Rumble for %d", scenario->setup.players),
            say_trial(arena, rumble_terms(arena, scenario), comparison->seed, watched->number),
            watched->words, played ? error : NULL));
    return played && watched->page;
}
