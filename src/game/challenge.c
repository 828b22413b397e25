#include "game/challenge.h"

#include <string.h>

#include "core/step.h"
#include "game/random_level.h"

static bool has_codes(const LevelId *id)
{
    return id->origin == ORIGIN_CAMPAIGN || id->origin == ORIGIN_DAILY ||
           id->origin == ORIGIN_RANDOM;
}

/* The keys under the level's own rules, up to their win; or no ticks if they do not win. */
static Script winning_run(const Level *level, const Script *keys)
{
    const Tuning tuning = level_own_tuning(level);
    Script run = {0};
    script_spell_out(&run, &tuning);
    for (const ScriptLine *line = keys->lines; line != script_end(keys); line++)
        if (line->ticks > 0)
            script_hold_team(&run, line->ticks, line->actions);
    Playback playback = playback_start_recorded(&level->map, &run);
    playback_finish(&playback, &run);
    if (playback.world.won)
        playback_cut(&playback, &run);
    else
        script_free(&run);
    return run;
}

/* Whether the key, which aims by itself, would make the very throw that those actions aim. */
static bool needs_no_aim(const World *world, Actions aimed)
{
    World clicked = *world;
    World pressed = *world;
    const unsigned events =
        world_step(&clicked, aimed) &
        world_step(&pressed, (Actions){.held = aimed.held & ~(unsigned)HOLD_AIM});
    return events & DID_THROW && clicked.hero.hook.will_hold &&
           clicked.hero.hook.target.mover == pressed.hero.hook.target.mover &&
           vec_equal(clicked.hero.hook.target.at, pressed.hero.hook.target.at);
}

/* The same run, less the aims that change nothing, which take most room in a code. */
static Script without_needless_aims(const Level *level, const Script *script)
{
    const Tuning tuning = level_own_tuning(level);
    World world = world_start(&level->map, &tuning);
    Script keys = {0};
    for (const ScriptLine *line = script->lines; line != script_end(script); line++) {
        if (line->ticks == 0)
            continue;
        Actions actions = line->actions.of[0];
        const bool throws_again = line + 1 != script_end(script) &&
                                  (!line[1].ticks || holds(line[1].actions.of[0], HOLD_ROPE));
        if (holds(actions, HOLD_AIM) && !throws_again && needs_no_aim(&world, actions))
            actions = (Actions){.held = actions.held & ~(unsigned)HOLD_AIM};
        script_hold(&keys, line->ticks, actions);
        for (int tick = 0; tick < line->ticks; tick++)
            world_step(&world, actions);
    }
    return keys;
}

/* It is read back, since a script may aim between whole units, which a code cannot. */
bool challenge_write(Buffer *out, const LevelId *id, const Level *level, RunKind kind,
                     const Script *script, Message *why)
{
    const size_t start = out->length;
    RunCode code = {0};
    if (!has_codes(id))
        return message_set(
            why, "only a campaign, daily or random level has codes; send the replay instead");
    if (level->map.is_for_two)
        return message_set(why, "a run of two climbers has no code; send the replay instead");
    if (kind != RUN_FAIR)
        return message_set(why, "only a fair run has a code, and this one is %s",
                           run_kind_names[kind]);
    Script keys = without_needless_aims(level, script);
    const bool fits = run_code_write(out, level_id_text(id).text, level->revision, &keys, why);
    script_free(&keys);
    if (!fits)
        return false;
    run_code_read(&code, span_of(out->data + start), why);
    Script run = winning_run(level, &code.keys);
    const bool wins = run.ticks > 0 && run.ticks == script->ticks;
    script_free(&run);
    script_free(&code.keys);
    if (!wins)
        buffer_truncate(out, start);
    return wins ||
           message_set(
               why, "only a run that wins by its keys, under the level's own physics, has a code");
}

/* Leading zeros would give one random level many names. */
static bool is_plain(const char *name)
{
    return (name[0] != '0' || name[1] == '-') && !strstr(name, "-0");
}

static bool seed_of(const LevelId *id, Seed *seed)
{
    Span difficulty = span_of(id->name);
    Span number;
    Message unused;
    if (id->origin == ORIGIN_DAILY)
        *seed = daily_seed(id->day);
    return id->origin == ORIGIN_DAILY ||
           (id->origin == ORIGIN_RANDOM && is_plain(id->name) &&
            span_cut(&difficulty, '-', &number) &&
            random_level_parse_number(number, &seed->number, &unused) &&
            span_whole(difficulty, EASIEST, HARDEST, &seed->difficulty));
}

ChallengeLoad challenge_load(const RunCode *code, const Catalogue *catalogue, PackLevel *level,
                             Seed *seed, Message *why)
{
    const LevelId id = level_id_parse(span_of(code->level));
    *level = (PackLevel){0};
    if (has_codes(&id) && id.origin != ORIGIN_RANDOM && catalogue_load(catalogue, &id, level))
        return CHALLENGE_LOADED;
    if (seed_of(&id, seed))
        return CHALLENGE_NEEDS_MAP;
    message_set(why, "this code is for the level '%s', which this version of grapnel does not have",
                code->level);
    return CHALLENGE_REFUSED;
}

PackLevel challenge_level_of_map(const RunCode *code, const Buffer *map)
{
    const LevelId id = level_id_parse(span_of(code->level));
    PackLevel level = {0};
    Faults faults = {0};
    pack_load_text(span_of_buffer(map), &id, &level, &faults);
    assert(faults.count == 0);
    return level;
}

Script challenge_ghost(const RunCode *code, const PackLevel *level, Message *why)
{
    if (code->revision != run_code_revision(level->level.revision)) {
        message_set(why, "this code is for another revision of %s; one of you needs to upgrade",
                    code->level);
        return (Script){0};
    }
    message_set(why, "the keys in this code do not win %s", code->level);
    return winning_run(&level->level, &code->keys);
}
