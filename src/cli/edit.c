#include "cli/commands.h"
#include "cli/session.h"
#include "scenes/editor/editor.h"

Status command_edit(const Options *options)
{
    if (options->word_count == 0)
        return session_of(options, editor_open_chooser);

    const Home home = home_of_user();
    App app;
    Faults faults = {0};
    Status status = session_start(&app, options, &home);
    if (status == STATUS_OK && !editor_open(&app, options->words[0], &faults))
        status = report_faults(options->words[0], &faults);
    return session_end(&app, status, 0);
}
