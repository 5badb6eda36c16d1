// The types and grades of a rule set, and the troops that they make.
#pragma once

#include "sim/rules/entry.h"

#include <stdint.h>

enum { MAX_GRADES = 12, MAX_TYPES = 64, MAX_TROOPS = 256, NO_GRADE = -1 };

typedef enum { CLASS_FOOT, CLASS_MOUNTED, CLASS_NAVAL, CLASS_COUNT } TroopClass;
typedef enum { DRILL_REGULAR, DRILL_IRREGULAR, DRILL_COUNT } Drill;

extern const char *const CLASS_WORDS[];
extern const char *const DRILL_WORDS[]; // as in rule files

typedef struct {
    const char *letter, *name;
    int counts_as; // when grading
    int plays_as;  // in everything
} Grade;

typedef struct {
    const char *code; // "Kn"
    GStrv names;      // the code, the full name, and any others
    TroopClass troop_class;
} TroopType;

// A type in one grade.
typedef struct {
    char *name; // "Kn(S)"
    int type, grade;
} Troop;

typedef struct {
    int grade_count, type_count, troop_count;
    int usual_grade; // meant when none is written
    Grade grades[MAX_GRADES];
    TroopType types[MAX_TYPES];
    Troop troops[MAX_TROOPS];
} Catalogue;

// Reads the sections `grades` and `types`, which must outlive it.
Catalogue *catalogue_new(const Entry *root, GError **error);
void catalogue_free(Catalogue *catalogue);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Catalogue, catalogue_free)

// By letter or name.
bool catalogue_grade(const Catalogue *catalogue, const char *word, int *grade, GError **error);

// Every name of every type, which stay the catalogue's own.
GPtrArray *catalogue_type_names(const Catalogue *catalogue);

// The troop's index. The error says which grades the type does have.
bool catalogue_troop(const Catalogue *catalogue, int type, int grade, int *troop, GError **error);

static inline TroopClass catalogue_class(const Catalogue *catalogue, int troop) {
    return catalogue->types[catalogue->troops[troop].type].troop_class;
}

typedef struct {
    uint64_t bits[MAX_TROOPS / 64];
} TroopSet;

static inline bool troop_set_has(const TroopSet *set, int troop) {
    return set->bits[troop / 64] >> troop % 64 & 1;
}

static inline void troop_set_put(TroopSet *set, int troop, bool present) {
    uint64_t bit = UINT64_C(1) << troop % 64;
    set->bits[troop / 64] = present ? set->bits[troop / 64] | bit : set->bits[troop / 64] & ~bit;
}
