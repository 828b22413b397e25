#include "game/keyboard_file.h"

#include <stdlib.h>

enum { WORTH_SAVING_MS = 15 };

typedef struct {
    int delay_ms;
    bool holds_doubles;
} KeyboardFile;

static const FileFormat keyboard_format = {"keyboard", 2, false};

static bool read_field(void *context, Span key, Span value, Message *why)
{
    KeyboardFile *file = context;
    if (span_is(key, "double_taps") && (span_is(value, "held") || span_is(value, "let go"))) {
        file->holds_doubles = span_is(value, "held");
        return true;
    }
    return (span_is(key, "repeat_delay") &&
            span_whole(value, MIN_DELAY_MS, MAX_DELAY_MS, &file->delay_ms)) ||
           message_set(
               why, "expected 'repeat_delay: MILLISECONDS', from %d to %d, or 'double_taps: held'",
               MIN_DELAY_MS, MAX_DELAY_MS);
}

KeyRepeat keyboard_file_load(const Home *home)
{
    const Path path = home_path(&home->data, "keyboard");
    KeyboardFile file = {0};
    Message later; /* it is told when the file is next saved */
    save_file_read(&path, &keyboard_format, read_field, &file, &later);
    KeyRepeat timing = key_repeat_start(file.delay_ms);
    timing.holds_doubles = file.holds_doubles;
    return timing;
}

bool keyboard_file_save(const Home *home, const KeyRepeat *timing, Message *why)
{
    const Path path = home_path(&home->data, "keyboard");
    KeyboardFile old = {0};
    const FileHealth health = save_file_read(&path, &keyboard_format, read_field, &old, why);
    if (!path.text[0] || (health == FILE_SOUND && old.holds_doubles == timing->holds_doubles &&
                          abs(timing->delay_ms - old.delay_ms) < WORTH_SAVING_MS))
        return true;
    Buffer text = {0};
    fields_begin(&text, &keyboard_format);
    buffer_printf(&text, "repeat_delay: %d\ndouble_taps: %s\n", timing->delay_ms,
                  timing->holds_doubles ? "held" : "let go");
    const bool saved =
        save_file_prepare_to_write(&path, health, why) && home_write(&path, &text, why);
    buffer_free(&text);
    return saved;
}
