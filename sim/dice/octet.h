// Eight pcg32 generators in AVX2. Only functions marked AVX2 are compiled for it, so the program
// runs without it. Where there can be no AVX2, the mark is not defined.
#pragma once

#include "sim/dice/dice.h"

#if defined(__x86_64__) && defined(__GNUC__)

#include <immintrin.h>

#define AVX2 __attribute__((target("avx2")))
#define AVX2_INLINE __attribute__((target("avx2"), always_inline)) inline

// AVX2 has no 64-bit multiply, so a state is kept as two halves of 32 bits. Only the
// product of the low halves needs 64 bits: it is taken four lanes at a time, in `wide`.
typedef struct {
    __m256i low, high;
    __m256i wide[2], increment[2]; // lanes 0, 1, 4, 5 and 2, 3, 6, 7: the order that shuffles undo
} Octet;

static AVX2_INLINE __m256i low_halves(const __m256i wide[2]) {
    return (__m256i)_mm256_shuffle_ps((__m256)wide[0], (__m256)wide[1], _MM_SHUFFLE(2, 0, 2, 0));
}

static AVX2_INLINE __m256i high_halves(const __m256i wide[2]) {
    return (__m256i)_mm256_shuffle_ps((__m256)wide[0], (__m256)wide[1], _MM_SHUFFLE(3, 1, 3, 1));
}

// dice_next, eight times over.
static AVX2_INLINE __m256i octet_next(Octet *octet) {
    const __m256i times_low = _mm256_set1_epi32((int32_t)(PCG_MULTIPLIER & UINT32_MAX));
    const __m256i times_high = _mm256_set1_epi32((int32_t)(PCG_MULTIPLIER >> 32));
    __m256i low = octet->low, high = octet->high;

    for (int i = 0; i < 2; i++) {
        __m256i product = _mm256_mul_epu32(octet->wide[i], times_low);
        octet->wide[i] = _mm256_add_epi64(product, octet->increment[i]);
    }
    __m256i crossed =
        _mm256_add_epi32(_mm256_mullo_epi32(low, times_high), _mm256_mullo_epi32(high, times_low));
    octet->low = low_halves(octet->wide);
    octet->high = _mm256_add_epi32(high_halves(octet->wide), crossed);

    __m256i shifted =
        (_mm256_srli_epi32(low, 27) | _mm256_slli_epi32(high, 5)) ^ _mm256_srli_epi32(high, 13);
    __m256i right = _mm256_srli_epi32(high, 27);
    __m256i left = _mm256_sub_epi32(_mm256_set1_epi32(32), right);
    return _mm256_srlv_epi32(shifted, right) | _mm256_sllv_epi32(shifted, left);
}

#endif
