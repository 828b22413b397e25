#include "game/daily.h"
#include "cli/commands.h"
#include "cli/open.h"
#include "cli/session.h"
#include "scenes/menus/daily_menu.h"
#include "scenes/menus/title.h"

Status command_daily(const Options *options)
{
    const char *date = options->values[OPTION_DATE];
    Day day = day_today();
    if (date && !day_parse(span_of(date), &day)) {
        report("--date " DAILY_DATE_ADVICE ", not '%s'", date);
        return STATUS_USAGE;
    }
    if (options->values[OPTION_PRINT]) {
        Buffer map = generate_with_progress(daily_seed(day));
        report_output(&map);
        return STATUS_OK;
    }
    Session session;
    const Status status = session_start(&session, options, home_of_user());
    title_open(&session.scenes, &session.play, &session.printout);
    daily_menu_play(&session.scenes, &session.play, day);
    return session_run(&session, status);
}
