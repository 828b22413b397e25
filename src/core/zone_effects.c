#include "core/zone_effects.h"

/* In units: the start that a chase gives, beyond which it hurries, so that it stays in sight. */
static const float lead_across = 208, lead_upward = 112;
static const float updraught_grip = 0.7F, downdraught_share = 0.1F, push_on_rope = 0.04F;

const Zone *zone_find(const World *world, ZoneKind kind)
{
    const Map *map = world->map;
    for (int i = map->zone_count - 1; i >= 0; i--)
        if (map->zones[i].kind == kind && zone_holds(&map->zones[i], spot_of(world->body.at)))
            return &map->zones[i];
    return NULL;
}

void zone_retune(const Zone *zone, Tuning *tuning)
{
    const Gravity *gravity = &zone->gravity;
    if (gravity->share_of_earth > 0) {
        const float pull = tuning_gravity(tuning) * gravity->share_of_earth;
        tuning->jump_speed = tuning_jump_speed(tuning);
        tuning->gravity = pull;
        tuning->jump_model = JUMP_CLASSIC;
        return;
    }
    tuning->jump_model = gravity->jump_model;
    tuning->jump_speed = gravity->jump_speed;
    tuning->gravity = gravity->gravity;
    tuning->fall_speed = gravity->fall_speed;
    tuning->jump_cut = gravity->jump_cut;
    tuning->apex_gravity = gravity->apex_gravity;
}

float zone_blow(World *world)
{
    const Zone *zone = zone_find(world, ZONE_WIND);
    Body *body = &world->body;
    if (!zone || body->grounded || body->on_ladder)
        return 0;
    const Vec wind = vec_scale((Vec){(float)zone->way.col, (float)zone->way.row}, zone->speed);
    if (world->rope.held) {
        body->speed = vec_add(body->speed, vec_scale(wind, push_on_rope));
        return 0;
    }
    if (wind.y != 0 && body->speed.y * (float)zone->way.row < zone->speed)
        body->speed.y = approach(body->speed.y, wind.y,
                                 wind.y < 0 ? updraught_grip : downdraught_share * zone->speed);
    return wind.x;
}

static void advance(World *world, const Zone *zone, Actions actions)
{
    Chase *chase = &world->chases[zone->chase];
    const float lead = zone->way.col ? lead_across : lead_upward;
    const float depth = zone_depth(zone, world->body.at);
    const bool is_inside = zone_holds(zone, spot_of(world->body.at));
    if (chase->has_begun)
        chase->front += is_inside && depth - chase->front > lead ? 2 * zone->speed : zone->speed;
    else if (is_inside && actions.held)
        *chase = (Chase){true, depth - lead};
    if (chase->has_begun && is_inside && depth < chase->front && world->tuning.harm)
        world_kill(world);
}

void zone_chase(World *world, Actions actions)
{
    for (int i = 0; i < world->map->zone_count; i++)
        if (world->map->zones[i].kind == ZONE_CHASE)
            advance(world, &world->map->zones[i], actions);
}
