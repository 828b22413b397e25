#include "core/rope/hook.h"

#include "core/rope/aim.h"
#include "core/rope/rope.h"

static bool is_new_throw(Actions now, Actions before)
{
    now.held &= HOLD_ROPE | HOLD_AIM;
    before.held &= HOLD_ROPE | HOLD_AIM;
    return holds(now, HOLD_ROPE) && !actions_equal(now, before);
}

static void throw_at(World *world, Anchor target, bool will_hold)
{
    world->hook = (Hook){.flying = true,
                         .will_hold = will_hold,
                         .from_ground = world->body.grounded,
                         .tip = world->body.at,
                         .target = target};
    world->events |= DID_THROW;
}

static void listen(World *world, Actions actions)
{
    Hook *hook = &world->hook;
    Anchor target;
    if (is_new_throw(actions, world->last) && world->tuning.hook != HOOK_NONE) {
        if (holds(actions, HOLD_AIM)) {
            const bool will_hold = aim_at(world, actions.aim, &target);
            throw_at(world, target, will_hold);
        } else if (!hook->flying || !hook->will_hold) {
            hook->buffered_ticks = world->tuning.rope_buffer_ticks + 1;
        }
    }
    if (hook->buffered_ticks == 0)
        return;
    if (aim_by_itself(world, &target))
        throw_at(world, target, true);
    else if (--hook->buffered_ticks == 0)
        world->events |= DID_MISS;
}

static void fly(World *world)
{
    Hook *hook = &world->hook;
    Anchor *target = &hook->target;
    if (target->mover != NO_MOVER)
        target->at = mover_centre(&world->map->movers[target->mover], world->tick);

    const Vec left = vec_sub(target->at, hook->tip);
    if (world->tuning.rope_model == ROPE_MODERN && vec_length(left) > world->tuning.hook_speed) {
        hook->tip = vec_add(hook->tip, vec_scale(vec_unit(left), world->tuning.hook_speed));
        return;
    }
    hook->flying = false;
    const bool held = hook->will_hold && rope_take_hold(world, *target, hook->from_ground);
    world->events |= held ? DID_HOOK : DID_MISS;
}

void hook_step(World *world, Actions actions)
{
    listen(world, actions);
    if (world->hook.flying)
        fly(world);
}
