// Moves into contact: with a whole line, with the part of it that has good odds, or with one
// element.
#include "sim/commander/planner.h"

enum {
    MOST_NEAR = 24,
    ROWS_TRIED = 3,
};

static bool try_attack(Planner *planner, Candidate *candidate, Detachment detachment, Order order,
                       int *by_file) {
    if (!detachment_try(planner, &candidate->line, detachment, &order)) {
        return false;
    }
    int worth = worth_of_attack(planner, &candidate->line, detachment, by_file);
    candidate_offer(planner, candidate, detachment, &order, worth);
    return true;
}

// The run of files with the most worth, led by the one that is nearest to `lead`.
static Detachment best_run(Detachment all, const int *by_file) {
    Detachment best = {0};
    for (int most = 0, sum = 0, first = all.first, file = first; file < all.first + all.count;
         file++) {
        sum += by_file[file];
        if (sum < 0) {
            sum = 0;
            first = file + 1;
        } else if (sum >= most && sum) {
            most = sum;
            best = (Detachment){first, file + 1 - first, CLAMP(all.lead, first, file), NULL};
        }
    }
    return best;
}

static const BattleElement *along_row(const BattleElement *enemy, int files) {
    for (int i = 0; enemy && i < ABS(files); i++) {
        enemy = enemy->beside[files < 0];
    }
    return enemy;
}

// Tries attacks that put file `lead` on that enemy: first with the whole line, and then with fewer
// files until there is room.
static void attack_row(Planner *planner, Candidate *candidate, int lead, const BattleElement *enemy,
                       Edge edge) {
    const Rank *line = &candidate->line;
    const BattleElement *head = line->files[lead].element;
    Base seat = base_lined_up(&head->base, &enemy->base, edge);
    if (base_move_length(&head->base, &seat) >
        kind_longest_move(head->kind) + planner->view->rules->line_up.value) {
        return;
    }
    int left = lead, right = lead, by_file[MOST_FILES_IN_LINE] = {0};
    while (edge == EDGE_FRONT && left > 0 && along_row(enemy, left - 1 - lead)) {
        left--;
    }
    while (edge == EDGE_FRONT && right < line->count - 1 && along_row(enemy, right + 1 - lead)) {
        right++;
    }
    int wide_left = MAX(left - 1, 0), wide_right = MIN(right + 1, line->count - 1);
    const int spans[][2] = {{0, line->count - 1}, {wide_left, wide_right},
                            {wide_left, right},   {left, wide_right},
                            {left, right},        {MAX(lead - 1, left), MIN(lead + 1, right)},
                            {lead, lead}};
    Order order = {ORDER_ATTACK, .target = enemy->index, .edge = edge};
    for (size_t i = 0; i < G_N_ELEMENTS(spans); i++) {
        bool repeated = false;
        for (size_t j = 0; j < i; j++) {
            repeated |= spans[i][0] == spans[j][0] && spans[i][1] == spans[j][1];
        }
        Detachment detachment = {spans[i][0], spans[i][1] + 1 - spans[i][0], lead, NULL};
        if (!repeated && try_attack(planner, candidate, detachment, order, by_file)) {
            Detachment run = best_run(detachment, by_file);
            const BattleElement *opposite = run.count && run.count < detachment.count
                                                ? along_row(enemy, run.lead - lead)
                                                : NULL;
            if (opposite && (run.lead == lead || edge == EDGE_FRONT)) {
                order.target = opposite->index;
                try_attack(planner, candidate, run, order, by_file);
            }
            return;
        }
    }
}

typedef struct {
    const BattleElement *enemy;
    Edge edge;
    int file;
    int32_t distance;
} Opening;

static bool in_one_row(const BattleElement *a, const BattleElement *b) {
    return same_facing(a->base.facing, b->base.facing) &&
           ABS(point_seen(a->base.front, a->base.facing, b->base.front).y) < PACE;
}

// The nearest enemy of each row that is ahead, and the file that is opposite it.
static void attack_in_line(Planner *planner, Candidate *candidate, const BattleElement *const *near,
                           int count) {
    const Rank *line = &candidate->line;
    const Base *first = &line->files[0].element->base;
    Opening openings[MOST_NEAR];
    int found = 0;
    for (int i = 0; i < count; i++) {
        Edge edge = edge_looking(&near[i]->base, first->facing) ^ 2;
        Point seen = point_seen(first->front, first->facing,
                                base_lined_up(first, &near[i]->base, edge).front);
        int file = CLAMP((seen.x + first->width / 2) / first->width, 0, line->count - 1);
        int32_t aside = ABS(seen.x - file * first->width);
        if (near[i]->attackers[edge] || (edge == EDGE_FRONT && near[i]->ahead) || seen.y < -PACE ||
            seen.y > line->move + first->width / 2 ||
            aside > first->width / 2 + PACE + seen.y / 2) {
            continue;
        }
        int at = found++;
        for (; at && openings[at - 1].distance > seen.y + aside / 2; at--) {
            openings[at] = openings[at - 1];
        }
        openings[at] = (Opening){near[i], edge, file, seen.y + aside / 2};
    }
    for (int i = 0, rows = 0; i < found && rows < ROWS_TRIED; i++) {
        bool tried = false;
        for (int j = 0; j < i; j++) {
            tried |=
                in_one_row(openings[i].enemy, openings[j].enemy) && candidate->choice.worth > 0;
        }
        if (!tried) {
            rows++;
            attack_row(planner, candidate, openings[i].file, openings[i].enemy, openings[i].edge);
        }
    }
}

static void attack_alone(Planner *planner, Candidate *candidate, int file,
                         const BattleElement *enemy) {
    const Rank *line = &candidate->line;
    const BattleElement *head = line->files[file].element;
    int32_t reach = head->kind->moves[head->going] + planner->view->rules->line_up.value;
    if (distance_squared(head->base.front, enemy->centre) >
        squared(reach + enemy->base.depth / 2 + enemy->base.width / 2)) {
        return;
    }
    Point seen = point_seen(enemy->base.front, enemy->base.facing, head->centre);
    const bool open[EDGE_COUNT] = {
        [EDGE_FRONT] = seen.y > 0 && !enemy->ahead && line->count == 1 && line->depths[file] == 1,
        [EDGE_RIGHT] = seen.x > enemy->base.width / 2 && !enemy->beside[1],
        [EDGE_REAR] = seen.y < -enemy->base.depth && !enemy->behind,
        [EDGE_LEFT] = seen.x < -enemy->base.width / 2 && !enemy->beside[0]};
    for (Edge edge = 0; edge < EDGE_COUNT; edge++) {
        if (!open[edge] || enemy->attackers[edge]) {
            continue;
        }
        Base seat = base_lined_up(&head->base, &enemy->base, edge);
        int by_file[MOST_FILES_IN_LINE];
        if (base_move_length(&head->base, &seat) <= reach) {
            try_attack(planner, candidate, detachment_alone(head, file),
                       (Order){ORDER_ATTACK, .target = enemy->index, .edge = edge}, by_file);
        }
    }
}

void consider_attacks(Planner *planner, Candidate *candidate) {
    const Rank *line = &candidate->line;
    const BattleElement *first = line->files[0].element,
                        *last = line->files[line->count - 1].element, *near[MOST_NEAR];
    if (element_is(first, TRAIT_NEVER_ATTACKS) || first->this_bound.moves) {
        return;
    }
    int count = 0;
    Box box = boxes_joined(first->box, last->box);
    FOR_NEAR(enemy, planner->view->strips, planner->view->enemies,
             box_grown(box, MAX(first->kind->moves[GOING_GOOD], last->kind->moves[GOING_GOOD]))) {
        near[count++] = enemy;
        if (count == MOST_NEAR) {
            break;
        }
    }
    attack_in_line(planner, candidate, near, count);
    for (int i = 0; i < count; i++) {
        for (int file = 0; file < line->count; file++) {
            attack_alone(planner, candidate, file, near[i]);
        }
    }
}
