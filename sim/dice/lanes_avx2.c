// The lanes in AVX2.
#include "sim/dice/lanes.h"

#include "sim/dice/octet.h"

#include <glib.h>
#include <string.h>

#ifdef AVX2

// A round adds at most 2 to a counter of one byte.
enum { BATCH_ROUNDS = UINT8_MAX / 2, AT_ONCE = 5 };

static AVX2_INLINE __m256i load_wide(const uint64_t *words) {
    return _mm256_loadu2_m128i((const __m128i *)(words + 4), (const __m128i *)words);
}

static AVX2_INLINE void store_wide(uint64_t *words, __m256i wide) {
    _mm256_storeu2_m128i((__m128i *)(words + 4), (__m128i *)words, wide);
}

static AVX2_INLINE Octet octet_load(const Lanes *lanes, int first) {
    const uint64_t *state = lanes->state + first, *increment = lanes->increment + first;
    Octet octet = {.wide = {load_wide(state), load_wide(state + 2)},
                   .increment = {load_wide(increment), load_wide(increment + 2)}};
    octet.low = low_halves(octet.wide);
    octet.high = high_halves(octet.wide);
    return octet;
}

static AVX2_INLINE void octet_store(const Octet *octet, Lanes *lanes, int first) {
    store_wide(lanes->state + first, _mm256_unpacklo_epi32(octet->low, octet->high));
    store_wide(lanes->state + first + 2, _mm256_unpackhi_epi32(octet->low, octet->high));
}

static AVX2_INLINE void fill_flipped(Lanes *lanes, size_t rounds, uint8_t *bytes, int8_t flip) {
    Octet first = octet_load(lanes, 0), second = octet_load(lanes, 8);
    const __m256i flips = _mm256_set1_epi8(flip);
    for (; rounds > 0; rounds--, bytes += ROUND_BYTES) {
        _mm256_storeu_si256((__m256i *)bytes, octet_next(&first) ^ flips);
        _mm256_storeu_si256((__m256i *)bytes + 1, octet_next(&second) ^ flips);
    }
    octet_store(&first, lanes, 0);
    octet_store(&second, lanes, 8);
}

static AVX2 void fill(Lanes *lanes, size_t rounds, uint8_t *bytes) {
    fill_flipped(lanes, rounds, bytes, 0);
}

static AVX2_INLINE uint32_t sum_bytes(__m256i bytes) {
    __m256i sums = _mm256_sad_epu8(bytes, _mm256_setzero_si256());
    __m128i halves = _mm_add_epi64(_mm256_castsi256_si128(sums), _mm256_extracti128_si256(sums, 1));
    return (uint32_t)(halves[0] + halves[1]);
}

// AVX2 compares only signed bytes; flipping the top bit of both sides keeps their order.
static AVX2_INLINE void add_below(const __m256i *flipped, size_t rounds, const uint8_t *limits,
                                  int limit_count, uint32_t *below) {
    __m256i signed_limits[AT_ONCE], counters[AT_ONCE];
    for (int i = 0; i < limit_count; i++) {
        signed_limits[i] = _mm256_set1_epi8((char)(limits[i] ^ INT8_MIN));
        counters[i] = _mm256_setzero_si256();
    }
    for (; rounds > 0; rounds--, flipped += 2) {
        for (int i = 0; i < limit_count; i++) {
            counters[i] =
                _mm256_sub_epi8(counters[i], _mm256_cmpgt_epi8(signed_limits[i], flipped[0]));
            counters[i] =
                _mm256_sub_epi8(counters[i], _mm256_cmpgt_epi8(signed_limits[i], flipped[1]));
        }
    }
    for (int i = 0; i < limit_count; i++) {
        below[i] += sum_bytes(counters[i]);
    }
}

// With the number of limits known to the compiler, the counters stay in registers.
static AVX2 void add_below_few(const __m256i *flipped, size_t rounds, const uint8_t *limits,
                               int limit_count, uint32_t *below) {
    switch (limit_count) {
    case 1:
        add_below(flipped, rounds, limits, 1, below);
        break;
    case 2:
        add_below(flipped, rounds, limits, 2, below);
        break;
    case 3:
        add_below(flipped, rounds, limits, 3, below);
        break;
    case 4:
        add_below(flipped, rounds, limits, 4, below);
        break;
    default:
        add_below(flipped, rounds, limits, AT_ONCE, below);
    }
}

// Drawing and counting take turns, since together they would need more registers than there are.
static AVX2 void count(Lanes *lanes, uint32_t draws, const uint8_t *limits, int limit_count,
                       uint32_t *below) {
    __m256i flipped[2 * BATCH_ROUNDS];
    uint8_t *bytes = (uint8_t *)flipped;
    memset(below, 0, limit_count * sizeof *below);
    while (draws > 0) {
        uint32_t wanted = MIN(draws, sizeof flipped);
        size_t rounds = (wanted + ROUND_BYTES - 1) / ROUND_BYTES;
        fill_flipped(lanes, rounds, bytes, INT8_MIN);
        memset(bytes + wanted, INT8_MAX, rounds * ROUND_BYTES - wanted); // below no limit
        for (int i = 0; i < limit_count; i += AT_ONCE) {
            add_below_few(flipped, rounds, limits + i, limit_count - i, below + i);
        }
        draws -= wanted;
    }
}

const LaneDriver *lanes_avx2(void) {
    static const LaneDriver driver = {"AVX2", fill, count};
    return __builtin_cpu_supports("avx2") ? &driver : NULL;
}

#else

const LaneDriver *lanes_avx2(void) {
    return NULL;
}

#endif
