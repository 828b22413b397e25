#include "term/colour_pairs.h"

#include "base/hash.h"
#include "base/maths.h"
#include "term/colour_entry.h"

/* The pairs are forgotten between frames, while there are still enough left for any frame. */
enum { MANY_PAIRS = PAIR_SLOTS / 2, MOST_PAIRS = PAIR_SLOTS * 7 / 8 };

static bool is_bright(Colour colour)
{
    return colour >= colour_numbered(BRIGHT) && colour < colour_numbered(2 * BRIGHT);
}

static Colour adapt(const ColourPairs *colours, Colour colour)
{
    if (colour < NUMBERED_COLOURS) /* a pure blue, which would be taken for a number */
        return colour + NUMBERED_COLOURS;
    return is_bright(colour) && !colours->has_bright ? colour - BRIGHT : colour;
}

Pen colour_pairs_adapt(const ColourPairs *colours, Pen pen)
{
    const bool needs_bold = is_bright(pen.fore) && !colours->has_bright;
    return (Pen){adapt(colours, pen.fore), adapt(colours, pen.back),
                 pen.style | (needs_bold ? STYLE_BOLD : 0U)};
}

static int curses_colour(Colour colour)
{
    return colour == COLOUR_DEFAULT ? -1
           : colour_is_rgb(colour)  ? (int)colour
                                    : colour_number(colour);
}

/* Unlike alloc_pair, it never gives a number away while a cell still has it. */
static short pair_for(ColourPairs *colours, Colour fore, Colour back)
{
    size_t slot = hash_mix(hash_mix(0, fore), back) % PAIR_SLOTS;
    while (colours->slots[slot].pair &&
           (colours->slots[slot].fore != fore || colours->slots[slot].back != back))
        slot = (slot + 1) % PAIR_SLOTS;
    if (!colours->slots[slot].pair && colours->count < min_int(MOST_PAIRS, COLOR_PAIRS - 1)) {
        colours->slots[slot].fore = fore;
        colours->slots[slot].back = back;
        colours->slots[slot].pair = ++colours->count;
        init_extended_pair(colours->count, curses_colour(fore), curses_colour(back));
    }
    return colours->slots[slot].pair;
}

CursesPen colour_pair_for(ColourPairs *colours, Pen pen)
{
    pen = colour_pairs_adapt(colours, pen);
    CursesPen curses = {0, (pen.style & STYLE_BOLD ? A_BOLD : 0) |
                               (pen.style & STYLE_REVERSE ? A_REVERSE : 0)};
    if (pen.back == COLOUR_DEFAULT)
        return curses;
    /* Not before, or a terminal with no colours would be sent codes that reset them. */
    if (!colours->started && start_color() == OK)
        use_default_colors();
    colours->started = true;
    curses.pair = pair_for(colours, pen.fore, pen.back);
    return curses;
}

bool colour_pairs_trim(ColourPairs *colours)
{
    if (colours->count < MANY_PAIRS)
        return false;
    colours->count = 0;
    memset(colours->slots, 0, sizeof colours->slots);
    return true;
}
