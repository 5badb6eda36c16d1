// The front page, the navigation and the brief.
#include "tests/support/browser.h"
#include "tests/support/program.h"
#include "tests/support/study.h"

#include <criterion/criterion.h>

static bool is_published(const char *root, const char *path) {
    g_autofree char *pattern = g_strconcat(root, "/results/*", NULL);
    return g_pattern_match_simple(pattern, path);
}

// Adds the file and all that its links lead to. Only pages in results/ are followed further.
static void follow_links(Arena *arena, const char *root, char *path, GHashTable *reached) {
    if (!g_hash_table_add(reached, path) || !g_regex_match_simple("\\.(html|md)$", path, 0, 0)) {
        return;
    }
    g_autofree char *text = NULL, *folder = g_path_get_dirname(path);
    cr_assert(g_file_get_contents(path, &text, NULL, NULL), "%s", path);
    g_autoptr(GRegex) links =
        g_regex_new(g_str_has_suffix(path, ".md") ? "\\]\\(([^)#?:]+)[)#?]"
                                                  : "(?:href|src)=\"([^\"#?:]+)[\"#?]",
                    G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(links, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *link = g_match_info_fetch(match, 1);
        char *target = arena_text(arena, g_canonicalize_filename(link, folder));
        bool exists = g_file_test(target, G_FILE_TEST_EXISTS);
        cr_expect(exists, "%s has a dead link to %s", path, link);
        if (exists && is_published(root, target)) {
            follow_links(arena, root, target, reached);
        }
        g_hash_table_add(reached, target);
    }
}

static void expect_all_linked(const char *folder, const char *const *starts) {
    g_autoptr(Arena) arena = arena_new();
    const char *root = arena_text(arena, g_canonicalize_filename(folder, NULL));
    GHashTable *reached = arena_index(arena);
    for (; *starts; starts++) {
        follow_links(arena, root, arena_printf(arena, "%s/%s", root, *starts), reached);
    }
    for (const char *const *name = KEYS("results", "plots"); *name; name++) {
        g_autoptr(GDir) files = g_dir_open(arena_printf(arena, "%s/%s", root, *name), 0, NULL);
        for (const char *file; files && (file = g_dir_read_name(files));) {
            const char *path = arena_printf(arena, "%s/%s", *name, file);
            cr_expect(g_str_equal(path, "plots/templates") ||
                          g_hash_table_contains(reached, arena_printf(arena, "%s/%s", root, path)),
                      "nothing links to %s", path);
            if (g_str_has_suffix(file, ".html")) {
                g_autofree char *page = folder_read(root, path);
                cr_expect(strstr(page, "<a href=\"index.html\""), "%s has no navigation", path);
            }
        }
    }
}

Test(cli_publishing, every_published_file_is_linked_and_no_link_is_dead) {
    expect_all_linked(DBM24_DATA_DIR, KEYS("results/index.html", "README.md"));
}

static const char OTHER_STUDY[] = "name: club\ntitle: Club night\n"
                                  "show: [{replay: A game, a: scots, b: viking, bounds: 2}]\n";

Test(cli_publishing, the_front_page_lists_every_report_whichever_was_run_first) {
    char *listings[2];
    for (int first = 0; first < 2; first++) {
        g_autoptr(Folder) folder = folder_with_study(SMALL_STUDY);
        folder_write(folder, "club.yaml", OTHER_STUDY, 0600);
        for (int i = 0; i < 2; i++) {
            run_free(program_ok(folder, "report %s.yaml", i == first ? "study" : "club"));
            expect_all_linked(folder, KEYS("results/index.html"));
        }
        listings[first] = folder_listing(folder);
    }
    cr_expect(g_str_equal(listings[0], listings[1]));
    g_free(listings[0]);
    g_free(listings[1]);
}

Test(cli_publishing, a_front_page_that_is_the_users_own_or_is_edited_is_kept) {
    g_autoptr(Folder) folder = folder_with_study("show: [{text: Nothing}]");
    run_free(program_ok(folder, "report study.yaml"));
    g_autofree char *ours = folder_read(folder, "results/index.html");
    g_autofree char *edited = g_strconcat("<!-- mine -->", ours, NULL);
    for (const char *const *page = KEYS("mine", edited); *page; page++) {
        folder_write(folder, "results/index.html", *page, 0600);
        run_free(program_ok(folder, "report study.yaml --force"));
        g_autofree char *now = folder_read(folder, "results/index.html");
        cr_expect_str_eq(now, *page);
    }
}

// With so many headlines, each with that question.
static Folder *folder_with_report(int count, const char *question) {
    g_autoptr(GString) study = g_string_new("trials: 10\nshow:\n");
    for (int i = 0; i < count; i++) {
        g_string_append_printf(study,
                               "  - {question: '%s', title: '%s', id: q%d, headline: yes, play: "
                               "odds, a: Sp, rows: {b: [Ax, Bd]}, readings: no,\n"
                               "     bands: [{up_to: 100, say: Fine}, {say: Never}]}\n",
                               question, question, i);
    }
    Folder *folder = folder_with_study(study->str);
    run_free(program_ok(folder, "report study.yaml"));
    return folder;
}

Test(cli_publishing, the_brief_has_plain_text_and_a_png_whatever_its_words) {
    g_autoptr(Folder) folder = folder_with_report(1, "END `touch run` @x \"é\" <b>");
    g_autofree char *text = folder_read(folder, "results/report-brief.txt");
    g_autofree char *png = folder_read(folder, "plots/report-brief-1.png");
    EXPECT_HAS(text, "\nEND `touch run` @x \"é\" <b>\nFine\n");
    EXPECT_HAS(text, "report-brief-1.png");
    cr_expect(png && g_str_has_prefix(png, "\x89PNG"));
    cr_expect_null(folder_read(folder, "run"));
}

Test(cli_publishing, the_brief_prints_on_one_page_however_much_there_is_to_say,
     .init = browser_skip_if_asked) {
    g_autofree char *word = g_strnfill(40, 'n'), *question = g_strjoin(" ", word, word, word, NULL);
    for (int count = 4; count <= 40; count *= 10) {
        g_autoptr(Folder) folder = folder_with_report(count, question);
        g_autofree char *page = folder_read(folder, "results/report-brief.html");
        cr_expect_eq(strstr(page, "more answers") != NULL, count > 4);
        cr_expect_eq(occurrences(page, "<figure>"), count > 4 ? 0 : 4);
        g_autoptr(Run) pages = program_in_shell(
            folder,
            "chromium --headless --no-sandbox --disable-gpu --disable-background-networking "
            "--print-to-pdf=brief.pdf results/report-brief.html >&2 && "
            "grep -ac '/Type /Page$' brief.pdf");
        cr_expect_str_eq(pages->out, "1\n");
    }
}

Test(cli_publishing, recommendations_open_the_report_the_brief_the_front_page_and_the_text) {
    g_autoptr(Folder) folder = folder_with_study(
        "about: Our club\n"
        "show: [{decision: Spears <b>, number: factors.Sp.foot, values: 3..4, purpose: to test,\n"
        "        yardstick: even, readings: no,\n"
        "        battle: {a: hoplite, b: viking, trials: 2, commander: novice, bounds: 2}}]");
    g_autoptr(Run) run = program_ok(folder, "report study.yaml");
    cr_expect(
        g_regex_match_simple("^Rule +Now +We recommend +How sure\n.*\nSpears <b> ", run->out, 0, 0),
        "%s", run->out);
    for (const char *const *name = KEYS("report", "report-brief", "index"); *name; name++) {
        g_autofree char *path = g_strdup_printf("results/%s.html", *name);
        g_autofree char *page = folder_read(folder, path);
        const char *row = strstr(page, "<td>Spears &lt;b&gt;</td>");
        const char *about = strstr(page, "Our club");
        cr_expect(row && (!about || row < about), "%s", path);
    }
    expect_all_linked(folder, KEYS("results/index.html"));
}

#define SMALL_STUDY "show: [{figure: F, a: Kn, b: Bd}]"

Test(cli_publishing, a_pipe_or_a_huge_file_in_the_folder_is_not_read_or_lost) {
    g_autoptr(Folder) folder = folder_with_study(SMALL_STUDY);
    run_free(program_ok(folder, "report study.yaml"));
    for (const char *const *make = KEYS("mkfifo", "truncate -s 100G"); *make; make++) {
        for (const char *const *ending = KEYS("json", "html", "md"); *ending; ending++) {
            g_autoptr(Run) run = program_in_shell(
                folder,
                "f=results/report.%s; mv $f kept; %s $f; was=$(stat -c '%%i %%s' $f); "
                "dbm24 report study.yaml; status=$?; "
                "[ \"$was\" = \"$(stat -c '%%i %%s' $f)\" ] && mv kept $f && "
                "dbm24 report study.yaml && exit $status",
                *ending, *make);
            cr_expect_eq(run->status, 2, "%s %s: %s", *make, *ending, run->err);
        }
    }
}

Test(cli_publishing, force_replaces_a_json_that_is_too_large_and_another_reports_is_passed_over) {
    g_autoptr(Folder) folder = folder_with_study(SMALL_STUDY);
    run_free(program_in_shell(
        folder, "mkdir results; cd results; truncate -s 100G report.json other.json other.html"));
    expect_bad_input(folder, "report study.yaml", "larger than 64 MB; move it");
    run_free(program_ok(folder, "report study.yaml --force"));
    run_free(program_ok(folder, "report study.yaml"));
}
