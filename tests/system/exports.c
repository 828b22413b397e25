/* The lab's exports, each run by its own language, against the game's own heights. */
#include "core/preset.h"
#include "format/rules.h"
#include "lab/track.h"
#include "support/pty.h"

typedef struct {
    const char *preset, *set;
} Variant;

/* The last few have a cut where the preset has none, or a speed that ties with the apex's. */
static const Variant variants[] = {
    {"triangle", "harm=on"},      {"trapezium", "jump_cut=0"}, {"sky", "harm=on"},
    {"stepped", "jump_cut=0.25"}, {"arc", "harm=on"},          {"timed", "apex_gravity=0.5"},
    {"scratch", "jump_cut=0.5"},  {"classic", "fall_speed=6"}, {"modern", "harm=on"},
    {"sky", "jump_cut=0.5"},      {"trapezium", "harm=on"},    {"acrobat", "gravity=0.1"},
};

static Tuning tuning_of(Variant variant)
{
    Rules rules = {0};
    Message why;
    assert_true(rules_parse_preset(span_of(variant.preset), &rules.preset, &why) &&
                rules_parse_set(span_of(variant.set), &rules.sets, &(Span){0}, &why));
    Tuning tuning = preset_tuning(rules.preset);
    assert_true(rules_apply(&rules, &tuning, &why));
    script_free(&rules.sets);
    return tuning;
}

static const char *exported(Variant variant, const char *form)
{
    return run_command(
               GRAPNEL("lab", "--physics", variant.preset, "--set", variant.set, "--export", form),
               "")
        .out;
}

static void assert_heights(Result run, Variant variant, int held_ticks)
{
    const Tuning tuning = tuning_of(variant);
    Track track = track_of_jump(&tuning, held_ticks);
    char *rest = at_end(strdup(run.out), free);
    require(run.status == 0, "%s", run.err);
    for (int tick = 1; tick < track.count; tick++) {
        const long printed_tick = strtol(rest, &rest, 10);
        const double height = strtod(rest, &rest);
        require(printed_tick == tick && fabs(height - track.points[tick].y) <= 0.01,
                "%s with %s, held for %d: %f at tick %d, not %f", variant.preset, variant.set,
                held_ticks, height, tick, track.points[tick].y);
    }
    assert_string_equal(rest, "\n");
    track_free(&track);
}

/* Each is run as it is, and then with its demonstration changed to let go of the key. */
static void check_language(const char *form, const char *command)
{
    for (int i = 0; i < COUNT_OF(variants); i++) {
        const char *code = exported(variants[i], form);
        const char *held = strstr(code, "jump, true)");
        const int held_ticks = i % 2 ? 8 : 1;
        require(held, "no demonstration in:\n%s", code);
        write_file(text_of("jump.%s", form), code);
        assert_heights(run_command(WORDS("sh", "-c", command), ""), variants[i], HELD_THROUGHOUT);
        write_file(text_of("jump.%s", form),
                   text_of("%.*sjump, jump.tick < %d%s", (int)(held - code), code, held_ticks,
                           strchr(held, ')')));
        assert_heights(run_command(WORDS("sh", "-c", command), ""), variants[i], held_ticks);
    }
}

TEST(the_c_function_gives_the_games_heights)
{
    check_language("c", "cc -std=c99 -Wall -Wextra -Werror -o jump jump.c && ./jump");
}

TEST(the_javascript_function_gives_the_games_heights)
{
    check_language("js", "node jump.js");
}

TEST(the_lua_function_gives_the_games_heights)
{
    check_language("lua", "lua jump.lua");
}

/* An engine that moves by the speed, and then by the speed less gravity, is given the same arc. */
TEST(the_json_has_the_heights_and_rates_for_each_second_that_give_them)
{
    const Variant arc = {"arc", "jump_height=4r"};
    const char *read = "const jump = require('./jump.json');";
    write_file("jump.json", exported(arc, "json"));
    assert_heights(
        run_command(
            WORDS(
                "node", "-e",
                text_of("%s jump.heights.slice(1).forEach((y, i) => console.log(`${i + 1} ${y}`))",
                        read)),
            ""),
        arc, HELD_THROUGHOUT);
    assert_heights(
        run_command(WORDS("node", "-e",
                          text_of("%s let {jump_speed: v, gravity: g} = jump.per_second, y = 0;"
                                  "for (let t = 1; t <= jump.full_jump.air_ticks; t++, v -= g / 60)"
                                  "console.log(`${t} ${y += v / 60}`)",
                                  read)),
                    ""),
        arc, HELD_THROUGHOUT);
}

TEST(a_fit_is_printed_or_exported_and_one_that_cannot_be_met_exits_1)
{
    const Result met = run_command(GRAPNEL("lab", "--fit", "apex=55,air_ticks=38", "--print"), "");
    assert_true(met.status == 0 && strstr(met.out, "\njump_ticks: "));
    assert_has(met.out, "55.000       18         38 ");

    const Result unmet = run_command(GRAPNEL("lab", "--fit", "apex=20r,air_ticks=9"), "");
    assert_true(unmet.status == 1 && strstr(unmet.out, "physics: modern\n"));
    assert_has(unmet.err, "modern cannot do that. The nearest is apex=");
    assert_int_equal(run_command(GRAPNEL("lab", "--fit", "apex"), "").status, 2);
    assert_int_equal(run_command(GRAPNEL("lab", "--export", "python"), "").status, 2);
}
