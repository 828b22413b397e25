/* The real binary: in a terminal that libvterm reads, or as a plain command. */
#pragma once

#include <vterm.h>

#include "base/dice.h"
#include "support/check.h"
#include "support/child.h"

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define GRAPNEL(...) WORDS(GRAPNEL_PROGRAM, __VA_ARGS__)

enum { MOST_DELAYED_REPLIES = 64 };

typedef struct {
    Child child;
    VTerm *terminal;
    Buffer received, screen;
    Buffer withheld;       /* replies that a stalled link is holding back */
    size_t scanned, shown; /* of what was received */
    int64_t heard_ms;
    bool kitty, stalled;
    int reply_delay_ms;  /* for its answers to frames, as if it were that far away */
    int reply_jitter_ms; /* by which that varies either way */
    Dice dice;
    int64_t replies_due_ms[MOST_DELAYED_REPLIES];
    int delayed_replies;
    int status;
    int64_t give_up_ms;
} Pty;

/* It lasts until the test ends. Every wait fails the test after a long time. */
Pty *pty_start(const char *const *words);
Pty *pty_start_sized(const char *const *words, int cols, int rows);
void pty_resize(Pty *pty, int cols, int rows);
void pty_type(Pty *pty, const char *bytes);

/* Takes in what has been written, and answers it. */
void pty_pump(Pty *pty, int wait_ms);
/* The same, returning the screen. */
const char *pty_look(Pty *pty);
#define WAIT_UNTIL(pty, condition)               \
    do {                                         \
        for (pty_begin_wait(pty); !(condition);) \
            pty_wait_more(pty, #condition);      \
    } while (0)
void pty_begin_wait(Pty *pty);
void pty_wait_more(Pty *pty, const char *what);

bool pty_sees(Pty *pty, const char *text);
void pty_expect(Pty *pty, const char *text);
/* Types, and then waits for the text. */
void pty_ask(Pty *pty, const char *bytes, const char *text);
/* Where a character first is; (-1, -1) if it is not on the screen. */
Spot pty_find(Pty *pty, char glyph);
/* Waits for the end, and returns the status. */
int pty_end(Pty *pty);
/* Fails unless every mode is as it was found, and nothing is left for a shell to read. */
void pty_assert_restored(Pty *pty);

typedef struct {
    int status;
    const char *out, *err;
} Result;

/* With no terminal. */
Result run_command(const char *const *words, const char *input);
