/* Drawing other players in the same level: each in a colour of its own, with its rope and name. */
#pragma once

#include "core/world.h"
#include "view/world/painter.h"

enum { MAX_RIVALS = 8 };

typedef struct {
    World world;
    int64_t player; /* whose number chooses the colour */
    char name[24];
    const char *emote; /* or NULL */
} Rival;

/* Zeroed, there are none. */
typedef struct {
    Rival all[MAX_RIVALS];
    int count;
} Rivals;

Ink rival_ink(int64_t player);
/* Before the level's things and the hero, which cover them. */
void rivals_draw(const Painter *painter, const Rivals *rivals);
/* After all else: a name goes only where there is clear air for the whole of it. */
void rivals_draw_names(const Painter *painter, const Rivals *rivals);
/* Words in the same way, near that world's head. */
void rivals_draw_label(const Painter *painter, const World *world, const char *words, Ink ink);
