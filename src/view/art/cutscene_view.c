#include "view/art/cutscene_view.h"

#include "core/terrain.h"
#include "view/art/speaker_art.h"
#include "view/world/figure.h"
#include "view/world/hero.h"
#include "view/world/rope_line.h"

/* With no effects, as on a slow link, a scene is a few still pictures. */
enum { STILL_TICKS = 45 };
/* A set is seen from closer than a level is. */
enum { ROWS_TO_A_ZOOM = 11 };

/* A figure's size is in percent of the width, of a picture no wider than this for its height. */
static const float widest = 3.6F;

void cutscene_view_free(CutsceneView *view)
{
    if (view->set)
        diorama_free(view->set);
    view->set = NULL;
}

static int shown_tick(const CutsceneView *view)
{
    return view->set->look.detail > DETAIL_PLAIN ? view->tick
                                                 : view->tick / STILL_TICKS * STILL_TICKS;
}

/* `hero` is where that word is, in percent. */
static Waypoint motion_at(const Motion *motion, int tick, Vec hero)
{
    int index = 0;
    while (index + 1 < motion->count && motion->points[index + 1].tick <= tick)
        index++;
    const Waypoint *from = &motion->points[index];
    const Waypoint *to = from + (index + 1 < motion->count);
    const float share =
        to > from ? clamp_float((float)(tick - from->tick) / (float)(to->tick - from->tick), 0, 1)
                  : 0;
    return (Waypoint){tick,
                      vec_add(vec_scale(from->is_at_hero ? hero : from->at, 1 - share),
                              vec_scale(to->is_at_hero ? hero : to->at, share)),
                      from->size + (to->size - from->size) * share,
                      from->is_at_hero && (to->is_at_hero || share == 0)};
}

static bool is_on(const Actor *actor, int tick)
{
    return tick >= actor->motion.points[0].tick && (!actor->last_tick || tick < actor->last_tick);
}

static const Actor *actor_of(const Cutscene *scene, ActorKind kind)
{
    for (int i = 0; i < scene->actor_count; i++)
        if (scene->actors[i].kind == kind)
            return &scene->actors[i];
    return NULL;
}

/* In a level, the floor can be anywhere on the screen, so the action keeps above the hero's. */
static Rect action_frame(const CutsceneView *view)
{
    enum { HERO_PERCENT = 82 };
    const Camera *camera = &view->set->view.shown;
    Rect frame = camera->frame;
    const int hero_rows =
        camera_cell_of(camera, spot_rest(view->set->level.map.start)).row - frame.row;
    frame.rows = view->level ? clamp_int(hero_rows * 100 / HERO_PERCENT, frame.rows / 2, frame.rows)
                             : frame.rows;
    return frame;
}

/* That frame, in the world's units. */
static Box picture_of(const CutsceneView *view)
{
    const Camera *camera = &view->set->view.shown;
    const double across = (double)CELL_WIDTH / camera->zoom;
    const double down = (double)CELL_HEIGHT / camera->zoom;
    return (Box){.left = camera->corner.col * across,
                 .right = (camera->corner.col + camera->frame.cols) * across,
                 .top = camera->corner.row * down,
                 .bottom = (camera->corner.row + action_frame(view).rows) * down};
}

/* `hero` and the result are in the world's units. */
static Vec place_of(const CutsceneView *view, const Motion *motion, Vec hero)
{
    const Box box = picture_of(view);
    const Vec percent = {(float)(box.right - box.left) / 100, (float)(box.bottom - box.top) / 100};
    const Waypoint now = motion_at(
        motion, shown_tick(view),
        (Vec){(hero.x - (float)box.left) / percent.x, (hero.y - (float)box.top) / percent.y});
    return now.is_at_hero ? hero
                          : (Vec){(float)box.left + now.at.x * percent.x,
                                  (float)box.top + now.at.y * percent.y};
}

/* The ground of a set holds the hero up, so that a walk need not follow it. */
static void place_hero(CutsceneView *view)
{
    const Actor *actor = actor_of(&view->scene, ACTOR_HERO);
    World *world = &view->set->world;
    const Vec home = spot_rest(world->map->start);
    if (!actor)
        return;
    Vec at = place_of(view, &actor->motion, home);
    Spot top = {spot_of(at).col, 0};
    while (top.row < world->map->rows && map_tile(world->map, top) == TILE_AIR)
        top.row++;
    const float floor = view->level                  ? home.y
                        : top.row < world->map->rows ? spot_rest((Spot){top.col, top.row - 1}).y
                                                     : INFINITY;
    at.y = min_float(at.y, floor);
    world->hero.body.speed = view->tick > 1 ? vec_sub(at, world->hero.body.at) : (Vec){0, 0};
    world->hero.body.speed.y = at.y == floor ? 0 : world->hero.body.speed.y;
    world->hero.body.grounded = at.y == floor;
    world->hero.body.at = at;
}

void cutscene_view_step(CutsceneView *view)
{
    view->tick++;
    if (!view->set)
        return;
    World *world = &view->set->world;
    LevelView *picture = &view->set->view;
    unsigned events = 0;
    for (int i = 0; i < view->scene.event_count; i++)
        events |=
            view->scene.events[i].tick == view->tick ? (unsigned)view->scene.events[i].event : 0U;
    place_hero(view);
    effects_step(&picture->effects, world); /* the camera stays where it is */
    listener_respond(&picture->listener, events);
}

static Diorama *build_set(const CutsceneView *view, Rect frame, Look look)
{
    const Numbers *ground = &view->scene.ground;
    if (view->level)
        return diorama_of_level(view->level, frame, look);
    Level like = {0};
    span_copy(span_of(view->scene.theme), like.theme, sizeof like.theme);
    like.first_hour = LAST_HOUR / 2;
    look.zoom = clamp_int(frame.rows / ROWS_TO_A_ZOOM, 1, MAX_ZOOM);
    Diorama *set = diorama_new(&like, frame, look);
    Map *map = &set->level.map;
    for (int row = 0; row < map->rows; row++)
        for (int col = 0; col < map->cols; col++)
            if ((float)(map->rows - row - 1) <
                ground->values[col * ground->count / map->cols] * (float)map->rows / 100)
                map_place(map, (Spot){col, row}, TILE_ROCK);
    diorama_start(set, (Spot){1, 1});
    return set;
}

static void shift(Numbers *numbers, float by)
{
    for (int i = 0; i < numbers->count; i++)
        numbers->values[i] += by;
}

/* At the top of its pan, only the level's highest rows are left at the bottom of the picture. */
static void pan_camera(CutsceneView *view)
{
    enum { SKY_PERCENT = 72 };
    LevelView *picture = &view->set->view;
    const Camera *level = &picture->camera;
    const int rows = max_int(0, level->corner.row + level->frame.rows * SKY_PERCENT / 100);
    const float percent = motion_at(&view->scene.pan, shown_tick(view), (Vec){0, 0}).at.x;
    picture->shown.corner.row = level->corner.row - floor_int((float)rows * percent / 100);
}

void cutscene_view_layout(CutsceneView *view, Rect frame, Look look)
{
    if (!view->set || memcmp(&view->set->frame, &frame, sizeof frame) != 0) {
        cutscene_view_free(view);
        view->set = build_set(view, frame, look);
        level_view_layout(&view->set->view, &view->set->world, frame, view->set->look);
        view->theme = view->set->view.theme;
        view->set->world.tuning.hook = HOOK_NONE; /* so that no anchor is marked */
        place_hero(view);
    }
    Diorama *set = view->set;
    look.zoom = set->look.zoom;
    set->look = set->view.look = look;
    pan_camera(view);
    const Vec far = view->scene.far.count
                        ? motion_at(&view->scene.far, shown_tick(view), (Vec){0, 0}).at
                        : (Vec){0, 0};
    Theme *theme = &set->view.theme;
    *theme = view->theme;
    shift(&theme->sun_across, far.x);
    shift(&theme->sun_height, far.y);
    for (int i = 0; i < theme->layer_count; i++) {
        shift(&theme->layers[i].across, far.x);
        shift(&theme->layers[i].height, view->level ? far.y : -FIGURE_UNITS);
    }
    if (view->scene.hour.count)
        set->level.first_hour = set->level.last_hour =
            clamp_int(floor_int(motion_at(&view->scene.hour, shown_tick(view), (Vec){0, 0}).at.x),
                      0, LAST_HOUR);
    /* What drifts arrives where the level has it just as the scene ends. */
    set->view.clock_offset =
        view->level ? view->tick - view->scene.ticks - set->view.effects.clock : 0;
}

static void draw_figure(const CutsceneView *view, const Painter *painter, const Actor *actor)
{
    const Rect frame = action_frame(view);
    const Waypoint now = motion_at(&actor->motion, shown_tick(view), (Vec){0, 0});
    const Vec origin = {(float)frame.col + now.at.x * (float)frame.cols / 100,
                        (float)frame.row + now.at.y * (float)frame.rows / 100};
    figure_draw(painter, actor->figure, origin,
                now.size * min_float((float)frame.cols, widest * (float)frame.rows) / 100,
                shown_tick(view));
}

static void draw_rope(const CutsceneView *view, const Painter *painter, const Actor *actor)
{
    const World *world = &view->set->world;
    const Vec hand = camera_point_under(painter->camera, hero_head_cell(painter->camera, world));
    const Vec tip = place_of(view, &actor->motion, hand);
    const bool is_over = actor->over.count > 0 && shown_tick(view) >= actor->over.points[0].tick;
    const Vec from = is_over ? place_of(view, &actor->over, hand) : hand;
    if (is_over)
        rope_line_sling(painter, world->map, from, hand, 0, INK_ROPE);
    if (!vec_equal(tip, hand))
        rope_line_draw_thrown(painter, world->map, tip, from, is_over ? 0 : CELL_HEIGHT / 2.0F);
}

void cutscene_view_draw(const CutsceneView *view, Canvas *canvas)
{
    static const Effects at_rest;
    const Diorama *set = view->set;
    const Painter painter = level_view_painter(&set->view, canvas);
    const Spot head = hero_head_cell(painter.camera, &set->world);
    level_view_draw_place(&set->view, &set->world, canvas);
    if (view->speaker.sprite)
        speaker_art_draw(&painter, &view->speaker, speaker_art_place(set->world.map), head, NULL);
    for (const Actor *actor = view->scene.actors;
         actor < view->scene.actors + view->scene.actor_count; actor++) {
        if (actor->kind == ACTOR_FIGURE && is_on(actor, shown_tick(view)))
            draw_figure(view, &painter, actor);
        else if (actor->kind == ACTOR_ROPE && is_on(actor, shown_tick(view)))
            draw_rope(view, &painter, actor);
    }
    if (rect_holds(painter.camera->frame, head))
        hero_draw(&painter, &set->world,
                  actor_of(&view->scene, ACTOR_HERO) ? &set->view.effects : &at_rest);
}

const char *cutscene_view_caption(const CutsceneView *view)
{
    const char *words = "";
    for (int i = 0; i < view->scene.caption_count; i++)
        words = view->scene.captions[i].tick <= view->tick ? view->scene.captions[i].words : words;
    return words;
}
