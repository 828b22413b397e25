#include "cli/session.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "arcade/host/admission.h"
#include "cli/loop.h"
#include "game/keyboard_file.h"
#include "store/catalogue.h"
#include "term/signals.h"

/* It changes the bindings, which are saved as they are when changed in the settings. */
static bool choose_layout(Profile *profile, const char *name)
{
    Bindings bindings = profile->settings.bindings;
    int layout = KEYMAP_QWERTY;
    Message why;
    if (!spelling_choose(span_of(name), keymap_names, KEYMAP_COUNT, "layout", &layout, &why)) {
        report("%s", why.text);
        return false;
    }
    bindings_set_keymap(&bindings, (Keymap)layout);
    profile_set_bindings(profile, &bindings);
    return true;
}

Status session_start(Session *session, const Options *options, Home home)
{
    *session =
        (Session){.profile = profile_load(&home),
                  .controls = {.scheme = SCHEME_FLOW, .timing = keyboard_file_load(&home)},
                  .catalogue = {.folder = home.data, .campaign = campaign_pack_indexed(&home.data)},
                  .recording.path = options->values[OPTION_RECORD]};
    session->play = (PlaySetup){&session->profile, &session->controls, &options->rules,
                                &session->catalogue, NULL};
    const char *layout = options->values[OPTION_LAYOUT];
    return options_settings(options, &session->profile.settings) &&
                   (!layout || choose_layout(&session->profile, layout))
               ? STATUS_OK
               : STATUS_USAGE;
}

static const char *cause_of_leaving(LoopEnd end)
{
    return end.idle                        ? "idle"
           : end.signal == SIGNAL_REPLACED ? "connected again"
           : end.signal == SIGNAL_KICKED   ? "sent away by the host"
           : end.signal == SIGTERM         ? "the arcade closed"
           : end.signal || end.is_cut_off  ? "disconnected"
                                           : "quit";
}

static void bid_guest_goodbye(const Session *session, LoopEnd end)
{
    Guest *guest = session->play.guest;
    const bool saved = !session->profile.failure.text[0] && !session->profile.run_too_long;
    const char *fate = saved ? "Your game is saved" : "Your game could not be saved";
    if (end.idle)
        printf("You were idle for %d seconds, so your seat was freed. %s: come back soon.\n",
               guest->rules.idle_seconds, fate);
    else if (end.signal == SIGNAL_REPLACED)
        printf("Sorry, a player may have one connection, and you have connected again. %s.\n",
               saved ? "Your game goes on there" : fate);
    else if (end.signal == SIGNAL_KICKED)
        printf("The host has ended your visit%s. %s.\n",
               players_is_banned(&guest->database, guest->key) ? ", and banned this key" : "",
               fate);
    else if (end.signal == SIGTERM)
        printf("The arcade is closing. %s: thank you for playing.\n", fate);
}

/* What the player has not seen, and above all what is now lost. */
static void report_notices(const Session *session)
{
    const Profile *profile = &session->profile;
    if (session->scenes.notice.text[0] && !session->scenes.notice_ms)
        report("%s", session->scenes.notice.text);
    if (profile->notice.text[0])
        report("%s", profile->notice.text);
    /* With no home, nothing was ever going to be saved, and that has been said. */
    if (profile->failure.text[0] && profile->home.data.text[0] &&
        !strstr(profile->notice.text, profile->failure.text))
        report("Not saved: %s", profile->failure.text);
}

Status session_run(Session *session, Status so_far)
{
    Profile *profile = &session->profile;
    SceneStack *scenes = &session->scenes;
    const KeyRepeat *timing = &session->controls.timing;
    Guest *guest = session->play.guest;
    const LoopEnd end = so_far == STATUS_OK ? loop_run(scenes, &session->play) : (LoopEnd){0};
    Message why = {""};
    scenes_close_all(scenes); /* in case the loop never ran */
    if (guest)
        guest_stand_up(guest, cause_of_leaving(end));
    if (timing->learned)
        keyboard_file_save(&profile->home, timing, &why);
    profile_add_notice(profile, why.text);

    report_notices(session);
    const bool recorded = recording_end(&session->recording, &why);
    if (!recorded)
        report("%s", why.text);
    if (keyboard_advice_parting(&end.advice, &session->play))
        report("%s", keyboard_advice_parting(&end.advice, &session->play));
    if (guest)
        bid_guest_goodbye(session, end);
    report_output(&session->printout);
    report_output(&profile->parting);
    profile_free(profile);
    fflush(stdout);

    /* Ending by the same signal tells a shell script that it was interrupted. */
    if (end.signal && end.signal != SIGQUIT)
        signals_obey(end.signal);
    return end.signal || end.failed || !recorded ? STATUS_FAILED : so_far;
}
