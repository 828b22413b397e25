#include "view/world/rope_line.h"

#include "core/line.h"
#include "core/pair/tether.h"
#include "core/rope/bends.h"
#include "core/terrain.h"
#include "view/world/anchor_marks.h"
#include "view/world/hero.h"

#define SPARK '*'

enum { SAG_PIECES = 8, TOSS_TICKS = 6, RECOIL_TICKS = 12 };

static void lay(const Painter *painter, Spot screen, uint32_t glyph, Ink ink)
{
    if (!painter_shows(painter, screen) || canvas_role(painter->canvas, screen) == ROLE_HARM)
        return;
    if (ink >= INK_CURVE) { /* a rival's, which hides nothing */
        painter_decorate_in_ink(painter, screen, glyph, ink);
        return;
    }
    const bool is_rope =
        painter->look.unicode && canvas_cell(painter->canvas, screen)->glyph > 0x7F;
    if ((ink == INK_SLACK || ink == INK_TETHER) &&
        canvas_role(painter->canvas, screen) != ROLE_AIR &&
        !(is_rope && canvas_role(painter->canvas, screen) == ROLE_THING))
        return;
    if (ink == INK_SLACK && !painter->look.unicode)
        glyph = strchr("|/\\", (int)glyph) ? ':' : '.';
    painter_mark(painter, screen, ink == INK_GOOD ? SPARK : glyph, ink, ROLE_THING);
}

/* A shallow line uses the height of its glyph to show where it crosses the cell. */
static uint32_t glyph_at(const Camera *camera, Spot screen, Vec from, Vec to)
{
    const Vec along = vec_sub(to, from);
    const float cols = fabsf(along.x) / CELL_WIDTH;
    const float rows = fabsf(along.y) / CELL_HEIGHT;
    if (rows > 0.7F * cols || cols == 0)
        return rows > 2.5F * cols ? '|' : along.x * along.y > 0 ? '\\' : '/';
    const Vec middle = camera_point_under(camera, screen);
    const float below = (from.y + (middle.x - from.x) * along.y / along.x - middle.y) *
                        (float)camera->zoom / CELL_HEIGHT;
    return below < -0.22F  ? (along.x * along.y > 0 ? '`' : '\'')
           : below < 0.08F ? '-'
           : below < 0.3F  ? '.'
                           : '_';
}

static void draw_straight(const Painter *painter, Vec from, Vec to, Ink ink)
{
    const Camera *camera = painter->camera;
    if (!painter->look.unicode) {
        for (Line line = line_between(camera_cell_of(camera, from), camera_cell_of(camera, to));
             line_next(&line);)
            lay(painter, line.at, glyph_at(camera, line.at, from, to), ink);
        return;
    }
    for (Line line = line_between(camera_dot_of(camera, from), camera_dot_of(camera, to));
         line_next(&line);) {
        const Spot screen = dot_cell(line.at);
        const bool is_rope = painter_role(painter, screen) == ROLE_THING;
        if (ink == INK_SLACK && line.at.col % 2 != line.at.row % 2)
            continue;
        lay(painter, screen,
            dot_added(is_rope ? canvas_cell(painter->canvas, screen)->glyph : 0, line.at), ink);
    }
}

void rope_line_sling(const Painter *painter, const Map *map, Vec from, Vec to, float sag, Ink ink)
{
    const int pieces = sag * (float)painter->camera->zoom < CELL_HEIGHT / 4.0F ? 1 : SAG_PIECES;
    Vec last = from;
    for (int piece = 1; piece <= pieces; piece++) {
        const float t = (float)piece / (float)pieces;
        Vec next = vec_add(from, vec_scale(vec_sub(to, from), t));
        const float lowest = next.y + 4 * sag * t * (1 - t);
        while (next.y + 1 <= lowest &&
               !tile_has(map_tile(map, spot_of((Vec){next.x, next.y + 1})), TRAIT_WALL))
            next.y++;
        draw_straight(painter, last, next, ink);
        last = next;
    }
}

/* A bend is at the very corner of a wall, and is drawn just outside it. */
static Vec outside_bend(const World *world, const Rope *rope, int number)
{
    const Vec bend = rope->bends[number].at;
    const Vec after = number + 1 < rope->bend_count ? rope->bends[number + 1].at
                                                    : terrain_drawn_at(world, &world->hero);
    const Vec outward = vec_add(vec_unit(vec_sub(bend, bends_before(rope, number))),
                                vec_unit(vec_sub(bend, after)));
    return vec_add(bend, (Vec){outward.x < 0 ? -1 : 1, outward.y < 0 ? -1 : 1});
}

static void draw_bent(const Painter *painter, const World *world, const Rope *rope, Vec from,
                      Vec hand, Ink ink)
{
    for (int i = 0; i < rope->bend_count; i++) {
        const Vec bend = outside_bend(world, rope, i);
        draw_straight(painter, from, bend, ink);
        from = bend;
    }
    /* The depth of a shallow parabola that is so much longer than its chord. */
    const float chord = vec_distance(bends_pivot(rope), world->hero.body.at);
    const float slack = rope->model == ROPE_MODERN && ink != INK_TETHER
                            ? rope->length - bends_length(rope) - chord - 0.5F
                            : 0;
    rope_line_sling(painter, world->map, from, hand, sqrtf(3 * chord * max_float(0, slack) / 8),
                    ink);
}

static void draw_held(const Painter *painter, const World *world, Vec hand, Ink ink)
{
    const Rope *rope = &world->hero.rope;
    const Spot anchor = anchor_marks_cell(painter, world, rope->anchor);
    draw_bent(painter, world, rope,
              rope->is_tether ? rope->anchor.at : camera_point_under(painter->camera, anchor), hand,
              ink);
}

void rope_line_draw_thrown(const Painter *painter, const Map *map, Vec tip, Vec hand, float sag)
{
    const Spot cell = camera_cell_of(painter->camera, tip);
    rope_line_sling(painter, map, tip, hand, sag, INK_ROPE);
    if (painter_role(painter, cell) != ROLE_HARM)
        painter_put(painter, cell, 'Y', PAPER_TARGET, ROLE_THING);
}

/* A throw with nothing to aim at goes out a little way first. */
static void draw_miss(const Painter *painter, const Map *map, const Effects *effects, Vec hand)
{
    const int age = effects_age(effects, DID_MISS) + (effects->missed_in_flight ? TOSS_TICKS : 1);
    const float fallen = (float)max_int(0, age - TOSS_TICKS) / (float)RECOIL_TICKS;
    const float out = age < TOSS_TICKS ? (float)age / (float)TOSS_TICKS : 1 - fallen * fallen;
    const Vec reach = vec_sub(effects_place(effects, DID_MISS), hand);
    if (fallen < 1)
        rope_line_draw_thrown(painter, map,
                              vec_add(hand, (Vec){reach.x * out, reach.y * out * (1 - fallen)}),
                              hand, 24 * fallen * (1 - fallen));
}

static Vec hand_of(const Painter *painter, const World *world)
{
    return camera_point_under(painter->camera, hero_head_cell(painter->camera, world));
}

void rope_line_draw_tether(const Painter *painter, const World *world, const World *partners)
{
    const Rope tether = tether_toward(world, &world->hero);
    draw_bent(painter, world, &tether, hand_of(painter, partners), hand_of(painter, world),
              tether_is_taut(world) ? INK_TETHER : INK_SLACK);
}

void rope_line_draw_rival(const Painter *painter, const World *world, Ink ink)
{
    if (world->hero.rope.held)
        draw_held(painter, world, hand_of(painter, world), ink);
    if (world->hero.hook.flying)
        draw_straight(painter, world->hero.hook.tip, hand_of(painter, world), ink);
}

/* It runs down the last straight of the rope, and reaches the hand as the window opens. */
static void draw_spark(const Painter *painter, const World *world, Vec hand, float nearness)
{
    const Vec pivot = bends_pivot(&world->hero.rope);
    const Spot cell =
        camera_cell_of(painter->camera, vec_add(pivot, vec_scale(vec_sub(hand, pivot), nearness)));
    if (painter_role(painter, cell) != ROLE_HARM)
        painter_put(painter, cell, '!', PAPER_EXIT, ROLE_THING);
}

void rope_line_draw(const Painter *painter, const World *world, const Effects *effects,
                    float release)
{
    const Vec hand = hand_of(painter, world);
    if (climber_hangs_on_hook(&world->hero) || (world->hero.rope.held && release >= 1))
        draw_held(painter, world, hand, release >= 1 ? INK_GOOD : INK_ROPE);
    if (release > 0 && release < 1)
        draw_spark(painter, world, hand, release);
    if (world->hero.hook.flying)
        rope_line_draw_thrown(painter, world->map, world->hero.hook.tip, hand, 0);
    else if (world_is_live(world) &&
             effects_age(effects, DID_MISS) < effects_age(effects, DID_HOOK))
        draw_miss(painter, world->map, effects, hand);
}
