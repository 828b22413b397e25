#include "view/rope_line.h"

#include "core/rope/bends.h"
#include "core/terrain.h"
#include "view/line.h"

enum { BRAILLE = 0x2800, DOT_UNITS = 4, DOTS_ACROSS = 2, DOTS_DOWN = 4 };

typedef struct {
    Canvas *canvas;
    const Camera *camera;
    bool dots;
} Brush;

/* A point on the rope, and the cell that stands for it. */
typedef struct {
    Vec at;
    Spot spot;
} Knot;

static void add_dot(const Brush *brush, Spot dot)
{
    static const uint8_t bits[DOTS_DOWN][DOTS_ACROSS] = {{1, 8}, {2, 16}, {4, 32}, {64, 128}};
    const Spot spot = {floor_int((double)dot.col / DOTS_ACROSS),
                       floor_int((double)dot.row / DOTS_DOWN)};
    const Spot screen = camera_to_screen(brush->camera, spot);
    if (!rect_holds(brush->camera->frame, screen))
        return;
    const uint32_t old = canvas_cell(brush->canvas, screen)->glyph;
    const uint32_t bit = bits[wrap_int(dot.row, DOTS_DOWN)][wrap_int(dot.col, DOTS_ACROSS)];
    canvas_mark(brush->canvas, screen, ((old & ~0xFFU) == BRAILLE ? old : BRAILLE) | bit, INK_ROPE);
}

static Spot dot_of(Vec at)
{
    return (Spot){floor_int(at.x / DOT_UNITS), floor_int(at.y / DOT_UNITS)};
}

static Spot end_at(Knot knot, bool dots)
{
    return dots ? dot_of(knot.at) : knot.spot;
}

static Knot knot_at(Vec at)
{
    return (Knot){at, spot_of(at)};
}

static void draw_stretch(const Brush *brush, Knot from, Knot to)
{
    Line line = line_between(end_at(from, brush->dots), end_at(to, brush->dots));
    while (line_next(&line)) {
        if (brush->dots)
            add_dot(brush, line.at);
        else if (!spot_equal(line.at, from.spot))
            camera_mark(brush->camera, brush->canvas, line.at, (uint32_t)line_glyph(line.step),
                        INK_ROPE);
    }
}

/*
 * From 0, the anchor, to one past the last bend, the body. A bend is at the very corner of a wall,
 * and is drawn in the open cell outside it.
 */
static Knot knot_of(const World *world, int number)
{
    const Rope *rope = &world->rope;
    if (number == 0)
        return (Knot){rope->anchor.at, rope->anchor.spot};
    if (number > rope->bend_count)
        return knot_at(terrain_drawn_at(world));
    const Vec before = bends_before(rope, number - 1);
    const Vec bend = rope->bends[number - 1].at;
    const Vec after = number < rope->bend_count ? rope->bends[number].at : terrain_drawn_at(world);
    const Vec outward = vec_add(vec_unit(vec_sub(bend, before)), vec_unit(vec_sub(bend, after)));
    return knot_at(vec_add(bend, (Vec){outward.x < 0 ? -1 : 1, outward.y < 0 ? -1 : 1}));
}

static void draw_held(const Brush *brush, const World *world)
{
    const Rope *rope = &world->rope;
    for (int i = 0; i <= rope->bend_count; i++)
        draw_stretch(brush, knot_of(world, i), knot_of(world, i + 1));
    const bool ring =
        rope->anchor.mover != NO_MOVER || map_tile(world->map, rope->anchor.spot) == TILE_RING;
    camera_mark(brush->camera, brush->canvas, rope->anchor.spot, ring ? 'O' : '+', INK_TARGET);
}

void rope_line_draw(Canvas *canvas, const Camera *camera, const World *world, Look look)
{
    const Brush brush = {canvas, camera, look.unicode};
    if (world->hook.flying) {
        const Knot tip = knot_at(world->hook.tip);
        draw_stretch(&brush, tip, knot_at(terrain_drawn_at(world)));
        camera_mark(camera, canvas, tip.spot, 'Y', INK_TARGET);
    }
    if (world->rope.held)
        draw_held(&brush, world);
}
