/* Running the solver on the draft, a slice in each tick. */
#pragma once

#include "scenes/editor/state.h"

/* Builds the level. If it has faults or no goal, says so. */
bool editor_can_be_won(Editor *editor);
void editor_solve(Editor *editor, int64_t now_ms);
void editor_solve_tick(Scene *scene, int64_t now_ms);
/* What was reached stays on the screen. */
void editor_stop_solving(Editor *editor, const char *why);
/* The route, or else what has been reached. */
void editor_draw_solver(const Editor *editor, const Painter *painter);
