#include "analysis/publish/json.h"

#include "analysis/publish/plain.h"

#include <math.h>

json_t *json_text(const char *text) {
    g_autofree char *line = plain_line(text);
    return json_string(line);
}

json_t *json_real_or_null(double value) {
    return isfinite(value) ? json_real(value) : json_null();
}

json_t *json_of_rules(const Rules *rules) {
    g_autofree char *checksum = rules_checksum(rules);
    return json_pack("{so ss}", "name", json_text(rules->name), "checksum", checksum);
}
