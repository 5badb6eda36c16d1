#include "cli/show/battles/happenings.h"

#include "analysis/base/wording.h"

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

// The numbered patches in force, in the order of their numbers.
static GPtrArray *numbered_rules(Arena *arena, const Rules *rules) {
    GPtrArray *patches = arena_list(arena);
    for (int number = 1; number < RULE_NUMBERS; number++) {
        for (guint i = 0; i < rules->patches->len; i++) {
            Patch *patch = rules_patch(rules, i);
            if (patch->on && patch->number == number) {
                g_ptr_array_add(patches, patch);
            }
        }
    }
    return patches;
}

static void add_rate(Table *table, uint64_t count, uint64_t battles, const char *none) {
    double rate = (double)count / (double)battles;
    table_add_real(table, rate);
    if (rate < 0.005) {
        table_show_as(table, "%s", count ? "<0.01" : none);
    } else {
        table_show_as(table, "%.2f", rate);
    }
}

static void print_and_free(Table *table) {
    if (table_row_count(table)) {
        print_table(table, 0);
        putchar('\n');
    }
    table_free(table);
}

void happenings_print(Arena *arena, const Rules *rules, const BattleCounts *counts,
                      uint64_t battles) {
    static const char *const causes[LOSS_COUNT] = {[LOSS_CLOSE_COMBAT] = "In close combat",
                                                   [LOSS_SHOOTING] = "Shot",
                                                   [LOSS_REAR_RANK] = "With the rank in front",
                                                   [LOSS_NO_ROOM] = "With no room to recoil",
                                                   [LOSS_TRAMPLED] = "Trampled",
                                                   [LOSS_FLED] = "Fled off the table",
                                                   [LOSS_RAN] = "Ran off it, demoralised"};
    Table *table = table_new("Rule", "Patch", "Times a battle", NULL);
    const GPtrArray *patches = numbered_rules(arena, rules);
    for (guint i = 0; i < patches->len; i++) {
        const Patch *patch = patches->pdata[i];
        table_add_count(table, patch->number);
        table_add_text(table, patch->name);
        add_rate(table, counts->arose[patch->number], battles, "never arose");
    }
    print_and_free(table);
    table = table_new("Elements lost", "A battle", NULL);
    for (Loss loss = 0; loss < LOSS_COUNT; loss++) {
        table_add_text(table, causes[loss]);
        add_rate(table, counts->losses[loss], battles, "none");
    }
    print_and_free(table);
    table = table_new("Most often killed", "By", "A battle", NULL);
    const GArray *kills = kills_of(arena, counts);
    for (guint i = 0; i < MIN(kills->len, KILLS_SHOWN); i++) {
        const Kill *kill = &g_array_index(kills, Kill, i);
        table_add_text(table, rules->catalogue->types[kill->lost].code);
        table_add_text(table, rules->catalogue->types[kill->by].code);
        add_rate(table, kill->count, battles, "");
    }
    print_and_free(table);
}

void happenings_json(Arena *arena, const Rules *rules, const BattleCounts *counts, json_t *json) {
    json_t *arose = json_array(), *losses = json_object(), *killed = json_array();
    const GPtrArray *patches = numbered_rules(arena, rules);
    for (guint i = 0; i < patches->len; i++) {
        const Patch *patch = patches->pdata[i];
        json_array_append_new(arose, json_pack("{si so sI}", "rule", patch->number, "patch",
                                               json_text(patch->name), "count",
                                               (json_int_t)counts->arose[patch->number]));
    }
    for (Loss loss = 0; loss < LOSS_COUNT; loss++) {
        json_object_set_new(losses, LOSS_WORDS[loss],
                            json_integer((json_int_t)counts->losses[loss]));
    }
    const GArray *kills = kills_of(arena, counts);
    for (guint i = 0; i < kills->len; i++) {
        const Kill *kill = &g_array_index(kills, Kill, i);
        const TroopType *types = rules->catalogue->types;
        json_array_append_new(
            killed, json_pack("{so so sI}", "lost", json_text(types[kill->lost].code), "by",
                              json_text(types[kill->by].code), "count", (json_int_t)kill->count));
    }
    json_object_update_new(
        json, json_pack("{so so so}", "arose", arose, "losses", losses, "kills", killed));
}
