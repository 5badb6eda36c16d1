// A book that is accepted can be played.
#include "sim/load/rules/book.h"

#include "sim/load/rules/load.h"
#include "tests/fuzz/harness.h"

Finding fuzz_book(Rules *rules, const GString *input) {
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(InputFile) path = input_file_new(input);
    g_autoptr(GError) error = NULL;
    RuleChoice choice = {.book = book_read(arena, path, NULL, &error), .files = rules->files};
    const Rules *loaded = choice.book ? arena_rules(arena, &choice, &error) : NULL;
    return loaded ? finding_of_play(loaded) : finding_refused(error);
}
