// tournament: whole battles between every army and every other.
#include "cli/commands.h"
#include "cli/frame/options.h"
#include "cli/show/battles/happenings.h"
#include "cli/show/battles/standings.h"

static void show(const Campaign *campaign, const Standings *standings) {
    const Request *request = &campaign->request;
    const BattleTally *all = standings->all;
    if (request->format == FORMAT_TEXT) {
        variant_print(campaign, campaign_variant(campaign, 0));
        standings_print(campaign, standings);
        happenings_print(request->arena, request->rules, &all->counts, all->battles);
        campaign_print_closing(campaign);
    } else if (request->format == FORMAT_CSV) {
        g_autoptr(Table) table = standings_table(campaign, standings);
        print_csv(table);
    } else {
        json_t *json = json_opening(request, "tournament", true);
        json_t *overall = json_pack("{sI}", "trials", (json_int_t)all->battles);
        variant_json(campaign, campaign_variant(campaign, 0), json);
        standings_json(campaign, standings, AFTER, false, json);
        battles_json(all, AFTER, overall);
        happenings_json(request->arena, request->rules, &all->counts, overall);
        json_object_set_new(json, "overall", overall);
        json_object_set_new(json, "notes", json_of_lines(campaign->notes));
        print_json(json);
    }
    print_notes(campaign->notes);
}

static bool run(const Arguments *arguments, GError **error) {
    Campaign campaign;
    if (!campaign_open(arguments, 0, true, &campaign, error) || !campaign_run(&campaign, error)) {
        return false;
    }
    if (campaign.request.run.trials % 2) {
        g_ptr_array_add(campaign.notes, "ratings rest on whole pairs of trials, so they leave out "
                                        "the last trial of each pairing");
    }
    Standings standings = league_standings(arguments->arena, &campaign.league, 0);
    show(&campaign, &standings);
    Chart chart = standings_chart(&campaign, &standings);
    return save_chart(arguments, &chart, error);
}

const Command COMMAND_TOURNAMENT = {
    .name = "tournament",
    .words = "[ARMY...]",
    .most_words = G_MAXINT,
    .summary = "whole battles, all against all, with ratings",
    .about =
        "Fights each army against each other, and by default all that ship. --trials is for "
        "each pairing\n"
        "(100). It gives ratings beside AP, the scores of every pairing, cycles of armies that "
        "each beat\n"
        "the next, and the attacker's advantage.",
    .options = OPTIONS(&OPTION_COMMANDER, &OPTION_TERRAIN, &OPTION_POLICY, &OPTION_ENCODING,
                       &OPTION_AUDIT, &OPTION_SAVE, &OPTION_SVG),
    .examples = "english french scots --svg ratings.svg\n"
                "norman viking --commander aggressive --save run.json --format csv",
    .run = run,
};
