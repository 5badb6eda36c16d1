// Where the camps are, and how their baggage stands.
#include "sim/audit/audit.h"

static bool is_baggage(const Audit *audit, int side, int element) {
    return audit->layout->forces[side].elements[element].command == CAMP_COMMAND;
}

static void check_distances(Audit *audit) {
    const Force *forces = audit->layout->forces;
    Spot camp = spot_of(forces[DEFENDER].camp);
    double across = fmin(camp.x, audit->size - camp.x), along = fmin(camp.y, audit->size - camp.y);
    double least = audit_number(audit, "defender_camp.least");
    double most = audit_number(audit, "defender_camp.most");
    audit_that(audit, audit_between(across, least, most) && audit_between(along, least, most),
               "defender's camp", "it is %.1fp and %.1fp from the nearest edges", across, along);
    double farthest = audit->size - fmin(across, along);
    audit_that(audit, farthest >= audit_number(audit, "defender_camp.from_farthest") - SLACK,
               "farthest edge", "the defender's camp is %.1fp from it", farthest);

    double apart = spots_apart(camp, spot_of(forces[ATTACKER].camp));
    audit_that(audit,
               audit_between(apart, audit_number(audit, "attacker_camp.least"),
                             audit_number(audit, "attacker_camp.most")),
               "attacker's camp", "it is %.1fp from the defender's", apart);
    double margin = INFINITY;
    for (int i = 0; i < forces[ATTACKER].element_count; i++) {
        if (is_baggage(audit, ATTACKER, i)) {
            margin = fmin(margin, polygon_margin(&audit->bases[ATTACKER][i], audit->size));
        }
    }
    audit_that(audit, margin >= audit_number(audit, "attacker_camp.margin") - SLACK, "camp margin",
               "the attacker's is %.1fp from an edge", margin);
}

static void check_going(Audit *audit, int side) {
    for (int piece = 0; piece < audit->layout->ground.piece_count; piece++) {
        const Shape *shape = audit_shape(audit, piece);
        bool fortress = shape->kind.form == FORM_BUA && shape->fortified;
        if (shape->kind.going == GOING_GOOD && !fortress) {
            continue;
        }
        bool partly = false, wholly = true;
        for (int i = 0; i < audit->layout->forces[side].element_count; i++) {
            if (is_baggage(audit, side, i)) {
                Polygon base = audit_inner_base(audit, side, i);
                partly |=
                    polygons_apart(&audit->pieces[piece], &base) <= audit_spread(audit, piece);
                wholly &= polygon_encloses(&audit->pieces[piece], &base);
            }
        }
        audit_that(audit, !partly || (fortress && wholly),
                   fortress ? "camp in a fortified BUA" : "camp going",
                   "the %s's is %s in piece %d", audit_side(side), wholly ? "wholly" : "partly",
                   piece + 1);
    }
}

// An enemy needs the ground just beyond one edge to be on the table and free of baggage.
static bool can_be_reached(const Audit *audit, int side, int element) {
    const Spot *corners = audit->bases[side][element].spots;
    Spot centre = spot_between(corners[0], corners[2], 0.5);
    for (int edge = 0; edge < 4; edge++) {
        Spot beyond =
            spot_between(centre, spot_between(corners[edge], corners[(edge + 1) % 4], 0.5), 2);
        bool open = spot_margin(beyond, audit->size) >= 0;
        for (int i = 0; open && i < audit->layout->forces[side].element_count; i++) {
            open = !is_baggage(audit, side, i) || !polygon_holds(&audit->bases[side][i], beyond);
        }
        if (open) {
            return true;
        }
    }
    return false;
}

// A spot in widths and depths of `base`, from its front left corner.
static Spot cell_of(const Polygon *base, Spot spot) {
    Spot from = base->spots[0];
    double parts[2];
    for (int axis = 0; axis < 2; axis++) {
        Spot to = base->spots[axis ? 3 : 1];
        parts[axis] = ((spot.x - from.x) * (to.x - from.x) + (spot.y - from.y) * (to.y - from.y)) /
                      pow(spots_apart(from, to), 2);
    }
    return (Spot){parts[0], parts[1]};
}

static double baggage_due(const Audit *audit, const Army *army) {
    double elements = 0;
    for (guint c = 0; c < army->commands->len; c++) {
        const ArmyCommand *command = army_command(army, c);
        for (guint i = 0; i < command->contingents->len; i++) {
            elements += command_contingent(command, i)->count;
        }
    }
    const Entry *camp = entry_find(audit->rules->entries, "lists.camp");
    const Entry *from = entry_child(camp, "large_from");
    const Entry *due = entry_child(camp, from && elements >= from->number ? "large" : "small");
    return due ? due->number : NAN;
}

// Bases that do not overlap, have their corners on one grid and fill its box are a rectangle in
// corner-to-corner and edge-to-edge contact.
static void check_block(Audit *audit, int side) {
    const Force *force = &audit->layout->forces[side];
    const Polygon *first = NULL;
    Spot low = {0, 0}, high = {0, 0}, centre = {0, 0};
    double astray = 0;
    int count = 0;
    for (int i = 0; i < force->element_count; i++) {
        if (!is_baggage(audit, side, i)) {
            continue;
        }
        const Polygon *base = &audit->bases[side][i];
        first = first ? first : base;
        for (int corner = 0; corner < 4; corner++) {
            Spot cell = cell_of(first, base->spots[corner]), grid = {round(cell.x), round(cell.y)};
            astray = fmax(astray,
                          hypot((cell.x - grid.x) * spots_apart(first->spots[0], first->spots[1]),
                                (cell.y - grid.y) * spots_apart(first->spots[0], first->spots[3])));
            low = (Spot){fmin(low.x, grid.x), fmin(low.y, grid.y)};
            high = (Spot){fmax(high.x, grid.x), fmax(high.y, grid.y)};
        }
        centre = spot_between(centre, polygon_centroid(base), 1.0 / ++count);
        audit_that(audit, can_be_reached(audit, side, i), "baggage in reach",
                   "the %s's element %d cannot be contacted", audit_side(side), i + 1);
    }
    double due = baggage_due(audit, force->army);
    audit_that(audit, count == due, "baggage count", "the %s has %d, not %.0f", audit_side(side),
               count, due);
    audit_that(audit, astray <= SLACK && lround((high.x - low.x) * (high.y - low.y)) == count,
               "baggage block", "the %s's is not a rectangle in contact", audit_side(side));
    audit_that(audit, count == 0 || spots_apart(centre, spot_of(force->camp)) <= SLACK,
               "baggage at the camp", "the %s's is not centred on it", audit_side(side));
}

void audit_camps(Audit *audit) {
    check_distances(audit);
    for (int side = 0; side < 2; side++) {
        check_going(audit, side);
        check_block(audit, side);
    }
}
