/* A level on the screen, as play, replays, the lab and `sim --screen` all show it. */
#ifndef GRAPNEL_SCENES_STAGE_H
#define GRAPNEL_SCENES_STAGE_H

#include "format/level.h"
#include "input/bindings.h"
#include "run/ghost.h"
#include "view/picture.h"

/* Plain data, so a copy can be stepped ahead. */
typedef struct {
    const Level *level;
    const Ghost *ghost; /* or NULL */
    bool trail;
    Camera camera;

    /* As it was last drawn. On a slow link that is some steps ago. */
    Camera shown;
    Look look;
    int stride;

    Effects effects;
} Stage;

/* What a frame shows besides the world. */
typedef struct {
    Look look; /* its theme is the level's to choose */
    int stride;
    const Bindings *bindings;
    const char *running; /* what a hint of "{running}" says, or NULL */
    const char *note;    /* for the status bar, or NULL */
    const char *caption; /* NULL for the level's hint; a sign that is near comes first */
    bool urgent;         /* the caption comes before a sign too */
} Dressing;

static inline Stage stage_of(const Level *level)
{
    return (Stage){.level = level};
}
/* Forgets the effects, when the world has jumped in time. */
void stage_reset(Stage *stage);
/* After each step of the world. */
void stage_step(Stage *stage, const World *world);
/* The whole screen. */
void stage_draw(Stage *stage, Canvas *canvas, const World *world, const Dressing *dressing);
/* The world alone, in a part of it. */
void stage_draw_in(Stage *stage, Canvas *canvas, Rect frame, const World *world,
                   const Dressing *dressing);
/* The point of the map, in units, under a cell of the screen. */
Vec stage_point(const Stage *stage, Spot screen);

#endif
