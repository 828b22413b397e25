#include "scenes/race/race.h"

#include "arcade/db/shared_level.h"
#include "scenes/menus/help.h"
#include "scenes/modes/modes.h"
#include "scenes/race/standings.h"
#include "view/art/title_art.h"
#include "view/canvas/bars.h"

enum { RACE_POLL_MS = 100, REFRESH_MS = 250, DAWN = 10 };

/* It lies under the level while a round is run, and shows between rounds. */
typedef struct {
    Scene scene;
    const PlaySetup *setup;
    Standings standings;
    bool is_running; /* the level is open, so if that closes it is the player who has left */
} Race;

static void start_running(Race *race)
{
    const Guest *guest = race->setup->guest;
    const Round *round = &race->standings.round;
    PackLevel level;
    race->is_running = catalogue_load(&guest->catalogue, &round->level, &level);
    if (race->is_running)
        race_round_open(race->scene.stack, race->setup, &level, round);
    level_free(&level.level);
    /* The next one after this, so that they are made in the order in which they are needed. */
    shared_level_order(&guest->catalogue,
                       &(race->is_running ? &race->standings.next : round)->level);
}

static bool on_poll(Scene *scene, int64_t loop_ms)
{
    Race *race = (Race *)scene;
    Guest *guest = race->setup->guest;
    const Round *round = &race->standings.round;
    const int64_t now_ms = wall_clock_ms();
    (void)loop_ms;
    if (race->is_running ? now_ms < round->end_ms && now_ms >= round->id * 1000
                         : now_ms / REFRESH_MS == race->standings.now_ms / REFRESH_MS)
        return false;
    race->standings = standings_read(guest, guest->player.id);
    if (race->is_running || !standings_are_final(&race->standings))
        scene_close_above(scene);
    race->is_running = false;
    guest_show_activity(guest, ACTIVITY_RACING);
    if (!standings_are_final(&race->standings) && scene_is_on_top(scene))
        start_running(race);
    return true;
}

static void draw(const Scene *scene, Canvas *canvas)
{
    const Race *race = (const Race *)scene;
    if (standings_are_final(&race->standings)) {
        standings_draw_final(&race->standings, scene->stack->display.look, canvas);
        return;
    }
    title_art_draw(canvas, scene->stack->display.look, "GRAPNEL", DAWN);
    bars_draw_caption(canvas, INK_TITLE,
                      "The round's level is being made, which takes a few seconds. Esc leaves.");
}

static void on_event(Scene *scene, const Event *event)
{
    const PlaySetup *setup = ((Race *)scene)->setup;
    scene->closed |= event_key(event) == KEYCODE_ESCAPE;
    if (event_verb(event) == VERB_HELP)
        help_open(scene->stack, setup);
}

static void on_uncover(Scene *scene)
{
    scene->closed |= ((Race *)scene)->is_running;
}

static void on_close(Scene *scene)
{
    guest_show_activity(((Race *)scene)->setup->guest, ACTIVITY_MENUS);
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
