#include "core/rope/hook.h"

#include "core/rings.h"
#include "core/rope/aim.h"
#include "core/rope/rope.h"

static bool is_new_throw(Actions now, Actions before)
{
    now.held &= HOLD_ROPE | HOLD_AIM;
    before.held &= HOLD_ROPE | HOLD_AIM;
    return holds(now, HOLD_ROPE) && !actions_equal(now, before);
}

static void throw_at(Climber *climber, Anchor target, bool will_hold)
{
    climber->hook = (Hook){.flying = true,
                           .will_hold = will_hold,
                           .from_ground = climber->body.grounded,
                           .up_jumped = climber->hook.up_jumped,
                           .tip = climber->body.at,
                           .target = target};
    climber->events |= DID_THROW;
}

static void miss(World *world, Climber *climber)
{
    climber->events |= DID_MISS;
    if (world->tuning.rope_model == ROPE_MODERN)
        climber->hook.return_ticks = world->tuning.hook_return_ticks;
}

static void take_aim(World *world, Climber *climber, Actions actions)
{
    Hook *hook = &climber->hook;
    const bool up = holds(actions, HOLD_UP) && world->tuning.rope_model == ROPE_MODERN;
    hook->up_jumped =
        up && (hook->up_jumped || (climber->events & DID_JUMP && !holds(climber->last, HOLD_UP)));
    hook->aim_up_ticks = up && !hook->up_jumped && !climber->body.on_ladder
                             ? world->tuning.aim_up_ticks
                             : max_int(0, hook->aim_up_ticks - 1);
}

static void listen(World *world, Climber *climber, Actions actions)
{
    Hook *hook = &climber->hook;
    Anchor target;
    /* Where a miss costs time, pressing again must not put it off. */
    const bool is_committed =
        world->tuning.hook_return_ticks > 0 && world->tuning.rope_model == ROPE_MODERN &&
        (hook->flying ||
         (hook->buffered_ticks > 0 && hook->return_ticks == 0 && !holds(actions, HOLD_AIM)));
    if (is_new_throw(actions, climber->last) && world->tuning.hook != HOOK_NONE && !is_committed) {
        hook->aim_waits = holds(actions, HOLD_AIM);
        hook->aim = actions.aim;
        if (!hook->aim_waits && (!hook->flying || !hook->will_hold))
            hook->buffered_ticks = world->tuning.rope_buffer_ticks + 1;
    }
    if (hook->aim_waits && hook->return_ticks == 0) {
        const bool will_hold = aim_at(world, climber, hook->aim, &target);
        throw_at(climber, target, will_hold);
    }
    if (hook->return_ticks > 0) {
        hook->return_ticks--;
        hook->buffered_ticks = max_int(0, hook->buffered_ticks - 1);
    } else if (hook->buffered_ticks > 0 && aim_by_itself(world, climber, &target)) {
        throw_at(climber, target, true);
    } else if (hook->buffered_ticks > 0 && --hook->buffered_ticks == 0) {
        miss(world, climber);
    }
}

static void fly(World *world, Climber *climber)
{
    Hook *hook = &climber->hook;
    Anchor *target = &hook->target;
    if (target->mover != NO_MOVER)
        target->at = rings_mover_centre(world, target->mover);

    const Vec left = vec_sub(target->at, hook->tip);
    if (world->tuning.rope_model == ROPE_MODERN && vec_length(left) > world->tuning.hook_speed) {
        hook->tip = vec_add(hook->tip, vec_scale(vec_unit(left), world->tuning.hook_speed));
        return;
    }
    hook->flying = false;
    if (hook->will_hold && rope_take_hold(world, climber, *target, hook->from_ground))
        climber->events |= DID_HOOK;
    else
        miss(world, climber);
}

void hook_step(World *world, Climber *climber, Actions actions)
{
    take_aim(world, climber, actions);
    listen(world, climber, actions);
    if (climber->hook.flying)
        fly(world, climber);
}
