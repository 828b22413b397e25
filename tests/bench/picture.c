/* What the picture costs, in 24-bit colour, along the routes of a meadow and a cavern level. */
#include <stdio.h>

#include "bench/costs.h"
#include "bench/measure.h"
#include "support/stage.h"
#include "term/screen.h"

enum { TRIES = 4, LARGE_COLS = 200, LARGE_ROWS = 60, PLAYED_MS = 15000 };

static const char *const levels[] = {"daisy-chain", "the-roost"};

static int frames_in(const char *output)
{
    int count = 0;
    for (; (output = strstr(output, "\x1b[6n")); output++)
        count++;
    return count;
}

static Pty *start(const char *level, const char *option, int cols, int rows)
{
    write_file(DATA "keyboard", ROUTE_KEYBOARD);
    write_file(".config/grapnel/settings", "ghost: off\n");
    Pty *player =
        pty_start_sized(GRAPNEL(level, "--colours=24bit", "--record=run", option), cols, rows);
    watch_for(player, 500);
    return player;
}

/* A key that comes a tick late can lose the level, and then it is played again. */
static Costs costs_of_winning(const char *level, const char *option)
{
    for (int tries = 0; tries < TRIES; tries++) {
        Pty *player = start(level, option, 80, 24);
        const Costs before = costs_since(player, (Costs){0});
        type_route(player, level, INFINITY);
        const Costs costs = costs_since(player, before);
        watch_for(player, 3000);
        const bool won = pty_sees(player, "Level complete");
        child_kill(&player->child);
        if (won)
            return costs;
    }
    require(false, "%s was lost %d times: the machine is too busy", level, TRIES);
}

TEST(at_80_by_24)
{
    for (int i = 0; i < 2 * COUNT_OF(levels); i++) {
        const char *option = i % 2 ? "--effects=off" : "--effects=on";
        const Costs costs = costs_of_winning(levels[i / 2], option);
        printf("%s, %s: %.1f KB/s, and %.1f%% of a core\n", levels[i / 2], option,
               costs.bytes / costs.ms, 100 * costs.cpu_ms / costs.ms);
    }
}

/* A frame for every tick of the route, so that both ways of sending get the very same ones. */
static double kilobytes_a_second(const char *level, const char *plain)
{
    Stage *stage =
        stage_open_shipped(shipped_index(level), LARGE_COLS, LARGE_ROWS, full_look(DEPTH_24BIT, 2));
    Buffer bytes = {0};
    setenv("TERM", "xterm-256color", 1);
    setenv("GRAPNEL_PLAIN_CURSES", plain, 1);
    Screen *screen = screen_open(&(Message){""});
    unsetenv("GRAPNEL_PLAIN_CURSES");
    while (stage_follow_route(stage))
        screen_render(screen, stage_draw(stage), (FrameLimit){0}, &bytes);
    const double rate = (double)bytes.length / 1000 * TICKS_PER_SECOND / stage->playback.world.tick;
    screen_close(screen);
    buffer_free(&bytes);
    return rate;
}

TEST(bytes_at_200_by_60)
{
    for (int i = 0; i < COUNT_OF(levels); i++)
        print_ratio(text_of("output in %s at zoom 2", levels[i]), "KB/s",
                    kilobytes_a_second(levels[i], ""), "plain ncurses",
                    kilobytes_a_second(levels[i], "1"));
}

TEST(ticks_at_200_by_60)
{
    for (int i = 0; i < COUNT_OF(levels); i++) {
        Pty *player = start(levels[i], "--zoom=2", LARGE_COLS, LARGE_ROWS);
        const Costs before = costs_since(player, (Costs){0});
        type_route(player, levels[i], PLAYED_MS);
        const Costs costs = costs_since(player, before);
        const int frames = frames_in(player->received.data + (size_t)before.bytes);
        pty_type(player, "q");
        pty_end(player);
        printf("%s at zoom 2: %ld ticks of %.0f by the clock, %d frames, and %.1f%% of a core\n",
               levels[i], strtol(strstr(read_file("run"), "ticks: ") + 7, NULL, 10),
               costs.ms * TICKS_PER_SECOND / 1000, frames, 100 * costs.cpu_ms / costs.ms);
    }
}
