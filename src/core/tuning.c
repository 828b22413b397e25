#include "core/tuning.h"

#include <assert.h>

#include "core/geometry.h"

enum {
    ALL = 0,
    LINEAR = 1 << JUMP_TRIANGLE | 1 << JUMP_TRAPEZIUM,
    TRAPEZIUM = 1 << JUMP_TRAPEZIUM,
    SKY = 1 << JUMP_SKY,
    STEPS = SKY | 1 << JUMP_STEPPED,
    ARC = 1 << JUMP_ARC,
    TIMED = 1 << JUMP_TIMED,
    PLAIN = ARC | 1 << JUMP_SCRATCH | 1 << JUMP_CLASSIC,
    CLASSIC_ROPE = 1 << ((int)JUMP_MODEL_COUNT + ROPE_CLASSIC),
    MODERN_ROPE = 1 << ((int)JUMP_MODEL_COUNT + ROPE_MODERN),
    TETHER = 2 * MODERN_ROPE,
};

_Static_assert(sizeof(JumpModel) == sizeof(int) && sizeof(RopeModel) == sizeof(int) &&
                   sizeof(HookRule) == sizeof(int),
               "a choice is read and written as an int");

static const NamedValue jump_models[] = {
    {"triangle", JUMP_TRIANGLE},
    {"trapezium", JUMP_TRAPEZIUM},
    {"sky", JUMP_SKY},
    {"stepped", JUMP_STEPPED},
    {"arc", JUMP_ARC},
    {"timed", JUMP_TIMED},
    {"scratch", JUMP_SCRATCH},
    {"classic", JUMP_CLASSIC},
    {NULL, 0},
};
static const NamedValue rope_models[] = {{"classic", ROPE_CLASSIC}, {"modern", ROPE_MODERN}, {0}};
static const NamedValue hook_rules[] = {
    {"anywhere", HOOK_ANYWHERE},
    {"solid", HOOK_SOLID},
    {"rings", HOOK_RINGS},
    {"none", HOOK_NONE},
    {0},
};
static const NamedValue switches[] = {
    {"off", 0},  {"on", 1}, {"no", 0}, {"yes", 1}, {"false", 0},
    {"true", 1}, {"0", 0},  {"1", 1},  {0},
};
static const NamedValue planets[] = {
    {"pluto", 0.62F},    {"moon", 1.62F},     {"mercury", 3.7F},   {"mars", 3.71F},
    {"uranus", 8.69F},   {"venus", 8.87F},    {"earth", 9.80665F}, {"saturn", 10.44F},
    {"neptune", 11.15F}, {"jupiter", 24.79F}, {NULL, 0},
};

#define FIELD(name) #name, FIELD_OF(name)
#define NUMBER(name, kind, quantity, ...) FIELD(name), kind, quantity, __VA_ARGS__, NULL
/* After the name, these take the lowest value, the highest, the step and the models. */
#define REAL(name, ...) NUMBER(name, VALUE_REAL, QUANTITY_PLAIN, __VA_ARGS__)
#define WHOLE(name, ...) NUMBER(name, VALUE_WHOLE, QUANTITY_PLAIN, __VA_ARGS__)
#define LENGTH(name, ...) NUMBER(name, VALUE_REAL, QUANTITY_LENGTH, __VA_ARGS__)
#define TIME(name, ...) NUMBER(name, VALUE_WHOLE, QUANTITY_TIME, __VA_ARGS__)
#define SPEED(name, ...) NUMBER(name, VALUE_REAL, QUANTITY_SPEED, __VA_ARGS__)
#define ACCEL(name, ...) NUMBER(name, VALUE_REAL, QUANTITY_ACCELERATION, __VA_ARGS__)
#define SWITCH(name) FIELD(name), VALUE_SWITCH, QUANTITY_PLAIN, 0, 1, 1, ALL, switches
#define CHOICE(name, last, names) FIELD(name), VALUE_CHOICE, QUANTITY_PLAIN, 0, last, 1, ALL, names

/*
 * Replays spell out this table. A new row's value in the base tuning (preset.c) must therefore
 * give the motion that there was without it.
 */
const Tunable tunables[] = {
    {CHOICE(jump_model, JUMP_CLASSIC, jump_models), "the kind of jump"},
    {LENGTH(jump_height, 1, 1024, 2, ARC), "the apex, before any assist"},
    {TIME(jump_ticks, 2, 1200, 2, ARC), "the time in the air, before any assist"},
    {SPEED(jump_speed, 0.001F, 1024, 0.25F, LINEAR | STEPS | PLAIN), "the speed of take-off"},
    {ACCEL(gravity, 0.000001F, 1024, 0.025F, STEPS | PLAIN), "the speed that each pull adds"},
    {TIME(gravity_ticks, 1, 60, 1, STEPS), "the ticks from one pull of gravity to the next"},
    {TIME(rise_ticks, 1, 600, 1, LINEAR), "how long the rise lasts"},
    {TIME(hover_ticks, 0, 600, 1, TRAPEZIUM), "how long the body hangs at the top"},
    {TIME(pull_ticks, 1, 120, 1, SKY), "how long the sky pulls"},
    {REAL(launch_speed, 0.1F, 100, 0.5F, TIMED), "the speed of take-off, in metres a second"},
    {FIELD(planet), VALUE_REAL, QUANTITY_PLAIN, 0.01F, 1000, 0.5F, TIMED, planets,
     "g, in m/s/s or by name"},
    {LENGTH(metre, 1, 128, 1, TIMED), "the units in a metre"},
    {SPEED(fall_speed, 0.1F, 1024, 0.5F, ALL), "the fastest fall"},
    {WHOLE(air_jumps, 0, 99, 1, ALL), "extra jumps in the air: 1 is a double jump"},
    {SWITCH(air_control), "whether the body can be steered in the air"},
    {SPEED(run_speed, 0.1F, 256, 0.25F, ALL), "the speed of a run"},
    {ACCEL(ground_accel, 0.001F, 256, 0.05F, ALL), "speed gained each tick on the ground"},
    {ACCEL(ground_friction, 0, 256, 0.05F, ALL), "speed lost each tick on the ground"},
    {ACCEL(air_accel, 0, 256, 0.05F, ALL), "speed gained each tick in the air"},
    {ACCEL(air_friction, 0, 256, 0.05F, ALL), "speed lost each tick in the air"},
    {TIME(coyote_ticks, 0, 60, 1, ALL), "how long after a ledge a jump still works"},
    {TIME(buffer_ticks, 0, 60, 1, ALL), "how long before landing a jump is remembered"},
    {REAL(jump_cut, 0, 1, 0.05F, ALL), "the share of the rise kept on letting go early"},
    {REAL(apex_gravity, 0.1F, 1, 0.05F, PLAIN | TIMED), "the share of gravity near the apex"},
    {SPEED(apex_speed, 0, 16, 0.1F, PLAIN | TIMED), "the vertical speed that counts as the apex"},
    {LENGTH(corner_slide, 0, 7, 1, ALL), "how far a jump slides round a ceiling's corner"},
    {LENGTH(ledge_step, 0, 15, 1, ALL), "how far the body steps up on to a missed ledge"},
    {SWITCH(wall_slide), "whether leaning on rock slows a fall"},
    {SPEED(wall_slide_speed, 0.1F, 16, 0.1F, ALL), "the fastest slide down rock"},
    {SWITCH(wall_jump), "whether the body can jump off a rock wall"},
    {TIME(wall_kick_ticks, 0, 60, 1, ALL), "how long a wall jump cannot be steered"},
    {SPEED(ladder_speed, 0.1F, 8, 0.25F, ALL), "the speed on a ladder"},
    {REAL(spring_power, 0.5F, 4, 0.05F, ALL), "a spring's take-off, as a multiple of a jump's"},
    {REAL(ice_grip, 0.01F, 1, 0.01F, ALL), "the share of the ground's grip that ice has"},
    {TIME(landing_ticks, 0, 60, 1, ALL), "how long a swing's speed outlasts a landing"},
    {WHOLE(exit_rows, 0, 8, 1, ALL), "how many rows above it an exit catches the body"},
    {TIME(gate_ticks, 1, 3600, 30, ALL), "how long a gate stays open after its ring is let go"},
    {SWITCH(harm), "whether spikes, creatures and falls kill"},
    {SWITCH(safe_respawn), "whether moving things spare a body that has just come back"},
    {CHOICE(rope_model, ROPE_MODERN, rope_models), "the kind of rope"},
    {CHOICE(hook, HOOK_NONE, hook_rules), "what the hook holds in"},
    {LENGTH(rope_reach, 16, 1024, 8, ALL), "how far the hook can be thrown"},
    {TIME(rope_buffer_ticks, 0, 60, 1, ALL), "how long a throw waits for an anchor"},
    {SPEED(rope_climb, 0, 16, 0.25F, ALL), "the speed of climbing the rope"},
    {SPEED(rope_reel, 0.1F, 16, 0.25F, ALL), "the speed of reeling in from the ground"},
    {LENGTH(rope_min_length, 1, 128, 1, ALL), "the shortest rope"},
    {REAL(rope_damping, 0, 1, 0.001F, ALL), "the share of the swing kept each tick"},
    {REAL(rope_bounce, 0, 1, 0.05F, ALL), "the share of the swing that a wall gives back"},
    {REAL(rope_gravity, 0, 10, 0.02F, CLASSIC_ROPE), "gravity's pull, in degrees a tick each tick"},
    {REAL(rope_pump, 0, 10, 0.01F, CLASSIC_ROPE), "a key's push, in degrees a tick each tick"},
    {SPEED(hook_speed, 1, 1024, 2, MODERN_ROPE), "the speed of the hook in flight"},
    {ACCEL(rope_push, 0, 2, 0.01F, MODERN_ROPE), "speed gained each tick by pumping"},
    {REAL(rope_catch, 1, 4, 0.05F, MODERN_ROPE), "how far a jerk may multiply the swing's speed"},
    {REAL(rope_jump, 0, 2, 0.05F, MODERN_ROPE), "the share of a jump that letting go adds"},
    {SPEED(rope_top_speed, 1, 64, 0.5F, MODERN_ROPE), "the fastest swing"},
    {REAL(boost_degrees, 0, 180, 5, MODERN_ROPE),
     "the sweep that earns all of rope_jump; 0 gives it free"},
    {REAL(hasty_release, 0, 1, 0.05F, MODERN_ROPE),
     "the share of the speed kept by letting go before the swing is under way"},
    {REAL(clean_boost, 1, 2, 0.05F, MODERN_ROPE), "what a clean release multiplies the speed by"},
    {LENGTH(rope_take_up, 0, 1024, 8, MODERN_ROPE),
     "how short a slack new rope may pull itself; 0 keeps its length"},
    {REAL(wall_bounce, 0, 1, 0.05F, MODERN_ROPE),
     "the share of a fast swing that a wall gives back"},
    {TIME(hook_return_ticks, 0, 120, 2, MODERN_ROPE),
     "how long a hook that missed takes to come back"},
    {TIME(aim_up_ticks, 0, 120, 2, MODERN_ROPE),
     "how long after Up a throw prefers what is overhead"},
    {LENGTH(tether_length, 32, 256, 8, TETHER), "how far apart two climbers can be"},
    {LENGTH(tether_stretch, 1, 16, 1, TETHER), "how much further a snag may hold them"},
    {SPEED(drag_speed, 0, 4, 0.05F, TETHER), "how fast one who only stands is dragged at first"},
    {SPEED(haul_speed, 0, 8, 0.25F, TETHER), "the speed of hauling a partner in"},
    {TIME(wake_ticks, 1, 600, 5, TETHER), "how long one who is stunned lies on a footing"},
};
const int tunable_count = COUNT_OF(tunables);

const Tunable *tunable_at(size_t offset)
{
    const Tunable *tunable = tunables;
    while (tunable->offset != offset) {
        tunable++;
        assert(tunable < tunables + tunable_count);
    }
    return tunable;
}

bool tunable_is_model(const Tunable *tunable)
{
    return tunable->names == jump_models || tunable->names == rope_models;
}

bool tuning_uses(const Tuning *tuning, const Tunable *tunable)
{
    const unsigned in_force = 1U << tuning->jump_model |
                              1U << ((int)JUMP_MODEL_COUNT + tuning->rope_model) |
                              (tuning->is_for_two ? TETHER : 0U);
    return tunable->models == ALL || tunable->models & in_force;
}

float tuning_get(const Tuning *tuning, const Tunable *tunable)
{
    const void *field = (const char *)tuning + tunable->offset;
    if (tunable->kind == VALUE_REAL)
        return *(const float *)field;
    if (tunable->kind == VALUE_SWITCH)
        return *(const bool *)field ? 1 : 0;
    return (float)*(const int *)field;
}

static float in_range(const Tunable *tunable, float value)
{
    return clamp_float(value, tunable->low, tunable->high);
}

static void keep_arc_in_step(Tuning *tuning, size_t changed)
{
    if (changed == FIELD_OF(jump_speed) || changed == FIELD_OF(gravity)) {
        const float half = tuning->jump_speed / tuning->gravity;
        tuning->jump_height = in_range(TUNABLE(jump_height), tuning->jump_speed * (half + 1) / 2);
        tuning->jump_ticks = (int)in_range(TUNABLE(jump_ticks), 2 * half + 0.5F);
    } else if (changed == FIELD_OF(jump_model) || changed == FIELD_OF(jump_height) ||
               changed == FIELD_OF(jump_ticks)) {
        const float half = (float)tuning->jump_ticks / 2;
        tuning->jump_speed = tuning->jump_height / ((half + 1) / 2);
        tuning->gravity = tuning->jump_speed / half;
    }
}

void tuning_set(Tuning *tuning, const Tunable *tunable, float value)
{
    assert(isfinite(value));
    void *field = (char *)tuning + tunable->offset;
    if (tuning_get(tuning, tunable) == value && !tunable_is_model(tunable) &&
        tunable->models != ARC)
        return; /* Restating a derived speed must not round the height that it came from. */

    if (tunable->kind == VALUE_REAL)
        *(float *)field = value;
    else if (tunable->kind == VALUE_SWITCH)
        *(bool *)field = value != 0;
    else
        *(int *)field = (int)value;
    if (tuning->jump_model == JUMP_ARC)
        keep_arc_in_step(tuning, tunable->offset);
}

bool tuning_equal(const Tuning *a, const Tuning *b)
{
    for (int i = 0; i < tunable_count; i++) {
        const Tunable *tunable = &tunables[i];
        const bool moves = tuning_uses(a, tunable) && tunable->models != ARC;
        if (moves && tuning_get(a, tunable) != tuning_get(b, tunable))
            return false;
    }
    return true;
}

bool tuning_competes(Tuning tuning, const Tuning *own)
{
    tuning.safe_respawn = own->safe_respawn;
    return tuning_equal(&tuning, own);
}

bool tuning_hangs(const Tuning *tuning)
{
    return tuning_uses(tuning, TUNABLE(apex_gravity)) && tuning->apex_gravity < 1 &&
           tuning->apex_speed > 0;
}

float tuning_jump_speed(const Tuning *tuning)
{
    if (tuning->jump_model == JUMP_TIMED)
        return tuning->launch_speed * tuning->metre / TICKS_PER_SECOND;
    return tuning->jump_speed;
}

float tuning_gravity(const Tuning *tuning)
{
    switch (tuning->jump_model) {
    case JUMP_TRIANGLE:
    case JUMP_TRAPEZIUM:
        return 2 * tuning->jump_speed / (float)tuning->rise_ticks;
    case JUMP_SKY:
    case JUMP_STEPPED:
        return tuning->gravity / (float)tuning->gravity_ticks;
    case JUMP_TIMED:
        return tuning->planet * tuning->metre / (TICKS_PER_SECOND * TICKS_PER_SECOND);
    default:
        return tuning->gravity;
    }
}
