#include "view/world/level_view.h"

#include <assert.h>

#include "core/pair/signals.h"
#include "core/rope/release.h"
#include "run/foresight.h"
#include "view/world/actors.h"
#include "view/world/backdrop.h"
#include "view/world/bird_art.h"
#include "view/world/hero.h"
#include "view/world/light.h"
#include "view/world/pointers.h"
#include "view/world/rope_line.h"
#include "view/world/scenery.h"
#include "view/world/tiles.h"
#include "view/world/walls.h"
#include "view/world/zone_art.h"

/* Each change of the hour paints the whole sky again, so it goes by in steps. */
enum { RUN_MARKS = 2, HOUR_STEP = 3 };

static void follow_hero(LevelView *view, const World *world)
{
    if (view->hero_number == world->hero_number)
        return;
    const Effects effects = view->effects;
    view->effects = view->partners_effects;
    view->partners_effects = effects;
    view->hero_number = world->hero_number;
    view->mark = (MarkMemory){0};
}

/* Of those events, all but what the partner alone has done. */
static unsigned events_of_hero(const World *world, unsigned events)
{
    return events & (world->hero.events | ~world->partner.events);
}

static void step_effects(Effects *effects, World world)
{
    world.events = events_of_hero(&world, world.events);
    effects_step(effects, &world);
}

void level_view_step(LevelView *view, const World *world)
{
    follow_hero(view, world);
    step_effects(&view->effects, *world);
    if (world_is_pair(world))
        step_effects(&view->partners_effects, world_of_partner(world));
    listener_step(&view->listener, world);
    anchor_marks_step(&view->mark, world);
    if (world->events & DID_RESPAWN)
        view->camera = (Camera){0};
    camera_ease(&view->camera);
    if (view->shown.frame.cols > 0)
        camera_follow(&view->camera, world, view->level->camera, view->shown.frame, view->look);
}

void level_view_respond(LevelView *view, const World *world, unsigned events)
{
    follow_hero(view, world);
    effects_respond(&view->effects, world, events_of_hero(world, events));
    if (world_is_pair(world)) {
        const World turned = world_of_partner(world);
        effects_respond(&view->partners_effects, &turned, events_of_hero(&turned, events));
    }
    listener_respond(&view->listener, events);
    if (events & DID_RESPAWN)
        view->camera = (Camera){0};
}

void level_view_clear_effects(LevelView *view)
{
    view->effects = (Effects){.clock = view->effects.clock, .scarf = view->effects.scarf};
    view->partners_effects = (Effects){.clock = view->effects.clock};
    view->mark = (MarkMemory){0};
}

/* The bird cannot be in the level and in the backdrop too. */
static void drop_figures(Theme *theme)
{
    int kept = 0;
    for (int i = 0; i < theme->layer_count; i++)
        if (!theme->layers[i].figure)
            theme->layers[kept++] = theme->layers[i];
    theme->layer_count = kept;
}

void level_view_layout(LevelView *view, const World *world, Rect frame, Look look)
{
    if (!view->has_theme) {
        level_theme(view->level, &view->theme);
        if (world->map->flying)
            drop_figures(&view->theme);
    }
    view->has_theme = true;
    view->look = look;
    follow_hero(view, world);
    camera_follow(&view->camera, world, view->level->camera, frame, look);
    view->shown = view->camera;
}

/* It goes by as the camera goes right; or up, in a map that is taller than it is wide. */
static int hour_of(const LevelView *view)
{
    const Level *level = view->level;
    const Camera *camera = &view->shown;
    const bool is_tall = level->map.rows * CELL_HEIGHT > level->map.cols * CELL_WIDTH;
    const int whole = is_tall ? level->map.rows * camera->zoom - camera->frame.rows
                              : level->map.cols * camera->zoom - camera->frame.cols;
    const int gone = is_tall ? whole - camera->corner.row : camera->corner.col;
    if (whole <= 0 || view->look.detail == DETAIL_PLAIN)
        return level->first_hour;
    const int change = (level->last_hour - level->first_hour) * clamp_int(gone, 0, whole) / whole;
    return level->first_hour + change / HOUR_STEP * HOUR_STEP;
}

Painter level_view_painter(const LevelView *view, Canvas *canvas)
{
    assert(view->shown.frame.cols > 0 && canvas->depth == view->look.depth);
    return (Painter){
        .canvas = canvas,
        .camera = &view->shown,
        .theme = &view->theme,
        .look = view->look,
        .hour = hour_of(view),
        .clock = view->look.detail == DETAIL_FULL ? view->effects.clock + view->clock_offset : 0};
}

static void draw_place(const Painter *painter, const World *world, const Effects *effects)
{
    backdrop_draw(painter, world->map->rows);
    bird_art_draw(painter, world);
    walls_draw(painter, world);
    zone_art_draw_air(painter, world->map);
    if (painter->look.detail == DETAIL_FULL) {
        const Light lantern =
            light_of_theme(painter, &painter->theme->lantern,
                           light_centre_of_cell(hero_head_cell(painter->camera, world)));
        light_shine(painter, &lantern);
    }
    if (painter->look.detail >= DETAIL_SCENERY) {
        tiles_draw_glows(painter, world);
        actors_draw_glows(painter, world);
        effects_draw_pulse(effects, painter);
        scenery_draw_growth(painter, world->map);
    }
    if (painter->look.detail == DETAIL_FULL)
        scenery_draw_motes(painter);
    walls_mark_faint_edges(painter);
    walls_dim_outside(painter, world->map);
}

static void draw_run_marks(const Painter *painter, const World *world, int way)
{
    const int zoom = painter->camera->zoom;
    const Spot head = hero_head_cell(painter->camera, world);
    for (int i = 1; way && i <= RUN_MARKS; i++)
        painter_decorate_in_ink(
            painter, (Spot){head.col - way * (i + zoom / 2), head.row + zoom - 1}, '-', INK_GHOST);
}

/* A cross stays where each one died. */
static void draw_tries(const Painter *painter, const LevelView *view, int checkpoint)
{
    for (int i = 0; view->tries && i < view->tries->count; i++) {
        const Ghost *ghost = &view->tries->ghosts[i];
        if (view->tries->checkpoints[i] != checkpoint)
            continue;
        hero_draw_ghost(painter, ghost, view->tries_tick);
        if (ghost->dies && !ghost_place(ghost, view->tries_tick))
            painter_put(painter,
                        camera_cell_of(painter->camera, ghost->path[ghost->path_ticks - 2]), 'x',
                        PAPER_ALARM, ROLE_THING);
    }
}

static const Effects *effects_shown(const LevelView *view, const Effects *effects)
{
    static const Effects still;
    return view->look.detail == DETAIL_PLAIN ? &still : effects;
}

static void draw_partners_ropes(const Painter *painter, const LevelView *view, const World *world)
{
    const World turned = world_of_partner(world);
    const Effects *effects = effects_shown(view, &view->partners_effects);
    effects_draw_particles(effects, painter);
    rope_line_draw_tether(painter, world, &turned);
    rope_line_draw(painter, &turned, effects,
                   (float)(view->shows_both_releases && release_is_clean(world, &world->partner)));
}

/* A signal stands in place of the name, which is left out where it might be taken for the hero's.
 */
static void draw_words(const Painter *painter, const LevelView *view, const World *world)
{
    const World turned = world_of_partner(world);
    const char *own = signal_words(&world->hero);
    const char *theirs = signal_words(&world->partner);
    const bool is_apart =
        vec_distance(world->hero.body.at, world->partner.body.at) > 3 * CELL_WIDTH;
    if (theirs || (view->partner_name && is_apart))
        rivals_draw_label(painter, &turned, theirs ? theirs : view->partner_name,
                          theirs ? INK_TETHER : INK_SLACK);
    if (own)
        rivals_draw_label(painter, world, own, INK_PLAYER);
}

void level_view_draw_place(const LevelView *view, const World *world, Canvas *canvas)
{
    Painter painter = level_view_painter(view, canvas);
    painter.foci[0] = hero_head_cell(painter.camera, world);
    if (view->mark.was_wanted)
        painter.foci[1] = anchor_marks_cell(&painter, world, view->mark.anchor);
    draw_place(&painter, world, effects_shown(view, &view->effects));
    tiles_draw(&painter, world, effects_shown(view, &view->effects), &view->found);
}

void level_view_draw(const LevelView *view, const World *world, Canvas *canvas)
{
    const Effects *effects = effects_shown(view, &view->effects);
    const Painter painter = level_view_painter(view, canvas);
    level_view_draw_place(view, world, canvas);
    effects_draw_particles(effects, &painter);
    if (view->trail)
        effects_draw_trail(&view->effects, &painter);
    if (view->ghost)
        hero_draw_ghost(&painter, view->ghost, world->tick);
    draw_tries(&painter, view, world->checkpoint);
    if (view->rivals)
        rivals_draw(&painter, view->rivals);
    actors_draw(&painter, world);
    zone_art_draw_chases(&painter, world);
    pointers_draw(&painter, world);
    if (world_is_pair(world))
        draw_partners_ropes(&painter, view, world);
    rope_line_draw(&painter, world, effects,
                   view->is_remote ? (float)release_is_clean(world, &world->hero)
                                   : foresee_clean_release(world));
    anchor_marks_draw(&painter, world, effects, &view->mark);
    if (world_is_pair(world))
        hero_draw_partner(&painter, (World[]){world_of_partner(world)},
                          effects_shown(view, &view->partners_effects),
                          hero_head_cell(painter.camera, world));
    hero_draw(&painter, world, effects);
    draw_run_marks(&painter, world, view->run_marks);
    if (world_is_pair(world))
        draw_words(&painter, view, world);
    if (view->emote)
        rivals_draw_label(&painter, world, view->emote, INK_PLAYER);
    if (view->rivals)
        rivals_draw_names(&painter, view->rivals);
}

Spot level_view_player_cell(const LevelView *view, const World *world)
{
    return hero_head_cell(&view->shown, world);
}
