#include "support/far_pilot.h"

#include "solve/pilot.h"
#include "solve/typist.h"

enum {
    LONGEST_STRETCH_TICKS = 15 * TICKS_PER_SECOND,
    SHOWING_TICKS = 5,
    TAP_TICKS = 4,
    DOUBLE_TAP_TICKS = 6,
    PATIENT_TICKS = 60 /* for which it holds a direction before it tries again */
};

typedef struct {
    Pilot pilot;
    unsigned held;
    int thrown_tick, run_tick; /* when it last pressed those */
    int sure_from;             /* the tick by which its last press has shown */
} FarPilot;

static bool has_passed(const World *world, const World *start)
{
    return world->won || (world->checkpoint != start->checkpoint && world->body.grounded);
}

static bool passes_by_rope(const Stretch *stretch, Manner manner)
{
    Pilot pilot = {.world = stretch->start, .manner = manner, .way = stretch->way};
    bool swung = false;
    for (int tick = 0; tick < LONGEST_STRETCH_TICKS && !pilot.world.dead_ticks; tick++) {
        pilot_step(&pilot);
        swung |= pilot.world.rope.held;
        if (has_passed(&pilot.world, &stretch->start))
            return swung;
    }
    return false;
}

static const char *run_key(const Pilot *pilot)
{
    return pilot->way > 0 ? RIGHT : LEFT;
}

static void set_key(FarGame *far, FarPilot *player, unsigned hold, const char *key, bool is_down)
{
    if (is_down != ((player->held & hold) != 0))
        far_game_key(far, key, is_down ? STROKE_PRESS : STROKE_RELEASE);
    player->held = is_down ? player->held | hold : player->held & ~hold;
}

/*
 * Like a person, it knows what it has just pressed. Until that has had time to show, it goes by
 * what it expects and not by the frames.
 */
static void react(FarGame *far, FarPilot *player)
{
    const int showing_ticks =
        SHOWING_TICKS + (far->link.trip_ms + far->link.jitter_ms) * TICKS_PER_SECOND / 1000;
    Pilot *pilot = &player->pilot;
    if (far->seen.clock >= player->sure_from) {
        pilot->waited = far->seen.world.rope.held && !pilot->world.rope.held ? 0 : pilot->waited;
        pilot->world = far->seen.world;
        pilot->world.tick = far->seen.clock;
        pilot->world.last.held = player->held;
        /* A guessed run may have stopped, at a ledge or for want of repeats. */
        if (!far->has_releases && pilot->world.body.grounded && !actions_x(far->seen.world.last) &&
            far->seen.clock > player->run_tick + PATIENT_TICKS) {
            far_game_key(far, run_key(pilot), STROKE_PRESS);
            player->run_tick = far->seen.clock;
        }
    }
    while (pilot->world.tick <= far->seen.clock && !pilot->world.won) {
        if (player->run_tick && pilot->world.tick == player->run_tick + DOUBLE_TAP_TICKS)
            far_game_key(far, run_key(pilot), STROKE_PRESS);
        pilot_step(pilot);
        const unsigned wanted = pilot->world.last.held;
        if (wanted & ~player->held & (HOLD_JUMP | HOLD_ROPE))
            player->sure_from = far->seen.clock + showing_ticks;
        set_key(far, player, HOLD_UP, UP, wanted & HOLD_UP);
        set_key(far, player, HOLD_JUMP, " ", wanted & HOLD_JUMP);
        player->thrown_tick = wanted & HOLD_ROPE ? pilot->world.tick : player->thrown_tick;
        set_key(far, player, HOLD_ROPE, "x",
                player->thrown_tick && pilot->world.tick < player->thrown_tick + TAP_TICKS);
    }
}

static void try_stretch(PilotScore *score, FarGame *far, const Stretch *stretch, Manner manner)
{
    Timeline *timeline = &far->play->attempt.timeline;
    const World *world = &timeline->now.world;
    World start = stretch->start;
    start.map = world->map;
    start.tick = 0;
    timeline->start.world = timeline->now.world = start;
    FarPilot player = {.pilot = {.manner = manner, .way = stretch->way}};
    const char *way = run_key(&player.pilot);
    far->game->controls.timing.holds_doubles = true;
    if (!far->has_releases) { /* a double tap, to run at once */
        far_game_key(far, way, STROKE_PRESS);
        far_game_wait(far, 100);
    }
    far_game_key(far, way, STROKE_PRESS);
    for (int clock = 0; !has_passed(world, &start) && world->deaths == start.deaths &&
                        world->tick < LONGEST_STRETCH_TICKS &&
                        far->play->scene.stack->depth == 1;) {
        if (far_game_step(far) && far->seen.clock > clock) {
            clock = far->seen.clock;
            react(far, &player);
        }
    }
    score->tries++;
    score->passes += has_passed(world, &start) && world->deaths == start.deaths;
    for (Playback run = timeline->start; playback_step(&run, &timeline->script);) {
        score->releases += (run.world.events & DID_LET_GO) != 0;
        score->clean_releases += (run.world.events & DID_CLEAN_RELEASE) != 0;
    }
}

PilotScore far_pilot_score(FarLink link, bool has_releases, bool makes_up, int every)
{
    const Manner manners[] = {careful_manner, {18, 7, 5}, {10, 1, 3}};
    PilotScore score = {0};
    int found = 0;
    for (int index = 0; index < pack_length(campaign_pack()); index++) {
        const PackLevel level = {.level = *level_from(shipped_text(index))};
        const Tuning tuning = level_own_tuning(&level.level);
        const World start = world_start(&level.level.map, &tuning);
        int count = 0;
        Stretch *stretches =
            at_end(stretches_of(&start, script_from(shipped(index)->route, tuning), &count), free);
        for (int i = 0; i < count * COUNT_OF(manners); i++) {
            const Stretch *stretch = &stretches[i / COUNT_OF(manners)];
            const Manner manner = manners[i % COUNT_OF(manners)];
            if (!passes_by_rope(stretch, manner) || found++ % every)
                continue;
            FarGame *far = far_game_open(&level, link, has_releases, (uint64_t)found);
            far->lag.choice = makes_up ? LAG_AUTO : 0;
            try_stretch(&score, far, stretch, manner);
        }
    }
    return score;
}
