#include "scenes/play/start_level.h"
#include "support/worlds.h"

typedef struct {
    Profile profile;
    Controls controls;
    Rules rules;
    PlaySetup setup;
    SceneStack scenes;
    int64_t now_ms;
} Game;

static void end_game(void *thing)
{
    Game *game = thing;
    scenes_close_all(&game->scenes);
    profile_free(&game->profile);
    free(game);
}

static Game *game_in_scratch_home(void)
{
    Game *game = at_end(malloc(sizeof *game), end_game);
    require(game, "out of memory");
    *game = (Game){.profile = profile_load(&(Home){{"config"}, {"data"}}),
                   .controls = controls_start(SCHEME_LATCH, 0),
                   .scenes.display = {.screen = {0, 0, 80, 24}, .look.effects = true},
                   .now_ms = 1000};
    game->setup = (PlaySetup){&game->profile, &game->controls, &game->rules, campaign()};
    return game;
}

static Play *play_map(Game *game, const char *text)
{
    PackLevel loaded;
    write_file("maps/m.map", text);
    require(pack_load_file("maps/m.map", &loaded, &(Faults){0}), "the map has faults");
    Play *play = play_open(&game->scenes, &game->setup, &loaded);
    level_free(&loaded.level);
    return play;
}

static void send(Game *game, Event event)
{
    controls_observe(&game->controls, &game->profile.settings.bindings, &event, game->now_ms);
    scenes_event(&game->scenes, &event);
}

static void type(Game *game, const char *keys)
{
    for (; *keys; keys++)
        send(game, (Event){.key = (uint32_t)*keys, .text = *keys < ' ' ? 0 : (uint32_t)*keys});
}

static void run_for(Game *game, int ticks)
{
    for (; ticks > 0; ticks--)
        scenes_tick(&game->scenes, game->now_ms += 17);
}

static const char *screen_of(Game *game)
{
    Canvas canvas = {0};
    Buffer text = {0};
    canvas_resize(&canvas, 80, 24);
    scenes_layout(&game->scenes, game->now_ms);
    scenes_draw(&game->scenes, &canvas);
    canvas_write(&text, &canvas);
    canvas_free(&canvas);
    return keep_text(&text);
}

TEST(a_tick_writes_no_file_and_the_save_after_it_writes_them_all)
{
    Game *game = game_in_scratch_home();
    play_map(game, "@ * C E\n#######\n");
    type(game, "d");
    run_for(game, 90);
    assert_has(screen_of(game), "Level complete");
    assert_false(file_exists("data"));
    assert_true(game->profile.changed && profile_save(&game->profile));
    assert_has(read_file("data/progress"), "maps/m: wins 1 deaths 0 gems 1 best 20 ");
}

TEST(the_last_level_leads_to_the_ending_and_any_other_to_the_next)
{
    Game *game = game_in_scratch_home();
    const int indexes[] = {shipped_index("chasing-the-sun"), pack_length(campaign()) - 1};
    for (int last = 0; last < 2; last++) {
        Play *play = start_level(&game->scenes, &game->setup, campaign(), indexes[last]);
        Script route = pack_route(&play->attempt.played);
        play_resume(play, &route, route.ticks, RUN_FAIR);
        script_free(&route);
        type(game, "d");
        run_for(game, 40);
        type(game, "\r");
        assert_has(screen_of(game), last ? "Thank you for playing" : "World 2: Hollow Caverns");
    }
    type(game, "\r");
    assert_int_equal(game->scenes.depth, 1);
}
