// A set of troops in as few words as the catalogue allows.
#include "analysis/rulebook/words.h"

enum { EVERY_CLASS = (1 << CLASS_COUNT) - 1 };

static bool in_play(const Rules *rules, int troop) {
    return rules->traits[troop].plays_as == troop;
}

static const char *join(Arena *arena, GPtrArray *items, const char *conjunction) {
    const char *list = "";
    for (guint i = 0; i < items->len; i++) {
        const char *item = items->pdata[i];
        list = i && i + 1 == items->len && conjunction
                   ? arena_printf(arena, "%s %s %s", list, conjunction, item)
                   : arena_printf(arena, "%s%s%s", list, i ? ", " : "", item);
    }
    return list;
}

const char *say_type(Words words, int type) {
    const TroopType *it = &words.rules->catalogue->types[type];
    return words.naming == NAMING_FULL && it->names[1] ? it->names[1] : it->code;
}

static const char *say_grade(Words words, int grade) {
    const Grade *it = &words.rules->catalogue->grades[grade];
    return words.naming == NAMING_FULL ? it->name : it->letter;
}

static const char *say_graded(Words words, const char *grades, int type) {
    return words.naming == NAMING_FULL
               ? arena_printf(words.arena, "%s %s", grades, say_type(words, type))
               : arena_printf(words.arena, "%s(%s)", say_type(words, type), grades);
}

const char *say_troop(Words words, int troop) {
    const Troop *it = &words.rules->catalogue->troops[troop];
    return it->grade == NO_GRADE ? say_type(words, it->type)
                                 : say_graded(words, say_grade(words, it->grade), it->type);
}

// NULL if the set has none of the type.
static const char *say_part_of_type(Words words, const TroopSet *set, int type, bool excepted,
                                    const char *conjunction) {
    const Catalogue *catalogue = words.rules->catalogue;
    GPtrArray *in = arena_list(words.arena), *out = arena_list(words.arena);
    for (int i = 0; i < catalogue->troop_count; i++) {
        const Troop *troop = &catalogue->troops[i];
        if (troop->type == type && in_play(words.rules, i)) {
            g_ptr_array_add(
                troop_set_has(set, i) ? in : out,
                (void *)(troop->grade == NO_GRADE ? "" : say_grade(words, troop->grade)));
        }
    }
    if (!in->len || !out->len) {
        return in->len ? say_type(words, type) : NULL;
    }
    bool full = words.naming == NAMING_FULL;
    if (out->len == 1 && in->len > 2 && !excepted) {
        return arena_printf(words.arena, full ? "%s (not %s)" : "%s(not %s)", say_type(words, type),
                            (char *)out->pdata[0]);
    }
    return say_graded(words, join(words.arena, in, full ? conjunction : NULL), type);
}

// Some whole classes or one whole grade, with other troops added and some taken away.
typedef struct {
    unsigned classes;
    int grade;
    TroopSet added, excepted;
    int length; // about, in items
} Listing;

static Listing listing_of(const Rules *rules, const TroopSet *set, unsigned classes, int grade) {
    const Catalogue *catalogue = rules->catalogue;
    Listing listing = {.classes = classes, .grade = grade};
    uint64_t added = 0, excepted = 0; // a bit for each type
    for (int i = 0; i < catalogue->troop_count; i++) {
        bool whole = (classes >> catalogue_class(catalogue, i) & 1) ||
                     (grade != NO_GRADE && catalogue->troops[i].grade == grade);
        if (in_play(rules, i) && whole != troop_set_has(set, i)) {
            troop_set_put(whole ? &listing.excepted : &listing.added, i, true);
            *(whole ? &excepted : &added) |= UINT64_C(1) << catalogue->troops[i].type;
        }
    }
    listing.length = (classes == EVERY_CLASS ? 1 : __builtin_popcount(classes)) +
                     (grade != NO_GRADE) + __builtin_popcountll(added) +
                     __builtin_popcountll(excepted) + (excepted != 0);
    return listing;
}

static Listing shortest_listing(const Rules *rules, const TroopSet *set) {
    Listing best = listing_of(rules, set, 0, NO_GRADE);
    for (int i = 1; i <= EVERY_CLASS + rules->catalogue->grade_count; i++) {
        Listing other = i <= EVERY_CLASS ? listing_of(rules, set, i, NO_GRADE)
                                         : listing_of(rules, set, 0, i - EVERY_CLASS - 1);
        best = other.length < best.length ? other : best;
    }
    return best;
}

static void add_types(Words words, const TroopSet *set, bool excepted, const char *conjunction,
                      GPtrArray *items) {
    for (int type = 0; type < words.rules->catalogue->type_count; type++) {
        const char *part = say_part_of_type(words, set, type, excepted, conjunction);
        if (part) {
            g_ptr_array_add(items, (void *)part);
        }
    }
}

const char *say_troops(Words words, const TroopSet *troops, const char *conjunction) {
    Arena *arena = words.arena;
    bool full = words.naming == NAMING_FULL;
    Listing listing = shortest_listing(words.rules, troops);
    GPtrArray *items = arena_list(arena), *excepted = arena_list(arena);
    add_types(words, &listing.added, false, conjunction, items);
    add_types(words, &listing.excepted, true, "and", excepted);
    for (TroopClass it = 0; listing.classes != EVERY_CLASS && it < CLASS_COUNT; it++) {
        if (listing.classes >> it & 1) {
            g_ptr_array_add(items, arena_printf(arena, "%s%s", CLASS_WORDS[it],
                                                full && it != CLASS_FOOT ? " troops" : ""));
        }
    }
    if (listing.classes == EVERY_CLASS) {
        g_ptr_array_add(items, excepted->len && !full ? "any" : "any troops");
    }
    if (listing.grade != NO_GRADE) {
        g_ptr_array_add(items, arena_printf(arena, full ? "%s troops" : "(%s) troops",
                                            say_grade(words, listing.grade)));
    }
    const char *list = items->len ? join(arena, items, conjunction) : NULL;
    return excepted->len ? arena_printf(arena, "%s except %s", list,
                                        join(arena, excepted, conjunction ? "and" : NULL))
                         : list;
}
