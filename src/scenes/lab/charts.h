/* Measuring a tuning by running the real step, and plotting what comes of it. */
#pragma once

#include "format/rules.h"
#include "view/canvas.h"

typedef enum { CHART_HEIGHT, CHART_PATH, CHART_SWING, CHART_COUNT } Chart;

/* Of a full jump from a full run. */
typedef struct {
    float apex, distance;
    int apex_tick, air_ticks;
    bool landed; /* within the two minutes that are run */
} Figures;

Figures charts_figures(const Tuning *tuning);
/* The presets whose bits are set in `shown`, each marked by its key, with `front` on top. */
void charts_plot(Canvas *canvas, Rect rect, Chart chart, const Tuning tunings[PRESET_COUNT],
                 unsigned shown, Preset front);
/* Every chart, and a table of the figures. */
void charts_write(Buffer *out, const Tuning tunings[PRESET_COUNT], unsigned shown, Preset front);

/* Each preset with these rules on top, as far as it can honour them. */
void charts_tunings(Tuning tunings[PRESET_COUNT], const Rules *rules);
