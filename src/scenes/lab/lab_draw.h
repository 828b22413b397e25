/* The lab's state, and drawing it. */
#pragma once

#include "lab/jump_export.h"
#include "scenes/lab/charts.h"
#include "scenes/lab/tunable_panel.h"
#include "scenes/player_input.h"
#include "store/home.h"
#include "ui/scene.h"
#include "view/world/level_view.h"

/* One of the two tunings that are compared. It keeps its changes to every preset. */
typedef struct {
    Preset preset;
    Tuning tunings[PRESET_COUNT];
} LabSide;

typedef struct {
    Scene scene;
    const Home *home;
    Buffer *printout; /* NULL if nothing may be exported */
    ExportForm export_form;
    bool has_exported;
    LabSide sides[2];
    int side; /* that is in force */
    TunablePanel panel;
    bool playing; /* which of the two views */

    ChartKind chart_kind;
    unsigned pinned; /* the presets that stay on the plot */
    Chart chart;
    bool is_measured; /* the chart is up to date */
    int cursor;       /* a tick, or FOLLOW_APEX */

    Level level;
    World world;
    LevelView view;
    PlayerInput input;
    bool paused, slow;
    int slow_ticks; /* since the last step, in slow motion */
    int air_ticks;  /* of the jump that is being played, or 0 */
} Lab;

enum { FOLLOW_APEX = -1 };

static inline Preset lab_preset(const Lab *lab)
{
    return lab->sides[lab->side].preset;
}

static inline const Tuning *lab_tuning(const Lab *lab)
{
    return &lab->sides[lab->side].tunings[lab_preset(lab)];
}

/* Where the plot is. */
Rect lab_plot_area(const Lab *lab);
/* The tick that the cursor is at. */
int lab_cursor(const Lab *lab);
void lab_layout(Scene *scene);
void lab_draw(const Scene *scene, Canvas *canvas);
