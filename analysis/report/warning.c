#include "analysis/report/warning.h"

#include "analysis/render/wording.h"
#include "analysis/report/blocks/grid/figure.h"
#include "analysis/report/lookups.h"
#include "analysis/report/study/comparisons.h"
#include "analysis/rulebook/check.h"
#include "sim/base/words.h"
#include "sim/run/plays/plays.h"

// The entries that the blocks' duels can bring into play. NULL if any block plays more than duels.
static GHashTable *paths_cited(Arena *arena, const GPtrArray *all) {
    GHashTable *paths = arena_index(arena);
    for (guint i = 0; i < all->len; i++) {
        const Block *block = all->pdata[i];
        const Grid *grid = block->kind->is_grid ? &((Figure *)block->plan)->grid : NULL;
        if (!grid && (block->kind->run || block->kind->plays_in_plan)) {
            return NULL;
        }
        for (size_t cell = 0; grid && cell < grid->cell_count; cell++) {
            if (!grid->cells[cell].cases[AFTER].setup.play->is_solvable) {
                return NULL;
            }
            grid_cite(grid, &grid->cells[cell], paths);
        }
    }
    return paths;
}

// Whether any of the study's plays reads that section of the rules.
static bool section_is_played(const StudyContext *context, const Entry *section) {
    static const char *const names_only[] = {"grades", "types", "flags", "likelihoods", NULL};
    bool rumbles = context_has(context, &PLAY_RUMBLE);
    return same_word(section->key, "rumble")   ? rumbles
           : same_word(section->key, "battle") ? rumbles || context_has(context, &PLAY_BATTLE)
                                               : word_index(section->key, names_only) < 0;
}

// An entry that differs between rule sets counts as it is where it is least sure.
static int doubtfulness(Status status) {
    return status_is_unseen(status) ? 2 : status == STATUS_CHECKED;
}

static void note_statuses(const Entry *section, GHashTable *cited, GHashTable *entries) {
    g_autoptr(GPtrArray) leaves = entry_leaves(section);
    for (guint i = 0; i < leaves->len; i++) {
        const Entry *entry = leaves->pdata[i], *earlier = g_hash_table_lookup(entries, entry->path);
        if ((!cited || g_hash_table_contains(cited, entry->path)) &&
            (!earlier ||
             doubtfulness(entry->origin.status) > doubtfulness(earlier->origin.status))) {
            g_hash_table_insert(entries, entry->path, (void *)entry);
        }
    }
}

Warning warning_find(const Page *page, const GPtrArray *all) {
    Arena *arena = page->arena;
    const StudyContext *context = &page->study->context;
    GHashTable *cited = paths_cited(arena, all), *entries = arena_index(arena);
    for (guint i = 0; i < context->rule_sets->len; i++) {
        const Entry *root = ((RuleSet *)context->rule_sets->pdata[i])->rules->entries;
        for (int j = 0; j < entry_count(root); j++) {
            if (cited || section_is_played(context, entry_at(root, j))) {
                note_statuses(entry_at(root, j), cited, entries);
            }
        }
    }
    guint counts[STATUS_COUNT] = {0}, total = g_hash_table_size(entries);
    g_autoptr(GList) found = g_hash_table_get_values(entries);
    for (const GList *link = found; link; link = link->next) {
        counts[((Entry *)link->data)->origin.status]++;
    }
    guint unseen = counts[STATUS_RECALLED] + counts[STATUS_INFERRED];
    const char *words = arena_printf(
        arena,
        "This report rests on %u entries of the rules. Of those, %u are recalled or inferred and "
        "have not been compared with the rulebook, %u have been checked against it, and %u come "
        "from the DBM24 texts or other publications. The other %u are modelling choices or house "
        "rules.",
        total, unseen, counts[STATUS_CHECKED], counts[STATUS_STATED] + counts[STATUS_SOURCED],
        counts[STATUS_ASSUMED] + counts[STATUS_HOUSE]);
    if (context->base->book) {
        say_more(arena, &words, "Every rule set here is corrected by the book “%s”.",
                 arena_text(arena, g_filename_display_basename(context->base->book->path)));
    }
    if (!unseen) {
        return (Warning){total ? "No unchecked base rule comes into play." : NULL, words, NULL};
    }
    return (Warning){counts[STATUS_CHECKED] ? "The base rules are only partly checked."
                                            : "The base rules are a reconstruction.",
                     words, "An answer may change if your rulebook differs."};
}

bool warning_link_check(Page *page, const GPtrArray *answering, GError **error) {
    Arena *arena = page->arena;
    Study *study = page->study;
    const GArray *lookups = lookups_find(&study->context, answering);
    if (!lookups->len) {
        return true;
    }
    const char *html = arena_text(
        arena, check_page(study->context.base, lookups, study->title, study->command, error));
    if (html) {
        page_save_file(page, "check", "html",
                       arena_printf(arena, "If you have the rulebook, check the %s that %s most",
                                    say_many(arena, lookups->len, "rule"),
                                    lookups->len == 1 ? "matters" : "matter"),
                       html);
    }
    return html;
}
