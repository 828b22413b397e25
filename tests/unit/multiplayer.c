/* Guests of one arcade in one process: what each publishes, and what the others draw of it. */
#include "scenes/menus/score_menu.h"
#include "scenes/play/rival_sources.h"
#include "scenes/race/race.h"
#include "scenes/race/watch.h"
#include "support/far_game.h"
#include "support/guests.h"
#include "support/stage.h"
#include "support/typist.h"

static void play_lane(Game *game)
{
    PackLevel level;
    const Catalogue *catalogue = &game->setup.guest->catalogue;
    assert_true(catalogue_load(catalogue, &catalogue->packs[0].entries[0].id, &level));
    game_play(game, &level);
    level_free(&level.level);
    look(game);
}

TEST(others_in_a_level_show_with_their_names_and_emotes_unless_either_setting_is_off)
{
    Game *ada = guest_in_seat(0, "Ada");
    Game *bob = guest_in_seat(1, "Bob");
    play_lane(ada);
    assert_has(look(bob), "playing Lane");
    play_lane(bob);
    game_type(ada, "d2");
    game_run(ada, 40);
    assert_has(look(ada), "nice!");
    const char *screen = look(bob);
    assert_has(screen, "Ada: nice!");
    assert_true(strchr(screen, '@') == strrchr(screen, '@') &&
                strchr(screen, '&') > strchr(screen, '@'));

    profile_set(&bob->profile, SETTING_OTHERS, 0);
    assert_lacks(look(bob), "Ada");
    await(ada, "Bob");
    profile_set(&bob->profile, SETTING_VISIBLE, 0);
    look(bob);
    assert_lacks(look(ada), "Bob");
    watch_open(&ada->scenes, &ada->setup, "Bob");
    assert_has(look(ada), "Bob is not here");
}

TEST(the_win_panel_gives_the_rank_and_a_busy_database_only_delays_it)
{
    Game *ada = guest_in_seat(0, "Ada");
    Game *bob = guest_in_seat(1, "Bob");
    Message why;
    play_lane(ada);
    game_type(ada, "d");
    game_run(ada, 200);
    assert_has(look(ada), "Rank    1st of 1");

    play_lane(bob);
    database_begin(&ada->setup.guest->database);
    game_type(bob, "s");
    game_run(bob, 30);
    game_type(bob, "d");
    game_run(bob, 200);
    assert_has(look(bob), "Rank    on its way");
    assert_true(database_end(&ada->setup.guest->database, &why));
    assert_has(look(bob), "Rank    2nd of 2");
    assert_has(look(bob), "0.50 s behind Ada");

    score_menu_open(&bob->scenes, &bob->setup);
    game_type(bob, "a");
    assert_has(look(bob), "Ada: Lane");
    game_type(bob, "\r");
    assert_has(look(bob), " 2  Bob (you)");
}

TEST(a_race_retries_by_itself_and_recordings_fill_the_field)
{
    Game *ada = guest_in_seat(0, "Ada");
    race_open(&ada->scenes, &ada->setup);
    game_type(ada, "d");
    game_run(ada, 200);
    assert_has(look(ada), "You are 1st of 1");
    assert_lacks(look(ada), "Level complete");

    Game *bob = guest_in_seat(1, "Bob");
    race_open(&bob->scenes, &bob->setup);
    assert_has(look(bob), "This round");
    assert_lacks(look(bob), "(rec)");
    game_type(ada, "pw\r");
    assert_has(look(ada), "> Continue");
    game_type(bob, "s");
    game_run(bob, 50);
    assert_has(look(bob), "Ada (rec)");
}

TEST(a_watcher_flips_between_those_who_play)
{
    Game *games[] = {guest_in_seat(0, "Ada"), guest_in_seat(1, "Idle"), guest_in_seat(2, "Bob")};
    Game *watcher = guest_in_seat(3, "Cy");
    watch_open(&watcher->scenes, &watcher->setup, "");
    assert_has(look(watcher), "Nobody is playing yet");
    play_lane(games[0]);
    play_lane(games[2]);
    assert_has(look(watcher), "Watching Ada");
    game_type(watcher, "d");
    assert_has(look(watcher), "Watching Bob");
    game_type(games[2], "d");
    game_run(games[2], 45);
    assert_false(watcher->scenes.is_attended);
    game_run(watcher, 1);
    assert_true(watcher->scenes.is_attended);
    assert_has(look(watcher), "0:00.75");
    game_type(games[2], "pw\r");
    assert_has(look(watcher), "Bob is in the menus");
}

TEST(of_many_racers_those_nearest_in_the_standings_are_shown)
{
    const World world = world_from(LANE);
    PresenceTable presences;
    Message why;
    Sitter self = {{wall_clock_ms(), .name = "p", .activity = ACTIVITY_RACING, .revision = 7}, 0};
    assert_true(presence_table_open(&presences, ".", 30, &why));
    for (int seat = 1; seat <= 30; seat++) {
        Presence other = self.presence;
        other.player = other.round_ticks = 1000 - 10 * seat;
        presence_table_write(&presences, seat, &other, &(Broadcast){.world = world});
    }
    static const int own_and_first[][2] = {{855, 820}, {1, 700}, {0, 920}};
    for (int i = 0; i < COUNT_OF(own_and_first); i++) {
        Rivals rivals;
        self.presence.round_ticks = own_and_first[i][0];
        live_rivals_read(&(LiveRivals){0}, &presences, &self, &world, &rivals);
        assert_int_equal(rivals.count, MAX_RIVALS);
        for (int place = 0; place < MAX_RIVALS; place++)
            assert_int_equal(rivals.all[place].player, own_and_first[i][1] + 10 * place);
    }
    presence_table_close(&presences);
}

TEST(a_presence_that_is_stale_or_could_upset_a_terminal_is_not_believed)
{
    const Presence sound = {5000,          .player = 1,
                            .name = "Ada", .activity = ACTIVITY_PLAYING,
                            .revision = 1, .title = "\x1b[2JLane"};
    Presence bad[] = {sound, sound, sound, sound, sound};
    bad[0].heartbeat_ms = 1000;
    bad[1].name[0] = '\x1b';
    memset(bad[2].title, 'x', sizeof bad[2].title);
    bad[3].emote = EMOTE_COUNT;
    bad[4].at.x = NAN;
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_false(presence_check(&bad[i], 5000));
    assert_true(presence_check(&sound, 5000));
    assert_string_equal(presence_doing(&sound).text, "playing ?[2JLane");
}

static void spoil(Broadcast *broadcast, Dice *dice)
{
    static const uint32_t words[] = {0x7FFFFFFF, 0x80000000, 0xFFFFFFFF, 0x7FC00000, 0x7F000000,
                                     0xFF000000, 0x45000000, 0x01010101, 1,          21};
    const size_t first = offsetof(World, tick) / 4;
    const int span = (int)(offsetof(World, slab_ticks) / 4 - first) + 4;
    for (int i = dice_roll(dice, 3); i >= 0; i--)
        memcpy((char *)&broadcast->world + 4 * (first + (size_t)dice_roll(dice, span)),
               &words[dice_roll(dice, COUNT_OF(words))], 4);
}

/* The sanitizers and the drawing code's own assertions judge whatever passes the check. */
TEST(every_real_world_passes_the_check_and_no_spoilt_one_that_passes_upsets_the_drawing)
{
    const int alone = pack_length(campaign_pack());
    Dice dice = {19};
    int refused = 0;
    int drawn = 0;
    for (int level = 0; level < alone + duo_pack()->count; level++) {
        const PackEntry *entry =
            level < alone ? shipped(level) : &duo_pack()->entries[level - alone];
        Stage *stage = stage_open(entry->text, 40, 12, full_look(DEPTH_16, 1 + level % 2));
        stage->route = script_from(entry->route, stage->playback.world.tuning);
        Rivals rivals = {.count = 1};
        const World *world = &stage->playback.world;
        stage->view.rivals = &rivals;
        stage->view.is_remote = true;
        while (stage_follow_route(stage)) {
            Broadcast broadcast = {.world = *world};
            assert_true(broadcast_check(&broadcast, world->map, &world->tuning));
            if (world->tick % 40)
                continue;
            spoil(&broadcast, &dice);
            if (!broadcast_check(&broadcast, world->map, &world->tuning)) {
                refused++;
                continue;
            }
            const World real = *world;
            rivals.all[0].world = stage->playback.world = broadcast.world;
            level_view_step(&stage->view, world);
            stage_draw(stage);
            stage->playback.world = real;
            drawn++;
        }
    }
    assert_true(refused > 50 && drawn > 50);
}

TEST(rounds_follow_from_the_clock_and_take_each_source_and_level_in_turn)
{
    const Guest *guest = guest_in_seat(0, "Ada")->setup.guest;
    const RaceRules rules = {DEFAULT_ROUND_SECONDS, RACE_ALL};
    int visits[64] = {0};
    int generated = 0;
    int of_pack = 0;
    int open_levels = 0;
    for (int i = 0; i < pack_length(campaign_pack()); i++)
        open_levels += !shipped(i)->unlock_gems && shipped(i)->role != LEVEL_FINALE &&
                       shipped(i)->role != LEVEL_HARD_SIDE;
    Round round = round_at(&guest->catalogue, rules, INT64_C(1798761600000), (WorkCode){""});
    for (int i = 0; i < 3 * open_levels; i++) {
        const Round last_moment =
            round_at(&guest->catalogue, rules, round.next_ms - 1, (WorkCode){""});
        assert_true(last_moment.start_ms == round.start_ms &&
                    round.end_ms == round.start_ms + 240000);
        if (round.level.origin == ORIGIN_RACE)
            generated++;
        else if (round.level.origin == ORIGIN_PACK)
            of_pack++;
        else
            assert_int_equal(visits[shipped_index(round.level.name)]++, 0);
        round = round_at(&guest->catalogue, rules, round.next_ms, (WorkCode){""});
    }
    assert_true(generated == open_levels && of_pack == open_levels);
}

TEST(two_levels_with_one_drawing_are_each_found_by_their_own_name)
{
    write_file("track/twin.map", text_of("name: Twin%s", strchr(LANE, '\n')));
    Game *ada = guest_in_seat(0, "Ada");
    Game *watcher = guest_in_seat(1, "Cy");
    watch_open(&watcher->scenes, &watcher->setup, "Ada");
    play_lane(ada);
    assert_has(look(watcher), "Lane");
    game_type(ada, "d");
    game_run(ada, 200);
    assert_has(look(ada), "1st of 1");
    game_type(ada, "s\r");
    look(ada);
    assert_has(look(watcher), "Twin");
    assert_has(answer(ada->setup.guest, "scores twin"), "Twin (Track/twin)\n   1  Ada");
    assert_has(answer(ada->setup.guest, "replay Track/twin Ada"), "level: Track/twin\n");
    assert_has(answer(ada->setup.guest, "replay twin.map Ada"), "|name: Twin\n");
    assert_has(answer(ada->setup.guest, "replay lane Ada"), "|name: Lane\n");

    write_file("track/twin.map", "@ E\n###\n");
    assert_has(answer(guest_with_key("Di"), "scores twin"), "before it was redrawn\n   1  Ada");
}

TEST(no_tick_of_a_race_does_any_io)
{
    Game *ada = guest_in_seat(0, "Ada");
    race_open(&ada->scenes, &ada->setup);
    game_type(ada, "d");
    game_run_without_io(ada, 160);
    assert_has(look(ada), "You are 1st of 1");
}

TEST(rivals_and_watchers_of_a_guest_with_lag_are_given_only_the_corrected_run)
{
    Game *ada = guest_in_seat(0, "Ada");
    const Guest *bob = guest_in_seat(1, "Bob")->setup.guest;
    play_lane(ada);
    Play *play = (Play *)ada->scenes.scenes[ada->scenes.depth - 1];
    FarGame *far = far_game_join(play, ada, (FarLink){200, 30}, true, 27);
    Vec places[600] = {0};
    int compared = 0;
    far_game_key(far, RIGHT, STROKE_PRESS);
    for (int ms = 0; !play_world(play)->won; ms += 10) {
        Presence presence;
        Broadcast broadcast;
        if (ms % 200 == 0)
            far_game_key(far, " ", ms % 400 ? STROKE_RELEASE : STROKE_PRESS);
        far_game_wait(far, 10);
        assert_true(
            presence_table_read(&bob->presences, 0, wall_clock_ms(), &presence, &broadcast));
        assert_in_range(broadcast.world.tick, 0, COUNT_OF(places) - 1);
        places[broadcast.world.tick] = broadcast.world.hero.body.at;
    }
    for (Playback run = play->attempt.timeline.start;
         playback_step(&run, &play->attempt.timeline.script);) {
        compared += places[run.world.tick].x != 0;
        assert_true(places[run.world.tick].x == 0 ||
                    vec_equal(places[run.world.tick], run.world.hero.body.at));
    }
    assert_true(compared > 40);
}
