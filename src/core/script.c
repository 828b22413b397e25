#include "core/script.h"

#include <stdlib.h>

#include "core/hash.h"
#include "core/memory.h"

void script_free(Script *script)
{
    free(script->lines);
    *script = (Script){0};
}

Script script_copy(const Script *script)
{
    Script copy = *script;
    copy.lines = memory_copy(script->lines, script->count * sizeof *script->lines);
    copy.capacity = copy.count;
    return copy;
}

static void append(Script *script, ScriptLine line)
{
    script->lines =
        memory_reserve(script->lines, &script->capacity, script->count + 1, sizeof line);
    script->lines[script->count++] = line;
}

void script_hold(Script *script, int ticks, Actions actions)
{
    ScriptLine *last = script->count ? &script->lines[script->count - 1] : NULL;
    if (last && last->kind == LINE_HOLD && actions_equal(last->actions, actions))
        last->ticks += ticks;
    else if (ticks > 0)
        append(script, (ScriptLine){.kind = LINE_HOLD, .ticks = ticks, .actions = actions});
    script->ticks += ticks;
}

void script_set(Script *script, const Tunable *tunable, float value)
{
    append(script, (ScriptLine){.kind = LINE_SET, .set = {(int)(tunable - tunables), value}});
}

void script_preset(Script *script, Preset preset)
{
    append(script, (ScriptLine){.kind = LINE_PRESET, .preset = preset});
}

void script_spell_out(Script *script, const Tuning *tuning)
{
    for (int i = 0; i < tunable_count; i++)
        if (tuning_uses(tuning, &tunables[i]))
            script_set(script, &tunables[i], tuning_get(tuning, &tunables[i]));
}

void script_line_retune(const ScriptLine *line, Tuning *tuning)
{
    if (line->kind == LINE_SET)
        tuning_set(tuning, &tunables[line->set.tunable], line->set.value);
    else if (line->kind == LINE_PRESET)
        *tuning = preset_tuning(line->preset);
}

static uint64_t hash_row(uint64_t hash, const World *world)
{
    hash = hash_word(hash, (uint32_t)world->tick);
    hash = hash_float(hash_float(hash, world->body.at.x), world->body.at.y);
    hash = hash_float(hash_float(hash, world->body.speed.x), world->body.speed.y);
    return hash_word(hash, world_state(world));
}

Playback playback_start(const Map *map, const Tuning *tuning)
{
    Playback playback = {.world = world_start(map, tuning)};
    playback.hash = hash_row(HASH_START, &playback.world);
    return playback;
}

bool playback_step(Playback *playback, const Script *script)
{
    World *world = &playback->world;
    if (world->won || world->tick >= script->ticks)
        return false;

    while (playback->line_ticks == script->lines[playback->line].ticks) {
        script_line_retune(&script->lines[playback->line++], &world->tuning);
        playback->line_ticks = 0;
    }
    playback->line_ticks++;
    world_step(world, script->lines[playback->line].actions);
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
