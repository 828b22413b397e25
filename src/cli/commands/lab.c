#include "scenes/lab/lab.h"
#include "cli/commands.h"
#include "cli/open.h"
#include "cli/session.h"
#include "scenes/lab/charts.h"

Status command_lab(const Options *options)
{
    const Level any = {0};
    const Rules *rules = &options->rules;
    const Preset preset = level_preset(&any, rules);
    Tuning tunings[PRESET_COUNT];
    if (open_tuning(&any, options, &tunings[preset]) != STATUS_OK)
        return STATUS_USAGE;
    if (!options->values[OPTION_PRINT]) {
        Session session;
        const Status status = session_start(&session, options, home_of_user());
        lab_open(&session.scenes, &session.play, &session.printout);
        return session_run(&session, status);
    }

    /* With no choice made, all nine are compared. */
    const bool chosen = rules->has_preset || rules->sets.count > 0;
    Buffer text = {0};
    charts_tunings(tunings, rules);
    charts_write(&text, tunings, chosen ? 1U << preset : (1U << PRESET_COUNT) - 1, preset);
    report_output(&text);
    return STATUS_OK;
}
