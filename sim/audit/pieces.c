// The size of each piece, and how it lies on the table.
#include "sim/audit/audit.h"

static void check_count(Audit *audit, const char *rule, int count, double most) {
    audit_that(audit, count <= most, rule, "the table has %d, and may have %.0f", count, most);
}

static void check_sizes(Audit *audit) {
    bool regional = audit->layout->regional;
    int huge = 0, large = 0, small = 0;
    for (int i = 0; i < audit->layout->ground.piece_count; i++) {
        if (form_is_linear(audit_shape(audit, i)->kind.form)) {
            continue;
        }
        double longest = polygon_longest(&audit->pieces[i]);
        double narrowest = polygon_narrowest(&audit->pieces[i]);
        huge += longest > audit_number(audit, "sizes.huge.over") + SLACK;
        large += longest > audit_number(audit, "sizes.large.over") + SLACK;
        small += narrowest < audit_number(audit, "sizes.small.under") - SLACK;
        double allowed = (narrowest + SLACK) * audit_number(audit, "sizes.most_proportion");
        audit_that(audit, regional || longest <= allowed, "proportions",
                   "piece %d is %.1fp by %.1fp", i + 1, longest, narrowest);
    }
    check_count(audit, "huge pieces", huge, regional ? 0 : audit_number(audit, "sizes.huge.most"));
    check_count(audit, "large pieces", large,
                audit_number(audit, regional ? "sizes.few" : "sizes.large.most"));
    check_count(audit, "small pieces", small,
                audit_number(audit, regional ? "sizes.few" : "sizes.small.most"));
}

// A bit for each table edge that a spot is on.
static unsigned edges_at(const Audit *audit, Spot spot) {
    const double gaps[] = {spot.x, spot.y, audit->size - spot.x, audit->size - spot.y};
    unsigned edges = 0;
    for (unsigned i = 0; i < G_N_ELEMENTS(gaps); i++) {
        edges |= fabs(gaps[i]) <= SLACK ? 1U << i : 0;
    }
    return edges;
}

// The margin is concave along a straight stretch, which may be farthest inland between its ends.
static double most_margin(const Audit *audit, Spot a, Spot b) {
    while (spots_apart(a, b) > SLACK / 10) {
        Spot near = spot_between(a, b, 0.45), far = spot_between(a, b, 0.55);
        if (spot_margin(near, audit->size) < spot_margin(far, audit->size)) {
            a = near;
        } else {
            b = far;
        }
    }
    return spot_margin(a, audit->size);
}

static void check_river(Audit *audit, int piece) {
    const Polygon *line = &audit->pieces[piece];
    Spot source = line->spots[0], mouth = line->spots[line->count - 1];
    double inland = 0;
    for (int i = 1; i < line->count; i++) {
        inland = fmax(inland, most_margin(audit, line->spots[i - 1], line->spots[i]));
    }
    inland += audit_spread(audit, piece);
    audit_that(audit, inland <= audit_number(audit, "river.within") + SLACK, "river near an edge",
               "its bank is %.1fp from the nearest", inland);
    unsigned edges = edges_at(audit, source) | edges_at(audit, mouth);
    audit_that(audit, edges & (edges - 1), "river edges", "it does not join two different edges");
    double span = spots_apart(source, mouth);
    audit_that(audit, span >= audit_number(audit, "river.least_span") - SLACK, "river span",
               "it leaves %.1fp from where it enters", span);
}

static void check_linear(Audit *audit, int piece) {
    const Polygon *line = &audit->pieces[piece];
    bool river = audit_shape(audit, piece)->kind.form == FORM_RIVER;
    audit_that(audit,
               edges_at(audit, line->spots[0]) && edges_at(audit, line->spots[line->count - 1]),
               "edge to edge", "piece %d has an end that is not on an edge", piece + 1);
    double width = 2 * audit_spread(audit, piece);
    double least = audit_number(audit, river ? "widths.least_river" : "widths.least_road");
    double most = audit_number(audit, river ? "widths.most_river" : "widths.most_road");
    audit_that(audit, audit_between(width, least, most), "width", "piece %d is %.1fp wide",
               piece + 1, width);
    if (river) {
        check_river(audit, piece);
    }
}

void audit_pieces(Audit *audit) {
    check_sizes(audit);
    int forms[FORM_RIVER + 1] = {0};
    for (int i = 0; i < audit->layout->ground.piece_count; i++) {
        Form form = audit_shape(audit, i)->kind.form;
        forms[form]++;
        audit_that(audit, polygon_margin(&audit->pieces[i], audit->size) >= -SLACK, "on the table",
                   "piece %d is over the edge", i + 1);
        if (form_is_linear(form)) {
            check_linear(audit, i);
        }
    }
    check_count(audit, "rivers", forms[FORM_RIVER], 1);
    check_count(audit, "roads", forms[FORM_ROAD], audit_number(audit, "most_roads"));
    check_count(audit, "BUAs", forms[FORM_BUA], 1);
}
