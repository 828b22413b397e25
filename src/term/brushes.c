#include "term/brushes.h"

static short pair_for(Brushes *brushes, Style style)
{
    if (brushes->depth == DEPTH_MONO)
        return 0;
    for (short pair = 1; pair <= brushes->pair_count; pair++)
        if (brushes->pairs[pair].fore == style.fore && brushes->pairs[pair].back == style.back)
            return pair;
    if (brushes->pair_count >= min_int(MOST_PAIRS, COLOR_PAIRS - 1))
        return 1;
    brushes->pairs[++brushes->pair_count] = style;
    init_pair(brushes->pair_count, style.fore, style.back);
    return brushes->pair_count;
}

const Brush *brush_for(Brushes *brushes, Pen pen)
{
    Brush *brush = &brushes->brushes[pen.ink][pen.paper];
    if (!brush->known) {
        const Style style = palette_style(brushes->theme, brushes->depth, pen.ink, pen.paper);
        *brush = (Brush){true, pair_for(brushes, style),
                         (style.bold ? A_BOLD : 0) | (style.reverse ? A_REVERSE : 0)};
    }
    return brush;
}
