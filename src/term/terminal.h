/* The terminal as the loop sees it: one poll over the keyboard, the signals and the tick. */
#pragma once

#include "input/decoder.h"
#include "input/key_watch.h"
#include "term/pacer.h"
#include "term/screen.h"
#include "term/ticker.h"
#include "term/tty.h"

typedef struct {
    Screen *screen;
    TtyPlan plan;
    Decoder decoder;
    KeyWatch key_watch;
    Pacer pacer;
    Ticker ticker;
    int signal_fd;
    int cols, rows;
    bool gone;        /* hung up */
    int end_signal;   /* that asked the program to end, or 0 */
    bool resumed;     /* after a suspension; the loop clears it */
    bool needs_frame; /* its picture is lost, or the wrong size */
    bool said_24bit, is_gnu_screen;
    bool miscodes_keys; /* in win32-input-mode, which is then left off */
    int64_t woke_ms;    /* from the last wait */
    bool was_busy;      /* for long, before the last wait */
    uint8_t input[1024];
    size_t input_at, input_length;
    Buffer frame;
} Terminal;

/* False, with the reason in `why` and the terminal untouched, if it cannot be used. */
bool terminal_open(Terminal *terminal, TtyReports reports, bool may_suspend, Message *why);
void terminal_close(Terminal *terminal);

/* The most colours that it is known to have. An answer may raise it at any time. */
ColourDepth terminal_depth(const Terminal *terminal);
void terminal_set_reports(Terminal *terminal, TtyReports reports);
/* Whether to learn of releases from the X server, where it can be asked. */
void terminal_use_x11(Terminal *terminal, bool use);

/* Sleeps until something happens, or until `deadline_ms` unless that is NO_DEADLINE. Input on
 * `other_fd` wakes it too, unless that is -1. */
void terminal_wait(Terminal *terminal, int64_t deadline_ms, int other_fd);
/* The next event of those that have come. Replies to the pacer, Ctrl-C and Ctrl-Z stop here. */
bool terminal_next(Terminal *terminal, int64_t now_ms, Event *event);
/* On a narrow link only a part may go, that row first. `needs_frame` then stays set. */
void terminal_show(Terminal *terminal, const Canvas *canvas, int focus_row, int64_t now_ms);
