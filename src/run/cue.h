/* What there is to hear of a world: what has just happened in it, and what is going on. */
#pragma once

#include "core/world.h"

/* Sounds that are no WorldEvent. They share one set with those. */
typedef enum {
    CUE_CRUMBLE = 1 << 27,
    CUE_GATE_SHUTS = 1 << 28,
    CUE_MENU_MOVE = 1 << 29,
    CUE_MENU_CHOOSE = 1 << 30,
} CueEvent;

/* Zeroed, it is silence. */
typedef struct {
    unsigned events;     /* a set of WorldEvent and CueEvent */
    float landing_speed; /* in units a tick */
    float swing_speed;
    float release; /* see foresee_clean_release */
    float chase;   /* above 0 while a wall chases, and 1 when it is at the hero's heels */
} Cue;

/* It gathers events between one cue and the next. Start it zeroed. */
typedef struct {
    Cue unheard;
    float fall_speed; /* these two are from the last step */
    unsigned open_gates;
} Listener;

/* After each step of the world. */
void listener_step(Listener *listener, const World *world);
/* For events that are learned of some steps late. */
void listener_respond(Listener *listener, unsigned events);
/* Hands over what it has gathered. `world` is NULL if time stands still. */
Cue listener_take(Listener *listener, const World *world);
