// A side that is accepted reads back the same from its one spelling.
#include "sim/rules/side.h"
#include "tests/fuzz/harness.h"

#include <string.h>

Finding fuzz_side(Rules *rules, const GString *input) {
    g_autoptr(GError) error = NULL;
    Side side, again;
    if (!side_parse(rules, input->str, &side, &error)) {
        return finding_refused(error);
    }
    g_autofree char *spelling = side_spelling(rules, &side, true);
    return side_parse(rules, spelling, &again, NULL) && memcmp(&side, &again, sizeof side) == 0
               ? finding_accepted()
               : finding_fault("'%s' does not read back as the same side", spelling);
}
