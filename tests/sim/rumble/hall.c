#include "tests/sim/rumble/hall.h"

#include "sim/base/shipped.h"
#include "tests/sim/army/listed.h"
#include "tests/support/given.h"

#include <criterion/criterion.h>

Hall *hall_new(const char *options, int players, const char *list, Way way) {
    Hall *hall = g_new0(Hall, 1);
    g_autofree char *all = g_strconcat("--rules rumble ", options, NULL);
    g_auto(GStrv) names = shipped_names("armies");
    hall->rules = given_rules(NULL, g_strstrip(all));
    hall->armies = g_ptr_array_new_with_free_func((GDestroyNotify)army_free);
    for (guint i = 0; i < (list ? 1 : g_strv_length(names)); i++) {
        Army *army = list ? listed_army(hall->rules, list, NULL, NULL)
                          : army_load(hall->rules, names[i], NULL, NULL, NULL);
        cr_assert_not_null(army);
        g_ptr_array_add(hall->armies, army);
    }
    hall->options = (RumbleOptions){players, (const Army *const *)hall->armies->pdata,
                                    (int)hall->armies->len, .style = STYLE_BALANCED};
    for (Way each = 0; each < WAY_COUNT; each++) {
        hall->options.mix[each] = way == WAY_COUNT || way == each;
    }
    g_autoptr(GError) error = NULL;
    hall->rumble = rumble_new(hall->rules, &hall->options, &error);
    hall->refusal = error ? g_strdup(error->message) : NULL;
    hall->ring = hall->rumble ? ring_new(hall->rumble) : NULL;
    return hall;
}

void hall_free(Hall *hall) {
    g_clear_pointer(&hall->ring, ring_free);
    g_clear_pointer(&hall->rumble, rumble_free);
    g_ptr_array_unref(hall->armies);
    rules_free(hall->rules);
    g_free(hall->refusal);
    g_free(hall);
}

RumbleEnding hall_play(const Hall *hall, uint64_t trial, Watcher *watcher) {
    cr_assert_not_null(hall->rumble, "%s", hall->refusal);
    RumbleEnding ending;
    rumble_play(hall->ring, (TrialId){1, rumble_key(hall->rumble), trial},
                &(Onlookers){.watcher = watcher}, &ending);
    return ending;
}
