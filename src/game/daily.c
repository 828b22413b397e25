#include "game/daily.h"

#include "format/units.h"
#include "game/challenge.h"
#include "store/medal.h"

PackLevel daily_keep(Profile *profile, const Catalogue *catalogue, Day day, const Buffer *map)
{
    const LevelId id = level_id_of_day(day);
    const Path path = catalogue_map_path(catalogue, &id);
    PackLevel loaded = {0};
    Faults faults = {0};
    Message why = {""};
    const bool is_damaged = file_exists(path.text) && !catalogue_load(catalogue, &id, &loaded);
    level_free(&loaded.level);
    if (is_damaged)
        message_set(&why, "The map of %s is damaged.", day_text(day).text);
    if (!save_file_prepare_to_write(&path, is_damaged ? FILE_DAMAGED : FILE_SOUND, &why) ||
        !home_write(&path, map, &why))
        profile_add_notice(profile, "The day's map was not kept:");
    profile_add_notice(profile, why.text);
    pack_load_text(span_of_buffer(map), &id, &loaded, &faults);
    assert(faults.count == 0);
    return loaded;
}

int daily_streak(const Progress *progress, Day today)
{
    const Day last = progress_has_day(progress, today) ? today : today - 1;
    Day day = last;
    while (progress_has_day(progress, day))
        day--;
    return last - day;
}

static void write_line(Buffer *out, Day day, const Attempt *attempt, int streak)
{
    const World *world = attempt_world(attempt);
    char clock[CLOCK_SIZE];
    buffer_printf(out, "grapnel daily level %s (%s): %s, %s, %d death%s", day_text(day).text,
                  difficulty_of(daily_seed(day).difficulty)->name, time_text(world->tick, clock),
                  attempt->kind == RUN_FAIR
                      ? medal_names[pack_medal_for(&attempt->played.entry, world->tick)]
                      : run_kind_names[attempt->kind],
                  world->deaths, world->deaths == 1 ? "" : "s");
    if (streak > 1)
        buffer_printf(out, ", %d days in a row", streak);
    Buffer code = {0};
    if (challenge_write(&code, &attempt->played.entry.id, attempt_level(attempt), attempt->kind,
                        &attempt->timeline.script, &(Message){""}))
        buffer_printf(out, ". Race it: grapnel challenge %s", code.data);
    buffer_free(&code);
    buffer_puts(out, "\n");
}

void daily_run_win(DailyRun *run, const Attempt *attempt, Profile *profile, int64_t wall_ms)
{
    const Day day = attempt->played.entry.id.day;
    const int64_t end = wall_ms / 1000;
    const int64_t start = end - attempt_world(attempt)->tick / TICKS_PER_SECOND;
    /* Any fair win is better than any other. */
    const int ticks = attempt->kind == RUN_FAIR ? attempt_world(attempt)->tick : MAX_COUNT;
    run->is_on_its_day = day == end / DAY_SECONDS || day == start / DAY_SECONDS;
    if (run->is_on_its_day)
        profile_add_day(profile, day);
    if (run->shared_ticks && run->shared_ticks < ticks)
        return;
    if (run->shared_ticks)
        buffer_truncate(&profile->parting, run->line_start);
    run->shared_ticks = ticks;
    run->line_start = profile->parting.length;
    write_line(&profile->parting, day, attempt,
               run->is_on_its_day ? daily_streak(&profile->progress, day) : 0);
}
