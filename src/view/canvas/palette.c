#include "view/canvas/palette.h"

typedef struct {
    Colour rgb;
    uint8_t of_256, of_16;
} Swatch;

static const struct {
    Swatch swatch;
    unsigned style;
} inks[INK_COUNT] = {
    [INK_TEXT] = {{0xE6E0D4, 253, WHITE}, 0},
    [INK_FAINT] = {{0x9A96B8, 246, WHITE}, 0},
    [INK_FRAME] = {{0xB08C5C, 137, YELLOW}, 0},
    [INK_TITLE] = {{0xFFD98A, 222, BRIGHT + YELLOW}, STYLE_BOLD},
    [INK_GOOD] = {{0x8CF5B4, 121, BRIGHT + GREEN}, STYLE_BOLD},
    [INK_PLAYER] = {{0xFFF8EC, 231, BRIGHT + WHITE}, STYLE_BOLD},
    [INK_SCARF] = {{0xFF6870, 203, BRIGHT + RED}, STYLE_BOLD},
    [INK_GHOST] = {{0xB4C4F0, 153, CYAN}, 0},
    [INK_ROPE] = {{0xFFF0C0, 230, BRIGHT + YELLOW}, STYLE_BOLD},
    [INK_TETHER] = {{0xFFB4F4, 219, BRIGHT + MAGENTA}, STYLE_BOLD},
    [INK_SLACK] = {{0xD098E0, 176, MAGENTA}, 0},
    [INK_RING] = {{0xFFD84A, 220, BRIGHT + YELLOW}, STYLE_BOLD},
    [INK_TARGET] = {{0xFFFFFF, 231, BRIGHT + WHITE}, STYLE_BOLD},
    [INK_GEM] = {{0x78F4FF, 87, BRIGHT + CYAN}, STYLE_BOLD},
    [INK_KEY] = {{0xFFE85C, 227, BRIGHT + YELLOW}, STYLE_BOLD},
    [INK_HAZARD] = {{0xFF6E62, 203, BRIGHT + RED}, STYLE_BOLD},
    [INK_WOOD] = {{0xF0C088, 222, YELLOW}, 0},
    [INK_SPRING] = {{0xD0FF6A, 191, BRIGHT + GREEN}, STYLE_BOLD},
    [INK_DUST] = {{0xE8DCC8, 187, WHITE}, 0},
    [INK_SECRET] = {{0xDCC0FF, 183, BRIGHT + MAGENTA}, STYLE_BOLD},
    [INK_BRONZE] = {{0xE0A070, 179, YELLOW}, 0},
    [INK_SILVER] = {{0xD8E2F0, 254, BRIGHT + WHITE}, STYLE_BOLD},
    [INK_GOLD] = {{0xFFD23C, 220, BRIGHT + YELLOW}, STYLE_BOLD},
    [INK_CURVE] = {{0xFF7A70, 203, BRIGHT + RED}, STYLE_BOLD},
    {{0xFFAF5F, 215, YELLOW}, 0},
    {{0x40C8B0, 43, CYAN}, 0},
    {{0x6AF08C, 84, BRIGHT + GREEN}, STYLE_BOLD},
    {{0x50F0F0, 51, BRIGHT + CYAN}, STYLE_BOLD},
    {{0x6AB0FF, 75, BRIGHT + BLUE}, STYLE_BOLD},
    {{0xB090FF, 141, MAGENTA}, 0},
    {{0xFF90F0, 213, BRIGHT + MAGENTA}, STYLE_BOLD},
    {{0xC0A8A0, 181, WHITE}, 0},
    {{0xC8E8A0, 151, GREEN}, 0},
};

/* Of 16 colours, only the first eight are backgrounds, since some terminals have no more. */
static const struct {
    Swatch back, fore;
    unsigned style; /* its reverse is only for a terminal with no colours */
} papers[PAPER_COUNT] = {
    [PAPER_PAGE] = {{0x0C0E1C, 233, BLACK}, {0xE6E0D4, 253, WHITE}, 0},
    [PAPER_BAR] = {{0x171A30, 234, BLACK}, {0xE6E0D4, 253, WHITE}, 0},
    [PAPER_CHOSEN] = {{0xFFD27A, 222, WHITE}, {0x1C1428, 16, BLACK}, STYLE_REVERSE},
    [PAPER_SHADE] = {{0x1C4436, 22, BLACK}, {0x8CF5B4, 121, GREEN}, 0},
    [PAPER_ALARM] = {{0xC81E32, 160, RED},
                     {0xFFFFFF, 231, BRIGHT + WHITE},
                     STYLE_REVERSE | STYLE_BOLD},
    [PAPER_HEAD] = {{0xFFF6E4, 231, WHITE}, {0x1C1428, 16, BLACK}, STYLE_REVERSE},
    [PAPER_PARTNER] = {{0xE890F0, 213, MAGENTA}, {0x280830, 16, BLACK}, STYLE_BOLD},
    [PAPER_SCARF] = {{0xF05838, 202, RED}, {0x481000, 16, BRIGHT + WHITE}, 0},
    [PAPER_TARGET] = {{0xFFE070, 221, YELLOW}, {0x301800, 16, BLACK}, STYLE_REVERSE},
    [PAPER_EXIT] = {{0xA8FFCC, 121, GREEN}, {0x0C4030, 22, BLACK}, STYLE_REVERSE},
    [PAPER_RING] = {{0xE0A828, 178, YELLOW}, {0x301800, 16, BLACK}, STYLE_REVERSE},
    [PAPER_GEM] = {{0x58E4F4, 87, CYAN}, {0x083848, 17, BLACK}, STYLE_REVERSE},
    [PAPER_SPIKE] = {{0x4A0C1A, 52, BLACK}, {0xFF7C6E, 210, BRIGHT + RED}, STYLE_BOLD},
    [PAPER_FEATHERS] = {{0xC8C0F8, 183, CYAN}, {0x382870, 54, BLACK}, STYLE_BOLD},
    [PAPER_LIFT] = {{0xD8A050, 179, YELLOW}, {0x40240C, 234, BLACK}, 0},
    [PAPER_SLICK_TOP] = {{0x5C8CD0, 68, BLUE}, {0x081838, 16, BRIGHT + WHITE}, 0},
    [PAPER_SLICK] = {{0x3C68B0, 26, BLUE}, {0xE0F0FF, 195, BRIGHT + CYAN}, 0},
    [PAPER_SLICK_BURIED] = {{0x345898, 25, BLUE}, {0x80A8E4, 75, CYAN}, 0},
    {{0x2C4C84, 25, BLUE}, {0x6088C4, 68, CYAN}, 0},
    {{0x243E6C, 24, BLUE}, {0x4C6CA4, 68, CYAN}, 0},
    [PAPER_ICE_TOP] = {{0x8CE8F8, 123, CYAN}, {0x105078, 24, BLACK}, 0},
    [PAPER_ICE] = {{0x58C0E0, 81, CYAN}, {0x0C3860, 17, BLACK}, 0},
    [PAPER_ICE_BURIED] = {{0x3C98C4, 38, CYAN}, {0x9CE0F4, 123, BRIGHT + WHITE}, 0},
};

static Colour colour_of(Swatch swatch, ColourDepth depth)
{
    if (depth == DEPTH_NONE)
        return COLOUR_DEFAULT;
    return depth == DEPTH_24BIT
               ? swatch.rgb
               : colour_numbered(depth == DEPTH_256 ? swatch.of_256 : swatch.of_16);
}

Colour palette_ink(ColourDepth depth, Ink ink)
{
    return colour_of(inks[ink].swatch, depth);
}

Pen palette_paper(ColourDepth depth, Paper paper)
{
    return (Pen){colour_of(papers[paper].fore, depth), colour_of(papers[paper].back, depth),
                 papers[paper].style & (depth == DEPTH_NONE ? ~0U : STYLE_BOLD)};
}

Pen palette_pen(ColourDepth depth, Ink ink, Paper paper)
{
    const Pen own = palette_paper(depth, paper);
    return paper > PAPER_BAR ? own : (Pen){palette_ink(depth, ink), own.back, inks[ink].style};
}

Pen palette_ink_on(ColourDepth depth, Ink ink, Colour back)
{
    return (Pen){colour_standing_out(palette_ink(depth, ink), back), back, inks[ink].style};
}
