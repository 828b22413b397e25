/* Seeded random play. */
#pragma once

#include "base/dice.h"
#include "core/world.h"

/* Mostly what was held before. */
static inline Actions dice_actions(Dice *dice, const World *world)
{
    if (dice_roll(dice, 8) > 0)
        return world->hero.last;
    Actions actions = {.held = hold_x(dice_roll(dice, 4) - 1)};
    actions.held |= dice_roll(dice, 3) ? 0U : HOLD_JUMP;
    actions.held |= dice_roll(dice, 4) ? 0U : hold_y(dice_roll(dice, 2) * 2 - 1);
    actions.held |= dice_roll(dice, 3) ? 0U : HOLD_ROPE;
    if (holds(actions, HOLD_ROPE) && dice_roll(dice, 3) == 0) {
        const float across = (float)(dice_roll(dice, 600) - 300);
        const float down = (float)(dice_roll(dice, 400) - 300);
        actions.held |= HOLD_AIM;
        actions.aim = (Vec){floorf(world->hero.body.at.x) + across,
                            max_float(floorf(world->hero.body.at.y) + down, -MAX_AIM)};
    }
    return actions;
}
