#include "view/world/hero.h"

#include "core/line.h"
#include "core/rope/bends.h"
#include "core/terrain.h"
#include "view/world/sprite.h"

enum { STRIDE_UNITS = 12, LANDING_TICKS = 6, CHEER_TICKS = 20 };

/* They face right. A swing's two frames have the rope ahead, and behind. */
static const Sprite poses[POSE_COUNT] = {
    [POSE_STANDING] = {.ink = INK_PLAYER,
                       .paper = PAPER_TUNIC,
                       .frames = {{"@"}, {" @ \n/{A}\\"}, {" @ \n/{V}\\\n| |"}}},
    [POSE_RUNNING] = {.ink = INK_PLAYER,
                      .paper = PAPER_TUNIC,
                      .frames = {{"@"},
                                 {" @ \n/{|}>", " @ \n_{|}\\", " @ \n<{|}\\", " @ \n/{|}_"},
                                 {" @ \n<{V}\\\n/ >", " @ \n {V}>\n-| ", " @ \n/{V}/\n< \\",
                                  " @ \n<{V} \n |>"}}},
    [POSE_RISING] = {.ink = INK_PLAYER,
                     .paper = PAPER_TUNIC,
                     .frames = {{" @'"}, {" @/\n/{|}>"}, {" @/\n/{V} \n/ >"}}},
    [POSE_FALLING] = {.ink = INK_PLAYER,
                      .paper = PAPER_TUNIC,
                      .frames = {{"`@'"}, {"\\@/\n {A} "}, {"\\@/\n {V} \n/ \\"}}},
    [POSE_LANDING] = {.ink = INK_PLAYER,
                      .paper = PAPER_TUNIC,
                      .frames = {{".@."}, {" @ \n<{_}>"}, {"   \n_@_\n<{V}>"}}},
    [POSE_SWINGING] = {.ink = INK_PLAYER,
                       .paper = PAPER_TUNIC,
                       .frames = {{"@"},
                                  {" @/\n/{/} ", "\\@ \n {\\}_"},
                                  {" @/\n {V} \n// ", "\\@ \n {V} \n \\\\"}}},
    [POSE_SLIDING] = {.ink = INK_PLAYER,
                      .paper = PAPER_TUNIC,
                      .frames = {{"`@ "}, {"\\@ \n<{|} "}, {"\\@/\n {V}-\n <\\"}}},
    [POSE_CLIMBING] = {.ink = INK_PLAYER,
                       .paper = PAPER_TUNIC,
                       .frames = {{"`@,", ",@'"},
                                  {"\\@ \n {A}>", " @/\n<{A} "},
                                  {"\\@ \n {V}\\\n| >", " @/\n/{V} \n< |"}}},
    [POSE_DYING] = {.ink = INK_PLAYER,
                    .paper = PAPER_ALARM,
                    .frames = {{"-@-", ".@."},
                               {"\\@/\n/{x}\\", "   \n_@_"},
                               {"\\@/\n-{x}-\n/ \\", "   \n_@_\n/{x}\\", "   \n   \n_@_"}}},
    [POSE_WINNING] = {.ink = INK_PLAYER,
                      .paper = PAPER_TUNIC,
                      .frames = {{"\\@/", "'@'"},
                                 {"\\@/\n {A} ", "_@/\n {A} "},
                                 {"\\@/\n {V} \n/ \\", " @/\n<{V} \n| |"}}},
};

static Pose pose_in_air(const World *world)
{
    const int way = actions_x(world->last);
    if (world->body.speed.y < 0)
        return POSE_RISING;
    const bool leans = world->tuning.wall_slide && way && terrain_rock_side(world, 1) == way;
    return leans ? POSE_SLIDING : POSE_FALLING;
}

static Pose pose_on_ground(const World *world, const Effects *effects)
{
    const float speed = world->body.speed.x;
    if (effects_age(effects, DID_LAND) < LANDING_TICKS)
        return POSE_LANDING;
    if (fabsf(speed) < 0.3F)
        return POSE_STANDING;
    return world->body.on_ice && actions_x(world->last) != sign_of(speed) ? POSE_SLIDING
                                                                          : POSE_RUNNING;
}

Pose hero_pose(const World *world, const Effects *effects)
{
    static const Pose of_state[STATE_COUNT] = {[STATE_SWING] = POSE_SWINGING,
                                               [STATE_LADDER] = POSE_CLIMBING,
                                               [STATE_DEAD] = POSE_DYING,
                                               [STATE_WON] = POSE_WINNING};
    const State state = world_state(world);
    return state == STATE_AIR      ? pose_in_air(world)
           : state == STATE_GROUND ? pose_on_ground(world, effects)
                                   : of_state[state];
}

static int frame_of(const Painter *painter, const World *world, const Effects *effects, Pose pose)
{
    const Body *body = &world->body;
    if (pose == POSE_SWINGING)
        return (bends_pivot(&world->rope).x - body->at.x) * (float)body->facing < 0;
    if (painter->look.detail == DETAIL_PLAIN)
        return 0;
    if (pose == POSE_DYING)
        return (DEAD_TICKS - world->dead_ticks) * max_int(2, painter->camera->zoom) / DEAD_TICKS;
    if (pose == POSE_WINNING)
        return effects_age(effects, DID_WIN) / CHEER_TICKS;
    return floor_int((pose == POSE_CLIMBING ? body->at.y : body->at.x * (float)body->facing) /
                     (float)STRIDE_UNITS);
}

Spot hero_head_cell(const Camera *camera, const World *world)
{
    const Spot feet = camera_feet_of(camera, terrain_drawn_at(world));
    return (Spot){feet.col, feet.row - camera->zoom + 1};
}

/* It starts at the neck, and ripples where it streams out level. */
static void draw_scarf(const Painter *painter, const Scarf *scarf, Spot neck)
{
    const float zoom = (float)painter->camera->zoom;
    Spot last = neck;
    for (int knot = 0; knot < SCARF_KNOTS; knot++) {
        const Vec offset = scarf->knots[knot];
        const Spot end = {neck.col + floor_int(offset.x * zoom / CELL_WIDTH + 0.5),
                          neck.row + floor_int(offset.y * zoom / CELL_HEIGHT + 0.5)};
        for (Line line = line_between(last, end); line_next(&line);) {
            const bool ripples = wrap_int(line.at.col - neck.col + painter->clock / 8, 3) == 0;
            const uint32_t glyph = line.step.row ? (uint32_t)line_glyph(line.step)
                                   : ripples     ? '-'
                                                 : '~';
            if (spot_equal(line.at, last) || painter_role(painter, line.at) != ROLE_AIR)
                continue;
            painter_mark(painter, line.at, glyph, INK_SCARF, ROLE_AIR);
        }
        last = end;
    }
}

void hero_draw(const Painter *painter, const World *world, const Effects *effects)
{
    const Camera *camera = painter->camera;
    const Spot head = hero_head_cell(camera, world);
    const Spot shown = camera_nearest_cell(camera, head);
    const int tiles_above = camera_to_map(camera, shown).row - spot_of(terrain_drawn_at(world)).row;
    if (tiles_above > 0 && !world->dead_ticks) {
        canvas_printf(painter->canvas, shown, 8, palette_paper(painter->look.depth, PAPER_HEAD),
                      "^%d", tiles_above);
        return;
    }
    const Pose pose = hero_pose(world, effects);
    const int bottom = camera->frame.row + camera->frame.rows - 1;
    if (effects->clock && pose != POSE_DYING)
        draw_scarf(painter, &effects->scarf, shown);
    sprite_draw(painter, &poses[pose],
                (Placing){.foot = {shown.col, min_int(shown.row + camera->zoom - 1, bottom)},
                          .width = 1,
                          .frame = frame_of(painter, world, effects, pose),
                          .role = ROLE_THING,
                          .mirrored = world->body.facing < 0,
                          .in_front = true});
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
    sprite_draw(painter, &poses[pose],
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
    sprite_draw(painter, &poses[pose],
                (Placing){.foot = camera_feet_of(painter->camera, terrain_drawn_at(world)),
                          .width = 1,
                          .frame = frame_of(painter, world, &none, pose),
                          .role = ROLE_THING,
                          .mirrored = world->body.facing < 0,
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
