#include "tests/sim/audit/sample.h"

#include <criterion/criterion.h>

static void reshape(Sample *sample, int piece, Outline outline) {
    sample->layout.ground.pieces[piece].outline = outline;
}

static void make_large(Sample *sample, int count) {
    const int pieces[] = {WOOD, HILL, SCRUB, ROCKS, TOWN};
    const Outline outlines[] = {rectangle(0, 0, 650, 300), rectangle(1300, 0, 1950, 300),
                                rectangle(0, 2100, 650, 2400), rectangle(1300, 2100, 1950, 2400),
                                rectangle(1220, 1400, 1870, 1700)};
    for (int i = 0; i < count; i++) {
        reshape(sample, pieces[i], outlines[i]);
    }
}

static void make_small(Sample *sample, int count) {
    const int pieces[] = {WOOD, HILL, SCRUB, ROCKS, TOWN};
    for (int i = 0; i < count; i++) {
        Point *points = sample->layout.ground.pieces[pieces[i]].outline.points;
        points[2].y = points[3].y = points[0].y + 199 * PACE;
    }
}

Test(audit_terrain, a_legal_layout_has_no_breach) {
    g_autoptr(Sample) sample = sample_new("");
    sample_expect(sample, NULL);
}

Test(audit_terrain, the_numbers_are_the_rule_sets) {
    static const char *const checks[][2] = {
        {"--set table.size=2500", "table"},
        {"--set table.pieces_each=3", "pieces each"},
        {"--set table.most_roads=1", "roads"},
        {"--set lists.camp.large_from=6", "baggage count"},
        {"--set table.river.within=200", "river near an edge"},
        {"--set table.zone.within=300", "near own camp"},
        {"--set table.defender_camp.from_farthest=1801", "farthest edge"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(checks); i++) {
        g_autoptr(Sample) sample = sample_new(checks[i][0]);
        sample_expect(sample, checks[i][1]);
    }
}

Test(audit_terrain, pooled_pieces_keep_to_the_size_rules) {
    g_autoptr(Sample) sample = sample_new("");
    reshape(sample, WOOD, rectangle(0, 0, 1200, 310));
    sample_expect(sample, NULL);
    reshape(sample, WOOD, rectangle(0, 0, 1200, 310));
    reshape(sample, SCRUB, rectangle(0, 2090, 1200, 2400));
    sample_expect(sample, "huge pieces");
    make_large(sample, 3);
    sample_expect(sample, NULL);
    make_large(sample, 4);
    sample_expect(sample, "large pieces");
    make_small(sample, 1);
    sample_expect(sample, NULL);
    make_small(sample, 2);
    sample_expect(sample, "small pieces");
    reshape(sample, WOOD, rectangle(0, 0, 900, 220));
    sample_expect(sample, "proportions");
}

Test(audit_terrain, regional_pieces_have_limits_of_their_own) {
    g_autoptr(Sample) sample = sample_new("");
    sample->layout.regional = true;
    reshape(sample, WOOD, rectangle(0, 0, 1200, 310));
    sample_expect(sample, "huge pieces");
    for (int count = 4; count <= 5; count++) {
        sample->layout.regional = true;
        make_large(sample, count);
        sample_expect(sample, count == 4 ? NULL : "large pieces");
        sample->layout.regional = true;
        make_small(sample, count);
        sample_expect(sample, count == 4 ? NULL : "small pieces");
    }
}

Test(audit_terrain, players_take_turns_and_only_a_second_road_by_a_river_is_free) {
    g_autoptr(Sample) sample = sample_new("");
    Piece *pieces = sample->layout.ground.pieces;
    pieces[RIVER].placed_by = DEFENDER;
    sample_expect(sample, "first piece");
    pieces[RIVER] = pieces[WOOD];
    sample_expect(sample, "first piece");
    sample->layout.ground.piece_count--;
    sample_expect(sample, "pieces each");
    pieces[HILL].placed_by = ATTACKER;
    pieces[SCRUB].placed_by = DEFENDER;
    sample_expect(sample, "turn about");
    pieces[FREE_ROAD].free = false;
    sample_expect(sample, "free road");
    pieces[ROAD].free = true;
    sample_expect(sample, "free road");
    pieces[RIVER].shape = pieces[WOOD].shape;
    sample_expect(sample, "free road");
}

Test(audit_terrain, a_river_keeps_to_its_limits) {
    g_autoptr(Sample) sample = sample_new("");
    sample->layout.ground.pieces[ROCKS].shape = &sample->shapes[RIVER];
    sample_expect(sample, "rivers");
    reshape(sample, RIVER, OUTLINE(false, 1840, 0, 1840, 2400));
    sample_expect(sample, NULL);
    reshape(sample, RIVER, OUTLINE(false, 1839, 0, 1839, 2400));
    sample_expect(sample, "river near an edge");
    reshape(sample, RIVER, OUTLINE(false, 2400, 100, 2200, 1200, 2400, 2300));
    sample_expect(sample, "river edges");
    reshape(sample, RIVER, OUTLINE(false, 2200, 0, 2400, 1980));
    sample_expect(sample, "river span");
    sample->shapes[RIVER].width = 161 * PACE;
    sample_expect(sample, "width");
}

Test(audit_terrain, roads_cross_the_table_and_meet) {
    g_autoptr(Sample) sample = sample_new("");
    sample->layout.ground.pieces[ROCKS] = sample->layout.ground.pieces[ROAD];
    sample_expect(sample, "roads");
    reshape(sample, FREE_ROAD, OUTLINE(false, 0, 1241, 2400, 1241));
    sample_expect(sample, "roads meet");
    reshape(sample, ROAD, OUTLINE(false, 0, 1200, 2399, 1200));
    sample_expect(sample, "edge to edge");
    sample->shapes[ROAD].width = 80 * PACE;
    sample_expect(sample, "width");
}

Test(audit_terrain, one_bua_touches_a_road_or_river_already_placed) {
    g_autoptr(Sample) sample = sample_new("");
    Piece *pieces = sample->layout.ground.pieces;
    pieces[ROCKS].shape = pieces[TOWN].shape;
    sample_expect(sample, "BUAs");
    reshape(sample, TOWN, rectangle(1221, 1400, 1620, 1800));
    sample_expect(sample, "BUA on a road or river");
    Piece town = pieces[TOWN];
    pieces[TOWN] = pieces[WOOD];
    pieces[WOOD] = town;
    sample_expect(sample, "BUA on a road or river");
}

Test(audit_terrain, pieces_go_on_the_table_and_in_empty_quarters) {
    g_autoptr(Sample) sample = sample_new("");
    reshape(sample, WOOD, rectangle(-1, 50, 350, 350));
    sample_expect(sample, "on the table");
    reshape(sample, WOOD, rectangle(1000, 1000, 1300, 1300));
    sample_expect(sample, "mostly in a quarter");
    reshape(sample, SCRUB, rectangle(1700, 500, 2000, 800));
    sample_expect(sample, "empty quarter");
}
