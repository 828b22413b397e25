#include <stdio.h>

#include "cli/commands.h"
#include "cli/open.h"
#include "cli/session.h"
#include "format/script_text.h"
#include "format/units.h"
#include "game/challenge.h"
#include "scenes/modes/modes.h"
#include "scenes/replay/cast.h"
#include "sound/wav.h"

static void print_trace(const Replay *replay)
{
    Playback playback = playback_start_recorded(&replay->level.map, &replay->script);
    char row[TRACE_ROW_SIZE];
    puts(trace_header(&playback.world));
    do
        puts(trace_row(&playback.world, row));
    while (!ferror(stdout) && playback_step(&playback, &replay->script));
}

static void print_verdict(const Replay *replay)
{
    const Outcome *claim = &replay->claim;
    char clock[CLOCK_SIZE];
    printf("verified: %s, %s, %d ticks (%s), deaths %d, gems %d\n",
           claim->won ? "won" : "unfinished", run_kind_names[replay->kind], claim->ticks,
           time_text(claim->ticks, clock), claim->deaths, claim->gems);
}

static Status export_cast(const char *path, const Replay *replay, int cols, int rows, Look look)
{
    Buffer text = {0};
    if (cast_write(&text, replay, cols, rows, look))
        return report_to_file(path, &text);
    report("the recording would pass the limit of %d MiB; try --effects off", MAX_CAST_BYTES >> 20);
    buffer_free(&text);
    return STATUS_FAILED;
}

static Status export_wav(const char *path, const Replay *replay)
{
    Buffer bytes = {0};
    if (wav_write(&bytes, replay))
        return report_to_file(path, &bytes);
    report("the run is too long: the limit for --wav is %d minutes", MAX_WAV_MINUTES);
    return STATUS_FAILED;
}

static Status print_code(const Replay *replay)
{
    PackLevel known = catalogue_level_of_replay(&(Catalogue){.campaign = campaign_pack()}, replay);
    const LevelId named = level_id_parse(span_of(replay->played_as));
    const LevelId id =
        named.origin == ORIGIN_DAILY || named.origin == ORIGIN_RANDOM ? named : known.entry.id;
    Buffer code = {0};
    Message why;
    const bool has_code =
        challenge_write(&code, &id, &replay->level, replay->kind, &replay->script, &why);
    if (has_code)
        puts(code.data);
    else
        report("%s", why.text);
    buffer_free(&code);
    level_free(&known.level);
    return has_code ? STATUS_OK : STATUS_FAILED;
}

static Status watch(const Options *options, const Replay *replay)
{
    Session session;
    const Status status = session_start(&session, options, home_of_user());
    take_over_watch(&session.scenes, &session.play, replay, &session.recording);
    return session_run(&session, status);
}

Status command_replay(const Options *options)
{
    const char *const *values = options->values;
    int cols = 80;
    int rows = 24;
    Look look;
    if (!options_screen(options, &cols, &rows) || !options_look(options, &look))
        return STATUS_USAGE;

    const int modes = !!values[OPTION_VERIFY] + !!values[OPTION_TRACE] + !!values[OPTION_CAST] +
                      !!values[OPTION_WAV] + !!values[OPTION_CODE] + !!values[OPTION_RECORD];
    if (modes > 1) {
        report("give only one of --verify, --trace, --cast, --wav, --code and --record; each "
               "verifies the replay");
        return STATUS_USAGE;
    }
    Replay replay;
    Status status = open_replay(options->words[0], &replay);
    if (status == STATUS_OK) {
        if (values[OPTION_TRACE])
            print_trace(&replay);
        else if (values[OPTION_VERIFY])
            print_verdict(&replay);
        else if (values[OPTION_CAST])
            status = export_cast(values[OPTION_CAST], &replay, cols, rows, look);
        else if (values[OPTION_CODE])
            status = print_code(&replay);
        else if (values[OPTION_WAV])
            status = export_wav(values[OPTION_WAV], &replay);
        else
            status = watch(options, &replay);
    }
    replay_free(&replay);
    return status;
}
