#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/text.h"
#include "core/step.h"
#include "format/level_reader.h"
#include "format/script_text.h"
#include "fuzz/fuzz.h"
#include "input/decoder.h"
#include "scenes/journey.h"
#include "scenes/level_menu.h"
#include "scenes/title.h"
#include "store/campaign.h"
#include "support/dice.h"
#include "support/invariants.h"

enum { MOST_TICKS = 240, DRAW_EVERY = 80, MOST_EVENTS = 300 };

static void insist(bool condition, const char *what)
{
    if (!condition) {
        fprintf(stderr, "broken: %s\n", what);
        abort();
    }
}

/* With no script, it plays at random. */
static void step_and_draw(const Level *level, const Script *script, uint64_t seed)
{
    const Bindings bindings = bindings_default();
    const Dressing dressing = {
        .look = {.unicode = seed & 1, .effects = true}, .stride = 1, .bindings = &bindings};
    const Tuning tuning = level_own_tuning(level);
    Playback playback = playback_start(&level->map, &tuning);
    World *world = &playback.world;
    Stage stage = stage_of(level);
    Canvas canvas = {0};
    Dice dice = {seed};
    canvas_resize(&canvas, 1 + (int)(seed >> 8 & 63), 1 + (int)(seed >> 16 & 15));
    for (int tick = 0; tick < MOST_TICKS; tick++) {
        if (!script)
            world_step(world, dice_actions(&dice, world));
        else if (!playback_step(&playback, script))
            break;
        insist(!broken_invariant(world), broken_invariant(world));
        stage_step(&stage, world);
        if (tick % DRAW_EVERY == 0)
            stage_draw(&stage, &canvas, world, &dressing);
    }
    canvas_free(&canvas);
}

static uint64_t seed_of(Span bytes)
{
    return hash_text(HASH_START, bytes.at, bytes.length);
}

static void fuzz_map(Span bytes)
{
    Buffer text = text_decode(bytes);
    Level level;
    Faults faults = {0};
    if (level_parse(&level, span_of_buffer(&text), &faults))
        step_and_draw(&level, NULL, seed_of(bytes));
    else
        insist(faults.count > 0, "a map was refused with no fault");
    level_free(&level);
    faults_free(&faults);
    buffer_free(&text);
}

static void check_it_reads_back(const Script *script, Tuning tuning)
{
    Buffer first = {0};
    Buffer second = {0};
    Faults faults = {0};
    script_write(&first, script);
    Script copy = script_parse(span_of_buffer(&first), tuning, &faults);
    script_write(&second, &copy);
    insist(faults.count == 0 && copy.ticks == script->ticks &&
               strcmp(buffer_text(&first), buffer_text(&second)) == 0,
           "a script changed on being written");
    script_free(&copy);
    buffer_free(&first);
    buffer_free(&second);
}

static void fuzz_script(Span bytes)
{
    Buffer text = text_decode(bytes);
    Faults faults = {0};
    Level level;
    campaign_load(campaign_find("playground"), &level);
    Script script = script_parse(span_of_buffer(&text), level_own_tuning(&level), &faults);
    if (faults.count == 0) {
        step_and_draw(&level, &script, seed_of(bytes));
        check_it_reads_back(&script, level_own_tuning(&level));
    }
    script_free(&script);
    level_free(&level);
    faults_free(&faults);
    buffer_free(&text);
}

static void fuzz_replay(Span bytes)
{
    Buffer text = text_decode(bytes);
    Faults faults = {0};
    Replay replay;
    if (replay_parse(&replay, span_of_buffer(&text), &faults) == FILE_SOUND) {
        step_and_draw(&replay.level, &replay.script, seed_of(bytes));
        if (replay.script.ticks <= MOST_TICKS)
            replay_verify(&replay, &faults);
    }
    replay_free(&replay);
    faults_free(&faults);
    buffer_free(&text);
}

/* An app with nowhere to save, and no editor, since that could be told to write anywhere. */
static void start_app(App *app)
{
    static const Home nowhere = {0};
    app_start(app, &nowhere);
    app->host = "/dev/null";
}

static void draw_and_end(App *app)
{
    Canvas canvas = {0};
    canvas_resize(&canvas, 60, 18);
    app_tick(app);
    app_draw(app, &canvas);
    canvas_free(&canvas);
    app_finish(app);
    app_free(app);
}

static void read_fields(Span bytes, const FileFormat *format, FieldReader *read, void *into)
{
    Buffer text = text_decode(bytes);
    Faults faults = {0};
    fields_parse(span_of_buffer(&text), format, read, into, &faults);
    faults_free(&faults);
    buffer_free(&text);
}

static void fuzz_settings(Span bytes)
{
    App app;
    start_app(&app);
    read_fields(bytes, &settings_format, settings_read_field, &app.settings);
    journey_open(&app, campaign_find("playground"));
    draw_and_end(&app);
}

static void fuzz_progress(Span bytes)
{
    App app;
    start_app(&app);
    read_fields(bytes, &progress_format, progress_read_field, &app.progress);
    title_open(&app);
    /* Seldom, since it parses every level. */
    if (seed_of(bytes) % 128 == 0)
        level_menu_open(&app);
    else
        journey_open(&app, campaign_find("playground"));
    draw_and_end(&app);
}

/* The byte 0xFF stands for a pause. */
static void fuzz_input(Span bytes)
{
    App app;
    Decoder decoder = {0};
    Canvas canvas = {0};
    start_app(&app);
    title_open(&app);
    journey_open(&app, campaign_find("playground"));
    canvas_resize(&canvas, 40, 12);
    for (size_t i = 0, events = 0; i < bytes.length && events < MOST_EVENTS && app.depth > 0; i++) {
        const uint8_t byte = (uint8_t)bytes.at[i];
        Event event;
        app.now_ms += byte == 0xFF ? 200 : 9;
        if (byte == 0xFF ? !decoder_expire(&decoder, app.now_ms, &event)
                         : !decoder_feed(&decoder, byte, app.now_ms, &event))
            continue;
        app_event(&app, &event);
        app_tick(&app);
        if (events++ % 8 == 0)
            app_draw(&app, &canvas);
    }
    canvas_free(&canvas);
    draw_and_end(&app);
}

const FuzzTarget fuzz_targets[] = {
    {"map", fuzz_map},           {"script", fuzz_script},     {"replay", fuzz_replay},
    {"settings", fuzz_settings}, {"progress", fuzz_progress}, {"input", fuzz_input},
};
const int fuzz_target_count = COUNT_OF(fuzz_targets);
