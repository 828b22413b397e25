#include "scenes/play/play.h"

#include "game/autosave.h"
#include "game/unlocks.h"
#include "scenes/hud.h"
#include "scenes/menus/ending.h"
#include "scenes/menus/help.h"
#include "scenes/play/pause_menu.h"
#include "scenes/play/race_hud.h"
#include "scenes/play/timed_run_panel.h"
#include "scenes/play/win_panel.h"
#include "scenes/standings.h"

enum { CHEER_TICKS = 30, REWIND_SPEED = 2, LONGEST_SHIFT_TICKS = 45 };
/* Between looks at the arcade: while others are in a level that stands still, and otherwise. */
enum { WATCHFUL_POLL_MS = 33, QUIET_POLL_MS = 100 };

static const World *world_of(const Play *play)
{
    return attempt_world(&play->attempt);
}

static void follow_ghost(Play *play)
{
    play->view.ghost = play->ghost;
    if (play->ghost)
        ghost_follow(play->ghost, world_of(play));
}

static void set_ghost(Play *play, const Script *script)
{
    ghost_free(play->ghost);
    play->ghost = script->ticks ? ghost_new(world_of(play)->map, script) : NULL;
    follow_ghost(play);
}

void play_race(Play *play, const Script *script)
{
    set_ghost(play, script);
    play->own_ghost = true;
}

static void choose_ghost(Play *play)
{
    const Profile *profile = play->setup->profile;
    play->ghost_choice = (GhostChoice)profile->settings.values[SETTING_GHOST];
    if (play->own_ghost)
        return;
    Script script = profile_ghost(profile, &play->attempt.played);
    set_ghost(play, &script);
    script_free(&script);
}

/* At the start of each attempt. */
static void begin(Play *play)
{
    Profile *profile = play->setup->profile;
    const LevelKey *key = &play->attempt.played.entry.key;
    profile_adopt_old_record(profile, key);
    const LevelProgress progress = progress_of(&profile->progress, key);
    Script best = profile_best_run(profile, &play->attempt.played);
    play->splits = splits_of(world_of(play)->map, &best);
    script_free(&best);
    play->best_ticks = progress.best_ticks;
    play->view = (LevelView){
        .level = attempt_level(&play->attempt), .found = progress.found, .trail = play->view.trail};
    play->cheer_ticks = 0;
    play->rewinding = play->to_checkpoint = false;
    play->shift_tick = -1;
    controls_forget_guess(play->setup->controls);
    play->scene.ticking = !controls_are_idle(play->setup->controls);
    choose_ghost(play);
    follow_ghost(play);
}

static void keep_tries(Play *play)
{
    tries_add(&play->tries, world_of(play)->map, &play->attempt.timeline.script,
              world_of(play)->tick);
}

static void restart(Play *play)
{
    if (play->timed_run.pack)
        timed_run_add(&play->timed_run, &play->attempt);
    if (world_of(play)->won)
        tries_free(&play->tries);
    else
        keep_tries(play);
    if (play->recording && world_of(play)->won)
        recording_take(play->recording, &play->attempt);
    autosave_on_restart(play->setup->profile, &play->attempt);
    attempt_restart(&play->attempt);
    begin(play);
}

void play_resume(Play *play, const Script *script, int tick, RunKind kind)
{
    attempt_resume(&play->attempt, script, tick, kind);
    play->scene.ticking = tick > 0;
    follow_ghost(play);
}

static void end_attempt(Scene *scene)
{
    Play *play = (Play *)scene;
    autosave_on_leaving(play->setup->profile, &play->attempt);
    profile_save(play->setup->profile); /* now, since the menu below reads the files */
    if (play->recording)
        recording_take(play->recording, &play->attempt);
    multiplayer_leave(&play->multiplayer);
    set_ghost(play, &(Script){0});
    tries_free(&play->tries);
    attempt_free(&play->attempt);
}

static void start_attempt(Play *play, const PackLevel *level)
{
    play->own_ghost = false;
    attempt_start(&play->attempt, level, play->setup->rules, &play->setup->profile->settings);
    begin(play);
}

static int index_in_pack(const Play *play)
{
    return pack_find(play->attempt.played.pack, play->attempt.played.entry.name);
}

static void go_to_level(Play *play, int index)
{
    const Pack *pack = play->attempt.played.pack;
    PackLevel next;
    Faults faults = {0};
    if (pack_load(pack, index, &next, &faults)) {
        end_attempt(&play->scene);
        start_attempt(play, &next);
        if (next.entry.number == 1)
            scenes_notify(play->scene.stack, "World %d: %s", next.entry.chapter,
                          next.entry.chapter_name);
    } else {
        Message why;
        save_file_describe(&next.file, &faults, &why);
        scenes_notify(play->scene.stack, "%s", why.text);
        play->scene.closed = true;
    }
    level_free(&next.level);
}

void play_pause(Play *play)
{
    pause_menu_open(play->scene.stack, &play->attempt, play->setup->profile, play->setup->controls,
                    &play->request);
}

static void count_pause(Play *play)
{
    if (attempt_pause(&play->attempt))
        scenes_notify(
            play->scene.stack,
            "%d pauses within %d seconds of play make this run practice. Restart to set a time.",
            FAIR_PAUSES + 1, PAUSE_SPELL_TICKS / TICKS_PER_SECOND);
}

static void go_to_checkpoint(Play *play)
{
    play->to_checkpoint = world_of(play)->tick > 0 && world_is_live(world_of(play));
    play->scene.ticking |= play->to_checkpoint;
}

/* Shift jumps, but it is also on the way to '?'. The jump is then taken back. */
static void undo_shift(Play *play, const Event *event)
{
    const int tick = world_of(play)->tick;
    const bool shifted = event->modifiers & MOD_SHIFT || event->text == '?';
    if (shifted && event->verb == VERB_HELP && play->shift_tick >= 0 &&
        tick - play->shift_tick <= LONGEST_SHIFT_TICKS && !world_of(play)->won) {
        attempt_take_back(&play->attempt, play->shift_tick);
        level_view_clear_effects(&play->view);
        play->scene.ticking = play->shift_tick > 0;
    }
    /* Without releases, Shift shows only on the repeats of an arrow that is held. */
    const bool on_arrow =
        shifted && event->verb <= VERB_RIGHT && controls_are_guessed(play->setup->controls);
    const bool is_shift = event->key == KEYCODE_SHIFT;
    if (on_arrow ? play->shift_tick < 0 : is_shift && event->stroke == STROKE_PRESS)
        play->shift_tick = event->verb == VERB_NONE ? -1 : tick;
    else if (!on_arrow && event->stroke == (is_shift ? STROKE_RELEASE : STROKE_PRESS))
        play->shift_tick = -1;
}

/* In an arcade the number keys, which only a sandbox has a use for, are the emotes. */
static void try_emote(Play *play, const Event *event)
{
    Preset number = PRESET_MODERN;
    if (play->setup->guest && world_of(play)->map->goal != GOAL_NONE &&
        player_input_preset(event, &number) && (int)number < EMOTE_COUNT)
        guest_emote(play->setup->guest, (int)number);
}

static void on_command(Play *play, const Event *event)
{
    Preset preset = attempt_preset(&play->attempt);
    try_emote(play, event);
    if (!world_of(play)->won && (event->verb == VERB_PAUSE || event->verb == VERB_HELP))
        count_pause(play);
    if (event->verb == VERB_QUIT) /* only a playtest is given this key */
        play->scene.closed = true;
    else if (event->verb == VERB_RESTART)
        restart(play);
    else if (event->verb == VERB_TRAIL)
        play->view.trail = !play->view.trail;
    else if (world_of(play)->won)
        play->cheer_ticks = event->key == KEYCODE_ENTER ? CHEER_TICKS : play->cheer_ticks;
    else if (event->verb == VERB_CHECKPOINT && !event->is_held)
        go_to_checkpoint(play);
    else if (event->verb == VERB_PAUSE)
        play_pause(play);
    else if (event->verb == VERB_HELP)
        help_open(play->scene.stack, play->setup->profile, play->setup->controls);
    else if (world_of(play)->map->goal == GOAL_NONE && player_input_preset(event, &preset))
        attempt_switch(&play->attempt, preset);
}

static void on_event(Scene *scene, const Event *event)
{
    Play *play = (Play *)scene;
    if (event->type == EVENT_KEY)
        undo_shift(play, event);
    if (player_input_event(&play->input, world_of(play), event))
        scene->ticking |= event->stroke != STROKE_RELEASE;
    else if (event->type == EVENT_KEY && event->stroke == STROKE_PRESS)
        on_command(play, event);
}

static void advance(Play *play, int64_t now_ms)
{
    play->credit += play->setup->profile->settings.values[SETTING_SPEED];
    if (play->credit < 100)
        return;
    play->credit -= 100;
    Actions actions = player_input_tick(&play->input, world_of(play), now_ms);
    actions.held |= play->to_checkpoint ? HOLD_CHECKPOINT : 0U;
    play->to_checkpoint = false;
    const unsigned events = attempt_step(&play->attempt, actions);
    level_view_step(&play->view, world_of(play));
    splits_follow(&play->splits, world_of(play));
    autosave_after_step(play->setup->profile, &play->attempt, events);
    if (events & DID_WIN)
        multiplayer_win(&play->multiplayer, play->setup->profile, &play->attempt,
                        controls_are_guessed(play->setup->controls));
    if (events & DID_WIN && play->daily.is_daily)
        daily_run_win(&play->daily, &play->attempt, play->setup->profile);
}

static void go_on_with_timed_run(Play *play)
{
    TimedRun *run = &play->timed_run;
    Profile *profile = play->setup->profile;
    timed_run_add(run, &play->attempt);
    if (index_in_pack(play) + 1 < run->end) {
        go_to_level(play, index_in_pack(play) + 1);
        return;
    }
    timed_run_panel_open(play->scene.stack, run, timed_run_best(run, &profile->progress),
                         &play->request);
    timed_run_finish(run, profile);
    run->ticks -= world_of(play)->tick; /* which the clock adds */
}

static void cheer(Play *play)
{
    World still = *world_of(play);
    still.events = 0;
    level_view_step(&play->view, &still);
    if (++play->cheer_ticks < CHEER_TICKS)
        return;
    level_view_clear_effects(&play->view);
    if (play->timed_run.pack) {
        go_on_with_timed_run(play);
        return;
    }
    if (play->attempt.is_race) {
        restart(play);
        return;
    }
    keep_tries(play);
    win_panel_open(play->scene.stack,
                   (Win){&play->attempt, play->ghost, play->best_ticks, &play->tries, &play->daily,
                         play->multiplayer.finish_counts ? play->setup->guest : NULL},
                   &play->setup->profile->progress, &play->request);
}

static void on_tick(Scene *scene, int64_t now_ms)
{
    Play *play = (Play *)scene;
    const bool was_rewinding = play->rewinding;
    play->rewinding = !world_of(play)->won && controls_rewinding(play->setup->controls, now_ms);
    if (world_of(play)->won) {
        cheer(play);
    } else if (play->rewinding) {
        attempt_rewind(&play->attempt, REWIND_SPEED);
        level_view_clear_effects(&play->view);
    } else if (was_rewinding && controls_are_idle(play->setup->controls)) {
        scene->ticking = false;
    } else {
        advance(play, now_ms);
    }
    follow_ghost(play);
    multiplayer_tick(&play->multiplayer, play->setup->profile, &play->attempt);
}

static void layout(Scene *scene)
{
    Play *play = (Play *)scene;
    const Display *display = &scene->stack->display;
    play->view.run_marks = guess_unattended_run(&play->setup->controls->keys.guess);
    play->view.rivals = &play->multiplayer.rivals;
    play->view.emote = multiplayer_emote(&play->multiplayer);
    level_view_layout(&play->view, world_of(play), bars_frame(display->screen), display->look);
    scene->stack->keep_clear = level_view_player_cell(&play->view, world_of(play));
}

static void write_note(Buffer *note, const Play *play)
{
    const Attempt *attempt = &play->attempt;
    const bool has_goal = world_of(play)->map->goal != GOAL_NONE;
    if (play->view.run_marks)
        bindings_expand(note, &play->setup->profile->settings.bindings,
                        "running on; {down} stops  ");
    race_hud_note(note, &play->multiplayer);
    if (play->timed_run.pack)
        buffer_puts(note, "timed run  ");
    if (!has_goal || attempt_preset(attempt) < PRESET_MODERN ||
        attempt_preset(attempt) != level_preset(attempt_level(attempt), NULL))
        buffer_printf(note, "%s  ", preset_names[attempt_preset(attempt)]);
    if (has_goal && attempt->kind != RUN_FAIR)
        buffer_printf(note, "%s  ", run_kind_names[attempt->kind]);
    if (play->ghost)
        buffer_printf(note, "ghost %+.1f  ", (double)play->ghost->gap_ticks / TICKS_PER_SECOND);
    buffer_truncate(note, note->length - 2);
}

static const char *caption_of(const Play *play, const Message *of_race)
{
    if (play->file_fault.text[0])
        return play->file_fault.text;
    if (play->rewinding)
        return "<< rewinding";
    if (!play->scene.ticking && world_of(play)->tick > 0)
        return "Move to play on from here, or {rewind} to rewind further";
    if (world_of(play)->tick == MAX_RUN_TICKS)
        return "A run can last 24 hours, and this one has. {restart} starts again.";
    return of_race->text[0] ? of_race->text : NULL;
}

static void draw(const Scene *scene, Canvas *canvas)
{
    const Play *play = (const Play *)scene;
    Buffer note = {0};
    write_note(&note, play);
    const Bindings keys = hud_keys(&play->setup->profile->settings.bindings, play->setup->controls);
    const Message of_race = race_hud_caption(&play->multiplayer, world_of(play));
    const Hud hud = {&keys,
                     hud_running_hint(play->setup->controls),
                     buffer_text(&note),
                     caption_of(play, &of_race),
                     &play->splits,
                     play->timed_run.ticks};
    hud_draw(&hud, &play->view, world_of(play), canvas);
    if (scene_is_on_top(scene))
        standings_draw_corner(&play->multiplayer.standings, world_of(play),
                              scene->stack->keep_clear, canvas);
    buffer_free(&note);
}

/* A map with a fault leaves the last good one running. */
static bool reload(Play *play)
{
    Scene *scene = &play->scene;
    const Path file = play->attempt.played.file;
    const uint64_t stamp = file_stamp(file.text);
    PackLevel level;
    Faults faults = {0};
    if (stamp == play->file_stamp || stamp == 0)
        return false;
    play->file_stamp = stamp;
    play->file_fault.text[0] = '\0';
    if (pack_load_file(file.text, &level, &faults)) {
        if (world_of(play)->won || scenes_are_ticking(scene->stack))
            scene_close_above(scene);
        play->request = REQUEST_NONE;
        end_attempt(scene);
        start_attempt(play, &level);
    }
    save_file_describe(&file, &faults, &play->file_fault);
    level_free(&level.level);
    return true;
}

static bool on_poll(Scene *scene, int64_t now_ms)
{
    Play *play = (Play *)scene;
    (void)now_ms;
    if (!play->setup->guest)
        return reload(play);
    const bool changed = multiplayer_poll(&play->multiplayer, play->setup->profile, &play->attempt);
    scene->poll_ms = play->multiplayer.live.present && !scenes_are_ticking(scene->stack)
                         ? WATCHFUL_POLL_MS
                         : QUIET_POLL_MS;
    return changed;
}

void play_watch_file(Play *play)
{
    play->file_stamp = file_stamp(play->attempt.played.file.text);
    play->scene.polling = true;
}

static void on_interrupt(Scene *scene, Interruption cause)
{
    Play *play = (Play *)scene;
    if (world_of(play)->won)
        return;
    if (cause == INTERRUPT_SUSPEND)
        count_pause(play);
    play_pause(play);
}

static void on_uncover(Scene *scene)
{
    Play *play = (Play *)scene;
    const Progress *progress = &play->setup->profile->progress;
    const Pack *pack = play->attempt.played.pack;
    player_input_resume(&play->input);
    attempt_take_assists(&play->attempt);
    if (play->request == REQUEST_RESTART)
        restart(play);
    else if (play->request == REQUEST_CHECKPOINT)
        go_to_checkpoint(play);
    else if (play->request == REQUEST_NEXT_LEVEL)
        go_to_level(play, index_in_pack(play) + 1);
    else if (play->request == REQUEST_UNWON_LEVEL)
        go_to_level(play, unlocks_next_level(progress, pack));
    else if (play->request == REQUEST_ENDING)
        ending_open(scene, pack, progress);
    else if (play->request == REQUEST_LEAVE)
        scene->closed = true;
    else if ((int)play->ghost_choice != play->setup->profile->settings.values[SETTING_GHOST])
        choose_ghost(play);
    play->request = REQUEST_NONE;
}

Play *play_open(SceneStack *stack, const PlaySetup *setup, const PackLevel *level)
{
    static const SceneKind kind = {.event = on_event,
                                   .tick = on_tick,
                                   .poll = on_poll,
                                   .layout = layout,
                                   .draw = draw,
                                   .interrupt = on_interrupt,
                                   .uncover = on_uncover,
                                   .close = end_attempt};
    Play *play = scene_push(stack, &kind, sizeof *play);
    play->scene.steered = true;
    play->scene.polling = setup->guest != NULL;
    play->multiplayer.guest = setup->guest;
    play->setup = setup;
    play->input = (PlayerInput){
        .controls = setup->controls, .settings = &setup->profile->settings, .view = &play->view};
    player_input_let_go(&play->input);
    start_attempt(play, level);
    return play;
}
