/*
 * Over a slow link the real run is a round trip behind the clock, since a key may yet arrive for
 * any tick since then. Those ticks are open. The screen shows a forecast of them, in which the keys
 * stay as they are, and which is made again whenever that proves wrong.
 *
 * With a partner at another terminal, a tick stays open until both have settled their actions.
 */
#pragma once

#include "run/action_list.h"
#include "run/timeline.h"
#include "scenes/player_input.h"
#include "view/world/level_view.h"

enum { MAX_OPEN_TICKS = 48, REWIND_SPEED = 2 };

typedef struct {
    int64_t time_ms;
    Actions actions; /* that were forecast */
    unsigned events; /* that have been shown */
    Camera camera;   /* of its frame; zeroed if it had none */
} OpenTick;

/* What two games have told each other. */
typedef struct {
    ActionList own, partners;
    bool is_held;    /* no tick may open */
    int ready_ticks; /* that the clock waits for once it is no longer held */
} Lockstep;

/* Set the three pointers, which are to the settled run and its picture, and zero the rest. */
typedef struct {
    const Timeline *timeline;
    const PlayerInput *input;
    LevelView *view;
    Lockstep *lockstep; /* while the partner is afar; else NULL */

    OpenTick ticks[MAX_OPEN_TICKS]; /* oldest first */
    int count;
    Camera seen; /* of the last frame that has settled */

    World world; /* the forecast, which stops short of a death or a win */
    Controls controls;
    PlayerInput steering;
    unsigned stopped_by; /* DID_DIE, DID_WIN, or DID_RESPAWN to wait for a key; or 0 */
    bool is_stale;
    int tick;                /* that the forecast would have reached without a death */
    int clock;               /* the latest that has been shown */
    Vec slips[MAX_CLIMBERS]; /* from each body to where it is drawn, by their numbers */
} Rollback;

/* Opens one more tick, and shows it. */
void rollback_tick(Rollback *rollback, int64_t now_ms);
/* Opens the ticks that have gone by since a key that set the level going. */
void rollback_catch_up(Rollback *rollback, const Event *key);
/* The world that the player's next actions will be settled in, with their climber as its hero. */
World rollback_steered(const Rollback *rollback);
/* Takes the oldest open tick away, once the settled run has played it, and shows what counted. */
void rollback_settle(Rollback *rollback, unsigned events);
/* Drops the open ticks, which the player had not seen. The clock waits for the run to catch up. */
void rollback_stop(Rollback *rollback);
/* The same, but the clock goes back. */
void rollback_forget(Rollback *rollback);
/* Slides the hero a tick's worth toward their place. False if they were there. */
bool rollback_ease(Rollback *rollback);

/* These three are for a lockstep. The first opens whatever ticks are due, on the clock that the two
 * share: whichever is behind catches up, and one that is too far ahead waits. */
void rollback_keep_pace(Rollback *rollback, int64_t now_ms);
/* Takes the player's own actions for each tick that no key of theirs can still reach. */
void rollback_settle_own(Rollback *rollback, PlayerInput *input, int64_t until_ms);
/* Whether both have settled the oldest open tick, and with what. */
bool rollback_is_agreed(const Rollback *rollback, TeamActions *actions);

/* The world to show, with only the prizes that are settled. */
World rollback_shown(Rollback *rollback);
/* Once the view is laid out for that world: notes its camera, and eases the hero to their place. */
void rollback_finish_frame(Rollback *rollback, World *shown);
