/* The one large thing that each generated level has. */
#pragma once

#include "generate/leg.h"

/* The first few never make the player wait or climb, so they suit a chase. */
enum { QUICK_SET_PIECES = 3, SET_PIECE_COUNT = 5 };

enum { SET_PIECE_SIGN = 's' };

typedef struct {
    const char *sign;
    const char *markers;     /* header lines, for the letters in its picture */
    const char *picture;     /* of a hollow, and what is in it */
    int entry_row, exit_row; /* of the picture, level with the floors on each side */
} SetPiece;

extern const SetPiece set_pieces[SET_PIECE_COUNT];

/* The columns that it adds to a leg. */
int set_piece_cols(const SetPiece *piece);
void set_piece_add(Leg *leg, const SetPiece *piece, bool has_spikes);
