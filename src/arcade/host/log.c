#include "arcade/host/log.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/day.h"
#include "base/text.h"
#include "store/file.h"
#include "store/lock.h"

void log_event(const char *arcade, const char *format, ...)
{
    const Path path = path_of("%s/log", arcade);

    char event[512];
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(event, sizeof event, format, arguments);
    va_end(arguments);

    Buffer line = {0};
    buffer_printf(&line, "%s ", time_stamp(wall_clock_ms()).text);
    text_add_printable(&line, event);
    const int lock = lock_take(path.text, false);
    if (lock >= 0 && file_size(path.text) >= LOG_LIMIT_MIB << 20)
        rename(path.text, path_of("%s.1", path.text).text);
    lock_release(lock);
    FILE *log = fopen(path.text, "a");
    if (log) {
        fprintf(log, "%s\n", buffer_text(&line));
        fclose(log);
    }
    buffer_free(&line);
}
