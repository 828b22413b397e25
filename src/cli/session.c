#include "cli/session.h"

#include <signal.h>
#include <stdio.h>

#include "arcade/admission.h"
#include "cli/loop.h"
#include "game/keyboard_file.h"
#include "term/signals.h"

Status session_start(Session *session, const Options *options, Home home)
{
    *session = (Session){.profile = profile_load(&home),
                         .controls = controls_start(SCHEME_STEP, keyboard_file_load(&home)),
                         .recording.path = options->values[OPTION_RECORD]};
    session->play =
        (PlaySetup){&session->profile, &session->controls, &options->rules, options->campaign};
    return options_settings(options, &session->profile.settings) ? STATUS_OK : STATUS_USAGE;
}

static void bid_guest_goodbye(const Session *session, LoopEnd end)
{
    if (end.idle)
        printf("You were idle for %d seconds, so your seat was freed. Your game is saved: come "
               "back soon.\n",
               session->idle_seconds);
    else if (end.signal == SIGNAL_REPLACED)
        puts("Sorry, a key may have one connection, and yours has connected again. Your game goes "
             "on there.");
    else if (end.signal == SIGTERM)
        puts("The arcade is closing. Your game is saved: thank you for playing.");
}

Status session_run(Session *session, Status so_far)
{
    Profile *profile = &session->profile;
    SceneStack *scenes = &session->scenes;
    const KeyRepeat *timing = &session->controls.timing;
    const LoopEnd end = so_far == STATUS_OK
                            ? loop_run(scenes, profile, &session->controls, session->idle_seconds)
                            : (LoopEnd){0};
    Message why = {""};
    scenes_close_all(scenes); /* in case the loop never ran */
    if (timing->learned)
        keyboard_file_save(&profile->home, timing->delay_ms, &why);
    profile_tell(profile, why.text);

    if (scenes->notice.text[0] && !scenes->notice_ms)
        report("%s", scenes->notice.text);
    if (profile->news.text[0])
        report("%s", profile->news.text);
    if (session->recording.error.text[0])
        report("%s", session->recording.error.text);
    if (profile->arcade)
        bid_guest_goodbye(session, end);
    report_output(&session->printout);
    profile_free(profile);
    fflush(stdout);

    /* Ending by the same signal tells a shell script that it was interrupted. */
    if (end.signal && end.signal != SIGQUIT)
        signals_obey(end.signal);
    return end.signal || end.failed || session->recording.error.text[0] ? STATUS_FAILED : so_far;
}
