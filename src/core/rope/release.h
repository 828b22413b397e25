/* What letting go of the modern rope gives, which under some tunings has to be earned. */
#pragma once

#include "core/world.h"

/*
 * After each tick of a swing, in which the body went from `before` to `after`, both from the pivot.
 */
void release_follow_swing(World *world, Climber *climber, Vec before, Vec after, bool taut);
/* Whether letting go now would be a clean release. */
bool release_is_clean(const World *world, const Climber *climber);
/* The velocity that the body would leave with. */
Vec release_speed(const World *world, const Climber *climber);
