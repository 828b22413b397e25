#include <stdlib.h>
#include <unistd.h>

#include "arcade/host/admission.h"
#include "arcade/host/log.h"
#include "arcade/text_commands.h"
#include "cli/commands.h"
#include "cli/session.h"
#include "scenes/visit.h"
#include "store/catalogue.h"

static Status refuse(const char *reason)
{
    report("%s", reason);
    return STATUS_FAILED;
}

/* What they typed is left out of the log. */
static Status turn_away(const char *arcade, const char *key, const char *reason)
{
    log_event(arcade, "refused - (%s): %s", key, reason);
    return refuse(reason);
}

static Status answer(Guest *guest, const GuestRequest *request)
{
    Buffer text = {0};
    Message why;
    const bool is_answered = text_command_answer(&text, guest, request, &why);
    if (is_answered)
        report_output(&text);
    buffer_free(&text);
    return is_answered ? STATUS_OK : refuse(why.text);
}

static Status play(const Options *options, Guest *guest, const GuestRequest *request)
{
    Message why;
    if (!guest_sit_down(guest, &why))
        return refuse(why.text);
    if (!admission_term_is_safe(getenv("TERM")))
        setenv("TERM", "xterm", 1);

    const Path folder = player_folder(guest->arcade, guest->player.key);
    Session session;
    const Status status =
        session_start(&session, options, (Home){folder, folder, guest->database.run_maps});
    session.profile.most_run_bytes = GUEST_RUN_BYTES;
    session.play.catalogue = &guest->catalogue;
    session.play.guest = guest;
    visit_open(&session.scenes, &session.play, request);
    return session_run(&session, status);
}

Status command_guest(const Options *options)
{
    const char *arcade = options->values[OPTION_DIR];
    char key[PLAYER_KEY_SIZE] = "";
    HouseRules rules;
    GuestRequest request;
    if (!options_house_rules(options, &rules))
        return STATUS_USAGE;
    if (geteuid() == 0)
        return refuse("guests never run as root");
    const bool has_key = admission_identify(getenv(KEY_VARIABLE), key);
    if (!guest_request_parse(getenv("SSH_ORIGINAL_COMMAND"), &request))
        return turn_away(
            arcade, key,
            "Sorry, this server offers only the game, and these commands: race, daily, "
            "watch [NAME], who, scores [LEVEL], replay LEVEL NAME, help.");
    const bool plays = request.ask < ASK_WHO;
    if (plays && !has_key)
        return refuse("this command is for sshd to run; see grapnel host --help");
    if (plays && !isatty(STDIN_FILENO))
        return turn_away(arcade, key, "Sorry, the game needs a terminal: connect with ssh -t.");

    Guest guest;
    Message why;
    Status status = STATUS_FAILED;
    if (!guest_open(&guest, arcade, &rules, campaign_pack(), key, &why))
        turn_away(arcade, key, why.text);
    else
        status = plays ? play(options, &guest, &request) : answer(&guest, &request);
    guest_close(&guest);
    return status;
}
