// A first round of battles finds the values that may be best. Fresh battles then decide among
// those, and there are more of them the closer the first round was.
#include "analysis/methods/decision/rounds.h"

#include "analysis/stats/nearer.h"

// The rulebooks share this many times the battles that any other answer's would.
enum { RULEBOOK_TIMES = 2 };

// The whole of a grid at one value. It has no tally if the grid is not played.
static Slice play_grid(StudyContext *context, const Grid *grid, Alteration alteration) {
    g_autoptr(Arena) arena = arena_new();
    const GPtrArray *played =
        grid->cells ? grid_play_altered(context, arena, grid, &alteration) : NULL;
    return played ? grid_slice(grid, played, GRID_INDEX(EVERY, EVERY, EVERY)) : (Slice){0};
}

// It is 1 if the decision has no `needs`.
static double need_of(StudyContext *context, const Decision *decision, int value,
                      Alteration alteration) {
    alteration.changes = &decision->values[value].change;
    alteration.change_count = 1;
    g_auto(Slice) all = play_grid(context, &decision->needs, alteration);
    return all.tally ? tally_value(all.tally, all.measure, AFTER) : !decision->needs.cells;
}

static void play_duels_and_lines(StudyContext *context, Decision *decision, TriedValue *value) {
    for (PlayScale scale = IN_DUELS; scale < IN_BATTLES; scale++) {
        g_auto(Slice) all = play_grid(context, &decision->grids[scale],
                                      (Alteration){&value->change, 1, .with_trials = true});
        value->scores[scale] = all.tally ? score_of(all.tally, AFTER) : NO_ESTIMATE;
        value->changes[scale] = all.tally ? score_of(all.tally, DIFFERENCE) : NO_ESTIMATE;
        decision->scores_before[scale] = all.tally ? score_of(all.tally, BEFORE) : NO_ESTIMATE;
    }
}

// The values that go on to more battles: the contenders of each ruling and, since a lead has to be
// confirmed against something, the next nearest.
static unsigned finalists_of(const Rounds *first, int reading, unsigned serving, int *times) {
    const Decision *decision = first->decision;
    Yardstick yardstick = decision->rulings->yardstick;
    int nearest = rounds_nearest(first, yardstick, reading, serving);
    int next =
        nearest < 0 ? -1 : rounds_nearest(first, yardstick, reading, serving & ~(1U << nearest));
    unsigned finalists =
        rounds_contenders(first, yardstick, reading, serving) | (next < 0 ? 0 : 1U << next);
    for (int i = 0; decision->matters && i < decision->count; i++) {
        if (finalists >> i & 1 && i != nearest) {
            Estimate lead = rounds_lead(first, yardstick, reading, nearest, i);
            *times = MAX(*times, times_to_confirm(lead, decision->most_times));
        }
    }
    return finalists;
}

static void rule(const Rounds *rounds, int reading, unsigned values, Ruling *ruling) {
    const Decision *decision = rounds->decision;
    int nearest = rounds_nearest(rounds, ruling->yardstick, reading, values);
    ruling->contenders = rounds_contenders(rounds, ruling->yardstick, reading, values);
    ruling->recommended =
        nearest >= 0 && ruling->contenders == 1U << nearest ? nearest : decision->now;
    ruling->target =
        ruling->yardstick == YARDSTICK_EVEN
            ? EVEN_SCORE
            : score_of(rounds_tally(rounds, reading, nearest < 0 ? decision->now : nearest),
                       BEFORE);
}

static void take_scores(const Rounds *fresh, Decision *decision) {
    uint64_t most = 0;
    for (int i = 0; i < decision->count; i++) {
        TriedValue *value = &decision->values[i];
        const Tally *tally = rounds_tally(fresh, 0, i);
        value->scores[IN_BATTLES] = score_of(tally, AFTER);
        value->changes[IN_BATTLES] = score_of(tally, DIFFERENCE);
        value->battles = tally_trials(tally);
        if (value->battles > most) {
            most = value->battles;
            decision->scores_before[IN_BATTLES] = score_of(tally, BEFORE);
        }
    }
}

static bool play_battles(StudyContext *context, Decision *decision, unsigned serving) {
    uint64_t seed = context->experiment->options.seed;
    unsigned all = (1U << decision->count) - 1, finalists[1 + MOST_READINGS] = {0}, any = 0;
    Rounds first = {decision, {{0}}}, fresh = first;
    if (!rounds_play(context, all, seed, 1, &first)) {
        return false;
    }
    decision->first_battles = tally_trials(rounds_tally(&first, 0, 0));
    decision->matters =
        rounds_tally(&first, decision->ruling_count, decision->count - 1)->totals->differed;
    int times = 1;
    for (int i = 0; i < decision->ruling_count; i++) {
        any |= finalists[i] = finalists_of(&first, i, serving, &times);
    }

    if (!rounds_play(context, all, decision->fresh_seed, 1, &fresh) ||
        (times > 1 &&
         !rounds_play(context, any, fresh_seed(decision->fresh_seed + times), times - 1, &fresh))) {
        return false;
    }
    for (int i = 0; i < decision->ruling_count; i++) {
        rule(&fresh, i, finalists[i], &decision->rulings[i]);
    }
    decision->other.yardstick = !decision->rulings->yardstick;
    rule(&fresh, 0, all, &decision->other);
    take_scores(&fresh, decision);
    return true;
}

static void play_costs(StudyContext *context, Decision *decision) {
    for (int i = 0; decision->costs && i < decision->count * COST_STEPS; i++) {
        const GArray *changes =
            decision_cost_changes(context->arena, decision, i / COST_STEPS, i % COST_STEPS);
        g_auto(Slice) all =
            play_grid(context, &decision->grids[IN_BATTLES],
                      (Alteration){(Change *)changes->data, (int)changes->len,
                                   .seed = decision->fresh_seed, .unkept = true, .alone = true});
        decision->values[i / COST_STEPS].at_cost[i % COST_STEPS] =
            all.tally ? score_of(all.tally, AFTER) : NO_ESTIMATE;
    }
}

static Estimate miss_at(const Decision *decision, PlayScale scale, int value) {
    const TriedValue *tried = &decision->values[value];
    return decision->rulings->yardstick == YARDSTICK_EVEN
               ? estimate_less(tried->scores[scale], EVEN_SCORE)
               : tried->changes[scale];
}

static int nearest_at(const Decision *decision, PlayScale scale) {
    int recommended = decision->rulings->recommended, nearest = recommended;
    for (int i = 0; i < decision->count; i++) {
        bool nearer =
            fabs(miss_at(decision, scale, i).value) < fabs(miss_at(decision, scale, nearest).value);
        nearest = decision->values[i].serves && nearer ? i : nearest;
    }
    return is_clearly_nearer(miss_at(decision, scale, nearest),
                             miss_at(decision, scale, recommended))
               ? nearest
               : recommended;
}

static void find_side_effects(StudyContext *context, Decision *decision) {
    int recommended = decision->rulings->recommended;
    Candidate candidate = {.changes = &decision->values[recommended].change,
                           .change_count = recommended != decision->now};
    candidate.rule_file = candidate_rule_file(context, &candidate);
    decision->changed = (Tuning){
        .knobs = g_array_append_val(arena_array(context->arena, sizeof(Knob)), decision->knob),
        .ranked = g_array_append_val(arena_array(context->arena, sizeof(Candidate)), candidate),
        .moves_duels = candidate.change_count};
    tuning_disturb(context, &decision->changed);
}

bool decision_run(StudyContext *context, Decision *decision) {
    unsigned serving = 0;
    for (int i = 0; i < decision->count; i++) {
        TriedValue *value = &decision->values[i];
        value->serves = need_of(context, decision, i, (Alteration){0}) > 0;
        serving |= (unsigned)value->serves << i;
        play_duels_and_lines(context, decision, value);
    }
    if (!play_battles(context, decision, serving)) {
        return false;
    }
    play_costs(context, decision);
    for (PlayScale scale = IN_DUELS; scale < IN_BATTLES; scale++) {
        decision->nearest[scale] = nearest_at(decision, scale);
    }
    find_side_effects(context, decision);
    return !context->experiment->error;
}

// How far the recommended value is from the yardstick under a rulebook.
static bool miss_under(StudyContext *context, const void *asked, const Alteration *rulebook,
                       Estimate *figure, G_GNUC_UNUSED const char **instead) {
    const Decision *decision = asked;
    Alteration alteration = *rulebook;
    if (!(need_of(context, decision, decision->rulings->recommended, alteration) > 0)) {
        *figure = NO_ESTIMATE;
        return true;
    }
    alteration.changes = &decision_recommended(decision)->change;
    alteration.change_count = 1;
    alteration.alone = decision->rulings->yardstick == YARDSTICK_EVEN;
    alteration.times *= RULEBOOK_TIMES;
    g_auto(Slice) all = play_grid(context, &decision->grids[IN_BATTLES], alteration);
    if (!all.tally) {
        return false;
    }
    *figure = alteration.alone ? estimate_less(score_of(all.tally, AFTER), EVEN_SCORE)
                               : score_of(all.tally, DIFFERENCE);
    return true;
}

// A value stays the nearest while the yardstick is less than half way to any other's score. The
// few battles of one rulebook cannot measure those steps, so they are taken to be as under ours.
const Sureness *decision_sureness(StudyContext *context, const Decision *decision) {
    const TriedValue *recommended = decision_recommended(decision);
    ValueRange range = {-INFINITY, INFINITY};
    for (const TriedValue *other = decision->values; other < decision->values + decision->count;
         other++) {
        double edge = (recommended->scores[IN_BATTLES].value - other->scores[IN_BATTLES].value) / 2;
        range.least = other->serves && edge < 0 ? fmax(range.least, edge) : range.least;
        range.most = other->serves && edge > 0 ? fmin(range.most, edge) : range.most;
    }
    return sureness_of(context, &(Conclusion){miss_under, decision, range, true, true});
}
