#include "core/line.h"

#include <stdlib.h>

Line line_between(Spot from, Spot to)
{
    const int across = abs(to.col - from.col);
    const int down = abs(to.row - from.row);
    return (Line){.at = from,
                  .end = to,
                  .way = {sign_of(to.col - from.col), sign_of(to.row - from.row)},
                  .across = across,
                  .down = down,
                  .error = across - down};
}

bool line_next(Line *line)
{
    if (!line->started) {
        line->started = true;
        return true;
    }
    if (spot_equal(line->at, line->end))
        return false;

    const int doubled = 2 * line->error;
    line->step = (Spot){0, 0};
    if (doubled >= -line->down) {
        line->error -= line->down;
        line->step.col = line->way.col;
    }
    if (doubled <= line->across) {
        line->error += line->across;
        line->step.row = line->way.row;
    }
    line->at = (Spot){line->at.col + line->step.col, line->at.row + line->step.row};
    return true;
}

char line_glyph(Spot step)
{
    if (step.col == 0)
        return '|';
    if (step.row == 0)
        return '-';
    return step.col == step.row ? '\\' : '/';
}
