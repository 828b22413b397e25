#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "arcade/commands/answer.h"
#include "arcade/host/authorize.h"
#include "base/hash.h"
#include "base/text.h"
#include "core/step.h"
#include "format/level_reader.h"
#include "format/script_text.h"
#include "format/theme_reader.h"
#include "fuzz/fuzz.h"
#include "game/challenge.h"
#include "input/decoder.h"
#include "scenes/hud.h"
#include "scenes/menus/level_menu.h"
#include "scenes/modes/modes.h"
#include "sound/mixer.h"
#include "store/catalogue.h"
#include "store/progress_file.h"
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
    const Look look = {.depth = (ColourDepth)(seed >> 1 & 3),
                       .zoom = (int)(seed >> 3 & 3),
                       .detail = DETAIL_FULL,
                       .unicode = seed & 1};
    const Tuning tuning = level_own_tuning(level);
    Playback playback = playback_start(&level->map, &tuning);
    World *world = &playback.world;
    LevelView view = {.level = level};
    Canvas canvas = {0};
    Dice dice = {seed};
    canvas_resize(&canvas, 1 + (int)(seed >> 8 & 63), 1 + (int)(seed >> 16 & 15));
    for (int tick = 0; tick < MOST_TICKS; tick++) {
        if (!script)
            world_step(world, dice_actions(&dice, world));
        else if (!playback_step(&playback, script))
            break;
        insist(!broken_invariant(world), broken_invariant(world));
        level_view_step(&view, world);
        if (tick % DRAW_EVERY == 0) {
            level_view_layout(&view, world, bars_frame(canvas_rect(&canvas)), look);
            canvas_prepare(&canvas, look);
            hud_draw(&(Hud){0}, &view, world, &canvas);
        }
    }
    canvas_free(&canvas);
}

static uint64_t seed_of(Span bytes)
{
    return hash_text(HASH_START, bytes.at, bytes.length);
}

static int playground(void)
{
    return pack_find(campaign_pack(), "playground");
}

static void fuzz_map(Span bytes)
{
    Buffer text = text_clean(bytes);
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
    Buffer text = text_clean(bytes);
    Faults faults = {0};
    Level level;
    level_parse(&level, span_of(campaign_pack()->entries[playground()].text), &faults);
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
    Buffer text = text_clean(bytes);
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

typedef struct {
    Profile profile;
    Controls controls;
    Rules rules;
    Catalogue catalogue;
    PlaySetup setup;
    SceneStack scenes;
} Game;

/* It has nowhere to save, and no title, from which the editor could be told to write anywhere. */
static void start_game(Game *game)
{
    static const Home nowhere;
    *game = (Game){.profile = profile_load(&nowhere),
                   .controls = controls_start(SCHEME_STEP, 0),
                   .scenes.display = {.screen = {0, 0, 44, 14}, .terminal_name = ""}};
    game->catalogue.campaign = campaign_pack();
    game->setup =
        (PlaySetup){&game->profile, &game->controls, &game->rules, &game->catalogue, NULL};
    level_menu_open(&game->scenes, &game->setup);
}

static void tick_and_draw(Game *game, int64_t now_ms)
{
    Canvas canvas = {0};
    canvas_resize(&canvas, game->scenes.display.screen.cols, game->scenes.display.screen.rows);
    scenes_tick(&game->scenes, now_ms);
    scenes_layout(&game->scenes, now_ms);
    scenes_draw(&game->scenes, &canvas);
    canvas_free(&canvas);
}

static void end_game(Game *game)
{
    tick_and_draw(game, 1);
    scenes_close_all(&game->scenes);
    profile_free(&game->profile);
}

static void read_fields(Span bytes, const FileFormat *format, FieldReader *read, void *into)
{
    Buffer text = text_clean(bytes);
    Faults faults = {0};
    fields_parse(span_of_buffer(&text), format, read, into, &faults);
    faults_free(&faults);
    buffer_free(&text);
}

static void fuzz_settings(Span bytes)
{
    Game game;
    start_game(&game);
    read_fields(bytes, &settings_format, settings_file_read_field, &game.profile.settings);
    play_open_in_pack(&game.scenes, &game.setup, campaign_pack(), playground(), &campaign_mode,
                      NULL);
    end_game(&game);
}

static void fuzz_progress(Span bytes)
{
    Game game;
    start_game(&game);
    read_fields(bytes, &progress_format, progress_file_read_field, &game.profile.progress);
    level_menu_open(&game.scenes, &game.setup);
    end_game(&game);
}

static void fuzz_theme(Span bytes)
{
    PackLevel loaded;
    Theme theme;
    Faults faults = {0};
    pack_load(campaign_pack(), playground(), &loaded, &faults);
    loaded.level.theme_text = text_clean(bytes);
    if (theme_parse(&theme, span_of_buffer(&loaded.level.theme_text), &faults))
        step_and_draw(&loaded.level, NULL, seed_of(bytes));
    faults_free(&faults);
    level_free(&loaded.level);
}

static void fuzz_music(Span bytes)
{
    static Mixer mixer;
    static int16_t samples[SAMPLE_RATE * CHANNELS];
    Buffer text = text_clean(bytes);
    mixer_start(&mixer);
    mixer_set_music(&mixer, span_of_buffer(&text));
    mixer_set_levels(&mixer, (Levels){100, 100, false});
    mixer_cue(&mixer, &(Cue){.events = DID_WIN, .chase = 1});
    mixer_render(&mixer, samples, SAMPLE_RATE);
    buffer_free(&text);
}

/* The bytes are tried as they are, and as the middle of a code whose length and checksum are right.
 */
static void fuzz_code(Span bytes)
{
    static const char digits[] = LETTERS_AND_DIGITS;
    const size_t length = (bytes.length < 3000 ? bytes.length : 3000) + 9;
    Buffer sealed = {0};
    buffer_printf(&sealed, "G1%c%c", digits[length % 62], digits[length / 62]);
    for (size_t i = 0; i + 9 < length; i++)
        buffer_add(&sealed, bytes.at[i] && strchr(digits, bytes.at[i]) ? &bytes.at[i] : digits, 1);
    for (uint64_t sum = hash_text(HASH_START, sealed.data, sealed.length); sealed.length < length;
         sum /= 62)
        buffer_add(&sealed, &digits[sum % 62], 1);
    for (int i = 0; i < 2; i++) {
        RunCode code;
        PackLevel level = {0};
        Message why;
        if (run_code_read(&code, i ? span_of_buffer(&sealed) : bytes, &why) &&
            challenge_load(&code, &(Catalogue){.campaign = campaign_pack()}, &level, &(Seed){0},
                           &why) == CHALLENGE_LOADED) {
            code.revision = run_code_revision(level.level.revision);
            Script ghost = challenge_ghost(&code, &level, &why);
            script_free(&ghost);
        }
        script_free(&code.keys);
        level_free(&level.level);
    }
    buffer_free(&sealed);
}

/* The byte 0xFF stands for a pause. */
static void fuzz_input(Span bytes)
{
    Game game;
    Decoder decoder = {0};
    int64_t now_ms = 0;
    start_game(&game);
    play_open_in_pack(&game.scenes, &game.setup, campaign_pack(), playground(), &campaign_mode,
                      NULL);
    for (size_t i = 0, events = 0;
         i < bytes.length && events < MOST_EVENTS && game.scenes.depth > 0; i++) {
        const uint8_t byte = (uint8_t)bytes.at[i];
        Event event;
        now_ms += byte == 0xFF ? 200 : 9;
        if (byte == 0xFF ? !decoder_expire(&decoder, now_ms, &event)
                         : !decoder_feed(&decoder, byte, now_ms, &event))
            continue;
        controls_observe(&game.controls, &game.profile.settings.bindings, &event, now_ms);
        scenes_event(&game.scenes, &event);
        if (events++ % 8 == 0)
            tick_and_draw(&game, now_ms);
        else
            scenes_tick(&game.scenes, now_ms);
    }
    end_game(&game);
}

/* The bytes are a certificate's. Whatever they hold, the line must stay one key with its options.
 */
static void fuzz_authorize(Span bytes)
{
    Buffer key = {0};
    Buffer line = {0};
    Message why;
    base64_encode(&key, bytes);
    if (authorize_key(&line, "ssh-ed25519-cert-v01@openssh.com", buffer_text(&key),
                      "SHA256:0123456789012345678901234567890123456789012", &why)) {
        int quotes = 0;
        int spaces = 0;
        for (const char *at = line.data; at < line.data + line.length; at++) {
            insist((unsigned char)*at >= ' ' && *at != 0x7F && *at != '\\',
                   "a line holds a control character");
            quotes += *at == '"';
            spaces += *at == ' ' && quotes % 2 == 0;
        }
        insist((quotes == 2 || quotes == 4) && spaces == 2, "a line has gained a field");
    }
    buffer_free(&line);
    buffer_free(&key);
}

/* What follows the host's name. It makes an arcade in the working folder. */
static void fuzz_command(Span bytes)
{

    Buffer command = {0};
    Buffer answer = {0};
    GuestRequest request;
    Guest guest;
    Message why;
    buffer_add(&command, bytes.at, bytes.length);
    if (guest_request_parse(buffer_text(&command), &request, &why) && request.ask >= ASK_WHO) {
        if (guest_open(&guest, "arcade", NULL, "key", &why))
            text_command_answer(&answer, &guest, &request, &why);
        guest_close(&guest);
    }
    for (const char *at = buffer_text(&answer); *at;)
        insist(*at == '\n' ? *at++ : utf8_is_printable(utf8_next(&at)),
               "an answer could command a terminal");
    buffer_free(&answer);
    buffer_free(&command);
}

const FuzzTarget fuzz_targets[] = {
    {"map", fuzz_map},           {"script", fuzz_script},       {"replay", fuzz_replay},
    {"settings", fuzz_settings}, {"progress", fuzz_progress},   {"input", fuzz_input},
    {"theme", fuzz_theme},       {"authorize", fuzz_authorize}, {"command", fuzz_command},
    {"music", fuzz_music},       {"code", fuzz_code},
};
const int fuzz_target_count = COUNT_OF(fuzz_targets);
