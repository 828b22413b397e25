/* The player's keys on a world: keys and the mouse in, one tick's actions out. */
#ifndef GRAPNEL_SCENES_HELM_H
#define GRAPNEL_SCENES_HELM_H

#include "scenes/app.h"

/* Zeroed, no button is down. */
typedef struct {
    bool steering;
    Spot pointer; /* on the screen */
    bool jumping;
} Helm;

/* True if the event was one that moves the player. */
bool helm_event(Helm *helm, App *app, const Stage *stage, const World *world, const Event *event);
Actions helm_tick(Helm *helm, Controls *controls, const Stage *stage, const World *world,
                  int64_t now_ms);
/* The preset that a digit key stands for. False for any other event. */
bool helm_preset(const Event *event, Preset *preset);

#endif
