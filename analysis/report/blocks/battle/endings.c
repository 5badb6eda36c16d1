// The block `endings`: how often battles are decided, for whom and by what, and how the readings
// that only battles play move that.
#include "analysis/report/blocks/battle/parts.h"
#include "sim/rules/patch.h"

#include <math.h>

enum { USUAL_BATTLES = 100, USUAL_READING_BATTLES = 20 };
enum { DECIDED, BY_ATTACKER, BY_BAGGAGE, SHARE_COUNT };

static const char *const SHARE_KEYS[] = {"decided", "attacker_share", "baggage_share"};
static const char *const SHARE_WORDS[] = {"Battles decided", "Wins by the attacker",
                                          "Wins from baggage"};

// The battles as reconstructed, or under one reading.
typedef struct {
    const Patch *reading; // or NULL
    GArray *pairings;
    const Tally *tally;
    Estimate shares[SHARE_COUNT], changes[SHARE_COUNT];
} Version;

typedef struct {
    Terms terms;
    double margin;
    GPtrArray *versions;
    Answer answer;
} Endings;

static bool add_version(StudyContext *context, const Node *node, const GArray *lists,
                        const Patch *reading, Effort effort, Endings *endings, GError **error) {
    Version *version = ARENA_NEW(context->arena, Version, 1);
    *version =
        (Version){.reading = reading, .pairings = arena_array(context->arena, sizeof(Pairing))};
    g_ptr_array_add(endings->versions, version);
    Terms other = endings->terms;
    return (!reading || terms_switch(context, reading, node->place, &other, error)) &&
           pairings_book_all(context,
                             &(Booking){&endings->terms, reading ? other.rules : NULL, effort,
                                        node->place, version->pairings},
                             lists, error);
}

static bool plan(StudyContext *context, Block *block, GError **error) {
    Endings *endings = block->plan = ARENA_NEW(context->arena, Endings, 1);
    const Node *node = block->node;
    const GArray *lists = lists_read(context, node, "armies", 2, error);
    Effort own, others;
    endings->versions = arena_list(context->arena);
    bool planned =
        lists && terms_read(context, node, &PLAY_BATTLE, &endings->terms, error) &&
        margin_read(node, &endings->margin, error) &&
        effort_read(context, node, "battles", USUAL_BATTLES, &own, error) &&
        effort_read(context, node, "reading_battles", USUAL_READING_BATTLES, &others, error) &&
        reply_plan(context, block, &endings->answer, error) &&
        add_version(context, node, lists, NULL, own, endings, error);
    for (guint i = 0; planned && i < endings->terms.rules->patches->len; i++) {
        const Patch *patch = rules_patch(endings->terms.rules, i);
        if (patch->kind == PATCH_READING && !patch->on && !patch->settled &&
            patch_is_of_battles(patch)) {
            planned = add_version(context, node, lists, patch, others, endings, error);
        }
    }
    return planned;
}

static void find_shares(StudyContext *context, Version *version) {
    version->tally = pairings_tally(context->arena, version->pairings);
    for (int i = 0; i < SHARE_COUNT; i++) {
        Estimate share = version->shares[i] = battle_estimate(version->tally, SHARE_KEYS[i], AFTER);
        version->changes[i] = version->reading
                                  ? battle_estimate(version->tally, SHARE_KEYS[i], DIFFERENCE)
                                  : NO_ESTIMATE;
        precision_note(context, "A share of a tournament's battles or wins", "points",
                       100 * share.low, 100 * share.high);
    }
}

static const char *verdict_on(Estimate share, double margin) {
    static const char *const words[] = {[SHIFT_LOSES] = "The defender has the advantage",
                                        [SHIFT_GAINS] = "The attacker has the advantage",
                                        [SHIFT_UNSURE] = "Too few battles to tell",
                                        [SHIFT_SMALL] =
                                            "No real advantage to attacker or defender"};
    Estimate lead = {share.value - 0.5, share.low - 0.5, share.high - 0.5};
    Shift shift = shift_of(lead, margin);
    if (shift == SHIFT_SMALL && estimate_excludes(lead, 0)) {
        return lead.value > 0 ? "The attacker has a slight advantage"
                              : "The defender has a slight advantage";
    }
    return isnan(share.value) ? "Never decided" : words[shift];
}

static const char *baggage_words(Arena *arena, const Version *version, Stage stage) {
    Estimate share = battle_estimate(version->tally, "baggage_share", stage);
    return share.value == 0 ? "none" : say_estimate(arena, share, false);
}

// A reading has its own number of battles, so its share is set beside the one in those same
// battles, and not beside the block's.
static void tell_reading(Arena *arena, const Version *version, const char **text) {
    const Tally *tally = version->tally;
    if (!isnan(version->changes[BY_BAGGAGE].value)) {
        say_more(arena, text,
                 "Your rulebook may say that %s. In %s fought again that way, the wins through "
                 "baggage go from %s to %s, and %s of the battles have another result.",
                 say_rule_in_full(arena, version->reading),
                 say_many(arena, tally_trials(tally), "battle"),
                 baggage_words(arena, version, BEFORE), baggage_words(arena, version, AFTER),
                 say_part(arena, tally_overturned(tally), tally_trials(tally)));
    }
}

static const char *limit_words(Arena *arena, const GArray *pairings) {
    int least = MOST_BATTLE_BOUNDS, most = 0;
    for (guint i = 0; i < pairings->len; i++) {
        int bounds = scenario_bounds(pairing_at(pairings, i)->comparison->after);
        least = MIN(least, bounds);
        most = MAX(most, bounds);
    }
    return least < most ? arena_printf(arena, "%d to %d, by the size of the armies", least, most)
                        : arena_printf(arena, "%d", most);
}

static void run(StudyContext *context, const Block *block) {
    Arena *arena = context->arena;
    Endings *endings = block->plan;
    Answer *answer = &endings->answer;
    for (guint i = 0; i < endings->versions->len; i++) {
        find_shares(context, endings->versions->pdata[i]);
    }
    const Version *own = endings->versions->pdata[0];
    block->reply->estimate = own->shares[BY_ATTACKER];
    answer->verdict = verdict_on(own->shares[BY_ATTACKER], endings->margin);
    say_more(arena, &answer->explanation,
             "A battle lasts %.1f bounds on average, and %s are decided within the limit of %s.",
             battle_estimate(own->tally, "mean_bounds", AFTER).value,
             say_within(arena, own->shares[DECIDED], false), limit_words(arena, own->pairings));
    if (!isnan(own->shares[BY_ATTACKER].value)) {
        say_more(arena, &answer->explanation,
                 "Of those, the attacker wins %s, and %s are won through baggage.",
                 say_within(arena, own->shares[BY_ATTACKER], false),
                 say_within(arena, own->shares[BY_BAGGAGE], false));
    }
    for (guint i = 1; i < endings->versions->len; i++) {
        tell_reading(arena, endings->versions->pdata[i], &answer->sureness);
    }
    say_more(arena, &answer->small_print,
             "%s; 95%% intervals. A win is through baggage if the loser would still have stood "
             "with its Bg. An advantage is slight at most if its interval is within %g points of "
             "even. %s",
             say_many(arena, tally_trials(own->tally), "battle"), 100 * endings->margin,
             say_terms(arena, &endings->terms, true));
}

static Table *data_table(Page *page, const Endings *endings) {
    Table *table =
        arena_table(page->arena, table_new("reading", "figure", "battles", "estimate", "low",
                                           "high", "change", "change_low", "change_high", NULL));
    for (guint i = 0; i < endings->versions->len * SHARE_COUNT; i++) {
        const Version *version = endings->versions->pdata[i / SHARE_COUNT];
        table_add_text(table, version->reading ? version->reading->name : NULL);
        table_add_text(table, SHARE_KEYS[i % SHARE_COUNT]);
        table_add_count(table, tally_trials(version->tally));
        table_add_estimate(table, version->shares[i % SHARE_COUNT]);
        table_add_estimate(table, version->changes[i % SHARE_COUNT]);
    }
    return table;
}

static bool write_block(Page *page, const Block *block, GError **error) {
    (void)error;
    const Endings *endings = block->plan;
    Table *table = arena_table(page->arena, table_new("Share", NULL));
    guint count = endings->versions->len;
    for (guint i = 0; i < count; i++) {
        const Version *version = endings->versions->pdata[i];
        table_add_column(
            table,
            arena_printf(page->arena, "%s%s, in %s",
                         version->reading ? "Change if " : "As reconstructed",
                         version->reading ? say_rule_in_full(page->arena, version->reading) : "",
                         say_many(page->arena, tally_trials(version->tally), "battle")));
    }
    for (int share = 0; share < SHARE_COUNT; share++) {
        table_add_text(table, SHARE_WORDS[share]);
        for (guint i = 0; i < count; i++) {
            const Version *version = endings->versions->pdata[i];
            table_add_figure(table, !version->reading
                                        ? say_within(page->arena, version->shares[share], false)
                                    : version->tally->totals->differed
                                        ? say_within(page->arena, version->changes[share], true)
                                        : SHIFT_WORDS[SHIFT_NEVER]);
        }
    }
    reply_write(page, block);
    document_table(page->document, table);
    page_save_table(page, block_file(page, block, ""), block->title, data_table(page, endings));
    return true;
}

const BlockKind BLOCK_ENDINGS = {KEYS("endings", "armies", "battles", "reading_battles", "margin",
                                      "commander", TERMS_KEYS, "id", REPLY_KEYS),
                                 .plan = plan, .run = run, .write = write_block, .keys_only = true};
