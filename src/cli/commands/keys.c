#include "cli/commands.h"
#include "cli/session.h"
#include "scenes/menus/terminal_test.h"

Status command_keys(const Options *options)
{
    Session session;
    const Status status = session_start(&session, options, home_of_user());
    terminal_test_open(&session.scenes, &session.controls);
    return session_run(&session, status);
}
