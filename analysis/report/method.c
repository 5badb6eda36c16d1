#include "analysis/report/method.h"

#include "analysis/render/wording.h"
#include "analysis/report/blocks/rumble/rumble.h"
#include "analysis/views/battle/lists.h"
#include "sim/run/plays/plays.h"

static Table *rule_sets_table(const Page *page, int digits) {
    const GPtrArray *sets = page->study->context.rule_sets;
    Table *table = table_new("rules", "checksum", NULL);
    for (guint i = 0; i < sets->len; i++) {
        const Rules *rules = ((RuleSet *)sets->pdata[i])->rules;
        g_autofree char *checksum = rules_checksum(rules);
        table_add_text(table, rules->name);
        table_add_text(table, arena_printf(page->arena, "%.*s", digits, checksum));
    }
    return table;
}

static GPtrArray *scenarios_at_equal_ap(Arena *arena, const StudyContext *context) {
    GPtrArray *scenarios = arena_list(arena);
    for (Stage stage = BEFORE; stage <= AFTER; stage++) {
        for (guint i = 0; i < context->shared->len; i++) {
            const Scenario *scenario = comparison_at(context->shared->pdata[i], stage);
            if (scenario->setup.fit.equal) {
                g_ptr_array_add(scenarios, (void *)scenario);
            }
        }
    }
    return scenarios;
}

static void write_battles(Page *page) {
    Arena *arena = page->arena;
    const StudyContext *context = &page->study->context;
    document_paragraph(
        page->document, "Battles.",
        arena_printf(
            arena,
            "Seed %" G_GUINT64_FORMAT
            "; %s in all. Each table is laid afresh and fought on twice, with the roles swapped, "
            "and the two count as one sample. Where rules are compared, both meet the same terrain "
            "and dice. Intervals are 95%%; a corrected one is widened so that all of its kind hold "
            "together at 95%% (Bonferroni). A point is one percentage point.",
            context->experiment->options.seed,
            say_many(arena, experiment_trials(context->experiment, &PLAY_BATTLE), "battle")));
    GPtrArray *resized = scenarios_at_equal_ap(arena, context);
    document_paragraph(
        page->document, "What a battle rests on.",
        arena_printf(
            arena,
            "The commanders are programs. They weigh match-ups by the odds of the rules in force, "
            "but "
            "a player may find a use for a rule that they do not. They place terrain and deploy "
            "for "
            "themselves, unless they are novices or a policy is named. The lists are examples, %s, "
            "and are not redrawn to "
            "suit a changed rule. Rules are changed one at a time unless an answer says otherwise.",
            resized->len || context->resizes
                ? "at their own AP unless an answer says that they are resized"
                : "at their own AP"));
    if (resized->len) {
        document_begin_fold(page->document, "The lists as played at equal AP");
        lists_write(resized, page->document);
        document_end_fold(page->document);
    }
    document_bullets(page->document, list_words(context->notes), (int)context->notes->len);
}

static uint64_t duel_trials(const Experiment *experiment) {
    uint64_t trials = 0;
    for (const Play *const *play = PLAYS; *play; play++) {
        trials += (*play)->game ? experiment_trials(experiment, *play) : 0;
    }
    return trials;
}

static bool has_duels(const StudyContext *context) {
    bool has = !context_has(context, &PLAY_BATTLE) && !context_has(context, &PLAY_RUMBLE);
    for (const Play *const *play = PLAYS; *play; play++) {
        has |= (*play)->game && context_has(context, *play);
    }
    return has;
}

static void write_duels(Page *page) {
    Arena *arena = page->arena;
    Document *document = page->document;
    const StudyContext *context = &page->study->context;
    const Experiment *experiment = context->experiment;
    document_paragraph(document, "Trials.",
                       arena_printf(arena,
                                    "Seed %" G_GUINT64_FORMAT
                                    "; %s a match-up unless its caption says otherwise, and %s "
                                    "in all. Every trial draws its own dice, and where two "
                                    "variants are compared they meet the same "
                                    "dice. Intervals are 95%% score intervals, paired for "
                                    "differences. A point is one percentage point.",
                                    experiment->options.seed,
                                    say_many(arena, experiment->options.trials, "trial"),
                                    say_count(arena, duel_trials(experiment))));
    if (experiment->agreement.intervals) {
        document_paragraph(document, "Check.", experiment_agreement(arena, experiment));
    }
    document_paragraph(
        document, "What a fight leaves out.",
        "A fight is two columns head-on in one lane, and ends when a front element is destroyed or "
        "flees. It has no PIPs, no neighbours, no manoeuvre and no morale. Overlaps, aid and the "
        "going "
        "stay as they were set for the whole fight.");
    if (context_has(context, &PLAY_LINE)) {
        document_paragraph(
            document, "What a line leaves out.",
            "A line adds neighbours, flank attacks, PIPs and breaking at a third lost. It is still "
            "head-on, on one kind of going, with no reserve, no wheeling and no general's skill.");
    }
}

static void write_rulebooks(Page *page, const GPtrArray *answering) {
    bool drawn = false;
    for (guint i = 0; i < answering->len; i++) {
        const Sureness *sureness = ((Block *)answering->pdata[i])->reply->sureness;
        drawn |= sureness && sureness->rulebooks;
    }
    if (drawn) {
        const StudyContext *context = &page->study->context;
        document_paragraph(
            page->document, "Plausible rulebooks.",
            arena_printf(
                page->arena,
                "In each, every one of the %s is on with its likelihood, and every recalled "
                "number has a %.0f%% chance of being off by one. Nothing that has been checked "
                "is varied. Those chances are a language model's judgement, not measurements, and "
                "a rule that we have left out altogether is not among them. Duels are solved "
                "exactly. Other trials are spread over the rulebooks, and the noise of the dice is "
                "taken out of the share and allowed for in its interval.",
                say_many(page->arena, readings_unsettled(page->arena, context->base)->len,
                         "unsettled reading"),
                100 * context->off_by_one));
    }
}

void method_write(Page *page, const GPtrArray *answering) {
    Arena *arena = page->arena;
    Document *document = page->document;
    const StudyContext *context = &page->study->context;
    if (experiment_trials(context->experiment, &PLAY_BATTLE)) {
        write_battles(page);
    }
    if (context_has(context, &PLAY_RUMBLE)) {
        rumbles_write_method(page);
    }
    if (has_duels(context)) {
        write_duels(page);
    }
    write_rulebooks(page, answering);
    document_paragraph(document, "Rules.",
                       arena_printf(arena, "The rules under test are %s, with the checksum %s.",
                                    context->tested->rules->name,
                                    arena_text(arena, rules_checksum(context->tested->rules))));
    document_begin_fold(document, "Every rule set used");
    document_table(document, arena_table(page->arena, rule_sets_table(page, 12)));
    document_end_fold(document);
    document_paragraph(document, NULL,
                       "Made with dbm24, which is unofficial and does not replace the rulebook.");
}

void method_json(const Page *page, json_t *json) {
    const Experiment *experiment = page->study->context.experiment;
    const Agreement *agreement = &experiment->agreement;
    g_autoptr(Table) sets = rule_sets_table(page, INT_MAX);
    json_t *rule_sets = table_json(sets);
    json_object_update_new(
        json,
        json_pack(
            "{sI sI sI so so s{sb sI sf sI sI}}", "trials", (json_int_t)experiment->options.trials,
            "seed", (json_int_t)experiment->options.seed, "total_trials",
            (json_int_t)duel_trials(experiment), "rules",
            json_of_rules(page->study->context.tested->rules), "rule_sets", rule_sets, "agreement",
            "holds", agreement_holds(agreement), "tests", (json_int_t)agreement->tests,
            "corrected_p", agreement_corrected_p(agreement), "intervals",
            (json_int_t)agreement->intervals, "covered", (json_int_t)agreement->covered));
    for (const Play *const *play = PLAYS; *play; play++) {
        if (!(*play)->game && context_has(&page->study->context, *play)) {
            json_object_set_new(json, arena_printf(page->arena, "total_%ss", (*play)->noun),
                                json_integer((json_int_t)experiment_trials(experiment, *play)));
        }
    }
}
