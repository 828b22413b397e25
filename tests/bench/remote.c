/* Over the real sshd and ssh, on loopback. */
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include "arcade/admission.h"
#include "arcade/scoreboard.h"
#include "bench/measure.h"
#include "store/lock.h"
#include "support/arcade.h"
#include "support/link.h"
#include "support/typist.h"
#include "support/worlds.h"

enum { PAUSES = 12, GUESTS = 100, CROWD_MS = 20000 };

static const char *folder_of(const char *key)
{
    char id[PLAYER_ID_SIZE];
    Span words = span_of(run_command(WORDS("ssh-keygen", "-l", "-f", key), "").out);
    span_word(&words);
    const Span fingerprint = span_word(&words);
    assert_true(admission_identify(text_of("%.*s", (int)fingerprint.length, fingerprint.at), id));
    return text_of("arcade/players/%s", id);
}

/* Leaves the guest of that key a saved run to come back to. */
static void save_run_for(const char *key, const char *const *sim, const char *script)
{
    assert_int_equal(run_command(sim, script).status, 0);
    const char *resume = text_of("%s/resume.replay", folder_of(key));
    write_file(resume, read_file("run"));
    assert_int_equal(chmod(resume, 0666), 0); /* the guest may be another account */
    write_file(text_of("%s/keyboard", folder_of(key)), ROUTE_KEYBOARD);
}

static void enrol(const Arcade *arcade, const char *key, const char *const *sim, const char *script)
{
    Player *guest = arcade_join(arcade, key);
    player_type(guest, "q");
    player_end(guest);
    save_run_for(key, sim, script);
}

TEST(running_at_4_kb_a_second_with_a_150_ms_round_trip)
{
    Arcade arcade = arcade_open(NO_OPTIONS);
    enrol(&arcade, "one", GRAPNEL("sim", "daisy-chain", "--ticks=1", "--record=run"), "");
    const Link link = link_start(arcade.port, 4000, 150);
    arcade.port = link.port;
    Player *guest = player_start(arcade_ssh(&arcade, "one", NO_OPTIONS));
    player_expect(guest, "Paused");
    watch_for(guest, 3000);
    double lags[PAUSES];
    const size_t bytes = guest->received.length;
    const double run_start_ms = now_ms();
    for (int i = 0; i < PAUSES; i++) {
        type_route(guest, "daisy-chain", 3000 + 1200 * i);
        const double start_ms = now_ms();
        player_type(guest, "p");
        WAIT_UNTIL(guest, player_sees(guest, "Paused"));
        lags[i] = now_ms() - start_ms;
    }
    const double rate = (double)(guest->received.length - bytes) / (now_ms() - run_start_ms);
    const double quit_ms = now_ms();
    player_type(guest, "q");
    player_end(guest);
    printf("at 4 KB/s and 150 ms, running: a key showed after %.0f ms (median) and %.0f ms "
           "(worst), at %.1f KB/s; Q took %.0f ms\n",
           percentile(lags, PAUSES, 50), percentile(lags, PAUSES, 100), rate, now_ms() - quit_ms);
    kill(link.pid, SIGKILL);
    waitpid(link.pid, NULL, 0);
}

static void watch_all(Player **guests, double ms)
{
    for (const double end_ms = now_ms() + ms; now_ms() < end_ms;)
        for (int i = 0; i < GUESTS; i++)
            player_pump(guests[i], i == 0 ? 2 : 0);
}

static void type_to_all(Player **guests, const char *keys)
{
    for (int i = 0; i < GUESTS; i++)
        player_type(guests[i], keys);
}

static void come_back(const Arcade *arcade, Player **guests)
{
    for (int i = 0; i < GUESTS; i++) {
        guests[i] = player_start(arcade_ssh(arcade, text_of("key%d", i), NO_OPTIONS));
        player_expect(guests[i], "Paused");
        player_pump(arcade->host, 0);
    }
    watch_all(guests, 500);
}

static pid_t game_of(int seat)
{
    return lock_holder(text_of("arcade/seats/%d", seat));
}

static void report_crowd(double ms, double most_kb)
{
    FileList players = file_list("arcade/players", "");
    long fewest = MAX_RUN_TICKS;
    for (int i = 0; i < players.count; i++) {
        const char *last = read_file(text_of("arcade/players/%s/resume.replay", players.names[i]));
        const long ticks = strtol(strstr(last, "ticks: ") + 7, NULL, 10);
        fewest = ticks < fewest ? ticks : fewest;
    }
    printf("%d guests running at once: the slowest ran %ld ticks of %.0f; the largest had %.2f MiB "
           "of private memory\n",
           players.count, fewest - 1, ms * TICKS_PER_SECOND / 1000, most_kb / 1024);
    file_list_free(&players);
}

static void finish_together(const Arcade *arcade, Player **guests)
{
    const char *route = shipped(0)->route;
    const int ticks = script_from(route, preset_base())->ticks;
    for (int i = 0; i < GUESTS; i++)
        save_run_for(text_of("key%d", i),
                     GRAPNEL("sim", shipped(0)->name, "--input=-", text_of("--ticks=%d", ticks - 1),
                             "--record=run"),
                     route);
    come_back(arcade, guests);
    type_to_all(guests, "\r" LEFT);
    for (int seat = 0; seat < GUESTS; seat += 4)
        if (game_of(seat) > 0)
            kill(game_of(seat), SIGKILL);
    watch_all(guests, 5000);

    int finished = 0;
    int sound = 0;
    FileList scores = file_list(text_of("arcade/scores/%s", shipped(0)->name), REPLAY_SUFFIX);
    for (int i = 0; i < GUESTS; i++)
        finished += player_sees(guests[i], "Level complete");
    for (int i = 0; i < scores.count; i++)
        sound +=
            run_command(
                GRAPNEL("replay", "--verify",
                        replay_files_score_path("arcade", shipped(0)->name, scores.names[i]).text),
                "")
                .status == 0;
    printf("finishing at once, with every fourth killed: %d saw their finish; %d scores, of which "
           "%d verify\n",
           finished, scores.count, sound);
    assert_true(sound == scores.count && sound >= finished);
    file_list_free(&scores);
}

TEST(a_hundred_guests)
{
    const Arcade arcade = arcade_open(NO_OPTIONS);
    Player *guests[GUESTS];
    for (int i = 0; i < GUESTS; i++) {
        enrol(&arcade, text_of("key%d", i),
              GRAPNEL("sim", "daisy-chain", "--ticks=1", "--record=run"), "");
        player_pump(arcade.host, 0);
    }
    come_back(&arcade, guests);

    const double start_ms = now_ms();
    type_to_all(guests, "\r" RIGHT);
    while (now_ms() - start_ms < CROWD_MS) {
        type_to_all(guests, RIGHT " x");
        watch_all(guests, 500);
    }
    const double spent_ms = now_ms() - start_ms;
    type_to_all(guests, "p");
    double most_kb = 0;
    for (int seat = 0; seat < GUESTS; seat++)
        most_kb = fmax(most_kb, proc_number(game_of(seat), "smaps_rollup", "Private_Dirty:") +
                                    proc_number(game_of(seat), "smaps_rollup", "Private_Clean:"));
    type_to_all(guests, "q");
    for (int i = 0; i < GUESTS; i++) {
        player_end(guests[i]);
        player_pump(arcade.host, 0);
    }
    report_crowd(spent_ms, most_kb);
    finish_together(&arcade, guests);
}
