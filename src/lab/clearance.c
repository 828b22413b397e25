#include "lab/clearance.h"

#include "core/step.h"
#include "lab/track.h"

/* A run meets an edge anywhere within a tick's stride, so several such places are tried. */
enum { STRIDE_PLACES = 4, RUN_UP_TICKS = 2, PIT_ROWS = 8, FAR_COLS = 2 };

static void fill(Map *map, Area area)
{
    for (int row = area.first.row; row <= area.last.row; row++)
        for (int col = area.first.col; col <= area.last.col; col++)
            map_place(map, (Spot){col, row}, TILE_SLICK);
}

/* Runs right, with Jump held from that tick on. True if it then lands at that height. */
static bool lands_at(World *world, int jump_tick, float y, float *take_off_x)
{
    bool has_jumped = false;
    while (world->tick < LONGEST_TRACK_TICKS && world_is_live(world)) {
        const bool holds_jump = world->tick >= jump_tick;
        if (world->tick == jump_tick)
            *take_off_x = world->hero.body.at.x;
        world->hero.body.speed.x = world->tuning.run_speed; /* as if it reached any wall only now */
        has_jumped |=
            (world_step(world, (Actions){.held = HOLD_RIGHT | (holds_jump ? HOLD_JUMP : 0U)}) &
             DID_JUMP) != 0;
        if (holds_jump && (!has_jumped || world->hero.body.grounded))
            return has_jumped && world->hero.body.at.y == y;
    }
    return false;
}

static bool clears_gap(const Tuning *tuning, int cols, float *start)
{
    const int near_cols = ceil_int(tuning->run_speed * (RUN_UP_TICKS + 1) / CELL_WIDTH) + 1;
    const float edge = (float)(near_cols * CELL_WIDTH);
    Map map;
    bool clears = false;
    if (near_cols + cols + FAR_COLS > MAX_MAP_COLS)
        return false;
    map_init(&map, near_cols + cols + FAR_COLS, PIT_ROWS);
    map.goal = GOAL_NONE;
    fill(&map, (Area){{0, 1}, {near_cols - 1, 1}});
    fill(&map, (Area){{near_cols + cols, 1}, {map.cols - 1, 1}});
    for (int tick = RUN_UP_TICKS + tuning->coyote_ticks + 1; !clears && tick >= 0; tick--) {
        for (int place = 0; !clears && place < STRIDE_PLACES; place++) {
            const float strides =
                (float)RUN_UP_TICKS + ((float)place + 0.01F) / (float)STRIDE_PLACES - 1;
            World world = world_start(&map, tuning);
            float take_off_x = 0;
            world.hero.body.at.x = edge + BODY_HALF_WIDTH - strides * tuning->run_speed;
            clears = lands_at(&world, tick, world.hero.body.at.y, &take_off_x) &&
                     world.hero.body.at.x > edge + (float)(cols * CELL_WIDTH) - CELL_WIDTH;
            *start = clears ? edge - take_off_x : *start;
        }
    }
    map_free(&map);
    return clears;
}

static bool clears_ledge(const Tuning *tuning, int rows)
{
    Map map;
    float take_off_x = 0;
    map_init(&map, 1 + FAR_COLS, rows + 2);
    map.goal = GOAL_NONE;
    map.start = (Spot){0, rows};
    fill(&map, (Area){{1, 1}, {FAR_COLS, rows}});
    fill(&map, (Area){{0, rows + 1}, {FAR_COLS, rows + 1}});
    World world = world_start(&map, tuning);
    const bool clears = lands_at(&world, 0, spot_rest((Spot){1, 0}).y, &take_off_x);
    map_free(&map);
    return clears;
}

Clearance clearance_of(const Tuning *tuning)
{
    const JumpFigures full = jump_figures(tuning, HELD_THROUGHOUT);
    Clearance found = {.ledge_rows = min_int(ceil_int(full.apex / CELL_HEIGHT), MAX_MAP_ROWS - 2)};
    Tuning single = *tuning;
    single.air_jumps = 0;
    if (!full.landed)
        return (Clearance){0};
    while (found.ledge_rows > 0 && !clears_ledge(&single, found.ledge_rows))
        found.ledge_rows--;
    for (int too_wide = MAX_MAP_COLS; too_wide - found.gap_cols > 1;) {
        const int cols = min_int((found.gap_cols + too_wide) / 2, 2 * found.gap_cols + 16);
        if (clears_gap(&single, cols, &found.gap_start))
            found.gap_cols = cols;
        else
            too_wide = cols;
    }
    return found;
}
