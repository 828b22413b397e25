/*
 * The generated levels that guests share: each day's, and the race's. Each is made once, by a
 * process of its own, so that no guest spends its time or its memory on it.
 */
#pragma once

#include "store/catalogue.h"

/* Has it made, if it is such a level and is neither made nor under way. It does not wait. */
void shared_level_order(const Catalogue *catalogue, const LevelId *id);
