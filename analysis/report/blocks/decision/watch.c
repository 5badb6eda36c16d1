// The replay of a decision: a battle in which its number comes into play.
#include "analysis/report/blocks/decision/block.h"

#include "analysis/render/wording.h"
#include "analysis/views/views.h"
#include "sim/battle/event.h"
#include "sim/combat/reasons.h"

enum { ENOUGH_COMBATS = 10, MOST_SEARCHED = 30 };

typedef struct {
    Watcher watcher; // first, so that it can be cast to the whole
    const char *path;
    int combats; // in which that entry counted
} Uses;

static void count_use(Watcher *watcher, G_GNUC_UNUSED const struct Battle *battle,
                      const Event *event) {
    Uses *uses = (Uses *)watcher;
    bool used = false;
    for (int side = 0; event->combat && side < 2; side++) {
        const GArray *reasons = event->combat->reasons[side];
        for (guint i = 0; i < reasons->len; i++) {
            used |= g_str_equal(g_array_index(reasons, Reason, i).entry->path, uses->path);
        }
    }
    uses->combats += used;
}

bool decision_watch(StudyContext *context, DecisionBlock *block, GError **error) {
    Arena *arena = context->arena;
    const Decision *decision = &block->decision;
    const GPtrArray *pairings =
        decision_battles(context, arena, decision, decision->rulings->recommended,
                         (Alteration){.seed = decision->fresh_seed}, error);
    const Comparison *best = NULL;
    int most = -1;
    for (guint i = 0; pairings && most < ENOUGH_COMBATS && i < MOST_SEARCHED; i++) {
        const Comparison *pairing = pairings->pdata[i % pairings->len];
        if (i / pairings->len >= pairing->trials) {
            break;
        }
        Uses uses = {{.see = count_use}, decision->knob.path, 0};
        Observation observation = {.observers = &(Observers){.watcher = &uses.watcher}};
        if (!comparison_watch(arena, pairing, AFTER, i / pairings->len, &observation, error)) {
            return false;
        }
        if (uses.combats > most) {
            most = uses.combats;
            best = pairing;
            block->replay = (Watched){i / pairings->len, .with_page = true};
        }
    }
    const PlayView *view = best ? play_view(comparison_play(best)) : NULL;
    if (!view || !view->watch(arena, best, AFTER, &block->replay, error)) {
        return false;
    }
    block->replay_words = arena_printf(
        arena, "Watch a battle at %s%s", decision_recommended(decision)->text,
        most ? arena_printf(arena, ", where it counts in %s", say_many(arena, most, "combat"))
             : "");
    return true;
}
