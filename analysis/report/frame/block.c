#include "analysis/report/frame/block.h"

#include "analysis/render/wording.h"
#include "analysis/report/study/grid.h"
#include "sim/base/words.h"
#include "sim/run/plays/plays.h"

static const BlockKind *block_kind_of(Arena *arena, const BlockKind *const *kinds, const Node *node,
                                      GError **error) {
    GPtrArray *names = arena_list(arena);
    for (size_t i = 0; kinds[i]; i++) {
        if (node->kind == NODE_MAP && node_get(node, kinds[i]->keys[0])) {
            return kinds[i];
        }
        g_ptr_array_add(names, (void *)kinds[i]->keys[0]);
    }
    if (node->kind == NODE_MAP && node_size(node)) {
        unknown_word(error, "thing to show", node_key(node, 0)->text, list_words(names));
    } else {
        bad_input(error, "each thing to show starts with one of these keys: %s",
                  say_list(arena, names));
    }
    error_at(error, node->place);
    return NULL;
}

// Such a block would play other rules than those that its section names.
static bool check_keys_only(Arena *arena, const Block *block, GError **error) {
    const char *what = arena_printf(arena, "a %s", block->kind->keys[0]);
    bool plays = block->kind->run || block->kind->plays_in_plan;
    const char *key = plays ? settings_rules_key(block->settings) : NULL;
    if (key) {
        return bad_input_at(error, block->node->place, "'%s:' cannot inherit '%s'; %s",
                            block->kind->keys[0], key,
                            plays_parameter(key) ? "give it in the block itself"
                                                 : "change its rules at the top of the study");
    }
    return node_has_only(block->node, what, block->kind->keys, error);
}

static GPtrArray *read_list(StudyContext *context, const Node *list, const GArray *inherited,
                            const BlockKind *const *kinds, const BlockKind *only, GError **error) {
    GPtrArray *blocks = arena_list(context->arena);
    for (int i = 0; i < node_count(list); i++) {
        Block *block = ARENA_NEW(context->arena, Block, 1);
        const Node *node = block->node = node_item(list, i);
        const BlockKind *kind = block->kind = block_kind_of(context->arena, kinds, node, error);
        block->kinds = kinds;
        block->settings = settings_copy(context->arena, inherited);
        if (!kind || (kind->keys_only && !check_keys_only(context->arena, block, error)) ||
            !node_text(node, kind->keys[0], &block->title, error) ||
            !settings_read(node, kind->keys, context->variants, block->settings, error) ||
            (kind->is_grid && (!only || kind == only) &&
             !grid_count(context, node, block->settings, error))) {
            return NULL;
        }
        block->children =
            read_list(context, node_get(node, "show"), block->settings, kinds, only, error);
        if (!block->children) {
            return NULL;
        }
        g_ptr_array_add(blocks, block);
    }
    return blocks;
}

GPtrArray *blocks_read(Study *study, const BlockKind *const *kinds, const BlockKind *only,
                       GError **error) {
    if (!node_count(study->blocks)) {
        bad_input_at(error, study->blocks->place, "the study has nothing to show");
        return NULL;
    }
    // All are read first, so that a study that is too large is refused before any is planned.
    StudyContext *context = &study->context;
    GPtrArray *blocks = read_list(context, study->blocks, study->settings, kinds, only, error);
    const GPtrArray *planned = blocks ? blocks_find(context->arena, blocks, only) : NULL;
    for (guint i = 0; planned && i < planned->len; i++) {
        Block *block = planned->pdata[i];
        if (block->kind->plan && !block->kind->plan(context, block, error)) {
            return NULL;
        }
    }
    return blocks;
}

GPtrArray *blocks_find(Arena *arena, const GPtrArray *blocks, const BlockKind *kind) {
    GPtrArray *found = arena_list(arena);
    for (guint i = 0; i < blocks->len; i++) {
        Block *block = blocks->pdata[i];
        if (!kind || block->kind == kind) {
            g_ptr_array_add(found, block);
        }
        g_ptr_array_extend(found, blocks_find(arena, block->children, kind), NULL, NULL);
    }
    return found;
}

bool blocks_write(Page *page, const GPtrArray *blocks, GError **error) {
    for (guint i = 0; i < blocks->len; i++) {
        const Block *block = blocks->pdata[i];
        page->first_chart = NULL;
        if (!block->kind->write(page, block, error)) {
            return false;
        }
        if (block->reply && !block->reply->chart) {
            block->reply->chart = page->first_chart;
        }
    }
    return true;
}

bool block_going(const Block *block, Going *going, GError **error) {
    int index = (int)*going;
    for (guint i = 0; i < block->settings->len; i++) {
        const Setting *setting = &g_array_index(block->settings, Setting, i);
        if (same_word(setting->key, "going") &&
            !read_choice("going", setting->text, GOING_WORDS, &index, error)) {
            return error_at(error, setting->place);
        }
    }
    bool read = node_choice(block->node, "going", GOING_WORDS, &index, error);
    *going = (Going)MAX(index, 0);
    return read;
}
