#include "cli/commands.h"
#include "cli/open.h"
#include "cli/session.h"
#include "scenes/title.h"

Status command_menu(const Options *options)
{
    const Level any = {0};
    Tuning tuning;
    const Status status = open_tuning(&any, options, &tuning);
    return status == STATUS_OK ? session_of(options, title_open) : status;
}
