#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "arcade/host/admission.h"
#include "arcade/host/log.h"
#include "arcade/text_commands.h"
#include "cli/commands.h"
#include "cli/session.h"
#include "scenes/visit.h"
#include "store/campaign.h"

typedef enum {
    ASK_TITLE,
    ASK_RACE,
    ASK_DAILY,
    ASK_WATCH,
    ASK_WHO, /* from here on they need no terminal and no seat */
    ASK_SCORES,
    ASK_REPLAY,
    ASK_HELP,
    ASK_COUNT,
} Ask;

/* What followed the host's name on the visitor's ssh command. */
typedef struct {
    Ask ask;
    char level[LEVEL_KEY_SIZE];
    char name[2 * NICKNAME_SIZE]; /* with room to tell that it is too long */
} Request;

static const char help[] =
    "With no command, ssh opens the game's title. These go straight to a screen, with ssh -t:\n"
    "  race               join the race\n"
    "  daily              play today's level\n"
    "  watch [NAME]       follow a player live\n"
    "These print text:\n"
    "  who                who is here, and what the race is on\n"
    "  scores             the top ten of every level\n"
    "  scores LEVEL       one table, with your own row; also overall, daily, a date, or records\n"
    "  replay LEVEL NAME  that player's best run, to save and open with grapnel replay\n";

static bool read_request(const char *command, Request *request)
{
    static const char *const words[ASK_COUNT] = {"",    "race",   "daily",  "watch",
                                                 "who", "scores", "replay", "help"};
    Span rest = span_trim(span_of(command ? command : ""));
    const Span word = span_word(&rest);
    Span level = span_trim(rest);
    Message ignored;
    *request = (Request){0};
    while (request->ask < ASK_COUNT && !span_is(word, words[request->ask]))
        request->ask++;
    if (request->ask == ASK_WATCH || request->ask == ASK_REPLAY) {
        const char *end = level.at + level.length;
        while (level.length > 0 && level.at[level.length - 1] != ' ')
            level.length--;
        span_copy((Span){level.at + level.length, (size_t)(end - level.at) - level.length},
                  request->name, sizeof request->name);
    }
    span_copy(span_trim(level), request->level, sizeof request->level);
    if (request->name[0] && !nickname_check(request->name, &ignored))
        return false;
    return request->ask == ASK_REPLAY
               ? request->level[0] != '\0'
               : request->ask == ASK_SCORES || (request->ask < ASK_COUNT && !request->level[0]);
}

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

static Status answer(Guest *guest, const Request *request)
{
    Buffer text = {0};
    Message why;
    bool is_answered = true;
    if (request->ask == ASK_HELP)
        buffer_printf(&text, "%s\n%s", help, sshd_timing_tip);
    else if (request->ask == ASK_SCORES)
        is_answered = text_command_scores(&text, guest, request->level, &why);
    else if (request->ask == ASK_REPLAY)
        is_answered = text_command_replay(&text, guest, request->level, request->name, &why);
    else
        is_answered = text_command_who(&text, guest, &why);
    if (is_answered)
        report_output(&text);
    buffer_free(&text);
    return is_answered ? STATUS_OK : refuse(why.text);
}

static Status play(const Options *options, Guest *guest, const Request *request)
{
    static const Destination destinations[] = {[ASK_TITLE] = GO_TO_TITLE,
                                               [ASK_RACE] = GO_TO_RACE,
                                               [ASK_DAILY] = GO_TO_DAILY,
                                               [ASK_WATCH] = GO_TO_WATCH};
    Message why;
    if (!guest_sit_down(guest, &why))
        return refuse(why.text);
    if (!admission_term_is_safe(getenv("TERM")))
        setenv("TERM", "xterm", 1);

    const Path folder = player_folder(guest->arcade, guest->player.key);
    Session session;
    const Status status = session_start(&session, options, (Home){folder, folder});
    session.profile.arcade = guest->arcade;
    session.play.guest = guest;
    visit_open(&session.scenes, &session.play, destinations[request->ask], request->name);
    return session_run(&session, status);
}

Status command_guest(const Options *options)
{
    const char *arcade = options->values[OPTION_DIR];
    char key[PLAYER_KEY_SIZE] = "";
    HouseRules rules;
    Request request;
    if (!options_house_rules(options, &rules))
        return STATUS_USAGE;
    if (geteuid() == 0)
        return refuse("guests never run as root");
    const bool has_key = admission_identify(getenv(KEY_VARIABLE), key);
    if (!read_request(getenv("SSH_ORIGINAL_COMMAND"), &request))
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
