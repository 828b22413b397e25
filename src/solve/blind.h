/* Playing with eyes shut: a direction held, with throws and jumps at fixed periods and phases. */
#pragma once

#include "solve/stretch.h"

enum { BLIND_RHYTHMS = 300 };

/* Whether that rhythm wins within 90 seconds, through any deaths. Most rhythms go `way`. */
bool blind_wins(const World *start, int way, int rhythm);
/*
 * How many of the rhythms from `first` up to `end` win if they turn wherever that route turns. They
 * have three times its length, if that is more than 90 seconds, but give up after 20 in which they
 * get no further.
 */
int blind_turning_wins(const World *start, const Script *route, int first, int end);
/* Whether it gets through a stretch within 15 seconds, starting from the stretch's checkpoint. */
bool blind_passes(const Stretch *stretch, int rhythm);
