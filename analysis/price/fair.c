// A fair price: the budget shared among as many elements as it takes to score 50% against the
// field.
#include "analysis/price/prices.h"

#include <math.h>

enum { SEARCH_SHARE = 8 };

static Estimate score_at(const Prices *prices, const Ground *ground, const Side *file, int files,
                         uint64_t trials) {
    g_autoptr(GArray) bouts = g_array_new(FALSE, FALSE, sizeof(Bout));
    prices_add_bouts(prices, file, files, trials, bouts);
    bouts_play(ground, (Bout *)bouts->data, bouts->len);
    return bouts_score((Bout *)bouts->data, bouts->len);
}

// Roughly, the files that score a half; infinite if no line does. Few trials, on other dice.
static double search(const Prices *prices, const Side *file) {
    Ground ground = prices->ground;
    ground.seed = fresh_seed(ground.seed);
    int low = 0, high = MOST_FILES + 1;
    double below = 0, above = 1;
    while (high - low > 1) {
        int middle = CLAMP((int)lround(sqrt(MAX(low, 1) * high)), low + 1, high - 1);
        double score =
            score_at(prices, &ground, file, middle, prices->trials / SEARCH_SHARE + 1).value;
        *(score < 0.5 ? &low : &high) = middle;
        *(score < 0.5 ? &below : &above) = score;
    }
    return high > MOST_FILES ? INFINITY : MAX(1, low + (0.5 - below) / (above - below));
}

// The depth that needs the fewest elements, or the deepest if none has enough. Gives its files.
static int choose_depth(const Prices *prices, Price *price) {
    double fewest = INFINITY;
    for (int depth = 1; depth <= MAX(DEEPEST_PRICED, price->file.depth); depth++) {
        Side file = file_at_depth(price->file, depth);
        double elements = depth * search(prices, &file);
        if (elements < fewest || isinf(fewest)) {
            fewest = elements;
            price->fair_depth = depth;
        }
    }
    return (int)fmin(fewest / price->fair_depth, MOST_FILES);
}

typedef struct {
    int files;
    double scores[3]; // the estimate, then the two ends of its interval
} Point;

static Point point_at(const Prices *prices, const Price *price, int files) {
    Side file = file_at_depth(price->file, price->fair_depth);
    Estimate score = score_at(prices, &prices->ground, &file, files, prices->trials);
    return (Point){files, {score.value, score.low, score.high}};
}

// The files at which one of the three curves passes a half, for the first time or the last: 0 if it
// starts above, and infinite if it ends below.
static double crossing(const GArray *points, int curve, bool last) {
    const Point *all = (Point *)points->data;
    double files = all->scores[curve] >= 0.5 ? 0 : INFINITY;
    for (guint i = 1; i < points->len && (last || isinf(files)); i++) {
        double below = all[i - 1].scores[curve], above = all[i].scores[curve];
        if (above < 0.5) {
            files = INFINITY;
        } else if (below < 0.5) {
            files = all[i - 1].files +
                    (0.5 - below) / (above - below) * (all[i].files - all[i - 1].files);
        }
    }
    return files;
}

void price_find_fair(const Prices *prices, Price *price) {
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(Point));
    Point first = point_at(prices, price, choose_depth(prices, price)), last = first;
    g_array_append_val(points, first);
    // Outwards, until one end is clearly under a half and the other clearly over.
    for (int step = 1; first.scores[2] >= 0.5 && first.files > 1; step *= 2) {
        first = point_at(prices, price, MAX(1, first.files - step));
        g_array_prepend_val(points, first);
    }
    for (int step = 1; last.scores[1] < 0.5 && last.files < MOST_FILES; step *= 2) {
        last = point_at(prices, price, MIN(MOST_FILES, last.files + step));
        g_array_append_val(points, last);
    }
    double each = prices->budget / price->fair_depth, files = crossing(points, 0, false);
    double fewest = crossing(points, 2, false), most = crossing(points, 1, true);
    price->bounded = files > 0 && isfinite(files);
    price->beyond_one_file = files == 0;
    price->fair = (Estimate){each / CLAMP(files, 1, MOST_FILES), each / MAX(most, 1),
                             fewest > 0 ? each / MIN(fewest, MOST_FILES) : INFINITY};
}
