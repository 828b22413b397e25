#include "lab/jump_code.h"

#include <string.h>

#include "base/span.h"
#include "format/rules.h"
#include "lab/track.h"

/*
 * Each jump is written once, in what the three languages share. A line is a statement, or starts
 * with "if", "elif", "else", "end", "const" or "count". It may end in a comment. In a line, '$' is
 * the jump's state, and '&' and '!' are "and" and "not".
 */
typedef struct {
    const char *comment, *constant, *count; /* as they start */
    const char *field, *and_word, *not_word, *end_of_statement;
    const char *open_if, *open_elif, *then, *otherwise, *end;
    const char *state, *wait_field, *cut_field; /* the two fields that only some jumps need */
    const char *opening, *closing;
} Dialect;

static const Dialect dialects[LANGUAGE_COUNT] = {
    [LANGUAGE_C] =
        {"//", "static const double ", "static const int ", "jump->", "&&", "!", ";", "if (",
         "} else if (", ") {", "} else {", "}",
         "typedef struct {\n    int tick;\n    double height, speed;\n", "    int wait;\n",
         "    bool cut;\n",
         "} Jump;\n\n"
         "// Start with a zeroed Jump, and call this once a tick until it returns false.\n"
         "bool jump_step(Jump *jump, bool held)\n{\n",
         "}\n\n// A demonstration, which prints each tick and its height.\n"
         "int main(void)\n{\n    Jump jump = {0};\n"
         "    for (bool in_air = true; in_air;) {\n"
         "        in_air = jump_step(&jump, true);\n"
         "        printf(\"%d %.4f\\n\", jump.tick, jump.height);\n    }\n}\n"},
    [LANGUAGE_JAVASCRIPT] = {"//", "const ", "const ", "jump.", "&&", "!", ";", "if (",
                             "} else if (", ") {", "} else {", "}",
                             "function newJump() {\n"
                             "    return { tick: 0, height: 0, speed: 0",
                             ", wait: 0", ", cut: false",
                             " };\n}\n\n"
                             "// Call this once a tick until it returns false.\n"
                             "function jumpStep(jump, held) {\n",
                             "}\n\n// A demonstration, which prints each tick and its height.\n"
                             "for (let jump = newJump(), inAir = true; inAir; ) {\n"
                             "    inAir = jumpStep(jump, true);\n"
                             "    console.log(`${jump.tick} ${jump.height.toFixed(4)}`);\n}\n"},
    [LANGUAGE_LUA] = {"--", "local ", "local ", "jump.", "and", "not ", "", "if ", "elseif ",
                      " then", "else", "end",
                      "local function new_jump()\n"
                      "    return { tick = 0, height = 0, speed = 0",
                      ", wait = 0", ", cut = false",
                      " }\nend\n\n"
                      "-- Call this once a tick until it returns false.\n"
                      "local function jump_step(jump, held)\n",
                      "end\n\n-- A demonstration, which prints each tick and its height.\n"
                      "local jump = new_jump()\nrepeat\n"
                      "    local in_air = jump_step(jump, true)\n"
                      "    print(string.format(\"%d %.4f\", jump.tick, jump.height))\n"
                      "until not in_air\n"},
};

/* The game's floats may fall on either side of a limit that they ought to meet exactly. */
static const float tie = 0.0002F;

static void add_constant(Buffer *code, const char *name, float value, const char *meaning)
{
    char text[VALUE_SIZE];
    buffer_printf(code, "const %s = %s// %s\n", name, rules_number_text(value, text), meaning);
}

static void add_count(Buffer *code, const char *name, int ticks, const char *meaning)
{
    buffer_printf(code, "count %s = %d// %s\n", name, ticks, meaning);
}

/* The apex's limit while rising (1) or falling (-1), moved a hair if a speed ties with it. */
static float apex_limit(const Tuning *tuning, int way)
{
    const float slowed = tuning->apex_speed;
    float limit = slowed;
    for (int held_ticks = 1; held_ticks <= HELD_THROUGHOUT; held_ticks += HELD_THROUGHOUT - 1) {
        Track track = track_of_jump(tuning, held_ticks);
        for (int tick = 1; tick < track.count; tick++) {
            const float speed = track.rise_speeds[tick] * (float)way;
            if (fabsf(speed - slowed) < tie / 2)
                limit = speed < slowed ? slowed + tie : slowed - tie;
        }
        track_free(&track);
    }
    return limit;
}

static void add_constants(Buffer *code, const Tuning *tuning)
{
    add_constant(code, "JUMP_SPEED", tuning_jump_speed(tuning), "at take-off");
    add_constant(code, "FALL_SPEED", tuning->fall_speed, "the fastest fall");
    if (tuning_uses(tuning, TUNABLE(rise_ticks))) {
        const int hover = tuning_uses(tuning, TUNABLE(hover_ticks)) ? tuning->hover_ticks : 0;
        add_count(code, "RISE_TICKS", tuning->rise_ticks, "how long the rise lasts");
        add_count(code, "HOVER_TICKS", hover, "how long it hangs at the top");
    } else if (tuning_uses(tuning, TUNABLE(gravity_ticks))) {
        add_constant(code, "GRAVITY", tuning->gravity, "the speed that each pull takes away");
        add_count(code, "GRAVITY_TICKS", tuning->gravity_ticks, "from one pull to the next");
    } else {
        add_constant(code, "GRAVITY", tuning_gravity(tuning), "the speed lost each tick");
    }
    if (tuning->jump_model == JUMP_SKY)
        add_count(code, "PULL_TICKS", tuning->pull_ticks, "how long the sky pulls");
    if (tuning_hangs(tuning)) {
        add_constant(code, "APEX_GRAVITY", tuning->apex_gravity, "the share of it near the apex");
        add_constant(code, "APEX_FROM", apex_limit(tuning, 1), "which is from this speed");
        add_constant(code, "APEX_TO", -apex_limit(tuning, -1), "down to this one");
    }
    if (tuning->jump_cut < 1)
        add_constant(code, "JUMP_CUT", tuning->jump_cut, "the share kept on letting go");
}

static void add_cut(Buffer *code, const Tuning *tuning, const char *rising)
{
    if (tuning->jump_cut < 1)
        buffer_printf(code,
                      "if !held & !$cut & $tick > 1 & %s\n$speed = $speed * JUMP_CUT\n"
                      "$cut = true\nend\n",
                      rising);
}

static void add_linear(Buffer *code, const Tuning *tuning)
{
    add_cut(code, tuning, "$speed > 0");
    buffer_puts(code, "if $tick == 1\n$speed = JUMP_SPEED\n"
                      "elif $tick > RISE_TICKS + HOVER_TICKS\n$speed = -FALL_SPEED\n"
                      "elif $tick > RISE_TICKS & $speed > 0\n$speed = 0\n");
    /* A rise that is cut to nothing is over. */
    if (tuning->jump_cut == 0)
        buffer_puts(code, "elif $cut\n$speed = -FALL_SPEED * $wait\n$wait = 1\n");
    buffer_puts(code, "end\n");
}

static void add_sky(Buffer *code, const Tuning *tuning)
{
    add_cut(code, tuning, "$speed >= 0");
    buffer_puts(code, "if !$cut & $tick <= PULL_TICKS\n"
                      "$speed = GRAVITY * ($tick - $tick % GRAVITY_TICKS) / GRAVITY_TICKS\n"
                      "$height = $height + $speed\n$wait = 1\nreturn true\n"
                      "elif !$cut & $tick == PULL_TICKS + 1\n$speed = JUMP_SPEED\n$wait = 0\n");
}

static void add_stepped(Buffer *code, const Tuning *tuning)
{
    if (tuning->jump_model == JUMP_SKY) {
        add_sky(code, tuning);
    } else {
        add_cut(code, tuning, "$speed > 0");
        buffer_puts(code, "if $tick == 1\n$speed = JUMP_SPEED\n");
    }
    buffer_puts(code, "elif $wait >= GRAVITY_TICKS\n$speed = $speed - GRAVITY\n$wait = 0\nend\n"
                      "$wait = $wait + 1\n");
}

static void add_smooth(Buffer *code, const Tuning *tuning)
{
    add_cut(code, tuning, "$speed > 0");
    buffer_puts(code, "if $tick == 1\n$speed = JUMP_SPEED\n");
    if (tuning->jump_model == JUMP_SCRATCH)
        buffer_puts(code, "return true// this jump comes after the tick's move\n");
    if (tuning_hangs(tuning))
        buffer_puts(code, "elif $speed < APEX_FROM & $speed > APEX_TO\n"
                          "$speed = $speed - GRAVITY * APEX_GRAVITY\n");
    buffer_puts(code, "else\n$speed = $speed - GRAVITY\nend\n");
}

static void add_step(Buffer *code, const Tuning *tuning)
{
    buffer_puts(code, "$tick = $tick + 1\n");
    if (tuning_uses(tuning, TUNABLE(rise_ticks))) {
        add_linear(code, tuning);
    } else {
        (tuning_uses(tuning, TUNABLE(gravity_ticks)) ? add_stepped : add_smooth)(code, tuning);
        buffer_puts(code, "if $speed < -FALL_SPEED\n$speed = -FALL_SPEED\nend\n");
    }
    buffer_puts(code, "$height = $height + $speed\n"
                      "if $speed <= 0 & $height < 0.015625// near enough to have landed\n"
                      "$height = 0\nreturn false\nend\nreturn true\n");
}

static void write_words(Buffer *out, const Dialect *dialect, Span words)
{
    for (const char *at = words.at; at < words.at + words.length; at++) {
        const char *word = *at == '$'   ? dialect->field
                           : *at == '&' ? dialect->and_word
                           : *at == '!' ? dialect->not_word
                                        : NULL;
        buffer_add(out, word ? word : at, word ? strlen(word) : 1);
    }
}

/* Returns the depth of the next line. */
static int write_line(Buffer *out, const Dialect *dialect, Span line, int depth)
{
    const char *slashes = memmem(line.at, line.length, "//", 2);
    const Span code = {line.at, slashes ? (size_t)(slashes - line.at) : line.length};
    Span rest = code;
    const Span first = span_word(&rest);
    const bool is_if = span_is(first, "if");
    const bool is_test = is_if || span_is(first, "elif");
    const bool is_end = span_is(first, "end");
    const bool closes = is_end || span_is(first, "else") || span_is(first, "elif");
    buffer_printf(out, "%*s", 4 * (depth - closes), "");
    if (is_test) {
        buffer_puts(out, is_if ? dialect->open_if : dialect->open_elif);
        write_words(out, dialect, rest);
        buffer_puts(out, dialect->then);
    } else if (closes) {
        buffer_puts(out, is_end ? dialect->end : dialect->otherwise);
    } else {
        const bool is_count = span_is(first, "count");
        if (is_count || span_is(first, "const"))
            buffer_puts(out, is_count ? dialect->count : dialect->constant);
        write_words(out, dialect, is_count || span_is(first, "const") ? rest : code);
        buffer_puts(out, dialect->end_of_statement);
    }
    if (slashes)
        buffer_printf(out, " %s%.*s", dialect->comment, (int)(line.length - code.length - 2),
                      slashes + 2);
    buffer_puts(out, "\n");
    return depth + is_if - is_end;
}

static void write_lines(Buffer *out, const Dialect *dialect, Buffer *code, int depth)
{
    for (Lines lines = lines_of(span_of_buffer(code)); lines_next(&lines);)
        depth = write_line(out, dialect, lines.line, depth);
    buffer_free(code);
}

void jump_code_write(Buffer *out, Language language, const Tuning *tuning, const char *heading)
{
    const Dialect *dialect = &dialects[language];
    Buffer constants = {0};
    Buffer step = {0};
    add_constants(&constants, tuning);
    add_step(&step, tuning);
    for (Lines lines = lines_of(span_of(heading)); lines_next(&lines);)
        buffer_printf(out, "%s %.*s\n", dialect->comment, (int)lines.line.length, lines.line.at);
    buffer_printf(out, "\n%s",
                  language == LANGUAGE_C ? "#include <stdbool.h>\n#include <stdio.h>\n\n" : "");
    write_lines(out, dialect, &constants, 0);
    buffer_printf(out, "\n%s%s%s%s", dialect->state,
                  strstr(buffer_text(&step), "$wait") ? dialect->wait_field : "",
                  strstr(buffer_text(&step), "$cut") ? dialect->cut_field : "", dialect->opening);
    if (language == LANGUAGE_C && tuning->jump_cut == 1)
        buffer_puts(out, "    (void)held; // letting go does not shorten this jump\n");
    write_lines(out, dialect, &step, 1);
    buffer_puts(out, dialect->closing);
}
