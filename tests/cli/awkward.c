// What users write stays text, from their files to every output.
#include "tests/support/awkward.h"

#include "analysis/render/markdown.h"

#include <criterion/criterion.h>
#include <csv.h>

static bool matches(const char *pattern, const char *text) {
    return g_regex_match_simple(pattern, text, 0, 0);
}

// Lines may be wrapped at any letter, and keys are shown with spaces for their underscores.
static char *squeezed(const char *text) {
    g_auto(GStrv) pieces = g_strsplit_set(text, " \n_", -1);
    return g_strjoinv("", pieces);
}

static bool shows(const char *read, const char *typed) {
    g_autofree char *whole = squeezed(read), *part = squeezed(typed);
    return strstr(whole, part);
}

static void add_words(G_GNUC_UNUSED GMarkupParseContext *context, const char *text, gsize length,
                      void *words, G_GNUC_UNUSED GError **error) {
    g_string_append_len(words, text, (gssize)length);
}

static void read_svg(const char *svg, GString *words) {
    g_autoptr(GMarkupParseContext) context =
        g_markup_parse_context_new(&(GMarkupParser){.text = add_words}, 0, words, NULL);
    cr_expect(g_markup_parse_context_parse(context, svg, -1, NULL) &&
                  g_markup_parse_context_end_parse(context, NULL),
              "not well formed: %.2000s", svg);
}

// Our own pages have none of the elements that the texts would make.
static void read_html(const char *html, GString *words) {
    static const char *const entities[][2] = {
        {"&lt;", "<"}, {"&gt;", ">"}, {"&quot;", "\""}, {"&amp;", "&"}};
    cr_expect_not(matches("<b>[éİ]|<code>id|<em>(u<|騎)|href=\"bc?\"", html));
    cr_expect_eq(occurrences(html, "</script>"), occurrences(html, "<script"));
    g_autoptr(GString) plain = g_string_new(html);
    for (size_t i = 0; i < G_N_ELEMENTS(entities); i++) {
        g_string_replace(plain, entities[i][0], entities[i][1], 0);
    }
    g_string_append(words, plain->str);
}

static void add_field(void *field, G_GNUC_UNUSED size_t length, void *words) {
    cr_expect_not(matches("(^\\s*|[;\\t\\n])[-+=@](?![\\d.]+(e-\\d+)?$)", field), "a formula: %s",
                  (char *)field);
    g_string_append(words, field);
}

static void read_csv(const char *csv, GString *words) {
    struct csv_parser parser;
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_APPEND_NULL);
    cr_expect_eq(csv_parse(&parser, csv, strlen(csv), add_field, NULL, words), strlen(csv));
    cr_expect_eq(csv_fini(&parser, add_field, NULL, words), 0);
    csv_free(&parser);
}

static void read_json(json_t *json, GString *words) {
    cr_assert_not_null(json);
    g_string_append(words, json_is_string(json) ? json_string_value(json) : "");
    for (size_t i = 0; i < json_array_size(json); i++) {
        read_json(json_array_get(json, i), words);
    }
    for (void *at = json_object_iter(json); at; at = json_object_iter_next(json, at)) {
        read_json(json_object_iter_value(at), words);
    }
}

// Reads the content as the ending of `name` says, and expects `typed` in it unless that is NULL.
static void expect_text(const char *name, const char *content, const char *typed) {
    cr_assert_not_null(content, "no %s", name);
    if (g_str_has_suffix(name, "png")) {
        cr_expect(g_str_has_prefix(content, "\x89PNG"), "%s", name);
        return;
    }
    cr_assert(g_utf8_validate(content, -1, NULL), "%s", name);
    cr_expect_not(matches("[\\x01-\\x08\\x0b-\\x1f\\x7f\\x{202e}]", content), "%s", name);
    g_autoptr(GString) words = g_string_new("");
    if (g_str_has_suffix(name, "svg")) {
        read_svg(content, words);
    } else if (g_str_has_suffix(name, "html")) {
        read_html(content, words);
    } else if (g_str_has_suffix(name, "md")) {
        g_autofree char *html = markdown_to_html(content);
        read_html(html, words);
    } else if (g_str_has_suffix(name, "csv")) {
        read_csv(content, words);
    } else if (g_str_has_suffix(name, "json")) {
        json_auto_t *json = json_loads(content, 0, NULL);
        read_json(json, words);
    } else {
        g_string_append(words, content);
    }
    cr_expect(!typed || shows(words->str, typed), "%s has: %.2000s", name, words->str);
}

static void expect_file(const Folder *folder, const char *name, const char *typed) {
    g_autofree char *content = folder_read(folder, name);
    expect_text(name, content, typed);
}

// Every command names its rules, but not in CSV.
static void expect_formats(const Folder *folder, const char *line, const char *chart,
                           const char *typed) {
    g_autoptr(Run) text = awkward_run(folder, line, chart ? "--svg chart.svg" : "");
    g_autoptr(Run) json = awkward_run(folder, line, "--format json");
    g_autoptr(Run) csv = awkward_run(folder, line, "--format csv");
    expect_text("text", text->out, typed);
    expect_text("messages", csv->err, NULL);
    expect_text("json", json->out, typed);
    expect_text("csv", csv->out, NULL);
    if (chart) {
        expect_file(folder, "chart.svg", chart);
    }
}

#define RULES " --rules 'NAME-rules.yaml' "
#define ARMIES " 'NAME.txt' swiss" RULES
#define TABLE " --terrain 'NAME-terrain.yaml' --policy 'NAME' "

Test(cli_awkward, duels_lines_and_prices) {
    static const char *const lines[] = {
        "odds Kn,uphill Sp --trials 10" RULES,
        "shoot Bw Kn --trials 10" RULES,
        "fight Kn Sp --trials 10" RULES,
        "line Kn Sp --trials 10" RULES,
        "matrix --troops Kn --against Sp --trials 10" RULES,
        "compare odds Kn Sp --drop 'NAME' --trials 10" RULES,
        "sweep odds Kn Sp --vary 'tactical.NAME.add=1..2' --trials 10" RULES,
        "price --troops 'Kn(O)' --field Sp --budget 24 --trials 10" RULES,
    };
    g_autoptr(Folder) folder = awkward_folder();
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        expect_formats(folder, lines[i], AWKWARD_NAME, AWKWARD_NAME);
    }
    expect_formats(folder, "rules" RULES, NULL, AWKWARD_TEXT);
}

Test(cli_awkward, armies_battles_and_rumbles) {
    g_autoptr(Folder) folder = awkward_folder();
    expect_formats(folder, "army 'NAME.txt' --option 'NAME'" RULES, NULL, AWKWARD_TEXT);
    expect_formats(folder, "table" ARMIES TABLE, AWKWARD_TEXT, AWKWARD_NAME);
    expect_formats(folder, "table --trials 2" ARMIES TABLE, NULL, AWKWARD_NAME);
    expect_formats(folder, "tournament --trials 2" ARMIES TABLE, AWKWARD_NAME, AWKWARD_NAME);
    expect_formats(folder, "compare battle --drop 'NAME' --trials 2" ARMIES, AWKWARD_NAME,
                   AWKWARD_NAME);
    expect_formats(folder, "battle --replay battle.html --trials 2" ARMIES TABLE, AWKWARD_NAME,
                   AWKWARD_NAME);
    expect_formats(folder, "rumble --replay rumble.html --trials 2" ARMIES, AWKWARD_NAME,
                   AWKWARD_NAME);
    expect_file(folder, "battle.html", AWKWARD_TEXT);
    expect_file(folder, "rumble.html", AWKWARD_NAME);
}

Test(cli_awkward, every_block_of_a_report) {
    g_autoptr(Folder) folder = awkward_folder();
    g_autoptr(Run) run = awkward_run(folder, "report 'NAME-study.yaml' --format json", "");
    json_t *files = json_at(run->json, "files");
    cr_expect_gt(json_array_size(files), 30);
    for (size_t i = 0; i < json_array_size(files); i++) {
        const char *file = json_string_value(json_array_get(files, i));
        cr_expect(matches("^(plots|results)/odd[a-z0-9-]*\\.[a-z]+$", file), "%s", file);
        expect_file(folder, file, NULL);
    }
    static const char *const titled[] = {"results/odd.html", "results/odd.md", "results/odd.csv",
                                         "results/odd.json", "plots/odd-duel.svg"};
    for (size_t i = 0; i < G_N_ELEMENTS(titled); i++) {
        expect_file(folder, titled[i], AWKWARD_TEXT);
    }
}

// In Latin-1, with a terminal's colour, a line break, a sum after a semicolon and a turn of
// direction.
#define ODD_FILE "Cr\351cy\033[31m\n;=1\342\200\256\342\200\254.txt"

Test(cli_awkward, a_file_s_name_may_be_any_bytes) {
    g_autoptr(Folder) folder = folder_new();
    folder_write(folder, ODD_FILE, "Gen Irr Kn\n5 Irr Kn", 0600);
    const char *shown = "Cr\uFFFDcy [31m ;=1 .txt";
    expect_formats(folder, "army '" ODD_FILE "'", NULL, shown);
    expect_formats(folder, "table swiss '" ODD_FILE "'", shown, shown);
    expect_formats(folder, "tournament --trials 2 swiss '" ODD_FILE "'", shown, shown);
    expect_formats(folder, "rumble --trials 2 --replay a.html swiss '" ODD_FILE "'", NULL, shown);
    expect_file(folder, "a.html", NULL);
}

Test(cli_awkward, the_rule_file_that_tune_writes_reads_back) {
    g_autoptr(Folder) folder = awkward_folder();
    folder_write(folder, "tab\t\033.yaml", "extends: '" AWKWARD_NAME "-rules.yaml'", 0600);
    g_autoptr(Run) tuned = awkward_run(
        folder, "tune 'NAME-study.yaml' --rules 'tab\t\033.yaml' --save tuned.yaml", "");
    expect_text("text", tuned->out, AWKWARD_TEXT);
    g_autoptr(Run) saved = awkward_run(folder, "odds Kn Sp --rules tuned.yaml --format csv", "");
    g_autoptr(Run) set = awkward_run(folder, "odds Kn Sp --set 'tactical.NAME.add=2' --format csv",
                                     "--rules 'tab\t\033.yaml'");
    cr_expect_str_eq(saved->out, set->out);
}
