#include "sim/audit/audit.h"

void audit_that(Audit *audit, bool holds, const char *rule, const char *format, ...) {
    if (holds) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *sentence = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_ptr_array_add(audit->breaches, g_strdup_printf("%s: %s", rule, sentence));
}

double audit_number(const Audit *audit, const char *path) {
    const Entry *entry = entry_find(entry_child(audit->rules->entries, "table"), path);
    return entry ? entry->number : NAN;
}

Polygon audit_inner_base(const Audit *audit, int side, int element) {
    Polygon base = audit->bases[side][element];
    const Spot *corners = audit->bases[side][element].spots;
    for (int i = 0; i < 4; i++) {
        for (int step = 1; step < 4; step += 2) {
            Spot next = corners[(i + step) % 4];
            double share = SLACK / spots_apart(corners[i], next);
            base.spots[i].x += (next.x - corners[i].x) * share;
            base.spots[i].y += (next.y - corners[i].y) * share;
        }
    }
    return base;
}

const char *audit_side(int side) {
    return side == ATTACKER ? "attacker" : "defender";
}
