#include "view/world/zone_art.h"

enum { STREAK_CELLS = 3, STREAK_GAP = 26, MOTE_SHARE = 45, CHURN_TICKS = 24 };

/* The part of the frame that a zone covers. */
static Rect zone_rect(const Painter *painter, const Zone *zone)
{
    const Camera *camera = painter->camera;
    const Rect frame = camera->frame;
    const Spot first = camera_to_screen(camera, zone->area.first);
    const Spot end =
        camera_to_screen(camera, (Spot){zone->area.last.col + 1, zone->area.last.row + 1});
    const int left = max_int(first.col, frame.col);
    const int top = zone->area.first.row == 0 ? frame.row : max_int(first.row, frame.row);
    return (Rect){left, top, min_int(end.col, frame.col + frame.cols) - left,
                  min_int(end.row, frame.row + frame.rows) - top};
}

/* Streaks with a head that points the way, in every other row or every few columns. */
static uint32_t wind_glyph(const Painter *painter, const Zone *zone, Spot cell)
{
    const bool is_level = zone->way.col != 0;
    const int lane = is_level ? cell.row : cell.col;
    const int gap = is_level ? STREAK_GAP : STREAK_GAP / 2;
    const float cells_a_tick =
        zone->speed * (float)painter->camera->zoom / (float)(is_level ? CELL_WIDTH : CELL_HEIGHT);
    const int along = is_level ? cell.col * zone->way.col : cell.row * zone->way.row;
    const int place = wrap_int(
        along - (int)(cells_a_tick * (float)painter->clock) + (int)look_noise(lane, 8), gap);
    if (wrap_int(lane, is_level ? 2 : 3) != 0 || place >= STREAK_CELLS)
        return ' ';
    if (place < STREAK_CELLS - 1)
        return is_level ? '-' : ':';
    return is_level ? (zone->way.col > 0 ? ')' : '(') : zone->way.row < 0 ? '"' : '!';
}

/* Its sides are dotted, and specks hang in it: high ones where it is light, and low where heavy. */
static uint32_t gravity_glyph(const Painter *painter, const Zone *zone, Spot cell)
{
    const int zoom = painter->camera->zoom;
    if (cell.col == zone->area.first.col * zoom || cell.col == (zone->area.last.col + 1) * zoom - 1)
        return ':';
    return look_noise(cell.col, cell.row) % MOTE_SHARE ? ' '
           : zone->gravity.share_of_earth > 1          ? ','
                                                       : '\'';
}

static void draw_air(const Painter *painter, const Zone *zone)
{
    const float share = zone->gravity.share_of_earth;
    const Ink ink = zone->kind == ZONE_WIND ? INK_GHOST
                    : share == 0            ? INK_GOOD
                    : share > 1             ? INK_BRONZE
                                            : INK_SECRET;
    const Tint tint = {palette_ink(DEPTH_24BIT, ink), zone->kind == ZONE_WIND ? 5 : 11};
    const Rect rect = zone_rect(painter, zone);
    for (Spot screen = {0, rect.row}; screen.row < rect.row + rect.rows; screen.row++) {
        for (screen.col = rect.col; screen.col < rect.col + rect.cols; screen.col++) {
            const uint32_t glyph = (zone->kind == ZONE_WIND ? wind_glyph : gravity_glyph)(
                painter, zone, camera_map_cell(painter->camera, screen));
            painter_tint_air(painter, screen, tint);
            if (glyph != ' ' && painter_role(painter, screen) == ROLE_AIR)
                painter_mark(painter, screen, glyph, ink, ROLE_AIR);
        }
    }
}

void zone_art_draw_air(const Painter *painter, const Map *map)
{
    for (int i = 0; i < map->zone_count; i++)
        if (map->zones[i].kind != ZONE_CHASE)
            draw_air(painter, &map->zones[i]);
}

/* Its edge is that of spikes in every world. What comes behind is the theme's. */
static void draw_chase_cell(const Painter *painter, const Zone *zone, Spot screen,
                            float tiles_behind)
{
    const Scatter *body = &painter->theme->chase;
    const Spot cell = camera_map_cell(painter->camera, screen);
    if (tiles_behind < 1) {
        const uint32_t point = zone->way.col       ? (zone->way.col > 0 ? '>' : '<')
                               : zone->way.row < 0 ? '^'
                                                   : 'v';
        painter_put(painter, screen, point, PAPER_ALARM, ROLE_HARM);
        return;
    }
    const int lane = zone->way.col ? cell.row : cell.col / 3;
    const float ragged =
        tiles_behind + (float)(look_noise(lane, painter->clock / CHURN_TICKS) % 3) / 2;
    const Tint tint =
        painter_tint(painter, &body->paint,
                     min_int(RAMP_END, (int)(ragged / (zone->way.col ? 3 : 1.5F)) * RAMP_END / 4));
    const uint32_t glyph =
        scatter_glyph(body, look_noise(cell.col, cell.row + painter->clock / CHURN_TICKS));
    if (tint.opacity == 0) {
        painter_put(painter, screen, 'X', PAPER_SPIKE, ROLE_HARM);
        return;
    }
    const Colour back = colour_tinted(canvas_cell(painter->canvas, screen)->pen.back, tint);
    const Colour fore = painter_tint(painter, &body->paint, ragged < 4 ? RAMP_END : 0).colour;
    canvas_set(painter->canvas, screen, glyph, (Pen){fore, back, 0}, ROLE_BURIED);
}

static void draw_chase(const Painter *painter, const Zone *zone, float front)
{
    const Rect rect = zone_rect(painter, zone);
    const float tile = zone->way.col ? CELL_WIDTH : CELL_HEIGHT;
    for (Spot screen = {0, rect.row}; screen.row < rect.row + rect.rows; screen.row++) {
        for (screen.col = rect.col; screen.col < rect.col + rect.cols; screen.col++) {
            const float behind =
                front - zone_depth(zone, camera_point_under(painter->camera, screen));
            const Role role = canvas_role(painter->canvas, screen);
            if (behind > 0 && role != ROLE_FACE && role != ROLE_BURIED)
                draw_chase_cell(painter, zone, screen, behind / tile);
        }
    }
}

void zone_art_draw_chases(const Painter *painter, const World *world)
{
    for (const Zone *zone = world->map->zones;
         zone && zone < world->map->zones + world->map->zone_count; zone++)
        if (zone->kind == ZONE_CHASE && world->chases[zone->chase].has_begun)
            draw_chase(painter, zone, world->chases[zone->chase].front);
}
