#include "core/preset.h"

#include <assert.h>

#include "base/maths.h"

typedef struct {
    size_t offset;
    float value;
} Change;

typedef struct {
    const char *summary;
    JumpModel model;
    Change changes[24]; /* from the base, in the order of `tunables`; the rest are zero */
} Recipe;

const char *const preset_names[PRESET_COUNT] = {
    "triangle", "trapezium", "sky", "stepped", "arc", "timed", "scratch", "classic", "modern",
};

static const Recipe recipes[PRESET_COUNT] = {
    [PRESET_TRIANGLE] = {"up at one speed, down at the same",
                         JUMP_TRIANGLE,
                         {{FIELD_OF(jump_speed), 4}, {FIELD_OF(fall_speed), 4}}},
    [PRESET_TRAPEZIUM] = {"the triangle, with a hover at the top",
                          JUMP_TRAPEZIUM,
                          {{FIELD_OF(jump_speed), 4}, {FIELD_OF(fall_speed), 4}}},
    [PRESET_SKY] = {"pulled up by the sky, then dropped",
                    JUMP_SKY,
                    {{FIELD_OF(jump_speed), 5}, {FIELD_OF(fall_speed), 15}}},
    [PRESET_STEPPED] = {"gravity in whole steps",
                        JUMP_STEPPED,
                        {{FIELD_OF(jump_speed), 9}, {FIELD_OF(fall_speed), 15}}},
    [PRESET_ARC] = {"a parabola set by height and time", JUMP_ARC, {{0}}},
    [PRESET_TIMED] = {"real gravity, in metres and seconds", JUMP_TIMED, {{0}}},
    [PRESET_SCRATCH] = {"fall first, jump last",
                        JUMP_SCRATCH,
                        {{FIELD_OF(jump_speed), 16},
                         {FIELD_OF(run_speed), 4},
                         {FIELD_OF(ground_accel), 1},
                         {FIELD_OF(air_accel), 1}}},
    [PRESET_CLASSIC] = {"move, then add gravity", JUMP_CLASSIC, {{0}}},
    [PRESET_MODERN] = {"the arc with every assist, and a true rope",
                       JUMP_ARC,
                       {{FIELD_OF(jump_height), 55},     {FIELD_OF(jump_ticks), 38},
                        {FIELD_OF(fall_speed), 8},       {FIELD_OF(run_speed), 2.5F},
                        {FIELD_OF(ground_accel), 0.42F}, {FIELD_OF(ground_friction), 0.6F},
                        {FIELD_OF(air_accel), 0.35F},    {FIELD_OF(coyote_ticks), 6},
                        {FIELD_OF(buffer_ticks), 6},     {FIELD_OF(jump_cut), 0.5F},
                        {FIELD_OF(apex_gravity), 0.5F},  {FIELD_OF(corner_slide), 3},
                        {FIELD_OF(ledge_step), 4},       {FIELD_OF(wall_slide), 1},
                        {FIELD_OF(wall_jump), 1},        {FIELD_OF(rope_model), ROPE_MODERN},
                        {FIELD_OF(hook), HOOK_SOLID},    {FIELD_OF(rope_buffer_ticks), 15},
                        {FIELD_OF(rope_climb), 1.5F},    {FIELD_OF(rope_min_length), 20},
                        {FIELD_OF(rope_damping), 0.998F}}},
};

Tuning preset_base(void)
{
    return (Tuning){
        .jump_model = JUMP_CLASSIC,
        .jump_height = 48,
        .jump_ticks = 60,
        .jump_speed = 14,
        .gravity = 1,
        .gravity_ticks = 3,
        .rise_ticks = 20,
        .hover_ticks = 12,
        .pull_ticks = 17,
        .launch_speed = 9.80665F,
        .planet = 9.80665F,
        .metre = 16,
        .fall_speed = 1024,
        .air_control = true,
        .run_speed = 3,
        .ground_accel = 0.75F,
        .ground_friction = 0.75F,
        .air_accel = 0.5F,
        .air_friction = 0.2F,
        .jump_cut = 1,
        .apex_gravity = 1,
        .apex_speed = 0.9F,
        .wall_slide_speed = 1.2F,
        .wall_kick_ticks = 8,
        .ladder_speed = 2,
        .spring_power = 1.6F,
        .ice_grip = 0.1F,
        .harm = true,
        .rope_model = ROPE_CLASSIC,
        .hook = HOOK_ANYWHERE,
        .rope_reach = 144,
        .rope_climb = 2,
        .rope_reel = 3,
        .rope_min_length = 5,
        .rope_damping = 0.99F,
        .rope_gravity = 0.2F,
        .rope_pump = 0.08F,
        .hook_speed = 24,
        .rope_push = 0.07F,
        .rope_catch = 1.4F,
        .rope_jump = 0.75F,
        .rope_top_speed = 8,
    };
}

const char *preset_summary(Preset preset)
{
    return recipes[preset].summary;
}

Tuning preset_tuning(Preset preset)
{
    assert(preset < PRESET_COUNT);
    Tuning tuning = preset_base();
    tuning_set(&tuning, TUNABLE(jump_model), (float)recipes[preset].model);
    const Change *change = recipes[preset].changes;
    for (int i = 0; i < tunable_count && change->offset; i++)
        if (tunables[i].offset == change->offset)
            tuning_set(&tuning, &tunables[i], change++->value);
    assert(change->offset == 0); /* or a recipe is out of order */
    return tuning;
}
