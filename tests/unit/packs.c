#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "game/level_history.h"
#include "store/catalogue.h"
#include "support/pty.h"
#include "support/worlds.h"

static const char yard[] =
    "name: Yard\nrun_speed: 3\nair_jumps: 1\n1: sign Hi\n2: bat to 3 in 60\n\n 2 3\n@ 1 E\n#####\n";
static const Home home = {.config = {"home/config/grapnel"}, .data = {"home/data/grapnel"}};

static Revision revision_with(const char *from, const char *to)
{
    const char *at = strstr(yard, from);
    require(at, "no %s", from);
    return level_from(text_of("%.*s%s%s", (int)(at - yard), yard, to, at + strlen(from)))->revision;
}

TEST(a_revision_changes_with_whatever_changes_a_run_and_with_nothing_else)
{
    static const char *const same[][2] = {
        {"name: Yard", "NAME: Other\npar: 9\ntheme: forge\nhint: h\n; note"},
        {"run_speed: 3\nair_jumps: 1", "air_jumps: 1.0 ; two\nRun_Speed: 3"},
        {"name: Yard", "physics: modern\ngoal: exit"},
        {"sign Hi", "sign Hello"},
        {"@ 1 E", "@1..E"},
        {"in 60", "IN 60 from 0"},
    };
    static const char *const other[][2] = {
        {"run_speed: 3", "run_speed: 3.01"},
        {"air_jumps: 1\n", ""},
        {"name: Yard", "physics: arc"},
        {"name: Yard", "hook: rings"},
        {"name: Yard", "goal: edge"},
        {"in 60", "in 61"},
        {"bat", "ring"},
        {"#####", "####%"},
        {"@ 1 E", " @1 E"},
        {" 2 3", " 2  3"},
    };
    const Revision original = level_from(yard)->revision;
    for (int i = 0; i < COUNT_OF(same); i++)
        require(revision_with(same[i][0], same[i][1]) == original, "%s changes it", same[i][1]);
    for (int i = 0; i < COUNT_OF(other); i++)
        require(revision_with(other[i][0], other[i][1]) != original, "%s does not change it",
                other[i][1]);
}

static LevelId id_of_file(const char *path)
{
    PackLevel loaded;
    require(pack_load_file(path, &loaded, &(Faults){0}), "%s has faults", path);
    level_free(&loaded.level);
    return loaded.entry.id;
}

TEST(a_folder_is_a_pack_in_the_order_of_its_names)
{
    write_file("my maps/b.map", yard);
    write_file("my maps/a: first.map", "@ ?\n");
    write_file("my maps/notes.txt", "");
    Pack pack = pack_of_folder(path_of("my maps"), "Mine");
    assert_true(pack.count == 2 && !pack.entries[0].valid && pack.entries[1].valid);
    assert_string_equal(pack.entries[1].title, "Yard");
    assert_string_equal(level_id_text(&pack.entries[1].id).text + strlen("12345678-"), "my_maps/b");
    assert_int_equal(pack.entries[1].id.revision, level_from(yard)->revision);
    pack_free(&pack);
}

TEST(a_time_follows_a_renamed_map_and_a_win_stays_with_an_edited_one)
{
    write_file("a/yard.map", yard);
    write_file("b/moved.map", yard);
    Progress progress = {0};
    progress_add(&progress, &(Record){id_of_file("a/yard.map"), 1, 2, 3, .best_ticks = 400});
    write_file("a/yard.map", text_of("hook: none\n%s", yard));
    const LevelProgress moved = progress_of(&progress, (LevelId[]){id_of_file("b/moved.map")});
    const LevelProgress edited = progress_of(&progress, (LevelId[]){id_of_file("a/yard.map")});
    assert_true(moved.wins == 1 && moved.gems == 3 && moved.best_ticks == 400 &&
                moved.earlier_ticks == 0);
    assert_true(edited.wins == 1 && edited.deaths == 2 && edited.best_ticks == 0 &&
                edited.earlier_ticks == 400);
    write_file("other/a/yard.map", "@E\n");
    assert_false(progress_of(&progress, (LevelId[]){id_of_file("other/a/yard.map")}).played);
    progress_free(&progress);
}

static void release_profile(void *profile)
{
    profile_free(profile);
    free(profile);
}

static Profile *loaded_profile(void)
{
    Profile *profile = at_end(malloc(sizeof *profile), release_profile);
    require(profile, "out of memory");
    *profile = profile_load(&home);
    assert_string_equal(profile->notice.text, "");
    return profile;
}

static void open_map(Profile *profile, const char *path)
{
    PackLevel loaded;
    require(pack_load_file(path, &loaded, &(Faults){0}), "%s has faults", path);
    level_history_note_level(profile, &loaded);
    level_free(&loaded.level);
}

static void copy_released_home(void)
{
    assert_int_equal(
        run_command(WORDS("cp", "-R", source_path("tests/released/1.0/home"), "home"), "").status,
        0);
    assert_int_equal(run_command(WORDS("chmod", "-R", "u+w", "home"), "").status, 0);
    assert_int_equal(remove("home/config/grapnel/settings"), 0); /* it has a notice of its own */
}

TEST(version_1s_records_take_their_revisions_from_their_replays)
{
    copy_released_home();
    const char *old = read_file("home/data/grapnel/progress");
    const Profile *profile = loaded_profile();
    assert_string_equal(read_file("home/data/grapnel/progress.old-1"), old);
    assert_has(read_file("home/data/grapnel/progress"), "grapnel progress 4\n");

    const LevelId fast = id_of_file("home/data/grapnel/maps/yard.map");
    write_file("slow.map", "  @   *     E\n##############\n");
    const LevelId slow = id_of_file("./slow.map");
    assert_true(progress_of(&profile->progress, &fast).wins == 2 &&
                progress_of(&profile->progress, &fast).best_ticks == 64);
    assert_int_equal(progress_of(&profile->progress, &slow).best_ticks, 74);
    assert_has(read_file(replay_files_path(&home, &fast, REPLAY_BEST).text), "ticks: 64\n");
    assert_has(read_file(replay_files_path(&home, &slow, REPLAY_BEST).text), "ticks: 74\n");
    loaded_profile();
    assert_false(file_exists("home/data/grapnel/progress.old-2"));
}

TEST(one_with_no_replay_is_kept_until_its_map_is_opened)
{
    copy_released_home();
    assert_int_equal(run_command(WORDS("rm", "-r", "home/data/grapnel/replays"), "").status, 0);
    const LevelId pit = id_of_file("home/data/grapnel/maps/pit.map");
    Profile *profile = loaded_profile();
    open_map(profile, "home/data/grapnel/maps/pit.map");
    assert_true(profile_save(profile));
    const char *text = read_file("home/data/grapnel/progress");
    assert_has(text, "\nmap-464911de27ac5f34: wins 2 deaths 0 gems 1 best 64\n");
    assert_has(text, text_of("-maps/pit: wins 0 deaths 1 gems 0 best 0 revision %016" PRIx64 "\n",
                             pit.revision));
    assert_has(text, "\nmap-0b6b2a94e960f8b3: wins 0 deaths 1 gems 0 best 0 moved\n");
    open_map(profile, "home/data/grapnel/maps/pit.map");
    assert_int_equal(progress_of(&profile->progress, &pit).deaths, 1);
}

TEST(a_time_is_not_given_to_the_revision_of_a_run_that_did_not_set_it)
{
    copy_released_home();
    assert_int_equal(
        run_command(WORDS("sh", "-c",
                          "cd home/data/grapnel/replays && mv map-46*.old-1 "
                          "map-464911de27ac5f34.last.replay && rm map-46*.best.replay"),
                    "")
            .status,
        0);
    const LevelId fast = id_of_file("home/data/grapnel/maps/yard.map");
    Profile *profile = loaded_profile();
    open_map(profile, "home/data/grapnel/maps/yard.map");
    assert_int_equal(progress_of(&profile->progress, &fast).best_ticks, 64);
}

TEST(a_home_that_cannot_be_upgraded_still_gives_its_times_and_ghosts_with_no_complaint)
{
    copy_released_home();
    write_file(text_of("home/data/grapnel/progress.%ld.tmp/in-the-way", (long)getpid()), "");
    PackLevel loaded;
    assert_true(pack_load_file("home/data/grapnel/maps/yard.map", &loaded, &(Faults){0}));
    Profile *profile = loaded_profile();
    level_history_note_level(profile, &loaded);
    Script ghost = profile_ghost(profile, &loaded);
    assert_true(ghost.ticks == 64 &&
                progress_of(&profile->progress, &loaded.entry.id).best_ticks == 64);
    script_free(&ghost);
    level_free(&loaded.level);
    assert_true(profile_save(profile));
    assert_has(read_file("home/data/grapnel/progress"), "grapnel progress 1\n");
    assert_false(file_exists("home/data/grapnel/progress.old-2"));
}

/* This also holds the hash itself to what players have stored. */
TEST(a_released_levels_time_belongs_to_the_released_drawing)
{
    const char *folder = source_path("tests/released/1.0/maps");
    Pack released = pack_of_folder(path_of("%s", folder), "");
    Buffer text = {0};
    buffer_puts(&text, "grapnel progress 1\n");
    for (int i = 0; i < released.count; i++)
        buffer_printf(&text, "%s: wins 1 deaths 0 gems 0 best %d\n", released.entries[i].id.name,
                      100 + i);
    write_file("home/data/grapnel/progress", keep_text(&text));
    const Profile *profile = loaded_profile();
    assert_int_equal(released.count, 35);
    for (int i = 0; i < released.count; i++)
        if (released.entries[i].par_ticks) /* the playground has no times */
            assert_int_equal(progress_of(&profile->progress, &released.entries[i].id).best_ticks,
                             100 + i);
    pack_free(&released);
}

TEST(an_id_is_read_back_as_it_was_written)
{
    const LevelId ids[] = {
        level_id_make(ORIGIN_CAMPAIGN, "", span_of("first-steps")),
        level_id_of_day(20000),
        level_id_of_race(20000, RACE_LEVELS_A_DAY),
        level_id_make(ORIGIN_RANDOM, "", span_of("123-2")),
        level_id_make(ORIGIN_REPLAY, "", span_of("0123456789abcdef")),
        level_id_make(ORIGIN_PACK, "daily", span_of("grind")),
        level_id_make(ORIGIN_PACK, "A/B: c", span_of("2-deep/a #1\x1b\xff.map"))};
    for (int i = 0; i < COUNT_OF(ids); i++) {
        const LevelId read = level_id_parse(span_of(level_id_text(&ids[i]).text));
        require(level_id_is_same(&read, &ids[i]) && read.day == ids[i].day &&
                    read.number == ids[i].number,
                "%s", ids[i].name);
    }
    assert_int_equal(level_id_parse(span_of("race/2027-01-01-7")).origin, ORIGIN_PACK);
    assert_int_equal(level_id_parse(span_of("daily/2027-01-01/../x")).origin, ORIGIN_PACK);
}
