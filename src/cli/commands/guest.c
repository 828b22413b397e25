#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "arcade/admission.h"
#include "arcade/scoreboard.h"
#include "arcade/sshd_config.h"
#include "cli/commands.h"
#include "cli/session.h"
#include "format/time_text.h"
#include "scenes/menus/title.h"
#include "scenes/play/start_level.h"
#include "ui/prompt.h"

static void print_ranking(const PackEntry *level, const Ranking *ranking, const char *remark)
{
    if (ranking->count)
        printf("%s (%s)%s\n", level->title, level->name, remark);
    for (int place = 0; place < ranking->count; place++) {
        char clock[CLOCK_SIZE];
        printf("  %2d  %-16s %9s\n", place + 1, ranking->scores[place].nickname,
               time_text(ranking->scores[place].ticks, clock));
    }
}

static Status print_scores(const char *host, const Pack *campaign)
{
    bool any = false;
    for (int i = 0; i < pack_length(campaign); i++) {
        const PackEntry *level = &campaign->entries[i];
        const Scores scores = scoreboard_scores(host, &level->key);
        print_ranking(level, &scores.present, "");
        print_ranking(level, &scores.earlier, ", before it was redrawn");
        any |= scores.present.count + scores.earlier.count > 0;
    }
    if (!any)
        puts("No scores yet. Be the first!");
    return STATUS_OK;
}

static bool answer_nickname(void *context, const char *text, Message *why)
{
    const Profile *profile = context;
    return scoreboard_claim_nickname(profile->arcade, profile->player, text, why);
}

static void greet(Session *session)
{
    static const char ask[] =
        "Choose a nickname for the scoreboard. Your SSH key will be remembered by it.";
    Profile *profile = &session->profile;
    char nickname[NICKNAME_SIZE];
    title_open(&session->scenes, &session->play, NULL);
    if (!scoreboard_nickname(profile->arcade, profile->player, nickname)) {
        buffer_puts(&profile->parting, sshd_timing_tip);
        prompt_open(&session->scenes, (Question){"Welcome", ask, answer_nickname, profile, true},
                    span_of(""));
        return;
    }
    scenes_notify(&session->scenes, "Welcome back, %s.", nickname);
    if (file_exists(replay_files_resume_path(&profile->home).text))
        start_saved_run(&session->scenes, &session->play);
}

static Status refuse(const char *reason)
{
    report("%s", reason);
    return STATUS_FAILED;
}

Status command_guest(const Options *options)
{
    const char *command = getenv("SSH_ORIGINAL_COMMAND");
    int players = 0;
    int idle_seconds = 0;
    if (!options_host_limits(options, &players, &idle_seconds))
        return STATUS_USAGE;

    const char *host = options->values[OPTION_DIR];
    char player[PLAYER_ID_SIZE];
    Message why;
    if (geteuid() == 0)
        return refuse("guests never run as root");
    if (command && strcmp(command, "scores") == 0)
        return print_scores(host, options->campaign);
    if (command)
        return refuse("Sorry, this server offers only the game, and the command 'scores'.");
    if (!admission_identify(getenv(KEY_VARIABLE), player))
        return refuse("this command is for sshd to run; see grapnel host --help");
    if (!isatty(STDIN_FILENO))
        return refuse("Sorry, the game needs a terminal: connect with ssh -t.");
    if (!admission_take_seat(host, player, players, &why))
        return refuse(why.text);
    if (!admission_term_is_safe(getenv("TERM")))
        setenv("TERM", "xterm", 1);

    const Path folder = scoreboard_player_folder(host, player);
    const Home home = {folder, folder};
    Session session;
    const Status status = session_start(&session, options, home);
    session.profile.arcade = host;
    session.profile.player = player;
    session.idle_seconds = idle_seconds;
    greet(&session);
    return session_run(&session, status);
}
