#include "scenes/lab/lab.h"
#include "cli/commands.h"
#include "cli/open.h"
#include "cli/session.h"
#include "lab/fit_request.h"
#include "lab/jump_export.h"
#include "scenes/lab/charts.h"

static bool read_request(const Options *options, FitRequest *request, ExportForm *form)
{
    const char *const *values = options->values;
    int choice = EXPORT_MAP;
    Message why;
    if (values[OPTION_FIT] && !fit_request_parse(span_of(values[OPTION_FIT]), request, &why)) {
        report("--fit: %s", why.text);
        return false;
    }
    const bool is_sound =
        !values[OPTION_EXPORT] ||
        (spelling_choose(span_of(values[OPTION_EXPORT]), export_form_names, EXPORT_COUNT,
                         "value for --export", &choice, &why) &&
         (!values[OPTION_PRINT] || message_set(&why, "give --print or --export, not both")));
    if (!is_sound)
        report("%s", why.text);
    *form = (ExportForm)choice;
    return is_sound;
}

/* With no choice made, all the presets are compared. */
static void write_charts(Buffer *text, const Options *options, Preset preset, const Tuning *tuning)
{
    const Rules *rules = &options->rules;
    const bool is_fitted = options->values[OPTION_FIT] != NULL;
    const bool is_chosen = rules->has_preset || rules->sets.count > 0 || is_fitted;
    Tuning tunings[PRESET_COUNT];
    charts_tunings(tunings, rules);
    tunings[preset] = *tuning;
    charts_write(text, tunings, is_chosen ? 1U << preset : (1U << PRESET_COUNT) - 1);
    if (is_fitted) {
        buffer_puts(text, "\n");
        jump_export(text, EXPORT_MAP, preset, tuning);
    }
}

Status command_lab(const Options *options)
{
    const char *const *values = options->values;
    const Level any = {0};
    const Preset preset = level_preset(&any, &options->rules);
    Tuning tuning;
    FitRequest request;
    ExportForm form = EXPORT_MAP;
    Message why = {""};
    if (open_tuning(&any, options, &tuning) != STATUS_OK || !read_request(options, &request, &form))
        return STATUS_USAGE;
    const bool is_met = !values[OPTION_FIT] || fit_request_grant(request, preset, &tuning, &why);
    if (is_met && !values[OPTION_PRINT] && !values[OPTION_EXPORT]) {
        Session session;
        const Status status = session_start(&session, options, home_of_user());
        lab_open(&session.scenes, &session.play, &session.printout, &tuning);
        if (why.text[0])
            scenes_notify(&session.scenes, "%s", why.text);
        return session_run(&session, status);
    }

    Buffer text = {0};
    if (values[OPTION_PRINT])
        write_charts(&text, options, preset, &tuning);
    else
        jump_export(&text, form, preset, &tuning);
    report_output(&text);
    if (why.text[0])
        report("%s", why.text);
    return is_met ? STATUS_OK : STATUS_FAILED;
}
