#include "tests/support/text.h"

const char *const AWKWARD_TEXTS[] = {
    "`echo run`",
    "<script>x</script>",
    "a | b \\| c",
    "*bold* _it_ ~~no~~",
    "$5 or $x$ @macro",
    "100% %s %n",
    "6\" 'move' \\n \\",
    "x^2_1 {/Symbol a}",
    "&amp; ]]> <!--",
    "[[0]] [a](b) ![c]",
    "# title #",
    "1. first",
    "- item",
    "> quote",
    "---",
    "END",
    "騎士 Рыцари",
    "1.00 2.99",
    NULL,
};

int occurrences(const char *text, const char *part) {
    int count = 0;
    for (const char *at = strstr(text, part); at; at = strstr(at + 1, part)) {
        count++;
    }
    return count;
}

bool has_non_number(const char *text) {
    return g_regex_match_simple("\\b(nan|inf)\\b|\\(null\\)", text, G_REGEX_CASELESS, 0);
}
