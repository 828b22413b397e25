/* Many generated levels: whether each passes a full rating, and how long they take to make. */
#include "support/generated.h"

#include <stdio.h>

#include "bench/measure.h"

enum { SEEDS = 50, LEVELS = SEEDS * HARDEST };

TEST(fifty_seeds_at_each_difficulty)
{
    double making[LEVELS];
    double rating[LEVELS];
    int failures = 0;
    for (int i = 0; i < LEVELS; i++) {
        const Seed seed = {(uint32_t)(1 + i / HARDEST), EASIEST + i % HARDEST};
        const double start_ms = now_ms();
        const char *map = generated_map(seed);
        making[i] = (now_ms() - start_ms) / 1000;
        const char *shortfall = generated_shortfall(map, seed.difficulty);
        rating[i] = (now_ms() - start_ms) / 1000 - making[i];
        failures += shortfall != NULL;
        printf("seed %2u, difficulty %d: %4.1f s, %s\n", (unsigned)seed.number, seed.difficulty,
               making[i], shortfall ? shortfall : "passes");
        fflush(stdout);
    }
    print_ratio("making a level, median", "s", percentile(making, LEVELS, 50), "rating it",
                percentile(rating, LEVELS, 50));
    print_ratio("making a level, worst", "s", percentile(making, LEVELS, 100), "rating it",
                percentile(rating, LEVELS, 100));
    assert_int_equal(failures, 0);
}
