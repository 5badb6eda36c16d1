// What a replay records, checked against the engine's own state.
#include "analysis/render/template.h"
#include "tests/analysis/replay/filmed.h"
#include "tests/support/browser.h"
#include "tests/support/program.h"

#include <criterion/criterion.h>

static json_t *record_of(const Filmed *filmed) {
    return script_json(filmed->arena, filmed_page(filmed, "The end"),
                       "<script id=\"record\" type=\"application/json\">");
}

static int whole(json_t *json, const char *path) {
    return (int)json_integer_value(json_at(json, path));
}

static int sum_of_rules(json_t *record, const json_t *citing) {
    const json_t *rules = json_object_get(citing, "rules");
    int sum = 0;
    for (size_t i = 0; i < json_array_size(rules); i++) {
        json_t *citation = json_array_get(json_at(record, "citations"),
                                          json_integer_value(json_array_get(rules, i)));
        cr_expect_str_not_empty(json_string_value(json_at(citation, "path")));
        cr_expect_str_not_empty(json_string_value(json_at(citation, "status")));
        sum += whole(citation, "add");
    }
    return sum;
}

static void expect_combat(json_t *record, json_t *step, const Seen *seen) {
    for (int i = 0; i < 2; i++) {
        json_t *fighter = json_array_get(json_at(step, "fighters"), i);
        int side = whole(fighter, "element") == seen->fighters[1];
        cr_expect_eq(whole(fighter, "element"), seen->fighters[side]);
        cr_expect_eq(whole(fighter, "die"), seen->dice[side]);
        cr_expect_eq(whole(fighter, "total"), seen->totals[side]);
        cr_expect_eq(seen->dice[side] + sum_of_rules(record, fighter), seen->totals[side]);
        if (seen->kind == EVENT_CLOSE_COMBAT && seen->totals[side] != seen->totals[!side]) {
            cr_expect_eq(json_object_get(fighter, "outcome") != NULL,
                         seen->totals[side] < seen->totals[!side]);
        }
    }
}

Test(replay_record, the_rules_cited_add_up_to_each_total_and_each_cost) {
    int counts[EVENT_BREAKS + 1] = {0};
    for (uint64_t trial = 0; trial < 4; trial++) {
        g_autoptr(Filmed) filmed =
            filmed_battle("english", trial / 2 ? "scots" : "french", trial, NULL);
        json_t *record = record_of(filmed), *steps = json_at(record, "steps");
        cr_assert_eq(json_array_size(steps), filmed->events->len + 1);
        for (guint i = 0; i < filmed->events->len; i++) {
            const Seen *seen = &g_array_index(filmed->events, Seen, i);
            json_t *step = json_array_get(steps, i);
            const char *text = json_string_value(json_at(step, "text"));
            cr_expect(g_str_has_suffix(text, ".") && !has_non_number(text), "%s", text);
            counts[seen->kind]++;
            if (seen->kind == EVENT_ORDER) {
                cr_expect_eq(sum_of_rules(record, step), seen->pips, "%s", text);
            } else if (seen->kind == EVENT_SHOOTING || seen->kind == EVENT_CLOSE_COMBAT) {
                expect_combat(record, step, seen);
            }
        }
    }
    cr_expect(counts[EVENT_ORDER] && counts[EVENT_SHOOTING] && counts[EVENT_CLOSE_COMBAT]);
}

Test(replay_record, its_changes_leave_every_element_where_the_engine_did) {
    g_autoptr(Filmed) filmed = filmed_battle("mongol", "viking", 0, NULL);
    json_t *record = record_of(filmed), *step, *row;
    json_t **last = ARENA_NEW(filmed->arena, json_t *, filmed->elements->len);
    size_t i, j;
    json_array_foreach(json_at(record, "steps"), i, step) {
        json_array_foreach(json_object_get(step, "elements"), j, row) {
            cr_expect(!json_equal(row, last[whole(row, "0")]), "a change that is none");
            last[whole(row, "0")] = row;
        }
    }
    int grain = PACE / whole(record, "table.pace");
    for (i = 0; i < filmed->elements->len; i++) {
        const BattleElement *element = &g_array_index(filmed->elements, BattleElement, i);
        cr_expect_eq(whole(last[i], "1"), element->base.front.x / grain);
        cr_expect_eq(whole(last[i], "2"), element->base.front.y / grain);
        cr_expect_eq(whole(last[i], "7") & 1, element->presence == LOST);
    }
}

Test(replay_record, the_same_battle_gives_the_same_page_and_it_needs_nothing_else) {
    g_autoptr(Filmed) first = filmed_battle("han", "mongol", 3, NULL);
    g_autoptr(Filmed) again = filmed_battle("han", "mongol", 3, NULL);
    const char *page = filmed_page(first, "{{record}}");
    cr_expect(g_str_equal(page, filmed_page(again, "{{record}}")));
    cr_expect(g_str_equal(page, filmed_page(first, "{{record}}")), "writing it changed it");
    EXPECT_HAS(page, "<h1>{{record}}</h1>");
    EXPECT_LACKS(page, "://");
    EXPECT_LACKS(page, " src=");
}

Test(replay_record, knights_who_dismount_are_named_as_knights) {
    for (uint64_t trial = 0;; trial++) {
        cr_assert_lt(trial, 20, "nobody dismounted");
        g_autoptr(Filmed) filmed = filmed_battle("french", "swiss", trial, NULL);
        const char *page = filmed_page(filmed, "");
        if (strstr(page, "dismount as")) {
            cr_expect(g_regex_match_simple(": \\d+ Kn\\(.\\)[^:.]* dismount as Bd\\(S\\)\\. ", page,
                                           0, 0));
            cr_expect_not(g_regex_match_simple("Bd\\(S\\)[^:.]* dismounts? as", page, 0, 0));
            return;
        }
    }
}

Test(replay_record, a_plain_built_up_area_is_labelled_in_capitals) {
    for (uint64_t trial = 0;; trial += 2) {
        cr_assert_lt(trial, 40, "no table had one");
        g_autoptr(Filmed) filmed = filmed_battle("english", "french", trial, NULL);
        const char *page = filmed_page(filmed, "");
        cr_assert_null(strstr(page, "\"name\":\"bua\""));
        if (strstr(page, "\"name\":\"BUA\"")) {
            return;
        }
    }
}

Test(replay_record, terrain_has_the_colours_of_the_map) {
    g_autofree char *map = template_read(TEMPLATES, "map.gp", NULL);
    g_autofree char *palette = template_read(REPLAY_VIEWER, "palette.js", NULL);
    g_auto(GStrv) parts = g_regex_split_simple("fills = '(.*)'", map, 0, 0);
    cr_assert_eq(g_strv_length(parts), 3);
    g_auto(GStrv) fills = g_strsplit(parts[1], " ", -1);
    for (char **colour = fills; *colour; colour++) {
        EXPECT_HAS(palette, *colour);
    }
}

Test(replay_record, a_note_is_a_step_and_armies_of_one_name_are_numbered) {
    g_autoptr(Filmed) filmed = filmed_crowd(3, 2);
    replay_note(filmed->replay, "A pact\nis made.");
    json_t *record = record_of(filmed);
    json_t *note = json_array_get(json_at(record, "steps"), filmed->events->len);
    cr_expect_str_eq(json_string_value(json_at(note, "text")), "A pact is made.");
    cr_expect_str_eq(json_string_value(json_at(record, "armies.0.name")), "Made");
    cr_expect_str_eq(json_string_value(json_at(record, "armies.2.name")), "Made (3)");
}

Test(replay_record, with_no_battle_there_is_no_page) {
    g_autoptr(Replay) replay = replay_new();
    g_autoptr(GError) error = NULL;
    cr_assert_null(replay_page(replay, "", "", "", &error));
    EXPECT_HAS(error->message, "no battle");
}
