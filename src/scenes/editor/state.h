/* What the editor's parts share. */
#ifndef GRAPNEL_SCENES_EDITOR_STATE_H
#define GRAPNEL_SCENES_EDITOR_STATE_H

#include "scenes/app.h"
#include "scenes/editor/draft.h"
#include "solve/solver.h"

/* A tool that has its first corner, and waits for the second. */
typedef enum { TOOL_NONE, TOOL_LINE, TOOL_RECTANGLE, TOOL_COPY } Tool;

typedef struct {
    Scene scene;
    Draft draft;
    Path path;
    uint64_t stamp; /* of the file as it was opened or last saved */
    unsigned recovered_revision;
    bool abandoned; /* the player chose to lose the changes */
    int64_t touched_ms;

    Spot cursor, mark;
    Tool tool;
    uint32_t brush;
    Document clip;
    Camera camera;
    int palette_row;
    bool shows_reach;
    Message news; /* until the next key */

    /* Made from the draft as it was at `built_revision`. */
    Level level;
    Faults faults;
    unsigned built_revision;
    Solver *solver;
    int64_t solver_start_ms;
} Editor;

/* editor.c: brings the level and its faults up to date with the draft. */
void editor_build(Editor *editor);
/* Where a fault is in the grid. False if it is in the header. */
bool editor_fault_spot(const Editor *editor, const Fault *fault, Spot *spot);

/* keys.c */
void editor_event(Scene *scene, App *app, const Event *event);

/* display.c */
void editor_draw(Scene *scene, App *app, Canvas *canvas);
/* The tile at a column of the palette's row; 0 if there is none. */
uint32_t editor_palette_at(int col);

/* proof.c */
void editor_play(Editor *editor, App *app);
void editor_solve(Editor *editor, const App *app);
void editor_solve_tick(Scene *scene, App *app);
void editor_stop_solving(Editor *editor, const char *why);
void editor_draw_proof(const Editor *editor, Canvas *canvas);

/* form.c */
void editor_open_form(Editor *editor, App *app);
void editor_open_palette(Editor *editor, App *app);

/* saving.c */
void editor_save(Editor *editor, App *app);
void editor_quit(Editor *editor, App *app);
void editor_keep_recovery(Editor *editor, App *app);
void editor_offer_recovery(Editor *editor, App *app);
/* Where a map of that name goes: a bare name is one of the player's own maps. */
Path editor_path_for(const App *app, const char *name);

#endif
