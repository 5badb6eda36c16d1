#include "analysis/methods/corrections.h"

#include "analysis/request/outputs.h"
#include "sim/base/file.h"
#include "sim/base/limits.h"
#include "sim/base/shipped.h"
#include "sim/load/rules/rule_files.h"
#include "sim/rules/patch.h"

static bool reads(const Rules *rules, const char *path) {
    bool found = false;
    for (guint i = 0; !found && i < rules->files->files->len; i++) {
        found = file_is_same(rule_file(rules->files, i)->yaml->path, path);
    }
    return found;
}

// Whatever `tune` wrote is a house rule, though before 1.2.0 only its last line said so.
static bool is_tuned(const char *path) {
    g_autoptr(GString) text = file_read_ordinary(path, MOST_FILE_MEGABYTES, NULL);
    return text && output_is_signed("tune", text->str);
}

// A whole copy of the base rules sets every entry, so only those that differ are changes.
static bool is_change(const Entry *entry, const Rules *other) {
    const Entry *theirs = entry_find(other->entries, entry->path);
    if (!theirs || entry->named.place.file != entry->corrected.file) {
        return true;
    }
    return !entry->origin.patch && !theirs->origin.patch &&
           g_strcmp0(entry->value, theirs->value) != 0;
}

static const Entry *first_change(const Rules *rules, const Rules *other, const char *file) {
    const Entry *likelihoods = entry_child(rules->entries, "likelihoods"), *first = NULL;
    g_autoptr(GPtrArray) leaves = entry_leaves(rules->entries);
    for (guint i = 0; i < leaves->len; i++) {
        const Entry *entry = leaves->pdata[i];
        if (entry->corrected.file == file && entry->parent != likelihoods &&
            (!first || entry->corrected.line < first->corrected.line) && is_change(entry, other)) {
            first = entry;
        }
    }
    return first;
}

const char *one_sided_correction(Arena *arena, const Rules *rules, const Rules *other) {
    const char *shipped = arena_text(arena, shipped_path("configs/rules/"));
    for (guint i = 0; i < rules->files->files->len; i++) {
        const char *file = rule_file(rules->files, i)->yaml->path;
        const Entry *entry = g_str_has_prefix(file, shipped) || reads(other, file)
                                 ? NULL
                                 : first_change(rules, other, file);
        if (entry && !is_tuned(file)) {
            return arena_printf(
                arena,
                "%s:%d:%d: this changes %s on one side only of the comparison with '%s'. If it "
                "corrects the base rules, move it to a file for --book, which corrects both sides. "
                "If it is a house rule, write '(house)' after its value, or add the line 'status: "
                "house' to the file",
                file, entry->corrected.line, entry->corrected.column, entry->path, other->name);
        }
    }
    return NULL;
}

static bool has_numbered_rules_of(const Rules *rules, const Rules *other) {
    for (guint i = 0; i < other->patches->len; i++) {
        const Patch *theirs = rules_patch(other, i);
        const Patch *ours = theirs->on && theirs->number ? patch_find(rules, theirs->name) : theirs;
        if (theirs->on && !(ours && ours->on)) {
            return false;
        }
    }
    return true;
}

bool same_numbered_rules(const Rules *rules, const Rules *other) {
    return has_numbered_rules_of(rules, other) && has_numbered_rules_of(other, rules);
}

void document_note_corrections(Document *document, const Rules *a, const Rules *b) {
    if (same_numbered_rules(a, b)) {
        return;
    }
    const char *note = one_sided_correction(document->arena, a, b);
    note = note ? note : one_sided_correction(document->arena, b, a);
    if (note) {
        document_note(document, note);
    }
}
