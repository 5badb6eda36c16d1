// The block `decision`: one value for a number of the rules, and how sure it is.
#include "analysis/report/blocks/decision/block.h"

#include "analysis/report/frame/sureness.h"

static bool plan(StudyContext *context, Block *block, GError **error) {
    DecisionBlock *own = block->plan = ARENA_NEW(context->arena, DecisionBlock, 1);
    const Node *node = block->node;
    own->who = "the armies";
    return node_needs(node, "a decision", "purpose", error) &&
           node_text(node, "purpose", &own->purpose, error) &&
           node_text(node, "who", &own->who, error) &&
           node_text(node, "repeated_in", &own->repeat.report, error) &&
           (!own->repeat.report ||
            study_name_check(own->repeat.report, node_get(node, "repeated_in")->place, error)) &&
           reply_plan(context, block, &own->answer, error) && reply_plan_sureness(block, error) &&
           decision_plan(context, node, block->settings, &own->decision, error);
}

// The exact solver ranks the base rules by how far each moves the duels from the yardstick. Only
// the battles could say whether one changes the recommendation, as they do for its own readings.
static const GArray *find_levers(StudyContext *context, const Decision *decision) {
    Grid duels = decision->grids[IN_DUELS];
    duels.stage = decision->rulings->yardstick == YARDSTICK_EVEN ? AFTER : DIFFERENCE;
    Band any = {INFINITY, INFINITY, ""};
    Criteria criteria = {.bands = g_array_append_val(arena_array(context->arena, sizeof any), any)};
    GArray *levers = levers_of(context, &criteria, &duels, NULL);
    for (Lever *lever = (Lever *)levers->data; lever < (Lever *)levers->data + levers->len;
         lever++) {
        lever->empties = false;
        for (int i = 1; i < decision->ruling_count; i++) {
            const Ruling *ruling = &decision->rulings[i];
            if (ruling->reading->doubt.reading == lever->alternative.doubt.reading &&
                ruling->recommended != decision->rulings->recommended) {
                lever->words = ruling_verdict(context->arena, decision, ruling);
            }
        }
    }
    return levers;
}

static void run(StudyContext *context, const Block *block) {
    DecisionBlock *own = block->plan;
    const Decision *decision = &own->decision;
    Reply *reply = block->reply;
    GError *error = NULL;
    if (!decision_run(context, &own->decision)) {
        return;
    }
    if (!decision_watch(context, own, &error)) {
        experiment_stop(context->experiment, error);
        return;
    }
    if (decision->grids[IN_DUELS].cells) {
        reply->measure = &grid_first(&decision->grids[IN_DUELS])->measure;
        reply->levers = find_levers(context, decision);
    }
    reply->sureness = reply->tries_rulebooks ? decision_sureness(context, decision) : NULL;
    repeat_find(context, decision, &own->repeat);
    decision_explain(context->arena, reply->sureness, own);
    own->recommendation.json =
        arena_json(context->arena, decision_json(context->arena, own, reply->sureness));
    reply->recommendation = &own->recommendation;
    reply->estimate = decision_recommended(decision)->scores[IN_BATTLES];
}

const BlockKind BLOCK_DECISION = {
    KEYS("decision", DECISION_KEYS, "purpose", "who", "repeated_in", "readings", "id"),
    .plan = plan, .run = run, .write = decision_write};
