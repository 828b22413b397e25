#include "cli/commands.h"
#include "cli/open.h"

Status command_check(const Options *options)
{
    Status status = STATUS_OK;
    for (int i = 0; i < options->word_count; i++) {
        PackLevel loaded;
        if (open_level(options, options->words[i], &loaded) != STATUS_OK)
            status = STATUS_FAILED;
        level_free(&loaded.level);
    }
    return status;
}
