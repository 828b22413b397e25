/* A rectangle of a map with a rule of its own: wind, another gravity, or a wall that chases. */
#pragma once

#include "core/geometry.h"
#include "core/tuning.h"

typedef enum { ZONE_WIND, ZONE_GRAVITY, ZONE_CHASE, ZONE_KIND_COUNT } ZoneKind;

/* Either a planet's pull on the level's own jump, or another kind of jump altogether. */
typedef struct {
    float share_of_earth; /* 0 for a kind of jump */
    JumpModel jump_model;
    float jump_speed, gravity, fall_speed, jump_cut, apex_gravity;
} Gravity;

typedef struct {
    ZoneKind kind;
    Area area;
    Spot way;    /* of a wind or a chase: along one axis */
    float speed; /* in units a tick */
    Gravity gravity;
    int chase; /* its index among the chases */
} Zone;

/* One that reaches the map's top goes on into the sky. */
static inline bool zone_holds(const Zone *zone, Spot spot)
{
    return area_holds(zone->area, (Spot){spot.col, max_int(0, spot.row)});
}

/* How many units a point is past the edge that the zone's way starts from. */
static inline float zone_depth(const Zone *zone, Vec at)
{
    const Spot last = {zone->area.last.col + 1, zone->area.last.row + 1};
    const Vec edge = spot_corner(zone->way.col + zone->way.row > 0 ? zone->area.first : last);
    return vec_dot(vec_sub(at, edge), (Vec){(float)zone->way.col, (float)zone->way.row});
}
