// A line that is accepted reads back the same from its one spelling.
#include "sim/line/line.h"
#include "tests/fuzz/harness.h"

#include <string.h>

Finding fuzz_line(Rules *rules, const GString *input) {
    g_autoptr(GError) error = NULL;
    Line line, again;
    if (!line_parse(rules, input->str, &line, &error)) {
        return finding_refused(error);
    }
    g_autofree char *spelling = line_spelling(rules, &line, true);
    return line_parse(rules, spelling, &again, NULL) && again.count == line.count &&
                   memcmp(line.files, again.files, line.count * sizeof(Side)) == 0
               ? finding_accepted()
               : finding_fault("'%s' does not read back as the same line", spelling);
}
