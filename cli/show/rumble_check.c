// An army is checked by making the rumbles themselves, so that the check cannot disagree with them.
#include "analysis/rumbles/hat.h"
#include "cli/show/rumble.h"

// The fewest players from which every table takes it, or 0. The error is why the next does not.
static int least_players(const Rules *rules, const Army *army, GError **error) {
    int least = 0;
    for (int players = MOST_PLAYERS; players >= LEAST_PLAYERS; players--) {
        if (!hat_takes(rules, army, players, error)) {
            break;
        }
        least = players;
    }
    return least;
}

void rumble_check_print(Arena *arena, const Rules *rules, const Army *army) {
    g_autoptr(GError) why = NULL;
    int least = least_players(rules, army, &why);
    print_paragraph(
        0, !why    ? "Royal Rumble: it may play."
           : least ? arena_printf(arena,
                                  "Royal Rumble: it may play among %d or more; among "
                                  "fewer, %s.",
                                  least, why->message)
                   : arena_printf(arena, "Royal Rumble: it may not play; %s.", why->message));
}

json_t *rumble_check_json(const Rules *rules, const Army *army) {
    g_autoptr(GError) why = NULL;
    int least = least_players(rules, army, &why);
    return json_pack("{sb so so}", "may_play", least > 0, "least_players",
                     least ? json_integer(least) : json_null(), "reason",
                     why ? json_text(why->message) : json_null());
}
