#include "game/recording.h"

static bool write_unsaved(Recording *recording, Message *why)
{
    if (recording->unsaved.length &&
        !file_write(recording->path, span_of_buffer(&recording->unsaved), why))
        return false;
    buffer_free(&recording->unsaved);
    return true;
}

void recording_take(Recording *recording, Attempt *attempt)
{
    Message later;
    if (!recording->path || recording->won)
        return;
    buffer_free(&recording->unsaved);
    recording->unsaved = attempt_replay(attempt);
    recording->won = attempt_world(attempt)->won;
    write_unsaved(recording, &later);
}

bool recording_end(Recording *recording, Message *why)
{
    const bool written = write_unsaved(recording, why);
    buffer_free(&recording->unsaved);
    return written;
}
