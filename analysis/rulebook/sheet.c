// Lays out a playsheet, and says what its rules change and what they leave out.
#include "analysis/rulebook/sheet.h"

#include "analysis/render/template.h"
#include "analysis/render/wording.h"
#include "analysis/rulebook/sheet_parts.h"
#include "sim/load/yaml.h"

#define OPENING "<header id=\"playsheet\">"

// Whether something other than a numbered rule has since changed what this one set.
static bool is_overridden(const GPtrArray *leaves, const Patch *patch) {
    for (guint i = 0; i < leaves->len; i++) {
        const Entry *leaf = leaves->pdata[i];
        if (patch->number && leaf->replaced.rule_number == patch->number &&
            leaf->origin.rule_number != patch->number) {
            return true;
        }
    }
    return false;
}

static void put_changes(Sheet *sheet) {
    static const char *const LABELS[] = {[PATCH_RULE] = "Rule",
                                         [PATCH_OPTION] = "Optional",
                                         [PATCH_READING] = "Reading",
                                         [PATCH_EDITION] = "Edition",
                                         [PATCH_WHAT_IF] = "What if"};
    g_autoptr(GPtrArray) leaves = entry_leaves(sheet->rules->entries);
    for (guint i = 0; i < sheet->rules->patches->len; i++) {
        const Patch *patch = rules_patch(sheet->rules, i);
        if (!patch->on) {
            continue;
        }
        const char *number = patch->number ? sheet_rule(sheet, patch->number) : NULL;
        const char *label = patch->kind == PATCH_RULE && number
                                ? NULL
                                : HTML(sheet, "<i>%s:</i>", LABELS[patch->kind]);
        const char *about = say_first(sheet->arena, *patch->about ? patch->about : patch->name);
        PUT(sheet, "<p class=\"hang\">%s %s%s%s</p>\n", sheet_join(sheet, number, " ", label),
            sheet_escaped(sheet, about), g_str_has_suffix(about, ".") ? "" : ".",
            is_overridden(leaves, patch) ? " <i>Changed again since: go by the tables.</i>" : "");
    }
}

static void put_steps(Sheet *sheet) {
    static const char *const STEPS[] = {
        "Each side totals a d6, its factor, rear support and tactical factors",
        "Compare the totals, and apply grading to both at once",
        ("Compare again. The lower is <b>doubled</b> if it is half the other or less, and "
         "otherwise <b>beaten</b>. Read its outcome")};
    PUT(sheet, "<ol>\n");
    for (size_t i = 0; i < G_N_ELEMENTS(STEPS); i++) {
        PUT(sheet, "<li>%s.</li>\n", sheet_unchecked(sheet, STEPS[i]));
    }
    PUT(sheet, "</ol>\n");
}

static void put_omissions(Sheet *sheet) {
    const Node *lines = sheet->rules->omissions;
    for (int i = 0; i < node_count(lines); i++) {
        PUT(sheet, "%s<li>%s</li>\n%s", i ? "" : "<ul>\n",
            sheet_escaped(sheet, node_item(lines, i)->text),
            i + 1 < node_count(lines) ? "" : "</ul>\n");
    }
    PUT(sheet, "<p>This sheet also leaves out terrain, deployment, army lists, ambushes, how "
               "groups move, and when an unreliable ally commits.</p>\n");
}

static void put_section(Sheet *sheet, const char *heading, void (*write)(Sheet *sheet)) {
    size_t start = sheet->out->len;
    PUT(sheet, "<section>\n<h2>%s</h2>\n", heading);
    size_t headed = sheet->out->len;
    write(sheet);
    if (sheet->out->len == headed) {
        g_string_truncate(sheet->out, start);
    } else {
        PUT(sheet, "</section>\n");
    }
}

static void put_sections(Sheet *sheet) {
    PUT(sheet, "<div class=\"columns\">\n");
    put_section(sheet, "Changes in force", put_changes);
    put_section(sheet, "A combat or a shot", put_steps);
    put_section(sheet, "Factors and moves", sheet_factors);
    put_section(sheet, "Shooting", sheet_shooting);
    put_section(sheet, "Rear support", sheet_support);
    put_section(sheet, "Tactical factors", sheet_tactical);
    put_section(sheet, "Grading", sheet_grading);
    put_section(sheet, "Outcomes", sheet_outcomes);
    put_section(sheet, "Recoil and pursuit", sheet_recoil);
    put_section(sheet, "PIPs", sheet_pips);
    put_section(sheet, "Moving and contact", sheet_moving);
    put_section(sheet, "Break points", sheet_morale);

    put_section(sheet, "Known omissions", put_omissions);
    PUT(sheet, "</div>\n");
}

char *sheet_html(const Rules *rules, GError **error) {
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(GString) sections = g_string_new("");
    Sheet sheet = {
        .arena = arena, .rules = rules, .words = {arena, rules, NAMING_CODES}, .out = sections};
    put_sections(&sheet);
    // The name goes on to list the user's changes, after which the file's `about` may be untrue.
    int stem = (int)strcspn(rules->name, ",");
    const char *title =
        rules->name[stem]
            ? arena_printf(arena, "Playsheet: %.*s, with changes", stem, rules->name)
            : arena_printf(arena, "Playsheet: %s", *rules->about ? rules->about : rules->name);
    const char *body = arena_printf(
        arena,
        OPENING "\n<h1>%s</h1>\n%s</header>\n%s<footer>Method: written by dbm24 from the rules %s. "
                "It is not the publisher&#39;s sheet, and the rulebook decides.</footer>\n",
        sheet_escaped(&sheet, title), sheet_key(&sheet), sections->str,
        sheet_escaped(&sheet, rules->name));
    return template_styled("sheet.css", title, body, error);
}

bool sheet_is_page(const char *text) {
    return g_str_has_prefix(text, "<!DOCTYPE html>") && strstr(text, "\n" OPENING "\n");
}
