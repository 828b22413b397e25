#include "scenes/play/rollback.h"

#include <string.h>

#include "core/step.h"
#include "core/terrain.h"

/* In units a tick: how fast the hero is drawn toward the truth. */
enum { FASTEST_SLIDE = 3 * CELL_WIDTH };

/* What is neither shown nor saved until it is settled. */
enum { COUNTED = DID_DIE | DID_WIN | DID_GEM | DID_SECRET | DID_CHECKPOINT };

static const World *settled(const Rollback *rollback)
{
    return &rollback->timeline->now.world;
}

/* Returns the events to show. */
static unsigned forecast_tick(Rollback *rollback, OpenTick *tick)
{
    if (!player_input_is_due(&rollback->steering))
        return 0;
    rollback->tick += rollback->stopped_by == DID_DIE;
    if (rollback->stopped_by)
        return 0;
    World next = rollback->world;
    tick->actions = player_input_tick(&rollback->steering, &next, tick->time_ms);
    world_step(&next, tick->actions);
    rollback->tick = next.tick;
    rollback->stopped_by = next.events & (DID_DIE | DID_WIN);
    if (rollback->stopped_by)
        return 0;
    rollback->world = next;
    if (player_input_should_wait(&rollback->steering, &next))
        rollback->stopped_by = DID_RESPAWN;
    return next.events & ~(unsigned)COUNTED;
}

static bool is_rewinding(const Rollback *rollback)
{
    return controls_rewinding(rollback->input->controls, rollback->ticks[0].time_ms);
}

static void forecast_rewinding(Rollback *rollback)
{
    Timeline timeline = *rollback->timeline; /* seeking only reads the script that they share */
    timeline_seek(&timeline, max_int(0, timeline.now.world.tick - REWIND_SPEED * rollback->count));
    rollback->world = timeline.now.world;
    rollback->tick = rollback->clock = rollback->world.tick;
}

/* The picture stays where it was, to be eased from there. */
static void slip_from(Rollback *rollback, const World *shown, const World *truth)
{
    if (!world_is_live(shown) || !world_is_live(truth) || shown->deaths != truth->deaths)
        return;
    const Vec slip = vec_sub(shown->hero.body.at, truth->hero.body.at);
    rollback->slip = vec_add(rollback->slip, slip);
    camera_slip(&rollback->view->camera, slip);
}

static void forecast_again(Rollback *rollback)
{
    const World before = rollback->world;
    unsigned shown = 0;
    rollback->world = *settled(rollback);
    rollback->tick = rollback->world.tick;
    rollback->controls = *rollback->input->controls;
    rollback->steering = *rollback->input;
    rollback->steering.controls = &rollback->controls;
    rollback->stopped_by = 0;
    rollback->is_stale = false;
    guess_assume_held(&rollback->controls.keys.guess, &rollback->controls.timing,
                      rollback->ticks[0].time_ms, MOST_LAG_MS);
    for (int i = 0; i < rollback->count; i++)
        shown |= rollback->ticks[i].events;
    for (OpenTick *tick = rollback->ticks; tick < rollback->ticks + rollback->count; tick++) {
        const unsigned events = forecast_tick(rollback, tick);
        level_view_respond(rollback->view, &rollback->world, events & ~shown);
        tick->events |= events;
    }
    slip_from(rollback, &before, &rollback->world);
}

static OpenTick *open_tick(Rollback *rollback, int64_t time_ms)
{
    rollback->ticks[rollback->count] = (OpenTick){.time_ms = time_ms};
    return &rollback->ticks[rollback->count++];
}

/* With no tick open, the screen has been showing the settled world. */
static void begin_forecast(Rollback *rollback)
{
    if (rollback->count > 0)
        return;
    rollback->world = *settled(rollback);
    rollback->is_stale = true;
}

void rollback_tick(Rollback *rollback, int64_t now_ms)
{
    if (rollback->count == MAX_OPEN_TICKS)
        return;
    begin_forecast(rollback);
    if (is_rewinding(rollback)) {
        const World before = rollback->world;
        open_tick(rollback, now_ms);
        forecast_rewinding(rollback);
        if (before.tick - rollback->world.tick > 2 * REWIND_SPEED) /* it began a round trip ago */
            slip_from(rollback, &before, &rollback->world);
        camera_ease(&rollback->view->camera);
        rollback_ease(rollback);
        rollback->is_stale = true;
        return;
    }
    if (rollback->is_stale)
        forecast_again(rollback);
    OpenTick *tick = open_tick(rollback, now_ms);
    tick->events = forecast_tick(rollback, tick);
    rollback->world.events = tick->events;
    level_view_step(rollback->view, &rollback->world);
    rollback_ease(rollback);
}

void rollback_catch_up(Rollback *rollback, const Event *key)
{
    begin_forecast(rollback);
    for (int i = 1; i * 1000 <= key->late_ms * TICKS_PER_SECOND && rollback->count < MAX_OPEN_TICKS;
         i++)
        open_tick(rollback, key->time_ms + i * 1000 / TICKS_PER_SECOND);
}

void rollback_settle(Rollback *rollback, unsigned events)
{
    const OpenTick *tick = &rollback->ticks[0];
    const World *world = settled(rollback);
    if (tick->camera.zoom)
        rollback->seen = tick->camera;
    rollback->is_stale |= tick->actions.held != world->hero.last.held || events & DID_DIE;
    level_view_respond(rollback->view, world, events & COUNTED);
    memmove(rollback->ticks, tick + 1, (size_t)--rollback->count * sizeof *tick);
}

void rollback_stop(Rollback *rollback)
{
    if (rollback->count > 0)
        slip_from(rollback, &rollback->world, settled(rollback));
    rollback->count = 0;
}

bool rollback_ease(Rollback *rollback)
{
    const float length = vec_length(rollback->slip);
    const float step = clamp_float(length / 2, CELL_WIDTH, FASTEST_SLIDE);
    rollback->slip = length > step ? vec_scale(rollback->slip, 1 - step / length) : (Vec){0, 0};
    return length > 0;
}

void rollback_forget(Rollback *rollback)
{
    rollback->count = rollback->clock = 0;
    rollback->slip = (Vec){0, 0};
}

World rollback_shown(Rollback *rollback)
{
    const World *real = settled(rollback);
    if (rollback->count == 0) {
        rollback->clock = max_int(rollback->clock, real->tick);
        return *real;
    }
    if (rollback->is_stale && !is_rewinding(rollback))
        forecast_again(rollback);
    rollback->clock = max_int(rollback->clock, rollback->tick);
    World world = rollback->world;
    world.gems_taken = real->gems_taken;
    world.gem_count = real->gem_count;
    world.has_secret = real->has_secret;
    world.checkpoint = real->checkpoint;
    return world;
}

void rollback_finish_frame(Rollback *rollback, World *shown)
{
    const Vec eased = vec_add(shown->hero.body.at, rollback->slip);
    if (terrain_has_room(shown, &shown->hero, eased))
        shown->hero.body.at = eased;
    *(rollback->count ? &rollback->ticks[rollback->count - 1].camera : &rollback->seen) =
        rollback->view->shown;
}
