#include "core/ladder.h"

#include "core/collision.h"

/* A ladder in the body's own column, at its centre or at `depth` units below that. */
static bool ladder_at(const World *world, const Climber *climber, float depth)
{
    const Vec at = climber->body.at;
    return map_tile(world->map, spot_of(at)) == TILE_LADDER ||
           map_tile(world->map, spot_of((Vec){at.x, at.y + depth})) == TILE_LADDER;
}

bool ladder_in_reach(const World *world, const Climber *climber, int way)
{
    const Body *body = &climber->body;
    if (way < 0 || !body->grounded)
        return ladder_at(world, climber, CLEAR_Y - 0.125F);
    const Spot below = spot_of((Vec){body->at.x, body->at.y + CLEAR_Y + 1});
    return map_tile(world->map, below) == TILE_LADDER;
}

void ladder_grab(World *world, Climber *climber, Actions actions)
{
    Body *body = &climber->body;
    const int way = actions_y(actions);
    if (body->on_ladder) {
        body->on_ladder = way != 0 || actions_x(actions) == 0;
        if (!body->on_ladder)
            body->speed.y = 0;
        return;
    }
    /* A key that is still held must not undo a jump off the ladder. */
    const bool jumping = body->jump.phase == PHASE_RISE || body->jump.phase == PHASE_PULL;
    if (way == 0 || climber->rope.held || (jumping && holds(climber->last, hold_y(way))) ||
        !ladder_in_reach(world, climber, way))
        return;
    body->on_ladder = true;
    body->flung = false;
    body->jump = (Jump){0};
}

void ladder_climb(World *world, Climber *climber, Actions actions)
{
    Body *body = &climber->body;
    const float speed = world->tuning.ladder_speed;
    const int way = actions_y(actions);
    body->speed = (Vec){0, (float)way * speed};
    collision_slide(world, climber, AXIS_X, spot_centre(spot_of(body->at)).x, false);
    if (!world_is_live(world))
        return;
    if (collision_slide(world, climber, AXIS_Y, body->at.y + body->speed.y, way > 0))
        body->speed.y = 0;

    if (!world_is_live(world) ||
        ladder_at(world, climber, way > 0 ? CLEAR_Y + 1 : CLEAR_Y - 0.125F))
        return;
    body->on_ladder = false;
    if (way < 0) { /* over the top: settle on the last rung */
        body->speed.y = 0;
        collision_slide(world, climber, AXIS_Y, spot_rest(spot_of(body->at)).y, false);
    }
}
