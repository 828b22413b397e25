/*
 * All that changes while a level is played. A World is plain data, so a copy is a snapshot.
 * Between steps its tuning may be replaced at will. step.h starts one and advances it.
 */
#pragma once

#include <assert.h>
#include <stdint.h>

#include "core/actions.h"
#include "core/map.h"
#include "core/tuning.h"

enum { MAX_BENDS = 20, DEAD_TICKS = 30, NO_MOVER = -1, NO_CHECKPOINT = -1 };

/* Replays hash these values. */
typedef enum {
    STATE_GROUND,
    STATE_AIR,
    STATE_SWING,
    STATE_LADDER,
    STATE_DEAD,
    STATE_WON,
    STATE_STUNNED,
    STATE_COUNT,
} State;

/* What happened during a step. Effects and saving follow from these, after the step. */
typedef enum {
    DID_JUMP = 1 << 0,
    DID_WALL_JUMP = 1 << 1,
    DID_LAND = 1 << 2,
    DID_THROW = 1 << 3,
    DID_MISS = 1 << 4,
    DID_HOOK = 1 << 5,
    DID_LET_GO = 1 << 6,
    DID_SPRING = 1 << 7,
    DID_STOMP = 1 << 8,
    DID_GEM = 1 << 9,
    DID_KEY = 1 << 10,
    DID_DOOR = 1 << 11,
    DID_CHECKPOINT = 1 << 12,
    DID_DIE = 1 << 13,
    DID_RESPAWN = 1 << 14,
    DID_WIN = 1 << 15,
    DID_CLEAN_RELEASE = 1 << 16,
    DID_BOUNCE = 1 << 17, /* off a wall, on the rope */
    DID_PULL = 1 << 18,   /* a gate open */
    DID_SECRET = 1 << 19,
    DID_DIG_IN = 1 << 20,
    DID_HAUL = 1 << 21,  /* one more armful of the tether */
    DID_CATCH = 1 << 22, /* the tether has stopped a fall */
    DID_STUN = 1 << 23,
    DID_WAKE = 1 << 24,
    DID_SIGNAL = 1 << 25,
    DID_SIGNAL_GO = 1 << 26, /* or a count has come to its end */
} WorldEvent;

typedef enum { PHASE_NONE, PHASE_PULL, PHASE_RISE, PHASE_HOVER, PHASE_FALL } JumpPhase;

typedef struct {
    JumpPhase phase;
    int phase_ticks;
    int gravity_ticks;  /* since stepped gravity last pulled */
    float lost_speed;   /* what rounding took from vy, given back on the next tick */
    int coyote_ticks;   /* left in which to jump without the ground */
    int buffered_ticks; /* left in which a press still counts */
    int kick_ticks;     /* left before a wall jump can be steered */
    int air_jumps_used;
    bool can_cut;
} Jump;

typedef struct {
    Vec at, speed;
    int facing; /* -1 or 1 */
    bool grounded, on_ice, on_ladder;
    bool flung;        /* keeps a swing's speed */
    int landing_ticks; /* left in which it keeps that speed on the ground */
    Jump jump;
} Body;

typedef struct {
    Vec at;
    Spot spot; /* the cell that it is in, or on the face of */
    int mover; /* a moving ring, or NO_MOVER */
} Anchor;

typedef struct {
    Vec at;   /* a corner of a cell */
    int turn; /* 1 if the rope turns clockwise there on the screen, else -1 */
} Bend;

typedef struct {
    bool held;
    bool is_tether;  /* it stands for the last straight of that, while the climber hangs by it */
    RopeModel model; /* that the fields below were set up for */
    Anchor anchor;
    float length;      /* from the anchor, round every bend */
    float reel_to;     /* the length being reeled in to, or 0 */
    float angle, spin; /* classic: degrees, and degrees a tick */
    float swept;       /* modern: the degrees swung through since the hook took hold */
    int clean_ticks;   /* left for a clean release, however far the swing has gone */
    bool was_taut, is_rising;
    int bend_count;
    Bend bends[MAX_BENDS];
} Rope;

/* The hook flies while the rope, if there is one, still holds. */
typedef struct {
    bool flying;
    bool will_hold;
    bool from_ground;
    bool aim_waits;     /* a throw was aimed while the hook was on its way back */
    int buffered_ticks; /* left in which a throw that had no target may find one */
    int return_ticks;   /* left before one that missed is back in the hand */
    int aim_up_ticks;   /* left in which a throw prefers what is overhead */
    bool up_jumped;     /* Up is held, but for a jump and not to aim */
    Vec aim, tip;
    Anchor target;
} Hook;

/* What a climber does with the tether. */
typedef enum { STANCE_FREE, STANCE_DUG_IN, STANCE_HAULING, STANCE_CLIMBING } Stance;

typedef enum { SIGNAL_GO, SIGNAL_WAIT, SIGNAL_HERE, SIGNAL_COUNTDOWN, SIGNAL_COUNT } Signal;

typedef struct {
    Body body;
    Rope rope;
    Hook hook;
    Actions last;    /* held during the tick before */
    unsigned events; /* those of the world's that were its own doing */
    MoverSet
        passing;    /* let through it in shelter, or being shaken: they neither hold nor harm it */
    bool sheltered; /* it has come back, and the player has not yet moved it away */

    /* The rest is for one of two. */
    bool is_stunned, is_at_exit;
    bool scrambles; /* over an edge, as it is hauled or swung against one */
    Stance stance;
    int waking_ticks; /* that it has lain on a footing */
    int strain_ticks; /* for which it has been dragged */
    Vec exit_at;      /* where it last touched the goal */
    Signal signal;
    int signal_ticks; /* left for which that shows */
} Climber;

/* The one sliding ring that is away from the start of its rail. */
typedef struct {
    int mover;          /* or NO_MOVER */
    float along, speed; /* in units from that start */
} Slider;

typedef struct {
    bool has_begun;
    float front; /* in units from the edge where it begins; below 0, it has yet to arrive */
} Chase;

/* The bird's own clock, which stops while she waits. */
typedef struct {
    int ticks;
    bool has_moved; /* in this tick */
    bool is_perched;
} BirdClock;

/* A bit for each of a map's gems. */
typedef struct {
    uint64_t words[MAX_GEMS / 64];
} GemSet;

typedef struct {
    const Map *map;
    Tuning tuning;
    int tick;
    unsigned events; /* of the last step: a set of WorldEvent */
    /* The hero is the one that is followed and steered. Which that is changes no motion. */
    union {
        struct {
            Climber hero, partner;
        };
        Climber climbers[MAX_CLIMBERS];
    };
    int climber_count;
    int hero_number; /* 0 or 1, as scripts and traces count the climbers */
    Rope tether;     /* its anchor is climber 0 */
    Slider slider;
    BirdClock flight;
    Chase chases[MAX_CHASES];
    uint16_t gate_ticks[MAX_GATES]; /* left before each shuts */
    int dead_ticks;                 /* left before coming back */
    int checkpoint;
    int deaths, gem_count, keys_in_hand;
    uint32_t keys_taken, doors_open;
    int busy_slabs;                /* how many of slab_ticks are not 0 */
    uint8_t slab_ticks[MAX_SLABS]; /* since each was disturbed */
    bool won, has_secret;
    MoverSet stomped;
    GemSet gems_taken;
} World;

extern const char *const state_names[STATE_COUNT];

State climber_state(const World *world, const Climber *climber);
void climber_drop_rope(Climber *climber);
/* One of two is only stunned, unless the other already is. */
void climber_hurt(World *world, Climber *climber);
/* The level is won once every climber is there. */
void climber_reach_goal(World *world, Climber *climber);
/* Sends everyone back to the checkpoint. */
void world_kill(World *world);
void world_win(World *world);
bool world_has_body_in(const World *world, Area area);
/* Makes the climber with that number the hero. */
void world_follow(World *world, int number);
/* A copy whose hero is the partner. */
World world_of_partner(const World *world);

static inline State world_state(const World *world)
{
    return climber_state(world, &world->hero);
}

static inline bool world_is_pair(const World *world)
{
    return world->climber_count == MAX_CLIMBERS;
}

/* Where the climber with that number is in `climbers`. */
static inline int world_index(const World *world, int number)
{
    return number ^ world->hero_number;
}

static inline const Climber *partner_of(const World *world, const Climber *climber)
{
    return &world->climbers[climber == &world->hero];
}

static inline bool climber_hangs_on_hook(const Climber *climber)
{
    return climber->rope.held && !climber->rope.is_tether;
}

static inline bool climber_hangs_on_tether(const Climber *climber)
{
    return climber->rope.held && climber->rope.is_tether;
}

/* What was held during the last tick. */
static inline TeamActions world_last_actions(const World *world)
{
    return (TeamActions){
        {world->climbers[world_index(world, 0)].last, world->climbers[world_index(world, 1)].last}};
}

/* Whether the hero has come to harm since that earlier world. */
static inline bool world_has_hurt(const World *world, const World *before)
{
    return world->deaths > before->deaths || world->hero.is_stunned > before->hero.is_stunned;
}

static inline bool world_is_live(const World *world)
{
    return !world->won && !world->dead_ticks;
}

/* The clock that a mover goes by; and that clock a tick ago. */
static inline int world_clock(const World *world, const Mover *mover)
{
    return mover->course.kind == COURSE_FLIGHT ? world->flight.ticks : world->tick;
}

static inline int world_clock_before(const World *world, const Mover *mover)
{
    return world_clock(world, mover) -
           (mover->course.kind != COURSE_FLIGHT || world->flight.has_moved);
}

static inline bool world_exit_is_open(const World *world)
{
    const Map *map = world->map;
    return map->goal == GOAL_EXIT || (map->goal == GOAL_GEMS && world->gem_count == map->gem_count);
}

static inline bool gem_set_has(const GemSet *gems, int number)
{
    assert(number >= 0 && number < MAX_GEMS);
    return gems->words[number / 64] >> (number % 64) & 1;
}

static inline bool world_has_gem(const World *world, int number)
{
    return gem_set_has(&world->gems_taken, number);
}

static inline Spot world_respawn_spot(const World *world)
{
    const Map *map = world->map;
    return world->checkpoint == NO_CHECKPOINT ? map->start : map->checkpoints[world->checkpoint];
}
