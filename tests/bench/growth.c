/* Costs that grow with use, at the usual size and at ten times it. */
#include <signal.h>
#include <stdio.h>

#include "arcade/db/schema.h"
#include "arcade/db/scores.h"
#include "bench/measure.h"
#include "support/arcade.h"
#include "support/typist.h"
#include "support/worlds.h"

#define DATA ".local/share/grapnel/"

enum { DAYS = 365, PACKS = 20, HOST_PACKS = 16, PACK_MAPS = 200, TRIES = 5, SETTLING_MS = 3000 };

/* From Enter on the title to that text, as the median of some new starts. */
static double opening_ms(const char *item, const char *text, int tries)
{
    double times[TRIES];
    for (int i = 0; i < tries; i++) {
        Pty *player = pty_start(WORDS(GRAPNEL_PROGRAM, "--effects", "off"));
        pty_expect(player, item);
        for (int downs = 0; !pty_sees(player, text_of("> %s", item)); watch_for(player, 50)) {
            require(downs++ < 20, "there is no %s", item);
            pty_type(player, DOWN);
        }
        const double start_ms = now_ms();
        pty_ask(player, "\r", text);
        times[i] = now_ms() - start_ms;
        watch_for(player, tries == 1 ? 6000 : 0); /* in which it indexes the packs in view */
        child_kill(&player->child);
    }
    return percentile(times, tries, 50);
}

static const char *route_as_replay(int index)
{
    const Level *level = level_from(shipped_text(index));
    PackLevel loaded = {.level = *level, .entry = *shipped(index)};
    Script route = pack_route(&loaded);
    Playback end = playback_start_recorded(&level->map, &route);
    playback_finish(&end, &route);
    Buffer text = replay_text("daily/2027-01-01", RUN_FAIR, level, &route, &end);
    script_free(&route);
    return keep_text(&text);
}

TEST(the_replays_menu)
{
    const char *replay = route_as_replay(shipped_index("the-roost"));
    double times[2];
    for (int i = 0; i < 2; i++) {
        for (int day = 0; day < 2 * DAYS * (i ? 10 : 1); day++)
            write_file(text_of(DATA "replays/map-%d.best.replay", day), replay);
        times[i] = opening_ms("Replays", "The Roost", TRIES);
    }
    print_ratio("Replays, after ten years", "ms", times[1], "after one", times[0]);
}

static void write_packs(const char *folder, int from, int to)
{
    for (int pack = from; pack < to; pack++)
        for (int map = 0; map < PACK_MAPS; map++)
            write_file(text_of("%s/p%d/%d-m%d.map", folder, pack, map, map),
                       shipped_text(map % pack_length(campaign_pack())));
}

TEST(the_packs_menu)
{
    double times[2];
    write_packs(DATA "packs", 0, PACKS);
    watch_all_for(NULL, 0, SETTLING_MS);
    printf("Packs, the first time: %.0f ms to the list\n", opening_ms("Packs", "p11", 1));
    times[0] = opening_ms("Packs", "0 of 200", TRIES);
    write_packs(DATA "packs", PACKS, 10 * PACKS);
    times[1] = opening_ms("Packs", "0 of 200", TRIES);
    print_ratio("Packs, with 200 full ones", "ms", times[1], "with 20", times[0]);
}

static double who_ms(const Arcade *arcade)
{
    double times[TRIES];
    for (int i = 0; i < TRIES; i++) {
        const double start_ms = now_ms();
        assert_int_equal(run_command(arcade_ssh(arcade, "one", WORDS("who")), "").status, 0);
        times[i] = now_ms() - start_ms;
    }
    return percentile(times, TRIES, 50);
}

TEST(a_connection_to_an_arcade_with_the_most_packs)
{
    const char *options[2 * HOST_PACKS + 1] = {NULL};
    write_packs("served", 0, HOST_PACKS);
    run_command(WORDS("chmod", "-R", "a+rX", "served"), "");
    for (int i = 0; i < 2 * HOST_PACKS; i++)
        options[i] = i % 2 ? text_of("served/p%d", i / 2) : "--pack";
    const Arcade bare = arcade_open(NO_OPTIONS);
    const double bare_ms = who_ms(&bare);
    kill(bare.host->child.pid, SIGTERM);
    pty_end(bare.host);
    const Arcade full = arcade_open(options);
    print_ratio("ssh who, with 16 full packs", "ms", who_ms(&full), "with none", bare_ms);
}

static double megabytes_in(const char *folder)
{
    FileList paths = file_list_tree(folder);
    double bytes = 0;
    for (int i = 0; i < paths.count; i++)
        bytes += (double)file_size(paths.names[i]);
    file_list_free(&paths);
    return bytes / 1e6;
}

/* Each player has a ranked run of every level of the campaign. */
TEST(the_room_that_ranked_runs_take)
{
    for (int players = 10; players <= 100; players *= 10) {
        const char *arcade = text_of("arcade-%d", players);
        Database database;
        Message why;
        double whole_bytes = 0;
        require(schema_open(&database, arcade, &why), "%s", why.text);
        database_begin(&database);
        for (int level = 0; level < pack_length(campaign_pack()); level++) {
            Buffer run = {0};
            buffer_puts(&run, route_as_replay(level));
            for (int i = 0; i < players; i++) {
                const PlayerId player = players_add(&database, text_of("key%d", i));
                assert_true(
                    scores_offer(&database, NULL, &(Submission){.player = player}, &run, &why));
            }
            whole_bytes += (double)run.length * players;
            buffer_free(&run);
        }
        require(database_end(&database, &why), "%s", why.text);
        database_close(&database);
        print_ratio(text_of("an arcade of %d players", players), "MB", megabytes_in(arcade),
                    "their runs with their maps", whole_bytes / 1e6);
    }
}
