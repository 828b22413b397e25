/*
 * How forgiving is a level? Usage: forgiveness MAP ROUTE [--path]
 *
 * The route is cut into legs, from one footing to the next. Each leg is played many times with its
 * key changes shifted by up to three ticks either way, and the deaths are counted. A player
 * corrects as they go and this does not, so a long chain of swings scores worse here than it feels.
 * With --path, the route is drawn over the map as well.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "core/step.h"
#include "format/level_reader.h"
#include "format/script_text.h"
#include "run/playback.h"
#include "store/pack.h"
#include "view/look.h"

enum {
    TRIALS = 200,
    MOST_SHIFT = 3,
    RUN_UP_TICKS = 10,
    SETTLE_TICKS = 90,
    WORTH_SHOWING = TRIALS / 5
};

typedef struct {
    int ticks;
    Actions *actions; /* for each tick */
    World *worlds;    /* before each tick, and after the last */
} Run;

static Run play(const Level *level, const Script *route)
{
    const Tuning tuning = level_own_tuning(level);
    Playback playback = playback_start(&level->map, &tuning);
    Run run = {0, memory_zeroed((size_t)route->ticks, sizeof(Actions)),
               memory_zeroed((size_t)route->ticks + 1, sizeof(World))};
    run.worlds[0] = playback.world;
    while (playback_step(&playback, route)) {
        run.actions[run.ticks++] = playback.world.last;
        run.worlds[run.ticks] = playback.world;
    }
    return run;
}

static bool has_footing(const World *world)
{
    return world_state(world) != STATE_AIR && world_state(world) != STATE_SWING;
}

static bool dies(const Run *run, int from, int to, int trial)
{
    World world = run->worlds[from];
    int source = from;
    bool flew = false;
    for (int tick = from; tick < to + SETTLE_TICKS && world_is_live(&world); tick++) {
        int change = source + 1;
        while (change < to && actions_equal(run->actions[change], run->actions[source]))
            change++;
        if (change < to &&
            tick >= change + (int)(look_noise(trial, change) % (2 * MOST_SHIFT + 1)) - MOST_SHIFT)
            source = change;
        world_step(&world, run->actions[source]);
        flew |= !has_footing(&world);
        if (flew && has_footing(&world) && tick >= to - RUN_UP_TICKS)
            break;
    }
    return world.dead_ticks > 0;
}

static void measure(const Run *run, int first_line)
{
    int legs = 0;
    int all_deaths = 0;
    for (int tick = 1; tick < run->ticks; tick++) {
        if (has_footing(&run->worlds[tick]))
            continue;
        const int from = max_int(0, tick - 1 - RUN_UP_TICKS);
        const Spot start = spot_of(run->worlds[tick - 1].body.at);
        while (tick < run->ticks && !has_footing(&run->worlds[tick]))
            tick++;
        int deaths = 0;
        for (int trial = 0; trial < TRIALS; trial++)
            deaths += dies(run, from, tick, trial);
        if (deaths >= WORTH_SHOWING)
            printf("  %3d%% die on the leg from line %d, column %d\n", deaths * 100 / TRIALS,
                   start.row + first_line, start.col + 1);
        all_deaths += deaths;
        legs++;
    }
    printf("  %.1f s, %d legs, %d%% of tries survive\n", (double)run->ticks / TICKS_PER_SECOND,
           legs, 100 - all_deaths * 100 / max_int(1, legs * TRIALS));
}

static void measure_checkpoints(const Run *run)
{
    int longest = 0;
    for (int tick = 1, last = 0; tick <= run->ticks; tick++) {
        longest = max_int(longest, tick - last);
        if (run->worlds[tick].events & DID_CHECKPOINT)
            last = tick;
    }
    printf("  at most %.1f s between checkpoints\n", (double)longest / TICKS_PER_SECOND);
}

static void draw(const Run *run, Document *document)
{
    Buffer text = {0};
    for (int tick = 0; tick <= run->ticks; tick++) {
        const Spot spot = spot_of(run->worlds[tick].body.at);
        if (document_holds(document, spot) && *document_cell(document, spot) == ' ')
            *document_cell(document, spot) = run->worlds[tick].rope.held ? ':' : '.';
    }
    buffer_truncate(&document->header, 0);
    document_write(&text, document);
    fputs(buffer_text(&text), stdout);
    buffer_free(&text);
}

int main(int count, char **arguments)
{

    PackLevel loaded;
    Buffer text;
    Document document;
    Faults faults = {0};
    if (count < 3 || !pack_load_file(arguments[1], &loaded, &faults) ||
        !file_read(arguments[2], &text, &faults)) {
        fputs("usage: forgiveness MAP ROUTE [--path], with a map that passes `grapnel check`\n",
              stderr);
        return EXIT_FAILURE;
    }
    Script route = script_parse(span_of_buffer(&text), level_own_tuning(&loaded.level), &faults);
    const Run run = play(&loaded.level, &route);
    const bool won = run.worlds[run.ticks].won;
    document_parse(&document, span_of_buffer(&loaded.level.text), &faults);
    printf("%s%s\n", loaded.level.name, won ? "" : ": THE ROUTE DOES NOT WIN");
    measure(&run, document_first_line(&document));
    measure_checkpoints(&run);
    if (count > 3 && strcmp(arguments[3], "--path") == 0)
        draw(&run, &document);

    free(run.actions);
    free(run.worlds);
    document_free(&document);
    script_free(&route);
    buffer_free(&text);
    faults_free(&faults);
    level_free(&loaded.level);
    return won ? EXIT_SUCCESS : EXIT_FAILURE;
}
