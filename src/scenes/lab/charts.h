/* The lab's three charts of a set of tunings, on the screen or as text. */
#pragma once

#include "format/rules.h"
#include "lab/clearance.h"
#include "lab/track.h"
#include "ui/plot.h"

typedef enum { CHART_HEIGHT, CHART_PATH, CHART_SWING, CHART_COUNT } ChartKind;

/* Every preset, both of the lab's tunings, and the hop. */
enum { MAX_CURVES = PRESET_COUNT + 3 };

/* A tuning to be drawn. */
typedef struct {
    const Tuning *tuning;
    Preset preset; /* which names it */
    char tag;
    Ink ink;
} Subject;

/* All that has been measured. It points into itself, so it must not be moved. */
typedef struct {
    ChartKind kind;
    JumpFigures full, hop; /* these three are of the first subject */
    Clearance clearance;
    float stride;  /* along the x axis, for each tick of the first subject */
    int last_tick; /* of those that reach the end of the longest curve */
    Track tracks[MAX_CURVES];
    Curve curves[MAX_CURVES];
    Plot plot;
} Chart;

/* Under the key that chooses it, and in its own colour. */
Subject subject_of_preset(Preset preset, const Tuning *tuning);
/* The first subject is in front, and has its hop and what it clears. It frees what was there. */
void chart_make(Chart *chart, ChartKind kind, const Subject *subjects, int count);
void chart_free(Chart *chart);
void chart_set_cursor(Chart *chart, int tick);
/* The tick that is nearest to a column of the screen. */
int chart_tick_at(const Chart *chart, Rect rect, int col);

/* Every chart, and tables of the figures, for the presets whose bits are set in `shown`. */
void charts_write(Buffer *out, const Tuning tunings[PRESET_COUNT], unsigned shown);
/* Each preset with these rules on top, as far as it can honour them. */
void charts_tunings(Tuning tunings[PRESET_COUNT], const Rules *rules);
