#include "scenes/play.h"

#include "scenes/finish.h"
#include "scenes/help.h"
#include "scenes/ledger.h"
#include "scenes/pause.h"
#include "store/campaign.h"

enum { CHEER_TICKS = 30, REWIND_SPEED = 2 };

static const World *world_of(const Play *play)
{
    return attempt_world(&play->attempt);
}

static void follow_ghost(Play *play)
{
    play->stage.ghost = play->ghost;
    if (play->ghost)
        ghost_follow(play->ghost, world_of(play));
}

static void set_ghost(Play *play, const Script *script)
{
    ghost_free(play->ghost);
    play->ghost = script && script->ticks ? ghost_new(&play->attempt.level.map, script) : NULL;
    follow_ghost(play);
}

void play_race(Play *play, const Script *script)
{
    set_ghost(play, script);
    play->own_ghost = true;
}

static void choose_ghost(Play *play, const App *app)
{
    const Attempt *attempt = &play->attempt;
    const GhostChoice choice = (GhostChoice)app->settings.values[SETTING_GHOST];
    const Path best = replay_files_path(&app->home, attempt->key, "best");
    Replay replay = {0};
    Message ignored;
    play->ghost_choice = choice;
    if (play->own_ghost)
        return;
    if (choice == GHOST_PAR && attempt->index >= 0)
        replay.script = campaign_route(attempt->index, &attempt->level);
    else if (choice == GHOST_BEST && !attempt->trial &&
             (replay_files_load(&best, &replay, &ignored) != FILE_SOUND ||
              !replay_counts_for(&replay, &attempt->level)))
        script_free(&replay.script);
    set_ghost(play, &replay.script);
    replay_free(&replay);
}

static void begin(Play *play, App *app)
{
    const bool trail = play->stage.trail;
    play->stage = stage_of(&play->attempt.level);
    play->stage.trail = trail;
    play->cheer_ticks = 0;
    play->waiting = play->rewinding = false;
    play->scene.ticking = true;
    app->controls.keys.guess = (Guess){0};
    choose_ghost(play, app);
    follow_ghost(play);
}

/* A win ends the recording, so that a later try cannot replace it. */
static void write_record(Play *play, App *app)
{
    Message why;
    if (!play->record)
        return;
    Buffer text = attempt_replay(&play->attempt);
    if (!file_write(play->record, span_of_buffer(&text), &why))
        buffer_printf(&app->errors, "%s\n", why.text);
    if (world_of(play)->won)
        play->record = NULL;
    buffer_free(&text);
}

void play_restart(Play *play, App *app)
{
    if (world_of(play)->won)
        write_record(play, app);
    ledger_abandon(&play->attempt, app);
    attempt_restart(&play->attempt, app);
    begin(play, app);
}

void play_resume(Play *play, const Script *script, int tick, RunKind kind)
{
    attempt_resume(&play->attempt, script, tick, kind);
    follow_ghost(play);
}

static void end_attempt(Play *play, App *app)
{
    ledger_put_down(&play->attempt, app);
    write_record(play, app);
    set_ghost(play, NULL);
    attempt_free(&play->attempt);
}

void play_change_level(Play *play, App *app, const Level *level, const char *id)
{
    end_attempt(play, app);
    play->own_ghost = false;
    attempt_start(&play->attempt, app, level, id);
    begin(play, app);
}

static void on_command(Play *play, App *app, const Event *event)
{
    const Verb verb = app_verb(app, event);
    Preset preset;
    if (verb == VERB_QUIT) /* only a trial is given this key */
        play->scene.closed = true;
    else if (verb == VERB_RESTART)
        play_restart(play, app);
    else if (verb == VERB_TRAIL)
        play->stage.trail = !play->stage.trail;
    else if (world_of(play)->won)
        play->cheer_ticks = event->key == KEYCODE_ENTER ? CHEER_TICKS : play->cheer_ticks;
    else if (verb == VERB_PAUSE)
        pause_open(app, play);
    else if (verb == VERB_HELP)
        help_open(app);
    else if (play->attempt.level.map.goal == GOAL_NONE && helm_preset(event, &preset))
        attempt_switch(&play->attempt, app, preset);
}

static void on_event(Scene *scene, App *app, const Event *event)
{
    Play *play = (Play *)scene;
    const bool moves = helm_event(&play->helm, app, &play->stage, world_of(play), event);

    if (event->stroke == STROKE_RELEASE || (!moves && event->type != EVENT_KEY))
        return;
    play->waiting = false;
    scene->ticking = true;
    if (!moves && event->stroke == STROKE_PRESS)
        on_command(play, app, event);
}

static void advance(Play *play, App *app)
{
    play->credit += app->settings.values[SETTING_SPEED];
    if (play->credit < 100)
        return;
    play->credit -= 100;
    const World *world = world_of(play);
    const Actions actions =
        helm_tick(&play->helm, &app->controls, &play->stage, world, app->now_ms);
    ledger_note(&play->attempt, app, attempt_step(&play->attempt, app, actions));
    stage_step(&play->stage, world);
}

static void cheer(Play *play, App *app)
{
    World still = *world_of(play);
    still.events = 0;
    stage_step(&play->stage, &still);
    if (++play->cheer_ticks >= CHEER_TICKS) {
        stage_reset(&play->stage);
        finish_open(app, play);
    }
}

static void on_tick(Scene *scene, App *app)
{
    Play *play = (Play *)scene;
    const bool was_rewinding = play->rewinding;
    play->rewinding = !world_of(play)->won && controls_rewinding(&app->controls, app->now_ms);
    if (world_of(play)->won) {
        cheer(play, app);
    } else if (play->rewinding) {
        attempt_rewind(&play->attempt, REWIND_SPEED);
        stage_reset(&play->stage);
    } else if (was_rewinding && app->controls.keys.down_count == 0 &&
               app->controls.keys.guess.gait == GAIT_STILL) {
        play->waiting = true;
        scene->ticking = false;
    } else {
        advance(play, app);
    }
    follow_ghost(play);
}

static void write_note(Buffer *note, const Play *play)
{
    const Attempt *attempt = &play->attempt;
    const Preset preset = level_preset(&attempt->level, &attempt->rules);
    if (attempt->level.map.goal == GOAL_NONE || preset != PRESET_DEFAULT)
        buffer_printf(note, "%s  ", preset_names[preset]);
    if (attempt->level.map.goal != GOAL_NONE && attempt->kind != RUN_FAIR)
        buffer_printf(note, "%s  ", run_kind_names[attempt->kind]);
    if (play->ghost)
        buffer_printf(note, "ghost %+.1f  ", (double)play->ghost->gap_ticks / TICKS_PER_SECOND);
    buffer_truncate(note, note->length - 2);
}

static void draw(Scene *scene, App *app, Canvas *canvas)
{
    Play *play = (Play *)scene;
    Dressing dressing = app_dressing(app);
    Buffer note = {0};
    write_note(&note, play);
    dressing.note = buffer_text(&note);

    if (play->fault.text[0])
        dressing.caption = play->fault.text;
    else if (play->rewinding)
        dressing.caption = "<< rewinding";
    else if (play->waiting)
        dressing.caption = "Move to play on from here, or {rewind} to rewind further";
    else if (world_of(play)->tick == MAX_RUN_TICKS)
        dressing.caption = "A run can last 24 hours, and this one has. {restart} starts again.";
    dressing.urgent = dressing.caption != NULL;
    stage_draw(&play->stage, canvas, world_of(play), &dressing);
    buffer_free(&note);
}

/* A map with a fault leaves the last good one running. */
static void reload(Scene *scene, App *app)
{
    Play *play = (Play *)scene;
    const uint64_t stamp = file_stamp(play->watched);
    if (stamp == play->watched_stamp || stamp == 0)
        return;
    Level level;
    Path file;
    Faults faults = {0};
    play->watched_stamp = stamp;
    play->fault.text[0] = '\0';
    if (campaign_open(play->watched, &app->home, &level, &file, &faults)) {
        const bool was_won = world_of(play)->won;
        play_change_level(play, app, &level, play->watched);
        if (was_won || app_is_ticking(app))
            app_close_above(app, scene);
    }
    save_file_describe(&file, &faults, &play->fault);
    level_free(&level);
}

void play_watch(Play *play, const char *path)
{
    play->watched = path;
    play->watched_stamp = file_stamp(path);
    play->scene.polling = true;
}

static void on_interrupt(Scene *scene, App *app)
{
    if (!world_of((Play *)scene)->won)
        pause_open(app, (Play *)scene);
}

static void on_uncover(Scene *scene, App *app)
{
    Play *play = (Play *)scene;
    play->helm = (Helm){0};
    attempt_take_assists(&play->attempt, app);
    if (!world_of(play)->won && (int)play->ghost_choice != app->settings.values[SETTING_GHOST])
        choose_ghost(play, app);
}

static void on_close(Scene *scene, App *app)
{
    end_attempt((Play *)scene, app);
}

Play *play_open(App *app, const Level *level, const char *id)
{
    static const SceneKind kind = {.event = on_event,
                                   .draw = draw,
                                   .tick = on_tick,

                                   .poll = reload,
                                   .interrupt = on_interrupt,
                                   .uncover = on_uncover,
                                   .close = on_close};
    Play *play = app_push(app, &kind, sizeof *play);
    attempt_start(&play->attempt, app, level, id);
    controls_let_go(&app->controls);
    begin(play, app);
    return play;
}
