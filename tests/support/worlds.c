#include "support/worlds.h"

#include <glob.h>

#include "base/memory.h"
#include "core/step.h"
#include "format/level_reader.h"
#include "format/script_text.h"

static void release_level(void *level)
{
    level_free(level);
    free(level);
}

static void release_script(void *script)
{
    script_free(script);
    free(script);
}

const Level *level_from(const char *text)
{
    Level *level = at_end(memory_zeroed(1, sizeof *level), release_level);
    Faults faults = {0};
    require(level_parse(level, span_of(text), &faults), "line %d: %s", faults.list[0].line,
            faults.list[0].message.text);
    return level;
}

World world_from(const char *text)
{
    const Level *level = level_from(
        strchr(text, 'E') || strstr(text, "goal:") ? text : text_of("goal: none\n%s", text));
    const Tuning tuning = level_own_tuning(level);
    return world_start(&level->map, &tuning);
}

World plain_world(const char *header)
{
    Buffer text = {0};
    buffer_printf(&text, "%s\n%60s\n", header, "@");
    for (int col = 0; col < 600; col++)
        buffer_puts(&text, "%");
    return world_from(keep_text(&text));
}

static void parse(Script *script, const char *text, Tuning tuning)
{
    char *lines = memory_copy(text, strlen(text) + 1);
    Faults faults = {0};
    for (char *comma = strstr(lines, ", "); comma; comma = strstr(comma, ", "))
        *comma = '\n';
    *script = script_parse(span_of(lines), tuning, &faults);
    free(lines);
    require(faults.count == 0, "%s", faults.list[0].message.text);
}

int shipped_index(const char *name)
{
    require(pack_find(campaign_pack(), name) >= 0, "no level is named %s", name);
    return pack_find(campaign_pack(), name);
}

const PackEntry *shipped(int index)
{
    return &campaign_pack()->entries[index];
}

const char *shipped_text(int index)
{
    return shipped(index)->text;
}

const Script *script_from(const char *text, Tuning tuning)
{
    Script *script = at_end(memory_zeroed(1, sizeof *script), release_script);
    parse(script, text, tuning);
    return script;
}

static unsigned run(World *world, const char *text, float *least_y)
{
    Script script;
    unsigned events = 0;
    parse(&script, text, world->tuning);
    *least_y = world->hero.body.at.y;
    for (const ScriptLine *line = script.lines; line != script_end(&script); line++) {
        script_line_retune(line, &world->tuning);
        for (int tick = 0; tick < line->ticks; tick++) {
            events |= world_step_team(world, line->actions);
            *least_y = min_float(*least_y, world->hero.body.at.y);
        }
    }
    script_free(&script);
    return events;
}

unsigned play(World *world, const char *script)
{
    float unused = 0;
    return run(world, script, &unused);
}

float highest_y(World *world, const char *script)
{
    float least_y = 0;
    run(world, script, &least_y);
    return least_y;
}

const char *random_map(Dice *dice)
{
    static const char tiles[] = "#%~+=Ho^S*KDCbu";
    Buffer text = {0};
    buffer_printf(&text, "physics: %s\n",
                  preset_names[dice_roll(dice, 2) ? PRESET_MODERN : dice_roll(dice, PRESET_COUNT)]);
    buffer_printf(&text, "1: platform to 2 in %d\n.\n11  @        2     E\n  =====\n",
                  30 + dice_roll(dice, 90));
    for (int cell = 1; cell <= 6 * 21; cell++) {
        const int pick = dice_roll(dice, 5 * (int)strlen(tiles));
        buffer_add(&text,
                   cell % 21 == 0              ? "\n"
                   : pick < (int)strlen(tiles) ? &tiles[pick]
                                               : ".",
                   1);
    }
    buffer_puts(&text, "######  ######^^####\n");
    return keep_text(&text);
}

const char *replay_of_dash(const Level *level, const char *name, int wait_ticks)
{
    const Tuning tuning = level_own_tuning(level);
    Script script = {0};
    script_spell_out(&script, &tuning);
    script_hold(&script, 1 + wait_ticks, (Actions){0});
    script_hold(&script, 1000, (Actions){.held = HOLD_RIGHT});
    Playback playback = playback_start_recorded(&level->map, &script);
    playback_finish(&playback, &script);
    playback_cut(&playback, &script);
    Buffer text = replay_text(name, RUN_FAIR, level, &script, &playback);
    script_free(&script);
    return keep_text(&text);
}

const char *stored_route(const char *level, const char *kind)
{
    glob_t found;
    require(glob(source_path(text_of("tests/routes/*/%s.%s", level, kind)), 0, NULL, &found) == 0,
            "a route is missing, which `make routes` would find");
    const char *text = read_file(found.gl_pathv[0]);
    globfree(&found);
    return text;
}

const char *theme_with_motes(const char *speed)
{
    const char *theme = read_file(source_path("maps/themes/meadow.theme"));
    const char *line = strstr(theme, "\nmote_speed:");
    return text_of("%.*s\nmote_speed: %s%s", (int)(line - theme), theme, speed,
                   strchr(line + 1, '\n'));
}
