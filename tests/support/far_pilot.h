/* The pilot at the far end of a link, where it has only the frames to go by. */
#pragma once

#include "support/far_game.h"

typedef struct {
    int tries, passes;
    int releases, clean_releases;
} PilotScore;

/*
 * The campaign's stretches that the pilot passes by rope at the keyboard, in three manners. `every`
 * takes only a share of them. With `makes_up` false, keys count when they arrive.
 */
PilotScore far_pilot_score(FarLink link, bool has_releases, bool makes_up, int every);
