#include "core/zone_effects.h"

/* In units: the start that a chase gives, beyond which it hurries, so that it stays in sight. */
static const float lead_across = 208, lead_upward = 112;
static const float updraught_grip = 0.7F, downdraught_share = 0.1F, push_on_rope = 0.04F;

const Zone *zone_find(const World *world, const Climber *climber, ZoneKind kind)
{
    const Map *map = world->map;
    for (int i = map->zone_count - 1; i >= 0; i--)
        if (map->zones[i].kind == kind && zone_holds(&map->zones[i], spot_of(climber->body.at)))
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

float zone_blow(World *world, Climber *climber)
{
    const Zone *zone = zone_find(world, climber, ZONE_WIND);
    Body *body = &climber->body;
    if (!zone || body->grounded || body->on_ladder)
        return 0;
    const Vec wind = vec_scale((Vec){(float)zone->way.col, (float)zone->way.row}, zone->speed);
    if (climber->rope.held) {
        body->speed = vec_add(body->speed, vec_scale(wind, push_on_rope));
        return 0;
    }
    if (wind.y != 0 && body->speed.y * (float)zone->way.row < zone->speed)
        body->speed.y = approach(body->speed.y, wind.y,
                                 wind.y < 0 ? updraught_grip : downdraught_share * zone->speed);
    return wind.x;
}

/* It keeps up with whoever is last. */
static void advance(World *world, const Zone *zone, bool is_steered)
{
    Chase *chase = &world->chases[zone->chase];
    const float lead = zone->way.col ? lead_across : lead_upward;
    float depth = INFINITY;
    for (int i = 0; i < world->climber_count; i++)
        if (zone_holds(zone, spot_of(world->climbers[i].body.at)))
            depth = min_float(depth, zone_depth(zone, world->climbers[i].body.at));
    const bool is_inside = isfinite(depth);
    if (chase->has_begun)
        chase->front += is_inside && depth - chase->front > lead ? 2 * zone->speed : zone->speed;
    else if (is_inside && is_steered)
        *chase = (Chase){true, depth - lead};
    if (chase->has_begun && depth < chase->front && world->tuning.harm)
        world_kill(world);
}

void zone_chase(World *world, bool is_steered)
{
    for (int i = 0; i < world->map->zone_count; i++)
        if (world->map->zones[i].kind == ZONE_CHASE)
            advance(world, &world->map->zones[i], is_steered);
}
