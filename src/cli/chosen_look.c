#include "cli/chosen_look.h"

Look chosen_look(const Settings *settings, ColourDepth known)
{
    const ColourDepth depths[] = {[COLOURS_AUTO] = known,
                                  [COLOURS_24BIT] = DEPTH_24BIT,
                                  [COLOURS_256] = DEPTH_256,
                                  [COLOURS_16] = DEPTH_16,
                                  [COLOURS_NONE] = DEPTH_NONE};
    return (Look){.depth = depths[settings->values[SETTING_COLOURS]],
                  .zoom = settings->values[SETTING_ZOOM],
                  .detail = settings->values[SETTING_EFFECTS] ? DETAIL_FULL : DETAIL_PLAIN,
                  .unicode = settings->values[SETTING_GLYPHS]};
}
