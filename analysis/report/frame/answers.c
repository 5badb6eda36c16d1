#include "analysis/report/frame/answers.h"

#include "sim/base/words.h"

#include <math.h>

bool reply_plan(StudyContext *context, Block *block, Answer *answer, GError **error) {
    Reply *reply = block->reply = ARENA_NEW(context->arena, Reply, 1);
    *reply =
        (Reply){.answer = answer, .estimate = NO_ESTIMATE, .id = block->title, .as = block->title};
    answer->question = block->title;
    return (!node_get(block->node, "as") ||
            node_needs(block->node, "an answer with 'as'", "adds_to", error)) &&
           node_yes_no(block->node, "headline", &reply->headline, error) &&
           node_text(block->node, "id", &reply->id, error) &&
           node_text(block->node, "adds_to", &reply->adds_to, error) &&
           node_text(block->node, "as", &reply->as, error);
}

static Reply *reply_at(const GPtrArray *answering, int index) {
    return ((Block *)answering->pdata[index])->reply;
}

static Reply *added_to(Arena *arena, const GPtrArray *answering, const Reply *reply,
                       GError **error) {
    GPtrArray *ids = arena_list(arena);
    for (int i = 0; i < (int)answering->len; i++) {
        g_ptr_array_add(ids, (void *)reply_at(answering, i)->id);
    }
    int index = 0;
    bool found =
        read_choice("id", reply->adds_to, list_words(ids), &index, error) &&
        (reply_at(answering, index) != reply || bad_input(error, "an answer cannot add to itself"));
    return found ? reply_at(answering, index) : NULL;
}

GPtrArray *answers_find(Arena *arena, const GPtrArray *blocks, GError **error) {
    GPtrArray *answering = blocks_find(arena, blocks, NULL);
    for (guint i = answering->len; i--;) {
        if (!reply_at(answering, (int)i)) {
            g_ptr_array_remove_index(answering, i);
        }
    }
    for (guint i = 0; i < answering->len; i++) {
        const Block *block = answering->pdata[i];
        if (block->reply->adds_to && !added_to(arena, answering, block->reply, error)) {
            error_at(error, node_get(block->node, "adds_to")->place);
            return NULL;
        }
    }
    return answering;
}

void answers_join(Arena *arena, const GPtrArray *answering) {
    for (int i = 0; i < (int)answering->len; i++) {
        const Reply *reply = reply_at(answering, i);
        if (reply->adds_to) {
            Answer *answer = added_to(arena, answering, reply, NULL)->answer;
            const char *earlier = answer->beside ? arena_printf(arena, "%s ", answer->beside) : "";
            answer->beside =
                arena_printf(arena, "%s%s: “%s”%s.", earlier, reply->as, reply->answer->verdict,
                             reply->figure ? arena_printf(arena, " (%s)", reply->figure) : "");
        }
    }
}

void reply_write(Page *page, const Block *block) {
    const Answer *answer = block->reply->answer;
    Answer brief = {.question = answer->question, .verdict = answer->verdict};
    document_answer(page->document, block->reply->headline ? &brief : answer);
    if (block->reply->table && !block->reply->headline) {
        document_table(page->document, block->reply->table);
    }
}

Table *answers_table(const GPtrArray *answering) {
    Table *table = table_new("question", "verdict", "headline", "estimate", "low", "high",
                             "explanation", "measure", "beside", "sureness", "holds_in",
                             "holds_in_low", "holds_in_high", NULL);
    for (int i = 0; i < (int)answering->len; i++) {
        const Reply *reply = reply_at(answering, i);
        table_add_text(table, reply->answer->question);
        table_add_text(table, reply->answer->verdict);
        table_add_text(table, reply->headline ? "yes" : "no");
        table_add_estimate(table, reply->estimate);
        table_add_text(table, reply->answer->explanation);
        table_add_text(table, reply->answer->small_print);
        table_add_text(table, reply->answer->beside);
        table_add_text(table, reply->answer->sureness);
        table_add_estimate(table, reply->sureness ? reply->sureness->share : NO_ESTIMATE);
    }
    return table;
}

json_t *recommendations_json(const GPtrArray *answering) {
    json_t *all = json_array();
    for (int i = 0; i < (int)answering->len; i++) {
        const Recommendation *it = reply_at(answering, i)->recommendation;
        if (it) {
            json_array_append_new(all, json_pack("{so so so so}", "rule", json_text(it->rule),
                                                 "now", json_text(it->now), "recommended",
                                                 json_text(it->recommended), "sure",
                                                 json_text(it->sure)));
        }
    }
    return all;
}

Table *recommendations_table(const json_t *recommendations) {
    Table *table = table_new("Rule", "Now", "We recommend", "How sure", NULL);
    for (size_t i = 0; i < json_array_size(recommendations); i++) {
        const json_t *row = json_array_get(recommendations, i);
        for (const char *const *key = KEYS("rule", "now", "recommended", "sure"); *key; key++) {
            table_add_text(table, json_string_value(json_object_get(row, *key)));
        }
    }
    return table;
}

void recommendations_write(Document *document, const json_t *recommendations) {
    g_autoptr(Table) table = recommendations_table(recommendations);
    if (table_row_count(table)) {
        document_begin_group(document, "recommendations");
        document_table(document, table);
        document_end_group(document);
    }
}

json_t *decisions_json(const GPtrArray *answering) {
    json_t *all = json_array();
    for (int i = 0; i < (int)answering->len; i++) {
        const Recommendation *it = reply_at(answering, i)->recommendation;
        if (it && it->json) {
            json_array_append(all, it->json);
        }
    }
    return all;
}

const char *block_file(Page *page, const Block *block, const char *part) {
    return arena_printf(page->arena, "%s %s", block->reply->id, part);
}
