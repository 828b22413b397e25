/*
 * Prints timed key bytes that win a level, for tests/routes/ID.keys. Usage: keyroute MAP
 * The keyboard has no releases, and repeats after 500 ms.
 */
#include <stdio.h>
#include <stdlib.h>

#include "bench/key_route.h"
#include "core/step.h"
#include "store/pack.h"

int main(int count, char **arguments)
{
    PackLevel loaded;
    Faults faults = {0};
    if (count != 2 || !pack_load_file(arguments[1], &loaded, &faults)) {
        fputs("usage: keyroute MAP, with a map that passes `grapnel check`\n", stderr);
        return EXIT_FAILURE;
    }
    const Tuning tuning = level_own_tuning(&loaded.level);
    const World start = world_start(&loaded.level.map, &tuning);
    const Typist typist = typist_start(SCHEME_FLOW, 500, 30, true);
    Buffer log = {0};
    const KeyRoute route = key_route_find(&start, &typist, &log);
    fputs(buffer_text(&log), stdout);
    buffer_free(&log);
    level_free(&loaded.level);
    return route.won ? EXIT_SUCCESS : EXIT_FAILURE;
}
