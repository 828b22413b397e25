#include "core/preset.h"

#include "core/geometry.h"

typedef struct {
    const char *summary;
    NamedValue changes[24]; /* from the base, in order */
} Recipe;

const char *const preset_names[PRESET_COUNT] = {
    "triangle", "trapezium", "sky", "stepped", "arc", "timed", "scratch", "classic", "modern",
};

static const Recipe recipes[PRESET_COUNT] = {
    [PRESET_TRIANGLE] = {"up at one speed, down at the same",
                         {{"jump_model", JUMP_TRIANGLE}, {"jump_speed", 4}, {"fall_speed", 4}}},
    [PRESET_TRAPEZIUM] = {"the triangle, with a hover at the top",
                          {{"jump_model", JUMP_TRAPEZIUM}, {"jump_speed", 4}, {"fall_speed", 4}}},
    [PRESET_SKY] = {"pulled up by the sky, then dropped",
                    {{"jump_model", JUMP_SKY}, {"jump_speed", 5}, {"fall_speed", 15}}},
    [PRESET_STEPPED] = {"gravity in whole steps",
                        {{"jump_model", JUMP_STEPPED}, {"jump_speed", 9}, {"fall_speed", 15}}},
    [PRESET_ARC] = {"a parabola set by height and time", {{"jump_model", JUMP_ARC}}},
    [PRESET_TIMED] = {"real gravity, in metres and seconds", {{"jump_model", JUMP_TIMED}}},
    [PRESET_SCRATCH] = {"fall first, jump last",
                        {{"jump_model", JUMP_SCRATCH},
                         {"jump_speed", 16},
                         {"run_speed", 4},
                         {"ground_accel", 1},
                         {"air_accel", 1}}},
    [PRESET_CLASSIC] = {"move, then add gravity", {{"jump_model", JUMP_CLASSIC}}},
    [PRESET_MODERN] =
        {"the arc with every assist, and a true rope",
         {{"jump_model", JUMP_ARC},  {"jump_height", 55},         {"jump_ticks", 38},
          {"fall_speed", 8},         {"run_speed", 2.5F},         {"ground_accel", 0.42F},
          {"ground_friction", 0.6F}, {"air_accel", 0.35F},        {"coyote_ticks", 6},
          {"buffer_ticks", 6},       {"jump_cut", 0.5F},          {"apex_gravity", 0.5F},
          {"corner_slide", 3},       {"ledge_step", 4},           {"wall_slide", 1},
          {"wall_jump", 1},          {"rope_model", ROPE_MODERN}, {"hook", HOOK_SOLID},
          {"rope_buffer_ticks", 15}, {"rope_climb", 1.5F},        {"rope_min_length", 20},
          {"rope_damping", 0.998F}}},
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
    Tuning tuning = preset_base();
    for (const NamedValue *change = recipes[preset].changes; change->name; change++)
        tuning_set(&tuning, tunable_named(change->name), change->value);
    return tuning;
}
