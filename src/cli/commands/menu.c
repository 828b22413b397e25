#include "cli/commands.h"
#include "cli/open.h"
#include "cli/session.h"
#include "scenes/menus/title.h"

Status command_menu(const Options *options)
{
    Session session;
    Tuning tuning;
    if (open_tuning(&(Level){0}, options, &tuning) != STATUS_OK)
        return STATUS_USAGE;
    const Status status = session_start(&session, options, home_of_user());
    title_open(&session.scenes, &session.play, &session.printout);
    return session_run(&session, status);
}
