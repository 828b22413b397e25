#include "cli/commands.h"
#include "cli/session.h"
#include "scenes/editor/chooser.h"
#include "scenes/editor/editor.h"

Status command_edit(const Options *options)
{
    Session session;
    Faults faults = {0};
    Status status = session_start(&session, options, home_of_user());
    if (options->word_count == 0)
        chooser_open(&session.scenes, &session.play);
    else if (status == STATUS_OK &&
             !editor_open(&session.scenes, &session.play, options->words[0], &faults))
        status = report_faults(options->words[0], &faults);
    return session_run(&session, status);
}
