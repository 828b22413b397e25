/*
 * The generated levels that guests share: each day's, and the race's. Each is made once, by a
 * process of its own, so that no guest spends its time or its memory on it.
 */
#pragma once

#include "arcade/db/database.h"
#include "store/catalogue.h"

/* Has it made, if it is such a level and is neither made nor under way. It does not wait. */
void shared_level_order(const Catalogue *catalogue, const LevelId *id);

/* Deletes the race levels that are over a week old, unless somebody has a time on them. */
void shared_level_expire(const Catalogue *catalogue, Database *database, Day today);
