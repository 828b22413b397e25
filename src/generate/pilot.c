#include "generate/pilot.h"

#include "core/rings.h"
#include "core/rope/aim.h"
#include "core/rope/release.h"
#include "core/step.h"

enum { DEEPEST_FALL = 12 * CELL_HEIGHT };
/* In units a tick: it throws when it is rising no faster than this. */
static const float fastest_rise = 2.5F;

typedef struct {
    World world;
    Manner manner;
    int waited; /* ticks for which it could have thrown, or let go */
} Pilot;

static float left_of(const Beat *beat)
{
    return spot_corner(beat->from).x;
}

static float right_of(const Beat *beat)
{
    return spot_corner(beat->to).x + CELL_WIDTH;
}

static unsigned press(const World *world, unsigned key)
{
    return holds(world->last, key) ? 0 : key;
}

static bool can_hook(const World *world, const Beat *beat)
{
    Anchor anchor;
    return !world->hook.flying && world->body.speed.y > -fastest_rise &&
           aim_by_itself(world, &anchor) && anchor.at.x >= left_of(beat) &&
           anchor.at.x <= right_of(beat);
}

static unsigned swing(Pilot *pilot, const Beat *beat)
{
    const World *world = &pilot->world;
    if (!world->rope.held)
        return can_hook(world, beat) && pilot->waited++ >= pilot->manner.throw_ticks
                   ? HOLD_RIGHT | press(world, HOLD_ROPE)
                   : HOLD_RIGHT;
    const bool is_riding = beat->kind == BEAT_RAIL && world->rope.anchor.spot.col < beat->to.col &&
                           world->rope.anchor.at.x < right_of(beat) - CELL_WIDTH;
    return !is_riding && release_is_clean(world) && pilot->waited++ >= pilot->manner.swing_ticks
               ? HOLD_RIGHT | press(world, HOLD_JUMP)
               : HOLD_RIGHT;
}

static unsigned keys_for(Pilot *pilot, const Beat *beat)
{
    const Body *body = &pilot->world.body;
    if (beat_is_anchor(beat->kind))
        return swing(pilot, beat);
    if (body->grounded && body->at.x >= right_of(beat) - (float)pilot->manner.edge_units)
        return HOLD_RIGHT | press(&pilot->world, HOLD_JUMP);
    const bool would_overshoot = !body->grounded && beat->kind < BEAT_UPDRAUGHT &&
                                 body->at.x + 8 * body->speed.x > right_of(beat);
    return would_overshoot && body->at.y < spot_corner(beat->to).y - 2 * CELL_HEIGHT ? HOLD_LEFT
                                                                                     : HOLD_RIGHT;
}

static bool has_left(const World *world, const Beat *beat)
{
    if (beat->kind == BEAT_UPDRAUGHT)
        return world->body.at.x > right_of(beat);
    return world->events & (beat->kind == BEAT_SPRING ? DID_SPRING : DID_JUMP);
}

void pilot_fly(Flight *flight, const World *start, const Beat *beats, int count, Manner manner)
{
    Pilot pilot = {.world = *start, .manner = manner};
    World *world = &pilot.world;
    flight->ticks = flight->beats_taken = flight->free_tick = 0;
    while (flight->ticks < MAX_FLIGHT_TICKS && world_is_live(world)) {
        const Beat *beat = flight->beats_taken < count ? &beats[flight->beats_taken] : NULL;
        const unsigned keys = beat ? keys_for(&pilot, beat) : HOLD_RIGHT;
        world_step(world, (Actions){.held = keys | (world->body.jump.can_cut ? HOLD_JUMP : 0U)});
        flight->path[flight->ticks++] = world->body.at;
        if (world->events & DID_HOOK)
            pilot.waited = 0;
        const bool has_landed = beat && beat != beats && beat->kind == BEAT_LEDGE &&
                                world->body.grounded &&
                                world->body.at.x > left_of(beat) - CELL_WIDTH;
        if (has_landed || (beat && has_left(world, beat))) {
            flight->beats_taken++;
            flight->free_tick = flight->ticks - 1;
            pilot.waited = 0;
        }
        if (has_landed || (!world->rope.held &&
                           world->body.at.y > flight->path[flight->free_tick].y + DEEPEST_FALL))
            return;
    }
}
