/* Solving and rating the draft, as jobs that go on while the editor waits. */
#pragma once

#include "scenes/editor/state.h"

/* Builds the level. If it has faults or no goal, says so. */
bool editor_can_be_won(Editor *editor);
void editor_solve(Editor *editor);
/* At each poll, while it `is_solving`. */
void editor_follow_solver(Editor *editor);
/* Takes up the par that a proof has just offered. */
void editor_take_par(Editor *editor, int seconds);
/* A route that has been found stands. If none has, what was reached stays on the screen. */
void editor_stop_solving(Editor *editor, const char *why);
/* The route, or else what has been reached. */
void editor_draw_solver(const Editor *editor, const Painter *painter);

void editor_rate(Editor *editor);
