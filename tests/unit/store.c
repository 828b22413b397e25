#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/text.h"
#include "game/keyboard_file.h"
#include "game/profile.h"
#include "game/settings_file.h"
#include "input/guess.h"
#include "store/progress_file.h"
#include "store/recovery.h"
#include "support/check.h"
#include "support/dice.h"

static const Home home = {.config = {"config"}, .data = {"data"}};

static const char *sample(const char *name)
{
    return read_file(source_path(text_of("tests/data/formats/%s", name)));
}

static Record stored(const char *name, Message *why)
{
    why->text[0] = '\0';
    Progress progress = progress_file_load(&home, why);
    Record record = {0};
    for (size_t i = 0; i < progress.count; i++)
        if (strcmp(progress.records[i].id.name, name) == 0)
            record = progress.records[i];
    progress_free(&progress);
    return record;
}

static bool add(Record change)
{
    Progress progress = {0};
    Message why = {""};
    const bool saved =
        progress_file_add(&home, &(Progress){.records = &change, .count = 1}, &progress, &why);
    progress_free(&progress);
    return saved;
}

TEST(a_sample_of_each_format_opens_whole)
{
    Message why = {""};
    Path target;
    write_file("data/progress", sample("progress-1"));
    write_file("config/settings", sample("settings-1"));
    write_file("data/keyboard", sample("keyboard-1"));
    write_file("data/recovery/0.unsaved", sample("recovery-1"));

    const Record record = stored("first-swing", &why);
    const Settings settings = settings_file_load(&home, &why);
    assert_true(record.wins == 2 && record.deaths == 7 && record.gems == 3 &&
                record.best_ticks == 1500);
    assert_true(settings.values[SETTING_CONTROLS] == SCHEME_LATCH &&
                settings.values[SETTING_BANDWIDTH] == 3000);
    assert_true(settings.bindings.keys[VERB_LEFT][1] == 'q' &&
                settings.bindings.keys[VERB_QUIT][0] == KEYCODE_DELETE);
    assert_int_equal(keyboard_file_load(&home).delay_ms, 500);
    assert_true(recovery_any(&home, &target) && strcmp(target.text, "/maps/cave.map") == 0);
    assert_string_equal(why.text, "");
}

TEST(a_damaged_file_is_set_aside_and_its_good_lines_kept)
{
    const char *damaged = text_of("%sbroken line\n", sample("progress-3"));
    Message why;
    write_file("data/progress", damaged);
    assert_int_equal(stored("first-swing", &why).wins, 2);
    assert_has(why.text, "set aside as progress.damaged-1. progress:4:1:");
    assert_string_equal(read_file("data/progress.damaged-1"), damaged);
    assert_int_equal(stored("first-swing", &why).wins, 2);
    assert_string_equal(why.text, "");
}

TEST(a_file_from_a_newer_version_is_left_as_it_is)
{
    Message why;
    write_file("data/progress", "grapnel progress 5\nnew things\n");
    write_file("config/settings", "grapnel settings 3\nnew things\n");
    assert_false(add((Record){.id.name = "a", .wins = 1}));
    assert_false(settings_file_save(&home, (Settings[]){settings_default()},
                                    (SettingLines){.values = 1}, &why));
    assert_has(why.text, "from a newer grapnel");
    assert_string_equal(read_file("data/progress"), "grapnel progress 5\nnew things\n");
    assert_string_equal(read_file("config/settings"), "grapnel settings 3\nnew things\n");
}

TEST(saving_settings_keeps_the_players_comments_and_any_key)
{
    Message why = {""};
    write_file("config/settings", "; mine\nMouse: steer ; best\n");
    Settings settings = settings_file_load(&home, &why);
    settings.values[SETTING_SPEED] = 70;
    assert_true(
        settings_file_save(&home, &settings, (SettingLines){.values = 1U << SETTING_SPEED}, &why));
    assert_has(read_file("config/settings"), "; mine\nMouse: steer ; best\nspeed: 70\n");
    for (const char *key = ",;:#"; *key; key++)
        bindings_add(&settings.bindings, VERB_ROPE, (uint32_t)*key);
    bindings_add(&settings.bindings, VERB_UP, 0xE9);
    bindings_clear(&settings.bindings, VERB_TRAIL);
    assert_true(settings_file_save(&home, &settings, (SettingLines){.verbs = ~0U}, &why));
    const Settings read_back = settings_file_load(&home, &why);
    assert_memory_equal(&read_back, &settings, sizeof settings);
}

TEST(the_sample_of_the_settings_second_version_keeps_its_step)
{
    Message why = {""};
    write_file("config/settings", sample("settings-2"));
    const Settings settings = settings_file_load(&home, &why);
    assert_true(settings.values[SETTING_CONTROLS] == SCHEME_STEP && !settings.values[SETTING_X11]);
    assert_int_equal(settings.bindings.keys[VERB_CHECKPOINT][0], 'c');
    assert_string_equal(why.text, "");
    assert_string_equal(read_file("config/settings"), sample("settings-2"));
}

TEST(the_step_that_version_1_stored_becomes_flow_once_and_the_player_is_told)
{
    static const char stored[] = "grapnel settings 1 # mine\ncontrols: step\nmouse: off\n";
    write_file("config/settings", stored);
    Profile profile = profile_load(&home);
    assert_int_equal(profile.settings.values[SETTING_CONTROLS], SCHEME_FLOW);
    assert_string_equal(profile.notice.text, "Your controls are now flow, in which a run goes on "
                                             "after a jump. Settings still has step.");
    assert_string_equal(read_file("config/settings"),
                        "grapnel settings 2 # mine\ncontrols: flow\nmouse: off\n");
    assert_string_equal(read_file("config/settings.old-1"), stored);

    profile_set(&profile, SETTING_CONTROLS, SCHEME_STEP);
    assert_true(profile_save(&profile));
    profile_free(&profile);
    Message why = {""};
    assert_int_equal(settings_file_load(&home, &why).values[SETTING_CONTROLS], SCHEME_STEP);
    assert_string_equal(why.text, "");
}

TEST(a_new_default_key_never_displaces_a_stored_one)
{
    Message why = {""};
    write_file("config/settings", "grapnel settings 1\nrope: B\ntrail: Tab\n");
    const Bindings bindings = settings_file_load(&home, &why).bindings;
    assert_int_equal(bindings_find(&bindings, &(Event){.key = 'b'}), VERB_ROPE);
    assert_int_equal(bindings_find(&bindings, &(Event){.key = KEYCODE_TAB}), VERB_TRAIL);
}

static void change_setting(Profile *profile, SettingId id, int value)
{
    profile_set(profile, id, value);
    assert_true(profile_save(profile));
}

TEST(saving_a_setting_changes_only_its_line_in_the_file_as_it_now_is)
{
    Profile one = profile_load(&home);
    Profile two = profile_load(&home);
    change_setting(&one, SETTING_MOUSE, MOUSE_OFF);
    change_setting(&two, SETTING_SPEED, 70);
    assert_string_equal(read_file("config/settings"),
                        "grapnel settings 2\nmouse: off\nspeed: 70\n");

    write_file("config/settings",
               "# mine\nharm: on\n\nweather: 2\n  HARM :  on   # for now\nrope: # "
               "X ; two\njump: Space # big\nspeed:\n");
    change_setting(&one, SETTING_HARM, 0);
    change_setting(&two, SETTING_SPEED, 80);
    Bindings bindings = two.settings.bindings;
    bindings_add(&bindings, VERB_JUMP, 'z');
    profile_set_bindings(&two, &bindings);
    assert_true(profile_save(&two));
    assert_string_equal(read_file("config/settings"),
                        "# mine\nharm: on\n\nweather: 2\n  HARM :  off   # for now\nrope: # X ; "
                        "two\njump: Z Space Shift Ctrl # big\nspeed: 80\n");

    Message why;
    const Settings settings = settings_file_load(&home, &why);
    assert_true(settings.values[SETTING_HARM] == 0 && settings.bindings.keys[VERB_ROPE][0] == '#' &&
                settings.bindings.keys[VERB_JUMP][0] == 'z');
    assert_has(why.text, "settings:4:1: unknown setting 'weather'");
    assert_lacks(why.text, "more)");
}

static bool is_link(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

TEST(a_link_stays_a_link_when_it_dangles_and_when_its_file_is_damaged)
{
    write_file("dotfiles/progress", "junk\n");
    assert_true(mkdir("data", 0700) == 0 && symlink("../dotfiles/progress", "data/progress") == 0);
    assert_true(symlink("gone", "config") == 0 && file_make_folders("config/x", &(Message){""}));
    assert_true(symlink("../next", "config/settings") == 0 &&
                symlink("dotfiles/new/settings", "next") == 0);
    Profile profile = profile_load(&home);
    change_setting(&profile, SETTING_HARM, 0);
    profile_free(&profile);
    assert_true(is_link("config") && is_link("config/settings") && is_link("next") &&
                is_link("data/progress"));
    assert_has(read_file("dotfiles/new/settings"), "harm: off\n");
    assert_string_equal(read_file("dotfiles/progress.damaged-1"), "junk\n");
    assert_string_equal(read_file("dotfiles/progress"), "grapnel progress 4\n");
}

TEST(games_that_save_at_once_lose_nothing)
{
    enum { GAMES = 8, SAVES = 10 };
    Message why;
    for (int game = 0; game < GAMES; game++) {
        if (fork() != 0)
            continue;
        for (int save = 0; save < SAVES; save++)
            add((Record){.id.name = "a", .deaths = 1, .best_ticks = 100 + game});
        _exit(0);
    }
    while (wait(NULL) > 0)
        continue;
    assert_true(stored("a", &why).deaths == GAMES * SAVES && stored("a", &why).best_ticks == 100);
}

static void save_for_ever(const Buffer runs[2], int ready)
{
    Message why;
    close(ready);
    for (int turn = 0;; turn++) {
        const Path best = path_of("bests/%d" REPLAY_SUFFIX, turn % 2);
        add((Record){.id.name = "a", .deaths = 1});
        file_write("a.map", span_of_buffer(&runs[turn % 2]), &why);
        unlink(best.text);
        replay_files_offer_best(&(Home){0}, &best, &runs[turn % 2], &why);
    }
}

TEST(a_thousand_kills_while_saving_lose_no_progress_replay_or_map)
{
    const char *won = sample("replay-1");
    const Path kept = path_of("bests/kept" REPLAY_SUFFIX);
    Buffer runs[2] = {{0}, {0}};
    Replay replay;
    Message why;
    Dice dice = {9};
    buffer_puts(&runs[0], won);
    buffer_printf(&runs[1], "; longer\n%s", won);
    write_file(kept.text, won);
    write_file("a.map", won);
    assert_int_equal(replay_files_load(&(Home){0}, &kept, &replay, &why), FILE_SOUND);

    int deaths = 0;
    for (int kills = 0; kills < 1000; kills++) {
        int ready[2];
        char none = 0;
        assert_int_equal(pipe(ready), 0);
        const pid_t child = fork();
        if (child == 0)
            save_for_ever(runs, ready[1]);
        close(ready[1]);
        assert_int_equal(read(ready[0], &none, 1), 0);
        close(ready[0]);
        nanosleep(&(struct timespec){0, dice_roll(&dice, 6000) * 1000L},
                  NULL); /* picks the moment */
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);

        assert_true(stored("a", &why).deaths >= deaths);
        assert_string_equal(why.text, "");
        deaths = stored("a", &why).deaths;
        const char *map = read_file("a.map");
        assert_true(strcmp(map, runs[0].data) == 0 || strcmp(map, runs[1].data) == 0);
        FileList files = file_list("bests", REPLAY_SUFFIX);
        for (int i = 0; i < files.count; i++) {
            const Path best = path_of("bests/%s" REPLAY_SUFFIX, files.names[i]);
            replay_free(&replay);
            assert_int_equal(replay_files_load(&(Home){0}, &best, &replay, &why), FILE_SOUND);
        }
        file_list_free(&files);
    }
    assert_true(deaths > 0 && file_exists(kept.text));
    replay_free(&replay);
    buffer_free(&runs[0]);
    buffer_free(&runs[1]);
}

/* A limit on file size makes a write fail part of the way, just as a full disk does. */
TEST(a_full_disk_loses_nothing_and_leaves_nothing)
{
    int status = 0;
    write_file("data/progress", sample("progress-3"));
    write_file("a.map", "@E\n");
    if (fork() == 0) {
        Message why;
        signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){8, 8});
        _exit(add((Record){.id.name = "a", .wins = 1}) ||
              file_write("a.map", span_of("@         E\n"), &why));
    }
    wait(&status);
    assert_int_equal(status, 0);
    assert_string_equal(read_file("data/progress"), sample("progress-3"));
    assert_string_equal(read_file("a.map"), "@E\n");
    FileList left[] = {file_list(".", ".tmp"), file_list("data", ".tmp")};
    assert_int_equal(left[0].count + left[1].count, 0);
    file_list_free(&left[0]);
    file_list_free(&left[1]);
}

TEST(a_write_follows_a_link_and_keeps_the_mode)
{
    struct stat status;
    write_file("real", "old\n");
    assert_true(chmod("real", 0640) == 0 && symlink("real", "link") == 0);
    write_file("link", "new\n");
    assert_string_equal(read_file("real"), "new\n");
    assert_true(stat("real", &status) == 0 && (status.st_mode & 0777) == 0640);
}

TEST(progress_of_version_2_is_upgraded_whole_and_a_copy_is_kept)
{
    Message why = {""};
    write_file("data/progress", sample("progress-2"));
    Progress progress = progress_file_load(&home, &why);
    progress_free(&progress);
    assert_string_equal(why.text, "");
    assert_string_equal(
        read_file("data/progress"),
        "grapnel progress 4\n"
        "first-swing: wins 2 deaths 7 gems 3 best 1500 revision 8e0fef36cd65a87b silver\n"
        "map-0123456789abcdef: wins 1 deaths 0 gems 0 best 64\n");
    assert_string_equal(read_file("data/progress.old-1"), sample("progress-2"));
}

TEST(streaks_and_timed_runs_of_version_3_become_records_of_their_own)
{
    const char *old = read_file(source_path("tests/released/1.1/home/data/grapnel/progress"));
    Message why = {""};
    write_file("data/progress", old);
    Progress progress = progress_file_load(&home, &why);
    assert_true(progress.count == 6 && progress.day_count == 1 && progress.timed_count == 1);
    progress_free(&progress);
    assert_has(read_file("data/progress"),
               "\nday 2026-12-29: won\ntimed 34ec3bb526009a60: wins 1 best 65\n");
    assert_string_equal(read_file("data/progress.old-1"), old);
    assert_string_equal(why.text, "");
}

TEST(the_sample_of_progress_version_4_is_written_back_as_it_was)
{
    Progress progress = {0};
    write_file("data/progress", sample("progress-4"));
    assert_true(progress_file_add(&home, &(Progress){0}, &progress, &(Message){""}));
    progress_free(&progress);
    assert_string_equal(read_file("data/progress"), sample("progress-4"));
    assert_false(file_exists("data/progress.old-1") || file_exists("data/progress.damaged-1"));
}

TEST(what_is_too_large_to_read_back_is_not_written)
{
    Buffer text = {0};
    Message why;
    write_file("kept", "old\n");
    memset(buffer_extend(&text, MAX_FILE_BYTES + 1), 'x', MAX_FILE_BYTES + 1);
    assert_false(file_write("kept", span_of(keep_text(&text)), &why));
    assert_has(why.text, "over 16 MiB");
    assert_string_equal(read_file("kept"), "old\n");
}

TEST(what_is_learned_of_a_keyboard_outlasts_the_game)
{
    KeyRepeat timing = key_repeat_start(400);
    timing.holds_doubles = true;
    assert_true(keyboard_file_save(&home, &timing, &(Message){""}));
    assert_string_equal(read_file("data/keyboard"), sample("keyboard-2"));
    assert_true(keyboard_file_load(&home).holds_doubles);
}
