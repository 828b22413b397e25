#include "cli/commands.h"
#include "cli/open.h"
#include "game/random_level.h"

Status command_generate(const Options *options)
{
    Seed seed = {random_level_number(), USUAL_DIFFICULTY};
    if (!options_seed(options, &seed))
        return STATUS_USAGE;
    Buffer text = generate_with_progress(seed);
    report_output(&text);
    return STATUS_OK;
}
