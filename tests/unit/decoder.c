#include "input/decoder.h"
#include "input/bindings.h"
#include "support/check.h"
#include "support/typist.h"

static void describe(Buffer *out, const Event *event)
{
    static const char *const types[] = {"",       "mouse", "in",       "out",
                                        "pasted", "kitty", "identity", "cursor"};
    char name[KEY_NAME_SIZE];
    buffer_printf(out, "%s%s%s%s%s", event->modifiers & MOD_CTRL ? "C-" : "",
                  event->modifiers & MOD_SHIFT ? "S-" : "", types[event->type],
                  event->type == EVENT_KEY || event->type == EVENT_PASTE
                      ? key_name(event->key ? event->key : event->text, name)
                      : "",
                  (const char *[]){"", "*", "^"}[event->stroke]);
    if (event->type == EVENT_MOUSE)
        buffer_printf(out, "%d:%d,%d", event->button, event->at.col, event->at.row);
    buffer_puts(out, " ");
}

/* With a pause before the byte at `split`, too short to make an ESC the Esc key. */
static const char *events_of(const char *bytes, size_t split)
{
    Decoder decoder = {0};
    Buffer out = {0};
    Event event;
    int64_t now_ms = 1;
    for (size_t i = 0; bytes[i]; i++) {
        now_ms += i == split ? ESCAPE_WAIT_MS - 1 : 0;
        assert_false(decoder_expire(&decoder, now_ms, &event));
        if (decoder_feed(&decoder, (uint8_t)bytes[i], now_ms, &event))
            describe(&out, &event);
    }
    if (decoder_expire(&decoder, now_ms + ESCAPE_WAIT_MS, &event))
        describe(&out, &event);
    return keep_text(&out);
}

TEST(sequences_decode_the_same_split_at_any_byte)
{
    static const char *const cases[][2] = {
        {"\x1b[C\x1bOC\x1b[1;2C\x1b[c", "Right Right S-Right S-Right "},
        {"dD \r\x7f\x08\x03\xC3\xA9", "D D Space Enter Backspace Backspace C-C \xC3\xA9 "},
        {"\x1b\x1b[A\x1b", "Esc Up Esc "},
        {"\x1b[<0;5;7M\x1b[<32;6;7M\x1b[<0;6;7m\x1b[<65;1;1M",
         "mouse0:4,6 mouse*0:5,6 mouse^0:5,6 mouse4:0,0 "},
        {"\x1b[M q!\x1b[M#\xF0!", "mouse0:80,0 mouse^0:207,0 "},
        {"\x1b[I\x1b[O\x1b[?11u\x1b[?62;22c\x1b[24;80R", "in out kitty identity cursor "},
        {"\x1b[100;65u\x1b[68;1:2u\x1b[100;129:3u\x1b[57418u", "D D* D^ Right "},
        {"\x1b[57441;2u\x1b[99;5u\x1b[57358u\x1b[27u", "S-Shift C-C Esc "},
        {"\x1b[99;99;99q\x1b[>1;2c\x1b[?1;2$y\x1b[3$\x1b[[A\x1bOP\x1b[15~x", "X "},
        {"\x1b]11;rgb:q\x07\x1bP>|q\x1b\\\x1b_Gq\x1b\\x", "X "},
        {"\x1b[200~q \x1b[C\x1b[201\x1b[201~x", "pastedQ pastedSpace pastedC X "},
        {"\x1b[11111111111111111111111111111111111111111111111111111111111111111111111111Cx", "X "},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        for (size_t split = 0; cases[i][0][split]; split++)
            assert_string_equal(events_of(cases[i][0], split), cases[i][1]);
}

TEST(an_arrow_whose_rest_comes_late_is_not_read_as_letters)
{
    Decoder decoder = {0};
    Event event;
    decoder_feed(&decoder, 0x1B, 1000, &event);
    assert_true(decoder_expire(&decoder, 1100, &event));
    assert_false(decoder_feed(&decoder, '[', 1200, &event));
    assert_true(decoder_feed(&decoder, 'D', 1200, &event) && event.key == KEYCODE_LEFT);
}

TEST(a_paste_that_never_ends_does_not_take_the_keys_for_ever)
{
    Decoder decoder = {0};
    Event event;
    for (const char *byte = "\x1b[200~q"; *byte; byte++)
        assert_true(!decoder_feed(&decoder, (uint8_t)*byte, 1000, &event) ||
                    event.type == EVENT_PASTE);
    assert_true(decoder_feed(&decoder, 'q', 3000, &event) && event.type == EVENT_KEY);
}

TEST(shift_gives_the_character_of_the_players_own_layout)
{
    static const char *const question_marks[] = {"?", "\x1b[47;2u", "\x1b[44:63;2u"};
    const Bindings bindings = bindings_default();
    for (int i = 0; i < COUNT_OF(question_marks); i++) {
        Decoder decoder = {0};
        Event event = {0};
        for (const char *byte = question_marks[i]; *byte; byte++)
            decoder_feed(&decoder, (uint8_t)*byte, 1, &event);
        assert_int_equal(bindings_find(&bindings, &event), VERB_HELP);
    }
}

TEST(the_locks_change_nothing_in_what_kitty_and_alacritty_sent)
{
    static const char *const files[] = {"kitty", "alacritty"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        const char *trace =
            read_file(source_path(text_of("tests/data/keys/%s-locks-focus.tsv", files[i])));
        Buffer all = {0};
        char bytes[32];
        for (int at_ms = 0; trace_next(&trace, &at_ms, bytes);)
            buffer_puts(&all, bytes);
        assert_has(events_of(keep_text(&all), 0),
                   "D D^ Right Right^ D D^ Right Right^ 6 6^ Right Right^ Esc Esc^ Right Right* ");
    }
}
