#include "cli/frame/comparing_rumbles.h"

#include "analysis/rumbles/figures.h"
#include "cli/frame/comparing.h"
#include "cli/frame/comparing_battles.h"
#include "sim/base/words.h"

bool comparing_rumbles(const Arguments *arguments) {
    return same_word(arguments->words->pdata[0], "rumble");
}

bool comparing_open_rumbles(const Arguments *arguments, Rumbling *rumbling, GError **error) {
    const Option *const *idle =
        OPTIONS(&OPTION_GAP, &OPTION_BOUND, &OPTION_LOCKED, LINE_OPTIONS, MATRIX_OPTIONS,
                TABLE_OPTIONS, &OPTION_COMMANDER_A, &OPTION_COMMANDER_B, &OPTION_AFTER_A,
                &OPTION_AFTER_B, &OPTION_AFTER_COMMANDER_A, &OPTION_AFTER_COMMANDER_B,
                &OPTION_AFTER_OPTION_A, &OPTION_AFTER_OPTION_B);
    return comparing_check_unused(arguments, OPTIONS(&OPTION_PRECISION), "rumble",
                                  "; give --trials, which --save lets you raise later", error) &&
           comparing_check_unused(arguments, OPTIONS(&OPTION_BOUNDS), "rumble",
                                  "; use --set rumble.sets_after_last_entry=N", error) &&
           comparing_check_unused(arguments, idle, "rumble", "", error) &&
           rumbling_open(arguments, 1, rumbling, error);
}

bool comparing_check_no_rumbles(const Arguments *arguments, const char *command, GError **error) {
    return comparing_check_unused(arguments, OPTIONS(RUMBLE_OPTIONS, &OPTION_AFTER_MIX), command,
                                  "; it is for rumbles", error);
}

bool rumbling_read_measure(const Rumbling *rumbling, int *figure, GError **error) {
    Arena *arena = rumbling->request.arena;
    const RumbleVariant *variant = card_variant(rumbling->card, 0);
    GPtrArray *words = arena_list(arena);
    GArray *figures = arena_array(arena, sizeof(int));
    g_ptr_array_add(words, "first");
    g_ptr_array_add(words, "last");
    g_array_append_vals(figures, ((int[]){RUMBLE_ENTRY, RUMBLE_ENTRY + variant->hat.players - 1}),
                        2);
    const FigureGroup *const groups[] = {&GROUP_GAME, &GROUP_WAY, &GROUP_GATE, &GROUP_ARMY};
    for (size_t i = 0; i < G_N_ELEMENTS(groups); i++) {
        int end = groups[i]->first + group_size(variant, groups[i]);
        for (int each = groups[i]->first; each < end; each++) {
            g_ptr_array_add(words, (void *)rumble_item(arena, variant, each));
            g_array_append_val(figures, each);
        }
    }
    int index = 0;
    bool read = read_choice("measure", arguments_text(rumbling->arguments, &OPTION_MEASURE, "last"),
                            list_words(words), &index, error);
    *figure = read ? g_array_index(figures, int, index) : 0;
    return read;
}
