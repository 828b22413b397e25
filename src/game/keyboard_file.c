#include "game/keyboard_file.h"

#include <stdlib.h>

#include "input/key_repeat.h"

enum { WORTH_SAVING_MS = 15 };

static const FileFormat keyboard_format = {"keyboard", 1, false};

static bool read_delay(void *delay_ms, Span key, Span value, Message *why)
{
    return (span_is(key, "repeat_delay") &&
            span_whole(value, MIN_DELAY_MS, MAX_DELAY_MS, delay_ms)) ||
           message_set(why, "expected 'repeat_delay: MILLISECONDS', from %d to %d", MIN_DELAY_MS,
                       MAX_DELAY_MS);
}

int keyboard_file_load(const Home *home)
{
    const Path path = home_path(&home->data, "keyboard");
    int delay_ms = 0;
    Message later; /* it is told when the file is next saved */
    save_file_read(&path, &keyboard_format, read_delay, &delay_ms, &later);
    return delay_ms;
}

bool keyboard_file_save(const Home *home, int delay_ms, Message *why)
{
    const Path path = home_path(&home->data, "keyboard");
    int old_ms = 0;
    const FileHealth health = save_file_read(&path, &keyboard_format, read_delay, &old_ms, why);
    if (!path.text[0] || (health == FILE_SOUND && abs(delay_ms - old_ms) < WORTH_SAVING_MS))
        return true;
    Buffer text = {0};
    fields_begin(&text, &keyboard_format);
    buffer_printf(&text, "repeat_delay: %d\n", delay_ms);
    const bool saved =
        save_file_prepare_to_write(&path, health, why) && home_write(&path, &text, why);
    buffer_free(&text);
    return saved;
}
