/* A framed box with a title, some words and a list, laid out for any size of screen. */
#pragma once

#include "view/canvas/canvas.h"

enum { MENU_HEADING = -1, EMBLEM_COLS = 8, EMBLEM_ROWS = 5 };

typedef struct {
    int id; /* MENU_HEADING cannot be chosen */
    char label[160], value[160];
    const char *help;  /* shown while it is chosen, or NULL */
    bool adjustable;   /* Left and Right change it */
    bool is_described; /* see MenuKind */
} MenuItem;

/* With no items it is a page of text, which scrolls. */
typedef struct {
    char title[128];
    Buffer text;
    bool wide;          /* its text may take the width of a page */
    const char *emblem; /* a picture beside the text, EMBLEM_COLS by EMBLEM_ROWS; or NULL */
    Ink emblem_ink;
    MenuItem *items;
    int count;
    size_t capacity;
    int chosen, first_shown;

    /* Set by panel_layout. */
    Rect box, prose, list;
    int text_rows;
} Panel;

/* Centres it in `room`, but stands aside if it can rather than cover `keep_clear`. */
void panel_layout(Panel *panel, Rect room, Spot keep_clear);
void panel_draw(const Panel *panel, Canvas *canvas);
/* An empty frame with a title. Returns what is inside its margins. */
Rect panel_draw_box(Canvas *canvas, Rect box, const char *title);
