#include "solve/pilot.h"

#include <limits.h>

#include "core/ladder.h"
#include "core/rope/aim.h"
#include "core/rope/release.h"
#include "core/step.h"
#include "core/terrain.h"
#include "core/zone_effects.h"

enum { FURTHEST_DROP = 10 * CELL_HEIGHT };
enum { LONGEST_COAST = 120, LONGEST_STRETCH = 15 * TICKS_PER_SECOND };
/* How far ahead it looks, on the ground. */
enum { WALL_UNITS = 20, HARM_TICKS = 12 };
/* In units a tick: it throws when it is rising no faster than this. */
static const float fastest_rise = 2.5F;

const Manner careful_manner = {14, 4, 4};

static unsigned press(const World *world, unsigned key)
{
    return holds(world->hero.last, key) ? 0 : key;
}

/* A jump is never cut short. */
static void step_with(World *world, int way, unsigned keys)
{
    const unsigned jump =
        world->hero.body.jump.can_cut && !world->hero.body.grounded ? HOLD_JUMP : 0U;
    world_step(world, (Actions){.held = hold_x(way) | keys | jump});
}

static bool is_lifted(const World *world)
{
    const Zone *wind = zone_find(world, &world->hero, ZONE_WIND);
    return wind && wind->way.row < 0;
}

/* Until it would come to a floor, a spring or an updraught by doing nothing; or else 0. */
static int ticks_to_land(const Pilot *pilot)
{
    World world = pilot->world;
    const float lowest = world.hero.body.at.y + (float)FURTHEST_DROP;
    for (int ticks = 1; ticks < LONGEST_COAST && !world.dead_ticks && world.hero.body.at.y < lowest;
         ticks++) {
        const bool was_lifted = is_lifted(&world);
        step_with(&world, pilot->way, 0);
        if (world.won || world.hero.body.grounded || world.events & DID_SPRING ||
            (is_lifted(&world) && !was_lifted))
            return ticks;
    }
    return 0;
}

static bool means_to_land(Pilot *pilot)
{
    pilot->landing_tick = pilot->world.tick + ticks_to_land(pilot);
    return pilot->landing_tick > pilot->world.tick;
}

static bool has_room(const Pilot *pilot, int ahead, int rows_down)
{
    const Vec offset = {(float)(pilot->way * ahead), (float)(rows_down * CELL_HEIGHT)};
    return terrain_has_room(&pilot->world, &pilot->world.hero,
                            vec_add(pilot->world.hero.body.at, offset));
}

static bool runs_into_harm(const Pilot *pilot)
{
    World world = pilot->world;
    for (int tick = 0; tick < HARM_TICKS; tick++)
        step_with(&world, pilot->way, 0);
    return world.dead_ticks > 0;
}

static bool wants_to_jump(const Pilot *pilot)
{
    const int ahead = pilot->manner.edge_units + CLEAR_X;
    return !has_room(pilot, WALL_UNITS, 0) || runs_into_harm(pilot) ||
           (has_room(pilot, ahead, 1) && has_room(pilot, ahead, 2) && has_room(pilot, ahead, 3));
}

static bool wants_to_climb(const Pilot *pilot)
{
    return !has_room(pilot, CELL_WIDTH, 0) &&
           (pilot->world.hero.body.on_ladder ||
            ladder_in_reach(&pilot->world, &pilot->world.hero, -1));
}

static bool wants_to_throw(Pilot *pilot)
{
    const World *world = &pilot->world;
    Anchor anchor;
    return !world->hero.hook.flying && world->hero.body.speed.y > -fastest_rise &&
           pilot->landing_tick <= world->tick && aim_by_itself(world, &world->hero, &anchor) &&
           (anchor.at.x - world->hero.body.at.x) * (float)pilot->way > 0 &&
           pilot->waited++ >= pilot->manner.throw_ticks && !means_to_land(pilot);
}

static bool wants_to_let_go(Pilot *pilot)
{
    const World *world = &pilot->world;
    const bool is_riding =
        world->slider.mover == world->hero.rope.anchor.mover && world->slider.speed > 0;
    return !is_riding && release_is_clean(world, &world->hero) &&
           world->hero.body.speed.x * (float)pilot->way > 0 &&
           pilot->waited++ >= pilot->manner.swing_ticks;
}

void pilot_step(Pilot *pilot)
{
    World *world = &pilot->world;
    unsigned keys = 0;
    if (world->hero.rope.held)
        keys = wants_to_let_go(pilot) ? press(world, HOLD_JUMP) : 0;
    else if (wants_to_climb(pilot))
        keys = HOLD_UP;
    else if (world->hero.body.grounded)
        keys = wants_to_jump(pilot) ? press(world, HOLD_JUMP) : 0;
    else if (wants_to_throw(pilot))
        keys = press(world, HOLD_ROPE);
    step_with(world, pilot->way, keys);
    if (world->events & (DID_HOOK | DID_JUMP | DID_SPRING))
        pilot->waited = 0;
}

/* Up to the exit or any other checkpoint. False if it dies or gets stuck on the way. */
static bool pass(Pilot *pilot, Script *route)
{
    const World *world = &pilot->world;
    const int checkpoint = world->checkpoint;
    /* A checkpoint can be passed in the air, and the leap that passes it counts to its end. */
    while (!world->won && !(world->checkpoint != checkpoint && world->hero.body.grounded)) {
        pilot_step(pilot);
        script_hold(route, 1, world->hero.last);
        if (world->dead_ticks || route->ticks == LONGEST_STRETCH)
            return false;
    }
    return true;
}

static void judge_manner(Stretch *part, Manner manner, World *end)
{
    Pilot pilot = {.world = part->start, .manner = manner, .way = part->way};
    Script route = {0};
    if (pass(&pilot, &route)) {
        *end = pilot.world;
        part->has_way_on = true;
        stretch_keep_kinder(part, forgiveness_as_played(&part->start, &route));
    }
    script_free(&route);
}

bool pilot_judge_part(Stretch *part, int kind_enough, World *end)
{
    const Manner manners[] = {careful_manner, {18, 7, 5}, {10, 1, 3}};
    for (int i = 0; i < COUNT_OF(manners) && part->forgiveness < kind_enough; i++)
        judge_manner(part, manners[i], end);
    return part->has_way_on;
}

/* A fast route flies over checkpoints that the pilot stops at, and each of those is a new start. */
void pilot_judge(Stretch *stretch, int kind_enough)
{
    Stretch worst = {.forgiveness = INT_MAX};
    World world = stretch->start;
    for (int parts = 0; !stretch_is_passed(stretch, &world); parts++) {
        Stretch part = stretch_from(&world, stretch->way);
        if (parts > world.map->checkpoint_count || !pilot_judge_part(&part, kind_enough, &world))
            return;
        worst = part.forgiveness < worst.forgiveness ? part : worst;
    }
    stretch->has_way_on = true;
    stretch_keep_kinder(stretch, (Forgiveness){(float)worst.forgiveness / 100, worst.deadliest});
}
