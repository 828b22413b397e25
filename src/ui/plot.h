/* Curves as lines on labelled axes, with a legend and a cursor. */
#pragma once

#include "view/canvas/canvas.h"

/* Here y grows upward, and x never goes back. */
typedef struct {
    const Vec *points;
    int count;
    const char *name;
    char tag; /* written along it, so that it is known without its colour; or 0 for a dotted line */
    Ink ink;
    bool has_ends; /* its highest point and its last are marked */
} Curve;

/* A level line, or a stretch of the x axis, with words on it. With no words there is none. */
typedef struct {
    float from, to;
    char words[40];
} Guide;

typedef struct {
    const Curve *curves; /* the first is in front, and its ends are labelled */
    int count;
    const char *x_label, *y_label;
    Guide level, stretch;
    char cursor_name[32]; /* or empty, for no cursor. The legend gives each curve's value there. */
    float cursor;
} Plot;

void plot_draw(const Plot *plot, Canvas *canvas, Rect rect);
/* The x that is under a column of the screen. */
float plot_x_at(const Plot *plot, Rect rect, int col);
