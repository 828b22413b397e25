#include "core/preset.h"

#include <assert.h>

const char *const preset_names[PRESET_COUNT] = {
    "triangle", "trapezium", "sky",     "stepped", "arc",
    "timed",    "scratch",   "classic", "modern",  "acrobat",
};

const char *const preset_summaries[PRESET_COUNT] = {
    "up at one speed, down at the same",
    "the triangle, with a hover at the top",
    "pulled up by the sky, then dropped",
    "gravity in whole steps",
    "a parabola set by height and time",
    "real gravity, in metres and seconds",
    "fall first, jump last",
    "move, then add gravity",
    "the arc with every assist, and a true rope",
    "modern, with a rope that rewards timing",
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
        .hasty_release = 1,
        .clean_boost = 1,
        .gate_ticks = 240,
        .tether_length = 112,
        .tether_stretch = 4,
        .drag_speed = 0.14F,
        .haul_speed = 1.75F,
        .wake_ticks = 30,
    };
}

static void make_modern(Tuning *t)
{
    t->jump_height = 55;
    t->jump_ticks = 38;
    t->fall_speed = 8;
    t->run_speed = 2.5F;
    t->ground_accel = 0.42F;
    t->ground_friction = 0.6F;
    t->air_accel = 0.35F;
    t->coyote_ticks = t->buffer_ticks = 6;
    t->jump_cut = t->apex_gravity = 0.5F;
    t->corner_slide = 3;
    t->ledge_step = 4;
    t->wall_slide = t->wall_jump = true;
    t->rope_model = ROPE_MODERN;
    t->hook = HOOK_SOLID;
    t->rope_buffer_ticks = 15;
    t->rope_climb = 1.5F;
    t->rope_min_length = 20;
    t->rope_damping = 0.998F;
}

static void make_acrobat(Tuning *t)
{
    t->boost_degrees = 50;
    t->hasty_release = 0.65F;
    t->clean_boost = 1.15F;
    t->rope_take_up = 80;
    t->rope_jump = 0.6F;
    t->rope_catch = 1.25F;
    t->wall_bounce = 0.6F;
    t->rope_buffer_ticks = 12;
    t->hook_return_ticks = 20;
    t->landing_ticks = 10;
    t->aim_up_ticks = 30;
    t->exit_rows = 3;
}

Tuning preset_tuning(Preset preset)
{
    /* Each of the first eight is named after its kind of jump, and they are in the same order. */
    _Static_assert((int)PRESET_CLASSIC == (int)JUMP_CLASSIC, "the two orders must match");
    assert(preset < PRESET_COUNT);
    Tuning t = preset_base();
    t.safe_respawn = true;
    if (preset == PRESET_TRIANGLE || preset == PRESET_TRAPEZIUM) {
        t.jump_speed = t.fall_speed = 4;
    } else if (preset == PRESET_SKY || preset == PRESET_STEPPED) {
        t.jump_speed = preset == PRESET_SKY ? 5 : 9;
        t.fall_speed = 15;
    } else if (preset == PRESET_SCRATCH) {
        t.jump_speed = 16;
        t.run_speed = 4;
        t.ground_accel = t.air_accel = 1;
    } else if (preset >= PRESET_MODERN) {
        make_modern(&t);
    }
    if (preset == PRESET_ACROBAT)
        make_acrobat(&t);
    tuning_set(&t, TUNABLE(jump_model), preset >= PRESET_MODERN ? (float)JUMP_ARC : (float)preset);
    return t;
}
