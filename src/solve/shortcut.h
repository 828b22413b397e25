/*
 * Looks for a faster way than a known route, by a beam search: at each move, only the runs that
 * are furthest on are kept. The route itself is always among them, so it never loses its way.
 */
#pragma once

#include "core/world.h"
#include "run/script.h"

typedef struct {
    int width; /* the runs that are kept */
    int move_ticks;
    bool strays; /* a run is judged by its distance from the goal, and not by the route's trail */
} ShortcutPlan;

typedef struct Shortcut Shortcut;

/* The route must win, and must outlast this. */
Shortcut *shortcut_new(const World *start, const Script *route, ShortcutPlan plan);
void shortcut_free(Shortcut *shortcut);
/* Makes one move. False once it is done. */
bool shortcut_run(Shortcut *shortcut);
/* Once done: a route that wins with no death, and is no slower. The caller frees it. */
Script shortcut_route(const Shortcut *shortcut);
