/* A scene of the story as it plays: a place that is drawn as a level is, and the actors in it. */
#pragma once

#include "format/story.h"
#include "view/art/diorama.h"

/* Set the scene, and the level and its speaker if it is set in one. Zero the rest. */
typedef struct {
    Cutscene scene;
    const Level *level;
    Speaker speaker; /* who stands in that level; or zeroed */
    Diorama *set;    /* from the first layout on */
    Theme theme;     /* as it is before anything has moved in it */
    int tick;
} CutsceneView;

void cutscene_view_free(CutsceneView *view);
void cutscene_view_step(CutsceneView *view);
void cutscene_view_layout(CutsceneView *view, Rect frame, Look look);
void cutscene_view_draw(const CutsceneView *view, Canvas *canvas);
/* What is being said now. */
const char *cutscene_view_caption(const CutsceneView *view);
