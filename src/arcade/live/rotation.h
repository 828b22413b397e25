/* Which level a race takes in each turn, and when the public race's rounds fall. */
#pragma once

#include "arcade/db/rounds.h"
#include "arcade/host/house_rules.h"

/* Locked levels are left for players to earn, and the finale to find. */
bool rotation_has(const PackEntry *entry);
/* Each number has another, until all have come. `day` is for those that are generated, and `work`
 * is the least played of the workshop, if it has any. */
LevelId rotation_level(const Catalogue *catalogue, RaceSource source, int64_t number, Day day,
                       WorkCode work);
/* A round that starts then, and has no level yet. */
Round round_from(RaceRules rules, int64_t start_ms);
/* The public round that the clock gives, unless somebody has begun another. */
Round round_at(const Catalogue *catalogue, RaceRules rules, int64_t now_ms, WorkCode work);
/* What its level is called, even if that has not been made yet. It may read the map. */
Message round_title(const Catalogue *catalogue, const Round *round);

typedef struct {
    char text[16];
} Countdown;

/* Such as "3:05". */
Countdown countdown_to(int64_t then_ms, int64_t now_ms);
