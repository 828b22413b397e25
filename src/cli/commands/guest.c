#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "arcade/commands/answer.h"
#include "arcade/commands/work_text.h"
#include "arcade/host/admission.h"
#include "arcade/host/log.h"
#include "arcade/host/sshd_config.h"
#include "cli/commands.h"
#include "cli/session.h"
#include "scenes/visit.h"
#include "store/lock.h"

enum { UPLOAD_SECONDS = 60 };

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

/* Only the code goes to standard output, for a script to take. */
static Status upload(Guest *guest, const char *into)
{
    Buffer faults = {0};
    Message why;
    if (isatty(STDIN_FILENO))
        return refuse("Give the map on standard input, as in: ssh HOST upload < my.map");
    alarm(UPLOAD_SECONDS);
    const WorkCode code = work_text_upload(guest, into, "-", &faults, &why);
    fputs(buffer_text(&faults), stderr);
    buffer_free(&faults);
    if (!code.text[0])
        return refuse(why.text);
    puts(code.text);
    return STATUS_OK;
}

static Status answer(Guest *guest, const GuestRequest *request)
{
    Buffer text = {0};
    Message why;
    if (request->ask == ASK_UPLOAD)
        return upload(guest, request->level);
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

    Session session;
    const Status status =
        session_start(&session, options, player_home(guest->arcade, &guest->player));
    session.profile.most_run_bytes = GUEST_RUN_BYTES;
    session.play.catalogue = &guest->catalogue;
    session.play.guest = guest;
    visit_open(&session.scenes, &session.play, request);
    return session_run(&session, status);
}

/* The system's sshd gives the options to each guest. Those of grapnel host are in the folder. */
static Status visit(const Options *options, const Buffer *lines, const char *key,
                    const GuestRequest *request)
{
    const char *arcade = options->values[OPTION_DIR];
    const bool is_hosted = lock_holder(path_of("%s/host", arcade).text) > 0;
    char address[64];
    Guest guest;
    Message why;
    Status status = STATUS_FAILED;
    span_copy(span_word((Span[]){span_of(getenv("SSH_CLIENT") ? getenv("SSH_CLIENT") : "")}),
              address, sizeof address);
    if (guest_open(&guest, arcade, is_hosted && !lines->length ? NULL : lines, key, &why)) {
        if (!is_hosted)
            house_rules_keep_options(arcade, lines, &(bool){false},
                                     &why); /* only a backup would miss them */
        guest.address = address;
        status = request->ask < ASK_WHO ? play(options, &guest, request) : answer(&guest, request);
    } else {
        turn_away(arcade, key, why.text);
    }
    guest_close(&guest);
    return status;
}

static Status admit(const Options *options, const Buffer *lines)
{
    const char *arcade = options->values[OPTION_DIR];
    char key[PLAYER_KEY_SIZE] = "";
    GuestRequest request;
    Message why;
    if (geteuid() == 0)
        return refuse("guests never run as root");
    const bool has_key = admission_identify(getenv(KEY_VARIABLE), key);
    if (!guest_request_parse(getenv("SSH_ORIGINAL_COMMAND"), &request, &why))
        return turn_away(arcade, key, why.text);
    const bool plays = request.ask < ASK_WHO;
    if (plays && !has_key)
        return refuse("this command is for sshd to run; see grapnel host --help");
    if (plays && !isatty(STDIN_FILENO))
        return turn_away(arcade, key, "Sorry, the game needs a terminal: connect with ssh -t.");
    return visit(options, lines, key, &request);
}

Status command_guest(const Options *options)
{
    Buffer lines = {0};
    umask(077); /* the folder may be a home that others can look into */
    const Status status =
        options_house_rules(options, &lines) ? admit(options, &lines) : STATUS_USAGE;
    buffer_free(&lines);
    return status;
}
