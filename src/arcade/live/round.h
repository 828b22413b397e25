/* The race's rounds. They follow from the clock alone, so every guest finds the same one. */
#pragma once

#include "arcade/db/scores.h"
#include "arcade/host/sshd_config.h"
#include "store/catalogue.h"

typedef struct {
    RoundId id;
    int64_t end_ms;  /* by the wall clock: when racing stops, and the standings are shown */
    int64_t next_ms; /* when the next round starts */
    LevelId level;
} Round;

Round round_at(const Catalogue *catalogue, RaceRules rules, int64_t now_ms);
/* What its level is called, even if that has not been made yet. It may read the map. */
Message round_title(const Catalogue *catalogue, const Round *round);

typedef struct {
    char text[16];
} Countdown;

/* Such as "3:05". */
Countdown countdown_to(int64_t then_ms, int64_t now_ms);
