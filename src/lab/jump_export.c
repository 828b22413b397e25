#include "lab/jump_export.h"

#include "format/rules.h"
#include "lab/clearance.h"
#include "lab/jump_code.h"
#include "lab/track.h"

enum { HEIGHTS_A_LINE = 8 };

const char *const export_form_names[EXPORT_COUNT] = {"map", "json", "c", "js", "lua"};

static void write_figures(Buffer *out, const char *name, JumpFigures figures)
{
    buffer_printf(out,
                  "  \"%s\": {\"apex\": %.3f, \"apex_tick\": %d, \"air_ticks\": %d, "
                  "\"air_seconds\": %.4f, \"distance\": %.3f},\n",
                  name, figures.apex, figures.apex_tick, figures.air_ticks,
                  (double)figures.air_ticks / TICKS_PER_SECOND, figures.distance);
}

/* `ticks` are those of the unit of time. */
static void write_rates(Buffer *out, const char *name, const Tuning *tuning, double ticks)
{
    buffer_printf(out,
                  "  \"%s\": {\"jump_speed\": %.7g, \"gravity\": %.7g, \"fall_speed\": %.7g, "
                  "\"run_speed\": %.7g},\n",
                  name, tuning_jump_speed(tuning) * ticks, tuning_gravity(tuning) * ticks * ticks,
                  tuning->fall_speed * ticks, tuning->run_speed * ticks);
}

/* One speed and one gravity that give the same apex and time, for an engine with no assists. */
static void write_parabola(Buffer *out, JumpFigures figures)
{
    const double seconds = (double)figures.air_ticks / TICKS_PER_SECOND;
    buffer_printf(out, "  \"parabola_per_second\": {\"jump_speed\": %.7g, \"gravity\": %.7g},\n",
                  4 * figures.apex / seconds, 8 * figures.apex / (seconds * seconds));
}

static void write_tunables(Buffer *out, const Tuning *tuning)
{
    const char *before = "  \"tunables\": {\n";
    for (const Tunable *tunable = tunables; tunable < tunables + tunable_count; tunable++) {
        const float value = tuning_get(tuning, tunable);
        char text[VALUE_SIZE];
        if (!tuning_uses(tuning, tunable))
            continue;
        buffer_printf(out, "%s    \"%s\": ", before, tunable->name);
        if (tunable->kind == VALUE_CHOICE)
            buffer_printf(out, "\"%s\"", rules_value_text(tunable, value, text));
        else if (tunable->kind == VALUE_SWITCH)
            buffer_puts(out, value != 0 ? "true" : "false");
        else
            buffer_puts(out, rules_number_text(value, text));
        before = ",\n";
    }
    buffer_puts(out, "\n  },\n");
}

static void write_json(Buffer *out, Preset preset, const Tuning *tuning)
{
    const Clearance clearance = clearance_of(tuning);
    Track track = track_of_jump(tuning, HELD_THROUGHOUT);
    buffer_printf(out,
                  "{\n  \"preset\": \"%s\",\n  \"ticks_per_second\": %d,\n"
                  "  \"units_per_column\": %d,\n  \"units_per_row\": %d,\n",
                  preset_names[preset], TICKS_PER_SECOND, CELL_WIDTH, CELL_HEIGHT);
    write_figures(out, "full_jump", track_figures(&track));
    write_figures(out, "shortest_hop", jump_figures(tuning, 1));
    buffer_printf(out, "  \"clears\": {\"gap_columns\": %d, \"ledge_rows\": %d},\n",
                  clearance.gap_cols, clearance.ledge_rows);
    write_rates(out, "per_tick", tuning, 1);
    write_rates(out, "per_second", tuning, TICKS_PER_SECOND);
    write_parabola(out, track_figures(&track));
    write_tunables(out, tuning);
    buffer_puts(out, "  \"heights\": [");
    for (int tick = 0; tick < track.count; tick++)
        buffer_printf(out, "%s%s%.4f", tick ? "," : "", tick % HEIGHTS_A_LINE ? " " : "\n    ",
                      track.points[tick].y);
    buffer_puts(out, "\n  ]\n}\n");
    track_free(&track);
}

static void write_code(Buffer *out, Language language, Preset preset, const Tuning *tuning)
{
    const JumpFigures figures = jump_figures(tuning, HELD_THROUGHOUT);
    Buffer heading = {0};
    buffer_printf(&heading,
                  "A jump from grapnel's lab, based on its preset \"%s\".\n"
                  "It rises %.2f units and lasts %s%d ticks, at %d ticks a second.\n"
                  "Running at %g units a tick, it goes %.2f units.\n"
                  "Up is positive. `held` is whether the jump key is still down.\n",
                  preset_names[preset], figures.apex, figures.landed ? "" : "over ",
                  figures.air_ticks, TICKS_PER_SECOND, tuning->run_speed, figures.distance);
    jump_code_write(out, language, tuning, buffer_text(&heading));
    buffer_free(&heading);
}

void jump_export(Buffer *out, ExportForm form, Preset preset, const Tuning *tuning)
{
    static const Language languages[EXPORT_COUNT] = {
        [EXPORT_C] = LANGUAGE_C, [EXPORT_JS] = LANGUAGE_JAVASCRIPT, [EXPORT_LUA] = LANGUAGE_LUA};
    if (form == EXPORT_MAP)
        rules_write_header(out, preset, tuning);
    else if (form == EXPORT_JSON)
        write_json(out, preset, tuning);
    else
        write_code(out, languages[form], preset, tuning);
}
