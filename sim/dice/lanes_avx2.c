// The lanes in AVX2.
#include "sim/dice/lanes.h"

#include "sim/dice/octet.h"

#ifdef AVX2

// A round adds at most 2 to a counter of one byte.
enum { ROUNDS_PER_SUM = UINT8_MAX / 2 };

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

static AVX2 void fill(Lanes *lanes, size_t rounds, uint8_t *bytes) {
    Octet first = octet_load(lanes, 0), second = octet_load(lanes, 8);
    for (; rounds > 0; rounds--, bytes += ROUND_BYTES) {
        _mm256_storeu_si256((__m256i *)bytes, octet_next(&first));
        _mm256_storeu_si256((__m256i *)bytes + 1, octet_next(&second));
    }
    octet_store(&first, lanes, 0);
    octet_store(&second, lanes, 8);
}

// AVX2 compares only signed bytes; flipping the top bit of both sides keeps their order.
static AVX2_INLINE __m256i as_signed(__m256i bytes) {
    return bytes ^ _mm256_set1_epi8(INT8_MIN);
}

static AVX2_INLINE void count_vector(__m256i bytes, const __m256i *limits, int limit_count,
                                     __m256i *counters) {
    for (int i = 0; i < limit_count; i++) {
        counters[i] = _mm256_sub_epi8(counters[i], _mm256_cmpgt_epi8(limits[i], as_signed(bytes)));
    }
}

// Makes all but the first `kept` bytes 255, which is below no limit.
static AVX2_INLINE __m256i keep_first(__m256i bytes, int kept) {
    const __m256i places = _mm256_setr_epi64x(0x0706050403020100, 0x0f0e0d0c0b0a0908,
                                              0x1716151413121110, 0x1f1e1d1c1b1a1918);
    return bytes | _mm256_cmpgt_epi8(places, _mm256_set1_epi8((char)(kept - 1)));
}

static AVX2_INLINE uint32_t sum_bytes(__m256i bytes) {
    __m256i sums = _mm256_sad_epu8(bytes, _mm256_setzero_si256());
    __m128i halves = _mm_add_epi64(_mm256_castsi256_si128(sums), _mm256_extracti128_si256(sums, 1));
    return (uint32_t)(halves[0] + halves[1]);
}

static AVX2_INLINE void count_inline(Lanes *lanes, uint32_t draws, const uint8_t *limits,
                                     int limit_count, uint32_t *below) {
    Octet first = octet_load(lanes, 0), second = octet_load(lanes, 8);
    __m256i signed_limits[MAX_BYTE_LIMITS], counters[MAX_BYTE_LIMITS];
    for (int i = 0; i < limit_count; i++) {
        signed_limits[i] = as_signed(_mm256_set1_epi8((char)limits[i]));
        counters[i] = _mm256_setzero_si256();
        below[i] = 0;
    }
    while (draws > 0) {
        uint32_t batch =
            draws < ROUNDS_PER_SUM * ROUND_BYTES ? draws : ROUNDS_PER_SUM * ROUND_BYTES;
        for (uint32_t round = 0; round < batch / ROUND_BYTES; round++) {
            count_vector(octet_next(&first), signed_limits, limit_count, counters);
            count_vector(octet_next(&second), signed_limits, limit_count, counters);
        }
        int rest = (int)(batch % ROUND_BYTES);
        if (rest > 0) {
            count_vector(keep_first(octet_next(&first), rest), signed_limits, limit_count,
                         counters);
            count_vector(keep_first(octet_next(&second), rest - ROUND_BYTES / 2), signed_limits,
                         limit_count, counters);
        }
        for (int i = 0; i < limit_count; i++) {
            below[i] += sum_bytes(counters[i]);
            counters[i] = _mm256_setzero_si256();
        }
        draws -= batch;
    }
    octet_store(&first, lanes, 0);
    octet_store(&second, lanes, 8);
}

// With the number of limits known to the compiler, the counters stay in registers.
static AVX2 void count(Lanes *lanes, uint32_t draws, const uint8_t *limits, int limit_count,
                       uint32_t *below) {
    switch (limit_count) {
    case 2:
        count_inline(lanes, draws, limits, 2, below);
        break;
    case 3:
        count_inline(lanes, draws, limits, 3, below);
        break;
    case 4:
        count_inline(lanes, draws, limits, 4, below);
        break;
    case 5:
        count_inline(lanes, draws, limits, 5, below);
        break;
    default:
        count_inline(lanes, draws, limits, limit_count, below);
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
