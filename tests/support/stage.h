/* A level being played and drawn, with no terminal. It lasts until the test ends. */
#pragma once

#include "scenes/hud.h"
#include "support/worlds.h"

typedef struct {
    Playback playback;
    const Script *route; /* of a shipped level */
    LevelView view;
    Look look;
    Canvas canvas;
} Stage;

/* Everything on, in ASCII. */
static inline Look full_look(ColourDepth depth, int zoom)
{
    return (Look){.depth = depth, .zoom = zoom, .detail = DETAIL_FULL};
}

Stage *stage_open(const char *map, int cols, int rows, Look look);
Stage *stage_open_shipped(int index, int cols, int rows, Look look);
/* One tick with these keys held, and its effects. Returns what happened. */
unsigned stage_step(Stage *stage, unsigned held);
/* The same for every tick of a script, whose lines are parted by commas. */
void stage_play(Stage *stage, const char *script);
/* The next tick of the route. False once it has ended. */
bool stage_follow_route(Stage *stage);
const Canvas *stage_draw(Stage *stage);
/* These draw it too. */
const char *stage_text(Stage *stage);
const char *stage_ansi(Stage *stage);
/* Of the last frame, between the bars. */
int stage_count(const Stage *stage, uint32_t glyph);
