/* Over the real sshd and ssh, on loopback. */
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include "bench/measure.h"
#include "store/lock.h"
#include "support/arcade.h"
#include "support/link.h"
#include "support/typist.h"
#include "support/worlds.h"

enum { PAUSES = 12, FINISHERS = 100 };

/* Leaves the guest of that key a saved run to come back to. */
static void save_run_for(const char *key, const char *const *sim, const char *script)
{
    assert_int_equal(run_command(sim, script).status, 0);
    const char *resume = text_of("%s/resume.replay", arcade_folder_of(key));
    write_file(resume, read_file("run"));
    assert_int_equal(chmod(resume, 0666), 0); /* the guest may be another account */
    write_file(text_of("%s/keyboard", arcade_folder_of(key)), ROUTE_KEYBOARD);
}

static void enrol(const Arcade *arcade, const char *key, const char *const *sim, const char *script)
{
    Pty *guest = arcade_join(arcade, key);
    pty_type(guest, "q");
    pty_end(guest);
    save_run_for(key, sim, script);
}

static pid_t game_of(int seat)
{
    return lock_holder(text_of("arcade/seats/%d", seat));
}

TEST(finishing_together_with_some_killed)
{
    const Arcade arcade = arcade_open(NO_OPTIONS);
    const char *route = shipped(0)->route;
    const char *nearly = text_of("--ticks=%d", script_from(route, preset_base())->ticks - 1);
    Pty *guests[FINISHERS];
    for (int i = 0; i < FINISHERS; i++) {
        enrol(&arcade, text_of("key%d", i),
              GRAPNEL("sim", shipped(0)->id.name, "--input=-", nearly, "--record=run"), route);
        guests[i] = pty_start(arcade_ssh(&arcade, text_of("key%d", i), NO_OPTIONS));
        pty_expect(guests[i], "Paused");
        pty_pump(arcade.host, 0);
        watch_all_for(guests, i + 1, 1);
    }
    for (int i = 0; i < FINISHERS; i++)
        pty_type(guests[i], "\r" LEFT);
    for (int seat = 0; seat < FINISHERS; seat += 4)
        if (game_of(seat) > 0)
            kill(game_of(seat), SIGKILL);
    watch_all_for(guests, FINISHERS, 8000);

    int ranked = 0;
    int sound = 0;
    for (int i = 0; i < FINISHERS; i++) {
        const char *const *fetch = WORDS("replay", shipped(0)->id.name, text_of("key%d", i));
        ranked += pty_sees(guests[i], "Rank ") && !pty_sees(guests[i], "on its way");
        write_file("fetched", run_command(arcade_ssh(&arcade, "key0", fetch), "").out);
        sound += run_command(GRAPNEL("replay", "--verify", "fetched"), "").status == 0;
    }
    const int scores = (int)arcade_sql("SELECT count(*) FROM scores");
    printf("%d finishing at once, with every fourth killed: %d saw their rank; %d scores, of which "
           "%d verify\n",
           FINISHERS, ranked, scores, sound);
    assert_true(sound == scores && sound >= ranked);
}

TEST(running_at_4_kb_a_second_with_a_150_ms_round_trip)
{
    Arcade arcade = arcade_open(NO_OPTIONS);
    enrol(&arcade, "one", GRAPNEL("sim", "daisy-chain", "--ticks=1", "--record=run"), "");
    const Link link = link_start(arcade.port, (LinkShape){4000, 150, 0});
    arcade.port = link.port;
    Pty *guest = pty_start(arcade_ssh(&arcade, "one", NO_OPTIONS));
    pty_expect(guest, "Paused");
    watch_for(guest, 3000);
    double lags[PAUSES];
    const size_t bytes = guest->received.length;
    const double run_start_ms = now_ms();
    for (int i = 0; i < PAUSES; i++) {
        type_route(guest, "daisy-chain", 3000 + 1200 * i);
        const double start_ms = now_ms();
        pty_type(guest, "p");
        WAIT_UNTIL(guest, pty_sees(guest, "Paused"));
        lags[i] = now_ms() - start_ms;
    }
    const double rate = (double)(guest->received.length - bytes) / (now_ms() - run_start_ms);
    const double quit_ms = now_ms();
    pty_type(guest, "q");
    pty_end(guest);
    printf("at 4 KB/s and 150 ms, running: a key showed after %.0f ms (median) and %.0f ms "
           "(worst), at %.1f KB/s; Q took %.0f ms\n",
           percentile(lags, PAUSES, 50), percentile(lags, PAUSES, 100), rate, now_ms() - quit_ms);
    kill(link.pid, SIGKILL);
    waitpid(link.pid, NULL, 0);
}
