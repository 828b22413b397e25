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

void script_hold_team(Script *script, int ticks, TeamActions actions)
{
    assert(ticks >= 0);
    ScriptLine *last = script->count ? &script->lines[script->count - 1] : NULL;
    if (last && last->ticks > 0 && team_actions_equal(last->actions, actions))
        last->ticks += ticks;
    else if (ticks > 0)
        add(script, (ScriptLine){LINE_HOLD, ticks, .actions = actions});
    script->ticks += ticks;
}

void script_hold(Script *script, int ticks, Actions actions)
{
    script_hold_team(script, ticks, (TeamActions){{actions}});
}

Script script_with_partner(const Script *script, const Script *partner)
{
    const Script *parts[MAX_CLIMBERS] = {script, partner};
    size_t lines[MAX_CLIMBERS] = {0};
    int left[MAX_CLIMBERS] = {0};
    TeamActions actions = {0};
    Script both = {0};
    while (both.ticks < min_int(script->ticks, partner->ticks)) {
        for (int i = 0; i < MAX_CLIMBERS; i++) {
            while (left[i] == 0) {
                const ScriptLine *line = &parts[i]->lines[lines[i]++];
                left[i] = line->ticks;
                if (left[i] > 0)
                    actions.of[i] = line->actions.of[0];
                else
                    add(&both, *line);
            }
        }
        const int ticks = min_int(left[0], left[1]);
        script_hold_team(&both, ticks, actions);
        left[0] -= ticks;
        left[1] -= ticks;
    }
    return both;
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
    const bool is_for_two = tuning->is_for_two;
    if (line->kind == LINE_SET)
        tuning_set(tuning, line->set.tunable, line->set.value);
    else if (line->kind == LINE_PRESET)
        *tuning = preset_tuning(line->preset);
    tuning->is_for_two = is_for_two;
}
