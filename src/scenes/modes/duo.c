/* A level for two, shared with another guest. arcade/tie.h says how the two games keep together. */
#include "game/unlocks.h"
#include "scenes/modes/modes.h"
#include "scenes/play/win_panel.h"

enum { REQUEST_NEXT_LEVEL = REQUEST_OF_MODE };
/* After a pause, for both to find their keys; and before one may go on without the other. */
enum { READY_TICKS = 90, PATIENCE_MS = 3000 };

typedef struct {
    Tie *tie;
    Lockstep lockstep;
    bool must_lead;     /* this game has begun a run that the partner has not been given */
    int64_t waiting_ms; /* since when the partner has been paused or gone; or 0 */
} Duo;

static const char *name_of(const Duo *duo)
{
    return duo->tie->partner.presence.name;
}

static bool is_alone(const Play *play)
{
    return !play->rollback.lockstep;
}

static bool is_partner_ready(const Duo *duo)
{
    return duo->tie->is_there && !(duo->tie->theirs.flags & BELAY_PAUSED);
}

static void publish(Play *play, bool is_paused)
{
    Duo *duo = play->state;
    Belay *own = tie_own(duo->tie);
    own->flags = BELAY_IN_LEVEL | (is_paused ? BELAY_PAUSED : 0U) |
                 (play->attempt.kind != RUN_FAIR ? BELAY_PRACTICE : 0U);
    own->actions = duo->lockstep.own;
    guest_show_belay(duo->tie->guest);
}

static void exchange(Play *play)
{
    Duo *duo = play->state;
    Lockstep *lockstep = &duo->lockstep;
    const Belay *theirs = &duo->tie->theirs;
    const int64_t now_ms = wall_clock_ms();
    const bool is_paused = !scene_is_on_top(&play->scene) || !scenes_fit(play->scene.stack);
    tie_read(duo->tie);
    const bool is_in_step = !duo->must_lead && tie_is_in_step(duo->tie);
    if (is_in_step) {
        action_list_take(&lockstep->partners, &theirs->actions, play_world(play)->tick);
        if (theirs->flags & BELAY_PRACTICE)
            play->attempt.kind = RUN_PRACTICE;
    }
    if (!duo->must_lead)
        publish(play, is_paused);

    duo->waiting_ms = is_partner_ready(duo) ? 0 : duo->waiting_ms ? duo->waiting_ms : now_ms;
    lockstep->is_held =
        is_paused || !is_in_step || !is_partner_ready(duo) || theirs->flags & BELAY_WON_ALONE;
    if (lockstep->is_held && lockstep->own.count > 0)
        lockstep->ready_ticks = READY_TICKS;
    play->scene.ticking |= lockstep->partners.count > 0;
}

/* At the attempt's present tick, with no tick open. */
static void start_lockstep(Play *play)
{
    Duo *duo = play->state;
    const ActionList empty = action_list_from(play_world(play)->tick);
    duo->lockstep = (Lockstep){empty, empty, true, empty.count > 0 ? READY_TICKS : 0};
    play->rollback.lockstep = &duo->lockstep;
    play->input.partner = PARTNER_AFAR;
    play->input.climber = tie_own(duo->tie)->climber;
}

static void lead(Play *play)
{
    Duo *duo = play->state;
    Message why;
    duo->must_lead = false;
    if (tie_lead(duo->tie, &play->attempt, tie_own(duo->tie)->climber, &why)) {
        start_lockstep(play);
        return;
    }
    guest_log(duo->tie->guest, "error for", why.text);
    scenes_notify(play->scene.stack, "Sorry, the arcade cannot share a level just now.");
    play->scene.closed = true;
}

static void go_on_from(Play *play, const Replay *replay)
{
    if (replay->claim.ticks > 0)
        play_resume(play, &replay->script, replay->claim.ticks, replay->kind);
    ((Duo *)play->state)->must_lead = false;
    start_lockstep(play);
    play->input.is_away = replay->claim.ticks > 0;
}

static void follow(Play *play)
{
    Duo *duo = play->state;
    Replay replay;
    scene_close_above(&play->scene);
    duo->must_lead = true; /* so that the old run's end is not published as part of the new one */
    if (tie_follow(duo->tie, &replay)) {
        PackLevel level = catalogue_level_of_replay(play->setup->catalogue, &replay);
        play_change_level(play, &level);
        go_on_from(play, &replay);
        level_free(&level.level);
    } else {
        scenes_notify(play->scene.stack, "%s has left the level.", name_of(duo));
        play->scene.closed = true;
    }
    replay_free(&replay);
}

/* One who has come back takes the run as it is. What they had not settled, they were left for. */
static void hand_over(Play *play)
{
    ((Duo *)play->state)->must_lead = true;
    play_end_lockstep(play);
    lead(play);
}

static bool on_poll(Play *play)
{
    Duo *duo = play->state;
    Tie *tie = duo->tie;
    const bool was_there = tie->is_there;
    const bool was_held = duo->lockstep.is_held;
    tie_look(tie, false);
    if (is_alone(play) && play_world(play)->tick > 0)
        play->attempt.kind = RUN_PRACTICE;
    if (tie_has_new_run(tie) && !duo->must_lead)
        follow(play);
    else if (duo->must_lead)
        lead(play);
    else if (!play_world(play)->won && (is_alone(play) ? is_partner_ready(duo) : tie_owes_run(tie)))
        hand_over(play);
    else if (!is_alone(play))
        play_settle_with_partner(play);
    return was_there != tie->is_there || was_held || duo->lockstep.is_held;
}

/* No tick opens until the next poll has led the new run. */
static void begin_run(Play *play)
{
    Duo *duo = play->state;
    duo->lockstep = (Lockstep){.is_held = true};
    duo->must_lead = !is_alone(play);
}

static bool may_go_on_alone(const Duo *duo)
{
    return duo->waiting_ms &&
           (!duo->tie->is_there || wall_clock_ms() - duo->waiting_ms >= PATIENCE_MS);
}

static void on_key(Play *play, Verb verb)
{
    if (verb != VERB_SWAP || is_alone(play) || play_world(play)->won ||
        !may_go_on_alone(play->state))
        return;
    play_end_lockstep(play);
    play->attempt.kind = RUN_PRACTICE;
    play->input.climber = !play->input.climber; /* which the same key then changes back */
}

static void on_win(Play *play)
{
    Tie *tie = ((Duo *)play->state)->tie;
    if (is_alone(play)) {
        play->attempt.kind = RUN_PRACTICE;
        tie_own(tie)->flags |= BELAY_WON_ALONE;
        guest_show_belay(tie->guest);
    }
    play_rank(play);
}

static void write_hud(const Play *play, ModeHud *hud)
{
    const Duo *duo = play->state;
    const char *name = name_of(duo);
    const char *offer = may_go_on_alone(duo) ? " Wait, or {swap} goes on alone." : "";
    if (is_alone(play) || play_world(play)->won || !scene_is_on_top(&play->scene))
        return;
    if (!duo->tie->is_there)
        message_set(&hud->caption, "%s has dropped, and can come back.%s", name, offer);
    else if (duo->tie->theirs.flags & BELAY_WON_ALONE)
        message_set(&hud->caption, "%s went on alone, and won. {restart} starts you both again.",
                    name);
    else if (!is_partner_ready(duo))
        message_set(&hud->caption, "%s has paused.%s", name, offer);
    else if (duo->lockstep.ready_ticks > 0)
        message_set(&hud->caption, "Get ready...");
    else if (play->rollback.count >= MOST_AHEAD_TICKS)
        message_set(&hud->caption, "Waiting for %s...", name);
    else if (duo->lockstep.own.count == 0)
        message_set(&hud->caption, "You are the @, and %s is the &. 1 go, 2 wait, 3 here, 4 count.",
                    name);
}

static int next_level(const Play *play)
{
    const Pack *pack = play->attempt.played.pack;
    return pack == duo_pack() ? unlocks_level_after(pack, play_index_in_pack(play)) : -1;
}

static void add_way_on(Menu *menu, const Play *play)
{
    if (next_level(play) >= 0)
        menu_add(menu, REQUEST_NEXT_LEVEL, "Next level", "");
    else
        menu_add(menu, REQUEST_LEAVE, play_leave_label(play), "");
}

static void on_request(Play *play, int request)
{
    (void)request;
    play_go_to(play, next_level(play));
}

static Play *open_level(SceneStack *stack, const PlaySetup *setup, Tie *tie, const PackLevel *level)
{
    static const Mode mode = {.state_size = sizeof(Duo),
                              .saves = SAVE_RESULTS,
                              .is_shared = true,
                              .leave_label = "Choose another level",
                              .on_level = begin_run,
                              .on_win = on_win,
                              .after_cheer = win_panel_open,
                              .add_to_win_panel = add_way_on,
                              .on_restart = begin_run,
                              .on_request = on_request,
                              .poll = on_poll,
                              .exchange = exchange,
                              .on_key = on_key,
                              .write_hud = write_hud};
    scenes_drop_seen_notice(stack);
    Play *play = play_open(stack, setup, level, &mode, &(Duo){.tie = tie}, (PlayOptions){0});
    play->view.partner_name = name_of(play->state);
    return play;
}

void duo_lead(SceneStack *stack, const PlaySetup *setup, Tie *tie, const PackLevel *level)
{
    lead(open_level(stack, setup, tie, level));
}

void duo_follow(SceneStack *stack, const PlaySetup *setup, Tie *tie)
{
    Replay replay;
    if (tie_follow(tie, &replay)) {
        PackLevel level = catalogue_level_of_replay(setup->catalogue, &replay);
        go_on_from(open_level(stack, setup, tie, &level), &replay);
        level_free(&level.level);
    }
    replay_free(&replay);
}
