#include "run/script.h"

#include <assert.h>
#include <string.h>

/*
 * A line's first byte is one of these tags, or else the set of Hold. A stretch goes on with its
 * aim, if it has one, and then its ticks: seven bits to a byte, lowest first, with MORE on all
 * but the last. This is never stored.
 */
enum { TAG_SET = 0x80, TAG_PRESET, MORE = 0x80 };

_Static_assert((int)HOLD_AIM < (int)TAG_SET, "a set of Hold must not look like a tag");

void script_free(Script *script)
{
    buffer_free(&script->packed);
    *script = (Script){0};
}

Script script_copy(const Script *script)
{
    return (Script){buffer_copy(&script->packed), script->last, script->ticks};
}

static void take(const Script *script, size_t *place, void *into, size_t size)
{
    assert(*place + size <= script->packed.length);
    memcpy(into, script->packed.data + *place, size);
    *place += size;
}

static int take_byte(const Script *script, size_t *place)
{
    return (uint8_t)script->packed.data[(*place)++];
}

bool script_next(const Script *script, size_t *place, ScriptLine *line)
{
    if (*place == script->packed.length)
        return false;
    const int tag = take_byte(script, place);
    if (tag == TAG_PRESET) {
        *line = (ScriptLine){.kind = LINE_PRESET, .preset = (Preset)take_byte(script, place)};
    } else if (tag == TAG_SET) {
        *line = (ScriptLine){.kind = LINE_SET, .set.tunable = take_byte(script, place)};
        take(script, place, &line->set.value, sizeof line->set.value);
    } else {
        *line = (ScriptLine){.kind = LINE_HOLD, .actions.held = (unsigned)tag};
        if (tag & HOLD_AIM)
            take(script, place, &line->actions.aim, sizeof line->actions.aim);
        for (int byte = MORE, shift = 0; byte & MORE; shift += 7) {
            byte = take_byte(script, place);
            line->ticks |= byte % MORE << shift;
        }
    }
    return true;
}

ScriptLine script_last(const Script *script)
{
    size_t place = script->last;
    ScriptLine line = {0};
    script_next(script, &place, &line);
    return line;
}

static void add_byte(Script *script, int byte)
{
    buffer_add(&script->packed, (const char *)&(uint8_t){(uint8_t)byte}, 1);
}

/* Whatever was at that place, or after it, is dropped. */
static void begin_line(Script *script, size_t place, int tag)
{
    buffer_truncate(&script->packed, place);
    script->last = place;
    add_byte(script, tag);
}

static void write_stretch(Script *script, size_t place, int ticks, Actions actions)
{
    begin_line(script, place, (int)actions.held);
    if (holds(actions, HOLD_AIM))
        buffer_add(&script->packed, (const char *)&actions.aim, sizeof actions.aim);
    for (; ticks >= MORE; ticks /= MORE)
        add_byte(script, MORE | ticks % MORE);
    add_byte(script, ticks);
}

void script_hold(Script *script, int ticks, Actions actions)
{
    assert(ticks >= 0 && actions.held < TAG_SET);
    const ScriptLine last = script_last(script);
    if (last.ticks > 0 && actions_equal(last.actions, actions))
        write_stretch(script, script->last, last.ticks + ticks, last.actions);
    else if (ticks > 0)
        write_stretch(script, script->packed.length, ticks, actions);
    script->ticks += ticks;
}

void script_set(Script *script, const Tunable *tunable, float value)
{
    begin_line(script, script->packed.length, TAG_SET);
    add_byte(script, (int)(tunable - tunables));
    buffer_add(&script->packed, (const char *)&value, sizeof value);
}

void script_preset(Script *script, Preset preset)
{
    begin_line(script, script->packed.length, TAG_PRESET);
    add_byte(script, (int)preset);
}

void script_cut(Script *script, size_t place, int line_ticks, int ticks)
{
    assert(line_ticks > 0 && ticks <= script->ticks);
    script->last = place;
    write_stretch(script, place, line_ticks, script_last(script).actions);
    script->ticks = ticks;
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
