#include "sim/audit/layout.h"

#include "sim/audit/audit.h"

GPtrArray *layout_audit(const Rules *rules, const Layout *layout) {
    Audit audit = {
        .rules = rules, .layout = layout, .breaches = g_ptr_array_new_with_free_func(g_free)};
    audit.size = audit_number(&audit, "size");
    for (int i = 0; i < layout->ground.piece_count; i++) {
        audit.pieces[i] = polygon_of_outline(&layout->ground.pieces[i].outline);
    }
    for (int side = 0; side < 2; side++) {
        const Force *force = &layout->forces[side];
        audit.bases[side] = g_new(Polygon, force->element_count);
        for (int i = 0; i < force->element_count; i++) {
            audit.bases[side][i] = polygon_of_base(&force->elements[i].base);
        }
    }
    double size = to_paces(layout->ground.size);
    audit_that(&audit, audit_between(size, audit.size, audit.size), "table",
               "it is %.0fp square, not %.0fp", size, audit.size);
    audit_pieces(&audit);
    audit_placing(&audit);
    audit_camps(&audit);
    audit_elements(&audit);
    audit_commands(&audit);
    g_free(audit.bases[ATTACKER]);
    g_free(audit.bases[DEFENDER]);
    return audit.breaches;
}
