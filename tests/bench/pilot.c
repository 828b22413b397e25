/* How well the pilot plays through the real sshd and a relay, with only the screen to go by. */
#include <stdio.h>

#include "bench/measure.h"
#include "bench/racer.h"
#include "bench/tracker.h"
#include "solve/typist.h"
#include "support/far_pilot.h"

enum { DOUBLE_TAP_MS = 100, COAST_MS = 350, SAVING_MS = 900, WARMING_MS = 1500 };

typedef struct {
    FarLink link;
    bool has_releases;
    const char *lag;
} Setup;

/* The first of each keyboard is at home. They play side by side. */
static const Setup setups[] = {{{0, 0}, true, "auto"},    {{150, 30}, true, "auto"},
                               {{200, 30}, true, "auto"}, {{200, 30}, true, "off"},
                               {{0, 0}, false, "auto"},   {{200, 30}, false, "auto"}};

typedef struct {
    Remote remote;
    Keyboard keyboard;
    FarPilot pilot;
    Tracker tracker;
    size_t looked; /* at that much of the output */
    int clock;
    double second_tap_ms, end_ms; /* or 0 */
} Player;

static Player players[COUNT_OF(setups)];
static PilotScore scores[COUNT_OF(setups)];

static const char *key_of(int player)
{
    return text_of("pilot%d", player);
}

static void watch_players(double ms)
{
    Pty *ptys[COUNT_OF(players)];
    for (int i = 0; i < COUNT_OF(players); i++)
        ptys[i] = players[i].remote.pty;
    watch_all_for(ptys, COUNT_OF(ptys), ms);
}

static void send_typed(Player *player)
{
    if (player->keyboard.typed[0]) {
        pty_type(player->remote.pty, player->keyboard.typed);
        tracker_type(&player->tracker, player->keyboard.typed, player->clock);
    }
    player->keyboard.typed[0] = '\0';
}

static void begin_try(Player *player, const Setup *setup, const World *start, int manner, int way)
{
    *player =
        (Player){.remote = player->remote,
                 .keyboard = {.has_releases = setup->has_releases, .now_ms = (int64_t)now_ms()},
                 .second_tap_ms = setup->has_releases ? 0 : now_ms() + DOUBLE_TAP_MS};
    player->pilot = far_pilot_new(&player->keyboard, setup->link, manner, way);
    tracker_start(&player->tracker, start, setup->has_releases, player->pilot.showing_ticks);
    keyboard_key(&player->keyboard, far_pilot_run_key(&player->pilot), STROKE_PRESS);
    send_typed(player);
}

static void look(Player *player, const World *start)
{
    const char *screen = pty_look(player->remote.pty);
    const int clock = tick_on_screen(screen);
    const World *believed = &player->tracker.now.world;
    player->looked = player->remote.pty->shown;
    if (clock <= player->clock || player->end_ms > 0)
        return;
    player->clock = min_int(clock, LONGEST_STRETCH_TICKS);
    tracker_look(&player->tracker, screen, player->clock);
    if (far_pilot_has_passed(believed, start) || believed->deaths || clock >= LONGEST_STRETCH_TICKS)
        player->end_ms = now_ms() + COAST_MS;
    else
        far_pilot_react(&player->pilot, believed, clock);
}

/* Returns whether its try goes on. */
static bool play_on(Player *player, const World *start, double give_up_ms)
{
    static const char *const keys[] = {LEFT, RIGHT, UP, " ", "x"};
    pty_pump(player->remote.pty, player == players);
    if (player->end_ms < 0)
        return false;
    keyboard_wait_until(&player->keyboard, (int64_t)now_ms());
    if (player->second_tap_ms > 0 && now_ms() >= player->second_tap_ms) {
        /* The clock has yet to show, so this is timed by feel. */
        keyboard_key(&player->keyboard, far_pilot_run_key(&player->pilot), STROKE_PRESS);
        player->clock = DOUBLE_TAP_MS * TICKS_PER_SECOND / 1000;
        player->second_tap_ms = 0;
    }
    if (player->looked != player->remote.pty->shown)
        look(player, start);
    if (now_ms() >= (player->end_ms > 0 ? player->end_ms : give_up_ms)) {
        for (int i = 0; i < COUNT_OF(keys); i++)
            keyboard_key(&player->keyboard, keys[i], STROKE_RELEASE);
        keyboard_key(&player->keyboard, "r", STROKE_PRESS);
        keyboard_key(&player->keyboard, "r", STROKE_RELEASE);
        player->end_ms = -1;
    }
    send_typed(player);
    return true;
}

static void try_together(const World *start, int manner, int way)
{
    const double give_up_ms = now_ms() + 1000.0 * LONGEST_STRETCH_TICKS / TICKS_PER_SECOND;
    for (int i = 0; i < COUNT_OF(players); i++)
        begin_try(&players[i], &setups[i], start, manner, way);
    for (bool goes_on = true; goes_on;) {
        goes_on = false;
        for (int i = 0; i < COUNT_OF(players); i++)
            goes_on |= play_on(&players[i], start, give_up_ms);
    }
    watch_players(SAVING_MS);
    for (int i = 0; i < COUNT_OF(players); i++) {
        Replay replay = remote_last_run(key_of(i));

        pilot_score_add(&scores[i], playback_start_recorded(&replay.level.map, &replay.script),
                        &replay.script);

        replay_free(&replay);
    }
}

static void connect_players(const Arcade *arcade)
{
    for (int i = 0; i < COUNT_OF(players); i++) {
        const Setup *setup = &setups[i];
        players[i].remote = remote_race(
            arcade, key_of(i), (LinkShape){WIDE_LINK, setup->link.trip_ms, setup->link.jitter_ms},
            text_of("colours: none\nothers: off\nlag: %s\n", setup->lag), setup->has_releases);
    }
    for (int i = 0; i < COUNT_OF(players); i++)
        for (pty_begin_wait(players[i].remote.pty); !pty_sees(players[i].remote.pty, RACE_GREETING);
             watch_players(1))
            pty_wait_more(players[i].remote.pty, RACE_GREETING);
    /* A picture with no colour is too small to show the link's width, so they play a moment first.
     */
    watch_players(COAST_MS);
    for (int i = 0; i < COUNT_OF(players); i++)
        pty_type(players[i].remote.pty, setups[i].has_releases ? "\x1b[1;1:1B" : DOWN);
    watch_players(WARMING_MS);
    for (int i = 0; i < COUNT_OF(players); i++)
        pty_type(players[i].remote.pty,
                 setups[i].has_releases ? "\x1b[1;1:3B\x1b[114;1:1u\x1b[114;1:3u" : "r");
    watch_players(SAVING_MS);
}

/* The level, with its start moved to that of the stretch. */
static const char *map_of(const Level *level, const Stretch *stretch)
{
    const Spot moved[] = {level->map.start, world_respawn_spot(&stretch->start)};
    char *text = at_end(strdup(buffer_text(&level->text)), free);
    for (int i = 0; i < COUNT_OF(moved); i++)
        for (Lines lines = lines_of(span_of(text)); lines_next(&lines);)
            if (lines.number == level->first_line + moved[i].row)
                text[lines.line.at - text + moved[i].col] = i ? '@' : ' ';
    return text;
}

static void try_stretch(const Arcade *arcade, const char *map, int way)
{
    const World start = world_from(map);
    bool is_connected = false;
    for (int manner = 0; manner < MANNER_COUNT; manner++) {
        if (!far_pilot_has_a_try(&start, manner, way))
            continue;
        if (!is_connected) {
            lay_track(map);
            connect_players(arcade);
        }
        is_connected = true;
        try_together(&start, manner, way);
    }
    for (int i = 0; is_connected && i < COUNT_OF(players); i++)
        remote_hang_up(&players[i].remote);
    pty_pump(arcade->host, 0);
}

static double clean_share(const PilotScore *score)
{
    return (double)score->clean_releases / score->releases;
}

TEST(the_stretches_of_the_campaign_that_it_passes_by_rope)
{
    const Arcade arcade = open_track(shipped_text(0));
    const PilotScore *home = scores;
    for (int index = 0; index < pack_length(campaign_pack()); index++) {
        const Level *level = level_from(shipped_text(index));
        const World start = world_from(shipped_text(index));
        int count = 0;
        const Stretch *stretches = at_end(
            stretches_of(&start, script_from(shipped(index)->route, start.tuning), &count), free);
        for (int i = 0; i < count; i++)
            try_stretch(&arcade, map_of(level, &stretches[i]), stretches[i].way);
    }
    for (int i = 0; i < COUNT_OF(setups); i++) {
        const PilotScore *score = &scores[i];
        home = setups[i].link.trip_ms ? home : score;
        printf("%-11s %3d ms, lag %-4s: passes %d of %d, %.2f x at home; %d of %d releases are "
               "clean, %.2f x\n",
               setups[i].has_releases ? "releases" : "no releases", setups[i].link.trip_ms,
               setups[i].lag, score->passes, score->tries, (double)score->passes / home->passes,
               score->clean_releases, score->releases, clean_share(score) / clean_share(home));
    }
}
