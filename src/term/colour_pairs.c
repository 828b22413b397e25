#include "term/colour_pairs.h"

static short pair_for(ColourPairs *colours, Style style)
{
    if (colours->depth == DEPTH_MONO)
        return 0;
    for (short pair = 1; pair <= colours->pair_count; pair++)
        if (colours->pairs[pair].fore == style.fore && colours->pairs[pair].back == style.back)
            return pair;
    if (colours->pair_count >= min_int(MOST_PAIRS, COLOR_PAIRS - 1))
        return 1;
    colours->pairs[++colours->pair_count] = style;
    init_pair(colours->pair_count, style.fore, style.back);
    return colours->pair_count;
}

CursesPen colour_pair_for(ColourPairs *colours, Pen pen)
{
    const Style style = palette_style(colours->theme, colours->depth, pen.ink, pen.paper);
    return (CursesPen){pair_for(colours, style),
                       (style.bold ? A_BOLD : 0) | (style.reverse ? A_REVERSE : 0)};
}
