/* An hour in one attempt at one level, with a rewind each minute. */
#include <stdio.h>

#include "bench/measure.h"
#include "support/dice.h"
#include "support/typist.h"

enum { MINUTES = 60, KEYS_A_SECOND = 3 };

TEST(memory_over_an_hour)
{
    /* More to the left than to the right, so that the level is never won. */
    static const char *const keys[] = {LEFT, LEFT, LEFT, RIGHT, RIGHT, " ", " ", "x", "x", DOWN};
    Player *game = player_start(GRAPNEL("first-swing", "--record", "run"));
    Dice dice = {60};
    player_expect(game, "First Swing");
    for (int minute = 1; minute <= MINUTES; minute++) {
        for (int key = 0; key < 60 * KEYS_A_SECOND; key++) {
            player_type(game, key == 90 ? "\x7f" : keys[dice_roll(&dice, COUNT_OF(keys))]);
            watch_for(game, 1000.0 / KEYS_A_SECOND);
        }
        if (minute == 1 || minute % 10 == 0)
            printf("after %2d minutes: %.0f KB resident, of which %.0f its own\n", minute,
                   proc_number(game->child.pid, "status", "VmRSS:"),
                   proc_number(game->child.pid, "status", "RssAnon:"));
        fflush(stdout);
    }
    player_type(game, "q");
    player_end(game);
    printf("%s", run_command(GRAPNEL("replay", "run", "--verify"), "").out);
}
