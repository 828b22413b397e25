#include "format/script_text.h"

#include <string.h>

#include "format/rules.h"

const char *const action_names[ACTION_NAME_COUNT] = {"left", "right", "up",         "down",
                                                     "jump", "rope",  "checkpoint", "alone",
                                                     "go",   "wait",  "here",       "count"};

/* An aim has no name of its own. */
static unsigned hold_named(int name)
{
    return 1U << name < HOLD_AIM ? 1U << name : 2U << name;
}

static bool parse_coordinate(Span text, float *coordinate)
{
    double number = 0;
    if (!span_number(text, &number) || fabs(number) > (double)MAX_AIM)
        return false;
    *coordinate = (float)number;
    return true;
}

static bool parse_action(Span word, bool is_for_two, Actions *actions, Message *why)
{
    Span point = word;
    Span name;
    if (span_is(word, "-"))
        return true;
    if (span_cut(&point, '=', &name) && span_is(name, "rope")) {
        Span x;
        actions->held |= HOLD_ROPE | HOLD_AIM;
        return (span_cut(&point, ',', &x) && parse_coordinate(x, &actions->aim.x) &&
                parse_coordinate(point, &actions->aim.y)) ||
               message_set(why, "expected rope=X,Y with numbers from -%d to %d, not '%.*s'",
                           MAX_AIM, MAX_AIM, SPAN_SHOWN(word));
    }
    int found = 0;
    if (!spelling_choose(word, action_names, COUNT_OF(action_names), "action", &found, why))
        return false;
    actions->held |= hold_named(found);
    return is_for_two || hold_named(found) < HOLD_ALONE ||
           message_set(why, "%s is only for a level with 'climbers: 2'", action_names[found]);
}

static bool parse_hold(Span count, Span rest, Script *script, bool is_for_two, Span *bad,
                       Message *why)
{
    double ticks = 0;
    *bad = count;
    if (!span_number(count, &ticks)) {
        static const char *const words[] = {"physics", "set"};
        Spelling spelling = spelling_of(count);
        for (int i = 0; i < COUNT_OF(words); i++)
            spelling_offer(&spelling, words[i]);
        if (spelling.distance <= (int)count.length / 3)
            return spelling_complain(&spelling, "word", why);
    }
    if (!span_number(count, &ticks) || ticks < 0 || (ticks <= MAX_RUN_TICKS && ticks != (int)ticks))
        return message_set(why, "a line starts with a count of ticks, as in '10 right', not '%.*s'",
                           SPAN_SHOWN(count));
    if (ticks > MAX_RUN_TICKS - script->ticks)
        return message_set(why, "the run would pass the limit of 24 hours (%d ticks); shorten it",
                           MAX_RUN_TICKS);
    if (rest.length == 0)
        return message_set(why, "the count needs actions after it; write '-' to hold nothing");

    TeamActions actions = {0};
    for (int climber = 0; rest.length > 0;) {
        *bad = span_word(&rest);
        if (!span_is(*bad, "/")) {
            if (!parse_action(*bad, is_for_two, &actions.of[climber], why))
                return false;
        } else if (!is_for_two || ++climber == MAX_CLIMBERS) {
            return message_set(why, "'/' starts another climber's actions, and here there is %s",
                               is_for_two ? "no third" : "only one");
        }
    }
    if (ticks == 0 && script->ticks == 0)
        script_mark_start(script);
    script_hold_team(script, (int)ticks, actions);
    return true;
}

static bool parse_line(Span line, Script *script, Tuning *tuning, Span *bad, Message *why)
{
    const Span first = span_word(&line);
    Preset preset = PRESET_DEFAULT;
    *bad = line;
    if (span_is(first, "physics")) {
        if (!rules_parse_preset(line, &preset, why))
            return false;
        script_preset(script, preset);
    } else if (span_is(first, "set")) {
        if (!rules_parse_set(line, script, bad, why))
            return false;
        *bad = line;
        if (!rules_check_use(tuning, script->lines[script->count - 1].set.tunable, why))
            return false;
    } else {
        return parse_hold(first, line, script, tuning->is_for_two, bad, why);
    }
    script_line_retune(&script->lines[script->count - 1], tuning);
    return true;
}

void script_parse_line(const Lines *lines, Script *script, Tuning *tuning, Faults *faults)
{
    const Span line = span_uncommented(lines->line);
    Span bad;
    Message why;
    if (line.length > 0 && !parse_line(line, script, tuning, &bad, &why))
        fault_at(faults, lines, bad, "%s", why.text);
}

Script script_parse(Span text, Tuning tuning, Faults *faults)
{
    Script script = {0};
    for (Lines lines = lines_of(text); !faults->dropped && lines_next(&lines);)
        script_parse_line(&lines, &script, &tuning, faults);
    return script;
}

static void write_actions(Buffer *out, Actions actions)
{
    char x[VALUE_SIZE];
    char y[VALUE_SIZE];
    for (int name = 0; name < COUNT_OF(action_names); name++) {
        if (holds(actions, hold_named(name)))
            buffer_printf(out, " %s", action_names[name]);
        if (hold_named(name) == HOLD_ROPE && holds(actions, HOLD_AIM))
            buffer_printf(out, "=%s,%s", rules_number_text(actions.aim.x, x),
                          rules_number_text(actions.aim.y, y));
    }
    buffer_puts(out, actions.held ? "" : " -");
}

void script_write(Buffer *out, const Script *script)
{
    for (const ScriptLine *line = script->lines; line != script_end(script); line++) {
        char value[VALUE_SIZE];
        if (line->kind == LINE_HOLD) {
            buffer_printf(out, "%d", line->ticks);
            write_actions(out, line->actions.of[0]);
            if (line->actions.of[1].held) {
                buffer_puts(out, " /");
                write_actions(out, line->actions.of[1]);
            }
            buffer_puts(out, "\n");
        } else if (line->kind == LINE_SET) {
            const Tunable *tunable = line->set.tunable;
            buffer_printf(out, "set %s=%s\n", tunable->name,
                          rules_value_text(tunable, line->set.value, value));
        } else {
            buffer_printf(out, "physics %s\n", preset_names[line->preset]);
        }
    }
}

/* A number that rounds to zero is printed without a sign. */
static double shown(float number)
{
    return fabsf(number) < 0.00005F ? 0 : number;
}

const char *trace_header(const World *world)
{
    return world_is_pair(world) ? "tick\tx\ty\tvx\tvy\tstate\tx2\ty2\tvx2\tvy2\tstate2"
                                : "tick\tx\ty\tvx\tvy\tstate";
}

char *trace_row(const World *world, char into[TRACE_ROW_SIZE])
{
    text_printf(into, TRACE_ROW_SIZE, "%d", world->tick);
    for (int number = 0; number < world->climber_count; number++) {
        const Climber *climber = &world->climbers[world_index(world, number)];
        const Body *body = &climber->body;
        const size_t length = strlen(into);
        text_printf(into + length, TRACE_ROW_SIZE - length, "\t%.4f\t%.4f\t%.4f\t%.4f\t%s",
                    shown(body->at.x), shown(body->at.y), shown(body->speed.x),
                    shown(body->speed.y), state_names[climber_state(world, climber)]);
    }
    return into;
}
