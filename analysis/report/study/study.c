#include "analysis/report/study/study.h"

#include "sim/base/file.h"
#include "sim/base/shipped.h"
#include "sim/base/words.h"
#include "sim/load/rules/book.h"
#include "sim/load/rules/rule_files.h"

enum { QUICK_SHARE = 100, LEAST_QUICK_TRIALS = 200 };

// Unless a study says how many rulebooks to draw, it has one for every so many trials.
enum {
    TRIALS_A_RULEBOOK = 500,
    LEAST_RULEBOOKS = 20,
    USUAL_RULEBOOKS = 200,
    MOST_RULEBOOKS = 1000
};
enum { USUAL_OFF_BY_ONE = 5 }; // percent

static bool read_rulebooks(const Node *root, StudyContext *context, GError **error) {
    uint64_t afforded = context->usual_trials / TRIALS_A_RULEBOOK;
    int asked = (int)CLAMP(afforded, LEAST_RULEBOOKS, USUAL_RULEBOOKS);
    double percent = USUAL_OFF_BY_ONE;
    const char *text = NULL;
    if (!node_int(root, "rulebooks", LEAST_RULEBOOKS, MOST_RULEBOOKS, &asked, error) ||
        !node_text(root, "off_by_one", &text, error)) {
        return false;
    }
    if (text && !read_percent("off_by_one", text, &percent, error)) {
        return error_at(error, node_get(root, "off_by_one")->place);
    }
    // A draft gives up rulebooks and the trials of each alike.
    context->rulebooks = (int)fmax(asked * sqrt(fmin(context->share, 1)), LEAST_RULEBOOKS);
    context->off_by_one = percent / 100;
    return true;
}

static bool read_run(const Node *root, const StudyOptions *options, Study *study, GError **error) {
    StudyContext *context = &study->context;
    RunOptions run = options->run;
    uint64_t seed = 1;
    context->usual_trials = USUAL_TRIALS;
    if (!node_big_count(root, "trials", 1, MOST_TRIALS, &context->usual_trials, error) ||
        !node_big_count(root, "seed", 0, MOST_SEED, &seed, error)) {
        return false;
    }
    uint64_t quick =
        MAX(context->usual_trials / QUICK_SHARE, MIN(context->usual_trials, LEAST_QUICK_TRIALS));
    context->share = run.trials       ? (double)run.trials / (double)context->usual_trials
                     : options->quick ? 1.0 / QUICK_SHARE
                                      : 1;
    run.trials = run.trials ? run.trials : options->quick ? quick : context->usual_trials;
    run.seed = options->has_seed ? run.seed : seed;
    context->experiment = experiment_new(context->arena, run);
    study->draft = options->quick || run.trials < context->usual_trials;
    return read_rulebooks(root, context, error);
}

// A book on the command line takes the place of the study's.
static bool read_book(const Node *root, const StudyOptions *options, const StudyContext *context,
                      RuleChoice *choice, GError **error) {
    const char *name = NULL;
    if (!node_text(root, "book", &name, error)) {
        return false;
    }
    choice->book = rule_choice_book(options->rules);
    if (choice->book || !name) {
        return true;
    }
    choice->book = book_read(context->arena, name, context->folder, error);
    return choice->book || error_at(error, node_get(root, "book")->place);
}

static bool load_rules(const Node *root, const StudyOptions *options, StudyContext *context,
                       GError **error) {
    RuleChoice *choices = ARENA_NEW(context->arena, RuleChoice, 2);
    GArray *changes = arena_array(context->arena, sizeof(Change));
    const Node *name = node_get(root, "rules");
    if (!node_text(root, "rules", &choices[0].name, error) ||
        !read_book(root, options, context, &choices[0], error) ||
        !changes_read_patches(root, changes, error) || !changes_read_values(root, changes, error)) {
        return false;
    }
    choices[0].beside = context->folder;
    choices[0].place = name ? name->place : root->place;
    choices[0].changes = (Change *)changes->data;
    choices[0].change_count = (int)changes->len;
    choices[1] = *options->rules;
    choices[1].under = &choices[0];
    return context_load(context, &choices[1], error);
}

bool study_name_check(const char *name, Place place, GError **error) {
    return g_regex_match_simple("^[A-Za-z0-9][A-Za-z0-9_-]{0,39}$", name, G_REGEX_DOLLAR_ENDONLY,
                                0) ||
           bad_input_at(error, place,
                        "the name is for files: up to 40 plain letters, digits and hyphens");
}

static bool read_names(const Node *root, Study *study, GError **error) {
    if (!node_text(root, "name", &study->name, error) ||
        !node_text(root, "title", &study->title, error) ||
        !node_text(root, "about", &study->about, error) ||
        !node_text(root, "encoding", &study->context.encoding, error)) {
        return false;
    }
    const Node *name = node_get(root, "name");
    return !name || study_name_check(study->name, name->place, error);
}

// A variant that no block happens to use is checked all the same.
static bool check_variants(StudyContext *context, GError **error) {
    if (context->variants && !node_is_map(context->variants, "variants", error)) {
        return false;
    }
    for (int i = 0; context->variants && i < node_size(context->variants); i++) {
        const Node *name = node_key(context->variants, i);
        if (!settings_add((Setting){"variant", name->text, name->place}, name->place,
                          context->variants, arena_array(context->arena, sizeof(Setting)), error)) {
            return false;
        }
    }
    return true;
}

// The study's own labels and prose still name the rules that its author had in mind.
static void note_alterations(const StudyOptions *options, Study *study) {
    StudyContext *context = &study->context;
    const char *own =
        arena_text(context->arena, rule_choice_spelling(context->tested->choice.under));
    const char *rules = "", *going = "";
    if (!g_str_equal(own, context->tested->rules->name)) {
        rules = arena_printf(
            context->arena,
            "This run tests “%s” in place of “%s”, whatever the study's labels call them. ",
            context->tested->rules->name, own);
    }
    for (int i = 0; i < options->rules->change_count; i++) {
        if (options->rules->changes[i].kind == CHANGE_SET) {
            rules = arena_printf(context->arena,
                                 "%sA value from --set does not reach any rules that those are "
                                 "compared with, so give a correction to --book instead. ",
                                 rules);
            break;
        }
    }
    if (options->going) {
        going = arena_printf(context->arena, "The going is %s, unless the study sets its own.",
                             options->going);
    }
    char *both = g_strstrip(arena_printf(context->arena, "%s%s", rules, going));
    study->altered = *both ? both : NULL;
}

Study *study_open(Arena *arena, const char *name, const StudyOptions *options, GError **error) {
    static const char *const keys[] = {"format",     "name",     "title", "about",    "trials",
                                       "seed",       "rules",    "book",  "with",     "without",
                                       "set",        "variants", "show",  "encoding", "rulebooks",
                                       "off_by_one", NULL};
    const char *path = arena_text(arena, shipped_or_file("studies", "study", name, NULL, error));
    const YamlFile *file =
        path ? arena_own(arena, yaml_file_read(path, error), (GDestroyNotify)yaml_file_free) : NULL;
    if (!file || !node_has_only(file->root, "a study", keys, error) ||
        !node_needs(file->root, "a study", "show", error)) {
        return NULL;
    }
    const Node *root = file->root;
    Study *study = ARENA_NEW(arena, Study, 1);
    *study = (Study){.name = "report",
                     .title = "A balance study",
                     .save = options->save,
                     .blocks = node_get(root, "show"),
                     .settings = arena_array(arena, sizeof(Setting)),
                     .context = {.arena = arena,
                                 .variants = node_get(root, "variants"),
                                 .folder = arena_text(arena, g_path_get_dirname(path))}};
    if (options->going) {
        Setting going = {"going", options->going, {.file = "--going"}};
        g_array_append_val(study->settings, going);
    }
    if (!read_names(root, study, error) || !read_run(root, options, study, error) ||
        !check_variants(&study->context, error) ||
        !load_rules(root, options, &study->context, error)) {
        return NULL;
    }
    note_alterations(options, study);
    return study;
}

bool study_reads(const Study *study, const char *path) {
    const YamlFile *book = study->context.tested->rules->book;
    bool reads =
        file_is_same(study->blocks->place.file, path) || (book && file_is_same(book->path, path));
    for (guint i = 0; i < study->context.rule_sets->len; i++) {
        const RuleFiles *files = ((RuleSet *)study->context.rule_sets->pdata[i])->rules->files;
        for (guint j = 0; j < files->files->len; j++) {
            reads |= file_is_same(rule_file(files, j)->yaml->path, path);
        }
    }
    return reads;
}
