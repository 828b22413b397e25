#include "format/rules.h"

#include <float.h>
#include <stdlib.h>

#include "format/units.h"

bool rules_parse_preset(Span name, Preset *preset, Message *why)
{
    int choice = 0;
    if (!spelling_choose(name, preset_names, PRESET_COUNT, "preset", &choice, why))
        return false;
    *preset = (Preset)choice;
    return true;
}

const Tunable *rules_find_tunable(Span name)
{
    for (int i = 0; i < tunable_count; i++)
        if (span_is(name, tunables[i].name))
            return &tunables[i];
    return NULL;
}

void rules_offer_tunables(Spelling *spelling)
{
    for (int i = 0; i < tunable_count; i++)
        spelling_offer(spelling, tunables[i].name);
}

static bool parse_word(const Tunable *tunable, Span text, float *value, Message *why)
{
    Spelling spelling = spelling_of(text);
    for (const NamedValue *named = tunable->names; named->name; named++) {
        if (spelling_offer(&spelling, named->name)) {
            *value = named->value;
            return true;
        }
    }
    Message what;
    message_set(&what, "%s%s", tunable->kind == VALUE_SWITCH ? "value for " : "", tunable->name);
    return spelling_complain(&spelling, what.text, why);
}

bool rules_parse_value(const Tunable *tunable, Span text, float *value, Message *why)
{
    const bool whole = tunable->kind == VALUE_WHOLE;
    double number = 0;
    const bool numeric =
        (whole || tunable->kind == VALUE_REAL) && units_parse(text, tunable->quantity, &number);
    if (!numeric && tunable->names)
        return parse_word(tunable, text, value, why);

    *value = numeric && fabs(number) <= FLT_MAX ? (float)number : -1;
    if (*value >= tunable->low && *value <= tunable->high && (!whole || number == (int)number))
        return true;
    const char *advice = units_advice(tunable->quantity);
    Message more = {""};
    if (numeric && !span_number(text, &(double){0}))
        message_set(&more, ", which is %g", number);
    else if (advice[0])
        message_set(&more, "; give it %s", advice);
    return message_set(why, "%s must be a %snumber from %g to %g, not '%.*s'%s", tunable->name,
                       whole ? "whole " : "", tunable->low, tunable->high, SPAN_SHOWN(text),
                       more.text);
}

bool rules_parse_set(Span text, Script *into, Span *bad, Message *why)
{
    Span name;
    *bad = text;
    if (!span_cut(&text, '=', &name))
        return message_set(why, "expected KEY=VALUE, such as run_speed=3, not '%.*s'",
                           SPAN_SHOWN(text));

    *bad = span_trim(name);
    const Tunable *tunable = rules_find_tunable(*bad);
    if (!tunable) {
        Spelling spelling = spelling_of(*bad);
        rules_offer_tunables(&spelling);
        return spelling_complain(&spelling, "tunable", why);
    }
    *bad = span_trim(text);
    float value = 0;
    if (!rules_parse_value(tunable, *bad, &value, why))
        return false;
    script_set(into, tunable, value);
    return true;
}

bool rules_check_use(const Tuning *tuning, const Tunable *tunable, Message *why)
{
    if (tuning_uses(tuning, tunable))
        return true;
    Tuning for_two = *tuning;
    for_two.is_for_two = true;
    if (tuning_uses(&for_two, tunable))
        return message_set(why, "%s is only for a level with 'climbers: 2'", tunable->name);
    Buffer able = {0};
    for (int i = 0; i < PRESET_COUNT; i++) {
        const Tuning other = preset_tuning((Preset)i);
        if (tuning_uses(&other, tunable))
            buffer_printf(&able, "%s%s", able.length ? ", " : "", preset_names[i]);
    }
    message_set(why, "this physics cannot honour %s; the presets that can: %s", tunable->name,
                buffer_text(&able));
    buffer_free(&able);
    return false;
}

bool rules_apply(const Rules *rules, Tuning *tuning, Message *why)
{
    for (const ScriptLine *line = rules->sets.lines; line != script_end(&rules->sets); line++)
        if (tunable_is_model(line->set.tunable))
            script_line_retune(line, tuning);

    bool honoured = true;
    for (const ScriptLine *line = rules->sets.lines; line != script_end(&rules->sets); line++) {
        const Tunable *tunable = line->set.tunable;
        if (!rules_check_use(tuning, tunable, why))
            honoured = false;
        else if (!tunable_is_model(tunable))
            script_line_retune(line, tuning);
    }
    return honoured;
}

char *rules_number_text(float number, char into[VALUE_SIZE])
{
    for (int digits = 6; digits <= FLT_DECIMAL_DIG; digits++)
        if ((float)strtod(text_printf(into, VALUE_SIZE, "%.*g", digits, number), NULL) == number)
            break;
    return into;
}

char *rules_value_text(const Tunable *tunable, float value, char into[VALUE_SIZE])
{
    for (const NamedValue *named = tunable->names; named && named->name; named++)
        if (named->value == value)
            return text_printf(into, VALUE_SIZE, "%s", named->name);
    return rules_number_text(value, into);
}

void rules_write_header(Buffer *out, Preset preset, const Tuning *tuning)
{
    Tuning so_far = preset_tuning(preset);
    buffer_printf(out, "physics: %s\n", preset_names[preset]);
    for (int i = 0; i < tunable_count; i++) {
        const Tunable *tunable = &tunables[i];
        const float value = tuning_get(tuning, tunable);
        char text[VALUE_SIZE];
        if (!tuning_uses(tuning, tunable) || tuning_get(&so_far, tunable) == value)
            continue;
        tuning_set(&so_far, tunable, value);
        buffer_printf(out, "%s: %s\n", tunable->name, rules_value_text(tunable, value, text));
    }
}
