#include "scenes/medal_art.h"

#define MEDAL(word) " \\\\  // \n  \\\\//  \n .----. \n(" word ")\n '----' "

Ink medal_ink(Medal medal)
{
    static const Ink inks[MEDAL_COUNT] = {INK_FAINT, INK_BRONZE, INK_SILVER, INK_GOLD, INK_GEM};
    return inks[medal];
}

const char *medal_emblem(Medal medal)
{
    static const char *const emblems[MEDAL_COUNT] = {
        "  .     \n  |-._  \n  |_.-' \n  |     \n _|_    ", MEDAL("BRONZE"), MEDAL("SILVER"),
        MEDAL(" GOLD "), MEDAL(" PLAT ")};
    return emblems[medal];
}
