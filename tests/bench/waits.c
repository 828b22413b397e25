/* The commands that a person waits for. */
#include <stdio.h>
#include <sys/resource.h>

#include "bench/measure.h"
#include "support/oversized.h"
#include "support/worlds.h"

TEST(solving_every_level)
{
    double worst_ms = 0;
    for (int i = 0; i < 2 * pack_length(campaign_pack()); i++) {
        const double start_ms = now_ms();
        const char *name = shipped(i / 2)->id.name;
        const Result result =
            run_command(GRAPNEL("solve", name, i % 2 ? "--human" : "--seconds=30"), "");
        require(result.status == 0, "%s", result.err);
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
    for (int i = 0; i < oversized_count; i++) {
        oversized_write(&oversized_inputs[i]);
        const double start_ms = now_ms();
        oversized_run(&oversized_inputs[i]);
        worst_ms = fmax(worst_ms, now_ms() - start_ms);
    }
    printf("refusing %d inputs over the limits: at worst %.2f s\n", oversized_count,
           worst_ms / 1000);
}
