#include "analysis/report/report.h"

#include "analysis/files/staging.h"
#include "analysis/render/wording.h"
#include "analysis/report/brief.h"
#include "analysis/report/frame/answers.h"
#include "analysis/report/frame/calculator.h"
#include "analysis/report/frame/navigation.h"
#include "analysis/report/front_page.h"
#include "analysis/report/kinds.h"
#include "analysis/report/method.h"
#include "analysis/report/saving.h"
#include "analysis/report/warning.h"
#include "analysis/rulebook/sheet.h"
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

static void add_caution(GArray *cautions, const char *lead_in, const char *text) {
    g_array_append_vals(cautions, &(Caution){lead_in, text}, text != NULL);
}

// Those on this run, and not on the rules.
static GArray *cautions_of(const Page *page) {
    const Study *study = page->study;
    GArray *cautions = arena_array(page->arena, sizeof(Caution));
    add_caution(cautions, "Draft.",
                study->draft ? draft_words(page->arena, &study->context) : NULL);
    add_caution(cautions, ALTERED_WORDS, study->altered);
    return cautions;
}

// A report that recommends anything leads straight to its decisions, and folds the rest away.
typedef struct {
    const GPtrArray *answering;
    json_t *recommendations;
    bool decides;
    Warning warning;
} Frame;

static void write_warning(Page *page, const Warning *warning) {
    if (warning->advice) {
        document_warning(page->document, warning->lead_in, warning->counts);
    } else if (warning->lead_in) {
        document_paragraph(page->document, warning->lead_in, warning->counts);
    }
}

static bool write_opening(Page *page, const Frame *frame, GError **error) {
    const Study *study = page->study;
    Document *document = page->document;
    recommendations_write(document, frame->recommendations);
    const GArray *cautions = cautions_of(page);
    for (guint i = 0; i < cautions->len; i++) {
        const Caution *caution = &g_array_index(cautions, Caution, i);
        document_warning(document, caution->lead_in, caution->text);
    }
    for (guint i = 0; i < study->context.mistakes->len; i++) {
        document_warning(document, "Check this list.", study->context.mistakes->pdata[i]);
    }
    if (study->about) {
        document_paragraph(document, NULL, study->about);
    }
    for (guint i = 0; i < frame->answering->len; i++) {
        const Reply *reply = ((Block *)frame->answering->pdata[i])->reply;
        if (reply->headline) {
            document_answer(document, reply->answer);
        }
        if (reply->headline && reply->table) {
            document_table(document, reply->table);
        }
    }
    if (!frame->decides) {
        write_warning(page, &frame->warning);
    } else if (frame->warning.advice) {
        document_paragraph(document, frame->warning.lead_in, frame->warning.advice);
    }
    if (!warning_link_check(page, frame->answering, error)) {
        return false;
    }
    if (frame->decides) {
        document_begin_fold(document, "Contents");
    }
    document_contents(document);
    if (frame->decides) {
        document_end_fold(document);
    }
    return true;
}

static void write_closing(Page *page, const Frame *frame) {
    static const char *const files[][2] = {
        {BRIEF_ENDING, "The brief, to print on one page"},
        {"-brief.txt", "The brief as plain text, for a forum post"},
        {".md", "This report as Markdown"},
        {".csv", "Its answers (CSV)"},
        {".json", "All of its data (JSON)"},
    };
    Document *document = page->document;
    document_heading(document, 2, "Method");
    if (frame->decides) {
        document_begin_fold(document, "How the figures were made, and what they rest on");
        write_warning(page, &frame->warning);
    }
    method_write(page, frame->answering);
    if (frame->decides) {
        document_end_fold(document);
    }
    document_begin_group(document, "unprinted");
    document_heading(document, 2, "To print or share");
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        document_link(document, files[i][1],
                      arena_printf(page->arena, "%s%s", page->study->name, files[i][0]));
    }
    document_end_group(document);
}

static bool add_pages(Page *page, const Frame *frame, GError **error) {
    Arena *arena = page->arena;
    const Study *study = page->study;
    GArray *cautions = cautions_of(page);
    add_caution(cautions, frame->warning.lead_in, frame->warning.advice);
    const char *html = arena_text(arena, document_html(page->document, error));
    const char *sheet =
        html ? arena_text(arena, sheet_html(study->context.tested->rules, error)) : NULL;
    if (!sheet) {
        return false;
    }
    page_add_file(page, report_path(study, "html"), html);
    page_add_file(page, report_file(study, PLAYSHEET_ENDING), sheet);
    return brief_add(page, frame->answering, cautions, error);
}

static bool add_files(Page *page, const Frame *frame, const Destination *to, Report *report,
                      GError **error) {
    Arena *arena = page->arena;
    page_add_file(page, report_path(page->study, "md"),
                  arena_text(arena, document_markdown(page->document)));
    page_add_file(page, report_path(page->study, "csv"),
                  arena_text(arena, table_csv(report->answers)));
    json_t *json = report->summary = arena_json(
        page->arena, json_pack("{si ss so sb}", "format", 1, "command", "report", "title",
                               json_text(page->study->title), "draft", page->study->draft));
    json_object_update_new(json, json_pack("{so so}", "about", json_text(page->study->about),
                                           "altered", json_text(page->study->altered)));
    method_json(page, json);
    json_object_set(json, "recommendations", frame->recommendations);
    json_object_set_new(json, "decisions", decisions_json(frame->answering));
    json_object_set_new(json, "answers", table_json(report->answers));
    json_object_set(json, "files", page->files);
    json_t *whole = arena_json(page->arena, json_copy(json));
    if (!earlier_replace(page, to, whole, error)) {
        return false;
    }
    json_object_set(whole, "tables", page->tables);
    json_quote_large(whole);
    const char *text = earlier_json_text(arena, whole, error);
    if (!text) {
        return false;
    }
    report->has_no_tables = !json_object_get(whole, "tables");
    bundle_add(page->bundle, report_path(page->study, "json"), text, -1);
    return front_page_add(page, to, json, error);
}

static bool can_publish(const Study *study, const char *folder, GError **error) {
    Arena *arena = study->context.arena;
    return staging_try(arena_printf(arena, "%s/results/%s.html", folder, study->name), error) &&
           staging_try(arena_printf(arena, "%s/plots/%s.svg", folder, study->name), error);
}

bool report_make(Study *study, const Destination *to, Report *report, GError **error) {
    Arena *arena = study->context.arena;
    study->context.published = to->folder;
    const GPtrArray *blocks =
        earlier_check_study(study, to, error) ? blocks_plan(study, NULL, error) : NULL;
    const GPtrArray *answering = blocks ? answers_find(arena, blocks, error) : NULL;
    const GPtrArray *all = answering ? blocks_find(arena, blocks, NULL) : NULL;
    const char *navigation = all ? navigation_style(arena, error) : NULL;
    if (!navigation || !earlier_check_plan(study, all, to, error) ||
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
    Page page = page_new(study, navigation);
    page.has_calculator = calculator_provide(&page, to->folder);
    Frame frame = {answering, arena_json(arena, recommendations_json(answering)),
                   .warning = warning_find(&page, all)};
    frame.decides = json_array_size(frame.recommendations) > 0;
    if (!write_opening(&page, &frame, error) || !blocks_write(&page, blocks, error)) {
        return false;
    }
    write_closing(&page, &frame);
    *report = (Report){.bundle = page.bundle,
                       .answers = arena_table(arena, answers_table(answering)),
                       .no_gnuplot = page.no_gnuplot ? page.no_gnuplot->message : NULL};
    return add_pages(&page, &frame, error) && add_files(&page, &frame, to, report, error);
}
