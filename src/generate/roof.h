/* The shape of the rock overhead. */
#pragma once

#include "base/dice.h"
#include "generate/leg.h"
#include "generate/region.h"

/* Gives every column whose roof is not fixed one that clears its headroom. */
void roof_build(Leg *leg, RoofStyle style, Dice *dice);
