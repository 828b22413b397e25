#include "scenes/play/play_screen.h"

#include "input/stick_aim.h"
#include "scenes/hud.h"

static void follow_stick(Play *play)
{
    const Vec way = play->setup->controls->pad_aim;
    play->view.mark.is_aimed = vec_length(way) > 0;
    if (play->view.mark.is_aimed)
        play->view.mark.aim = stick_aim_point(&play->shown, way);
}

void play_screen_layout(Scene *scene)
{
    Play *play = (Play *)scene;
    const Display *display = &scene->stack->display;
    play->view.run_marks = guess_unattended_run(&play->setup->controls->keys.guess);
    play->view.rivals = &play->multiplayer.rivals;
    play->view.emote = multiplayer_emote(&play->multiplayer);
    play->shown = rollback_shown(&play->rollback);
    follow_stick(play);
    const Rect frame = bars_frame(display->screen);
    Look look = display->look;
    scene->has_two_players = play->view.shows_both_releases = play->input.partner == PARTNER_BESIDE;
    if (scene->has_two_players && look.zoom != ZOOM_AUTO) /* so that both fit */
        look.zoom = min_int(look.zoom, camera_zoom_for(ZOOM_AUTO, frame));
    level_view_layout(&play->view, &play->shown, frame, look);
    rollback_finish_frame(&play->rollback, &play->shown);
    scene->stack->keep_clear = level_view_player_cell(&play->view, &play->shown);
}

static void write_note(Buffer *note, const Play *play, const ModeHud *of_mode)
{
    const int others = play->multiplayer.live.present;
    const Attempt *attempt = &play->attempt;
    const bool has_goal = play_world(play)->map->goal != GOAL_NONE;
    if (play->view.run_marks && !world_is_pair(play_world(play)))
        bindings_expand(note, &play->setup->profile->settings.bindings,
                        "running on; {down} stops  ");
    if (others && !of_mode->note.length)
        buffer_printf(note, "%d other%s here  ", others, others == 1 ? "" : "s");
    buffer_puts(note, buffer_text(&of_mode->note));
    if (!has_goal || attempt_preset(attempt) < PRESET_MODERN ||
        attempt_preset(attempt) != level_preset(attempt_level(attempt), NULL))
        buffer_printf(note, "%s  ", preset_names[attempt_preset(attempt)]);
    if (has_goal && attempt->kind != RUN_FAIR)
        buffer_printf(note, "%s  ", run_kind_names[attempt->kind]);
    if (play->ghost)
        buffer_printf(note, "ghost %+.1f  ", (double)play->ghost->gap_ticks / TICKS_PER_SECOND);
    buffer_truncate(note, note->length - 2);
}

static const char *caption_of(const Play *play, const Message *of_mode)
{
    if (play->rewinding)
        return "<< rewinding";
    if (play->mode->is_shared && of_mode->text[0])
        return of_mode->text;
    if (play->input.partner == PARTNER_BESIDE && play_world(play)->tick == 0)
        return play->setup->controls->pad_count > 0
                   ? "The & has the newest gamepad, and the @ has the keys and any other pad."
                   : "@ has {up} {left} {down} {right}, {jump} and {rope}.  & "
                     "has " SECOND_PLAYER_KEYS;
    if (!play->scene.ticking && play_world(play)->events & DID_RESPAWN)
        return "It is not safe to stand here. Move when you are ready.";
    if (!play->scene.ticking && play_world(play)->tick > 0)
        return "Move to play on from here, or {rewind} to rewind further";
    if (play_world(play)->tick == MAX_RUN_TICKS)
        return "A run can last 24 hours, and this one has. {restart} starts again.";
    if (of_mode->text[0])
        return of_mode->text;
    return world_is_pair(play_world(play)) && play->input.partner == PARTNER_NOBODY &&
                   play_world(play)->tick == 0
               ? "You steer both climbers in turn. {swap} changes climber."
               : NULL;
}

void play_screen_draw(const Scene *scene, Canvas *canvas)
{
    const Play *play = (const Play *)scene;
    Buffer note = {0};
    ModeHud of_mode = {0};
    if (play->mode->write_hud)
        play->mode->write_hud(play, &of_mode);
    write_note(&note, play, &of_mode);
    Bindings keys = hud_keys(&play->setup->profile->settings, play->setup->controls);
    if (play->input.partner == PARTNER_BESIDE)
        team_take_keys(play->setup->controls, &keys);
    const Hud hud = {&keys,
                     play_world(play)->won ? "" : hud_running_hint(play->setup->controls),
                     buffer_text(&note),
                     caption_of(play, &of_mode.caption),
                     &play->splits,
                     of_mode.earlier_ticks + play->rollback.clock - play->shown.tick};
    hud_draw(&hud, &play->view, &play->shown, canvas);
    if (play->mode->draw)
        play->mode->draw(play, canvas);
    buffer_free(&of_mode.note);
    buffer_free(&note);
}

Soundscape play_screen_listen(Scene *scene)
{
    Play *play = (Play *)scene;
    const Rollback *rollback = &play->rollback;
    return hud_listen(scene, &play->view, rollback->count ? &rollback->world : &play->shown);
}
