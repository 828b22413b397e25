/* A pad and a held mouse button, from their state to the actions of a run. */
#include "input/stick_aim.h"
#include "scenes/hud.h"
#include "support/game.h"

#define SWING                                            \
    "physics: acrobat\n\n.             o\n\n\n\n\n\n   " \
    "@\n####\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\nE\n"
#define PLAIN                                                                              \
    "physics: acrobat\n\n.\n.\n.\n.\n.\n      @                                          " \
    "E\n##################################################\n"

typedef struct {
    Game *game;
    Play *play;
    const World *world;
    Pad pad;
} Hands;

static Hands hands_on(const char *map)
{
    Game *game = game_in_scratch_home();
    game->controls.scheme = SCHEME_FLOW;
    Play *play = game_play(game, &(PackLevel){.level = *level_from(map)});
    game_screen(game);
    return (Hands){.game = game, .play = play, .world = play_world(play)};
}

static void hold(Hands *hands, PadState state, int ticks)
{
    Game *game = hands->game;
    pad_update(&hands->pad, &state, PAD_IN_LEVEL, game->now_ms);
    game->controls.pad_aim = hands->pad.aim;
    for (Event event; pad_next(&hands->pad, &event);) {
        controls_observe(&game->controls, &game->profile.settings.pad_bindings, &event,
                         game->now_ms);
        scenes_event(&game->scenes, &event);
    }
    game_run(game, ticks);
}

static void click(Hands *hands, Stroke stroke, int ticks)
{
    const Spot ring = camera_to_screen(&hands->play->view.shown, (Spot){14, 0});
    game_send(hands->game, (Event){.type = EVENT_MOUSE, .stroke = stroke, .at = ring});
    game_run(hands->game, ticks);
}

TEST(a_pad_is_truly_held_where_keys_are_only_guessed_and_the_two_mix)
{
    Hands hands = hands_on(PLAIN);
    hold(&hands, (PadState){.left = {0.6F, 0.3F}}, 30);
    assert_int_equal(hands.world->hero.last.held, HOLD_RIGHT);
    game_type(hands.game, " ");
    game_run(hands.game, 5);
    assert_int_equal(hands.world->hero.last.held, HOLD_RIGHT | HOLD_JUMP);
    hold(&hands, (PadState){.left = {0.35F, 0}}, 60);
    assert_int_equal(hands.world->hero.last.held, HOLD_RIGHT);
    hold(&hands, (PadState){.left = {0.25F, 0}}, 1);
    assert_int_equal(hands.world->hero.last.held, 0);

    hands.game->controls.scheme = SCHEME_LATCH;
    game_type(hands.game, "a");
    hold(&hands, (PadState){.buttons = 1 << PAD_A}, 3);
    assert_int_equal(hands.world->hero.last.held, HOLD_LEFT | HOLD_JUMP);
    hold(&hands, (PadState){.buttons = 1 << PAD_RIGHT}, 3);
    hold(&hands, (PadState){0}, 1);
    assert_int_equal(hands.world->hero.last.held, 0);
}

TEST(a_stick_that_leans_up_climbs_a_ladder_but_does_not_jump)
{
    Hands hands = hands_on("physics: acrobat\n\n.         H\n          H\n          H\n@         "
                           "H#E\n#############\n");
    for (int tick = 0; !hands.world->hero.body.on_ladder; tick++) {
        hold(&hands, (PadState){.left = {0.7F, -0.7F}}, 1);
        assert_true(tick < 100 && !(hands.world->events & DID_JUMP));
    }
}

TEST(letting_go_of_the_trigger_lets_go_on_the_next_tick_even_with_jump_still_held)
{
    for (unsigned buttons = 0; buttons <= 1 << PAD_A; buttons++) {
        Hands hands = hands_on(SWING);
        hold(&hands, (PadState){.buttons = 1 << PAD_A}, 6);
        hold(&hands, (PadState){.buttons = buttons, .triggers = {0, 1}}, 30);
        assert_true(hands.world->hero.rope.held);
        hold(&hands, (PadState){.buttons = buttons, .triggers = {1, 0}}, 5);
        assert_true(hands.world->hero.rope.held);
        hold(&hands, (PadState){.buttons = buttons}, 1);
        assert_true(hands.world->events & DID_LET_GO);
    }
}

TEST(a_trigger_that_is_let_go_in_a_pause_or_that_hooks_nothing_makes_no_jump)
{
    Hands hands = hands_on(SWING);
    hold(&hands, (PadState){.triggers = {0, 1}}, 30);
    hold(&hands, (PadState){.buttons = 1 << PAD_START, .triggers = {0, 1}}, 1);
    hold(&hands, (PadState){0}, 1);
    hold(&hands, (PadState){.buttons = 1 << PAD_A}, 10);
    assert_true(hands.game->scenes.depth == 1 && hands.world->hero.rope.held);

    hands = hands_on(PLAIN);
    hold(&hands, (PadState){.triggers = {0, 1}}, 2);
    for (int tick = 0; tick < 40; tick++) {
        hold(&hands, (PadState){0}, 1);
        assert_true(hands.world->hero.body.grounded);
    }
}

TEST(a_held_click_lets_go_with_the_button_and_a_short_one_hangs_on)
{
    for (int ticks = 6; ticks <= 30; ticks += 24) {
        Hands hands = hands_on(SWING);
        click(&hands, STROKE_PRESS, ticks);
        click(&hands, STROKE_RELEASE, 1);
        assert_int_equal((hands.world->events & DID_LET_GO) != 0, ticks == 30);
        game_run(hands.game, 30);
        assert_int_equal(hands.world->hero.rope.held, ticks == 6);
    }
}

TEST(the_right_stick_finds_the_ring_that_it_nearly_points_at)
{
    const World world =
        world_from("physics: acrobat\n\n.  o     o     o\n\n\n\n         @\n##########\n");
    assert_int_equal(spot_of(stick_aim_point(&world, vec_unit((Vec){-1, -1}))).col, 3);
    assert_int_equal(spot_of(stick_aim_point(&world, vec_unit((Vec){0.2F, -1}))).col, 9);
    assert_int_equal(spot_of(stick_aim_point(&world, (Vec){1, 0})).row, 4);
}

TEST(hints_name_the_buttons_of_what_was_touched_last_and_bindings_are_stored)
{
    static const char *const wanted[] = {"Space X Q", "A RT Q", "Cross R2 Q", "B ZR Q"};
    Settings settings = settings_default();
    Message why;
    for (int style = PAD_NONE; style < PAD_STYLE_COUNT; style++) {
        const Bindings keys = hud_keys(&settings, &(Controls){.pad_style = (PadStyle)style});
        Buffer text = {0};
        bindings_expand(&text, &keys, "{jump} {rope} {quit}");
        assert_string_equal(keep_text(&text), wanted[style]);
    }
    assert_true(
        settings_file_read_field(&settings, span_of("pad_rope"), span_of("square, lb"), &why));
    assert_int_equal(
        bindings_find(&settings.pad_bindings, &(Event){.pad_key = pad_key(PAD_XBOX, PAD_X)}),
        VERB_ROPE);
    assert_false(settings_file_read_field(&settings, span_of("pad_rope"), span_of("Q"), &why));
    assert_has(why.text, "unknown button 'Q'");
    assert_false(settings_file_read_field(&settings, span_of("pad_quit"), span_of("Up"), &why));
}

TEST(in_a_menu_the_stick_points_one_way_and_what_was_held_without_the_focus_stays_ignored)
{
    Pad pad = {0};
    pad_update(&pad, &(PadState){.left = {0.68F, 0.72F}}, PAD_IN_MENU, 0);
    assert_int_equal(pad.down, 1 << PAD_DOWN);
    pad_update(&pad, &(PadState){.buttons = 1 << PAD_B}, PAD_IGNORED, 0);
    pad_update(&pad, &(PadState){.buttons = 1 << PAD_B | 1 << PAD_A}, PAD_IN_MENU, 0);
    assert_int_equal(pad.down, 1 << PAD_A);
}

TEST(a_jump_button_that_is_still_being_hammered_does_not_dismiss_the_results)
{
    Hands hands = hands_on("physics: acrobat\n\n.\n@ E\n###\n");
    for (int tap = 0; tap < 16; tap++)
        hold(&hands, (PadState){.buttons = tap % 2 ? 1U << PAD_A : 0, .left = {1, 0}}, 6);
    assert_has(game_screen(hands.game), "Level complete!");
    hold(&hands, (PadState){0}, 30);
    hold(&hands, (PadState){.buttons = 1 << PAD_A}, 1);
    assert_lacks(game_screen(hands.game), "Level complete!");
}
