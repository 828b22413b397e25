#include "game/attempt.h"

#include <string.h>

static void demote(Attempt *attempt, RunKind kind)
{
    if (attempt->kind == RUN_FAIR || kind == RUN_ASSISTED)
        attempt->kind = kind;
}

static Tuning choose_tuning(Attempt *attempt)
{
    const Tuning own = level_own_tuning(attempt_level(attempt));
    Tuning tuning;
    Message skipped;
    level_tuning(attempt_level(attempt), &attempt->rules, &tuning, &skipped);
    if (!tuning_equal(&tuning, &own))
        demote(attempt, RUN_PRACTICE);

    attempt->extra_jumps = attempt->settings ? attempt->settings->values[SETTING_EXTRA_JUMPS] : 0;
    attempt->harm = !attempt->settings || attempt->settings->values[SETTING_HARM];
    tuning.air_jumps =
        min_int(tuning.air_jumps + attempt->extra_jumps, (int)TUNABLE(air_jumps)->high);
    tuning.harm &= attempt->harm != 0;
    if (attempt->extra_jumps || !attempt->harm)
        demote(attempt, RUN_ASSISTED);
    return tuning;
}

void attempt_restart(Attempt *attempt)
{
    attempt->kind = RUN_FAIR;
    attempt->begun = false;
    attempt->resumed_tick = 0;
    memset(attempt->pause_ticks, 0, sizeof attempt->pause_ticks);
    const Tuning tuning = choose_tuning(attempt);
    timeline_free(&attempt->timeline);
    timeline_start(&attempt->timeline, &attempt->played.level.map, &tuning);
}

void attempt_start(Attempt *attempt, const PackLevel *level, const Rules *rules,
                   const Settings *settings)
{
    *attempt = (Attempt){.played = *level, .settings = settings, .rules = *rules};
    level_copy(&attempt->played.level, &level->level);
    attempt_restart(attempt);
}

void attempt_free(Attempt *attempt)
{
    timeline_free(&attempt->timeline);
    level_free(&attempt->played.level);
}

/* A replay holds only tunables, so the preset and the assists are recognized from those. */
static void recognize_rules(Attempt *attempt)
{
    const Tuning *found = &attempt_world(attempt)->tuning;
    const int usual = (int)attempt_preset(attempt);
    for (int i = 0; i < PRESET_COUNT; i++) {
        const Rules rules = {true, (Preset)((usual + i) % PRESET_COUNT), attempt->rules.sets};
        Tuning tuning;
        Message skipped;
        level_tuning(attempt_level(attempt), &rules, &tuning, &skipped);
        const int extra_jumps = found->air_jumps - tuning.air_jumps;
        const bool harm = found->harm || !tuning.harm;
        tuning.air_jumps = found->air_jumps;
        tuning.harm = found->harm;
        if (tuning_competes(*found, &tuning)) {
            attempt->rules = rules;
            attempt->extra_jumps = extra_jumps;
            attempt->harm = harm;
            return;
        }
    }
}

void attempt_resume(Attempt *attempt, const Script *script, int tick, RunKind kind)
{
    timeline_free(&attempt->timeline);
    timeline_load(&attempt->timeline, &attempt->played.level.map, script);
    timeline_seek(&attempt->timeline, tick);
    attempt->kind = kind;
    attempt->resumed_tick = attempt->pause_ticks[FAIR_PAUSES - 1] = attempt_world(attempt)->tick;
    recognize_rules(attempt);

    /* A run from before the correction plays as it was recorded, and goes on corrected. */
    Tuning tuning = attempt_world(attempt)->tuning;
    if (!tuning.safe_respawn && level_own_tuning(attempt_level(attempt)).safe_respawn) {
        tuning.safe_respawn = true;
        timeline_retune(&attempt->timeline, &tuning);
    }
}

Buffer attempt_replay(Attempt *attempt)
{
    return attempt_replay_as(attempt, attempt->played.played_as);
}

Buffer attempt_replay_as(Attempt *attempt, const char *played_as)
{
    Timeline *timeline = &attempt->timeline;
    timeline_cut(timeline);
    return replay_text(played_as, attempt->kind, attempt_level(attempt), &timeline->script,
                       &timeline->now);
}

unsigned attempt_step(Attempt *attempt, TeamActions actions)
{
    const unsigned events = timeline_record(&attempt->timeline, actions);
    attempt->begun |= ((actions.of[0].held | actions.of[1].held) & ~(unsigned)HOLD_ALONE) != 0;
    if (attempt->settings && attempt->settings->values[SETTING_SPEED] < 100)
        demote(attempt, RUN_ASSISTED);
    return events;
}

bool attempt_pause(Attempt *attempt)
{
    const World *world = attempt_world(attempt);
    int *ticks = attempt->pause_ticks;
    if (attempt->kind != RUN_FAIR || world->map->goal == GOAL_NONE ||
        world->tick == ticks[FAIR_PAUSES - 1])
        return false;
    if (ticks[0] && world->tick - ticks[0] < PAUSE_SPELL_TICKS)
        demote(attempt, RUN_PRACTICE);
    memmove(ticks, ticks + 1, (FAIR_PAUSES - 1) * sizeof *ticks);
    ticks[FAIR_PAUSES - 1] = world->tick;
    return attempt->kind != RUN_FAIR;
}

void attempt_leave(Attempt *attempt)
{
    const int played = attempt_world(attempt)->tick - attempt->resumed_tick;
    if (attempt->resumed_tick && played < PAUSE_SPELL_TICKS / FAIR_PAUSES)
        demote(attempt, RUN_PRACTICE);
}

void attempt_rewind(Attempt *attempt, int ticks)
{
    const int tick = attempt_world(attempt)->tick;
    timeline_seek(&attempt->timeline, max_int(0, tick - ticks));
    if (tick > 0)
        demote(attempt, RUN_PRACTICE);
}

void attempt_take_back(Attempt *attempt, int tick)
{
    timeline_seek(&attempt->timeline, tick);
    timeline_cut(&attempt->timeline);
}

static void retune(Attempt *attempt)
{
    const Tuning tuning = choose_tuning(attempt);
    timeline_retune(&attempt->timeline, &tuning);
}

void attempt_switch(Attempt *attempt, Preset preset)
{
    attempt->rules.has_preset = true;
    attempt->rules.preset = preset;
    retune(attempt);
}

void attempt_take_assists(Attempt *attempt)
{
    if (!attempt->settings)
        return;
    const int *values = attempt->settings->values;
    const bool changed = attempt->extra_jumps != values[SETTING_EXTRA_JUMPS] ||
                         attempt->harm != values[SETTING_HARM];
    if (changed && !attempt_world(attempt)->won)
        retune(attempt);
}
