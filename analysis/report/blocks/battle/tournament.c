// The block `tournament`: all against all, with ratings and cycles.
#include "analysis/report/blocks/battle/tournament.h"

#include <gsl/gsl_statistics_double.h>
#include <math.h>

enum { USUAL_BATTLES = 100, NAMED = 3, FEWEST_TO_CORRELATE = 5 };

static bool plan(StudyContext *context, Block *block, GError **error) {
    TournamentBlock *tournament = block->plan = ARENA_NEW(context->arena, TournamentBlock, 1);
    const Node *node = block->node;
    tournament->pairings = arena_array(context->arena, sizeof(Pairing));
    tournament->lists = lists_read(context, node, "armies", 2, error);
    if (!tournament->lists || !terms_read(context, node, &PLAY_BATTLE, &tournament->terms, error) ||
        !effort_read(context, node, "battles", USUAL_BATTLES, &tournament->effort, error)) {
        return false;
    }
    tournament->labels = list_words(lists_labels(context->arena, tournament->lists));
    tournament->effort.share = 1; // a matrix needs every pairing
    Booking booking = {&tournament->terms, NULL, tournament->effort, node->place,
                       tournament->pairings};
    return reply_plan(context, block, &tournament->answer, error) &&
           pairings_book_all(context, &booking, tournament->lists, error);
}

static void find_ratings(StudyContext *context, TournamentBlock *tournament) {
    Arena *arena = context->arena;
    int count = (int)tournament->lists->len;
    Played *played = ARENA_NEW(arena, Played, tournament->pairings->len);
    tournament->armies = ARENA_NEW(arena, const Army *, count);
    for (guint i = 0; i < tournament->pairings->len; i++) {
        const Pairing *pairing = pairing_at(tournament->pairings, i);
        const Scenario *scenario = pairing->comparison->after;
        played[i] = (Played){{scenario, scenario}, .tally = pairing->comparison->tally};
        tournament->armies[pairing->lists[0]] = scenario->armies[0];
        tournament->armies[pairing->lists[1]] = scenario->armies[1];
        Estimate score = score_of(played[i].tally, AFTER);
        precision_note(context, "One army's score against another", "points", 100 * score.low,
                       100 * score.high);
    }
    const Standings *standings = &tournament->standings;
    tournament->standings = standings_new(arena, played, lists_labels(arena, tournament->lists));
    tournament->cycles = standings_cycles(standings, AFTER);
    const Estimate *ratings = tournament->ratings = standings_ratings(standings, AFTER);
    tournament->order = standings_order(standings, ratings);
    tournament->ap = standings->ap[AFTER];
    for (int army = 0; army < count; army++) {
        precision_note(context, "An army's rating", "rating points", ratings[army].low,
                       ratings[army].high);
    }
}

// The army at one end of the ranking, and any whose interval reaches its own. NULL if all do.
static const char *end_words(Arena *arena, const TournamentBlock *tournament, bool top) {
    int count = (int)tournament->lists->len;
    Estimate end = tournament->ratings[tournament->order[top ? 0 : count - 1]];
    GPtrArray *names = arena_list(arena);
    for (int i = 0; i < count; i++) {
        int army = tournament->order[top ? i : count - 1 - i];
        if (tournament->ratings[army].high >= end.low &&
            tournament->ratings[army].low <= end.high) {
            g_ptr_array_add(names, (void *)tournament->standings.names[army]);
        }
    }
    if ((int)names->len == count) {
        return NULL;
    }
    return names->len > NAMED
               ? arena_printf(arena, "one of %u, too close to tell apart", names->len)
               : arena_text(arena, g_strjoinv(" or ", (char **)list_words(names)));
}

static const char *army_words(Arena *arena, const TournamentBlock *tournament, int army) {
    Estimate score = score_of(tournament->standings.by_army[army], AFTER);
    return arena_printf(arena, "%s (%g AP), with a score of %s and a rating of %s",
                        tournament->standings.names[army], tournament->ap[army],
                        say_briefly(arena, score, false),
                        say_signed(arena, tournament->ratings[army].value, 0));
}

static void tell_ap(Arena *arena, const TournamentBlock *tournament, const char **text) {
    size_t count = tournament->lists->len;
    double least = 0, most = 0, *ratings = ARENA_NEW(arena, double, count);
    for (size_t i = 0; i < count; i++) {
        ratings[i] = tournament->ratings[i].value;
    }
    gsl_stats_minmax(&least, &most, tournament->ap, 1, count);
    double r = gsl_stats_correlation(tournament->ap, 1, ratings, 1, count);
    if (count >= FEWEST_TO_CORRELATE && isfinite(r)) {
        say_more(arena, text,
                 "The armies cost from %g to %g AP, and cost accounts for %.0f%% of the variance "
                 "in their ratings (correlation %s).",
                 least, most, 100 * r * r, say_signed(arena, r, 2));
    }
}

static void run(StudyContext *context, const Block *block) {
    Arena *arena = context->arena;
    TournamentBlock *tournament = block->plan;
    Answer *answer = &tournament->answer;
    guint count = tournament->lists->len;
    find_ratings(context, tournament);
    const char *top = end_words(arena, tournament, true),
               *bottom = end_words(arena, tournament, false);
    answer->verdict = top || bottom ? arena_printf(arena, "Strongest: %s. Weakest: %s",
                                                   top ? top : "too close to tell",
                                                   bottom ? bottom : "too close to tell")
                                    : "Too few battles to tell";
    say_more(arena, &answer->explanation,
             "Of %u armies, first place goes to %s. Last place goes to %s.", count,
             army_words(arena, tournament, tournament->order[0]),
             army_words(arena, tournament, tournament->order[count - 1]));
    tell_ap(arena, tournament, &answer->explanation);
    if (tournament->cycles->len) {
        say_more(arena, &answer->explanation,
                 "No one ranking tells it all. There %s %s, in which each army clearly beats the "
                 "next. In the clearest, %s.",
                 tournament->cycles->len == 1 ? "is" : "are",
                 say_many(arena, tournament->cycles->len, "cycle"),
                 cycle_words(&tournament->standings, tournament->standings.names,
                             (Cycle *)tournament->cycles->data));
    } else if (count > 2) {
        say_more(arena, &answer->explanation,
                 "There is no clear cycle of armies that each beat the next.");
    }
    say_more(arena, &answer->small_print,
             "%s for each of %s. A score is wins and half of the undecided battles, allowing for "
             "luck. Ratings "
             "average 0, and a lead of 100 is worth a score of %s. An army shares first or last "
             "place if their 95%% intervals meet. %s",
             say_many(arena, tournament->effort.battles, "battle"),
             say_many(arena, tournament->pairings->len, "pairing"),
             say_share(arena, rating_expects(100), false),
             say_terms(arena, &tournament->terms, true));
}

const BlockKind BLOCK_TOURNAMENT = {
    KEYS("tournament", "armies", "battles", "commander", TERMS_KEYS, "id", REPLY_KEYS),
    .plan = plan, .run = run, .write = tournament_write, .keys_only = true};
