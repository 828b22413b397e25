#include "view/level_view.h"

#include <assert.h>

#include "core/terrain.h"
#include "view/actors.h"
#include "view/backdrop.h"
#include "view/rope_line.h"
#include "view/tiles.h"

enum { COARSE_SCROLL_COLS = 8, RUN_MARKS = 2 };

static void follow(LevelView *view, const World *world, Rect frame)
{
    camera_follow(&view->camera, world, view->level->camera, frame,
                  view->look.coarse_scroll ? COARSE_SCROLL_COLS : 1);
}

void level_view_step(LevelView *view, const World *world)
{
    effects_step(&view->effects, world);
    if (world->events & DID_RESPAWN)
        view->camera = (Camera){0};
    if (view->shown.frame.cols > 0)
        follow(view, world, view->shown.frame);
}

void level_view_clear_effects(LevelView *view)
{
    view->effects = (Effects){0};
}

void level_view_layout(LevelView *view, const World *world, Rect frame, Look look)
{
    view->look = look;
    view->look.theme = view->level->theme;
    follow(view, world, frame);
    view->shown = view->camera;
}

void level_view_draw(const LevelView *view, const World *world, Canvas *canvas)
{
    const Camera *camera = &view->shown;
    const Vec *ghost = view->ghost ? ghost_place(view->ghost, world->tick) : NULL;
    assert(camera->frame.cols > 0); /* it has been laid out */
    backdrop_draw(canvas, camera, view->look);
    tiles_draw(canvas, camera, world, view->look);
    if (view->look.effects)
        effects_draw_particles(&view->effects, canvas, camera);
    if (view->trail)
        effects_draw_trail(&view->effects, canvas, camera);
    for (int i = 1; view->run_marks && i <= RUN_MARKS; i++) {
        const Spot player = spot_of(terrain_drawn_at(world));
        effects_mark_air(canvas, camera, (Spot){player.col - i * view->run_marks, player.row}, '-',
                         INK_GHOST);
    }
    if (ghost)
        actors_draw_ghost(canvas, camera, world->map, *ghost);
    actors_draw_anchors(canvas, camera, world);
    actors_draw_movers(canvas, camera, world, view->look);
    rope_line_draw(canvas, camera, world, view->look);
    actors_draw_player(canvas, camera, world);
}

Spot level_view_player_cell(const LevelView *view, const World *world)
{
    return camera_to_screen(&view->shown, spot_of(terrain_drawn_at(world)));
}

Vec level_view_point_under(const LevelView *view, Spot screen)
{
    return spot_centre(camera_to_map(&view->shown, screen));
}
