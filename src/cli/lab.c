#include "scenes/lab.h"
#include "cli/commands.h"
#include "cli/open.h"
#include "cli/session.h"
#include "scenes/survey.h"

Status command_lab(const Options *options)
{
    const Level any = {0};
    const Rules *rules = &options->rules;
    const Preset preset = level_preset(&any, rules);
    Tuning tunings[PRESET_COUNT];
    if (open_tuning(&any, options, &tunings[preset]) != STATUS_OK)
        return STATUS_USAGE;
    if (!options->values[OPTION_PRINT])
        return session_of(options, lab_open);

    /* With no choice made, all nine are compared. */
    const bool chosen = rules->has_preset || !script_is_empty(&rules->sets);
    Buffer text = {0};
    survey_tunings(tunings, rules);
    survey_write(&text, tunings, chosen ? 1U << preset : (1U << PRESET_COUNT) - 1, preset);
    report_output(&text);
    return STATUS_OK;
}
