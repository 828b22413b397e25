/* What sound costs, through the real program for it and SDL's disk driver. */
#include <fcntl.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "bench/measure.h"
#include "support/worlds.h"

#define TO_DISK "SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=heard"

enum { JUMPS = 20, PLAY_MS = 15000, PAUSE_MS = 5000 };

static pid_t devices_of(Pty *player)
{
    WAIT_UNTIL(player, file_exists("heard"));
    return (pid_t)proc_number(player->child.pid,
                              text_of("task/%d/children", (int)player->child.pid), "");
}

/* In milliseconds, of all its threads. */
static double cpu_ms(pid_t pid)
{
    clockid_t clock = 0;
    struct timespec time = {0};
    assert_true(clock_getcpuclockid(pid, &clock) == 0 && clock_gettime(clock, &time) == 0);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

TEST(cpu_in_play)
{
    write_file(".local/share/grapnel/keyboard", ROUTE_KEYBOARD);
    Pty *player = pty_start(
        WORDS(TO_DISK, GRAPNEL_PROGRAM, "chasing-the-sun", "--sound", "on", "--colours", "24bit"));
    const pid_t devices = devices_of(player);
    const double before[] = {cpu_ms(devices), cpu_ms(player->child.pid), now_ms()};
    type_route(player, "chasing-the-sun", PLAY_MS);
    const double ms = now_ms() - before[2];
    print_ratio("sound's CPU", "% of a core", (cpu_ms(devices) - before[0]) * 100 / ms,
                "the game's", (cpu_ms(player->child.pid) - before[1]) * 100 / ms);
}

static bool has_new_sound(int heard)
{
    int16_t samples[4096];
    bool has_sound = false;
    for (ssize_t length = 0; (length = read(heard, samples, sizeof samples)) > 0;)
        for (ssize_t i = 0; i < length / 2; i++)
            has_sound |= abs(samples[i]) > 100;
    return has_sound;
}

TEST(from_a_key_to_its_sound_and_a_silent_pause)
{
    write_file("yard.map", "physics: acrobat\n\n.\n.\n.\n.\n.\n@     E\n#######\n");
    Pty *player = pty_start(WORDS(TO_DISK, GRAPNEL_PROGRAM, "yard.map", "--sound", "on", "--music",
                                  "off", "--effects", "off"));
    const pid_t devices = devices_of(player);
    const int heard = open("heard", O_RDONLY);
    double waits[2][JUMPS];
    for (int i = 0; i < JUMPS; i++) {
        watch_for(player, 1500 + 3 * i);
        has_new_sound(heard);
        const int row = pty_find(player, '@').row;
        const double start_ms = now_ms();
        pty_type(player, " ");
        for (waits[0][i] = waits[1][i] = 0; waits[0][i] == 0 || waits[1][i] == 0;
             pty_pump(player, 1)) {
            waits[0][i] =
                waits[0][i] == 0 && has_new_sound(heard) ? now_ms() - start_ms : waits[0][i];
            waits[1][i] = waits[1][i] == 0 && pty_find(player, '@').row != row ? now_ms() - start_ms
                                                                               : waits[1][i];
        }
    }
    close(heard);
    for (int percent = 50; percent <= 100; percent += 50)
        print_ratio(percent == 50 ? "from a key to its jump's sound, median" : "the same, worst",
                    "ms", percentile(waits[0], JUMPS, percent), "to its rising a row",
                    percentile(waits[1], JUMPS, percent));
    pty_ask(player, "p", "Paused");
    watch_for(player, PAUSE_MS);
    const double before_ms = cpu_ms(devices);
    watch_for(player, PAUSE_MS);
    printf("in a silent pause, with gamepads watched for: %.3f%% of a core\n",
           (cpu_ms(devices) - before_ms) * 100 / PAUSE_MS);
}
