/* The real program for sound and gamepads, through SDL's disk driver and a virtual pad. */
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>

#include "game/settings.h"
#include "input/pad.h"
#include "support/pty.h"
#include "support/typist.h"

#define DEVICES "libexec/grapnel/devices"
#define TO_DISK "SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=heard"
#define FOLDER_OF_GAME path_folder(GRAPNEL_PROGRAM).text

enum { LEFT_X = 0, RIGHT_X = 2, RIGHT_Y = 3, RIGHT_TRIGGER = 5, FULL = 32767 };

static const char yard[] = "name: Yard\nhint: {jump} jumps and {rope} throws\nphysics: acrobat\n\n"
                           ".o               o\n\n\n\n\n"
                           "         @                    ^  E\n"
                           "##################################\n";

/* A copy of the game, whose `devices` is a script that notes its process and then runs this. */
static void install_with(const char *script)
{
    if (!file_exists(text_of("%s/tests/virtual-pad.so", FOLDER_OF_GAME)))
        skip_test();
    assert_int_equal(run_command(WORDS("cp", GRAPNEL_PROGRAM, "grapnel"), "").status, 0);
    write_file(DEVICES, text_of("#!/bin/sh\necho $$ >pid.new; mv pid.new pid\n%s\n", script));
    assert_int_equal(chmod(DEVICES, 0755), 0);
    write_file("yard.map", yard);
    write_file("pad", "");
}

static void install(void)
{
    install_with(text_of(
        "LD_PRELOAD=%s/tests/virtual-pad.so ASAN_OPTIONS=verify_asan_link_order=0 exec %s/" DEVICES
        " \"$@\"",
        FOLDER_OF_GAME, FOLDER_OF_GAME));
}

static Pty *start(const char *const *words, const char *sign)
{
    Pty *player = pty_start(words);
    pty_expect(player, sign);
    return player;
}

static pid_t devices_pid(Pty *player)
{
    WAIT_UNTIL(player, file_exists("pid"));
    return (pid_t)strtol(read_file("pid"), NULL, 10);
}

static bool is_running(pid_t pid)
{
    const char *state =
        run_command(WORDS("ps", "-o", "state=", "-p", text_of("%d", (int)pid)), "").out;
    return state[0] && state[0] != 'Z';
}

/* Of all that has been played since the device was last opened. */
static int loudest_heard(void)
{
    FILE *file = fopen("heard", "rb");
    int loudest = 0;
    for (int16_t sample = 0; file && fread(&sample, sizeof sample, 1, file) == 1;)
        loudest = max_int(loudest, abs(sample));
    if (file)
        fclose(file);
    return loudest;
}

static bool has_device_open(pid_t pid)
{
    return strstr(run_command(WORDS("ls", "-l", text_of("/proc/%d/fd", (int)pid)), "").out,
                  "heard");
}

static void pad(const char *lines)
{
    FILE *file = fopen("pad", "a");
    require(file, "cannot open the pad's file");
    fprintf(file, "%s\n", lines);
    fclose(file);
}

static void tap(PadButton button)
{
    pad(text_of("button %d 1\nbutton %d 0", (int)button, (int)button));
}

static void push(int axis, int value)
{
    pad(text_of("axis %d %d", axis, value));
}

static Pty *in_yard_with_pad(void)
{
    install();
    pad("plug");
    Pty *player =
        start(WORDS("./grapnel", "yard.map", "--effects", "off"), "Space jumps and X throws");
    tap(PAD_DOWN);
    pty_expect(player, "A jumps and RT throws");
    return player;
}

TEST(it_is_silent_until_m_is_pressed_and_then_remembers)
{
    install();
    Pty *player = start(WORDS(TO_DISK, "./grapnel"), "M turns the sound on");
    const pid_t pid = devices_pid(player);
    pty_ask(player, DOWN, "> Levels");
    assert_false(file_exists("heard"));
    pty_ask(player, "m", "Sound is on.");
    WAIT_UNTIL(player, loudest_heard() > 1000);
    pty_type(player, "q");
    assert_int_equal(pty_end(player), 0);
    pty_assert_restored(player);
    assert_lacks(buffer_text(&player->received), "SDL"); /* the disk driver warns of itself */
    WAIT_UNTIL(player, !is_running(pid));
    assert_has(read_file(".config/grapnel/settings"), "sound: on\n");

    remove("heard");
    player = start(WORDS(TO_DISK, "./grapnel"), "Levels");
    WAIT_UNTIL(player, loudest_heard() > 1000);
    assert_false(pty_sees(player, "sound on"));
}

TEST(a_jump_is_heard_and_a_silent_pause_closes_the_device)
{
    install();
    Pty *player =
        start(WORDS(TO_DISK, "./grapnel", "yard.map", "--sound", "on", "--music", "off"), "throws");
    const pid_t pid = devices_pid(player);
    WAIT_UNTIL(player, has_device_open(pid));
    assert_int_equal(loudest_heard(), 0);
    pty_type(player, " ");
    WAIT_UNTIL(player, loudest_heard() > 1000);
    pty_ask(player, "p", "Paused");
    WAIT_UNTIL(player, !has_device_open(pid));
    pty_type(player, "p");
    WAIT_UNTIL(player, has_device_open(pid));
}

TEST(over_ssh_it_never_starts_and_nothing_offers_it)
{
    install();
    Pty *player =
        start(WORDS("SSH_CONNECTION=::1 1 ::1 22", "./grapnel", "--sound", "on"), "Levels");
    pty_ask(player, "m" UP UP "\r", "Colours");
    assert_false(pty_sees(player, "Sound") || pty_sees(player, "amepad"));
    pty_type(player, "q");
    pty_end(player);
    assert_lacks(buffer_text(&player->received), "ound");
    assert_false(file_exists("pid"));
}

static void assert_play_goes_on(Pty *player)
{
    const Spot start_spot = pty_find(player, '@');
    pty_type(player, " ");
    WAIT_UNTIL(player, pty_find(player, '@').row < start_spot.row);
    pty_type(player, "q");
    assert_int_equal(pty_end(player), 0);
    pty_assert_restored(player);
}

TEST(play_goes_on_when_it_has_no_device_dies_babbles_or_hangs)
{
    static const char *const scripts[][2] = {
        {"exit 3", "The sound has stopped"},
        {"yes noise | tee /dev/stderr", "The sound has stopped"},
        {"exec sleep 1000", "throws"}};
    install();
    assert_play_goes_on(start(
        WORDS("SDL_AUDIODRIVER=none", "./grapnel", "yard.map", "--sound", "on"), "no device"));
    for (int i = 0; i < COUNT_OF(scripts); i++) {
        remove("pid");
        install_with(scripts[i][0]);
        Pty *player = start(WORDS("./grapnel", "yard.map", "--sound", "on"), scripts[i][1]);
        const pid_t pid = devices_pid(player);
        assert_play_goes_on(player);
        assert_lacks(buffer_text(&player->received), "noise");
        WAIT_UNTIL(player, !is_running(pid));
    }
}

TEST(it_does_not_outlive_a_game_that_is_killed_even_if_it_is_stopped)
{
    install();
    Pty *player = start(WORDS(TO_DISK, "./grapnel", "--sound", "on"), "Levels");
    const pid_t pid = devices_pid(player);
    WAIT_UNTIL(player, loudest_heard() > 0);
    kill(pid, SIGSTOP);
    kill(player->child.pid, SIGKILL);
    WAIT_UNTIL(player, !is_running(pid));
}

TEST(a_pad_that_is_plugged_in_works_the_menus_and_can_be_rebound)
{
    install();
    Pty *player = start(WORDS("./grapnel"), "Enter chooses");
    pad("plug");
    tap(PAD_UP);
    tap(PAD_UP);
    pty_expect(player, "A chooses");
    tap(PAD_A);
    for (int i = 0; i <= SETTING_GAMEPAD; i++)
        tap(PAD_DOWN);
    pty_expect(player, "> Rebind the gamepad");
    tap(PAD_A);
    pad(text_of("button %d 1", PAD_DOWN)); /* which repeats */
    pty_expect(player, "> climb");
    pad(text_of("button %d 0", PAD_DOWN));
    tap(PAD_B);
    tap(PAD_A);
    for (int i = 0; i < VERB_JUMP; i++)
        tap(PAD_DOWN);
    tap(PAD_A);
    pty_expect(player, "press a button");
    tap(PAD_B);
    pty_expect(player, "B A");
    assert_has(read_file(".config/grapnel/settings"), "pad_jump: B A\n");
    tap(PAD_B);
    pty_expect(player, "Volume");
    pty_ask(player, "\x1b", "Enter chooses");
}

TEST(the_stick_aims_the_trigger_hangs_on_and_the_pad_rumbles)
{
    Pty *player = in_yard_with_pad();
    const Spot start_spot = pty_find(player, '@');
    push(RIGHT_X, -FULL);
    push(RIGHT_Y, -FULL);
    WAIT_UNTIL(player,
               pty_find(player, '(').col < start_spot.col && pty_find(player, '(').col >= 0);
    push(RIGHT_TRIGGER, FULL);
    WAIT_UNTIL(player,
               pty_find(player, 'O').col >= 0 && pty_find(player, 'O').col < start_spot.col);
    WAIT_UNTIL(player, file_exists("rumbles") && strstr(read_file("rumbles"), "light"));
    push(RIGHT_TRIGGER, -FULL);
    WAIT_UNTIL(player, pty_find(player, 'O').col < 0);
    assert_lacks(read_file("rumbles"), "heavy");
    push(LEFT_X, FULL);
    WAIT_UNTIL(player, pty_find(player, '@').col > start_spot.col + 2);
    pty_type(player, "t"); /* a key in between changes nothing */
    WAIT_UNTIL(player, strstr(read_file("rumbles"), "heavy"));
    pad("pull");
    pty_expect(player, "Paused");
}

TEST(side_by_side_the_newest_pad_steers_the_second_climber_and_the_other_the_first)
{
    install();
    write_file(
        "two.map",
        "climbers: 2\ngoal: none\n\n.\n.\n               @\n##############################\n");
    pad("plug");
    Pty *player = start(WORDS("./grapnel", "duo", "two.map", "--effects", "off"), "slack");
    tap(PAD_START);
    pty_expect(player, "Paused");
    pty_ask(player, "ss\rww\r", "The & has the newest gamepad");
    const int middle = pty_find(player, '@').col;
    push(LEFT_X, FULL);
    pty_expect(player, "taut");
    assert_true(pty_find(player, '@').col <= middle + 2);
    pad("plug");
    push(LEFT_X, -FULL);
    WAIT_UNTIL(player, pty_find(player, '@').col > middle + 4);
}

TEST(a_game_that_has_lost_the_focus_ignores_the_pad)
{
    Pty *player = in_yard_with_pad();
    pty_ask(player, "\x1b[O", "> Resume");
    tap(PAD_DOWN);
    tap(PAD_DOWN);
    push(RIGHT_X, FULL);
    pad("pull");
    pty_expect(player, "Space jumps"); /* so all before that has been seen */
    assert_true(pty_sees(player, "> Resume"));
    pty_type(player, "\x1b[I");
    pad("plug");
    tap(PAD_DOWN);
    pty_expect(player, "> Restart");
}

TEST(a_button_is_let_go_if_the_program_hangs_while_it_is_held)
{
    Pty *player = in_yard_with_pad();
    const Spot start_spot = pty_find(player, '@');
    push(LEFT_X, -FULL);
    WAIT_UNTIL(player, pty_find(player, '@').col < start_spot.col);
    kill(devices_pid(player), SIGSTOP);
    pty_expect(player, "Paused");
    pty_type(player, "p");
    WAIT_UNTIL(player, !pty_sees(player, "Paused"));
    assert_play_goes_on(player);
}

TEST(a_replay_gives_the_same_wav_every_time_with_its_own_music_and_no_device)
{
    write_file("hut.music", "key: A\nvoice: flute\nnotes: 1 5\n");
    write_file("plain.map", "@   E\n#####\n");
    write_file("own.map", "music: hut.music\n\n@   E\n#####\n");
    assert_int_equal(
        run_command(GRAPNEL("sim", "plain.map", "--input", "-", "--record", "plain.replay"),
                    "60 right")
            .status,
        0);
    assert_int_equal(
        run_command(GRAPNEL("sim", "own.map", "--input", "-", "--record", "own.replay"), "60 right")
            .status,
        0);
    remove("hut.music");
    static const char *const exports[][2] = {
        {"own.replay", "a.wav"}, {"own.replay", "b.wav"}, {"plain.replay", "c.wav"}};
    for (int i = 0; i < COUNT_OF(exports); i++)
        assert_int_equal(
            run_command(GRAPNEL("replay", exports[i][0], "--wav", exports[i][1]), "").status, 0);
    assert_int_equal(run_command(WORDS("cmp", "a.wav", "b.wav"), "").status, 0);
    assert_int_equal(run_command(WORDS("cmp", "a.wav", "c.wav"), "").status, 1);
    assert_has(run_command(GRAPNEL("replay", "own.replay", "--wav", "own.replay"), "").err,
               "would overwrite");
    run_command(GRAPNEL("sim", "plain.map", "--ticks", "72001", "--screen", "1x1", "--record",
                        "long.replay"),
                "");
    assert_has(run_command(GRAPNEL("replay", "long.replay", "--wav", "d.wav"), "").err,
               "20 minutes");
}
