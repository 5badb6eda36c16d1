#include "sim/dice/lanes.h"

#include <criterion/criterion.h>
#include <glib.h>

// What the lanes must give, from dice_next alone.
static uint8_t *scalar_bytes(Lanes *lanes, size_t rounds) {
    uint8_t *bytes = g_malloc(rounds * ROUND_BYTES + 1);
    for (int lane = 0; lane < LANES; lane++) {
        Dice dice = {lanes->state[lane], lanes->increment[lane]};
        for (size_t round = 0; round < rounds; round++) {
            uint32_t draw = dice_next(&dice);
            for (int byte = 0; byte < 4; byte++) {
                bytes[round * ROUND_BYTES + (size_t)lane * 4 + byte] = (uint8_t)(draw >> 8 * byte);
            }
        }
        lanes->state[lane] = dice.state;
    }
    return bytes;
}

static void check_fill(const LaneDriver *driver) {
    enum { ROUNDS = 1000 };
    Lanes lanes = lanes_for((TrialId){1, 2, 3}), scalar = lanes;
    uint8_t bytes[ROUNDS * ROUND_BYTES];
    driver->fill(&lanes, ROUNDS, bytes);
    g_autofree uint8_t *expected = scalar_bytes(&scalar, ROUNDS);
    cr_assert_arr_eq(bytes, expected, sizeof bytes);
    cr_assert_arr_eq(&lanes, &scalar, sizeof lanes);
}

static void check_one_count(const LaneDriver *driver, uint32_t draws, int limit_count) {
    uint8_t limits[MAX_BYTE_LIMITS];
    for (int i = 0; i < limit_count; i++) {
        limits[i] = (uint8_t)(UINT8_MAX * (i + 1) / limit_count); // 255 fills a counter fastest
    }
    Lanes lanes = lanes_for((TrialId){1, limit_count, draws}), scalar = lanes;
    uint32_t below[MAX_BYTE_LIMITS], expected[MAX_BYTE_LIMITS] = {0};
    driver->count(&lanes, draws, limits, limit_count, below);

    g_autofree uint8_t *bytes = scalar_bytes(&scalar, (draws + ROUND_BYTES - 1) / ROUND_BYTES);
    for (int i = 0; i < limit_count; i++) {
        for (uint32_t at = 0; at < draws; at++) {
            expected[i] += bytes[at] < limits[i];
        }
    }
    cr_assert_arr_eq(below, expected, limit_count * sizeof *below, "%u draws, %d limits", draws,
                     limit_count);
    cr_assert_arr_eq(&lanes, &scalar, sizeof lanes, "no byte may be drawn twice");
}

static void check_count(const LaneDriver *driver) {
    const uint32_t draws[] = {0,   1,   31,   32,   33,   63,   64,   65,
                              191, 193, 8127, 8128, 8129, 8192, 20001};
    for (size_t i = 0; i < G_N_ELEMENTS(draws); i++) {
        for (int limit_count = 1; limit_count <= MAX_BYTE_LIMITS; limit_count++) {
            check_one_count(driver, draws[i], limit_count);
        }
    }
}

static const LaneDriver *avx2_or_skip(void) {
    if (!lanes_avx2()) {
        cr_skip_test("this processor has no AVX2");
    }
    return lanes_avx2();
}

Test(lanes, portable_lanes_are_pcg32) {
    check_fill(lanes_portable());
}

Test(lanes, avx2_lanes_are_pcg32) {
    check_fill(avx2_or_skip());
}

Test(lanes, portable_counts_exactly_the_bytes_asked_for) {
    check_count(lanes_portable());
}

Test(lanes, avx2_counts_exactly_the_bytes_asked_for) {
    check_count(avx2_or_skip());
}

Test(lanes, no_two_lanes_of_neighbouring_blocks_share_a_stream) {
    enum { BLOCKS = 64 };
    Lanes blocks[BLOCKS];
    g_autoptr(GHashTable) streams = g_hash_table_new(g_int64_hash, g_int64_equal);
    for (int block = 0; block < BLOCKS; block++) {
        blocks[block] = lanes_for((TrialId){1, 0, block});
        for (int lane = 0; lane < LANES; lane++) {
            cr_assert_eq(blocks[block].increment[lane] % 2, 1);
            cr_assert(g_hash_table_add(streams, &blocks[block].increment[lane]));
        }
    }
}
