// battle: whole battles between two armies, or one of them to watch.
#include "cli/show/battles/battle.h"

#include "analysis/base/wording.h"
#include "cli/commands.h"
#include "cli/frame/options.h"
#include "cli/frame/watching.h"
#include "cli/show/battles/happenings.h"

static void print_text(const Campaign *campaign, const Watched *watched, const BattleTally *tally,
                       bool alone) {
    Arena *arena = campaign->request.arena;
    variant_print(campaign, campaign_variant(campaign, 0));
    if (watched->wanted) {
        print_paragraph(
            0, arena_printf(arena, "Trial %" G_GUINT64_FORMAT " of seed %" G_GUINT64_FORMAT ": %s",
                            watched->number, campaign->request.run.seed, watched->words));
        putchar('\n');
    }
    if (!alone) {
        battles_print(arena, tally);
    }
    happenings_print(arena, campaign->request.rules, &tally->counts, tally->battles);
    if (!alone) {
        battles_print_samples(arena, tally);
        campaign_print_closing(campaign);
    }
}

static void show(const Campaign *campaign, const Watched *watched, const BattleTally *tally,
                 bool alone) {
    const Request *request = &campaign->request;
    if (request->format == FORMAT_TEXT) {
        print_text(campaign, watched, tally, alone);
    } else if (request->format == FORMAT_CSV) {
        g_autoptr(Table) table = battles_table(tally);
        print_csv(table);
    } else {
        json_t *json = json_opening(request, "battle", true);
        variant_json(campaign, campaign_variant(campaign, 0), json);
        battles_json(tally, AFTER, json);
        battles_details_json(tally, json);
        happenings_json(request->arena, request->rules, &tally->counts, json);
        watched_json(watched, json);
        json_object_set_new(json, "notes", json_of_lines(campaign->notes));
        print_json(json);
    }
    print_notes(campaign->notes);
}

static bool run(const Arguments *arguments, GError **error) {
    Arena *arena = arguments->arena;
    Campaign campaign;
    const Watched *watched = campaign_open(arguments, 0, false, &campaign, error)
                                 ? campaign_watch(&campaign, 0, error)
                                 : NULL;
    if (!watched) {
        return false;
    }
    Variant *variant = pairing_variant(series_pairing(campaign.series, 0), 0);
    bool alone = watched->wanted && !arguments_find(arguments, &OPTION_TRIALS);
    if (alone) {
        if (campaign.options.save) {
            g_ptr_array_add(campaign.notes, "--save has no effect on one trial fought alone; give "
                                            "--trials to fight the run as well");
        }
        campaign.request.run.trials = 1;
        variant->tally.counts = watched->counts;
        battle_tally_count(&variant->tally, watched->number, 1, &watched->ending, &watched->ending);
    } else if (!campaign_run(&campaign, error)) {
        return false;
    }
    show(&campaign, watched, &variant->tally, alone);
    Chart chart = battles_chart(arena, &variant->tally, AFTER);
    chart.title = variant_title(arena, variant);
    chart.subtitle = arena_printf(arena, "%s; %s", variant_words(arena, variant),
                                  say_many(arena, variant->tally.battles, "trial"));
    return save_chart(arguments, &chart, error);
}

const Command COMMAND_BATTLE = {
    .name = "battle",
    .words = "ARMY ARMY",
    .least_words = 2,
    .most_words = 2,
    .summary = "whole battles between two armies",
    .about = "Fights 2,000 whole battles, unless --trials says otherwise. Each table is fought on "
             "twice: the\n"
             "first army attacks in the even trials, and the second in the odd. With --replay or "
             "--number and\n"
             "no --trials, it fights just that one battle.",
    .options = OPTIONS(BATTLE_OPTIONS, &OPTION_REPLAY, &OPTION_TRIAL_NUMBER, &OPTION_SVG),
    .examples = "english scots --terrain hills\n"
                "macedonian persian --replay battle.html --number 7\n"
                "norman norman --commander-b cautious --save run.json --format json",
    .run = run,
};
