#include "analysis/report/study/terms.h"

#include "analysis/render/army_names.h"
#include "sim/base/shipped.h"
#include "sim/base/words.h"
#include "sim/load/rules/troop_list.h"

enum { MOST_LISTS = 64 };

GPtrArray *lists_labels(Arena *arena, const GArray *lists) {
    GPtrArray *labels = arena_list(arena);
    for (guint i = 0; i < lists->len; i++) {
        g_ptr_array_add(labels, (void *)list_at(lists, i)->label);
    }
    return labels;
}

const char *const *lists_names(StudyContext *context, const GArray *lists) {
    Arena *arena = context->arena;
    const Army **armies = ARENA_NEW(arena, const Army *, lists->len);
    for (guint i = 0; i < lists->len; i++) {
        armies[i] = context_army(context, context->tested->rules, list_at(lists, i), NULL);
    }
    return army_names(arena, armies, list_words(lists_labels(arena, lists)), (int)lists->len);
}

const char *list_name(StudyContext *context, const ArmyList *list) {
    GArray *alone = arena_array(context->arena, sizeof(ArmyList));
    return *lists_names(context, g_array_append_vals(alone, list, 1));
}

bool list_take(Arena *arena, ArmyList *list, const Node *packages, GError **error) {
    GPtrArray *names = arena_list(arena);
    for (int i = 0; i < node_count(packages); i++) {
        const Node *package = node_item(packages, i);
        if (!node_is_text(package, "an option", error)) {
            return false;
        }
        g_ptr_array_add(names, package->text);
        list->spec.place = package->place;
    }
    list->spec.packages = list_words(names);
    list->label = side_spec_label(arena, without_shipped(list->spec.text), &list->spec);
    return true;
}

static bool read_army(Arena *arena, const Node *node, ArmyList *list, GError **error) {
    static const char *const keys[] = {"army", "options", NULL};
    *list = (ArmyList){.spec = {node->text, .place = node->place}};
    if (node->kind != NODE_MAP) {
        return node_is_text(node, "an army", error) && list_take(arena, list, NULL, error);
    }
    return node_has_only(node, "an army", keys, error) &&
           node_needs(node, "an army", "army", error) &&
           node_text(node, "army", &list->spec.text, error) &&
           list_take(arena, list, node_get(node, "options"), error);
}

GArray *lists_read(StudyContext *context, const Node *map, const char *key, guint least,
                   GError **error) {
    GArray *lists = arena_array(context->arena, sizeof(ArmyList));
    const Node *list = node_get(map, key);
    int count = 0;
    const SideSpec *shipped = list ? NULL : armies_shipped(context->arena, &count);
    for (int i = 0; i < count; i++) {
        ArmyList army = {{shipped[i].text, .place = map->place}, without_shipped(shipped[i].text)};
        g_array_append_val(lists, army);
    }
    for (int i = 0; i < node_count(list) && lists->len <= MOST_LISTS; i++) {
        ArmyList army;
        if (!read_army(context->arena, node_item(list, i), &army, error)) {
            return NULL;
        }
        for (guint j = 0; j < lists->len; j++) {
            if (g_str_equal(list_at(lists, j)->label, army.label)) {
                bad_input_at(error, army.spec.place, "'%s' is named twice", army.label);
                return NULL;
            }
        }
        g_array_append_val(lists, army);
    }
    if (lists->len < least || lists->len > MOST_LISTS) {
        bad_input_at(error, (list ? list : map)->place, "'%s' takes from %u to %d armies", key,
                     least, MOST_LISTS);
        return NULL;
    }
    return lists;
}

const Army *context_army(StudyContext *context, const Rules *rules, const ArmyList *list,
                         GError **error) {
    Setup setup = {.beside = context->folder, .encoding = context->encoding};
    return armies_load(context->arena, context->experiment->armies, rules, &setup, &list->spec,
                       error);
}

bool sides_read(StudyContext *context, const Node *map, const char *what, const char *const keys[2],
                Setup *setup, GError **error) {
    for (int side = 0; side < 2; side++) {
        const GArray *lists = node_needs(map, what, keys[side], error)
                                  ? lists_read(context, map, keys[side], 1, error)
                                  : NULL;
        if (!lists || lists->len > 1) {
            return lists && bad_input_at(error, node_get(map, keys[side])->place,
                                         "%s has one army a side", what);
        }
        setup->sides[side] = list_at(lists, 0)->spec;
    }
    return true;
}

bool need_read(const Rules *rules, const Node *map, const char *key, Need *need, GError **error) {
    static const char *const words[] = {"allies", "dismounters", "hedgehogs", NULL};
    const char *text = NULL;
    *need = (Need){.kind = NEED_NOTHING};
    if (map && !node_text(map, key, &text, error)) {
        return false;
    }
    if (!text) {
        return true;
    }
    int word = word_index(text, words);
    need->kind = word < 0 ? NEED_TROOPS : word;
    return word >= 0 || troop_list_read(rules, text, &need->troops, error) ||
           error_at(error, node_get(map, key)->place);
}

static bool meets_need(const Contingent *troops, const Need *need) {
    switch (need->kind) {
    case NEED_ALLIES:
        return troops->general == GENERAL_ALLY;
    case NEED_DISMOUNTERS:
        return troops->dismounts;
    case NEED_HEDGEHOGS:
        return troops->hedgehog;
    case NEED_TROOPS:
        return troop_set_has(&need->troops, troops->troop) ||
               (troops->dismounts && troop_set_has(&need->troops, troops->dismounts_as));
    default:
        return true;
    }
}

int army_has(const Army *army, const Need *need) {
    int count = 0;
    for (guint i = 0; i < army->commands->len; i++) {
        const ArmyCommand *command = army_command(army, i);
        for (guint j = 0; j < command->contingents->len; j++) {
            const Contingent *troops = command_contingent(command, j);
            count += troops->troop != FORTIFICATION && meets_need(troops, need) ? troops->count : 0;
        }
    }
    return count;
}

static bool add_changes(StudyContext *context, const GArray *more, Place place, Terms *terms,
                        GError **error) {
    GArray *all = arena_array(context->arena, sizeof(Change));
    for (guint i = 0; terms->changes && i < terms->changes->len; i++) {
        const Change *earlier = &g_array_index(terms->changes, Change, i);
        bool replaced = false;
        for (guint j = 0; j < more->len; j++) {
            replaced |= same_word(g_array_index(more, Change, j).name, earlier->name);
        }
        g_array_append_vals(all, earlier, !replaced);
    }
    terms->changes = g_array_append_vals(all, more->data, more->len);
    const RuleSet *set = context_rules(context, NULL, place, all, error);
    terms->rules = set ? set->rules : NULL;
    return set;
}

bool terms_change(StudyContext *context, const Node *map, Terms *terms, GError **error) {
    GArray *more = arena_array(context->arena, sizeof(Change));
    return changes_read_patches(map, more, error) && changes_read_values(map, more, error) &&
           add_changes(context, more, map->place, terms, error);
}

bool terms_switch(StudyContext *context, const Patch *patch, Place place, Terms *terms,
                  GError **error) {
    Change change = {patch->on ? CHANGE_WITHOUT : CHANGE_WITH, patch->name, NULL, place};
    GArray *more = g_array_append_val(arena_array(context->arena, sizeof(Change)), change);
    return add_changes(context, more, place, terms, error);
}

bool terms_read(StudyContext *context, const Node *map, const Play *play, Terms *terms,
                GError **error) {
    *terms = (Terms){.setup.play = play};
    for (const Parameter *const *parameter = PARAMETERS(
             &PARAMETER_TERRAIN, &PARAMETER_POLICY, &PARAMETER_BOUNDS, &PARAMETER_COMMANDER,
             &PARAMETER_WEIGHTS, &PARAMETER_EQUAL, &PARAMETER_BUDGET, &PARAMETER_MIX);
         *parameter; parameter++) {
        const char *key = (*parameter)->name;
        const Node *value = node_get(map, key);
        if (value &&
            !(node_is_text(value, key, error) &&
              setup_set(context->arena, *parameter, &(Setting){key, value->text, value->place},
                        &terms->setup, error))) {
            return false;
        }
    }
    return terms_change(context, map, terms, error);
}

GArray *styles_read(Arena *arena, const Node *map, const char *key, unsigned usual,
                    GError **error) {
    const Node *list = node_get(map, key);
    GArray *styles = arena_array(arena, sizeof(Style));
    unsigned seen = 0;
    for (int i = 0; i < (list ? node_count(list) : STYLE_COUNT); i++) {
        const Node *item = list ? node_item(list, i) : NULL;
        int index = i;
        if (item && !node_is_text(item, "a commander", error)) {
            return NULL;
        }
        if (item &&
            !(read_choice("commander", item->text, STYLE_WORDS, &index, error) &&
              (!(seen >> index & 1) || bad_input(error, "'%s' is named twice", item->text)))) {
            error_at(error, item->place);
            return NULL;
        }
        seen |= 1U << index;
        g_array_append_vals(styles, &(Style){index}, item || usual >> index & 1);
    }
    if (list && !styles->len) {
        bad_input_at(error, list->place, "'%s' needs a commander", key);
        return NULL;
    }
    return styles;
}
