#include "scenes/race/race.h"

#include "arcade/db/shared_level.h"
#include "scenes/menus/help.h"
#include "scenes/modes/modes.h"
#include "scenes/race/countdown.h"
#include "scenes/race/room_menu.h"
#include "scenes/race/standings.h"
#include "view/art/title_art.h"
#include "view/canvas/bars.h"

enum { RACE_POLL_MS = 100, REFRESH_MS = 250, DAWN = 10 };

/* It lies under the level or the lobby, and shows between rounds. */
typedef struct {
    Scene scene;
    const PlaySetup *setup;
    Standings standings;
    bool is_covered;  /* by one of those two, so if that closes it is the player who has left */
    bool is_changing; /* it has closed what was above it, to open what the new phase needs */
    bool shows_podium;
} Race;

static void open_level(Race *race)
{
    Guest *guest = race->setup->guest;
    const RaceState *state = &race->standings.race;
    PackLevel level;
    if (guest->should_reload || state->round.level.origin == ORIGIN_PACK)
        guest_reload(guest);
    race->is_covered =
        rounds_load_level(&guest->database, &guest->catalogue, &state->round, &level);
    if (race->is_covered)
        race_round_open(race->scene.stack, race->setup, &level, state);
    if (race->is_covered && state->now_ms < state->round.start_ms)
        countdown_open(race->scene.stack, &state->round.start_ms);
    level_free(&level.level);
}

/* The level after this one is ordered now, so that it is ready in time. */
static void show_phase(Race *race)
{
    Guest *guest = race->setup->guest;
    const RaceState *state = &race->standings.race;
    race->is_changing = false;
    guest_show_activity(guest, ACTIVITY_RACING);
    if (state->phase == RACE_RACING) {
        open_level(race);
    } else if (state->phase == RACE_LOBBY && !race->shows_podium) {
        race->is_covered = true;
        room_menu_open(race->scene.stack, race->setup);
    }
    if (state->phase == RACE_RACING || state->phase == RACE_LOBBY)
        shared_level_order(&guest->catalogue, (LevelId[]){racing_next_round(guest, state).level});
}

/* One who has stalled may find it closed. False, with a notice, if they cannot stay. */
static bool stay_in_room(Race *race, RaceState *state)
{
    Guest *guest = race->setup->guest;
    const Room before = race->standings.race.room;
    Message why;
    if (!state->room.id || rooms_has_sent_out(&guest->database, state->room.id, guest->player.id)) {
        if (!racing_enter_room(guest, before.match.room, &why)) {
            scenes_notify(race->scene.stack, "%s", why.text);
            return false;
        }
        *state = racing_read(guest, guest->presence.room);
    }
    racing_mind_room(guest, &state->room);
    if (before.id && before.owner != state->room.owner && state->room.owner == guest->player.id)
        scenes_notify(race->scene.stack, "The room is yours now.");
    return true;
}

static bool is_taken_down(Guest *guest, const Round *round)
{
    const Shelf shelf = guest_shelf(guest);
    return round->level.origin == ORIGIN_WORKSHOP &&
           works_find(&shelf, work_code_of(round->level.name)).state == WORK_HIDDEN;
}

static bool on_poll(Scene *scene, int64_t loop_ms)
{
    Race *race = (Race *)scene;
    Guest *guest = race->setup->guest;
    const RaceState before = race->standings.race;
    (void)loop_ms;
    RaceState state = racing_read(guest, guest->presence.room);
    if (guest->database.has_failed)
        return false;
    if (guest->presence.room && !stay_in_room(race, &state))
        return scene->closed = true;
    const bool is_due = state.now_ms / REFRESH_MS != before.now_ms / REFRESH_MS;
    if (state.phase == RACE_WAITING && !race->is_covered && scene_is_on_top(scene) &&
        (is_due || before.phase != RACE_WAITING)) {
        racing_begin_round(guest, &state);
        state = racing_read(guest, guest->presence.room);
    }
    const bool has_changed =
        !before.now_ms || state.phase != before.phase || state.round.id != before.round.id;
    if (!has_changed && race->is_covered) {
        race->standings.race = state;
        return false;
    }
    if (!has_changed && !is_due)
        return false;
    race->standings = standings_read(guest, &state, guest->player.id);
    if (has_changed) {
        race->shows_podium = before.now_ms && standings_have_podium(&race->standings);
        race->is_covered = false;
        race->is_changing = true;
        if (before.now_ms)
            scenes_drop_seen_notice(scene->stack);
        if (before.phase == RACE_RACING && is_taken_down(guest, &before.round))
            scenes_notify(scene->stack, "The host has taken that level down.");
        scene_close_above(scene);
    }
    if (race->is_changing && scene_is_on_top(scene))
        show_phase(race);
    return true;
}

static void draw(const Scene *scene, Canvas *canvas)
{
    const Race *race = (const Race *)scene;
    const RaceState *state = &race->standings.race;
    const Look look = scene->stack->display.look;
    if (race->shows_podium) {
        standings_draw_podium(&race->standings, "Enter goes back to the room.", look, canvas);
    } else if (state->phase == RACE_STANDINGS) {
        standings_draw_final(&race->standings,
                             state->room.id ? "Enter opens the room's menu." : "Esc leaves.", look,
                             canvas);
    } else {
        title_art_draw(canvas, look, "GRAPNEL", DAWN);
        if (state->phase != RACE_LOBBY)
            bars_draw_caption(
                canvas, INK_TITLE,
                "The round's level is being made, which takes a few seconds. Esc leaves.");
    }
}

static void on_event(Scene *scene, const Event *event)
{
    Race *race = (Race *)scene;
    const uint32_t key = event->stroke == STROKE_PRESS ? event_key(event) : 0;
    if (race->shows_podium && (key == KEYCODE_ENTER || key == KEYCODE_ESCAPE)) {
        race->shows_podium = false;
        show_phase(race);
    } else if (key == KEYCODE_ENTER && race->standings.race.room.id) {
        room_menu_open(scene->stack, race->setup);
    } else if (key == KEYCODE_ESCAPE) {
        scene->closed = true;
    } else if (event_verb(event) == VERB_HELP) {
        help_open(scene->stack, race->setup, false);
    }
}

static void on_uncover(Scene *scene)
{
    Race *race = (Race *)scene;
    if (race->is_changing)
        show_phase(race);
    else
        scene->closed |= race->is_covered;
}

static void on_close(Scene *scene)
{
    Guest *guest = ((Race *)scene)->setup->guest;
    guest_show_room(guest, 0);
    guest_show_activity(guest, ACTIVITY_MENUS);
}

void race_open(SceneStack *stack, const PlaySetup *setup)
{
    static const SceneKind kind = {
        .event = on_event, .poll = on_poll, .draw = draw, .uncover = on_uncover, .close = on_close};
    Race *race = scene_push(stack, &kind, sizeof *race);
    race->setup = setup;
    race->scene.polling = true;
    race->scene.poll_ms = RACE_POLL_MS;
    on_poll(&race->scene, 0);
}
