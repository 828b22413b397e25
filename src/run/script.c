#include "run/script.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"

void script_free(Script *script)
{
    free(script->lines);
    *script = (Script){0};
}

Script script_copy(const Script *script)
{
    return (Script){memory_copy(script->lines, script->count * sizeof(ScriptLine)), script->count,
                    script->count, script->ticks};
}

static void add(Script *script, ScriptLine line)
{
    script->lines =
        memory_reserve(script->lines, &script->capacity, script->count + 1, sizeof line);
    script->lines[script->count++] = line;
}

void script_hold(Script *script, int ticks, Actions actions)
{
    assert(ticks >= 0);
    ScriptLine *last = script->count ? &script->lines[script->count - 1] : NULL;
    if (last && last->ticks > 0 && actions_equal(last->actions, actions))
        last->ticks += ticks;
    else if (ticks > 0)
        add(script, (ScriptLine){LINE_HOLD, ticks, .actions = actions});
    script->ticks += ticks;
}

void script_set(Script *script, const Tunable *tunable, float value)
{
    add(script, (ScriptLine){LINE_SET, .set = {tunable, value}});
}

void script_preset(Script *script, Preset preset)
{
    add(script, (ScriptLine){LINE_PRESET, .preset = preset});
}

void script_mark_start(Script *script)
{
    assert(script->ticks == 0);
    add(script, (ScriptLine){.kind = LINE_HOLD});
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
        tuning_set(tuning, line->set.tunable, line->set.value);
    else if (line->kind == LINE_PRESET)
        *tuning = preset_tuning(line->preset);
}
