/*
 * The response to what happens in a step: dust, sparks, a pulse of light, and a memory of when each
 * thing last happened, by which sprites move. It also keeps the trail of the last jump.
 */
#pragma once

#include "core/world.h"
#include "view/world/painter.h"

enum { MAX_PARTICLES = 96, TRAIL_LENGTH = 256, EVENT_KINDS = 27, LONG_AGO = 1 << 20 };

enum { SCARF_KNOTS = 3 };

/* A short chain that streams out behind the hero with the speed, and hangs at rest. */
typedef struct {
    Vec knots[SCARF_KNOTS]; /* in units from the neck */
} Scarf;

typedef struct {
    Vec at, speed;
    float gravity;
    int ticks_left, lifetime;
    const char *glyphs; /* one after another, as it ages */
    Ink ink;
} Particle;

typedef struct {
    int clock; /* 0 if it has not happened */
    Vec at;
} Moment;

/* Zeroed, it shows nothing. */
typedef struct {
    int clock; /* the steps that it has seen */
    Moment moments[EVENT_KINDS];
    Moment pulse;
    Ink pulse_ink;
    bool hook_was_flying, missed_in_flight;
    uint32_t doors_open, doors_opening;
    float fall_speed; /* just before this tick */
    Scarf scarf;
    int particle_count;
    Particle particles[MAX_PARTICLES];
    bool trail_open;
    int trail_count;
    Vec trail[TRAIL_LENGTH];
} Effects;

/* After each step of the world. */
void effects_step(Effects *effects, const World *world);
/* To those events of that world, with no step. */
void effects_respond(Effects *effects, const World *world, unsigned events);
/* Ticks since that last happened, or LONG_AGO. A gentle landing does not count. */
int effects_age(const Effects *effects, WorldEvent event);
/* Where it did: at the body, or at the hook. */
Vec effects_place(const Effects *effects, WorldEvent event);

/* These draw only on air, so they hide nothing. */
void effects_draw_pulse(const Effects *effects, const Painter *painter);
void effects_draw_particles(const Effects *effects, const Painter *painter);
void effects_draw_trail(const Effects *effects, const Painter *painter);
