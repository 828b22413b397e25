/*
 * Two ways to send less than ncurses does, which together more than halve a scrolling level's
 * output: shorter colour codes (sgr.h), and rows that slide sideways (row_slide.h). They assume:
 *
 * - that the terminal's sequences are ECMA-48's;
 * - that doupdate writes whole sequences, and asks for no attribute but bold and reverse;
 * - that all which ncurses knows of the screen's cells is in curscr, newscr and stdscr, and that
 *   the ordinary window functions work on all three. Its hashes of the rows then go stale, which
 *   may cost it a vertical scroll, but never gives a wrong cell.
 *
 * tests/system/frames.c checks the result with ncurses 6. For any other version or terminal, and
 * whenever $GRAPNEL_PLAIN_CURSES is set, the switch is off, and ncurses's output is left alone.
 */
#pragma once

#include "term/colour_pairs.h"
#include "term/compression/sgr.h"
#include "term/terminfo.h"
#include "view/canvas/canvas.h"

typedef struct {
    bool on; /* the one switch */
    bool can_slide, erases_in_colour;
    SgrState sgr;
} Compression;

/* For the terminal that ncurses has been started on. */
Compression compression_start(const Terminfo *terminal);
/* Before ncurses is given the cells of `canvas` that differ from `shown`. */
void compression_before_frame(Compression *compression, Canvas *shown, const Canvas *canvas,
                              ColourPairs *colours, Buffer *out);
/* Adds what ncurses wrote for the frame. */
void compression_add_frame(Compression *compression, const Buffer *frame, Buffer *out);
