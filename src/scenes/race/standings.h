/* A race's tables on the screen, for those who race and those who watch. */
#pragma once

#include "arcade/racing.h"
#include "view/canvas/canvas.h"
#include "view/canvas/look.h"

typedef struct {
    RaceState race;
    Ranking ranking;           /* of the round */
    Ranking points;            /* of a room's match, except during a round */
    Message title, next_title; /* between rounds. The second is empty if there is to be none. */
} Standings;

/* `player` is whose row is always shown. */
Standings standings_read(Guest *guest, const RaceState *race, PlayerId player);

static inline bool standings_have_podium(const Standings *standings)
{
    return standings->race.phase == RACE_LOBBY && standings->points.count > 0;
}

/* The whole screen between two rounds. `hint` ends its caption. */
void standings_draw_final(const Standings *standings, const char *hint, Look look, Canvas *canvas);
/* The whole screen after a match. */
void standings_draw_podium(const Standings *standings, const char *hint, Look look, Canvas *canvas);
/* The top few, in the corner that is away from the hero, unless that world is in mid-run. */
void standings_draw_corner(const Ranking *ranking, const World *world, Spot hero, Canvas *canvas);
