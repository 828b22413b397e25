#include "input/key_watch.h"
#include "support/check.h"

/* A keyboard with one key, and what the watch has made of it. */
typedef struct {
    KeyWatch watch;
    KeyState state;
    int questions;
    int64_t now_ms;
    char
        heard[64]; /* P, R and U for a press, a repeat and a release; ? for a press to be guessed */
    size_t length;
} Keyboard;

static KeyState probe(void *context, uint32_t key)
{
    Keyboard *keyboard = context;
    assert_int_equal(key, 'd');
    keyboard->questions++;
    return keyboard->state;
}

static void collect(Keyboard *keyboard)
{
    for (Event event; key_watch_next(&keyboard->watch, &event);)
        if (event.type == EVENT_KEY)
            keyboard->heard[keyboard->length++] = "PRU?"[event.source ? event.stroke : 3];
}

/* v and ^ move the key, ! breaks the display, d is the key's byte, k is kitty, and . is 10 ms. */
static const Keyboard *after(const char *story)
{
    Keyboard *keyboard = at_end(malloc(sizeof *keyboard), free);
    require(keyboard, "out of memory");
    *keyboard = (Keyboard){.watch = {.probe = probe, .context = keyboard}, .now_ms = 1000};
    for (; *story; story++) {
        const Event key = {.key = 'd', .text = 'd'};
        const Event kitty = {.type = EVENT_KITTY_REPLY, .key = KITTY_RELEASES};
        if (*story == '.')
            key_watch_poll(&keyboard->watch, keyboard->now_ms += 10);
        else if (*story == 'd' || *story == 'k')
            key_watch_feed(&keyboard->watch, *story == 'd' ? &key : &kitty, keyboard->now_ms);
        else
            keyboard->state = *story == 'v'   ? KEY_IS_DOWN
                              : *story == '^' ? KEY_IS_UP
                                              : KEY_IS_UNKNOWN;
        collect(keyboard);
    }
    return keyboard;
}

TEST(a_key_that_the_display_confirms_has_repeats_and_a_prompt_release)
{
    assert_string_equal(after("vd.....d.d.")->heard, "PRR");
    assert_string_equal(after("vd.....d.d.^.")->heard, "PRRU");
    assert_string_equal(after("vd^.vd^.")->heard, "PUPU");
}

TEST(the_display_is_asked_only_while_a_key_that_the_terminal_reported_is_down)
{
    assert_int_equal(after("v....^....")->questions, 0);
    assert_int_equal(after("vd^.........")->questions, 2);
    assert_int_equal(key_watch_deadline(&after("vd^.")->watch), NO_DEADLINE);
    assert_int_equal(after("kv...")->questions, 0);
}

TEST(the_byte_may_come_before_the_key_is_seen_down_or_after_it_is_up)
{
    assert_string_equal(after("vd^.d.v.....")->heard, "PUP");
    assert_string_equal(after("vd^.d...")->heard, "PUPU");
    assert_string_equal(after("vd....................d^.d...")->heard, "PRU");
}

TEST(a_display_that_is_dead_or_wrong_costs_only_the_releases)
{
    assert_string_equal(after("d...d...d...")->heard, "???");
    assert_string_equal(after("!d...d...d...")->heard, "???");
    assert_string_equal(after("vd!.............d")->heard, "PU?");
    assert_string_equal(after("vd^.d...d...d...d...vd^.")->heard, "PUPUPU??PU");
}
