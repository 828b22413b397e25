#include "run/timeline.h"

static void begin(Timeline *timeline, const Map *map, Script script)
{
    timeline->script = script;
    timeline->start = timeline->now = playback_start_recorded(map, &script);
    for (int i = 0; i < TIMELINE_SNAPSHOTS; i++)
        timeline->snapshots[i].world.tick = 0; /* unused */
}

void timeline_start(Timeline *timeline, const Map *map, const Tuning *tuning)
{
    Script script = {0};
    script_spell_out(&script, tuning);
    begin(timeline, map, script);
}

void timeline_load(Timeline *timeline, const Map *map, const Script *script)
{
    begin(timeline, map, script_copy(script));
}

void timeline_free(Timeline *timeline)
{
    script_free(&timeline->script);
}

bool timeline_advance(Timeline *timeline)
{
    if (!playback_step(&timeline->now, &timeline->script))
        return false;
    const int tick = timeline->now.world.tick;
    if (tick % SNAPSHOT_TICKS == 0)
        timeline->snapshots[tick / SNAPSHOT_TICKS % TIMELINE_SNAPSHOTS] = timeline->now;
    return true;
}

void timeline_seek(Timeline *timeline, int tick)
{
    if (tick < timeline->now.world.tick)
        timeline->now = timeline->start;
    for (int i = 0; i < TIMELINE_SNAPSHOTS; i++) {
        const Playback *snapshot = &timeline->snapshots[i];
        if (snapshot->world.tick > timeline->now.world.tick && snapshot->world.tick <= tick)
            timeline->now = *snapshot;
    }
    while (timeline->now.world.tick < tick && timeline_advance(timeline))
        continue;
}

static void cut(Timeline *timeline)
{
    const World *world = &timeline->now.world;
    playback_cut(&timeline->now, &timeline->script);
    if (world->tick == 0)
        script_spell_out(&timeline->script, &world->tuning);
    for (int i = 0; i < TIMELINE_SNAPSHOTS; i++)
        if (timeline->snapshots[i].world.tick > world->tick)
            timeline->snapshots[i].world.tick = 0;
}

void timeline_cut(Timeline *timeline)
{
    if (timeline->now.world.tick < timeline->script.ticks)
        cut(timeline);
}

unsigned timeline_record(Timeline *timeline, TeamActions actions)
{
    const World *world = &timeline->now.world;
    if (world->won || world->tick == MAX_RUN_TICKS)
        return 0;
    timeline_cut(timeline);
    script_hold_team(&timeline->script, 1, actions);
    timeline_advance(timeline);
    return world->events;
}

void timeline_retune(Timeline *timeline, const Tuning *tuning)
{
    const Map *map = timeline->now.world.map;
    if (timeline->now.world.tick == 0) {
        timeline_free(timeline);
        timeline_start(timeline, map, tuning);
        return;
    }
    /* The next tick reads the same lines again, to the same effect. Until then this shows. */
    timeline->now.world.tuning = *tuning;
    cut(timeline);
    script_spell_out(&timeline->script, tuning);
}
