#include "core/bird.h"

enum { WARNING_TICKS = 48, FAR_UNITS = 50 * CELL_WIDTH };

void bird_respawn(World *world)
{
    const Mover *bird = map_bird(world->map);
    if (!bird)
        return;
    const Vec home = spot_centre(world_respawn_spot(world));
    float nearest = vec_distance(home, spot_centre(bird->from));
    world->flight = (BirdClock){.is_perched = true};
    for (int i = 0; i < bird->course.leg_count && world->checkpoint != NO_CHECKPOINT; i++) {
        const float distance = vec_distance(home, spot_centre(mover_stop(bird, i)));
        if (bird->course.legs[i].perches && distance < nearest) {
            nearest = distance;
            world->flight.ticks = bird->course.legs[i].end_tick;
        }
    }
}

bool bird_shakes_in(const World *world, int ticks)
{
    const Mover *bird = map_bird(world->map);
    if (!bird || world->flight.is_perched)
        return false;
    const int then = min_int(world->flight.ticks + ticks, course_ticks(&bird->course));
    const CourseLeg *leg = course_leg_at(&bird->course, world->flight.ticks);
    while (leg->end_tick < then && (!leg->perches || leg->end_tick == world->flight.ticks))
        leg++;
    return leg->shakes;
}

bool bird_is_hooked(const World *world, const Climber *climber)
{
    const int ring = climber->rope.anchor.mover;
    return climber->rope.held && ring != NO_MOVER && world->map->flying >> ring & 1;
}

bool bird_is_restless(const World *world)
{
    return bird_shakes_in(world, 0) || bird_shakes_in(world, WARNING_TICKS);
}

bool bird_is_far(const World *world, const Climber *climber)
{
    const Mover *bird = map_bird(world->map);
    return bird && vec_distance(mover_centre(bird, world->flight.ticks), climber->body.at) >
                       (float)FAR_UNITS;
}

/* Whoever is with her at a perch has reached its checkpoint, however far above it they hang. */
static void pass_checkpoint(World *world, Climber *climber, const Mover *bird)
{
    const Map *map = world->map;
    const Vec perch = mover_centre(bird, world->flight.ticks);
    for (int i = 0; i < map->checkpoint_count; i++) {
        if (vec_distance(perch, spot_centre(map->checkpoints[i])) <
            vec_distance(perch, spot_centre(world_respawn_spot(world)))) {
            world->checkpoint = i;
            climber->events |= DID_CHECKPOINT;
        }
    }
}

/* Her back is solid only from above, and Down drops through it, as with a `=`. */
static void open_back(World *world, Climber *climber, Actions actions)
{
    const Map *map = world->map;
    for (int i = 0; i < map->mover_count; i++) {
        const Mover *mover = &map->movers[i];
        if (map->flying >> i & 1 && mover->kind == MOVER_PLATFORM &&
            (holds(actions, HOLD_DOWN) ||
             (double)climber->body.at.y + CLEAR_Y > mover_box(mover, world->flight.ticks).top))
            climber->passing |= (MoverSet)1 << i;
    }
}

void bird_step(World *world, const Actions *actions)
{
    const Mover *bird = map_bird(world->map);
    BirdClock *flight = &world->flight;
    for (int i = 0; bird && i < world->climber_count; i++)
        open_back(world, &world->climbers[i], actions[i]);
    flight->has_moved = bird && !flight->is_perched;
    if (!flight->has_moved)
        return;
    const CourseLeg *leg = course_leg_at(&bird->course, ++flight->ticks);
    flight->is_perched = leg->perches && flight->ticks == leg->end_tick;
    for (int i = 0; i < world->climber_count; i++) {
        Climber *climber = &world->climbers[i];
        if (flight->is_perched && bird_is_hooked(world, climber))
            pass_checkpoint(world, climber, bird);
        if (leg->shakes && !flight->is_perched)
            climber->passing |= world->map->flying;
    }
}

void bird_hooked(World *world, Climber *climber)
{
    if (!world->flight.is_perched || !bird_is_hooked(world, climber))
        return;
    const Mover *bird = map_bird(world->map);
    if (world->flight.ticks < course_ticks(&bird->course)) {
        pass_checkpoint(world, climber, bird);
        world->flight.is_perched = false;
    } else if (world->map->goal == GOAL_BIRD) {
        world_win(world);
    }
}
