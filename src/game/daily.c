#include "game/daily.h"

#include <string.h>

#include "base/hash.h"
#include "format/units.h"
#include "game/medal.h"

#define DAILY "daily"

Seed daily_seed(Day day)
{
    static const int from_monday[] = {1, 2, 2, 3, 4, 5, 3};
    return (Seed){(uint32_t)day_number(day), from_monday[day_of_week(day)]};
}

/* An arcade's guests share one copy. */
static Path map_path(const Profile *profile, Day day)
{
    const Path folder = profile->arcade ? path_of("%s", profile->arcade) : profile->home.data;
    return home_path(&folder, path_of(DAILY "/%s" MAP_SUFFIX, day_text(day).text).text);
}

bool daily_load(const Profile *profile, Day day, PackLevel *loaded)
{
    Buffer text;
    Faults faults = {0};
    *loaded = (PackLevel){0};
    const bool sound =
        file_read_stored(map_path(profile, day).text, &text, &faults) &&
        pack_load_text(span_of_buffer(&text), DAILY, day_text(day).text, loaded, &faults);
    faults_free(&faults);
    buffer_free(&text);
    return sound;
}

PackLevel daily_keep(Profile *profile, Day day, const Buffer *map)
{
    const Path path = map_path(profile, day);
    PackLevel loaded = {0};
    Faults faults = {0};
    Message why = {""};
    const bool is_damaged = file_exists(path.text) && !daily_load(profile, day, &loaded);
    level_free(&loaded.level);
    if (is_damaged)
        message_set(&why, "The map of %s is damaged.", day_text(day).text);
    if (!save_file_prepare_to_write(&path, is_damaged ? FILE_DAMAGED : FILE_SOUND, &why) ||
        !home_write(&path, map, &why))
        profile_add_notice(profile, "The day's map was not kept:");
    profile_add_notice(profile, why.text);
    pack_load_text(span_of_buffer(map), DAILY, day_text(day).text, &loaded, &faults);
    assert(faults.count == 0);
    return loaded;
}

/* The progress has a record of this key for each day that was won on the day. */
static LevelKey streak_key(Day day)
{
    LevelKey key = {0};
    text_printf(key.name, sizeof key.name, "streak.%s", day_text(day).text);
    key.revision = hash_text(HASH_START, key.name, strlen(key.name));
    return key;
}

int daily_streak(const Progress *progress, Day today)
{
    const Day last = progress_find(progress, streak_key(today).revision) ? today : today - 1;
    Day day = last;
    while (progress_find(progress, streak_key(day).revision))
        day--;
    return last - day;
}

DailyRun daily_run_start(Day day, Day today)
{
    return (DailyRun){.is_daily = true, .is_on_its_day = day == today, .day = day};
}

static void write_line(Buffer *out, const DailyRun *run, const Attempt *attempt, int streak)
{
    const World *world = attempt_world(attempt);
    char clock[CLOCK_SIZE];
    buffer_printf(
        out, "grapnel daily level %s (%s): %s, %s, %d death%s", day_text(run->day).text,
        difficulty_of(daily_seed(run->day).difficulty)->name, time_text(world->tick, clock),
        attempt->kind == RUN_FAIR ? medal_names[medal_for(world->tick, &attempt->played.entry)]
                                  : run_kind_names[attempt->kind],
        world->deaths, world->deaths == 1 ? "" : "s");
    if (streak > 1)
        buffer_printf(out, ", %d days in a row", streak);
    buffer_puts(out, "\n");
}

void daily_run_win(DailyRun *run, const Attempt *attempt, Profile *profile)
{
    /* Any fair win is better than any other. */
    const int ticks = attempt->kind == RUN_FAIR ? attempt_world(attempt)->tick : MAX_COUNT;
    if (run->is_on_its_day)
        profile_add_progress(profile, &(Record){.key = streak_key(run->day), .wins = 1});
    if (run->shared_ticks && run->shared_ticks < ticks)
        return;
    if (run->shared_ticks)
        buffer_truncate(&profile->parting, run->line_start);
    run->shared_ticks = ticks;
    run->line_start = profile->parting.length;
    write_line(&profile->parting, run, attempt,
               run->is_on_its_day ? daily_streak(&profile->progress, run->day) : 0);
}
