#include "input/decoder.h"
#include "input/bindings.h"
#include "support/check.h"
#include "support/typist.h"

static void describe(Buffer *out, const Event *event)
{
    static const char *const types[] = {"",         "mouse",  "in",   "out",   "pasted", "kitty",
                                        "identity", "cursor", "sync", "24bit", "screen"};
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

static void assert_decodes(const char *bytes, const char *events)
{
    for (size_t split = 0; bytes[split]; split++)
        assert_string_equal(events_of(bytes, split), events);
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
        assert_decodes(cases[i][0], cases[i][1]);
}

TEST(the_kitty_protocol_gives_any_layouts_keys_and_the_keypads_but_nothing_with_super)
{
    assert_decodes("\x1b[1074::100u\x1b[1074::100;1:3u\x1b[1081::113u\x1b[1089::99;5u",
                   "D D^ Q C-C ");
    assert_decodes("\x1b[948::100u\x1b[59::113u\x1b[1490::100u", "D Q D "); /* Greek, Hebrew */
    assert_decodes("\x1b[113::97u\x1b[233::50u", "Q \xC3\xA9 ");            /* AZERTY */
    assert_decodes("\x1b[57400u\x1b[57409u\x1b[57413u\x1b[57414u\x1b[57423u\x1b[57426u",
                   "1 . + Enter Home Delete ");
    assert_decodes("\x1b[113;9u\x1b[113;9:2ux", "X ");
}

/* Each is Vk;Sc;Uc;Kd;Cs;Rc, as in Microsoft's "Improved keyboard handling in Conpty". */
TEST(win32_input_mode_gives_presses_repeats_and_releases)
{
    static const char *const cases[][2] = {
        {"\x1b[39;77;0;1;256;1_\x1b[39;77;0;1;256;1_\x1b[39;77;0;0;256;1_", "Right Right* Right^ "},
        {"\x1b[37;;;1_\x1b[37_\x1b[_\x1b[38;72;;1;;_", "Left Left^ Up "},
        {"\x1b[16;42;0;1;16;1_\x1b[65;30;65;1;16;1_\x1b[16;42;0;0;0;1_\x1b[65;30;97;0;0;1_",
         "S-Shift S-A Shift^ A^ "},
        {"\x1b[191;53;63;1;16;1_\x1b[191;53;47;0;0;1_", "S-? ?^ "},
        {"\x1b[17;29;0;1;8;1_\x1b[67;46;3;1;8;1_", "C-Ctrl C-C "},
        {"\x1b[68;32;1074;1;0;1_\x1b[27;1;27;1;0;1_\x1b[13;28;13;1;0;1_", "D Esc Enter "},
        {"\x1b[39;77;0;1;0;1_\x1b[O\x1b[39;77;0;1;0;1_", "Right out Right "},
        {"\x1b[112;59;0;1;0;1_\x1b[999;1;1;1_\x1b[65;1;99999;1_\x1b[?65_x", "X "},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_decodes(cases[i][0], cases[i][1]);
}

static const char *wrapped(const char *bytes)
{
    Buffer records = {0};
    for (; *bytes; bytes++)
        buffer_printf(&records, "\x1b[0;0;%d;1;0;1_\x1b[0;0;%d;0;0;1_", *bytes, *bytes);
    return keep_text(&records);
}

TEST(replies_mouse_reports_and_pastes_are_unwrapped_from_win32_records)
{
    assert_decodes(wrapped("\x1b[24;80R\x1b[?61;6c\x1b[<0;5;7M\x1b[I"),
                   "cursor identity mouse0:4,6 in ");
    assert_decodes(text_of("%s\x1b[39;77;0;1;0;1_%s", wrapped("\x1b[24;"), wrapped("80R")),
                   "Right cursor ");
    assert_decodes(text_of("%s\x1b[81;16;113;1;0;1_\x1b[0;0;55357;1_\x1b[0;0;56832;1_%s",
                           wrapped("\x1b[200~"), wrapped("\x1b[201~")),
                   "pastedQ pasted\xF0\x9F\x98\x80 ");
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

TEST(only_an_answer_of_yes_about_colour_or_synchronized_output_is_an_event)
{
    assert_decodes("\x1bP1+r524742=382F382F38\x1b\\\x1bP1$r0;48;2;1;2;3m\x1b\\a", "24bit 24bit A ");
    assert_decodes("\x1bP0+r524742\x1b\\\x1bP1$r0;48;5;16m\x1b\\\x1bP0$r\x1b\\\x1bP\x1b\\a", "A ");
    assert_decodes("\x1b[?2026;2$y\x1b[?2026;0$y\x1b[?2026;4$ya", "sync A ");
}

TEST(the_character_that_was_typed_outranks_a_code_that_disagrees)
{
    assert_decodes("\x1b[74;0;13;1;0;1_", "Enter ");
    assert_decodes("\x1b[65;0;81;1;16;1_", "S-Q "); /* Konsole, on AZERTY */
    assert_decodes("\x1b[73;0;3;1;8;1_", "C-C ");   /* and on Dvorak */
    assert_decodes("\x1b[97:81;2u", "S-Q ");        /* VS Code, on AZERTY */
}
