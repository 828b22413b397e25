#include "format/time_text.h"

#include "base/buffer.h"
#include "core/geometry.h"

char *time_text(int ticks, char into[CLOCK_SIZE])
{
    const int seconds = ticks / TICKS_PER_SECOND;
    const int hundredths = ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND;
    if (seconds < 3600)
        return text_printf(into, CLOCK_SIZE, "%d:%02d.%02d", seconds / 60, seconds % 60,
                           hundredths);
    return text_printf(into, CLOCK_SIZE, "%d:%02d:%02d.%02d", seconds / 3600, seconds / 60 % 60,
                       seconds % 60, hundredths);
}
