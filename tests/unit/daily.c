#include "game/daily.h"

#include "format/run_code.h"
#include "support/worlds.h"

static Day day_of(const char *text)
{
    Day day = 0;
    require(day_parse(span_of(text), &day), "%s is refused", text);
    return day;
}

TEST(dates_are_those_of_the_calendar)
{
    static const char *const bad[] = {"2027-02-29",  "2027-13-01", "2027-04-31",
                                      "1969-12-31",  "27-01-01",   "2027-01",
                                      "2027-01-01x", "2027/01/01", ""};
    for (int i = 0; i < COUNT_OF(bad); i++)
        require(!day_parse(span_of(bad[i]), &(Day){0}), "%s is taken", bad[i]);
    assert_int_equal(day_of("1970-01-01"), 0);
    assert_string_equal(day_text(day_of("2028-2-28") + 1).text, "2028-02-29");
    assert_int_equal(day_number(day_of("9999-12-31")), 99991231);
}

TEST(a_week_is_gentle_on_monday_and_hardest_on_saturday)
{
    const Day monday = day_of("2027-01-04");
    assert_int_equal(daily_seed(monday).number, 20270104);
    for (int i = 0; i < 7; i++) {
        assert_int_equal(daily_seed(monday + i).difficulty == EASIEST, i == 0);
        assert_int_equal(daily_seed(monday + i).difficulty == HARDEST, i == 5);
    }
}

/* It waits that long before it runs to the exit, and wins at that second of the day. */
static void win(Profile *profile, DailyRun *run, Day day, int64_t second, int idle_ticks)
{
    Buffer map = {0};
    buffer_puts(&map, "par: 1\n\n@ E\n###\n");
    PackLevel level =
        daily_keep(profile, &(Catalogue){.folder = profile->home.data, .campaign = campaign_pack()},
                   day, &map);
    Attempt attempt;
    attempt_start(&attempt, &level, &(Rules){0}, &profile->settings);
    for (int tick = 0; !attempt_world(&attempt)->won; tick++)
        attempt_step(&attempt, (TeamActions){{{.held = tick < idle_ticks ? 0U : HOLD_RIGHT}}});
    daily_run_win(run, &attempt, profile, ((int64_t)day * DAY_SECONDS + second) * 1000);
    attempt_free(&attempt);
    level_free(&level.level);
    buffer_free(&map);
}

TEST(a_streak_counts_days_won_on_the_day_and_outlasts_the_game)
{
    const Home home = {.config = {"config"}, .data = {"data"}};
    const Day first = day_of("2026-12-30");
    Profile profile = profile_load(&home);
    for (Day day = first; day < first + 3; day++)
        win(&profile, &(DailyRun){0}, day, 0, 0);
    win(&profile, &(DailyRun){0}, first - 1, 3 * DAY_SECONDS, 0);
    win(&profile, &(DailyRun){0}, first + 3, -1, 0);
    assert_true(profile_save(&profile));
    profile_free(&profile);

    profile = profile_load(&home);
    assert_int_equal(daily_streak(&profile.progress, first + 2), 3);
    assert_int_equal(daily_streak(&profile.progress, first + 3), 3);
    assert_int_equal(daily_streak(&profile.progress, first + 4), 0);
    profile_free(&profile);
}

/* It ends with the code of a run of that many ticks. Returns the text after it. */
static const char *expect_line(const char *text, const char *date, const char *result, int ticks)
{
    const char *start =
        text_of("grapnel daily level %s %s. Race it: grapnel challenge ", date, result);
    assert_string_equal(text_of("%.*s", (int)strlen(start), text), start);
    const char *word = text + strlen(start);
    const size_t length = strcspn(word, " \n");
    assert_int_equal(word[length], '\n');
    RunCode code;
    assert_true(run_code_read(&code, (Span){word, length}, &(Message){""}));
    assert_string_equal(code.level, text_of("daily/%s", date));
    assert_int_equal(code.keys.ticks, ticks);
    script_free(&code.keys);
    return word + length + 1;
}

TEST(the_line_to_share_is_that_of_the_best_win_of_each_visit)
{
    const Day monday = day_of("2027-01-04");
    Profile profile = profile_load(&(Home){.config = {"config"}, .data = {"data"}});
    win(&profile, &(DailyRun){0}, monday, 9, 120);
    DailyRun run = {0};
    win(&profile, &run, monday + 1, 9, 120);
    win(&profile, &run, monday + 1, 9, 0);
    win(&profile, &run, monday + 1, 9, 60);
    const char *rest = buffer_text(&profile.parting);
    rest = expect_line(rest, "2027-01-04", "(gentle): 0:02.11, bronze, 0 deaths", 127);
    rest = expect_line(rest, "2027-01-05", "(easy): 0:00.11, gold, 0 deaths, 2 days in a row", 7);
    assert_string_equal(rest, "");
    profile_free(&profile);
}

TEST(a_damaged_map_is_set_aside_before_the_day_is_made_again)
{
    const Day day = day_of("2027-01-04");
    write_file("data/daily/2027-01-04.map", "@ ?\n");
    Profile profile = profile_load(&(Home){.config = {"config"}, .data = {"data"}});
    win(&profile, &(DailyRun){0}, day, 0, 0);
    assert_has(profile.notice.text, "The map of 2027-01-04 is damaged");
    assert_string_equal(read_file("data/daily/2027-01-04.map.damaged-1"), "@ ?\n");
    assert_has(read_file("data/daily/2027-01-04.map"), "@ E");
    profile_free(&profile);
}

TEST(the_day_is_judged_at_the_win_and_a_run_under_way_at_midnight_counts)
{
    static const int cases[][2] = {{-1, 0}, {0, 1}, {DAY_SECONDS + 1, 1}, {DAY_SECONDS + 3, 0}};
    Profile profile = profile_load(&(Home){.config = {"config"}, .data = {"data"}});
    for (int i = 0; i < COUNT_OF(cases); i++) {
        win(&profile, &(DailyRun){0}, 100 + i, cases[i][0], 120);
        assert_int_equal(progress_has_day(&profile.progress, 100 + i), cases[i][1]);
    }
    profile_free(&profile);
}
