/* A level on the screen, as play, replays, the lab and `sim --screen` all show it. */
#ifndef GRAPNEL_SCENES_STAGE_H
#define GRAPNEL_SCENES_STAGE_H

#include "format/level.h"
#include "input/bindings.h"
#include "view/picture.h"

typedef struct {
    const Level *level;
    Camera camera;
    Effects effects;
    bool trail;
    uint64_t outline; /* of the last step: see stage_step */
} Stage;

/* What a frame shows besides the world. */
typedef struct {
    Look look; /* its theme is the level's to choose */
    int stride;
    const Bindings *bindings;
    const char *running; /* what a hint of "{running}" says, or NULL */
    const World *ghost;  /* or NULL */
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
/*
 * After each step of the world. False if it would look as it did after the last one, as it does for
 * two ticks in three of a run. The anchor's mark may then be a cell late.
 */
bool stage_step(Stage *stage, const World *world);
void stage_draw(Stage *stage, Canvas *canvas, const World *world, const Dressing *dressing);
/* The point of the map, in units, under a cell of the screen. */
Vec stage_point(const Stage *stage, Spot screen);

#endif
