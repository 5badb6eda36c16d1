#include "tests/sim/audit/sample.h"

#include <criterion/criterion.h>

static void move(Sample *sample, int side, int element, double x, double y) {
    sample->elements[side][element].base.front = at(x, y);
}

static void hide(Sample *sample, int element, double x, double y) {
    move(sample, DEFENDER, element, x, y);
    sample->elements[DEFENDER][element].in_ambush = true;
}

Test(audit_deployment, camps_keep_their_distances) {
    g_autoptr(Sample) sample = sample_new("");
    sample_camp(sample, DEFENDER, 399, 600);
    sample_expect(sample, "defender's camp");
    sample_camp(sample, DEFENDER, 600, 801);
    sample_expect(sample, "defender's camp");
    sample_camp(sample, ATTACKER, 600, 1599);
    sample_expect(sample, "attacker's camp");
    sample_camp(sample, ATTACKER, 600, 2101);
    sample_expect(sample, "attacker's camp");
    sample_camp(sample, ATTACKER, 240, 1900);
    sample_expect(sample, NULL);
    sample_camp(sample, ATTACKER, 239, 1900);
    sample_expect(sample, "camp margin");
}

Test(audit_deployment, a_camp_is_in_good_going_or_wholly_in_a_fortified_bua) {
    g_autoptr(Sample) sample = sample_new("");
    Piece *pieces = sample->layout.ground.pieces;
    pieces[BOG].outline = rectangle(679, 300, 979, 600);
    sample_expect(sample, "camp going");
    pieces[RIVER].outline = OUTLINE(false, 481, 0, 481, 2400);
    sample_expect(sample, "camp going");
    pieces[TOWN].outline = rectangle(1220, 1400, 1620, 1800);
    sample_camp(sample, ATTACKER, 1400, 1600);
    sample_expect(sample, "camp going");
    for (int x = 1299; x <= 1300; x++) {
        sample->shapes[TOWN].fortified = true;
        sample_camp(sample, ATTACKER, x, 1700);
        sample_expect(sample, x == 1300 ? NULL : "camp in a fortified BUA");
    }
}

Test(audit_deployment, baggage_is_one_block_that_can_be_reached) {
    g_autoptr(Sample) sample = sample_new("");
    Element *baggage = &sample->elements[DEFENDER][BAGGAGE];
    int32_t width = baggage->base.width, depth = baggage->base.depth;
    sample->layout.forces[DEFENDER].element_count--;
    sample_expect(sample, "baggage count");
    baggage[1].base.front.x += PACE;
    sample_expect(sample, "baggage block");
    baggage[0].base.front.x += 2 * width;
    sample_expect(sample, "baggage block");
    sample->layout.forces[DEFENDER].camp.x += PACE;
    sample_expect(sample, "baggage at the camp");
    sample_camp(sample, DEFENDER, to_paces(width), to_paces(depth));
    sample_expect(sample, "baggage in reach");
}

Test(audit_deployment, every_corner_is_in_its_own_zone) {
    g_autoptr(Sample) sample = sample_new("");
    move(sample, DEFENDER, BLADES, 1559, 600);
    sample_expect(sample, NULL);
    move(sample, DEFENDER, BLADES, 1561, 600);
    sample_expect(sample, "near own camp");
    move(sample, DEFENDER, BLADES, 640, 1301);
    sample_expect(sample, "clear of enemy camp");
    move(sample, DEFENDER, BLADES, 640, 1250);
    sample_expect(sample, "shared ground");
    move(sample, DEFENDER, BLADES, 39, 600);
    sample_expect(sample, "on the table");
}

Test(audit_deployment, bases_neither_overlap_nor_touch_an_enemy) {
    g_autoptr(Sample) sample = sample_new("");
    move(sample, DEFENDER, BLADES, 401, 900);
    sample_expect(sample, "overlap");
    sample->elements[DEFENDER][BLADES].base.facing = facing_along((Point){-1, 20});
    sample->elements[DEFENDER][BLADES].base.front.x += PACE;
    sample_expect(sample, "overlap");
    move(sample, ATTACKER, BLADES, 400, 900);
    sample_expect(sample, "enemy contact");
}

Test(audit_deployment, the_whole_list_is_there_and_no_more) {
    g_autoptr(Sample) sample = sample_new("");
    Force *force = &sample->layout.forces[ATTACKER];
    force->elements[1] = force->elements[--force->element_count];
    sample_expect(sample, "no flank march");
    force->elements[1].general = GENERAL_ALLY;
    sample_expect(sample, "army list");
    force->elements[BAGGAGE].troop = force->elements[BLADES].troop;
    sample_expect(sample, "army list");
    force->elements[1].base.depth -= PACE;
    sample_expect(sample, "base size");
}

Test(audit_deployment, commands_alternate_and_the_first_is_the_largest_in_sight) {
    g_autoptr(Sample) sample = sample_new("");
    sample->turns[ATTACKER][0] = 0;
    sample->turns[DEFENDER][0] = 1;
    sample_expect(sample, "order of commands");
    sample->turns[ATTACKER][1] = 2;
    sample->turns[DEFENDER][1] = 3;
    sample_expect(sample, "order of commands");
    sample->turns[ATTACKER][0] = 3;
    sample->turns[ATTACKER][1] = 1;
    sample_expect(sample, "largest first");
    for (int hidden = 2; hidden <= 3; hidden++) {
        for (int i = 0; i < hidden; i++) {
            hide(sample, BLADES + i, 100 + 80 * i, 200);
        }
        sample_expect(sample, hidden == 2 ? NULL : "half visible");
    }
}

Test(audit_deployment, an_ambush_needs_cover) {
    g_autoptr(Sample) sample = sample_new("");
    hide(sample, PSILOI, 1000, 300); // in the bog
    hide(sample, BLADES, 200, 40);   // behind the wood
    sample_expect(sample, NULL);
    hide(sample, BLADES, 1000, 300);
    sample_expect(sample, "ambush");
    hide(sample, PSILOI, 1000, 800);
    sample_expect(sample, "ambush");
    hide(sample, BLADES, 320, 300); // half in the wood
    sample_expect(sample, "ambush");
    hide(sample, BLADES, 1400, 380); // on the hill's near slope
    sample_expect(sample, "ambush");
}
