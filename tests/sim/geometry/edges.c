#include "sim/geometry/edges.h"

#include "sim/audit/battle_place.h"
#include "sim/dice/dice.h"
#include "tests/sim/deployment/scene.h"

#include <criterion/criterion.h>

static Base any_base(Dice *dice) {
    Point way = {dice_roll(dice, 2000) * 2 - 2001, dice_roll(dice, 2000) * 2 - 2001};
    return (Base){at(1000 + dice_roll(dice, 250), 1000 + dice_roll(dice, 250)), facing_along(way),
                  80 * PACE, (20 + dice_roll(dice, 140)) * PACE};
}

Test(edges, overlapping_and_crossing_agree_with_the_checkers_geometry) {
    Dice dice = dice_seeded(1, 1);
    int overlaps = 0, wrong = 0;
    for (int i = 0; i < 20000; i++) {
        Base a = any_base(&dice), b = any_base(&dice), c = any_base(&dice);
        Polygon first = polygon_of_base(&a), second = polygon_of_base(&b);
        Point corners[4];
        base_corners(&b, corners);
        double depth = rectangles_overlap(&first, &second);
        overlaps += depth > 0;
        wrong += base_overlaps(&a, corners) ? depth <= 0 : depth > TOUCH;
        double apart =
            polygons_apart(&first, &(Polygon){2, false, {spot_of(b.front), spot_of(c.front)}});
        wrong += apart > 0 ? apart > TOUCH && base_crossed(&a, 0, b.front, c.front)
                           : !base_crossed(&a, CONTACT_TOLERANCE, b.front, c.front);
    }
    cr_expect_gt(overlaps, 2000);
    cr_expect_eq(wrong, 0);
}

Test(edges, a_base_lines_up_on_each_edge_at_any_facing) {
    Dice dice = dice_seeded(2, 1);
    int wrong = 0;
    for (int i = 0; i < 2000; i++) {
        Base target = any_base(&dice), attacker = any_base(&dice);
        Edge edge = i % EDGE_COUNT;
        Base lined_up = base_lined_up(&attacker, &target, edge);
        Base short_of_it = base_advanced(lined_up, -PACE), turned = base_by_edge(&target, edge);
        Footprint own = footprint_of(&lined_up), theirs = footprint_of(&target);
        wrong += !footprint_lined_up(&own, &theirs, edge, TOUCH) ||
                 edge_lined_up(&lined_up, &target) != edge ||
                 edge_lined_up(&short_of_it, &target) != EDGE_COUNT ||
                 edge_looking(&target, turned.facing) != edge ||
                 edge_nearest(&target, base_advanced(turned, PACE).front) != edge ||
                 !points_meet(base_centre(&turned), base_centre(&target));
    }
    cr_expect_eq(wrong, 0);
}

Test(edges, only_the_part_in_the_lane_is_in_line) {
    Base base = {at(0, 0), {0, FACING_ONE}, 80 * PACE, 30 * PACE};
    Stretch stretch;
    const Point diamond[] = {at(20, 100), at(70, 150), at(120, 100), at(70, 50)};
    cr_assert(base_in_line(&base, diamond, &stretch));
    cr_expect_float_eq(to_paces(stretch.near), 80, TOUCH);
    cr_expect_float_eq(to_paces(stretch.far), 120, TOUCH);
    const Point beside[] = {at(40, 99), at(120, 99), at(120, 9), at(40, 9)};
    cr_expect(!base_in_line(&base, beside, &stretch));
}

// A long base is slid along the lane to each end of the stretch.
Test(edges, a_stretch_begins_and_ends_where_the_checker_finds_contact) {
    Dice dice = dice_seeded(3, 1);
    int in_line = 0, wrong = 0;
    for (int i = 0; i < 5000; i++) {
        Base base = any_base(&dice), other = any_base(&dice);
        other.facing = i % 4 ? other.facing : facing_of_edge(base.facing, i / 4 % EDGE_COUNT);
        Polygon fixed = polygon_of_base(&other);
        int32_t apart = bases_distance(&base, &other);
        wrong += !bases_within(&base, &other, apart) ||
                 (apart && bases_within(&base, &other, apart - 1));
        Point corners[4];
        base_corners(&other, corners);
        Stretch stretch;
        if (!base_in_line(&base, corners, &stretch)) {
            continue;
        }
        in_line++;
        base.depth = 1000 * PACE;
        for (int beyond = -1; beyond <= 1; beyond += 2) {
            Base lane = base;
            lane.width += beyond * CONTACT_TOLERANCE - 2 * CONTACT_TOLERANCE;
            Base before = base_advanced(lane, stretch.near + beyond * PACE),
                 after = base_advanced(lane, stretch.far - beyond * PACE + lane.depth);
            Polygon ends[] = {polygon_of_base(&before), polygon_of_base(&after)};
            for (int end = 0; end < 2; end++) {
                wrong += (rectangles_overlap(&ends[end], &fixed) > 0) != (beyond > 0);
            }
        }
    }
    cr_expect_gt(in_line, 1000);
    cr_expect_eq(wrong, 0);
}

Test(edges, a_move_is_measured_at_the_front_corner_that_goes_farther) {
    Base from = {at(40, 0), {0, FACING_ONE}, 80 * PACE, 30 * PACE}, to = from;
    to.front = at(70, 40);
    cr_expect_eq(base_move_length(&from, &to), 50 * PACE);
    to = (Base){at(0, 40), {-FACING_ONE, 0}, 80 * PACE, 30 * PACE};
    cr_expect_float_eq(to_paces(base_move_length(&from, &to)), 80 * G_SQRT2, TOUCH);
}
