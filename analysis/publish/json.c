#include "analysis/publish/json.h"

#include "analysis/publish/plain.h"

json_t *json_text(const char *text) {
    g_autofree char *line = plain_line(text);
    return json_string(line);
}

json_t *json_of_rules(const Rules *rules) {
    g_autofree char *checksum = rules_checksum(rules);
    return json_pack("{so ss}", "name", json_text(rules->name), "checksum", checksum);
}
