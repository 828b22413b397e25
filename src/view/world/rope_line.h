/* Drawing the rope and the hook: Bresenham lines of cells, or of braille dots. */
#pragma once

#include "view/world/effects.h"

/* The rope that holds, the hook in flight, and one that has missed and is falling back. A spark
 * runs down it before a release would be clean, and it is all sparks while one would. `release` is
 * as from foresee_clean_release. */
void rope_line_draw(const Painter *painter, const World *world, const Effects *effects,
                    float release);
/* Solid while it is taut, and dotted while it is slack. In `partners`, the partner is the hero. */
void rope_line_draw_tether(const Painter *painter, const World *world, const World *partners);
/* `ink` is one of the curves'. */
void rope_line_draw_rival(const Painter *painter, const World *world, Ink ink);
/* A parabola that hangs `sag` units below the straight line, and lies on any floor in its way. */
void rope_line_sling(const Painter *painter, const Map *map, Vec from, Vec to, float sag, Ink ink);

/* With the hook at its tip. */
void rope_line_draw_thrown(const Painter *painter, const Map *map, Vec tip, Vec hand, float sag);
