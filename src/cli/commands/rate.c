#include "cli/commands.h"
#include "cli/open.h"
#include "core/step.h"
#include "game/rating_text.h"

static void run_with_progress(Rater *rater)
{
    Message shown = {""};
    while (rater_run(rater))
        report_progress(&shown, rating_progress(rater->stage, rater_stage_percent(rater)).text);
    report_progress(&shown, "");
}

static Status rate(const char *name, const Level *level, const Tuning *tuning)
{
    const World start = world_start(&level->map, tuning);
    Rater *rater = rater_new(&start);
    Buffer text = {0};
    run_with_progress(rater);
    const bool winnable = rater->rating.winnable;
    rating_write(&text, &rater->rating, level->first_line);
    report_output(&text);
    if (!winnable) {
        solver_describe(rater->solver, level->first_line, &text);
        report("%s: no route found: %s", name, buffer_text(&text));
        buffer_free(&text);
    }
    rater_free(rater);
    return winnable ? STATUS_OK : STATUS_FAILED;
}

Status command_rate(const Options *options)
{
    PackLevel loaded;
    Tuning tuning;
    Status status = open_level_to_win(options, &loaded, &tuning);
    if (status == STATUS_OK)
        status = rate(options->words[0], &loaded.level, &tuning);
    level_free(&loaded.level);
    return status;
}
