/* Playing a level for two: alone, side by side, and as two guests at different lags. */
#include "arcade/db/judging.h"
#include "format/script_text.h"
#include "scenes/duo/rope_room.h"
#include "support/far_game.h"
#include "support/guests.h"
#include "support/typist.h"

#define YARD                                                                      \
    "name: Yard\nclimbers: 2\nphysics: acrobat\n\n.\n.\n.\n.\n            @     " \
    "E#\n####################\n"

static const Climber *climber(const Play *play, int number)
{
    return &play_world(play)->climbers[world_index(play_world(play), number)];
}

static Play *in_yard(Game *game)
{
    PackLevel level = {.level = *level_from(YARD)};
    pack_describe(&level);
    return game_play(game, &level);
}

TEST(alone_a_key_changes_climber_and_the_replay_says_who_was_left)
{
    Game *game = game_in_scratch_home();
    Play *play = in_yard(game);
    const float start = climber(play, 0)->body.at.x;
    game_type(game, "a");
    game_run(game, 10);
    assert_true(climber(play, 0)->body.at.x < start && climber(play, 1)->body.at.x == start);
    assert_int_equal(climber(play, 1)->stance, STANCE_DUG_IN);
    game_type(game, "c");
    game_run(game, 2);
    game_type(game, "d");
    game_run(game, 5);
    assert_true(climber(play, 1)->body.at.x > start && climber(play, 0)->stance == STANCE_DUG_IN);
    const char *picture = strchr(game_screen(game), '\n');
    assert_true(strcspn(picture, "&") < strcspn(picture, "@"));
    Buffer text = attempt_replay(&play->attempt);
    assert_has(keep_text(&text), "10 left / alone\n2 alone / alone\n5 alone / right\n");
}

TEST(one_who_is_left_alone_comes_when_called_as_far_as_is_safe)
{
    World world = world_from("climbers: 2\nphysics: acrobat\n\n.\n.\n.\n@                    "
                             "E\n########   ###########\n");
    play(&world, "14 right / alone, 26 right jump / alone, 30 - / alone, 1 here / alone");
    assert_true(world.hero.body.grounded && spot_of(world.hero.body.at).col > 10);
    for (int tick = 0; tick < 130; tick++)
        world_step_beside(&world, (Actions){0}, player_input_for_left_alone(&world));
    assert_true(spot_of(world.partner.body.at).col >= 6 && world.partner.stance == STANCE_DUG_IN);
}

TEST(without_releases_a_tap_digs_in_until_the_next_move_and_through_a_pause)
{
    Game *game = game_in_scratch_home();
    game->controls.scheme = SCHEME_FLOW;
    Play *play = in_yard(game);
    game_type(game, "s");
    game_run(game, 300);
    assert_int_equal(climber(play, 0)->stance, STANCE_DUG_IN);
    game_type(game, "p\r");
    game_run(game, 30);
    assert_int_equal(climber(play, 0)->stance, STANCE_DUG_IN);
    game_type(game, "d");
    game_run(game, 2);
    assert_int_equal(climber(play, 0)->stance, STANCE_FREE);
}

TEST(side_by_side_needs_releases_and_gives_the_second_player_the_arrows)
{
    Game *game = game_in_scratch_home();
    Play *play = in_yard(game);
    game_type(game, "p");
    choose_item(game, "Players");
    assert_false(game->controls.has_two_players);
    FarGame *far = far_game_join(play, game, (FarLink){0}, true, 1);
    game_type(game, "\r");
    choose_item(game, "Resume");
    const float start = climber(play, 0)->body.at.x;
    far_game_key(far, "a", STROKE_PRESS);
    far_game_key(far, RIGHT, STROKE_PRESS);
    far_game_wait(far, 100);
    far_game_key(far, RIGHT, STROKE_RELEASE);
    far_game_key(far, ".", STROKE_PRESS);
    far_game_wait(far, 150);
    assert_true(climber(play, 0)->body.grounded && climber(play, 0)->body.speed.x < 0);
    assert_true(climber(play, 1)->body.at.x > start && climber(play, 1)->body.speed.y < 0);
    assert_true(climber(play, 1)->body.speed.x < 1);
}

TEST(a_published_list_is_taken_only_if_it_is_sound_and_never_unsettles_a_tick)
{
    ActionList known = action_list_from(100);
    ActionList list = known;
    for (int tick = 100; tick < 110; tick++)
        action_list_put(&list, tick, (Actions){.held = HOLD_RIGHT});
    list.settled = 105;
    assert_true(action_list_take(&known, &list, 100));
    for (int tick = 100; tick < 110; tick++)
        list.ring[tick % LISTED_TICKS].held = HOLD_LEFT;
    assert_true(action_list_take(&known, &list, 100));
    assert_int_equal(action_list_at(&known, 104).held, HOLD_RIGHT);
    assert_int_equal(action_list_at(&known, 105).held, HOLD_LEFT);
    assert_int_equal(action_list_at(&known, 130).held, HOLD_LEFT);

    ActionList bad[] = {list, list, list, list, list, list};
    bad[0].settled = 104;
    bad[1].count = 104;
    bad[2].count = INT32_MAX;
    bad[3].ring[107 % LISTED_TICKS].held = HOLD_ANY + 1;
    bad[4].ring[107 % LISTED_TICKS] = (Actions){HOLD_ROPE | HOLD_AIM, {NAN, 0}};
    bad[5].ring[107 % LISTED_TICKS].held = HOLD_AIM;
    for (int i = 0; i < COUNT_OF(bad); i++)
        require(!action_list_take(&known, &bad[i], 100) && known.count == 110, "list %d", i);
}

typedef struct {
    Game *games[2];
    FarGame *fars[2];
} Pair;

static Play *play_of(const Game *game)
{
    for (int i = 0; i < game->scenes.depth; i++)
        if (game->scenes.scenes[i]->steered)
            return (Play *)game->scenes.scenes[i];
    return NULL;
}

static void look_at_both(const Pair *pair)
{
    for (int i = 0; i < 6; i++)
        look(pair->games[i % 2]);
}

static Pair tied_in_room(void)
{
    const Pair pair = {.games = {guest_in_seat(0, "Ada"), guest_in_seat(1, "Bo")}};
    for (int i = 0; i < 2; i++)
        rope_room_open(&pair.games[i]->scenes, &pair.games[i]->setup, i ? "DEN" : "den", 0);
    look_at_both(&pair);
    assert_true(play_of(pair.games[0]) && play_of(pair.games[1]));
    return pair;
}

/* Their clocks are false, but a heartbeat goes by the real one. */
static Pair linked(Pair pair, int first_ms, int second_ms)
{
    for (int i = 0; i < 2; i++)
        pair.fars[i] = far_game_join(play_of(pair.games[i]), pair.games[i],
                                     (FarLink){i ? second_ms : first_ms, 8 * i}, i == 0, 5);
    return pair;
}

static void wait_both(const Pair *pair, int ms)
{
    for (; ms > 0; ms--)
        for (int i = 0; i < 2; i++)
            far_game_wait(pair->fars[i], 1);
}

static const char *script_of(const Play *play, int ticks)
{
    Playback playback = play->attempt.timeline.start;
    Script script = script_copy(&play->attempt.timeline.script);
    Buffer text = {0};
    while (playback.world.tick < ticks)
        assert_true(playback_step(&playback, &script));
    playback_cut(&playback, &script);
    script_write(&text, &script);
    script_free(&script);
    return keep_text(&text);
}

TEST(at_30_and_200_ms_the_two_worlds_are_the_same_at_every_settled_tick)
{
    enum { TICKS = 1200 };
    static const char *const keys[] = {RIGHT, RIGHT, RIGHT, LEFT, " ", " ", DOWN, UP, "x", "4"};
    const Pair pair = linked(tied_in_room(), 30, 200);
    const Play *plays[] = {pair.fars[0]->play, pair.fars[1]->play};
    uint64_t *hashes = at_end(calloc(TICKS + LISTED_TICKS, sizeof *hashes), free);
    const char *held[2] = {NULL, NULL};
    Dice dice = {3};
    int compared = 0;
    for (int ms = 0; play_world(plays[0])->tick < TICKS; ms++) {
        const int i = ms % 2;
        if (dice_roll(&dice, 120) == 0) {
            if (held[i])
                far_game_key(pair.fars[i], held[i], STROKE_RELEASE);
            held[i] = keys[dice_roll(&dice, COUNT_OF(keys))];
            far_game_key(pair.fars[i], held[i], STROKE_PRESS);
        }
        wait_both(&pair, 1);
        const Playback *now = &plays[i]->attempt.timeline.now;
        assert_true(!hashes[now->world.tick] || hashes[now->world.tick] == now->hash);
        compared += hashes[now->world.tick] != 0;
        hashes[now->world.tick] = now->hash;
        assert_true(abs(plays[0]->rollback.lockstep->own.count -
                        plays[1]->rollback.lockstep->own.count) <= 13);
        assert_true(plays[i]->rollback.count < MOST_AHEAD_TICKS);
    }
    assert_true(compared > TICKS);
    assert_string_equal(script_of(plays[0], TICKS - 30), script_of(plays[1], TICKS - 30));
    assert_has(script_of(plays[0], TICKS - 30), "jump /");
    assert_has(script_of(plays[0], TICKS - 30), "/ right");
}

TEST(each_players_key_lands_on_the_frame_that_they_saw)
{
    const Pair pair = linked(tied_in_room(), 30, 200);
    far_game_key(pair.fars[0], DOWN, STROKE_PRESS);
    wait_both(&pair, 1500);
    const int seen = pair.fars[1]->seen.world.tick;
    far_game_key(pair.fars[1], " ", STROKE_PRESS);
    wait_both(&pair, 1000);
    const Play *other = pair.fars[0]->play;
    Playback playback = other->attempt.timeline.start;
    while (!(playback.world.events & DID_JUMP))
        assert_true(playback_step(&playback, &other->attempt.timeline.script));
    assert_in_range(playback.world.tick, seen, seen + 2);
    assert_false(game_tick_does_io(pair.games[0]));
}

TEST(a_game_waits_when_it_is_500_ms_ahead_and_pause_and_restart_act_on_both)
{
    const Pair pair = linked(tied_in_room(), 0, 0);
    const Play *ada = pair.fars[0]->play;
    const Play *bo = pair.fars[1]->play;
    far_game_key(pair.fars[0], LEFT, STROKE_PRESS);
    wait_both(&pair, 300);
    far_game_wait(pair.fars[0], 1500);
    assert_int_equal(ada->shown.tick, play_world(ada)->tick + MOST_AHEAD_TICKS);
    assert_has(game_screen(pair.games[0]), "Waiting for Bo...");
    far_game_key(pair.fars[0], LEFT, STROKE_RELEASE);
    game_type(pair.games[1], "p");
    wait_both(&pair, 300);
    const int paused = ada->shown.tick;
    wait_both(&pair, 1000);
    assert_has(game_screen(pair.games[0]), "Bo has paused.");
    assert_lacks(game_screen(pair.games[1]), "Physics");
    game_type(pair.games[1], "\r");
    wait_both(&pair, 1000);
    assert_has(game_screen(pair.games[0]), "Get ready");
    assert_int_equal(ada->shown.tick, paused);
    wait_both(&pair, 1000);
    game_send(pair.games[0], (Event){.key = KEYCODE_BACKSPACE});
    wait_both(&pair, 200);
    assert_true(play_world(bo)->tick > paused + 30 && ada->attempt.kind == RUN_FAIR);
    game_type(pair.games[1], "r");
    wait_both(&pair, 300);
    assert_true(play_world(ada)->tick == 0 && play_world(bo)->tick == 0);
    assert_true(ada->input.climber == !bo->input.climber);

    game_type(pair.games[0], "p");
    choose_item(pair.games[0], "Choose another level");
    look_at_both(&pair);
    assert_has(look(pair.games[1]), "Tied to Ada");
    choose_item(pair.games[1], "Leapfrog");
    look_at_both(&pair);
    assert_has(look(pair.games[0]), "and Bo is the &");
    assert_string_equal(play_of(pair.games[0])->attempt.played.entry.id.name, "leapfrog");
}

TEST(a_window_that_is_too_small_pauses_both_and_the_end_of_a_pause_is_drawn)
{
    const Pair pair = tied_in_room();
    Game *ada = pair.games[0];
    Display *display = &pair.games[1]->scenes.display;
    const int rows = display->screen.rows;
    display->screen.rows = 6;
    scenes_poll(&pair.games[1]->scenes, pair.games[1]->now_ms += 1000);
    assert_has(look(ada), "Bo has paused.");
    display->screen.rows = rows;
    look(pair.games[1]);
    assert_true(play_of(ada)->mode->poll(play_of(ada)));
    assert_has(game_screen(ada), "You are the @");
}

TEST(one_who_is_left_goes_on_alone_and_the_room_is_kept_for_the_other_to_come_back)
{
    Pair pair = linked(tied_in_room(), 0, 0);
    const Play *ada = pair.fars[0]->play;
    far_game_key(pair.fars[1], RIGHT, STROKE_PRESS);
    wait_both(&pair, 400);
    pair.games[1]->scenes.scenes[2]->closed = true;
    look(pair.games[1]);
    assert_has(look(pair.games[0]), "Bo has dropped, and can come back. Wait, or C goes on alone.");
    Game *stranger = guest_in_seat(2, "Cy");
    rope_room_open(&stranger->scenes, &stranger->setup, "den", 0);
    assert_has(look(stranger), "already has its pair");

    game_type(pair.games[0], "c");
    const int own = ada->input.climber;
    far_game_key(pair.fars[0], RIGHT, STROKE_PRESS);
    far_game_wait(pair.fars[0], 500);
    assert_true(climber(ada, own)->body.speed.x > 0 && climber(ada, !own)->stance == STANCE_DUG_IN);
    assert_has(look(pair.games[1]), "invited!");
    choose_item(pair.games[1], "Two on a rope");
    choose_item(pair.games[1], "Join Ada");
    look_at_both(&pair);
    const Play *bo = play_of(pair.games[1]);
    assert_true(bo && bo->attempt.timeline.now.hash == ada->attempt.timeline.now.hash);
    assert_true(play_world(bo)->tick > 40 && bo->attempt.kind == RUN_PRACTICE);
    assert_true(ada->input.climber == own && bo->input.climber == !own);
    assert_string_equal(pair.games[1]->setup.guest->presence.rope_room, "den");
    assert_lacks(look(pair.games[1]), "wants to climb");
}

TEST(an_invitation_can_be_declined_and_made_again)
{
    const Pair pair = {.games = {guest_in_seat(0, "Ada"), guest_in_seat(1, "Bo")}};
    look_at_both(&pair);
    choose_item(pair.games[0], "Two on a rope");
    choose_item(pair.games[0], "Invite Bo");
    assert_has(look(pair.games[1]), "Ada wants to climb with you");
    choose_item(pair.games[1], "Two on a rope");
    choose_item(pair.games[1], "Say no");
    assert_lacks(look(pair.games[1]), "Ada");
    assert_has(look(pair.games[0]), "Bo has said no");
    game_type(pair.games[1], "\x1b");
    assert_has(look(pair.games[1]), "Scores");
    assert_lacks(look(pair.games[1]), "invited!");
    choose_item(pair.games[1], "Two on a rope");
    choose_item(pair.games[0], "Stop waiting");
    while (wall_clock_ms() <= pair.games[1]->setup.guest->presence.declined_ms)
        continue;
    choose_item(pair.games[0], "Invite Bo");
    assert_has(look(pair.games[1]), "Join Ada");
}

static void win_yard(const Pair *pair, int wait_ticks)
{
    for (int tick = 0; tick < 80 + wait_ticks; tick++) {
        for (int i = 0; i < 2; i++) {
            game_type(pair->games[i], tick == wait_ticks ? "d" : tick == 0 ? "s" : "");
            game_run(pair->games[i], 1);
            scenes_settle(&pair->games[i]->scenes, pair->games[i]->now_ms);
        }
    }
    look_at_both(pair);
}

TEST(an_invited_pair_play_a_hosts_level_and_have_one_row_in_a_table_of_their_own)
{
    guest_with_key("host");
    write_file("track/yard.map", YARD);
    const Pair pair = {.games = {guest_in_seat(0, "Ada"), guest_in_seat(1, "Bo")}};
    Guest *ada = pair.games[0]->setup.guest;
    look_at_both(&pair);
    choose_item(pair.games[0], "Two on a rope");
    choose_item(pair.games[0], "Invite Bo");
    assert_has(look(pair.games[1]), "Ada wants to climb with you");
    choose_item(pair.games[1], "Two on a rope");
    choose_item(pair.games[1], "Join Ada");
    look_at_both(&pair);
    game_type(pair.games[1], "p");
    choose_item(pair.games[1], "Choose another level");
    look_at_both(&pair);
    choose_item(pair.games[1], "Another level");
    game_type(pair.games[1], "lane\r");
    assert_has(look(pair.games[1]), "That level is for one climber.");
    game_type(pair.games[1], "\x7f\x7f\x7f\x7fyard\r");
    look_at_both(&pair);
    win_yard(&pair, 20);
    assert_has(look(pair.games[0]), "Rank    1st of 1");
    game_type(pair.games[0], "r");
    look_at_both(&pair);
    win_yard(&pair, 0);

    const LevelId *yard = &play_of(pair.games[0])->attempt.played.entry.id;
    const Ranking pairs =
        ranking_of_pairs(&ada->database, yard->revision, pair.games[1]->setup.guest->player.id);
    assert_true(pairs.total == 1 && pairs.own.ticks == play_world(play_of(pair.games[1]))->tick);
    assert_true(pairs.own.ticks < 30 &&
                ranking_of_level(&ada->database, yard->revision, 0).count == 0);
    assert_has(answer(ada, "scores yard"), ", in pairs\n   1  Ada & Bo");
    assert_has(answer(ada, "scores yard --json"), "Ada & Bo");
    assert_has(answer(ada, "replay yard Bo"), "right / right");
    assert_has(answer(ada, "replay yard Ada & Bo"), "right / right");
    assert_has(answer(ada, "replay yard Bo & Bo"), "Bo has no time with Bo");

    const PlayerId bo = pair.games[1]->setup.guest->player.id;
    judging_strike(&ada->database, bo, yard);
    assert_int_equal(ranking_of_pairs(&ada->database, yard->revision, 0).count, 0);
    judging_allow(&ada->database, judging_find(&ada->database, bo, yard),
                  &play_of(pair.games[0])->attempt.played.entry, &(Message){""});
    assert_int_equal(ranking_of_pairs(&ada->database, yard->revision, 0).count, 1);
    players_remove(&ada->database, bo);
    assert_int_equal(database_run(&ada->database, "SELECT count(*) FROM scores", NULL), 0);
}

TEST(a_run_that_one_steers_is_practice_after_a_restart_too_and_the_other_hears_of_its_win)
{
    guest_with_key("host");
    write_file("track/yard.map", YARD);
    const Pair pair = tied_in_room();
    Game *ada = pair.games[0];
    game_type(ada, "p");
    choose_item(ada, "Choose another level");
    look_at_both(&pair);
    choose_item(ada, "Another level");
    game_type(ada, "yard\r");
    look_at_both(&pair);
    win_yard(&pair, 0);
    assert_has(look(ada), "Rank");
    game_type(ada, "r");
    look_at_both(&pair);

    game_type(pair.games[1], "p");
    look_at_both(&pair);
    for (game_type(ada, "c"); play_of(ada)->rollback.lockstep; game_type(ada, "c"))
        look_at_both(&pair);
    game_type(ada, "rd");
    game_run(ada, 5);
    assert_has(look(ada), "practice");
    for (int turn = 0; turn < 2; turn++) {
        game_run(ada, 18);
        game_type(ada, turn ? "" : "cd");
    }
    game_run(ada, 80);
    assert_has(look(ada), "Level complete");
    assert_lacks(look(ada), "Rank");
    game_type(pair.games[1], "\r");
    assert_has(look(pair.games[1]), "Ada went on alone, and won.");
    game_type(pair.games[1], "r");
    look_at_both(&pair);
    assert_true(play_of(ada)->rollback.lockstep && play_of(ada)->attempt.kind == RUN_FAIR);
}
