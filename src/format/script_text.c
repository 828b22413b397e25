#include "format/script_text.h"

#include "format/rules.h"

const char *const action_names[ACTION_NAME_COUNT] = {"left", "right", "up",        "down",
                                                     "jump", "rope",  "checkpoint"};

static bool parse_coordinate(Span text, float *coordinate)
{
    double number = 0;
    if (!span_number(text, &number) || fabs(number) > (double)MAX_AIM)
        return false;
    *coordinate = (float)number;
    return true;
}

static bool parse_action(Span word, Actions *actions, Message *why)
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
    int bit = 0;
    if (!spelling_choose(word, action_names, COUNT_OF(action_names), "action", &bit, why))
        return false;
    actions->held |= 1U << bit;
    return true;
}

static bool parse_hold(Span count, Span rest, Script *script, Span *bad, Message *why)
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

    Actions actions = {0};
    while (rest.length > 0) {
        *bad = span_word(&rest);
        if (!parse_action(*bad, &actions, why))
            return false;
    }
    if (ticks == 0 && script->ticks == 0)
        script_mark_start(script);
    script_hold(script, (int)ticks, actions);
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
        return parse_hold(first, line, script, bad, why);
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
    for (int bit = 0; bit < COUNT_OF(action_names); bit++) {
        if (holds(actions, 1U << bit))
            buffer_printf(out, " %s", action_names[bit]);
        if (1U << bit == HOLD_ROPE && holds(actions, HOLD_AIM))
            buffer_printf(out, "=%s,%s", rules_number_text(actions.aim.x, x),
                          rules_number_text(actions.aim.y, y));
    }
    buffer_puts(out, actions.held ? "\n" : " -\n");
}

void script_write(Buffer *out, const Script *script)
{
    for (const ScriptLine *line = script->lines; line != script_end(script); line++) {
        char value[VALUE_SIZE];
        if (line->kind == LINE_HOLD) {
            buffer_printf(out, "%d", line->ticks);
            write_actions(out, line->actions);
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

char *trace_row(const World *world, char into[TRACE_ROW_SIZE])
{
    const Body *body = &world->body;
    return text_printf(into, TRACE_ROW_SIZE, "%d\t%.4f\t%.4f\t%.4f\t%.4f\t%s", world->tick,
                       shown(body->at.x), shown(body->at.y), shown(body->speed.x),
                       shown(body->speed.y), state_names[world_state(world)]);
}
