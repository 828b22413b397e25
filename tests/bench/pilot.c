/* How well the pilot plays through a link, on a fake clock. */
#include <stdio.h>

#include "bench/measure.h"
#include "support/far_pilot.h"

static void compare(bool has_releases, bool makes_up)
{
    static const int trips_ms[] = {0, 80, 150, 200};
    PilotScore home = {0};
    for (int i = 0; i < COUNT_OF(trips_ms); i++) {
        const PilotScore score =
            far_pilot_score((FarLink){trips_ms[i], i ? 30 : 0}, has_releases, makes_up, 1);
        home = i ? home : score;
        printf("%3d ms: passes %d of %d, %.2f x at home; %d of %d releases are clean, %.2f x\n",
               trips_ms[i], score.passes, score.tries, (double)score.passes / home.passes,
               score.clean_releases, score.releases,
               (double)score.clean_releases / score.releases /
                   ((double)home.clean_releases / home.releases));
    }
}

TEST(with_releases)
{
    compare(true, true);
}

TEST(with_releases_and_lag_off)
{
    compare(true, false);
}

TEST(without_releases)
{
    compare(false, true);
}

TEST(without_releases_and_lag_off)
{
    compare(false, false);
}
