#include "generate/set_piece.h"

enum { APPROACH_COLS = 8, LANDING_COLS = 12 };

static const char bridge[] =
    "                                        *\n"
    "                       *\n"
    "\n"
    "                                           ++++++++++++\n"
    "H++++++++++++++++++++     ++++++++++++                     ++++++++++++H\n"
    "H                                                                      H\n"
    "H                                                                      H\n"
    "H                                                                      H\n"
    "H                                                                      H\n"
    "H       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^       H\n";

static const char zip_line[] =
    "  a\n"
    "\n"
    "\n"
    "\n"
    "\n"
    "\n"
    "H\n"
    "H\n"
    "H\n"
    "H                         *                                               c\n"
    "H\n"
    "H\n"
    "H                                                 *\n"
    "H\n"
    "H\n"
    "H\n"
    "H\n"
    "H                                                                          H\n"
    "H                                                                          H\n"
    "H                                                                          H\n"
    "H                                                                          H\n"
    "H                       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^                     H\n";

static const char springs[] =
    "\n"
    "\n"
    "\n"
    "                                 *\n"
    "\n"
    "                                                  *\n"
    "               *\n"
    "\n"
    "\n"
    "\n"
    "                                                    SSSSSSSSSSSSSSSSSS\n"
    "                  SSSSSSSSSSSSSSSSS                 ##################\n"
    "                  #################                 ##################\n"
    "SSSSSSSSSSSSSSSSSS#################SSSSSSSSSSSSSSSSS##################\n";

static const char geyser[] = "     a\n"
                             "           *\n"
                             "\n"
                             "\n"
                             "                      ####\n"
                             "                      %%%%\n"
                             "                      %%%%\n"
                             "                      %%%%\n"
                             "                 *    %%%%\n"
                             "                      %%%%\n"
                             "                      %%%%\n"
                             "                      %%%%\n"
                             "                      %%%%\n"
                             "                      %%%%\n"
                             "                      %%%%\n"
                             "                      %%%%\n"
                             "         *            %%%%\n"
                             "                      %%%%\n"
                             "                      %%%%\n"
                             "                      %%%%\n"
                             "                      %%%%\n"
                             "                      %%%%\n"
                             "                      %%%%\n"
                             "                      %%%%\n"
                             "                      %%%%\n"
                             "                      %%%%\n"
                             "H                     %%%%\n"
                             "H                    c%%%%\n";

static const char wheel[] = "                     *\n"
                            "\n"
                            "                 ddddddddd\n"
                            "\n"
                            "                                           %\n"
                            "                                           %\n"
                            "                                           %\n"
                            "                                           %\n"
                            "                     *                     %\n"
                            " eeeeeeeee                        ccccccccc%\n"
                            "                                           %\n"
                            "                                           %\n"
                            "                                           %\n"
                            "                                           %\n"
                            "                                           %\n"
                            "H                                          %\n"
                            "H                aaaaaaaaa                 %\n"
                            "H                                          %\n"
                            "H                                          %\n"
                            "H                                          %\n"
                            "H                                          %\n";

const SetPiece set_pieces[SET_PIECE_COUNT] = {
    {"Run, and jump the gaps. This bridge will not stand for long.", "", bridge, 4, 4},
    {"Hook the ring, ride it to the end, and {jump}.", "a: rail to c\n", zip_line, 6, 17},
    {"Jump in, and keep going.", "", springs, 6, 6},
    {"Jump into the geyser.", "a: wind up 5 to c\n", geyser, 26, 4},
    {"Ride the wheel to the top.",
     "a: platform to c in 80 to d in 80 to e in 80 to a in 80\n"
     "c: platform to d in 80 to e in 80 to a in 80 to c in 80\n"
     "d: platform to e in 80 to a in 80 to c in 80 to d in 80\n"
     "e: platform to a in 80 to c in 80 to d in 80 to e in 80\n",
     wheel, 15, 4},
};

int set_piece_cols(const SetPiece *piece)
{
    return APPROACH_COLS + picture_size(piece->picture).col + LANDING_COLS;
}

void set_piece_add(Leg *leg, const SetPiece *piece, bool has_spikes)
{
    const Spot size = picture_size(piece->picture);
    const int top = leg_floor(leg) - piece->entry_row;
    const int sign = leg_extend(leg, APPROACH_COLS, leg_floor(leg)) + 2;
    props_add(&leg->props, (Spot){sign, leg_floor(leg) - 1}, SET_PIECE_SIGN);
    const int first = leg_extend(leg, size.col, top + size.row);
    const int first_prop = leg->props.count;
    for (int col = first; col < leg->cols; col++)
        leg->columns[col].ground = GROUND_PILLAR;
    leg->columns[first].starts_bay = true;
    props_stamp(&leg->props, (Spot){first, top + size.row - 1}, piece->picture);
    for (Prop *prop = leg->props.list + first_prop; prop < leg->props.list + leg->props.count;
         prop++)
        if (prop->symbol == '^' && !has_spikes)
            prop->symbol = ' ';
    const int last = leg_extend(leg, LANDING_COLS, top + piece->exit_row) - 1;
    leg_make_room(leg, first - 2, last + 4, top - 3);
}
