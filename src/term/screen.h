/*
 * ncurses, which turns one canvas after another into bytes. It writes them to a file in memory and
 * never touches the terminal, so that a frame can be weighed, and sent in one write.
 */
#pragma once

#include "format/fault.h"
#include "term/colour_support.h"
#include "view/canvas/canvas.h"

typedef struct Screen Screen;

typedef struct {
    const char *name; /* of the terminfo entry */
    ColourSupport support;
    ColourDepth most_depth; /* that can be sent to it at all */
    bool has_bright;        /* colours 8 to 15 */
    bool is_utf8;
    const char *enter, *leave; /* the bytes that take the screen from the shell, and hand it back */
} ScreenInfo;

/* For $TERM, or an entry like it. NULL, with the reason in `why`, if there is no usable one. */
Screen *screen_open(Message *why);
void screen_close(Screen *screen);

const ScreenInfo *screen_info(const Screen *screen);

/* What is on the terminal is unknown, so the next frame paints it all. */
void screen_forget(Screen *screen);

/* Zeroed, there is none. */
typedef struct {
    int bytes;     /* roughly */
    int focus_row; /* which goes first, with those beside it; or -1 */
} FrameLimit;

/*
 * Adds the bytes that turn the last frame into this one; none if they are the same. False if the
 * limit has left some of it for the next.
 */
bool screen_render(Screen *screen, const Canvas *canvas, FrameLimit limit, Buffer *out);
