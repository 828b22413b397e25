/* Terminals whose releases mislead, by the bytes that their source code sends. */
#include "input/key_watch.h"
#include "support/typist.h"
#include "support/worlds.h"

#define KITTY "\x1b[?11u"
#define WIN32_SPACE(down) "\x1b[32;57;32;" #down ";0;1_"
#define WIN32_D(down) "\x1b[68;32;100;" #down ";0;1_"

typedef struct {
    int jumps;
    float rise, run;
} Motion;

static void watch(Motion *motion, Typist *typist, World *world, int ms)
{
    const Vec start = plain_world("").hero.body.at;
    for (const int end_ms = typist_now_ms(world) + ms; typist_now_ms(world) < end_ms;) {
        motion->jumps += (typist_tick(typist, world, NULL) & DID_JUMP) != 0;
        motion->rise = fmaxf(motion->rise, start.y - world->hero.body.at.y);
        motion->run = world->hero.body.at.x - start.x;
    }
}

static Motion hold(const char *press, const char *repeat, int ms)
{
    Typist typist = typist_start(SCHEME_FLOW, 500, 30, true);
    World world = plain_world("");
    Motion motion = {0};
    typist_hold(&typist, &world, press, NULL);
    typist.held = repeat;
    watch(&motion, &typist, &world, ms);
    return motion;
}

TEST(presses_that_conpty_releases_at_once_play_as_if_there_were_no_releases)
{
    const char *const space = WIN32_SPACE(1) WIN32_SPACE(0);
    const char *const right = WIN32_D(1) WIN32_D(0);
    assert_near(hold(space, space, 450).rise, hold(" ", " ", 450).rise, 0);
    assert_near(hold(right, right, 1500).run, hold("d", "d", 1500).run, 3);
    assert_true(hold(right, right, 1500).run > 18 * CELL_WIDTH);
}

TEST(repeats_that_konsole_sends_as_a_release_and_a_press_are_one_hold)
{
    assert_int_equal(hold(WIN32_SPACE(1), WIN32_SPACE(0) WIN32_SPACE(1), 3000).jumps, 1);
    assert_int_equal(hold(KITTY "\x1b[32u", "\x1b[32;1:3u\x1b[32u", 3000).jumps, 1);
    assert_near(hold(WIN32_D(1), WIN32_D(0) WIN32_D(1), 1500).run,
                hold(WIN32_D(1), WIN32_D(1), 1500).run, 0);
}

TEST(one_true_tap_that_a_link_has_bunched_costs_no_trust)
{
    Typist typist = typist_start(SCHEME_FLOW, 500, 30, true);
    World world = plain_world("");
    typist_tap(&typist, &world, WIN32_D(1), NULL);
    typist_wait(&typist, &world, 100);
    typist_tap(&typist, &world, WIN32_D(0) WIN32_D(1) WIN32_D(0), NULL);
    assert_true(releases_are_true(&typist.controls.releases, KEYS_TEXT));
}

static KeyState sees_only_arrows(void *context, uint32_t key)
{
    (void)context;
    return key_class(key) == KEYS_ARROWS ? KEY_IS_DOWN : KEY_IS_UP;
}

TEST(a_display_that_sees_only_the_arrows_holds_them_and_leaves_space_to_the_guess)
{
    const Bindings bindings = bindings_default();
    const Event presses[] = {{.key = KEYCODE_RIGHT}, {.key = ' ', .text = ' '}};
    KeyWatch keys = {.probe = sees_only_arrows};
    Typist typist = typist_start(SCHEME_FLOW, 500, 30, true);
    World world = plain_world("");
    Motion motion = {0};
    for (int tick = 0; tick < 90; tick++) {
        const int now_ms = typist_now_ms(&world);
        if (tick == 0 || tick == 10)
            key_watch_feed(&keys, &presses[tick > 0], now_ms);
        key_watch_poll(&keys, now_ms);
        for (Event event; key_watch_next(&keys, &event);) {
            controls_observe(&typist.controls, &bindings, &event, now_ms);
            controls_key(&typist.controls, &world, &event);
        }
        watch(&motion, &typist, &world, 1);
    }
    assert_near(motion.rise, hold(" ", " ", 450).rise, 0);
    assert_near(world.hero.body.speed.x, 2.5, 0);
}
