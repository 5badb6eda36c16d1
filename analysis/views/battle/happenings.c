// What happened within battles: the rules that came into play, and how elements were lost.
#include "analysis/rulebook/words.h"
#include "analysis/views/battle/battle.h"
#include "sim/run/plays/battle.h"

enum { KILLS_SHOWN = 10 };

typedef struct {
    int by, lost; // types
    uint64_t count;
} Kill;

static int by_count(const void *a, const void *b) {
    uint64_t x = ((const Kill *)a)->count, y = ((const Kill *)b)->count;
    return (x < y) - (x > y);
}

static GArray *kills_of(Arena *arena, const BattleCounts *counts) {
    GArray *kills = arena_array(arena, sizeof(Kill));
    for (int by = 0; by < MAX_TYPES; by++) {
        for (int lost = 0; lost < MAX_TYPES; lost++) {
            Kill kill = {by, lost, counts->kills[by][lost]};
            g_array_append_vals(kills, &kill, kill.count > 0);
        }
    }
    g_array_sort(kills, by_count);
    return kills;
}

// The numbered patches in force, in the order of their numbers. Without rules, they are the numbers
// that arose, and have no names.
static GArray *numbered_rules(Arena *arena, const Rules *rules, const BattleCounts *counts) {
    GArray *patches = arena_array(arena, sizeof(Patch));
    for (int number = 1; number < RULE_NUMBERS; number++) {
        g_array_append_vals(patches, &(Patch){.number = number}, !rules && counts->arose[number]);
        for (guint i = 0; rules && i < rules->patches->len; i++) {
            const Patch *patch = rules_patch(rules, i);
            g_array_append_vals(patches, patch, patch->on && patch->number == number);
        }
    }
    return patches;
}

static const char *type_code(Arena *arena, const Rules *rules, int type) {
    return rules ? rules->catalogue->types[type].code : arena_printf(arena, "type %d", type + 1);
}

// A rate from few battles has fewer places.
static void add_rate(Table *table, uint64_t count, uint64_t battles, const char *none) {
    double rate = (double)count / (double)MAX(battles, 1);
    int places = battles >= 100 ? 2 : battles > 1;
    table_add_real(table, rate);
    if (!count) {
        table_show_as(table, "%s", none);
    } else if (rate < pow(10, -places) / 2) {
        table_show_as(table, "<%g", pow(10, -places));
    } else {
        table_show_as(table, "%.*f", places, rate);
    }
}

static void write_unless_empty(const Table *table, Document *document) {
    if (table_row_count(table)) {
        document_table(document, table);
    }
}

void happenings_write(const Rules *rules, const Tally *tally, Document *document) {
    static const char *const causes[LOSS_COUNT] = {[LOSS_CLOSE_COMBAT] = "In close combat",
                                                   [LOSS_SHOOTING] = "Shot",
                                                   [LOSS_REAR_RANK] = "With the rank in front",
                                                   [LOSS_NO_ROOM] = "With no room to recoil",
                                                   [LOSS_TRAMPLED] = "Trampled",
                                                   [LOSS_FLED] = "Fled off the table",
                                                   [LOSS_RAN] = "Ran off it, demoralised"};
    Arena *arena = document->arena;
    const BattleCounts *counts = battle_counts(tally, AFTER);
    uint64_t battles = tally_trials(tally);
    Table *table = NEW_TABLE(arena, "Rule", "Times a battle");
    const GArray *patches = numbered_rules(arena, rules, counts);
    for (guint i = 0; i < patches->len; i++) {
        const Patch *patch = &g_array_index(patches, Patch, i);
        table_add_text(table, patch->name ? say_rule_label(arena, patch)
                                          : arena_printf(arena, "%d", patch->number));
        add_rate(table, counts->arose[patch->number], battles, "never arose");
    }
    write_unless_empty(table, document);
    table = NEW_TABLE(arena, "Elements lost", "A battle");
    for (Loss loss = 0; loss < LOSS_COUNT; loss++) {
        table_add_text(table, causes[loss]);
        add_rate(table, counts->losses[loss], battles, "none");
    }
    document_table(document, table);
    table = NEW_TABLE(arena, "Most often killed", "By", "A battle");
    const GArray *kills = kills_of(arena, counts);
    for (guint i = 0; i < MIN(kills->len, KILLS_SHOWN); i++) {
        const Kill *kill = &g_array_index(kills, Kill, i);
        table_add_text(table, type_code(arena, rules, kill->lost));
        table_add_text(table, type_code(arena, rules, kill->by));
        add_rate(table, kill->count, battles, "");
    }
    write_unless_empty(table, document);
}

void happenings_json(Arena *arena, const Rules *rules, const Tally *tally, Stage stage,
                     json_t *json) {
    const BattleCounts *counts = battle_counts(tally, stage);
    json_t *arose = json_member(json, "arose", json_array);
    const GArray *patches = numbered_rules(arena, rules, counts);
    for (guint i = 0; i < patches->len; i++) {
        const Patch *patch = &g_array_index(patches, Patch, i);
        json_array_append_new(arose, json_pack("{si so sI}", "rule", patch->number, "patch",
                                               patch->name ? json_text(patch->name) : json_null(),
                                               "count", (json_int_t)counts->arose[patch->number]));
    }
    json_t *losses = json_member(json, "losses", json_object);
    for (Loss loss = 0; loss < LOSS_COUNT; loss++) {
        json_object_set_new(losses, LOSS_WORDS[loss],
                            json_integer((json_int_t)counts->losses[loss]));
    }
    json_t *killed = json_member(json, "kills", json_array);
    const GArray *kills = kills_of(arena, counts);
    for (guint i = 0; i < kills->len; i++) {
        const Kill *kill = &g_array_index(kills, Kill, i);
        json_array_append_new(killed, json_pack("{so so sI}", "lost",
                                                json_text(type_code(arena, rules, kill->lost)),
                                                "by", json_text(type_code(arena, rules, kill->by)),
                                                "count", (json_int_t)kill->count));
    }
}
