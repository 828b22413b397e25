#include "support/far_pilot.h"

#include "solve/typist.h"

enum {
    SHOWING_TICKS = 5,
    TAP_TICKS = 4,
    DOUBLE_TAP_TICKS = 6,
    PATIENT_TICKS = 60 /* for which it holds a direction before it tries again */
};

static Manner manner_numbered(int number)
{
    const Manner manners[MANNER_COUNT] = {careful_manner, {18, 7, 5}, {10, 1, 3}};
    return manners[number];
}

FarPilot far_pilot_new(Keyboard *keyboard, FarLink link, int manner, int way)
{
    return (FarPilot){.pilot = {.manner = manner_numbered(manner), .way = way},
                      .keyboard = keyboard,
                      .showing_ticks = SHOWING_TICKS +
                                       (link.trip_ms + link.jitter_ms) * TICKS_PER_SECOND / 1000};
}

bool far_pilot_has_passed(const World *world, const World *start)
{
    return world->won || (world->checkpoint != start->checkpoint && world->hero.body.grounded);
}

bool far_pilot_has_a_try(const World *start, int manner, int way)
{
    Pilot pilot = {.world = *start, .manner = manner_numbered(manner), .way = way};
    bool swung = false;
    for (int tick = 0; tick < LONGEST_STRETCH_TICKS && !pilot.world.dead_ticks; tick++) {
        pilot_step(&pilot);
        swung |= pilot.world.hero.rope.held;
        if (far_pilot_has_passed(&pilot.world, start))
            return swung;
    }
    return false;
}

const char *far_pilot_run_key(const FarPilot *player)
{
    return player->pilot.way > 0 ? RIGHT : LEFT;
}

static void set_key(FarPilot *player, unsigned hold, const char *key, bool is_down)
{
    if (is_down != ((player->held & hold) != 0))
        keyboard_key(player->keyboard, key, is_down ? STROKE_PRESS : STROKE_RELEASE);
    player->held = is_down ? player->held | hold : player->held & ~hold;
}

/*
 * Like a person, it knows what it has just pressed. Until that has had time to show, it goes by
 * what it expects and not by the frames.
 */
void far_pilot_react(FarPilot *player, const World *seen, int clock)
{
    Pilot *pilot = &player->pilot;
    if (clock >= player->sure_from) {
        pilot->waited = seen->hero.rope.held && !pilot->world.hero.rope.held ? 0 : pilot->waited;
        pilot->world = *seen;
        pilot->world.tick = clock;
        pilot->world.hero.last.held = player->held;
        /* A guessed run may have stopped, at a ledge or for want of repeats. */
        if (!player->keyboard->has_releases && seen->hero.body.grounded &&
            !actions_x(seen->hero.last) && clock > player->run_tick + PATIENT_TICKS) {
            keyboard_key(player->keyboard, far_pilot_run_key(player), STROKE_PRESS);
            player->run_tick = clock;
        }
    }
    while (pilot->world.tick <= clock && !pilot->world.won) {
        if (player->run_tick && pilot->world.tick == player->run_tick + DOUBLE_TAP_TICKS)
            keyboard_key(player->keyboard, far_pilot_run_key(player), STROKE_PRESS);
        pilot_step(pilot);
        const unsigned wanted = pilot->world.hero.last.held;
        if (wanted & ~player->held & (HOLD_JUMP | HOLD_ROPE))
            player->sure_from = clock + player->showing_ticks;
        set_key(player, HOLD_UP, UP, wanted & HOLD_UP);
        set_key(player, HOLD_JUMP, " ", wanted & HOLD_JUMP);
        player->thrown_tick = wanted & HOLD_ROPE ? pilot->world.tick : player->thrown_tick;
        set_key(player, HOLD_ROPE, "x",
                player->thrown_tick && pilot->world.tick < player->thrown_tick + TAP_TICKS);
    }
}

void pilot_score_add(PilotScore *score, Playback run, const Script *script)
{
    const World start = run.world;
    while (!run.world.dead_ticks && !far_pilot_has_passed(&run.world, &start) &&
           playback_step(&run, script)) {
        score->releases += (run.world.events & DID_LET_GO) != 0;
        score->clean_releases += (run.world.events & DID_CLEAN_RELEASE) != 0;
    }
    score->tries++;
    score->passes += !run.world.dead_ticks && far_pilot_has_passed(&run.world, &start);
}

static void try_stretch(PilotScore *score, FarGame *far, const Stretch *stretch, int manner)
{
    Timeline *timeline = &far->play->attempt.timeline;
    const World *world = &timeline->now.world;
    World start = stretch->start;
    start.map = world->map;
    start.tick = 0;
    timeline->start.world = timeline->now.world = start;
    FarPilot player = far_pilot_new(&far->keyboard, far->link, manner, stretch->way);
    far->game->controls.timing.holds_doubles = true;
    if (!far->keyboard.has_releases) { /* a double tap, to run at once */
        far_game_key(far, far_pilot_run_key(&player), STROKE_PRESS);
        far_game_wait(far, 100);
    }
    far_game_key(far, far_pilot_run_key(&player), STROKE_PRESS);
    for (int clock = 0; !far_pilot_has_passed(world, &start) && world->deaths == start.deaths &&
                        world->tick < LONGEST_STRETCH_TICKS &&
                        far->play->scene.stack->depth == 1;) {
        if (far_game_step(far) && far->seen.clock > clock) {
            clock = far->seen.clock;
            far_pilot_react(&player, &far->seen.world, clock);
        }
    }
    pilot_score_add(score, timeline->start, &timeline->script);
}

PilotScore far_pilot_score(FarLink link, bool has_releases)
{
    PilotScore score = {0};
    int found = 0;
    for (int index = 0; index < pack_length(campaign_pack()); index++) {
        const PackLevel level = {.level = *level_from(shipped_text(index))};
        const Tuning tuning = level_own_tuning(&level.level);
        const World start = world_start(&level.level.map, &tuning);
        int count = 0;
        Stretch *stretches =
            at_end(stretches_of(&start, script_from(shipped(index)->route, tuning), &count), free);
        for (int i = 0; i < count * MANNER_COUNT; i++) {
            const Stretch *stretch = &stretches[i / MANNER_COUNT];
            if (far_pilot_has_a_try(&stretch->start, i % MANNER_COUNT, stretch->way) &&
                found++ % 2 == 0)
                try_stretch(&score, far_game_open(&level, link, has_releases, (uint64_t)found),
                            stretch, i % MANNER_COUNT);
        }
    }
    return score;
}
