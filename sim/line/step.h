// Compiles a step of a bound once for each side, and again for processors with AVX2 and the bit
// instructions that came with it. Every copy is of the same source, and gives the same results.
#pragma once

#include "sim/line/front.h"

#if defined(__x86_64__) && defined(__GNUC__)
#define WITH_AVX2 __attribute__((target("avx2,popcnt,bmi,bmi2")))
#define HAS_AVX2                                                                                   \
    (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("popcnt") &&                         \
     __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2"))
#else
#define WITH_AVX2
#define HAS_AVX2 false
#endif

// For a step and what it calls, so that each copy has its own.
#define INLINE __attribute__((always_inline)) inline

#define STEP_COPY(target, copy, step, side)                                                        \
    target static bool copy(Front *front) {                                                        \
        return step(front, side);                                                                  \
    }

// By whether they use AVX2, and by whose bound it is.
extern const BoundStep MOVE_STEPS[2][2], FIGHT_STEPS[2][2];

// Defines the copies of `bool step(Front *, int side)`, in which `side` is whose bound it is.
#define DEFINE_STEP(name, step)                                                                    \
    STEP_COPY(, step##_a, step, 0)                                                                 \
    STEP_COPY(, step##_b, step, 1)                                                                 \
    STEP_COPY(WITH_AVX2, step##_a_in_avx2, step, 0)                                                \
    STEP_COPY(WITH_AVX2, step##_b_in_avx2, step, 1)                                                \
    const BoundStep name[2][2] = {{step##_a, step##_b}, {step##_a_in_avx2, step##_b_in_avx2}}
