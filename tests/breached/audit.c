// Linked in place of the audit's answer. The engine makes no breach for a test to find, and
// tests/sim/audit shows that the real audit would catch one.
#include "sim/audit/battle.h"

// The linker fixes the symbol's name.
const char *planted_breach(const BattleAudit *audit) __asm__("__wrap_battle_audit_breach");

const char *planted_breach(G_GNUC_UNUSED const BattleAudit *audit) {
    return "a planted breach";
}
