#include "analysis/report/report.h"

#include "analysis/files/staging.h"
#include "analysis/render/wording.h"
#include "analysis/report/frame/answers.h"
#include "analysis/report/kinds.h"
#include "analysis/report/method.h"
#include "analysis/report/saving.h"
#include "analysis/report/warning.h"
#include "sim/run/plays/plays.h"

static const char *draft_words(Arena *arena, const StudyContext *context) {
    uint64_t battles = experiment_trials(context->experiment, &PLAY_BATTLE);
    uint64_t rumbles = experiment_trials(context->experiment, &PLAY_RUMBLE);
    if (context->share < 1 && (battles || rumbles)) {
        return arena_printf(arena, "This run has %s, which is fewer than the study asks for%s.",
                            battles ? say_many(arena, battles, "battle")
                                    : say_many(arena, rumbles, "rumble"),
                            battles ? ", and it may leave out pairings" : "");
    }
    return arena_printf(arena, "This run has %s a match-up, where the study asks for %s.",
                        say_many(arena, context->experiment->options.trials, "trial"),
                        say_count(arena, context->usual_trials));
}

static void write_opening(Page *page, const GPtrArray *answering) {
    const Study *study = page->study;
    if (study->draft) {
        document_warning(page->document, "Draft.", draft_words(page->arena, &study->context));
    }
    if (study->altered) {
        document_warning(page->document, ALTERED_WORDS, study->altered);
    }
    for (guint i = 0; i < study->context.mistakes->len; i++) {
        document_warning(page->document, "Check this list.", study->context.mistakes->pdata[i]);
    }
    if (study->about) {
        document_paragraph(page->document, NULL, study->about);
    }
    for (guint i = 0; i < answering->len; i++) {
        const Reply *reply = ((Block *)answering->pdata[i])->reply;
        if (reply->headline) {
            document_answer(page->document, reply->answer);
        }
        if (reply->headline && reply->table) {
            document_table(page->document, reply->table);
        }
    }
}

static bool add_files(Page *page, const Destination *to, Report *report, GError **error) {
    Arena *arena = page->arena;
    const char *html = arena_text(arena, document_html(page->document, error));
    if (!html) {
        return false;
    }
    page_add_file(page, report_path(page->study, "html"), html);
    page_add_file(page, report_path(page->study, "md"),
                  arena_text(arena, document_markdown(page->document)));
    page_add_file(page, report_path(page->study, "csv"),
                  arena_text(arena, table_csv(report->answers)));
    json_t *json = report->summary = arena_json(
        page->arena, json_pack("{si ss so sb}", "format", 1, "command", "report", "title",
                               json_text(page->study->title), "draft", page->study->draft));
    method_json(page, json);
    json_object_set_new(json, "answers", table_json(report->answers));
    json_object_set(json, "files", page->files);
    json_t *whole = arena_json(page->arena, json_copy(json));
    if (!earlier_replace(page, to, whole, error)) {
        return false;
    }
    json_object_set(whole, "tables", page->tables);
    json_quote_large(whole);
    char *text = arena_own(arena, json_dumps(whole, JSON_COMPACT | JSON_REAL_PRECISION(12)), free);
    bundle_add(page->bundle, report_path(page->study, "json"), arena_printf(arena, "%s\n", text),
               -1);
    return true;
}

static bool can_publish(const Study *study, const char *folder, GError **error) {
    Arena *arena = study->context.arena;
    return staging_try(arena_printf(arena, "%s/results/%s.html", folder, study->name), error) &&
           staging_try(arena_printf(arena, "%s/plots/%s.svg", folder, study->name), error);
}

bool report_make(Study *study, const Destination *to, Report *report, GError **error) {
    Arena *arena = study->context.arena;
    const GPtrArray *blocks =
        earlier_check_study(study, to, error) ? blocks_plan(study, NULL, error) : NULL;
    const GPtrArray *answering = blocks ? answers_find(arena, blocks, error) : NULL;
    const GPtrArray *all = answering ? blocks_find(arena, blocks, NULL) : NULL;
    if (!all || !earlier_check_plan(study, all, to, error) ||
        !can_publish(study, to->folder, error) || !study_open_saved(study, error)) {
        return false;
    }
    Experiment *experiment = study->context.experiment;
    experiment_expect(experiment, study->context.booked);
    experiment_run(experiment, study->context.booked);
    for (guint i = 0; i < all->len && !experiment->error; i++) {
        const Block *block = all->pdata[i];
        if (block->kind->run) {
            block->kind->run(&study->context, block);
        }
    }
    if (!experiment_check(experiment, error)) {
        return false;
    }
    answers_join(arena, answering);
    Page page = page_new(study);
    write_opening(&page, answering);
    if (!warning_write(&page, all, answering, error)) {
        return false;
    }
    document_contents(page.document);
    if (!blocks_write(&page, blocks, error)) {
        return false;
    }
    method_write(&page, answering);
    *report = (Report){.bundle = page.bundle,
                       .answers = arena_table(arena, answers_table(answering)),
                       .no_gnuplot = page.no_gnuplot ? page.no_gnuplot->message : NULL};
    return add_files(&page, to, report, error);
}
