#include "analysis/stats/luck.h"

#include "sim/commander/luck.h"

// A lead is A's wins less B's, so one win more is a lead of 2 more.
#define LEAD_OF_LUCK (2.0 / LUCK_OF_A_WIN)

// These are sums of squares of a unit's lead. The first is about two units' worth of luck, and
// keeps a slope near 0 until there are units to fit it to. The second stands for what was not seen:
// as in a score interval, 3.84 units with a battle overturned, which luck does not explain.
#define RIDGE 2.0
#define UNSEEN (3.84 * 4)
#define STEEPEST 1.5

bool measure_allows_for_luck(const Play *play, const Measure *measure) {
    int last = play->outcomes->count - 1;
    const double *weights = measure->weights;
    bool is_score = play->measures_luck && !measure->metric && !measure->as_counted;
    for (int i = 1; i < last; i++) {
        is_score &= measure->counted[i] && 2 * weights[i] == weights[0] + weights[last];
    }
    return is_score;
}

// Of a unit's lead on its luck.
static double slope_in(const LuckMoments *half, Stage stage) {
    int lead = 2 * (int)stage + LEAD, luck = 2 * (int)stage + LUCK;
    double mean = (double)half->sums[luck] / (double)MAX(half->units, 1);
    double crossed = (double)half->products[lead][luck] - mean * (double)half->sums[lead];
    double squares = (double)half->products[luck][luck] - mean * (double)half->sums[luck];
    double slope =
        crossed * LEAD_OF_LUCK / (fmax(squares, 0) * LEAD_OF_LUCK * LEAD_OF_LUCK + RIDGE);
    return CLAMP(slope, 0, STEEPEST);
}

typedef struct {
    double sum, squares; // the second are about the mean
} Leads;

// Each half's slope is fitted to the other half, so that it has no part in the luck that it weighs.
static Leads leads_of(const Tally *tally, Stage stage, bool less_luck) {
    Leads leads = {0};
    double units = 0;
    for (int i = 0; i < 2; i++) {
        const LuckMoments *half = &tally->luck[i];
        double weights[PARTS] = {0};
        for (Stage each = BEFORE; each <= AFTER; each++) {
            double sign = stage == DIFFERENCE ? 2 * (int)each - 1 : stage == each;
            weights[2 * each + LEAD] = sign;
            weights[2 * each + LUCK] =
                less_luck ? -sign * slope_in(&tally->luck[!i], each) * LEAD_OF_LUCK : 0;
        }
        for (int row = 0; row < PARTS; row++) {
            leads.sum += weights[row] * (double)half->sums[row];
            for (int column = 0; column < PARTS; column++) {
                leads.squares +=
                    weights[row] * weights[column] * (double)half->products[row][column];
            }
        }
        units += (double)half->units;
    }
    leads.squares = fmax(leads.squares - leads.sum * leads.sum / fmax(units, 1), 0);
    return leads;
}

Estimate estimate_less_luck(const Tally *tally, const Measure *measure, Stage stage,
                            Estimate counted) {
    // Rules may change the odds of battles and yet change no battle.
    if (!tally->totals->differed) {
        if (stage == DIFFERENCE) {
            return counted;
        }
        stage = BEFORE;
    }
    double win = measure->weights[0], loss = measure->weights[tally->play->outcomes->count - 1];
    double most = stage == DIFFERENCE ? fabs(win - loss) : fmax(win, loss);
    double least = stage == DIFFERENCE ? -most : fmin(win, loss);
    Leads plain = leads_of(tally, stage, false), adjusted = leads_of(tally, stage, true);
    double shift = (adjusted.sum - plain.sum) * (win - loss) / 2 / (double)tally_trials(tally);
    double value = CLAMP(counted.value + shift, least, most);
    double narrower = sqrt((adjusted.squares + UNSEEN) / (plain.squares + UNSEEN));
    return estimate_clamped((Estimate){value, value + narrower * (counted.low - counted.value),
                                       value + narrower * (counted.high - counted.value)},
                            least, most);
}
