/* A player who knows the way, but sees everything 200 ms late, give or take 40. */
#include "support/typist.h"
#include "support/worlds.h"

enum { DELAY_TICKS = 12, JITTER_TICKS = 2, MEMORY_TICKS = 16, PATIENCE_TICKS = 24, RUNS = 24 };

typedef struct {
    int wins, ticks, presses;
} PackTotals;

/* Which way the level goes from there: -1 or 1. */
typedef int Way(Spot spot);

/* A runner looks as far ahead as the delay will take them, and leaves a pit a little later. */
static bool must_jump(const World *seen, int way)
{
    const Spot at = spot_of(seen->hero.body.at);
    const bool running = seen->hero.body.speed.x * (float)way > 1;
    for (int i = 1; i <= (running ? 7 : 2); i++) {
        const int col = at.col + i * way;
        if (tile_has(map_tile(seen->map, (Spot){col, at.row}), TRAIT_WALL | TRAIT_HAZARD) ||
            (i <= 5 && map_tile(seen->map, (Spot){col, at.row + 1}) == TILE_AIR))
            return true;
    }
    return false;
}

static void play_once(PackTotals *totals, World world, Typist typist, Way *way_from, Dice *dice)
{
    World memory[MEMORY_TICKS];
    int way = 0;
    int acted = -PATIENCE_TICKS;
    int delay = DELAY_TICKS;
    for (; !world.won && world.deaths == 0 && world.tick < 3600;
         typist_tick(&typist, &world, NULL)) {
        memory[world.tick % MEMORY_TICKS] = world;
        const World *seen = &memory[max_int(0, world.tick - delay) % MEMORY_TICKS];
        if (!seen->hero.body.grounded || seen->tick < acted + JITTER_TICKS)
            continue;
        const int wanted = way_from(spot_of(seen->hero.body.at));
        const bool stuck = seen->hero.body.speed.x == 0 && seen->tick > acted + PATIENCE_TICKS;
        if (wanted == way && must_jump(seen, way) && (typist.releases || typist.held || !stuck))
            typist_tap(&typist, &world, " ", NULL);
        else if (wanted != way || (stuck && !typist.held))
            typist_hold(&typist, &world, wanted > 0 ? RIGHT : LEFT, NULL);
        else
            continue;
        way = wanted;
        acted = world.tick;
        delay = DELAY_TICKS - JITTER_TICKS + dice_roll(dice, 2 * JITTER_TICKS + 1);
        totals->presses++;
    }
    totals->wins += world.won;
    totals->ticks += world.tick;
}

static PackTotals unlocks_totals(const char *map, Way *way_from, const Scheme *scheme)
{
    PackTotals totals = {0};
    Dice dice = {1};
    const World start = world_from(map);
    for (int run = 0; run < RUNS; run++)
        play_once(&totals, start,
                  scheme ? typist_start(*scheme, run % 2 ? 500 : 300, 30, true)
                         : typist_with_releases(&start),
                  way_from, &dice);
    return totals;
}

static void compare(const char *map, Way *way_from, int most_ticks_percent)
{
    const PackTotals truth = unlocks_totals(map, way_from, NULL);
    const PackTotals flow = unlocks_totals(map, way_from, &(Scheme){SCHEME_FLOW});
    const PackTotals step = unlocks_totals(map, way_from, &(Scheme){SCHEME_STEP});
    assert_true(truth.wins == RUNS && flow.wins == RUNS);
    assert_in_range(100 * flow.ticks / truth.ticks, 100, most_ticks_percent);
    assert_in_range(100 * flow.presses / truth.presses, 100, 130);
    assert_true(step.ticks > flow.ticks && step.presses > flow.presses);
}

static int up_and_back(Spot spot)
{
    return spot.row <= 13 ? -1 : 1;
}

static int always_right(Spot spot)
{
    (void)spot;
    return 1;
}

TEST(flow_wins_first_steps_where_the_way_turns_back_on_a_short_ledge)
{
    compare(read_file(source_path("tests/released/1.0/maps/first-steps.map")), up_and_back, 115);
}

TEST(flow_keeps_up_along_a_corridor_of_pits_steps_and_spikes)
{
    static const char *const hurdles[][2] = {
        {"     ", "     "}, {" ^^  ", "#####"}, {"#####", "#####"}};
    Buffer top = {0};
    Buffer floor = {0};
    for (int i = 0; i < 3 * COUNT_OF(hurdles); i++) {
        const int gap = 26 + i * 7 % 10;
        buffer_printf(&top, "%-*s%s", gap, i ? "" : " @", hurdles[i % 3][0]);
        buffer_printf(&floor, "%.*s%s", gap, "###################################",
                      hurdles[i % 3][1]);
    }
    compare(text_of(".\n\n\n\n%s   E\n%s####\n", keep_text(&top), keep_text(&floor)), always_right,
            105);
}
