// Who placed each piece, and where it went given those before it.
#include "sim/audit/audit.h"

enum { QUARTERS = 4 };

static int count_before(const Audit *audit, int piece, Form form) {
    int count = 0;
    for (int i = 0; i < piece; i++) {
        count += audit_shape(audit, i)->kind.form == form;
    }
    return count;
}

static bool meets_earlier(const Audit *audit, int piece, Form form) {
    for (int i = 0; i < piece; i++) {
        if (audit_shape(audit, i)->kind.form == form &&
            polygons_apart(&audit->pieces[i], &audit->pieces[piece]) <=
                audit_spread(audit, i) + audit_spread(audit, piece) + SLACK) {
            return true;
        }
    }
    return false;
}

static void check_turns(Audit *audit) {
    const Ground *ground = &audit->layout->ground;
    audit_that(audit,
               ground->piece_count > 0 && ground->pieces[0].placed_by == ATTACKER &&
                   form_is_linear(audit_shape(audit, 0)->kind.form),
               "first piece", "it is not the attacker's road or river");
    int counts[2] = {0}, due = ATTACKER;
    for (int i = 0; i < ground->piece_count; i++) {
        const Piece *piece = &ground->pieces[i];
        bool costless = piece->shape->kind.form == FORM_ROAD &&
                        count_before(audit, i, FORM_ROAD) == 1 &&
                        count_before(audit, i, FORM_RIVER) > 0;
        audit_that(audit, piece->free == costless, "free road", "piece %d should %s", i + 1,
                   costless ? "be free" : "count");
        audit_that(audit, piece->placed_by == due, "turn about", "piece %d was the %s's to place",
                   i + 1, audit_side(due));
        if (!costless) {
            counts[piece->placed_by == DEFENDER]++;
            due = !due;
        }
    }
    for (int side = 0; side < 2; side++) {
        audit_that(audit, counts[side] == audit_number(audit, "pieces_each"), "pieces each",
                   "the %s placed %d", audit_side(side), counts[side]);
    }
}

static void check_meetings(Audit *audit) {
    for (int i = 0; i < audit->layout->ground.piece_count; i++) {
        Form form = audit_shape(audit, i)->kind.form;
        if (form == FORM_ROAD && count_before(audit, i, FORM_ROAD) > 0) {
            audit_that(audit, meets_earlier(audit, i, FORM_ROAD), "roads meet",
                       "piece %d joins no earlier road", i + 1);
        } else if (form == FORM_BUA) {
            audit_that(
                audit, meets_earlier(audit, i, FORM_ROAD) || meets_earlier(audit, i, FORM_RIVER),
                "BUA on a road or river", "piece %d touches none that was already placed", i + 1);
        }
    }
}

// A piece belongs to the quarter with its centroid, and a road or river to none.
static void check_quarters(Audit *audit) {
    const Ground *ground = &audit->layout->ground;
    Spot middle = {audit->size / 2, audit->size / 2};
    bool taken[QUARTERS] = {0};
    int empty = QUARTERS, counted = 0;
    for (int i = 0; i < ground->piece_count; i++) {
        counted += !ground->pieces[i].free;
        if (form_is_linear(audit_shape(audit, i)->kind.form)) {
            continue;
        }
        Spot centre = polygon_centroid(&audit->pieces[i]);
        double share = polygon_share_in_quarter(&audit->pieces[i], middle, centre);
        audit_that(audit, counted > QUARTERS || share >= 0.5, "mostly in a quarter",
                   "only %.0f%% of piece %d is in its own", 100 * share, i + 1);
        int quarter = (centre.x >= middle.x) + 2 * (centre.y >= middle.y);
        audit_that(audit, !taken[quarter] || empty == 0, "empty quarter",
                   "piece %d shares a quarter while another has none", i + 1);
        empty -= !taken[quarter];
        taken[quarter] = true;
    }
}

void audit_placing(Audit *audit) {
    check_turns(audit);
    check_meetings(audit);
    check_quarters(audit);
}
