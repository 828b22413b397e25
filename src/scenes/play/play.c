#include "scenes/play/play.h"

#include <stdlib.h>

#include "base/memory.h"
#include "game/level_history.h"
#include "scenes/menus/help.h"
#include "scenes/play/play_screen.h"

enum { CHEER_TICKS = 30, LONGEST_SHIFT_TICKS = 45 };
/* Between looks at the arcade: while others are in a level that stands still, and otherwise. */
enum { WATCHFUL_POLL_MS = 33, QUIET_POLL_MS = 100, EASING_POLL_MS = 16 };

static void follow_ghost(Play *play)
{
    play->view.ghost = play->ghost;
    if (play->ghost)
        ghost_follow(play->ghost, play_world(play));
}

static void set_ghost(Play *play, const Script *script)
{
    ghost_free(play->ghost);
    script_free(&play->ghost_run);
    const bool shows =
        script->ticks && !world_is_pair(play_world(play)); /* whose & is the partner */
    play->ghost_run = shows ? script_copy(script) : (Script){0};
    play->ghost = shows ? ghost_new(play_world(play)->map, script) : NULL;
    follow_ghost(play);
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

static void seat_players(Play *play, const World *world)
{
    if (!play->mode->is_shared)
        team_seat(&play->team, world);
}

/* At the start of each attempt. */
static void begin(Play *play)
{
    Profile *profile = play->setup->profile;
    const LevelProgress progress = progress_of(&profile->progress, &play->attempt.played.entry.id);
    Script best = profile_best_run(profile, &play->attempt.played);
    play->splits = splits_of(play_world(play)->map, &best);
    script_free(&best);
    play->best_ticks = progress.best_ticks;
    play->view = (LevelView){.level = attempt_level(&play->attempt),
                             .partner_name = play->view.partner_name,
                             .found = progress.found,
                             .trail = play->view.trail};
    rollback_forget(&play->rollback);
    play->cheer_ticks = 0;
    play->rewinding = play->input.is_away = false;
    play->input.taps = 0;
    seat_players(play, play_world(play));
    play->shift_tick = -1;
    controls_forget_guess(play->setup->controls);
    play->scene.ticking = !controls_are_idle(play->setup->controls);
    choose_ghost(play);
    follow_ghost(play);
}

static void keep_tries(Play *play)
{
    if (!world_is_pair(play_world(play)))
        tries_add(&play->tries, play_world(play)->map, &play->attempt.timeline.script,
                  play_world(play)->tick);
}

/* The level then waits for a move, so there is nothing to forecast. */
static bool ends_rewind(const Play *play, int64_t now_ms)
{
    const Controls *controls = play->setup->controls;
    return play->rewinding && !controls_rewinding(controls, now_ms) && controls_are_idle(controls);
}

/* Of the real run. Returns whether the world has stepped. */
static bool run_tick(Play *play, int64_t now_ms)
{
    const bool waits = ends_rewind(play, now_ms);
    bool steps = false;
    play->rewinding = controls_rewinding(play->setup->controls, now_ms);
    if (play->rewinding) {
        attempt_rewind(&play->attempt, REWIND_SPEED);
        level_view_clear_effects(&play->view);
        seat_players(play, play_world(play));
        play->rollback.clock = 0;
    } else if (waits) {
        play->scene.ticking = false;
        play->rollback.clock = 0;
    } else if ((steps = player_input_is_due(&play->input))) {
        const World world = rollback_steered(&play->rollback);
        play->events = attempt_step(&play->attempt, team_tick(&play->team, &world, now_ms));
        splits_follow(&play->splits, play_world(play));
        play->scene.ticking = !player_input_should_wait(&play->input, play_world(play));
    }
    follow_ghost(play);
    return steps;
}

static void act_on_events(Play *play)
{
    const unsigned events = play->events;
    play->events = 0;
    autosave_after_step(play->setup->profile, &play->attempt, play->mode->saves, events);
    if (play->setup->guest)
        guest_note_play(play->setup->guest, &play->attempt, events);
    if (events & DID_WIN)
        keep_tries(play);
    if (events & DID_WIN && play->mode->on_win)
        play->mode->on_win(play);
}

/* Plays the ticks that both have settled. */
static void agree(Play *play)
{
    for (TeamActions actions; rollback_is_agreed(&play->rollback, &actions);) {
        play->events = attempt_step(&play->attempt, actions);
        splits_follow(&play->splits, play_world(play));
        rollback_settle(&play->rollback, play->events);
        act_on_events(play);
        if (play_world(play)->won)
            rollback_forget(&play->rollback);
    }
}

static void settle_with_partner(Play *play, int64_t until_ms)
{
    rollback_settle_own(&play->rollback, &play->input, until_ms);
    play->mode->exchange(play);
    agree(play);
}

void play_settle_with_partner(Play *play)
{
    settle_with_partner(play, scene_is_on_top(&play->scene) ? 0 : INT64_MAX);
}

static void tick_with_partner(Play *play, int64_t now_ms)
{
    play->mode->exchange(play);
    rollback_keep_pace(&play->rollback, now_ms);
    play->mode->exchange(play);
}

/* With no more ticks, polls ease the hero back to that place. */
static void stop_on_settled_tick(Play *play)
{
    if (play->rollback.lockstep) { /* the partner has seen them */
        settle_with_partner(play, INT64_MAX);
        return;
    }
    rollback_stop(&play->rollback);
    play->scene.polling = true;
    play->scene.poll_ms = EASING_POLL_MS;
}

static void settle(Play *play, int64_t until_ms)
{
    Rollback *rollback = &play->rollback;
    if (rollback->lockstep) {
        settle_with_partner(play, until_ms);
        return;
    }
    while (rollback->count > 0 && (rollback->ticks[0].time_ms <= until_ms ||
                                   ends_rewind(play, rollback->ticks[0].time_ms))) {
        run_tick(play, rollback->ticks[0].time_ms);
        rollback_settle(rollback, play->events);
        act_on_events(play);
        if (play_world(play)->won)
            rollback_forget(rollback);
        else if (!play->scene.ticking)
            stop_on_settled_tick(play);
    }
}

void play_restart(Play *play)
{
    if (play_world(play)->won)
        tries_free(&play->tries);
    else
        keep_tries(play);
    if (play->recording && play_world(play)->won)
        recording_take(play->recording, &play->attempt);
    autosave_on_restart(play->setup->profile, &play->attempt, play->mode->saves);
    if (play->mode->on_restart)
        play->mode->on_restart(play);
    attempt_restart(&play->attempt);
    begin(play);
}

void play_resume(Play *play, const Script *script, int tick, RunKind kind)
{
    attempt_resume(&play->attempt, script, tick, kind);
    play->scene.ticking = tick > 0;
    seat_players(play, play_world(play));
    follow_ghost(play);
}

void play_end_lockstep(Play *play)
{
    Lockstep *old = play->rollback.lockstep;
    settle(play, INT64_MAX);
    if (old) {
        while (old->partners.settled < old->own.settled)
            action_list_settle(&old->partners, (Actions){.held = HOLD_ALONE});
        agree(play);
    }
    play->rollback.lockstep = NULL;
    play->input.partner = PARTNER_NOBODY;
}

static void end_attempt(Play *play)
{
    Profile *profile = play->setup->profile;
    settle(play, INT64_MAX);
    autosave_on_leaving(profile, &play->attempt, play->mode->saves);
    profile_save(profile); /* now, since the menu below reads the files */
    level_history_note_level(profile, &play->attempt.played);
    if (play->recording)
        recording_take(play->recording, &play->attempt);
    multiplayer_leave(&play->multiplayer);
    set_ghost(play, &(Script){0});
    tries_free(&play->tries);
    attempt_free(&play->attempt);
}

static void start_attempt(Play *play, const PackLevel *level, const Script *ghost)
{
    level_history_note_level(play->setup->profile, level);
    attempt_start(&play->attempt, level, play->setup->rules,
                  play->mode->is_shared ? NULL : &play->setup->profile->settings);
    play->own_ghost = ghost != NULL;
    if (ghost)
        set_ghost(play, ghost);
    begin(play);
    if (play->mode->on_level)
        play->mode->on_level(play);
}

void play_change_mode(Play *play, const Mode *mode)
{
    if (play->mode->close)
        play->mode->close(play);
    free(play->state);
    play->mode = mode;
    play->state = memory_zeroed(1, mode->state_size);
    if (mode->on_level)
        mode->on_level(play);
}

void play_change_level(Play *play, const PackLevel *level)
{
    end_attempt(play);
    start_attempt(play, level, NULL);
}

/* The level must be freed either way. */
static bool load(SceneStack *stack, const Pack *pack, int index, PackLevel *level)
{
    Faults faults = {0};
    Message why;
    if (pack_load(pack, index, level, &faults))
        return true;
    save_file_describe(&level->file, &faults, &why);
    scenes_notify(stack, "%s", why.text);
    return false;
}

int play_index_in_pack(const Play *play)
{
    return pack_find(play->attempt.played.pack, play->attempt.played.entry.id.name);
}

void play_go_to(Play *play, int index)
{
    PackLevel next;
    play->scene.closed = !load(play->scene.stack, play->attempt.played.pack, index, &next);
    if (!play->scene.closed)
        play_change_level(play, &next);
    if (!play->scene.closed && next.entry.number == 1)
        scenes_notify(play->scene.stack, "World %d: %s", next.entry.chapter,
                      next.entry.chapter_name);
    level_free(&next.level);
}

void play_rank(Play *play)
{
    multiplayer_rank(&play->multiplayer, play->setup, &play->attempt, 0);
}

const char *play_leave_label(const Play *play)
{
    return play->mode->leave_label ? play->mode->leave_label : "Leave the level";
}

void play_pause(Play *play)
{
    pause_menu_open(play->scene.stack, play->setup, &play->attempt, play_leave_label(play),
                    play->mode->pause_choice ? play->mode->pause_choice(play) : NULL,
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
    if (play_world(play)->tick == 0 || !world_is_live(play_world(play)))
        return;
    play->input.taps |= HOLD_CHECKPOINT;
    play->scene.ticking = true;
}

/* Shift jumps, but it is also on the way to '?'. The jump is then taken back. */
static void undo_shift(Play *play, const Event *event)
{
    const int tick = play_world(play)->tick;
    const bool shifted = event->modifiers & MOD_SHIFT || event->text == '?';
    if (shifted && event->verb == VERB_HELP && play->shift_tick >= 0 &&
        tick - play->shift_tick <= LONGEST_SHIFT_TICKS && !play_world(play)->won &&
        play->input.partner == PARTNER_NOBODY) {
        attempt_take_back(&play->attempt, play->shift_tick);
        rollback_forget(&play->rollback);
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
    if (play->setup->guest && play_world(play)->map->goal != GOAL_NONE &&
        !world_is_pair(play_world(play)) && player_input_preset(event, &number) &&
        (int)number < EMOTE_COUNT)
        guest_emote(play->setup->guest, (int)number);
}

static void on_command(Play *play, const Event *event)
{
    Preset preset = attempt_preset(&play->attempt);
    try_emote(play, event);
    if (play->mode->on_key)
        play->mode->on_key(play, event->verb);
    if (event->verb == VERB_PAUSE || event->verb == VERB_HELP)
        stop_on_settled_tick(play);
    if (!play_world(play)->won && (event->verb == VERB_PAUSE || event->verb == VERB_HELP))
        count_pause(play);
    if (event->verb == VERB_QUIT) /* only a playtest is given this key */
        play->scene.closed = true;
    else if (event->verb == VERB_RESTART)
        play_restart(play);
    else if (event->verb == VERB_TRAIL)
        play->view.trail = !play->view.trail;
    else if (play_world(play)->won)
        play->cheer_ticks = event->key == KEYCODE_ENTER ? CHEER_TICKS : play->cheer_ticks;
    else if (event->verb == VERB_CHECKPOINT && !event->is_held)
        go_to_checkpoint(play);
    else if (event->verb == VERB_SWAP && !event->is_held)
        team_swap(&play->team, play_world(play));
    else if (player_input_signal(&play->input, play_world(play), event))
        play->scene.ticking = true;
    else if (event->verb == VERB_PAUSE)
        play_pause(play);
    else if (event->verb == VERB_HELP)
        help_open(play->scene.stack, play->setup, world_is_pair(play_world(play)));
    else if (play_world(play)->map->goal == GOAL_NONE && !play->mode->is_shared &&
             player_input_preset(event, &preset))
        attempt_switch(&play->attempt, preset);
}

static void on_event(Scene *scene, const Event *event)
{
    Play *play = (Play *)scene;
    const bool was_ticking = scene->ticking;
    play->jumped_ms = event_verb(event) == VERB_JUMP ? event->time_ms : play->jumped_ms;
    if (event->type == EVENT_KEY)
        undo_shift(play, event);
    const World world = rollback_steered(&play->rollback);
    if (!(play->mode->is_shared && event->verb == VERB_REWIND) &&
        team_event(&play->team, &world, event))
        scene->ticking |= event->stroke != STROKE_RELEASE;
    else if (event->type == EVENT_KEY && event->stroke == STROKE_PRESS)
        on_command(play, event);
    play->rollback.is_stale = true;
    if (scene->ticking && !was_ticking && scene_is_on_top(scene) && !play->rollback.lockstep)
        rollback_catch_up(&play->rollback, event);
}

static void cheer(Play *play)
{
    World still = rollback_steered(&play->rollback);
    still.events = 0;
    level_view_step(&play->view, &still);
    play->cheer_ticks++;
}

static void on_tick(Scene *scene, int64_t now_ms)
{
    Play *play = (Play *)scene;
    if (play_world(play)->won)
        cheer(play);
    else if (play->rollback.lockstep)
        tick_with_partner(play, now_ms);
    else if (scene->stack->display.lag_ms > 0 || play->rollback.count > 0)
        rollback_tick(&play->rollback, now_ms);
    else if (run_tick(play, now_ms))
        level_view_step(&play->view, (World[]){rollback_steered(&play->rollback)});
}

static void on_settle(Scene *scene, int64_t until_ms)
{
    settle((Play *)scene, until_ms);
}

static void meet_others(Play *play)
{
    const Activity activity = play->mode->activity ? play->mode->activity : ACTIVITY_PLAYING;
    if (multiplayer_meet(&play->multiplayer, play->setup->profile, activity, &play->attempt) &&
        play->mode->add_rivals)
        play->mode->add_rivals(play);
}

static void after_tick(Scene *scene)
{
    Play *play = (Play *)scene;
    act_on_events(play);
    if (play->cheer_ticks >= CHEER_TICKS) {
        level_view_clear_effects(&play->view);
        play->mode->after_cheer(play);
    }
    meet_others(play);
}

static bool on_poll(Scene *scene, int64_t now_ms)
{
    Play *play = (Play *)scene;
    const bool eases = play->rollback.count == 0 && rollback_ease(&play->rollback);
    const bool changed = (play->mode->poll && play->mode->poll(play)) || eases;
    const bool is_watchful = (play->multiplayer.live.present || play->mode->is_shared) &&
                             !scenes_are_ticking(scene->stack);
    (void)now_ms;
    scene->polling = eases || play->setup->guest || play->mode->poll;
    scene->poll_ms = eases                 ? EASING_POLL_MS
                     : !play->setup->guest ? POLL_MS
                     : is_watchful         ? WATCHFUL_POLL_MS
                                           : QUIET_POLL_MS;
    if (!play->setup->guest)
        return changed;
    meet_others(play);
    return multiplayer_has_changed(&play->multiplayer) || changed;
}

static void on_interrupt(Scene *scene, Interruption cause)
{
    Play *play = (Play *)scene;
    stop_on_settled_tick(play);
    if (play_world(play)->won)
        return;
    if (cause == INTERRUPT_SUSPEND)
        count_pause(play);
    play_pause(play);
}

/* It waits at that tick of the won run, for a move. */
static void practise(Play *play)
{
    Script run = script_copy(&play->attempt.timeline.script);
    play_restart(play);
    play_resume(play, &run, play->practice_tick, RUN_PRACTICE);
    play->scene.ticking = false;
    script_free(&run);
}

static void on_uncover(Scene *scene)
{
    Play *play = (Play *)scene;
    const PlayRequest request = play->request;
    play->request = REQUEST_NONE;
    const World world = rollback_steered(&play->rollback);
    team_resume(&play->team, &world);
    seat_players(play, &world);
    attempt_take_assists(&play->attempt);
    if (request == REQUEST_RESTART)
        play_restart(play);
    else if (request == REQUEST_PRACTICE)
        practise(play);
    else if (request == REQUEST_CHECKPOINT)
        go_to_checkpoint(play);
    else if (request == REQUEST_LEAVE)
        scene->closed = true;
    else if (request >= REQUEST_OF_MODE)
        play->mode->on_request(play, (int)request);
    else if ((int)play->ghost_choice != play->setup->profile->settings.values[SETTING_GHOST])
        choose_ghost(play);
}

static void on_close(Scene *scene)
{
    Play *play = (Play *)scene;
    end_attempt(play);
    if (play->mode->close)
        play->mode->close(play);
    free(play->state);
}

Play *play_open(SceneStack *stack, const PlaySetup *setup, const PackLevel *level, const Mode *mode,
                const void *state, PlayOptions options)
{
    static const SceneKind kind = {.event = on_event,
                                   .tick = on_tick,
                                   .after_tick = after_tick,
                                   .settle = on_settle,
                                   .poll = on_poll,
                                   .layout = play_screen_layout,
                                   .draw = play_screen_draw,
                                   .listen = play_screen_listen,
                                   .interrupt = on_interrupt,
                                   .uncover = on_uncover,
                                   .close = on_close};
    Play *play = scene_push(stack, &kind, sizeof *play);
    play->scene.steered = true;
    play->scene.polling = setup->guest || mode->poll;
    play->setup = setup;
    play->mode = mode;
    play->state = state ? memory_copy(state, mode->state_size) : memory_zeroed(1, mode->state_size);
    play->multiplayer.guest = setup->guest;
    play->recording = options.recording;
    play->input = (PlayerInput){.controls = setup->controls,
                                .settings = &setup->profile->settings,
                                .camera = &play->rollback.seen};
    play->rollback =
        (Rollback){.timeline = &play->attempt.timeline, .input = &play->input, .view = &play->view};
    play->team.first = &play->input;
    player_input_let_go(&play->input);
    start_attempt(play, level, options.ghost);
    return play;
}

Play *play_open_in_pack(SceneStack *stack, const PlaySetup *setup, const Pack *pack, int index,
                        const Mode *mode, const void *state)
{
    PackLevel level;
    Play *play = load(stack, pack, index, &level)
                     ? play_open(stack, setup, &level, mode, state, (PlayOptions){0})
                     : NULL;
    level_free(&level.level);
    return play;
}
