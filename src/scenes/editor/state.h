/* The editor's state, which its parts share. */
#pragma once

#include "edit/draft.h"
#include "scenes/setup.h"
#include "solve/rater.h"
#include "store/recovery.h"
#include "view/world/painter.h"

/* A tool that has its first corner, and waits for the second. */
typedef enum { TOOL_NONE, TOOL_LINE, TOOL_RECTANGLE, TOOL_COPY } Tool;

typedef struct {
    Scene scene;
    const Home *home;
    const PlaySetup *playtest_setup;
    Draft draft;
    Path path;
    Path pack;                  /* the folder that it was opened as part of, or empty */
    Path next_map;              /* to go on to once this one is left; empty to close the editor */
    char next_title[NAME_SIZE]; /* if that is a new one; or empty */
    uint64_t stamp;             /* of the file as it was opened or last saved */
    unsigned recovered_edits;
    bool recovery_failed; /* and the player has been told */
    bool is_left;
    bool abandoned; /* the player chose to lose the changes */
    int64_t touched_ms;

    Spot cursor, mark;
    Tool tool;
    uint32_t brush;
    Document clip;
    Camera camera;

    bool shows_reach;
    Message news; /* until the next key */

    /* Made from the draft as it was at `built_edits`. */
    Level level;
    Theme theme;
    Faults faults;
    Faults warnings; /* only once there are no faults */
    unsigned built_edits;
    Solver *solver;
    Rater *rater; /* which looks for a faster route, once the solver has found one */
    int64_t solver_start_ms;

    Script proof; /* a route that wins `proved_revision` */
    Revision proved_revision;
    RecoverySlot recovery;
    int offered_par; /* in seconds, until the next key; or 0 */
} Editor;

/* Brings the level and its faults up to date with the draft. */
void editor_build(Editor *editor);
/* Where a fault is in the grid. False if it is in the header. */
bool editor_fault_spot(const Editor *editor, const Fault *fault, Spot *spot);

/* Writes the proof beside the map, if the file is the level that it wins. */
void editor_keep_proof(Editor *editor);

/* Where a map of that name goes: a bare name is one of the player's own, and a pack's gets its
 * suffix. */
Path editor_path_for(const Home *home, const char *name);

/* On the screen. A tile's place in it is half its column. */
static inline int editor_palette_row(const Editor *editor)
{
    return editor->camera.frame.row + editor->camera.frame.rows;
}
