/* The editor's state, which its parts share. */
#pragma once

#include "edit/things.h"
#include "game/solver_job.h"
#include "scenes/setup.h"
#include "store/recovery.h"
#include "ui/menu.h"
#include "view/world/painter.h"

/* What waits for a place to be chosen. All but TOOL_THING have their first place, in `mark`. */
typedef enum {
    TOOL_NONE,
    TOOL_LINE,
    TOOL_RECTANGLE,
    TOOL_SELECT,
    TOOL_CARRY,     /* what was selected, to its new place */
    TOOL_THING,     /* from the palette */
    TOOL_THING_END, /* of that */
    TOOL_MOVE_END,  /* of the thing that is at the mark */
    TOOL_COUNT
} Tool;

typedef struct {
    Scene scene;
    const Home *home;
    const PlaySetup *setup;
    Draft draft;
    Path path;
    WorkCode code;              /* of a guest's draft. A guest is never shown a path. */
    Path pack;                  /* the folder that it was opened as part of, or empty */
    Path next_map;              /* to go on to once this one is left; empty to close the editor */
    char next_title[NAME_SIZE]; /* if that is a new one; or empty */
    uint64_t stamp;             /* of the file as it was opened or last saved */
    unsigned recovered_edits;
    bool recovery_failed; /* and the player has been told */
    bool is_behind;       /* the next poll has building or keeping to do */
    bool is_left;
    bool abandoned; /* the player chose to lose the changes */
    int64_t touched_ms;

    Spot cursor, mark;
    Tool tool;
    uint32_t brush;
    Marker pattern; /* of the thing that is being placed */
    Document clip;
    Area carried_from;
    bool is_placing; /* the latest click was for a tool, so its drag does not paint */
    Camera camera;

    bool shows_reach;
    int clock;    /* in ticks, by which things move */
    Message news; /* until the next key */

    /* Made from the draft as it was at `built_edits`. */
    Level level;
    Theme theme;
    Faults faults;
    Faults warnings; /* only once there are no faults */
    unsigned built_edits;
    uint64_t theme_stamp;
    SolverJob *job; /* that is proving it, or has tried; or NULL */
    bool is_solving, shows_proof;

    Script proof; /* a route that wins `proved_revision` */
    Revision proved_revision;
    RecoverySlot recovery;
    int offered_par; /* in seconds, until the next key; or 0 */
} Editor;

typedef struct {
    Menu menu;
    Editor *editor;
} EditorMenu;

/* Brings the level and its faults up to date with the draft. */
void editor_build(Editor *editor);
/* That at the cursor; see things_at. There is none while a large map waits to be built. */
Thing editor_thing(const Editor *editor, bool or_within);
/* With its place: a cell, or a key of the header. */
Message editor_fault_text(const Editor *editor, const Fault *fault);
/* Where a fault is in the grid. False if it is in the header. */
bool editor_fault_spot(const Editor *editor, const Fault *fault, Spot *spot);

/* Takes a route that wins the draft as it is, and says so, in words that start as `how` does. */
void editor_take_proof(Editor *editor, const Script *route, const char *how);
/* Writes the proof beside the map, if the file is the level that it wins. */
void editor_keep_proof(Editor *editor);

/* Where a map of that name goes: a bare name is one of the player's own, and a pack's gets its
 * suffix. */
Path editor_path_for(const Home *home, const char *name);

/* See pack_sandbox.h. */
static inline const char *editor_sandbox(const Editor *editor)
{
    return editor->pack.text[0] ? editor->pack.text : NULL;
}

/* On the screen. A tile's place in it is half its column. */
static inline int editor_palette_row(const Editor *editor)
{
    return editor->camera.frame.row + editor->camera.frame.rows;
}
