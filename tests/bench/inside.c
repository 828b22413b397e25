/* The step, a frame and the solver, with no terminal. */
#include <stdio.h>
#include <sys/resource.h>

#include "bench/measure.h"
#include "core/step.h"
#include "format/level_reader.h"
#include "run/playback.h"
#include "scenes/view.h"
#include "support/excess.h"
#include "support/worlds.h"
#include "term/screen.h"

TEST(the_step_alone)
{
    enum { TURNS = 1000, LAPS = 20 };
    const int index = shipped_index("the-roost");
    const World start = world_from(shipped(index)->text);
    const Script *route = script_from(shipped(index)->route, start.tuning);
    Actions actions[8192];
    int count = 0;
    int swinging = 0;
    for (Playback playback = {.world = start};
         count < COUNT_OF(actions) && playback_step(&playback, route); count++) {
        actions[count] = playback.world.last;
        swinging += playback.world.rope.held;
    }
    /* Other work on the same core can halve it, so it is timed in many short turns. */
    double rates[TURNS];
    for (int turn = 0; turn < TURNS; turn++) {
        const double start_ms = now_ms();
        for (int lap = 0; lap < LAPS; lap++) {
            World world = start;
            for (int tick = 0; tick < count; tick++)
                world_step(&world, actions[tick]);
            assert_true(world.won);
        }
        rates[turn] = LAPS * count / (now_ms() - start_ms) / 1000;
    }
    printf("the step, among %d creatures and on the rope for %d%% of the time: million ticks a "
           "second, at best %.2f, median %.2f\n",
           start.map->mover_count, swinging * 100 / max_int(count, 1),
           percentile(rates, TURNS, 100), percentile(rates, TURNS, 50));
}

/* The runway, repeated or cut to that size. */
static const Level *tiled_runway(int cols, int rows)
{
    Document runway;
    Faults faults = {0};
    Buffer text = {0};
    document_parse(&runway, span_of(read_file(write_runway())), &faults);
    buffer_puts(&text, "goal: none\n");
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            const uint32_t symbol =
                *document_cell(&runway, (Spot){col % runway.cols, row % runway.rows});
            const bool is_start = col < runway.cols && row / runway.rows == 2;
            buffer_add_code(&text, symbol == '*' || (symbol == '@' && !is_start) ? '.' : symbol);
        }
        buffer_puts(&text, "\n");
    }
    document_free(&runway);
    return level_from(keep_text(&text));
}

/* Drawing and encoding, while running. The best of several tries. */
static double frame_us(Screen *screen, const Level *level, int cols, int rows)
{
    enum { FRAMES = 600 };
    const Bindings bindings = bindings_default();
    const Dressing dressing = {.look.effects = true, .stride = 1, .bindings = &bindings};
    const Tuning tuning = level_own_tuning(level);
    Canvas canvas = {0};
    Buffer bytes = {0};
    double best_ms = INFINITY;
    canvas_resize(&canvas, cols, rows);
    for (int tries = 0; tries < 5; tries++) {
        World world = world_start(&level->map, &tuning);
        LevelView view = stage_of(level);
        play(&world, "320 right");
        const double start_ms = now_ms();
        for (int frame = 0; frame < FRAMES; frame++) {
            world_step(&world, (Actions){.held = HOLD_RIGHT});
            stage_draw(&view, &canvas, &world, &dressing);
            screen_render(screen, &canvas, &bytes);
            buffer_truncate(&bytes, 0);
        }
        best_ms = fmin(best_ms, now_ms() - start_ms);
    }
    canvas_free(&canvas);
    buffer_free(&bytes);
    return best_ms * 1000 / FRAMES;
}

TEST(a_frame_by_the_size_of_the_map_and_of_the_screen)
{
    Buffer why = {0};
    setenv("TERM", "xterm-256color", 1);
    Screen *screen = screen_open(&why);
    require(screen, "%s", buffer_text(&why));
    const Level *largest = tiled_runway(MAX_MAP_COLS, MAX_MAP_ROWS);
    const double large_us = frame_us(screen, largest, 80, 24);
    print_ratio("a frame on a 4096 x 1024 map", "us", large_us, "on 400 x 88",
                frame_us(screen, tiled_runway(400, 88), 80, 24), 1.2);
    print_ratio("a frame of 256 x 75 cells", "us", frame_us(screen, largest, 256, 75), "of 80 x 24",
                large_us, 10);
    screen_close(screen);
}

TEST(solving_every_level)
{
    double worst_ms = 0;
    for (int i = 0; i < 2 * pack_length(campaign()); i++) {
        const double start_ms = now_ms();
        assert_int_equal(
            run_command(GRAPNEL("solve", shipped(i / 2)->name, i % 2 ? "--human" : "--seconds=30"),
                        "")
                .status,
            0);
        worst_ms = fmax(worst_ms, now_ms() - start_ms);
    }
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    printf("solving each level, with and without --human: at worst %.2f s and %ld MiB\n",
           worst_ms / 1000, usage.ru_maxrss / 1024);
}

TEST(refusing_input_over_each_limit)
{
    double worst_ms = 0;
    for (int i = 0; i < excess_count; i++) {
        excess_write(&excesses[i]);
        const double start_ms = now_ms();
        excess_run(&excesses[i]);
        worst_ms = fmax(worst_ms, now_ms() - start_ms);
    }
    printf("refusing %d inputs over the limits: at worst %.2f s\n", excess_count, worst_ms / 1000);
}
