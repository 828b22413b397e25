/* Trying the draft out: playing it, the reach of a jump and of the rope, and the solver. */
#pragma once

#include "scenes/editor/state.h"

void editor_playtest(Editor *editor);
void editor_solve(Editor *editor, int64_t now_ms);
void editor_solve_tick(Scene *scene, int64_t now_ms);
/* What was reached stays on the screen. */
void editor_stop_solving(Editor *editor, const char *why);
/* The reach, and the solver's route or what it has reached. */
void editor_draw_overlays(const Editor *editor, Canvas *canvas);
