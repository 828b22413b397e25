#include "core/terrain.h"

#include "core/crumble.h"

/* In units. A head is wider than it looks, since a player without key releases steps by cells. */
static const float head_half_width = 9, head_slack = 0.25F;

bool terrain_is_solid(const World *world, Spot spot)
{
    const Tile tile = map_tile(world->map, spot);
    if (tile == TILE_CRUMBLE)
        return crumble_stands(world, map_number(world->map, spot));
    if (tile == TILE_DOOR)
        return !(world->doors_open >> map_number(world->map, spot) & 1);
    if (tile == TILE_GATE)
        return world->gate_ticks[map_number(world->map, spot)] == 0;
    return tile_has(tile, TRAIT_WALL);
}

static bool is_in_floor(const Map *map, Spot spot)
{
    for (int side = -1; side <= 1; side += 2) {
        const Tile beside = map_tile(map, (Spot){spot.col + side, spot.row});
        if (!tile_has(beside, TRAIT_WALL) && beside != TILE_PLATFORM)
            return false;
    }
    return true;
}

/* A ladder bears the body at its top, and where it goes on up out of a floor. */
static bool is_ledge(const Map *map, Spot spot)
{
    const Tile tile = map_tile(map, spot);
    const Spot above = {spot.col, spot.row - 1};
    if (tile != TILE_LADDER)
        return tile == TILE_PLATFORM;
    return map_tile(map, above) != TILE_LADDER ||
           (is_in_floor(map, spot) && !is_in_floor(map, above));
}

static bool any_solid(const World *world, Area area, bool ledges_too)
{
    for (int row = area.first.row; row <= area.last.row; row++) {
        for (Spot spot = {area.first.col, row}; spot.col <= area.last.col; spot.col++) {
            if (map_tile(world->map, spot) != TILE_AIR &&
                (terrain_is_solid(world, spot) || (ledges_too && is_ledge(world->map, spot))))
                return true;
        }
    }
    return false;
}

static bool platform_in(const World *world, const Climber *climber, int index, Box box,
                        Box *platform)
{
    const Mover *mover = &world->map->movers[index];
    if (mover->kind != MOVER_PLATFORM || climber->passing >> index & 1 ||
        !boxes_overlap(box, mover->range))
        return false;
    *platform = mover_box(mover, world_clock(world, mover));
    return boxes_overlap(box, *platform);
}

bool terrain_has_room(const World *world, const Climber *climber, Vec at)
{
    const Box box = box_around(at, CLEAR_X, CLEAR_Y);
    Box platform;
    for (int i = 0; i < world->map->mover_count; i++)
        if (platform_in(world, climber, i, box, &platform))
            return false;
    return !any_solid(world, area_under(box), false);
}

bool terrain_has_floor_below(const Map *map, Spot spot)
{
    for (spot.row++; spot.row < map->rows; spot.row++) {
        if (tile_has(map_tile(map, spot), TRAIT_HAZARD))
            return false;
        if (tile_has(map_tile(map, spot), TRAIT_WALL) || is_ledge(map, spot))
            return true;
    }
    return false;
}

/* A move of at most a cell brings the leading edge into at most one new row or column. */
static bool tiles_stop(const World *world, Box box, Axis axis, double lead, double *reach,
                       bool dropping)
{
    const bool forward = *reach > lead;
    const double size = axis == AXIS_X ? CELL_WIDTH : CELL_HEIGHT;
    const double cells = axis == AXIS_X ? lead / CELL_WIDTH : lead / CELL_HEIGHT;
    const int line = forward ? ceil_int(cells) : floor_int(cells);
    if (forward ? *reach <= line * size : *reach >= line * size)
        return false;

    Area entered = area_under(box);
    if (axis == AXIS_X)
        entered.first.col = entered.last.col = line - !forward;
    else
        entered.first.row = entered.last.row = line - !forward;
    if (!any_solid(world, entered, axis == AXIS_Y && forward && !dropping))
        return false;
    *reach = line * size;
    return true;
}

static double *leading_edge(Box *box, Axis axis, bool forward)
{
    if (axis == AXIS_X)
        return forward ? &box->right : &box->left;
    return forward ? &box->bottom : &box->top;
}

/* Only a face that is ahead stops the body, so one that a platform overlaps can be pushed out. */
static bool platforms_stop(const World *world, const Climber *climber, Box box, Axis axis,
                           bool forward, double *reach)
{
    const double lead = *leading_edge(&box, axis, forward);
    bool stopped = false;
    *leading_edge(&box, axis, forward) = *reach;
    for (int i = 0; i < world->map->mover_count; i++) {
        Box platform;
        if (!platform_in(world, climber, i, box, &platform))
            continue;
        const double face = *leading_edge(&platform, axis, !forward);
        if (forward ? face >= lead : face <= lead) {
            *reach = *leading_edge(&box, axis, forward) = face;
            stopped = true;
        }
    }
    return stopped;
}

/* A partner's head bears a body as a `=` does, if the partner has a footing. */
static bool head_stops(const World *world, const Climber *climber, Vec from, double *reach)
{
    const Body *other = &partner_of(world, climber)->body;
    const double top = (double)other->at.y - CELL_HEIGHT + CLEAR_Y;
    const bool stops = (other->grounded || other->on_ladder) && *reach > top &&
                       (double)from.y + CLEAR_Y <= top + head_slack &&
                       fabsf(from.x - other->at.x) < head_half_width;
    *reach = stops ? top : *reach;
    return stops;
}

bool terrain_stops(const World *world, const Climber *climber, Vec from, Axis axis, float *to,
                   bool dropping)
{
    const float start = axis == AXIS_X ? from.x : from.y;
    if (*to == start)
        return false;

    const bool forward = *to > start;
    const double clear = (forward ? 1 : -1) * (axis == AXIS_X ? CLEAR_X : CLEAR_Y);
    const Box box = box_around(from, CLEAR_X, CLEAR_Y);
    double reach = *to + clear;
    bool stopped = tiles_stop(world, box, axis, start + clear, &reach, dropping);

    stopped |= platforms_stop(world, climber, box, axis, forward, &reach);
    if (world_is_pair(world) && axis == AXIS_Y && forward && !dropping)
        stopped |= head_stops(world, climber, from, &reach);
    if (stopped)
        *to = (float)(reach - clear);
    return stopped;
}

int terrain_rock_side(const World *world, const Climber *climber, float gap)
{
    const Body *body = &climber->body;
    for (int tries = 0, side = body->facing; tries < 2; tries++, side = -side) {
        const Vec beside = {body->at.x + (float)side * (CLEAR_X + gap), body->at.y};
        if (map_tile(world->map, spot_of(beside)) == TILE_ROCK)
            return side;
    }
    return 0;
}

/* Moves `best` over those columns, if that is nearer to the body than it is. */
static void prefer_over(float *best, float x, int first_col, int last_col)
{
    const float over =
        clamp_float(x, (float)first_col * CELL_WIDTH, (float)(last_col + 1) * CELL_WIDTH - 0.125F);
    if (fabsf(over - x) < fabsf(*best - x))
        *best = over;
}

Vec terrain_drawn_at(const World *world, const Climber *climber)
{
    const Vec at = climber->body.at;
    if (!climber->body.grounded || !world_is_live(world))
        return at;
    const Box feet = box_around(at, CLEAR_X, CLEAR_Y + 1);
    const Area under = area_under(feet);
    float x = INFINITY;
    for (Spot spot = {under.first.col, under.last.row}; spot.col <= under.last.col; spot.col++)
        if (any_solid(world, (Area){spot, spot}, true))
            prefer_over(&x, at.x, spot.col, spot.col);
    for (int i = 0; i < world->map->mover_count; i++) {
        const Mover *mover = &world->map->movers[i];
        Box platform;
        if (platform_in(world, climber, i, feet, &platform))
            prefer_over(&x, at.x, mover_spot(mover, world_clock(world, mover)).col,
                        mover_spot(mover, world_clock(world, mover)).col + mover->width - 1);
    }
    return (Vec){isfinite(x) ? x : at.x, at.y};
}

bool terrain_is_on_head(const World *world, const Climber *climber)
{
    const Vec at = climber->body.at;
    double reach = (double)at.y + CLEAR_Y + head_slack;
    const Box feet = box_around(at, CLEAR_X, CLEAR_Y + 1);
    const Area under = area_under(feet);
    return climber->body.grounded && head_stops(world, climber, at, &reach) &&
           !any_solid(world, (Area){{under.first.col, under.last.row}, under.last}, true);
}
