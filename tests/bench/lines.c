// What a trial of line against line costs.
#include "sim/line/clash.h"
#include "sim/run/kernel/simulate.h"
#include "tests/bench/bench.h"
#include "tests/bench/counted.h"

#define LINE_A "6x Pk:2"
#define LINE_B "6x Bd"

void bench_play_lines(const Rules *rules, const char *trials) {
    Clash clash = {.bounds = USUAL_LINE_BOUNDS};
    g_autoptr(GError) error = NULL;
    if (!line_parse(rules, LINE_A, &clash.lines[0], &error) ||
        !line_parse(rules, LINE_B, &clash.lines[1], &error)) {
        g_error("%s", error->message);
    }
    Game *game = clash_game(rules, &clash);
    Result result = result_new(game);
    RunOptions options = {.seed = 1, .trials = g_ascii_strtoull(trials, NULL, 10), .threads = 1};
    simulate(&(const Game *){game}, 1, &options, &result);
    result_clear(&result);
    game->destroy(game);
}

bool bench_lines(G_GNUC_UNUSED const Rules *rules) {
    counted_print(&(Counted){LINE_A " against " LINE_B, PLAY_LINES, 4000, 24000, 5000});
    return true;
}
