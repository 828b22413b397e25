/* The real binary: in a terminal that libvterm reads, or as a plain command. */
#pragma once

#include <vterm.h>

#include "support/check.h"
#include "support/child.h"

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define GRAPNEL(...) WORDS(GRAPNEL_PROGRAM, __VA_ARGS__)

typedef struct {
    Child child;
    VTerm *terminal;
    Buffer received, screen;
    Buffer withheld;       /* replies that a stalled link is holding back */
    size_t scanned, shown; /* of what was received */
    int64_t heard_ms;
    bool kitty, stalled;
    int status;
    int64_t give_up_ms;
} Player;

/* It lasts until the test ends. Every wait fails the test after a long time. */
Player *player_start(const char *const *words);
Player *player_start_sized(const char *const *words, int cols, int rows);
void player_resize(Player *player, int cols, int rows);
void player_type(Player *player, const char *bytes);

/* Takes in what has been written, and answers it. */
void player_pump(Player *player, int wait_ms);
/* The same, returning the screen. */
const char *player_look(Player *player);
#define WAIT_UNTIL(player, condition)                  \
    do {                                               \
        for (player_begin_wait(player); !(condition);) \
            player_wait_more(player, #condition);      \
    } while (0)
void player_begin_wait(Player *player);
void player_wait_more(Player *player, const char *what);

bool player_sees(Player *player, const char *text);
void player_expect(Player *player, const char *text);
/* Types, and then waits for the text. */
void player_ask(Player *player, const char *bytes, const char *text);
/* Where a character first is; (-1, -1) if it is not on the screen. */
Spot player_find(Player *player, char glyph);
/* Waits for the end, and returns the status. */
int player_end(Player *player);
/* Fails unless every mode is as it was found, and nothing is left for a shell to read. */
void player_assert_restored(Player *player);

typedef struct {
    int status;
    const char *out, *err;
} Result;

/* With no terminal. */
Result run_command(const char *const *words, const char *input);
