#include "analysis/methods/even/search.h"

#include "analysis/stats/measure.h"
#include "sim/resize/resize.h"
#include "sim/run/plays/battle.h"

// Each phase has dice of its own. Those that confirm are the ones that `battle` has on that seed.
typedef enum { BISECTING, BRACKETING, CHOOSING, CONFIRMING, RANKING } Phase;

enum { FEWEST_BATTLES = 20, USUAL_RUNS = 4 };

typedef struct {
    const Army *armies[2];
    double points; // A's, over the battles that were fought after bisecting
    uint64_t battles;
} Candidate;

static int elements_of(const EvenSearch *search, const Army *army) {
    return (int)army_strength(search->listed->rules, army).elements;
}

static Army *resized(const EvenSearch *search, int side, int elements) {
    return arena_own(search->experiment->arena,
                     army_resized(search->listed->rules, search->listed->armies[side], elements),
                     (GDestroyNotify)army_free);
}

static bool list_sizes(EvenSearch *search, int side, GError **error) {
    const Army *listed = search->listed->armies[side];
    int own = elements_of(search, listed), last = 0, nearest = own;
    SizeLimits limits = !side && search->holds_a ? (SizeLimits){own, own} : search->limits;
    GPtrArray *sizes = search->sizes[side] = arena_list(search->experiment->arena);
    for (int wanted = limits.least; wanted <= limits.most; wanted++) {
        Army *army = resized(search, side, wanted);
        nearest = elements_of(search, army);
        if (nearest > last && nearest >= limits.least && nearest <= limits.most) {
            g_ptr_array_add(sizes, army);
            last = nearest;
        }
    }
    return sizes->len ||
           bad_input(error,
                     "%s cannot be resized to have from %d to %d elements: with its generals and "
                     "legal commands, the nearest is %d",
                     listed->given, limits.least, limits.most, nearest);
}

bool even_plan(EvenSearch *search, GError **error) {
    if (search->limits.least > search->limits.most) {
        return bad_input(error, "lists.elements.least is %d, which is more than the most, %d",
                         search->limits.least, search->limits.most);
    }
    return experiment_expect_search(search->experiment, search->listed,
                                    USUAL_RUNS * (double)search->battles, search->battles, error) &&
           list_sizes(search, 0, error) && list_sizes(search, 1, error);
}

static const Scenario *scenario_of(const EvenSearch *search, Setup setup) {
    Experiment *experiment = search->experiment;
    GError *error = NULL;
    const Scenario *scenario =
        scenario_new(experiment->arena, experiment->armies, search->listed->rules, &setup, &error);
    if (!scenario) {
        experiment_stop(experiment, error);
    }
    return scenario;
}

// The lists are read back from their text, so that what is printed is what was played.
static const Scenario *scenario_between(const EvenSearch *search, const Army *const armies[2]) {
    Experiment *experiment = search->experiment;
    Setup setup = search->listed->setup;
    for (int side = 0; side < 2; side++) {
        // An army's name leaves out its folder, which here tells its sizes apart.
        const char *text = armies[side]->text;
        g_autofree char *folder = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
        const char *path = arena_printf(experiment->arena, "%.16s/%s", folder, armies[side]->name);
        GError *error = NULL;
        if (!armies_add(experiment->armies, search->listed->rules, path, text, &error)) {
            experiment_stop(experiment, error);
            return NULL;
        }
        setup.sides[side] = (SideSpec){.text = path};
    }
    return scenario_of(search, setup);
}

static uint64_t battles_in(const EvenSearch *search, Phase phase) {
    static const int one_in[] = {10, 2, 2, 1, 2};
    uint64_t battles = MAX(search->battles / one_in[phase], MIN(FEWEST_BATTLES, search->battles));
    return battles + battles % 2;
}

static Comparison *comparison_of(const EvenSearch *search, const Scenario *before,
                                 const Scenario *after, Phase phase) {
    uint64_t seed = search->experiment->options.seed;
    Comparison *comparison = comparison_new(
        search->experiment->arena, before, after, phase >= CONFIRMING ? fresh_seed(seed) : seed,
        phase == CONFIRMING ? 0 : phase + 1, battles_in(search, phase), true);
    g_ptr_array_add(search->comparisons, comparison);
    return comparison;
}

// NULL once the experiment has stopped.
static const Comparison *fight(const EvenSearch *search, const Army *const armies[2], Phase phase) {
    const Scenario *scenario = search->experiment->error ? NULL : scenario_between(search, armies);
    if (!scenario) {
        return NULL;
    }
    g_autoptr(GPtrArray) one = g_ptr_array_new();
    g_ptr_array_add(one, comparison_of(search, NULL, scenario, phase));
    return experiment_run(search->experiment, one) ? one->pdata[0] : NULL;
}

Estimate even_score(const Comparison *comparison) {
    return comparison ? score_of(comparison->tally, AFTER) : NO_ESTIMATE;
}

// How far A's score is above a half. It is NAN once the experiment has stopped.
static double lead_of(const Candidate *candidate) {
    return candidate->points / (double)candidate->battles - 0.5;
}

static double lead_after(const EvenSearch *search, Candidate *candidate, Phase phase) {
    uint64_t battles = battles_in(search, phase);
    candidate->points +=
        even_score(fight(search, candidate->armies, phase)).value * (double)battles;
    candidate->battles += battles;
    return lead_of(candidate);
}

// From the best for A to the best for B. A leaves the size `held` only where B is at a limit.
static GArray *candidates_from(const EvenSearch *search, int held) {
    GArray *candidates = arena_array(search->experiment->arena, sizeof(Candidate));
    const GPtrArray *a = search->sizes[0], *b = search->sizes[1];
    for (int i = (int)a->len - 1, j = 0; i >= 0;) {
        Candidate candidate = {.armies = {a->pdata[i], b->pdata[j]}};
        g_array_append_val(candidates, candidate);
        if (i == held && j + 1 < (int)b->len) {
            j++;
        } else {
            i--;
        }
    }
    return candidates;
}

// Of those from `first` to `last`, but for `other`.
static Candidate *nearest_even(Candidate *first, const Candidate *last, const Candidate *other) {
    Candidate *best = NULL;
    for (Candidate *one = first; one <= last; one++) {
        if (one != other && (!best || fabs(lead_of(one)) < fabs(lead_of(best)))) {
            best = one;
        }
    }
    return best;
}

static bool is_clearly_uneven(const Candidate *candidate) {
    double noise = 2 / sqrt((double)candidate->battles); // four standard errors, at the most
    return fabs(lead_of(candidate)) > MAX(EVEN_MARGIN, noise);
}

static Candidate choose(EvenSearch *search, const GArray *candidates) {
    Candidate *first = (Candidate *)candidates->data, *last = first + candidates->len - 1;
    Candidate *low = first, *high = last;
    while (high - low > 1) {
        Candidate *middle = low + (high - low) / 2;
        *(even_score(fight(search, middle->armies, BISECTING)).value > 0.5 ? &low : &high) = middle;
    }
    // So few battles may have misled, so the bracket widens until it holds an even score.
    double at_low = lead_after(search, low, BRACKETING);
    double at_high = high > low ? lead_after(search, high, BRACKETING) : at_low;
    while (at_low < 0 && at_high < 0 && low > first) {
        at_low = lead_after(search, --low, BRACKETING);
    }
    while (at_high > 0 && at_low > 0 && high < last) {
        at_high = lead_after(search, ++high, BRACKETING);
    }
    search->at_limit = at_low * at_high > 0;
    Candidate *best = nearest_even(low, high, NULL), *second = nearest_even(low, high, best);
    if (search->at_limit && is_clearly_uneven(best)) {
        return at_low > 0 ? *last : *first;
    }
    if (second &&
        fabs(lead_after(search, second, CHOOSING)) < fabs(lead_after(search, best, CHOOSING))) {
        best = second;
    }
    return *best;
}

static int size_nearest_listed(const EvenSearch *search) {
    const GPtrArray *sizes = search->sizes[0];
    int own = elements_of(search, search->listed->armies[0]), index = 0;
    while (index + 1 < (int)sizes->len && elements_of(search, sizes->pdata[index]) < own) {
        index++;
    }
    return index;
}

static int by_side_and_change(const void *first, const void *second) {
    const PackageEffect *a = first, *b = second;
    double gains[] = {a->comparison ? a->change.value : -2, b->comparison ? b->change.value : -2};
    return a->side != b->side ? a->side - b->side : (gains[0] < gains[1]) - (gains[0] > gains[1]);
}

static const Comparison *with_package(const EvenSearch *search, const Scenario *even, int side,
                                      const Package *package) {
    const Army *army = even->armies[side];
    for (guint i = 0; i < army->packages->len; i++) {
        if (g_str_equal(army_package(army, i)->name, package->name)) {
            const char **names = ARENA_NEW(search->experiment->arena, const char *, 2);
            Setup setup = even->setup;
            names[0] = package->name;
            setup.sides[side].packages = names;
            const Scenario *after = scenario_of(search, setup);
            return after ? comparison_of(search, even, after, RANKING) : NULL;
        }
    }
    return NULL;
}

static GArray *rank_packages(const EvenSearch *search, const Scenario *even) {
    GArray *effects = arena_array(search->experiment->arena, sizeof(PackageEffect));
    GPtrArray *comparisons = arena_list(search->experiment->arena);
    for (int side = 0; side < 2; side++) {
        const Army *listed = search->listed->armies[side];
        for (guint i = 0; i < listed->packages->len; i++) {
            const Package *package = army_package(listed, i);
            PackageEffect effect = {side, package, with_package(search, even, side, package),
                                    NO_ESTIMATE};
            g_array_append_vals(effects, &effect, !package->taken);
            if (effect.comparison) {
                g_ptr_array_add(comparisons, (void *)effect.comparison);
            }
        }
    }
    experiment_expect(search->experiment, comparisons);
    bool played = experiment_run(search->experiment, comparisons);
    for (guint i = 0; played && i < effects->len; i++) {
        PackageEffect *effect = &g_array_index(effects, PackageEffect, i);
        if (effect->comparison) {
            effect->change = estimate_times(score_of(effect->comparison->tally, DIFFERENCE),
                                            effect->side ? -1 : 1);
        }
    }
    g_array_sort(effects, by_side_and_change);
    return effects;
}

bool even_run(EvenSearch *search) {
    int own = size_nearest_listed(search);
    Candidate best = choose(search, candidates_from(search, own));
    bool at_limit = search->at_limit;
    // One element of B may carry the score right across the even band. A is then tried one size
    // larger, and one smaller.
    for (int held = own + 1; held >= own - 1; held -= 2) {
        if (!at_limit && is_clearly_uneven(&best) && held >= 0 &&
            held < (int)search->sizes[0]->len) {
            Candidate other = choose(search, candidates_from(search, held));
            best = fabs(lead_of(&other)) < fabs(lead_of(&best)) ? other : best;
        }
    }
    search->at_limit = at_limit;
    const Comparison *confirmed = fight(search, best.armies, CONFIRMING);
    if (confirmed && search->ranks_packages) {
        search->packages = rank_packages(search, confirmed->after);
    }
    search->confirmed = search->experiment->error ? NULL : confirmed;
    return search->confirmed;
}

Estimate even_try(EvenSearch *search, int elements) {
    const Army *const armies[] = {search->sizes[0]->pdata[size_nearest_listed(search)],
                                  resized(search, 1, elements)};
    const Scenario *confirmed = search->confirmed ? search->confirmed->after : NULL;
    bool is_known = confirmed && g_str_equal(confirmed->armies[0]->text, armies[0]->text) &&
                    g_str_equal(confirmed->armies[1]->text, armies[1]->text);
    return even_score(is_known ? search->confirmed : fight(search, armies, CONFIRMING));
}
