/* A round's table on the screen, for those who race and those who watch. */
#pragma once

#include "arcade/guest.h"
#include "view/canvas/canvas.h"
#include "view/canvas/look.h"

/* The race as it stands at one moment. */
typedef struct {
    int64_t now_ms;
    Round round, next;
    Message title, next_title;
    Ranking ranking;
} Standings;

/* `player` is whose row is always shown. */
Standings standings_read(Guest *guest, PlayerId player);

static inline bool standings_are_final(const Standings *standings)
{
    return standings->now_ms >= standings->round.end_ms;
}

/* The whole screen between two rounds. */
void standings_draw_final(const Standings *standings, Look look, Canvas *canvas);
/* The top few, in the corner that is away from the hero, unless that world is in mid-run. */
void standings_draw_corner(const Ranking *ranking, const World *world, Spot hero, Canvas *canvas);
