#include "view/palette.h"

enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE, BRIGHT };

typedef struct {
    short rich;  /* of 256 */
    short plain; /* of 16; bright ones are bold where there are fewer */
} Colour;

typedef struct {
    Colour inks[INK_CURVE - INK_ROCK];      /* from INK_ROCK on */
    short papers[PAPER_COUNT - PAPER_ROCK]; /* from PAPER_ROCK on */
} ThemeColours;

static const Colour inks[INK_COUNT] = {
    [INK_TEXT] = {252, WHITE},
    [INK_FAINT] = {246, WHITE},
    [INK_TITLE] = {221, BRIGHT + YELLOW},
    [INK_GOOD] = {84, BRIGHT + GREEN},
    [INK_PLAYER] = {231, BRIGHT + WHITE},
    [INK_GHOST] = {146, CYAN},
    [INK_ROPE] = {223, YELLOW},
    [INK_RING] = {220, BRIGHT + YELLOW},
    [INK_TARGET] = {231, BRIGHT + WHITE},
    [INK_GEM] = {51, BRIGHT + CYAN},
    [INK_KEY] = {226, BRIGHT + YELLOW},
    [INK_HAZARD] = {203, BRIGHT + RED},
    [INK_CREATURE] = {213, BRIGHT + MAGENTA},
    [INK_WOOD] = {179, YELLOW},
    [INK_SPRING] = {154, BRIGHT + GREEN},
    [INK_CRUMBLE] = {216, YELLOW},
    [INK_ICE] = {231, BRIGHT + CYAN},
    [INK_SLICK] = {103, BRIGHT + BLUE},
    [INK_CURVE] = {203, BRIGHT + RED},
    {215, YELLOW},
    {227, BRIGHT + YELLOW},
    {84, BRIGHT + GREEN},
    {51, BRIGHT + CYAN},
    {75, BRIGHT + BLUE},
    {141, MAGENTA},
    {213, BRIGHT + MAGENTA},
    {231, BRIGHT + WHITE},
};

static const short papers[PAPER_COUNT] = {
    [PAPER_PAGE] = 233,  [PAPER_BAR] = 236, [PAPER_CHOSEN] = 221, [PAPER_SHADE] = 22,
    [PAPER_ALARM] = 124, [PAPER_ICE] = 74,  [PAPER_SLICK] = 238,
};

static const ThemeColours themes[THEME_COUNT] = {
    [THEME_MEADOW] = {{{137, YELLOW}, {113, GREEN}, {95, YELLOW}, {67, BLUE}},
                      {94, 28, 58, 233, 17, 17, 53}},
    [THEME_CAVERN] = {{{97, MAGENTA}, {183, MAGENTA}, {60, MAGENTA}, {30, BLUE}},
                      {54, 97, 53, 234, 232, 232, 232}},
    [THEME_MUSEUM] = {{{180, YELLOW}, {230, WHITE}, {137, YELLOW}, {95, BLUE}},
                      {137, 180, 95, 235, 233, 233, 233}},
    [THEME_GLACIER] = {{{67, CYAN}, {231, WHITE}, {31, CYAN}, {110, BLUE}},
                       {25, 152, 24, 233, 17, 17, 18}},
    [THEME_FORGE] = {{{130, YELLOW}, {214, YELLOW}, {94, RED}, {130, BLUE}},
                     {88, 130, 52, 234, 232, 232, 232}},
};

Style palette_style(Theme theme, ColourDepth depth, Ink ink, Paper paper)
{
    const Colour colour =
        ink >= INK_ROCK && ink < INK_CURVE ? themes[theme].inks[ink - INK_ROCK] : inks[ink];
    const short *back =
        paper >= PAPER_ROCK ? &themes[theme].papers[paper - PAPER_ROCK] : &papers[paper];
    const bool bright = colour.plain >= BRIGHT && ink != INK_SLICK;
    const bool stands_out = paper == PAPER_CHOSEN || paper == PAPER_ALARM;

    if (depth == DEPTH_MONO)
        return (Style){COLOUR_DEFAULT, COLOUR_DEFAULT, bright, stands_out};
    if (depth == DEPTH_256 && stands_out)
        return (Style){paper == PAPER_CHOSEN ? 16 : 231, papers[paper], true, false};
    if (depth == DEPTH_256)
        return (Style){colour.rich, *back, bright, false};
    if (stands_out)
        return paper == PAPER_CHOSEN ? (Style){BLACK, YELLOW, false, false}
                                     : (Style){WHITE, RED, true, false};
    if (depth == DEPTH_16)
        return (Style){colour.plain, BLACK, false, false};
    return (Style){(short)(colour.plain % BRIGHT), BLACK, colour.plain >= BRIGHT, false};
}
