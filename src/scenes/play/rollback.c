#include "scenes/play/rollback.h"

#include <string.h>

#include "core/step.h"
#include "core/terrain.h"

/* In units a tick: how fast the hero is drawn toward the truth. */
enum { FASTEST_SLIDE = 3 * CELL_WIDTH };

/* What is neither shown nor saved until it is settled. */
enum { COUNTED = DID_DIE | DID_WIN | DID_GEM | DID_SECRET | DID_CHECKPOINT };

static World settled(const Rollback *rollback)
{
    World world = rollback->timeline->now.world;
    world_follow(&world, rollback->input->climber);
    return world;
}

static int settled_tick(const Rollback *rollback)
{
    return rollback->timeline->now.world.tick;
}

/* How many of the open ticks have the player's own actions settled. */
static int own_settled(const Rollback *rollback)
{
    return rollback->lockstep ? rollback->lockstep->own.settled - settled_tick(rollback) : 0;
}

World rollback_steered(const Rollback *rollback)
{
    const Lockstep *lockstep = rollback->lockstep;
    World world = settled(rollback);
    for (int left = own_settled(rollback); left > 0; left--)
        world_step_beside(&world, action_list_at(&lockstep->own, world.tick),
                          action_list_at(&lockstep->partners, world.tick));
    return world;
}

static void step_forecast(Rollback *rollback, OpenTick *tick, World *world)
{
    const Lockstep *lockstep = rollback->lockstep;
    tick->actions = lockstep && world->tick < lockstep->own.settled
                        ? action_list_at(&lockstep->own, world->tick)
                        : player_input_tick(&rollback->steering, world, tick->time_ms);
    world_step_beside(world, tick->actions,
                      lockstep ? action_list_at(&lockstep->partners, world->tick)
                      : rollback->input->partner == PARTNER_BESIDE
                          ? world->partner.last
                          : player_input_for_left_alone(world));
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
    step_forecast(rollback, tick, &next);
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
    return !rollback->lockstep &&
           controls_rewinding(rollback->input->controls, rollback->ticks[0].time_ms);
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
    Vec sum = {0, 0};
    for (int number = 0; number < truth->climber_count; number++) {
        const Vec slip = vec_sub(shown->climbers[world_index(shown, number)].body.at,
                                 truth->climbers[world_index(truth, number)].body.at);
        rollback->slips[number] = vec_add(rollback->slips[number], slip);
        sum = vec_add(sum, slip);
    }
    camera_slip(&rollback->view->camera, vec_scale(sum, 1 / (float)truth->climber_count));
}

static void forecast_again(Rollback *rollback)
{
    const World before = rollback->world;
    const int first_unsure = min_int(own_settled(rollback), max_int(0, rollback->count - 1));
    unsigned shown = 0;
    rollback->world = settled(rollback);
    rollback->tick = rollback->world.tick;
    rollback->controls = *rollback->input->controls;
    rollback->steering = *rollback->input;
    rollback->steering.controls = &rollback->controls;
    rollback->stopped_by = 0;
    rollback->is_stale = false;
    guess_assume_held(&rollback->controls.keys.guess, &rollback->controls.timing,
                      rollback->ticks[first_unsure].time_ms, MOST_LAG_MS);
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
    rollback->world = settled(rollback);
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
    if (rollback->is_stale || rollback->lockstep)
        forecast_again(rollback);
    OpenTick *tick = open_tick(rollback, now_ms);
    tick->events = forecast_tick(rollback, tick);
    rollback->world.events = tick->events;
    level_view_step(rollback->view, &rollback->world);
    rollback_ease(rollback);
    for (int i = own_settled(rollback); rollback->lockstep && i < rollback->count; i++)
        action_list_put(&rollback->lockstep->own, settled_tick(rollback) + i,
                        rollback->ticks[i].actions);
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
    const World world = settled(rollback);
    if (tick->camera.zoom)
        rollback->seen = tick->camera;
    rollback->is_stale |= tick->actions.held != world.hero.last.held || events & DID_DIE;
    level_view_respond(rollback->view, &world, events & COUNTED);
    memmove(rollback->ticks, tick + 1, (size_t)--rollback->count * sizeof *tick);
}

void rollback_stop(Rollback *rollback)
{
    if (rollback->count > 0)
        slip_from(rollback, &rollback->world, &rollback->timeline->now.world);
    rollback->count = 0;
}

bool rollback_ease(Rollback *rollback)
{
    bool has_moved = false;
    for (Vec *slip = rollback->slips; slip < rollback->slips + MAX_CLIMBERS; slip++) {
        const float length = vec_length(*slip);
        const float step = clamp_float(length / 2, CELL_WIDTH, FASTEST_SLIDE);
        *slip = length > step ? vec_scale(*slip, 1 - step / length) : (Vec){0, 0};
        has_moved |= length > 0;
    }
    return has_moved;
}

void rollback_forget(Rollback *rollback)
{
    rollback->count = rollback->clock = 0;
    memset(rollback->slips, 0, sizeof rollback->slips);
}

void rollback_keep_pace(Rollback *rollback, int64_t now_ms)
{
    Lockstep *lockstep = rollback->lockstep;
    if (lockstep->is_held || lockstep->ready_ticks > 0) {
        lockstep->ready_ticks -= !lockstep->is_held;
        return;
    }
    const int due = max_int(lockstep->own.count + 1, lockstep->partners.count - 1);
    while (lockstep->own.count < min_int(due, MAX_RUN_TICKS) && rollback->count < MOST_AHEAD_TICKS)
        rollback_tick(rollback, now_ms);
}

void rollback_settle_own(Rollback *rollback, PlayerInput *input, int64_t until_ms)
{
    ActionList *own = &rollback->lockstep->own;
    for (int i = own_settled(rollback);
         i < rollback->count && rollback->ticks[i].time_ms <= until_ms; i++) {
        const World world = rollback_steered(rollback);
        action_list_settle(own, player_input_tick(input, &world, rollback->ticks[i].time_ms));
    }
}

bool rollback_is_agreed(const Rollback *rollback, TeamActions *actions)
{
    const Lockstep *lockstep = rollback->lockstep;
    const int tick = settled_tick(rollback);
    actions->of[rollback->input->climber] = action_list_at(&lockstep->own, tick);
    actions->of[!rollback->input->climber] = action_list_at(&lockstep->partners, tick);
    return rollback->count > 0 && tick < min_int(lockstep->own.settled, lockstep->partners.settled);
}

World rollback_shown(Rollback *rollback)
{
    const World *real = &rollback->timeline->now.world;
    if (rollback->count == 0) {
        rollback->clock = max_int(rollback->clock, real->tick);
        return settled(rollback);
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
    for (int number = 0; number < shown->climber_count; number++) {
        Climber *climber = &shown->climbers[world_index(shown, number)];
        const Vec eased = vec_add(climber->body.at, rollback->slips[number]);
        if (terrain_has_room(shown, climber, eased))
            climber->body.at = eased;
    }
    *(rollback->count ? &rollback->ticks[rollback->count - 1].camera : &rollback->seen) =
        rollback->view->shown;
}
