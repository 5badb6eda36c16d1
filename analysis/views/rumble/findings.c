#include "analysis/views/rumble/findings.h"

Fairness fairness_of(Estimate times_fair, double margin) {
    return times_fair.low > 1 + margin                                     ? ABOVE_FAIR
           : times_fair.high < 1 - margin                                  ? BELOW_FAIR
           : times_fair.low >= 1 - margin && times_fair.high <= 1 + margin ? NEAR_FAIR
                                                                           : FAIRNESS_UNSURE;
}

const char *fairness_words(Arena *arena, const char *const *labels, const Estimate *times_fair,
                           guint count, double margin) {
    static const char *const openings[][2] = {
        {"Over", "above"}, {"Over", "below"}, {"Within", "of"}};
    const char *words = NULL;
    for (Fairness fairness = 0; fairness < FAIRNESS_COUNT; fairness++) {
        GPtrArray *named = arena_list(arena);
        for (guint i = 0; i < count; i++) {
            if (fairness_of(times_fair[i], margin) == fairness) {
                g_ptr_array_add(named, (void *)labels[i]);
            }
        }
        if (named->len && fairness != FAIRNESS_UNSURE) {
            say_more(arena, &words, "%s %s %s %s: %s.", openings[fairness][0],
                     say_margin(arena, margin), openings[fairness][1],
                     words ? "it" : "the fair share", say_list(arena, named));
        } else if (named->len && words) {
            say_more(arena, &words, "Too close to tell: %s.",
                     named->len > WAY_COUNT ? "the rest" : say_list(arena, named));
        }
    }
    return words ? words
                 : arena_printf(arena,
                                "Too few rumbles to tell which are within %s of the fair share.",
                                say_margin(arena, margin));
}

const char *say_figure(Arena *arena, Rumbles rumbles, int figure) {
    return quantity_in_full(arena, rumbles_quantity(rumbles, figure));
}

const char *finding_furthest(Arena *arena, Rumbles rumbles) {
    Inequality worst = tally_inequality(rumbles.tally, RUMBLE_ENTRY, rumbles.stage);
    return isnan(worst.gap.value)
               ? "no rumble ended with a winner"
               : arena_printf(arena, "the %s to enter wins %s times his fair share",
                              say_place(arena, worst.item),
                              quantity_in_full(arena, quantity_number(worst.times)));
}

const char *say_furthest(Arena *arena, Rumbles rumbles) {
    Inequality worst = tally_inequality(rumbles.tally, RUMBLE_ENTRY, rumbles.stage);
    return isnan(worst.gap.value)
               ? "none decided"
               : arena_printf(arena, "%s, %s", say_place(arena, worst.item),
                              quantity_in_full(arena, quantity_number(worst.times)));
}

const char *verdict_on_entry(Rumbles rumbles, double margin) {
    Estimate gap = tally_inequality(rumbles.tally, RUMBLE_ENTRY, rumbles.stage).gap;
    return gap.low > margin     ? "The order of entry is not fair"
           : gap.high <= margin ? "The order of entry is fair"
                                : "Too few rumbles to tell whether the order of entry is fair";
}

static const char *finding_on_entry(Arena *arena, Rumbles rumbles, double margin) {
    int players = rumbles.scenario->setup.players;
    uint64_t decided = rumbles_amount(rumbles, RUMBLE_DECIDED), all = tally_trials(rumbles.tally);
    if (!decided) {
        return "No rumble ended with a winner, so nothing can be said of who wins.";
    }
    const char *words = arena_printf(
        arena,
        "%s, if that means that every place is within %s of its share. The last to enter wins %s "
        "of the decided rumbles and the first %s, where the fair share is %s. Furthest from it, "
        "%s.",
        verdict_on_entry(rumbles, margin), say_margin(arena, margin),
        say_figure(arena, rumbles, RUMBLE_ENTRY + players - 1),
        say_figure(arena, rumbles, RUMBLE_ENTRY), say_share(arena, 1.0 / players, true),
        finding_furthest(arena, rumbles));
    if ((double)decided < 0.8 * (double)all) {
        say_more(arena, &words,
                 "Only %s ended with a winner, and the rest might have gone otherwise.",
                 say_part(arena, decided, all));
    }
    return words;
}

const char *finding_on_wins(Arena *arena, Rumbles rumbles, int first, double margin) {
    if (first == RUMBLE_ENTRY) {
        return finding_on_entry(arena, rumbles, margin);
    }
    const GArray *figures = rumbles_figures(arena, rumbles, first, false);
    const char **labels = ARENA_NEW(arena, const char *, figures->len);
    Estimate *times_fair = ARENA_NEW(arena, Estimate, figures->len);
    for (guint i = 0; i < figures->len; i++) {
        int figure = g_array_index(figures, int, i);
        labels[i] = rumbles_label(arena, rumbles, figure);
        times_fair[i] = rumbles_times_fair(rumbles, figure, (int)figures->len);
    }
    return fairness_words(arena, labels, times_fair, figures->len, margin);
}

const char *finding_on_out(Arena *arena, Rumbles rumbles) {
    return rumbles_amount(rumbles, RUMBLE_OUT)
               ? arena_printf(arena,
                              "The first to enter is out before all are on in %s of rumbles. When "
                              "he is put out, it is after %s bounds on average.",
                              say_figure(arena, rumbles, RUMBLE_OUT_EARLY),
                              say_figure(arena, rumbles, RUMBLE_LASTED))
               : "The first to enter was never put out.";
}

const char *finding_on_length(Arena *arena, Rumbles rumbles) {
    return arena_printf(
        arena,
        "At %g min a player a bound, book the room for %s if the players of a bound move in turn, "
        "or %s if they move at once: %g%% of rumbles have ended or been stopped by then.%s",
        rumbles.scenario->minutes,
        quantity_in_full(arena, rumbles_booking(rumbles, RUMBLE_IN_TURN)),
        quantity_in_full(arena, rumbles_booking(rumbles, RUMBLE_AT_ONCE)), 100 * BOOKED_SHARE,
        rumbles_booking_is_cut(rumbles)
            ? " So many are stopped unresolved that playing them out would take longer."
            : "");
}

const char *finding_on_winner(Arena *arena, Rumbles rumbles) {
    const Scenario *scenario = rumbles.scenario;
    return arena_printf(
        arena,
        "%s of rumbles end with a winner. Drawn, with nobody left standing: %s. Stopped %s after "
        "the last entry, and timed as ending there: %s.",
        say_first(arena, say_figure(arena, rumbles, RUMBLE_DECIDED)),
        say_count(arena, rumble_counters(rumbles.tally, rumbles.stage)->drawn),
        scenario->rules
            ? say_many(arena, scenario_rumble_rules(scenario)->sets_after_last_entry, "set")
            : "at the limit",
        say_count(arena, rumbles_stopped(rumbles)));
}
