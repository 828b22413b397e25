/* A world as play, replays, the lab and `sim --screen` all show it: a camera and its effects. */
#pragma once

#include "run/cue.h"
#include "run/tries.h"
#include "view/canvas/look.h"
#include "view/world/anchor_marks.h"
#include "view/world/effects.h"
#include "view/world/rivals.h"

/* Set the level, and zero the rest. */
typedef struct {
    const Level *level;
    const Ghost *ghost;       /* or NULL */
    const Tries *tries;       /* or NULL */
    int tries_tick;           /* how far into their segment those from the world's checkpoint are */
    const Rivals *rivals;     /* or NULL */
    const char *emote;        /* the hero's own, or NULL */
    const char *partner_name; /* or NULL */
    GemSet found;             /* in earlier runs, so they are drawn pale */
    bool trail;
    bool shows_both_releases; /* for two players at one screen */
    bool is_remote;   /* its worlds come from another guest, and are safe to draw but not to step */
    int run_marks;    /* the way, -1 or 1, of a run that goes on with no key behind it; or 0 */
    int clock_offset; /* for what drifts by itself */
    bool has_theme;
    Theme theme; /* the level's, from the first layout on */
    Look look;
    Camera camera;
    Camera shown; /* as it was for the last frame. On a slow link that is some ticks ago. */
    Effects effects, partners_effects;
    int hero_number; /* whose those are */
    MarkMemory mark;
    Listener listener; /* it hears all that the picture shows */
} LevelView;

/* After each step of the world. */
void level_view_step(LevelView *view, const World *world);
/* For events that are learned of some steps after that world's. */
void level_view_respond(LevelView *view, const World *world, unsigned events);
/* When the world has jumped in time. */
void level_view_clear_effects(LevelView *view);
/* Before each frame: fits the camera to that part of the screen.  */
void level_view_layout(LevelView *view, const World *world, Rect frame, Look look);
void level_view_draw(const LevelView *view, const World *world, Canvas *canvas);

/* Only the backdrop and the tiles. */
void level_view_draw_place(const LevelView *view, const World *world, Canvas *canvas);

/* What it draws with, for whoever adds to its picture. */
Painter level_view_painter(const LevelView *view, Canvas *canvas);

/* The head's, in the last frame. */
Spot level_view_player_cell(const LevelView *view, const World *world);
