#include <stdio.h>

#include "base/text.h"
#include "cli/commands.h"
#include "cli/open.h"
#include "format/script_text.h"
#include "scenes/hud.h"

typedef struct {
    const Options *options;
    Level level;
    Tuning tuning;
    Script script;
    int ticks;      /* -1 for as long as the script */
    int cols, rows; /* 0 unless a frame is wanted */
    Look look;
} Sim;

static Status read_script(const Sim *sim, OptionId option, Script *script)
{
    const char *path = sim->options->values[option];
    Buffer text = {0};
    Faults faults = {0};
    if (path && file_read(path, &text, &faults))
        *script = script_parse(span_of_buffer(&text), sim->tuning, &faults);
    const char *name = path && strcmp(path, "-") == 0 ? "<stdin>" : path;
    Faults warnings = {0};
    faults_warn_of_encoding(&warnings, span_of_buffer(&text));
    report_faults(name, &warnings);
    buffer_free(&text);
    return report_faults(name, &faults);
}

static bool drives_second(const Script *script)
{
    for (const ScriptLine *line = script->lines; line != script_end(script); line++)
        if (line->kind == LINE_HOLD && line->actions.of[1].held)
            return true;
    return false;
}

static Status add_partner(Sim *sim, Script *partner)
{
    if (!sim->level.map.is_for_two) {
        report("--partner needs a map with 'climbers: 2'");
        return STATUS_USAGE;
    }
    if (drives_second(&sim->script) || drives_second(partner)) {
        report("with --partner each script drives one climber, so neither may have a '/'");
        return STATUS_USAGE;
    }
    script_hold(partner, max_int(0, sim->ticks - partner->ticks), (Actions){0});
    const Script both = script_with_partner(&sim->script, partner);
    script_free(&sim->script);
    sim->script = both;
    return STATUS_OK;
}

/* Each is made as long as the run, by holding nothing. */
static Status read_scripts(Sim *sim)
{
    Script partner = {0};
    Status status = read_script(sim, OPTION_INPUT, &sim->script);
    if (status == STATUS_OK)
        status = read_script(sim, OPTION_PARTNER, &partner);
    if (sim->ticks < 0)
        sim->ticks = max_int(sim->script.ticks, partner.ticks);
    script_hold(&sim->script, max_int(0, sim->ticks - sim->script.ticks), (Actions){0});
    if (status == STATUS_OK && sim->options->values[OPTION_PARTNER])
        status = add_partner(sim, &partner);
    script_free(&partner);
    return status;
}

/* A preset may be retuned one day, so a replay holds each as its tunables. */
static Script spell_out(const Script *script, Tuning tuning, bool *retuned)
{
    enum { MOST_LINES = MAX_FILE_BYTES / 4 }; /* more are sure to pass the limit of a file */
    Script spelt = {0};
    Tuning written = tuning;
    script_spell_out(&spelt, &tuning);
    for (size_t i = 0; i < script->count && spelt.count <= MOST_LINES; i++) {
        const ScriptLine *line = &script->lines[i];
        script_line_retune(line, &tuning);
        if (line->ticks == 0)
            continue;
        if (i > 0 && line[-1].ticks == 0 && !tuning_equal(&tuning, &written)) {
            if (spelt.ticks == 0)
                script_mark_start(&spelt);
            script_spell_out(&spelt, &tuning);
            written = tuning;
            *retuned = true;
        }
        script_hold_team(&spelt, line->ticks, line->actions);
    }
    return spelt;
}

static Status record(Sim *sim, const Playback *end)
{
    const Tuning own = level_own_tuning(&sim->level);
    bool retuned = !tuning_equal(&sim->tuning, &own);
    playback_cut(end, &sim->script);
    Script spelt = spell_out(&sim->script, sim->tuning, &retuned);
    Buffer text = replay_text(sim->options->words[0], retuned ? RUN_PRACTICE : RUN_FAIR,
                              &sim->level, &spelt, end);
    script_free(&spelt);
    if (text.length <= MAX_FILE_BYTES)
        return report_to_file(sim->options->values[OPTION_RECORD], &text);
    report("the replay would pass the limit of %d MiB for a file, so it is not written",
           MAX_FILE_BYTES >> 20);
    buffer_free(&text);
    return STATUS_FAILED;
}

static bool advance(const Sim *sim, Playback *playback)
{
    const World *world = &playback->world;
    return world->tick < sim->ticks &&
           (!world->dead_ticks || sim->options->values[OPTION_THROUGH_DEATHS]) &&
           playback_step(playback, &sim->script);
}

static void print_trace(const Sim *sim, Playback *playback)
{
    char row[TRACE_ROW_SIZE];
    puts(trace_header(&playback->world));
    do
        puts(trace_row(&playback->world, row));
    while (!ferror(stdout) && advance(sim, playback));
}

static void print_frame(const Sim *sim, Playback *playback)
{
    LevelView view = {.level = &sim->level};
    Canvas canvas = {0};
    Buffer text = {0};
    canvas_resize(&canvas, sim->cols, sim->rows);
    const Rect frame = bars_frame(canvas_rect(&canvas));
    level_view_layout(&view, &playback->world, frame, sim->look);
    while (advance(sim, playback))
        level_view_step(&view, &playback->world);
    level_view_layout(&view, &playback->world, frame, sim->look);
    canvas_prepare(&canvas, sim->look);
    hud_draw(&(Hud){0}, &view, &playback->world, &canvas);
    (sim->options->values[OPTION_ANSI] ? canvas_write_ansi : canvas_write)(&text, &canvas);
    report_output(&text);
    canvas_free(&canvas);
}

static Status simulate(Sim *sim)
{
    Playback playback = playback_start(&sim->level.map, &sim->tuning);
    /* First, since whoever reads the trace may stop reading. */
    if (sim->options->values[OPTION_RECORD]) {
        Playback end = playback;
        while (advance(sim, &end))
            continue;
        if (record(sim, &end) != STATUS_OK)
            return STATUS_FAILED;
    }
    if (sim->cols)
        print_frame(sim, &playback);
    else
        print_trace(sim, &playback);
    return STATUS_OK;
}

Status command_sim(const Options *options)
{
    Sim sim = {.options = options, .ticks = -1};
    PackLevel loaded;
    if (!options_whole(options, OPTION_TICKS, 0, MAX_RUN_TICKS, &sim.ticks) ||
        !options_screen(options, &sim.cols, &sim.rows) || !options_look(options, &sim.look))
        return STATUS_USAGE;

    if (options->values[OPTION_ANSI] && !sim.cols) {
        report("--ansi colours a frame, so it needs --screen COLSxROWS");
        return STATUS_USAGE;
    }
    if (!options->values[OPTION_ANSI]) {
        sim.look.depth = DEPTH_NONE;
        sim.look.zoom = sim.look.zoom == ZOOM_AUTO ? 1 : sim.look.zoom;
    }

    Status status = open_level(options->words[0], &loaded);
    sim.level = loaded.level;
    if (status == STATUS_OK)
        status = open_tuning(&sim.level, options, &sim.tuning);
    if (status == STATUS_OK)
        status = read_scripts(&sim);
    if (status == STATUS_OK)
        status = simulate(&sim);
    script_free(&sim.script);
    level_free(&sim.level);
    return status;
}
