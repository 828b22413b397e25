#include "run/playback.h"

#include <assert.h>

#include "base/hash.h"
#include "core/step.h"

static uint64_t hash_row(uint64_t hash, const World *world)
{
    hash = hash_word(hash, (uint32_t)world->tick);
    for (int number = 0; number < world->climber_count; number++) {
        const Climber *climber = &world->climbers[world_index(world, number)];
        const Body *body = &climber->body;
        hash = hash_float(hash_float(hash, body->at.x), body->at.y);
        hash = hash_float(hash_float(hash, body->speed.x), body->speed.y);
        hash = hash_word(hash, climber_state(world, climber));
    }
    return hash;
}

Playback playback_start(const Map *map, const Tuning *tuning)
{
    Playback playback = {.world = world_start(map, tuning)};
    playback.hash = hash_row(HASH_START, &playback.world);
    return playback;
}

Playback playback_start_recorded(const Map *map, const Script *script)
{
    Tuning tuning = preset_base();
    for (size_t i = 0; i < script->count && script->lines[i].kind != LINE_HOLD; i++)
        script_line_retune(&script->lines[i], &tuning);
    return playback_start(map, &tuning);
}

bool playback_step(Playback *playback, const Script *script)
{
    World *world = &playback->world;
    if (world->won || world->tick - playback->first_tick >= script->ticks)
        return false;

    while (playback->line_ticks == script->lines[playback->line].ticks) {
        script_line_retune(&script->lines[playback->line++], &world->tuning);
        playback->line_ticks = 0;
        assert(playback->line < script->count);
    }
    playback->line_ticks++;
    world_step_team(world, script->lines[playback->line].actions);
    playback->hash = hash_row(playback->hash, world);
    return true;
}

void playback_finish(Playback *playback, const Script *script)
{
    while (playback_step(playback, script))
        continue;
}

void playback_cut(const Playback *playback, Script *script)
{
    script->ticks = playback->world.tick;
    script->count = script->ticks ? playback->line + 1 : 0;
    if (script->count)
        script->lines[playback->line].ticks = playback->line_ticks;
}
