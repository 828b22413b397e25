#include "scenes/editor/thing_art.h"

#include "core/line.h"
#include "view/world/zone_art.h"

static const struct {
    char glyph;
    Paper paper;
    Ink ink;
} looks[MOVER_KIND_COUNT] = {[MOVER_PLATFORM] = {'=', PAPER_LIFT, INK_WOOD},
                             [MOVER_RING] = {'o', PAPER_RING, INK_RING},
                             [MOVER_BAT] = {'w', PAPER_ALARM, INK_HAZARD},
                             [MOVER_URCHIN] = {'u', PAPER_ALARM, INK_HAZARD},
                             [MOVER_BEETLE] = {'b', PAPER_ALARM, INK_HAZARD},
                             [MOVER_RAIL] = {'o', PAPER_RING, INK_RING},
                             [MOVER_BIRD] = {'B', PAPER_FEATHERS, INK_GOLD}};

static void put(const Painter *painter, Spot spot, int glyph, Paper paper)
{
    painter_put(painter, camera_to_screen(painter->camera, spot), (uint32_t)glyph, paper,
                ROLE_THING);
}

static void mark_air(const Painter *painter, Spot spot, int glyph, Ink ink)
{
    painter_decorate_in_ink(painter, camera_to_screen(painter->camera, spot), (uint32_t)glyph, ink);
}

static void draw_path(const Painter *painter, const Mover *mover)
{
    for (int leg = 0; leg < mover->course.leg_count; leg++)
        for (Line line = line_between(leg ? mover_stop(mover, leg - 1) : mover->from,
                                      mover_stop(mover, leg));
             line_next(&line);)
            mark_air(painter, line.at, mover->kind == MOVER_RAIL ? line_glyph(line.step) : '.',
                     looks[mover->kind].ink);
}

static void draw_mover(const Painter *painter, const Thing *thing)
{
    const Mover *mover = thing->mover;
    const Spot now = mover->kind == MOVER_RAIL ? mover->from : mover_spot(mover, painter->clock);
    for (int leg = 0; thing->marker->kind == MARKER_MOVER && leg < mover->course.leg_count; leg++)
        if (!spot_equal(mover_stop(mover, leg), mover->from))
            put(painter, mover_stop(mover, leg), 'x', looks[mover->kind].paper);
    for (int i = 0; i < mover->width; i++) {
        mark_air(painter, (Spot){now.col + i, now.row},
                 mover->kind == MOVER_PLATFORM ? '-' : looks[mover->kind].glyph,
                 looks[mover->kind].ink);
        put(painter, (Spot){mover->from.col + i, mover->from.row}, looks[mover->kind].glyph,
            looks[mover->kind].paper);
    }
}

/* Its edge points the way that it blows, or comes. */
static void draw_area(const Painter *painter, const Zone *zone)
{
    const Area area = zone->area;
    const Ink ink = zone->kind == ZONE_WIND    ? INK_GHOST
                    : zone->kind == ZONE_CHASE ? INK_HAZARD
                                               : INK_SECRET;
    const bool is_gravity = zone->kind == ZONE_GRAVITY;
    const int across = is_gravity || !zone->way.col ? '.' : zone->way.col > 0 ? ')' : '(';
    const int down = is_gravity || !zone->way.row ? ':' : zone->way.row < 0 ? '"' : '!';
    for (int col = area.first.col; col <= area.last.col; col++) {
        mark_air(painter, (Spot){col, area.first.row}, col % 4 ? '.' : across, ink);
        mark_air(painter, (Spot){col, area.last.row}, col % 4 ? '.' : across, ink);
    }
    for (int row = area.first.row; row <= area.last.row; row++) {
        mark_air(painter, (Spot){area.first.col, row}, down, ink);
        mark_air(painter, (Spot){area.last.col, row}, down, ink);
    }
}

static void draw_signs(const Editor *editor, const Painter *painter)
{
    const Rect frame = editor->camera.frame;
    for (Spot screen = {0, frame.row}; screen.row < frame.row + frame.rows; screen.row++)
        for (screen.col = 0; screen.col < frame.cols; screen.col++)
            if (map_holds(&editor->level.map, camera_to_map(&editor->camera, screen)) &&
                map_tile(&editor->level.map, camera_to_map(&editor->camera, screen)) == TILE_SIGN)
                painter_put(painter, screen, '?', PAPER_HEAD, ROLE_THING);
}

void editor_draw_things(const Editor *editor, const Painter *still)
{
    Painter moving = *still;
    const Painter *painter = &moving;
    moving.clock = editor->clock;
    const Level *level = &editor->level;
    if (editor->built_edits != editor->draft.edit_count)
        return;
    zone_art_draw_air(painter, &level->map);
    for (int i = 0; i < level->map.zone_count; i++)
        draw_area(painter, &level->map.zones[i]);
    for (int i = 0; i < level->map.mover_count; i++)
        draw_path(painter, &level->map.movers[i]);
    for (int i = 0; i < things_count(level); i++) {
        const Thing thing = things_get(level, &editor->draft.document, i);
        if (thing.marker && thing.mover) {
            draw_mover(painter, &thing);
        } else if (thing.marker) {
            const Paper paper = thing.zone->kind == ZONE_CHASE ? PAPER_ALARM : PAPER_GEM;
            put(painter, thing.end, 'x', paper);
            put(painter, thing.at, marker_name(thing.marker)[0], paper);
        }
    }
    draw_signs(editor, painter);
}
