#include "cli/session.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "arcade/admission.h"
#include "cli/loop.h"
#include "term/clock.h"
#include "term/signals.h"

static bool apply_options(const Options *options, Settings *settings)
{
    for (int option = 0; option < OPTION_COUNT; option++) {
        for (int id = 0; options->values[option] && id < SETTING_COUNT; id++) {
            Message why;
            if (option == OPTION_GHOST ||
                strcmp(option_table[option].name + 2, setting_table[id].name) != 0 ||
                setting_parse((SettingId)id, span_of(options->values[option]),
                              &settings->values[id], &why))
                continue;
            report("%s", why.text);
            return false;
        }
    }
    return true;
}

bool session_look(const Options *options, Look *look)
{
    Settings settings = settings_default();
    const bool valid = apply_options(options, &settings);
    *look = (Look){.unicode = settings.values[SETTING_GLYPHS],
                   .effects = settings.values[SETTING_EFFECTS]};
    return valid;
}

Status session_start(App *app, const Options *options, const Home *home)
{
    app_start(app, home);
    app->rules = options->rules;
    app->now_ms = clock_ms();
    return apply_options(options, &app->settings) ? STATUS_OK : STATUS_USAGE;
}

Status session_end(App *app, Status so_far, int idle_seconds)
{
    int end_signal = 0;
    Status status = so_far == STATUS_OK ? loop_run(app, idle_seconds, &end_signal) : so_far;
    app_finish(app); /* in case the loop never ran */
    if (app_is_guest(app) && end_signal == SIGNAL_REPLACED)
        buffer_puts(&app->output, "Sorry, a key may have one connection, and yours has connected "
                                  "again. Your game goes on there.\n");
    else if (app_is_guest(app) && end_signal == SIGTERM)
        buffer_puts(&app->output,
                    "The arcade is closing. Your game is saved: thank you for playing.\n");

    if (app->notice.text[0] && !app->notice_ms)
        report("%s", app->notice.text);
    for (Lines lines = lines_of(span_of_buffer(&app->errors)); lines_next(&lines);
         status = STATUS_FAILED)
        report("%.*s", (int)lines.line.length, lines.line.at);
    report_output(&app->output);
    app_free(app);

    fflush(stdout);

    /* Ending by the same signal tells a shell script that it was interrupted. */
    if (end_signal && end_signal != SIGQUIT)
        signals_obey(end_signal);
    return end_signal ? STATUS_FAILED : status;
}

Status session_of(const Options *options, void (*open)(App *app))
{
    const Home home = home_of_user();
    App app;
    const Status status = session_start(&app, options, &home);
    if (status == STATUS_OK)
        open(&app);
    return session_end(&app, status, 0);
}
