// Deploys one command as a commander would. He arranges all the groups that he has still to deploy,
// improves the arrangement by hill climbing, and then stands that command's groups in their places.
#include "sim/deployment/lanes.h"

#include <string.h>

enum {
    MOST_CHANGES = 160,
    CHANGES_A_PAIR = 2, // of groups
    STARTS = 3,
    SECOND_LINE = 160 * PACE, // behind the first
    // These are in thousandths of an EE.
    IN_RESERVE = 170,      // for a file
    LINE_IN_RESERVE = 340, // for a file of heavy foot, who are too slow to come up in time
    A_GAP = 160,           // between groups, unless difficult going fills it
    A_LANE_OF_GAP = 35,
    ONE_GROUP = 170,  // for neighbours who can move together for one PIP
    ONE_COMMAND = 30, // for others under one general
    ONE_TYPE = 30,
    FOOT_TOGETHER = 70, // for neighbours of the main line, whatever their commands
    ON_THE_WING = 40,   // for a file of mounted outside all of the main line
};

// The groups still to be deployed stand in this order from the left. Each takes the first lanes
// that are free, after any gap.
typedef struct {
    int first_lane, count;
    struct {
        uint8_t group, gap;
        bool in_reserve;
    } places[MOST_PLANNED_GROUPS];
    // These follow from the rest.
    uint8_t lanes[MOST_PLANNED_GROUPS]; // by place; one in reserve stands behind that lane
    uint32_t reserves;                  // a bit for each place, with those that found no room
    int worth;
} Arrangement;

static int worth_of_neighbours(const Lineup *lineup, int left, int right) {
    const LineupGroup *a = lineup_group(lineup, left), *b = lineup_group(lineup, right);
    const Element *x = lineup_head(lineup, a->first), *y = lineup_head(lineup, b->first);
    int worth = a->role == ROLE_LINE && b->role == ROLE_LINE ? FOOT_TOGETHER : 0;
    if (x->command != y->command) {
        return worth;
    }
    return worth + ((a->role == ROLE_WING) == (b->role == ROLE_WING) ? ONE_GROUP : ONE_COMMAND) +
           (x->troop == y->troop ? ONE_TYPE : 0);
}

// All that weighing an arrangement asks, since hundreds are weighed for each command.
typedef struct {
    const Lanes *lanes;
    uint64_t deployed;     // a bit for each lane that is taken
    uint8_t groups[LANES]; // in those lanes
    int files[MOST_PLANNED_GROUPS];
    Role roles[MOST_PLANNED_GROUPS];
    int neighbours[MOST_PLANNED_GROUPS][MOST_PLANNED_GROUPS];
} Survey;

static void survey_groups(const Site *site, const Lanes *lanes, Survey *survey) {
    survey->lanes = lanes;
    survey->deployed = 0;
    memcpy(survey->groups, site->deployed.groups, sizeof survey->groups);
    for (int lane = lanes->first; lane < lanes->end; lane++) {
        survey->deployed |= (uint64_t)(survey->groups[lane] != NO_GROUP) << lane;
    }
    for (int i = 0, count = (int)site->lineup->groups->len; i < count; i++) {
        survey->files[i] = lineup_group(site->lineup, i)->count;
        survey->roles[i] = lineup_group(site->lineup, i)->role;
        for (int j = 0; j < count; j++) {
            survey->neighbours[i][j] = worth_of_neighbours(site->lineup, i, j);
        }
    }
}

static uint64_t lanes_from(int first, int count) {
    return ((UINT64_C(1) << count) - 1) << first;
}

// What holds the line together, and keeps the mounted on its wings. `groups` has each group in the
// first of the lanes that it has taken.
static int worth_of_line(const Survey *survey, uint64_t taken, const uint8_t *groups) {
    int worth = 0, inside = 0;
    bool has_line = false;
    for (int last = NO_GROUP, end = 0; taken;) {
        int lane = __builtin_ctzll(taken), group = groups[lane], open = 0;
        if (last != NO_GROUP) {
            for (int gap = end; gap < lane; gap++) {
                open += !survey->lanes->is_blocked[gap];
            }
            worth += lane == end ? survey->neighbours[last][group]
                                 : -(open ? A_GAP : 0) - open * A_LANE_OF_GAP;
        }
        if (survey->roles[group] == ROLE_LINE) {
            worth -= inside * ON_THE_WING;
            has_line = true;
            inside = 0;
        } else if (has_line && survey->roles[group] == ROLE_WING) {
            inside += survey->files[group];
        }
        last = group;
        end = lane + survey->files[group];
        taken &= ~UINT64_C(0) << end;
    }
    return worth;
}

static void arrangement_weigh(const Survey *survey, Arrangement *arrangement) {
    const Lanes *lanes = survey->lanes;
    uint8_t groups[LANES];
    memcpy(groups, survey->groups, sizeof groups);
    uint64_t taken = survey->deployed;
    uint32_t reserves = 0;
    int total = 0, first = lanes->first, end = lanes->end;
    for (int i = 0, next = arrangement->first_lane, count = arrangement->count; i < count; i++) {
        int group = arrangement->places[i].group, files = survey->files[group];
        int lane = MAX(next + arrangement->places[i].gap, first);
        while (lane < end && taken & lanes_from(lane, files)) {
            lane++;
        }
        bool in_reserve = arrangement->places[i].in_reserve || lane + files > end;
        if (in_reserve) {
            lane = MAX(first, MIN(next, end) - files);
            reserves |= 1U << i;
        } else {
            groups[lane] = (uint8_t)group;
            taken |= lanes_from(lane, files);
            next = lane + files;
        }
        int worth = lanes->sums[group][MIN(lane + files, end)] - lanes->sums[group][lane];
        bool is_line = survey->roles[group] == ROLE_LINE;
        total += in_reserve ? MIN(worth, 0) / 2 - files * (is_line ? LINE_IN_RESERVE : IN_RESERVE)
                            : worth;
        arrangement->lanes[i] = (uint8_t)lane;
    }
    arrangement->reserves = reserves;
    arrangement->worth = total + worth_of_line(survey, taken, groups);
}

// Reversing a run of groups keeps its members neighbours, which swapping two would not.
static void arrangement_change(Arrangement *arrangement, Dice *dice) {
    int a = dice_roll(dice, arrangement->count) - 1, b = dice_roll(dice, arrangement->count) - 1;
    int kind = dice_roll(dice, 10);
    if (kind <= 2) {
        arrangement->first_lane += dice_roll(dice, 7) - 4;
    } else if (kind == 3) {
        int gap = dice_roll(dice, 2) == 1 ? 0 : dice_roll(dice, 5);
        arrangement->first_lane -= b % 2 * (gap - arrangement->places[a].gap);
        arrangement->places[a].gap = (uint8_t)gap;
    } else if (kind == 4) {
        arrangement->places[a].in_reserve ^= true;
    } else {
        for (int low = MIN(a, b), high = MAX(a, b); low < high; low++, high--) {
            uint8_t group = arrangement->places[low].group;
            arrangement->places[low].group = arrangement->places[high].group;
            arrangement->places[high].group = group;
            if (kind >= 9) {
                break;
            }
        }
    }
}

static Arrangement arrange(const Site *site, const Lanes *lanes, int turn, Dice *dice) {
    Arrangement start = {0}, best = {.worth = INT_MIN};
    Survey survey;
    survey_groups(site, lanes, &survey);
    int files = 0;
    for (int i = 0; i < (int)site->lineup->groups->len; i++) {
        const LineupGroup *group = lineup_group(site->lineup, i);
        files += group->count;
        if (site->force->turns[lineup_head(site->lineup, group->first)->command] >= turn) {
            start.places[start.count++].group = (uint8_t)i;
        }
    }
    for (int i = 0; i < STARTS && start.count; i++) {
        Arrangement now = start;
        now.first_lane = (LANES - files) / 2 + (i - 1) * files / 3;
        arrangement_weigh(&survey, &now);
        for (int tries = MIN(MOST_CHANGES, CHANGES_A_PAIR * start.count * start.count + 12);
             tries--;) {
            Arrangement changed = now;
            arrangement_change(&changed, dice);
            arrangement_weigh(&survey, &changed);
            now = changed.worth >= now.worth ? changed : now;
        }
        best = now.worth > best.worth ? now : best;
    }
    return best;
}

// A group in reserve stands as near behind its lane as there is room, in open going if it can.
static Point place_in_reserve(const Site *site, const Lanes *lanes, int index, int wanted) {
    const LineupGroup *group = lineup_group(site->lineup, index);
    Point best = {lanes_middle(site, wanted, group->count), lanes->line_ahead - SECOND_LINE};
    int most = INT_MIN;
    for (int row = 1; row <= 2; row++) {
        for (int lane = lanes->first; lane + group->count <= lanes->end; lane++) {
            Point front = {lanes_middle(site, lane, group->count),
                           lanes->line_ahead - row * SECOND_LINE};
            int worth = (lanes->sums[index][lane + group->count] - lanes->sums[index][lane]) /
                            group->count -
                        (ABS(lane - wanted) + 4 * row) * A_LANE_OF_GAP;
            if (worth > most && subgroup_fits(site, subgroup_of(group), front)) {
                most = worth;
                best = front;
            }
        }
    }
    return best;
}

static bool stand(Site *site, const Lanes *lanes, int index, int lane, bool in_reserve) {
    const LineupGroup *group = lineup_group(site->lineup, index);
    Point wanted = {lanes_middle(site, lane, group->count), lanes->line_ahead};
    if (in_reserve) {
        wanted = place_in_reserve(site, lanes, index, lane);
    } else {
        memset(site->deployed.groups + lane, index, group->count);
    }
    if (!subgroup_fits(site, subgroup_of(group), wanted)) {
        return subgroup_deploy(site, subgroup_of(group), wanted, group->role == ROLE_LIGHT);
    }
    subgroup_stand(site, subgroup_of(group), wanted);
    if (group->role == ROLE_LIGHT) {
        group_hide(site, group);
    }
    return true;
}

bool deploy_as_planned(Site *site, const Site *enemy, int command, Dice *dice) {
    if (!site->deployed.commands++) {
        memset(site->deployed.groups, NO_GROUP, sizeof site->deployed.groups);
        site->deployed.line_ahead = lanes_foremost(site);
    }
    int turn = site->force->turns[command];
    Lanes lanes;
    lanes_survey(site, enemy, turn, site->deployed.line_ahead, &lanes);
    Arrangement best = arrange(site, &lanes, turn, dice);
    // The first line stands first, so that the second takes none of its room.
    for (int i = 0; i < 2 * best.count; i++) {
        int place = i % best.count, group = best.places[place].group;
        bool in_reserve = best.reserves >> place & 1;
        if (in_reserve == (i >= best.count) &&
            lineup_head(site->lineup, lineup_group(site->lineup, group)->first)->command ==
                command &&
            !stand(site, &lanes, group, best.lanes[place], in_reserve)) {
            return false;
        }
    }
    return true;
}
