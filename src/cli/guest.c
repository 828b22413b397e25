#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "arcade/admission.h"
#include "arcade/sshd_config.h"
#include "cli/commands.h"
#include "cli/session.h"
#include "format/time_text.h"
#include "scenes/journey.h"
#include "scenes/prompt.h"
#include "scenes/title.h"
#include "store/campaign.h"

static Status print_scores(const char *host)
{
    bool any = false;
    for (int i = 0; i < campaign_length(); i++) {
        Level level;
        campaign_load(i, &level);
        const Ranking ranking = scoreboard_ranking(host, shipped[i].id, &level);
        if (ranking.count)
            printf("%s (%s)\n", level.name, shipped[i].id);
        for (int place = 0; place < ranking.count; place++) {
            char clock[CLOCK_SIZE];
            printf("  %2d  %-16s %9s\n", place + 1, ranking.scores[place].nickname,
                   time_text(ranking.scores[place].ticks, clock));
        }
        any |= ranking.count > 0;
        level_free(&level);
    }
    if (!any)
        puts("No scores yet. Be the first!");
    return STATUS_OK;
}

static bool answer_nickname(const Question *question, App *app, const char *text, Message *why)
{
    (void)question;
    return scoreboard_claim_nickname(app->host, app->player, text, why);
}

static void greet(App *app)
{
    char nickname[NICKNAME_SIZE];
    title_open(app);
    if (!scoreboard_nickname(app->host, app->player, nickname)) {
        prompt_open(
            app,
            (Question){
                "Welcome",
                "Choose a nickname for the scoreboard. Your SSH key will be remembered by it.",
                answer_nickname, NULL, 0, true},
            span_of(""));
        return;
    }
    app_notice(app, "Welcome back, %s.", nickname);
    if (file_exists(replay_files_resume_path(&app->home).text))
        journey_continue(app);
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
    if (!command_host_limits(options, &players, &idle_seconds))
        return STATUS_USAGE;

    const char *host = options->values[OPTION_DIR];
    char player[PLAYER_ID_SIZE];
    Message why;
    if (geteuid() == 0)
        return refuse("guests never run as root");
    if (command && strcmp(command, "scores") == 0)
        return print_scores(host);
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
    const Home home = {{folder.text, ""}, {folder.text, ""}};
    App app;
    const Status status = session_start(&app, options, &home);
    app.host = host;
    memcpy(app.player, player, sizeof player);
    greet(&app);
    return session_end(&app, status, idle_seconds);
}
