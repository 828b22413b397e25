/* The editor's state, which its parts share. */
#pragma once

#include "scenes/editor/draft.h"
#include "scenes/play/play.h"
#include "solve/solver.h"

/* A tool that has its first corner, and waits for the second. */
typedef enum { TOOL_NONE, TOOL_LINE, TOOL_RECTANGLE, TOOL_COPY } Tool;

typedef struct {
    Scene scene;
    const Home *home;
    const PlaySetup *playtest_setup;
    Draft draft;
    Path path;
    uint64_t stamp; /* of the file as it was opened or last saved */
    unsigned recovered_revision;
    bool recovery_failed; /* and the player has been told */
    bool abandoned;       /* the player chose to lose the changes */
    int64_t touched_ms;

    Spot cursor, mark;
    Tool tool;
    uint32_t brush;
    Document clip;
    Camera camera;

    bool shows_reach;
    Message news; /* until the next key */

    /* Made from the draft as it was at `built_revision`. */
    Level level;
    Theme theme;
    Faults faults;
    Faults warnings; /* only once there are no faults */
    unsigned built_revision;
    Solver *solver;
    int64_t solver_start_ms;
} Editor;

/* Brings the level and its faults up to date with the draft. */
void editor_build(Editor *editor);
/* Where a fault is in the grid. False if it is in the header. */
bool editor_fault_spot(const Editor *editor, const Fault *fault, Spot *spot);

/* Where a map of that name goes: a bare name is one of the player's own maps. */
Path editor_path_for(const Home *home, const char *name);

/* On the screen. A tile's place in it is half its column. */
static inline int editor_palette_row(const Editor *editor)
{
    return editor->camera.frame.row + editor->camera.frame.rows;
}
