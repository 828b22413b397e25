/* The terminal's modes: taking them, and always giving them back. There is one terminal. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"
#include "input/decoder.h"

#define TTY_BEGIN_FRAME "\x1b[?2026h"
#define TTY_END_FRAME "\x1b[?2026l"

/* What the terminal is asked to report. */
typedef struct {
    bool mouse, kitty, win32;
} TtyReports;

typedef struct {
    const char *enter, *leave; /* terminfo's ways on to the game's screen and off it */
    TtyReports reports;
    bool may_suspend;
    bool asks_colours; /* whether it has 24 bits */
} TtyPlan;

bool tty_is_over_ssh(void);
/* Raw keys, the alternate screen, reports, and the questions about what the terminal can do. */
bool tty_enter(const TtyPlan *plan);
/* Every event goes here, so that replies are counted and the protocol is taken up. */
void tty_observe(const Event *event);
/* Whether it has said that it holds back what comes between TTY_BEGIN_FRAME and TTY_END_FRAME. */
bool tty_can_sync(void);
/* Adds the question, whose reply is then waited for on leaving. */
void tty_ask_identity(Buffer *out);
void tty_set_reports(TtyReports reports);
/* Waits up to `patience_ms` for the replies still due, or the shell would print them. */
void tty_leave(Decoder *decoder, int patience_ms);
/* Puts everything back at once. Safe in a signal handler. */
void tty_rescue(void);

/* False once the terminal has gone. */
bool tty_write(const char *bytes, size_t length);
/*
 * From now on, a write that is not being read fails at that time, or once a signal asks for the
 * end. Only for a terminal that no other program shares, since it is left non-blocking.
 */
void tty_give_up_at(int64_t when_ms);
void tty_size(int *cols, int *rows);
