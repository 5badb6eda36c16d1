#include "tests/sim/audit/sample.h"

#include "tests/support/given.h"
#include "tests/support/text.h"

#include <criterion/criterion.h>

static void add_piece(Sample *sample, int side, TerrainKind kind, int width, Outline outline) {
    Ground *ground = &sample->layout.ground;
    int index = ground->piece_count++;
    sample->shapes[index] = (Shape){.kind = kind, .name = kind.name, .width = width * PACE};
    ground->pieces[index] = (Piece){.shape = &sample->shapes[index],
                                    .outline = outline,
                                    .placed_by = side,
                                    .free = index == FREE_ROAD};
}

static void lay_terrain(Sample *sample) {
    const TerrainKind road = {"road", FORM_ROAD, GOING_GOOD, COVER_NONE};
    const TerrainKind rough = {"rough", FORM_AREA, GOING_ROUGH, COVER_NONE};
    add_piece(sample, ATTACKER, (TerrainKind){"river", FORM_RIVER, GOING_DIFFICULT, COVER_NONE}, 80,
              OUTLINE(false, 2200, 0, 2250, 1200, 2200, 2400));
    add_piece(sample, DEFENDER, road, 40, OUTLINE(false, 0, 1200, 2400, 1200));
    add_piece(sample, ATTACKER, (TerrainKind){"wood", FORM_AREA, GOING_DIFFICULT, COVER_THICK}, 0,
              rectangle(50, 50, 350, 350));
    add_piece(sample, DEFENDER, road, 40, OUTLINE(false, 1200, 0, 1200, 2400));
    add_piece(sample, DEFENDER, (TerrainKind){"hill", FORM_AREA, GOING_GOOD, COVER_CREST}, 0,
              rectangle(1300, 100, 1600, 400));
    add_piece(sample, ATTACKER, rough, 0, rectangle(50, 2050, 350, 2350));
    add_piece(sample, DEFENDER, (TerrainKind){"bua", FORM_BUA, GOING_DIFFICULT, COVER_THICK}, 0,
              rectangle(1220, 1400, 1620, 1800));
    add_piece(sample, ATTACKER, rough, 0, rectangle(850, 100, 1150, 400));
    add_piece(sample, DEFENDER, rough, 0, rectangle(1700, 2000, 2000, 2300));
}

void sample_camp(Sample *sample, int side, double x, double y) {
    sample->layout.forces[side].camp = at(x, y);
    for (int i = 0; i < 4; i++) {
        Base *base = &sample->elements[side][BAGGAGE + i].base;
        base->facing = (Facing){0, FACING_ONE};
        base->front = at(x + (i % 2 ? 40 : -40), y + (i < 2 ? 0 : to_paces(base->depth)));
    }
}

static void lay_force(Sample *sample, int side) {
    const Rules *rules = sample->rules;
    sample->layout.forces[side] = (Force){.army = sample->army,
                                          .elements = sample->elements[side],
                                          .element_count = SAMPLE_ELEMENTS,
                                          .turns = sample->turns[side]};
    for (int i = 0; i < SAMPLE_ELEMENTS; i++) {
        int command = i < PSILOI ? 0 : i < BAGGAGE ? 1 : CAMP_COMMAND;
        Side troops = given_side(rules, i < PSILOI ? "Bd" : i < BAGGAGE ? "Ps" : "Bg");
        sample->elements[side][i] =
            (Element){.base = {at(400 + 80 * i, side == DEFENDER ? 900 : 1600),
                               {0, side == DEFENDER ? FACING_ONE : -FACING_ONE},
                               80 * PACE,
                               rules->traits[troops.troops[0]].depth.value * PACE},
                      .troop = troops.troops[0],
                      .drill = troops.drills[0],
                      .general = i == BLADES   ? GENERAL_IN_CHIEF
                                 : i == PSILOI ? GENERAL_SUB
                                               : GENERAL_NONE,
                      .command = command};
    }
    sample->turns[side][0] = side == ATTACKER;
    sample->turns[side][1] = 2 + (side == ATTACKER);
    sample_camp(sample, side, 600, side == DEFENDER ? 600 : 1900);
}

static void lay(Sample *sample) {
    sample->layout = (Layout){.ground.size = 2400 * PACE};
    lay_terrain(sample);
    lay_force(sample, ATTACKER);
    lay_force(sample, DEFENDER);
}

Sample *sample_new(const char *options) {
    Sample *sample = g_new0(Sample, 1);
    sample->rules = given_rules(NULL, options);
    sample->army = army_of(sample->rules, "4 Bd | 2 Ps");
    lay(sample);
    return sample;
}

void sample_free(Sample *sample) {
    made_army_free(sample->army);
    rules_free(sample->rules);
    g_free(sample);
}

void sample_expect(Sample *sample, const char *rule) {
    g_autofree char *breaches = breaches_of(sample->rules, &sample->layout);
    if (rule) {
        g_autofree char *start = g_strdup_printf("\n%s: ", rule);
        EXPECT_HAS(breaches, start);
    } else {
        cr_expect_str_empty(breaches, "%s", breaches);
    }
    lay(sample);
}
