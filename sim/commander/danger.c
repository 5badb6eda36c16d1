// What it is worth to stand in a place: the enemy's reach, and one's own shooting.
#include "sim/commander/planner.h"

enum {
    SHOOTING_WEIGHS = 75,    // in hundredths, as are the next
    BEING_SHOT_WEIGHS = 200, // he shoots in both bounds
    LURING_WEIGHS = 50,
    FLANKER_WEIGHS = 25,
    SURE_FLANKER_WEIGHS = 50, // one who is impetuous
    SOON_WEIGHS = 40,         // an impetuous enemy who is two moves away
};

// Whether a foe whose threat reaches towards that box is to be feared there.
static bool is_a_danger(const Planner *planner, const Combatant *foe, Box box) {
    const BattleElement *enemy = foe->element;
    int32_t rush = element_is(enemy, TRAIT_IMPETUOUS) ? 2 * enemy->kind->moves[GOING_GOOD] : 0;
    return !enemy->opponent &&
           box_near(box, enemy->base.front, MAX(planner->longest_reach, rush)) &&
           (!(foe->fighter & FIGHTER_DEMORALISED) ||
            planner->view->rules->demoralised_attack.value);
}

static int32_t longest_range(const Rank *line, Detachment detachment) {
    int32_t range = 0;
    for (int file = detachment.first; file < detachment.first + detachment.count; file++) {
        range = MAX(range, line->files[file].element->kind->range);
    }
    return range;
}

// Each file is scored against the worst enemy that can reach it, and an end file is assumed to be
// overlapped. A charge by impetuous enemies counts as a gain if the odds favour the file.
int worth_of_standing(Planner *planner, const Rank *line, Detachment detachment,
                      const Base *first) {
    const BattleView *view = planner->view;
    int worst[MOST_FILES_IN_LINE] = {0}, shots[MOST_FILES_IN_LINE] = {0},
        lures[MOST_FILES_IN_LINE] = {0}, total = 0;
    int32_t width = first->width;
    Point last = point_from(first->front, first->facing, (detachment.count - 1) * width, 0);
    Box box = box_grown(box_with((Box){first->front, first->front}, last), width / 2);
    Window in_range = window_of(box_grown(box, longest_range(line, detachment)));
    const Box *threatened = planner->threatened;
    for (int i = 0, count = planner->foe_count; i < count; i++) {
        if (!box_meets(&threatened[i], in_range) || !is_a_danger(planner, &planner->foes[i], box)) {
            continue;
        }
        const Combatant *foe = &planner->foes[i];
        const BattleElement *enemy = foe->element;
        Point seen = point_seen(first->front, first->facing, enemy->base.front);
        int file = CLAMP((seen.x + width / 2) / width, 0, detachment.count - 1);
        int32_t aside = ABS(seen.x - file * width);
        int64_t apart = squared(MAX(0, aside - width / 2)) + squared(seen.y);
        Combatant own = line->files[detachment.first + file];
        Point centre = point_from(first->front, first->facing, file * width, -first->depth / 2);
        Going going = squares_going(surface_at(view->surface, centre));
        own.fighter = fighter_in(own.fighter, going);
        int32_t move = enemy->kind->moves[MAX(enemy->going, going)];
        bool must_come = element_is(enemy, TRAIT_IMPETUOUS);
        if (apart <= squared(move + (must_come ? enemy->kind->moves[enemy->going] : 0)) &&
            may_charge(enemy, own.element)) {
            int overlaps = (file == 0 && enemy->beside[1]) +
                           (file == detachment.count - 1 && enemy->beside[0]);
            Fighter more =
                (seen.y < 0 ? FIGHTER_TURNED : overlaps * FIGHTER_OVERLAP) +
                (is_uphill(view->surface, view->ground, centre, enemy->centre) ? FIGHTER_UPHILL
                                                                               : 0);
            Combatant charging = {enemy, fighter_in(foe->fighter, going), foe->value};
            int worth = worth_of_being_charged(planner, combatant_with(own, more), charging) *
                        (apart <= squared(move) ? 100 : SOON_WEIGHS) / 100;
            worst[file] = MIN(worst[file], worth);
            lures[file] = MAX(lures[file], must_come ? worth : 0);
        }
        if (apart <= squared(enemy->kind->range)) {
            worst[file] =
                MIN(worst[file], worth_of_being_shot(planner, own, *foe) * BEING_SHOT_WEIGHS / 100);
        }
        if (apart <= squared(own.element->kind->range) && seen.y > 0 &&
            aside < width + view->rules->shooting_arc.value) {
            shots[file] = MAX(shots[file], worth_of_shooting(planner, own, *foe));
        }
    }
    for (int i = 0; i < detachment.count; i++) {
        total += worst[i] + (shots[i] * SHOOTING_WEIGHS + lures[i] * LURING_WEIGHS) / 100;
    }
    return total;
}

int worth_of_open_flank(Planner *planner, Combatant own, const Step *step, int flank) {
    Base seat = base_lined_up(&step->to, &step->to, flank ? EDGE_RIGHT : EDGE_LEFT);
    int weight = 0;
    for (int i = 0, count = planner->foe_count; i < count; i++) {
        if (!box_near(planner->threatened[i], seat.front, 0)) {
            continue;
        }
        const Combatant *foe = &planner->foes[i];
        const BattleElement *enemy = foe->element;
        int32_t reach = enemy->kind->moves[enemy->going];
        if (enemy != step->target && !enemy->opponent && !(foe->fighter & FIGHTER_DEMORALISED) &&
            !element_is(enemy, TRAIT_NEVER_ATTACKS) &&
            distance_squared(enemy->base.front, seat.front) <= squared(reach) &&
            point_dot(point_less(enemy->centre, seat.front), seat.facing) < 0) {
            weight = MAX(weight,
                         element_is(enemy, TRAIT_IMPETUOUS) ? SURE_FLANKER_WEIGHS : FLANKER_WEIGHS);
        }
    }
    if (!weight) {
        return 0;
    }
    Combatant enemy = combatant_of(planner, step->target);
    return (worth_of_being_charged(planner, combatant_with(own, FIGHTER_FLANKED), enemy) -
            worth_of_being_charged(planner, own, enemy)) *
           weight / 100;
}
