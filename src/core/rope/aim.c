#include "core/rope/aim.h"

#include "core/bird.h"
#include "core/rings.h"
#include "core/rope/raycast.h"
#include "core/terrain.h"

/* In units. */
enum {
    LEAST_RISE = 8,      /* an anchor is at least this far above the body */
    MOST_BEHIND = 12,    /* a ring just passed still counts as ahead */
    LEAST_MOVE = 32,     /* from one hold in rock to the next */
    CLICK_SLACK = 20,    /* a click this near to a ring means the ring */
    ROCK_PENALTY = 4096, /* any ring beats any rock; replays rest on its rounding in ties */
    BEHIND_COLS = MOST_BEHIND / CELL_WIDTH + 1,
};
/* An anchor stands just off its face, so that the line to it is clear. */
static const float stand_off = 0.25F;

typedef struct {
    const World *world;
    const Climber *climber;
    bool clicked;
    Vec request; /* the click, or the place that would give the best swing */
    bool found;
    float cost;
    Anchor best;
} Choice;

static bool suits_key(const World *world, const Climber *climber, Anchor anchor, bool ring)
{
    const Vec offset = vec_sub(anchor.at, climber->body.at);
    const float ahead = offset.x * (float)climber->body.facing;
    const Rope *rope = &climber->rope;
    const bool is_hooked = climber_hangs_on_hook(climber);
    const bool is_overhead = climber->hook.aim_up_ticks > 0 && fabsf(offset.x) < -offset.y;
    if (is_overhead && offset.y <= -LEAST_RISE &&
        (!is_hooked || anchor.at.y < rope->anchor.at.y - (float)LEAST_RISE))
        return true;
    if (offset.y > -LEAST_RISE || ahead < (float)(ring && !is_hooked ? -MOST_BEHIND : 0))
        return false;
    if (!is_hooked)
        return true;
    if (anchor.mover != NO_MOVER && anchor.mover == rope->anchor.mover)
        return false;
    /* Onward only, or a repeating key would hop between two anchors. */
    const float onward = (anchor.at.x - rope->anchor.at.x) * (float)climber->body.facing;
    if (ring)
        return onward > 0 || (onward > -MOST_BEHIND && anchor.at.y < rope->anchor.at.y);
    return onward >= (float)LEAST_MOVE && !rings_is_ring(world->map, rope->anchor);
}

static void consider(Choice *choice, Anchor anchor, bool ring)
{
    const World *world = choice->world;
    const Climber *climber = choice->climber;
    const float miss = vec_distance(anchor.at, choice->request);
    const float cost = miss + (float)(ring ? 0 : ROCK_PENALTY);
    Spot blocker;
    if ((choice->found && cost >= choice->cost) ||
        vec_distance(anchor.at, climber->body.at) > world->tuning.rope_reach ||
        (choice->clicked ? miss > (float)CLICK_SLACK : !suits_key(world, climber, anchor, ring)) ||
        raycast_blocked(world, climber->body.at, anchor.at, RAY_HOOK, &blocker))
        return;
    choice->found = true;
    choice->cost = cost;
    choice->best = anchor;
}

static bool grips(const World *world, Spot spot)
{
    return world->tuning.hook != HOOK_RINGS && tile_has(map_tile(world->map, spot), TRAIT_GRIP) &&
           terrain_is_solid(world, spot);
}

/* The key hooks only undersides: a hold in a wall would swing the body into it. */
static void consider_rock(Choice *choice, Spot spot)
{
    const World *world = choice->world;
    const Spot below = {spot.col, spot.row + 1};
    Anchor anchor = {spot_centre(spot), spot, NO_MOVER};
    anchor.at.y += CELL_HEIGHT / 2.0F + stand_off;
    if (grips(world, spot) && !terrain_is_solid(world, below))
        consider(choice, anchor, false);
}

static void search_grid(Choice *choice)
{
    const World *world = choice->world;
    const Climber *climber = choice->climber;
    const Map *map = world->map;
    const double reach = world->tuning.rope_reach + CELL_HEIGHT;
    Area area = area_under(box_around(climber->body.at, reach, reach));
    /* The key hooks nothing far behind, so half of the reach need not be searched. */
    const bool only_ahead = !choice->clicked && climber->hook.aim_up_ticks == 0;
    if (only_ahead && climber->body.facing > 0)
        area.first.col = spot_of(climber->body.at).col - BEHIND_COLS;
    else if (only_ahead)
        area.last.col = spot_of(climber->body.at).col + BEHIND_COLS;
    if (!choice->clicked)
        area.last.row = spot_of(climber->body.at).row;
    for (int i = map_hold_from(map, area.first);
         i < map->hold_count && map->holds[i].row <= area.last.row;) {
        const Spot spot = map->holds[i++];
        if (!area_holds(area, spot))
            i = map_hold_from(map, (Spot){area.first.col, spot.row + (spot.col > area.last.col)});
        else if (tile_has(map_tile(map, spot), TRAIT_RING) && rings_is_whole(world, spot))
            consider(choice, (Anchor){spot_centre(spot), spot, NO_MOVER}, true);
        else if (!choice->clicked)
            consider_rock(choice, spot);
    }
}

static void search(Choice *choice)
{
    const World *world = choice->world;
    const Climber *climber = choice->climber;
    const Map *map = world->map;
    const MoverSet shunned = map->flying && bird_is_restless(world) ? map->flying : 0;
    for (int i = 0; i < map->mover_count; i++) {
        if (rings_mover_holds(world, climber, i) && !(shunned >> i & 1)) {
            const Vec at = rings_mover_centre(world, i);
            consider(choice, (Anchor){at, spot_of(at), i}, true);
        }
    }
    search_grid(choice);
}

/* Where a line from the body enters a cell, drawn back to just outside it. */
static Vec entry_point(Vec from, Vec to, Spot spot)
{
    const Vec along = vec_sub(to, from);
    const Box cell =
        box_around(spot_centre(spot), CELL_WIDTH / 2.0 + stand_off, CELL_HEIGHT / 2.0 + stand_off);
    const double x = along.x != 0 ? ((along.x > 0 ? cell.left : cell.right) - from.x) / along.x : 0;
    const double y = along.y != 0 ? ((along.y > 0 ? cell.top : cell.bottom) - from.y) / along.y : 0;
    return vec_add(from, vec_scale(along, clamp_float((float)(x > y ? x : y), 0, 1)));
}

/* The classic rope goes through rock to any point; the modern one stops at it. */
static Anchor anchor_anywhere(const World *world, const Climber *climber, Vec point)
{
    Spot spot;
    if (world->tuning.rope_model == ROPE_MODERN &&
        raycast_blocked(world, climber->body.at, point, RAY_HOOK, &spot))
        return (Anchor){entry_point(climber->body.at, point, spot), spot, NO_MOVER};
    return (Anchor){point, spot_of(point), NO_MOVER};
}

bool aim_by_itself(const World *world, const Climber *climber, Anchor *anchor)
{
    const Tuning *tuning = &world->tuning;
    if (tuning->hook == HOOK_NONE)
        return false;

    const Vec ideal = {climber->hook.aim_up_ticks ? 0 : 0.5F * (float)climber->body.facing, -0.7F};
    Choice choice = {.world = world,
                     .climber = climber,
                     .request = vec_add(climber->body.at, vec_scale(ideal, tuning->rope_reach))};
    search(&choice);
    *anchor = choice.best;
    if (choice.found || tuning->hook != HOOK_ANYWHERE)
        return choice.found;
    *anchor = anchor_anywhere(world, climber, choice.request);
    return true;
}

bool aim_at(const World *world, const Climber *climber, Vec point, Anchor *anchor)
{
    const Vec from = climber->body.at;
    if (world->tuning.hook == HOOK_ANYWHERE) {
        *anchor = anchor_anywhere(world, climber, point);
        return true;
    }
    Choice choice = {.world = world, .climber = climber, .clicked = true, .request = point};
    search(&choice);
    *anchor = choice.best;
    if (choice.found)
        return true;

    const Vec end =
        vec_add(from, vec_scale(vec_unit(vec_sub(point, from)), world->tuning.rope_reach));
    *anchor = (Anchor){end, spot_of(end), NO_MOVER};
    if (!raycast_blocked(world, from, end, RAY_HOOK, &anchor->spot))
        return false;
    anchor->at = entry_point(from, end, anchor->spot);
    return grips(world, anchor->spot);
}
