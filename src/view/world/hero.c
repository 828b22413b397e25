#include "view/world/hero.h"

#include <stdlib.h>

#include "core/line.h"
#include "core/pair/stance.h"
#include "core/pair/tether.h"
#include "core/rope/bends.h"
#include "core/terrain.h"
#include "view/world/sprite.h"

enum { STRIDE_UNITS = 12, LANDING_TICKS = 6, CHEER_TICKS = 20, CAUGHT_TICKS = 16, HAUL_TICKS = 9 };

_Static_assert(SPRITE_HERO + POSE_COUNT == SPRITE_FALLEN_SLAB, "each pose has a sprite");

static Pose pose_in_air(const World *world)
{
    const int way = actions_x(world->hero.last);
    if (world->hero.body.speed.y < 0)
        return POSE_RISING;
    const bool leans =
        world->tuning.wall_slide && way && terrain_rock_side(world, &world->hero, 1) == way;
    return leans ? POSE_SLIDING : POSE_FALLING;
}

static Pose pose_on_ground(const World *world, const Effects *effects)
{
    const float speed = world->hero.body.speed.x;
    if (stance_is_anchor(&world->hero))
        return world->hero.stance == STANCE_HAULING ? POSE_HAULING : POSE_DUG_IN;
    if (world->hero.strain_ticks > 0)
        return POSE_SLIDING;
    if (effects_age(effects, DID_LAND) < LANDING_TICKS)
        return POSE_LANDING;
    if (fabsf(speed) < 0.3F)
        return POSE_STANDING;
    return world->hero.body.on_ice && actions_x(world->hero.last) != sign_of(speed) ? POSE_SLIDING
                                                                                    : POSE_RUNNING;
}

Pose hero_pose(const World *world, const Effects *effects)
{
    static const Pose of_state[STATE_COUNT] = {[STATE_SWING] = POSE_SWINGING,
                                               [STATE_LADDER] = POSE_CLIMBING,
                                               [STATE_DEAD] = POSE_DYING,
                                               [STATE_WON] = POSE_WINNING,
                                               [STATE_STUNNED] = POSE_STUNNED};
    const State state = world_state(world);
    if (state == STATE_SWING && world->hero.rope.is_tether)
        return effects_age(effects, DID_CATCH) < CAUGHT_TICKS ? POSE_CAUGHT : POSE_DANGLING;
    return state == STATE_AIR      ? pose_in_air(world)
           : state == STATE_GROUND ? pose_on_ground(world, effects)
                                   : of_state[state];
}

static int frame_of(const Painter *painter, const World *world, const Effects *effects, Pose pose)
{
    const Body *body = &world->hero.body;
    if (pose == POSE_SWINGING || pose == POSE_DANGLING)
        return (bends_pivot(&world->hero.rope).x - body->at.x) * (float)body->facing < 0;
    if (painter->look.detail == DETAIL_PLAIN)
        return 0;
    if (pose == POSE_DYING)
        return (DEAD_TICKS - world->dead_ticks) * max_int(2, painter->camera->zoom) / DEAD_TICKS;
    if (pose == POSE_HAULING || pose == POSE_STUNNED)
        return world->tick / (pose == POSE_HAULING ? HAUL_TICKS : CHEER_TICKS);
    if (pose == POSE_WINNING)
        return effects_age(effects, DID_WIN) / CHEER_TICKS;
    return floor_int((pose == POSE_CLIMBING ? body->at.y : body->at.x * (float)body->facing) /
                     (float)STRIDE_UNITS);
}

static bool faces_left(const World *world, Pose pose)
{
    return pose == POSE_HAULING ? tether_pivot(world, &world->hero).x < world->hero.body.at.x
                                : world->hero.body.facing < 0;
}

Spot hero_head_cell(const Camera *camera, const World *world)
{
    const Spot feet = camera_feet_of(camera, terrain_drawn_at(world, &world->hero));
    return (Spot){feet.col, feet.row - camera->zoom + 1};
}

static void draw_thread(const Painter *painter, Spot cell, Spot step, bool is_tip)
{
    const bool ripples = wrap_int(cell.col + painter->clock / 8, 3) == 0;
    const uint32_t glyph = step.row && painter->camera->zoom == 1 ? (uint32_t)line_glyph(step)
                           : ripples                              ? '-'
                                                                  : '~';
    if (painter_role(painter, cell) != ROLE_AIR)
        return;
    if (is_tip || painter->camera->zoom == 1)
        painter_mark(painter, cell, glyph, INK_SCARF, ROLE_AIR);
    else
        painter_put(painter, cell, glyph, PAPER_SCARF, ROLE_AIR);
}

/* It starts at the neck. Where it is painted, each cell shares a side with the last, so that it
 * holds together. */
static void draw_scarf(const Painter *painter, const Scarf *scarf, Spot neck)
{
    const bool is_painted = painter->camera->zoom > 1;
    const float scale = (float)painter->camera->zoom * (is_painted ? 0.7F : 1);
    Spot last = neck;
    for (int knot = 0; knot < SCARF_KNOTS; knot++) {
        const Vec offset = scarf->knots[knot];
        const Spot end = {neck.col + floor_int(offset.x * scale / CELL_WIDTH + 0.5),
                          neck.row + floor_int(offset.y * scale / CELL_HEIGHT + 0.5)};
        for (Line line = line_between(last, end); line_next(&line);) {
            const bool is_tip = knot == SCARF_KNOTS - 1 && spot_equal(line.at, end);
            if (is_painted && !is_tip && line.step.row && line.step.col)
                draw_thread(painter, (Spot){line.at.col, line.at.row - line.step.row}, line.step,
                            false);
            if (!spot_equal(line.at, last))
                draw_thread(painter, line.at, line.step, is_tip);
        }
        last = end;
    }
}

void hero_draw(const Painter *painter, const World *world, const Effects *effects)
{
    const Camera *camera = painter->camera;
    const Spot head = hero_head_cell(camera, world);
    const Spot shown = camera_nearest_cell(camera, head);
    const int tiles_above =
        camera_to_map(camera, shown).row - spot_of(terrain_drawn_at(world, &world->hero)).row;
    if (tiles_above > 0 && !world->dead_ticks) {
        canvas_printf(painter->canvas, shown, 8, palette_paper(painter->look.depth, PAPER_HEAD),
                      "^%d", tiles_above);
        return;
    }
    const Pose pose = hero_pose(world, effects);
    const int bottom = camera->frame.row + camera->frame.rows - 1;
    /* Before the first step it hangs still. */
    const Vec hanging = {-3.0F * (float)world->hero.body.facing, 0};
    const Scarf still = {{hanging, hanging, vec_scale(hanging, 2)}};
    if ((effects->clock || camera->zoom > 1) && pose != POSE_DYING)
        draw_scarf(painter, effects->clock ? &effects->scarf : &still,
                   (Spot){shown.col - (camera->zoom > 1) * world->hero.body.facing,
                          shown.row + (camera->zoom > 2)});
    sprite_draw(painter, sprite_of(SPRITE_HERO + (int)pose),
                (Placing){.foot = {shown.col, min_int(shown.row + camera->zoom - 1, bottom)},
                          .width = 1,
                          .frame = frame_of(painter, world, effects, pose),
                          .role = ROLE_THING,
                          .mirrored = faces_left(world, pose),
                          .in_front = true});
}

void hero_draw_partner(const Painter *painter, const World *world, const Effects *effects,
                       Spot other)
{
    const Pose pose = hero_pose(world, effects);
    const int zoom = painter->camera->zoom;
    Spot head = camera_nearest_cell(painter->camera, hero_head_cell(painter->camera, world));
    if (head.row == other.row && abs(head.col - other.col) < zoom) {
        /* By where they are, and not by their cells, or two who run together would swap sides. */
        const float gap = world->hero.body.at.x - world->partner.body.at.x;
        const int way = gap == 0 ? -world->partner.body.facing : sign_of(gap);
        const bool is_walled =
            painter_role(painter, (Spot){other.col + way * zoom, head.row}) == ROLE_FACE;
        head.col = other.col + (is_walled ? -way : way) * zoom;
    }
    sprite_draw(painter, sprite_of(SPRITE_HERO + (int)pose),
                (Placing){.foot = {head.col, head.row + zoom - 1},
                          .width = 1,
                          .frame = frame_of(painter, world, effects, pose),
                          .role = ROLE_THING,
                          .mirrored = faces_left(world, pose),
                          .in_front = true,
                          .is_partner = true});
}

void hero_draw_ghost(const Painter *painter, const Ghost *ghost, int tick)
{
    const Vec *now = ghost_place(ghost, tick);
    const Vec *before = ghost_place(ghost, max_int(0, tick - 1));
    if (!now)
        return;
    const Vec speed = before ? vec_sub(*now, *before) : (Vec){0, 0};
    const Pose pose = painter->camera->zoom == 1 ? POSE_STANDING
                      : speed.y < 0              ? POSE_RISING
                      : speed.y > 0              ? POSE_FALLING
                      : speed.x != 0             ? POSE_RUNNING
                                                 : POSE_STANDING;
    sprite_draw(painter, sprite_of(SPRITE_HERO + (int)pose),
                (Placing){.foot = camera_feet_of(painter->camera, *now),
                          .width = 1,
                          .frame = painter->clock ? floor_int(now->x / (float)STRIDE_UNITS) : 0,
                          .role = ROLE_THING,
                          .mirrored = speed.x < 0,
                          .in_front = true,
                          .is_ghost = true,
                          .ghost_ink = INK_GHOST});
}

void hero_draw_rival(const Painter *painter, const World *world, Ink ink)
{
    static const Effects none;
    const Pose pose = hero_pose(world, &none);
    sprite_draw(
        painter, sprite_of(SPRITE_HERO + (int)pose),
        (Placing){.foot = camera_feet_of(painter->camera, terrain_drawn_at(world, &world->hero)),
                  .width = 1,
                  .frame = frame_of(painter, world, &none, pose),
                  .role = ROLE_THING,
                  .mirrored = world->hero.body.facing < 0,
                  .in_front = true,
                  .is_ghost = true,
                  .ghost_ink = ink});
    /* Where there are colours enough, its head is a block of its own. */
    const Spot head = hero_head_cell(painter->camera, world);
    const Pen pen = canvas_pen(painter->canvas, ink, PAPER_PAGE);
    if (painter->look.depth >= DEPTH_256 && painter_shows(painter, head) &&
        canvas_cell(painter->canvas, head)->glyph == '&')
        canvas_set(painter->canvas, head, '&', (Pen){pen.back, pen.fore, 0}, ROLE_THING);
}
