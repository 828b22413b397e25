#include "cli/commands.h"
#include "cli/open.h"

Status command_check(const Options *options)
{
    Status status = STATUS_OK;
    for (int i = 0; i < options->word_count; i++) {
        Level level;
        Path file;
        if (open_level(options->words[i], &level, &file) != STATUS_OK)
            status = STATUS_FAILED;
        level_free(&level);
    }
    return status;
}
