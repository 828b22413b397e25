/* Dust, sparkles and bursts, hung on the step's events; and the trail of the last jump. */
#pragma once

#include "view/camera.h"

enum { MAX_PARTICLES = 48, TRAIL_LENGTH = 256 };

typedef struct {
    Vec at, speed;
    int ticks_left, lifetime;
    const char *glyphs; /* one after another, as it ages */
    Ink ink;
} Particle;

/* Zeroed, it shows nothing. */
typedef struct {
    int particle_count, trail_count;
    bool trail_open;
    float fall_speed; /* just before this tick */
    Particle particles[MAX_PARTICLES];
    Spot trail[TRAIL_LENGTH];
} Effects;

/* After each step of the world. */
void effects_step(Effects *effects, const World *world);

/* Both draw only on empty air, so they hide nothing. */
void effects_draw_particles(const Effects *effects, Canvas *canvas, const Camera *camera);
void effects_draw_trail(const Effects *effects, Canvas *canvas, const Camera *camera);
void effects_mark_air(Canvas *canvas, const Camera *camera, Spot spot, uint32_t glyph, Ink ink);
