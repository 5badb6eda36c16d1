// The parts of DBM24's numbered rules that the small positions in tests/sim leave out.
#include "tests/support/program.h"

#include <criterion/criterion.h>

Test(cli_numbered, rule_5_gives_each_shooter_the_stated_range) {
    const struct {
        const char *troop;
        int range;
    } stated[] = {{"Art(X)", 50}, {"Bw", 100},     {"WWg", 100},    {"Gal", 100},
                  {"Shp", 100},   {"Art(I)", 100}, {"Art(O)", 250}, {"Art(S)", 250}};
    for (size_t i = 0; i < G_N_ELEMENTS(stated); i++) {
        // The gap of a shot is A's range unless it is given.
        const char *troop = stated[i].troop;
        g_autoptr(Run) on = program_ok(NULL, "shoot '%s' Bd --trials 1 --format json", troop);
        g_autoptr(Run) off =
            program_ok(NULL, "shoot '%s' Bd --trials 1 --format json --without half-ranges", troop);
        cr_expect_eq(number_at(on, "gap"), stated[i].range, "%s", troop);
        cr_expect_eq(number_at(off, "gap"), 2 * stated[i].range, "%s", troop);
    }
}

Test(cli_numbered, rule_13_is_for_spears_and_long_spears_too) {
    const char *const troops[] = {"Pk", "Sp", "Ax(X)"};
    for (size_t i = 0; i < G_N_ELEMENTS(troops); i++) {
        cr_expect_gt(program_exact("a_recoiled", "odds '%s:2,hedgehog' Bd", troops[i]), 0);
        cr_expect_eq(
            program_exact("a_recoiled", "odds '%s:2,hedgehog' Bd --with hedgehogs", troops[i]), 0);
    }
    expect_bad_input(NULL, "odds Ax:2,hedgehog Bd --with hedgehogs", "a hedgehog is two");
}

#define POOL(name)                                                                                 \
    "pieces:\n"                                                                                    \
    "  - {kind: road, name: " name ", points: [[0, 0], [2400, 0]]}\n"                              \
    "  - {kind: scrub, name: " name                                                                \
    ", copies: 7, points: [[0, 0], [300, 0], [300, 300], [0, 300]]}"

Test(cli_numbered, terrain_3_both_players_draw_on_both_pools) {
    g_autoptr(Folder) folder = folder_new();
    folder_write(folder, "a.yaml", POOL("attacker"), 0600);
    folder_write(folder, "b.yaml", POOL("defender"), 0600);
    folder_write(folder, "a.txt", "C-in-C Cv\n3 Bd\nTerrain: a.yaml", 0600);
    folder_write(folder, "b.txt", "C-in-C Cv\n3 Sp\nTerrain: b.yaml", 0600);
    int placed[2][2] = {0}; // by whether the defender placed it, and whether it was his
    for (int table = 0; table < 5; table++) {
        g_autoptr(Run) run =
            program_ok(folder, "table a.txt b.txt --terrain own --number %d --format json", table);
        json_t *pieces = json_at(run->json, "pieces");
        for (size_t i = 0; i < json_array_size(pieces); i++) {
            json_t *piece = json_array_get(pieces, i);
            const char *owner = json_string_value(json_at(piece, "name"));
            const char *player = json_string_value(json_at(piece, "placed_by"));
            cr_assert(g_str_equal(owner, "attacker") || g_str_equal(owner, "defender"), "%s",
                      owner);
            placed[g_str_equal(player, "defender")][g_str_equal(owner, "defender")]++;
        }
    }
    cr_expect(placed[0][0] && placed[0][1] && placed[1][0] && placed[1][1]);
}
