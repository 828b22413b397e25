#include "scenes/attempt.h"

#include <inttypes.h>
#include <string.h>

#include "store/campaign.h"

/* A file that only shares a shipped level's name is not that level. */
static int shipped_index(const Level *level, const char *id)
{
    const int index = campaign_find(id);
    if (index < 0)
        return -1;
    Level original;
    campaign_load(index, &original);
    const bool same = map_fingerprint(&original.map) == map_fingerprint(&level->map);
    level_free(&original);
    return same ? index : -1;
}

void attempt_key(const Level *level, const char *id, char key[RECORD_KEY_SIZE])
{
    const int index = shipped_index(level, id);
    if (index >= 0)
        text_printf(key, RECORD_KEY_SIZE, "%s", shipped[index].id);
    else
        text_printf(key, RECORD_KEY_SIZE, "map-%016" PRIx64, map_fingerprint(&level->map));
}

static void demote(Attempt *attempt, RunKind kind)
{
    if (attempt->kind == RUN_FAIR || kind == RUN_ASSISTED)
        attempt->kind = kind;
}

static Tuning choose_tuning(Attempt *attempt, const App *app)
{
    const Tuning own = level_own_tuning(&attempt->level);
    Tuning tuning;
    Message skipped;
    level_tuning(&attempt->level, &attempt->rules, &tuning, &skipped);
    if (!tuning_equal(&tuning, &own))
        demote(attempt, RUN_PRACTICE);

    attempt->extra_jumps = app->settings.values[SETTING_EXTRA_JUMPS];
    attempt->harm = app->settings.values[SETTING_HARM];
    tuning.air_jumps =
        min_int(tuning.air_jumps + attempt->extra_jumps, (int)TUNABLE(air_jumps)->high);
    tuning.harm &= attempt->harm != 0;
    if (attempt->extra_jumps || !attempt->harm)
        demote(attempt, RUN_ASSISTED);
    return tuning;
}

void attempt_restart(Attempt *attempt, const App *app)
{
    attempt->kind = RUN_FAIR;
    attempt->begun = false;
    attempt->best_ticks = progress_of(&app->progress, attempt->key).best_ticks;
    const Tuning tuning = choose_tuning(attempt, app);
    timeline_free(&attempt->timeline);
    timeline_start(&attempt->timeline, &attempt->level.map, &tuning);
}

void attempt_start(Attempt *attempt, const App *app, const Level *level, const char *id)
{
    *attempt = (Attempt){.rules = app->rules};
    level_copy(&attempt->level, level);
    text_printf(attempt->id, sizeof attempt->id, "%s", id);
    attempt_key(level, id, attempt->key);
    const int index = campaign_find(attempt->key);
    attempt->index = index < campaign_length() ? index : -1;
    attempt_restart(attempt, app);
}

void attempt_free(Attempt *attempt)
{
    timeline_free(&attempt->timeline);
    level_free(&attempt->level);
}

/* A replay holds only tunables, so the preset and the assists are recognized from those. */
static void recognize_rules(Attempt *attempt)
{
    const Tuning *found = &attempt_world(attempt)->tuning;
    const int usual = (int)level_preset(&attempt->level, &attempt->rules);
    for (int i = 0; i < PRESET_COUNT; i++) {
        const Rules rules = {true, (Preset)((usual + i) % PRESET_COUNT), attempt->rules.sets};
        Tuning tuning;
        Message skipped;
        level_tuning(&attempt->level, &rules, &tuning, &skipped);
        const int extra_jumps = found->air_jumps - tuning.air_jumps;
        const bool harm = found->harm || !tuning.harm;
        tuning.air_jumps = found->air_jumps;
        tuning.harm = found->harm;
        if (tuning_equal(&tuning, found)) {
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
    timeline_load(&attempt->timeline, &attempt->level.map, script);
    timeline_seek(&attempt->timeline, tick);
    attempt->kind = kind;
    recognize_rules(attempt);
}

Buffer attempt_replay(Attempt *attempt)
{
    Timeline *timeline = &attempt->timeline;
    timeline_cut(timeline);
    return replay_text(attempt->id, attempt->kind, &attempt->level, &timeline->script,
                       &timeline->now);
}

unsigned attempt_step(Attempt *attempt, const App *app, Actions actions)
{
    const unsigned events = timeline_record(&attempt->timeline, actions);
    attempt->begun |= actions.held != 0;
    if (app->settings.values[SETTING_SPEED] < 100)
        demote(attempt, RUN_ASSISTED);
    return events;
}

void attempt_rewind(Attempt *attempt, int ticks)
{
    const int tick = attempt_world(attempt)->tick;
    timeline_seek(&attempt->timeline, max_int(0, tick - ticks));
    if (tick > 0)
        demote(attempt, RUN_PRACTICE);
}

static void retune(Attempt *attempt, const App *app)
{
    const Tuning tuning = choose_tuning(attempt, app);
    timeline_retune(&attempt->timeline, &tuning);
}

void attempt_switch(Attempt *attempt, const App *app, Preset preset)
{
    attempt->rules.has_preset = true;
    attempt->rules.preset = preset;
    retune(attempt, app);
}

void attempt_take_assists(Attempt *attempt, const App *app)
{
    const int *values = app->settings.values;
    const bool changed = attempt->extra_jumps != values[SETTING_EXTRA_JUMPS] ||
                         attempt->harm != values[SETTING_HARM];
    if (changed && !attempt_world(attempt)->won)
        retune(attempt, app);
}
