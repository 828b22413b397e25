/* Every number and rule that shapes the motion, and the one table that describes them. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    JUMP_TRIANGLE,
    JUMP_TRAPEZIUM,
    JUMP_SKY,
    JUMP_STEPPED,
    JUMP_ARC,
    JUMP_TIMED,
    JUMP_SCRATCH,
    JUMP_CLASSIC,
    JUMP_MODEL_COUNT,
} JumpModel;

typedef enum { ROPE_CLASSIC, ROPE_MODERN } RopeModel;
typedef enum { HOOK_ANYWHERE, HOOK_SOLID, HOOK_RINGS, HOOK_NONE } HookRule;

/* The table in tuning.c says what each field means. */
typedef struct {
    JumpModel jump_model;
    float jump_height, jump_speed, gravity, fall_speed;
    int jump_ticks, gravity_ticks, rise_ticks, hover_ticks, pull_ticks;
    float launch_speed, planet, metre;
    int air_jumps;
    bool air_control, wall_slide, wall_jump, harm, safe_respawn;
    bool is_for_two; /* as the map is. It is no tunable, but without it the tether's are unused. */
    float run_speed, ground_accel, ground_friction, air_accel, air_friction;
    int coyote_ticks, buffer_ticks, wall_kick_ticks;
    float jump_cut, apex_gravity, apex_speed, corner_slide, ledge_step, wall_slide_speed;
    float ladder_speed, spring_power, ice_grip;
    RopeModel rope_model;
    HookRule hook;
    int rope_buffer_ticks;
    float rope_reach, rope_climb, rope_reel, rope_min_length, rope_damping, rope_bounce;
    float rope_gravity, rope_pump;
    float hook_speed, rope_push, rope_catch, rope_jump, rope_top_speed;
    float boost_degrees, hasty_release, clean_boost, rope_take_up, wall_bounce;
    int hook_return_ticks, landing_ticks, aim_up_ticks, exit_rows, gate_ticks;
    float tether_length, tether_stretch, drag_speed, haul_speed;
    int wake_ticks;
} Tuning;

typedef enum { VALUE_REAL, VALUE_WHOLE, VALUE_SWITCH, VALUE_CHOICE } ValueKind;

/* What a number measures, which decides the units that it may be typed in. */
typedef enum {
    QUANTITY_PLAIN,
    QUANTITY_LENGTH,       /* in units */
    QUANTITY_TIME,         /* in ticks */
    QUANTITY_SPEED,        /* in units a tick */
    QUANTITY_ACCELERATION, /* in units a tick, each tick */
    QUANTITY_COUNT,
} Quantity;

typedef struct {
    const char *name;
    float value;
} NamedValue;

typedef struct {
    const char *name;
    size_t offset;
    ValueKind kind;
    Quantity quantity;
    float low, high;
    float step;              /* of one key press in the lab */
    unsigned models;         /* the jump and rope models that use it; 0 for all */
    const NamedValue *names; /* words that stand for values, ended by a NULL name; or NULL */
    const char *meaning;
} Tunable;

/* A model comes before the tunables that depend on it. */
extern const Tunable tunables[];
extern const int tunable_count;

#define FIELD_OF(name) offsetof(Tuning, name)
#define TUNABLE(name) tunable_at(FIELD_OF(name))
const Tunable *tunable_at(size_t offset);
/* Whether other tunables depend on this one. */
bool tunable_is_model(const Tunable *tunable);
/* Whether the models in force give that tunable any effect. */
bool tuning_uses(const Tuning *tuning, const Tunable *tunable);
float tuning_get(const Tuning *tuning, const Tunable *tunable);
/* `value` must be in range. Under `arc`, height and time stay in step with speed and gravity. */
void tuning_set(Tuning *tuning, const Tunable *tunable, float value);
/* Whether both give the same motion. */
bool tuning_equal(const Tuning *a, const Tuning *b);

/* The same, but for corrections: a run from before one was made still sets a time. */
bool tuning_competes(Tuning tuning, const Tuning *own);

/* Whether gravity is weaker near the apex. */
bool tuning_hangs(const Tuning *tuning);
/* In units and ticks, whichever way the model states them. Gravity is the mean over a jump. */
float tuning_jump_speed(const Tuning *tuning);
float tuning_gravity(const Tuning *tuning);
