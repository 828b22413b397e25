/* What the environment says of the terminal's colours, before the terminal has been asked. */
#pragma once

#include "base/colour.h"

typedef struct {
    ColourDepth depth;
    ColourDepth numbered_depth; /* that its entry gives it, without 24 bits */
    bool worth_asking;          /* it may have 24 bits after all, and will not print the question */
} ColourSupport;

/* `entry_colours` is the count in its terminfo entry. */
ColourSupport colour_support(int entry_colours);
