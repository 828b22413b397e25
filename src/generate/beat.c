#include "generate/beat.h"

#include <stddef.h>

const Idea ideas[BEAT_LEDGE] = {
    [BEAT_RING] = {"Press {jump} as the rope sparkles, and {rope} for the next ring",
                   {"Ringing", "Looping", "Strung"},
                   NULL,
                   1,
                   'o',
                   false},
    [BEAT_BRITTLE_RING] = {"A brittle ring lasts for one swing",
                           {"Brittle", "Fleeting", "Hasty"},
                           NULL,
                           2,
                           'Q',
                           false},
    [BEAT_PATCH] = {"Only the rough patches of the roof take the hook",
                    {"Hanging", "Toothed", "Rugged"},
                    NULL,
                    1,
                    '#',
                    true},
    [BEAT_PULL_RING] = {"A pull ring opens the gate ahead, but not for long",
                        {"Barred", "Guarded", "Ticking"},
                        NULL,
                        2,
                        'T',
                        true},
    [BEAT_RAIL] = {"Ride a rail to its end, then {jump}",
                   {"Sliding", "Runaway", "Wired"},
                   "rail to 2",
                   1,
                   '1',
                   false},
    [BEAT_BOBBING_RING] = {"These rings will not keep still",
                           {"Restless", "Nodding", "Uneasy"},
                           "ring to 2 in 70",
                           2,
                           '1',
                           false},
    [BEAT_STONE] = {"Land on a stone, and take off again",
                    {"Broken", "Scattered", "Stony"},
                    NULL,
                    1,
                    '#',
                    false},
    [BEAT_SLAB] = {"Cracked slabs fall soon after you land",
                   {"Crumbling", "Rotten", "Falling"},
                   NULL,
                   1,
                   '+',
                   false},
    [BEAT_SPRING] = {"Drop on to a spring, and throw from the top of the bounce",
                     {"Leaping", "Lively", "Bounding"},
                     NULL,
                     1,
                     'S',
                     false},
    [BEAT_UPDRAUGHT] = {"Let the rising air carry you up to the next hold",
                        {"Soaring", "Breathing", "Whistling"},
                        "wind up 3.5 to 4",
                        1,
                        '3',
                        false},
};

bool beat_has_pillar(const Beat *beat, int *row)
{
    const bool is_rock = beat->kind == BEAT_STONE || beat->kind == BEAT_LEDGE;
    *row = beat->to.row + !is_rock;
    return is_rock || beat->kind == BEAT_SPRING || beat->kind == BEAT_UPDRAUGHT;
}

void beat_draw(const Beat *beat, Props *props)
{
    if (beat->kind == BEAT_LEDGE)
        return;
    const Idea *idea = &ideas[beat->kind];
    if (idea->marker)
        props_link(props, beat->from, idea->symbol, beat->to, (char)(idea->symbol + 1));
    else
        props_fill(props, area_between(beat->from, beat->to), idea->symbol);
}
