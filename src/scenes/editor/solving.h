/* Solving and rating the draft, a slice in each tick. */
#pragma once

#include "scenes/editor/state.h"

void editor_solve(Editor *editor, int64_t now_ms);
void editor_solve_tick(Scene *scene, int64_t now_ms);
/* Takes up the par that a proof has just offered. */
void editor_take_par(Editor *editor, int seconds);
/* A route that has been found stands. If none has, what was reached stays on the screen. */
void editor_stop_solving(Editor *editor, const char *why);
/* The route, or else what has been reached. */
void editor_draw_solver(const Editor *editor, const Painter *painter);

void editor_rate(Editor *editor);
