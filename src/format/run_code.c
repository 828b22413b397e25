#include "format/run_code.h"

#include <string.h>

#include "base/hash.h"
#include "format/range_coder.h"

#define DIGITS LETTERS_AND_DIGITS

enum { BASE = sizeof DIGITS - 1, HEAD = 4, SUM_DIGITS = 5, SHORTEST = HEAD + SUM_DIGITS + 4 };
enum {
    HOLD_BITS = 8,
    SIZE_BITS = 4,
    LONGEST_HOLD = (1 << (1 << SIZE_BITS)) - 1,
    AIM_BITS = 18,
    NEAR_AIM_BITS = 10
};
enum { MAX_CODE_TICKS = MAX_CODE_MINUTES * 60 * TICKS_PER_SECOND, MAX_CODE_LINES = 20000 };

/* What is known so far of the run. */
typedef struct {
    RangeCoder coder;
    Actions last;
    Odds ends, far_aim;
    Odds changes[HOLD_BITS][2][2][2]; /* by the key, whether it and Jump were held, and whether
                                         another has changed */
    Odds sizes[4][1 << SIZE_BITS];    /* by whether Jump and Rope are held */
    Odds halves[1 << SIZE_BITS];
} Model;

static Model model_of(RangeCoder coder)
{
    enum { UNLIKELY = -1100, RARE = -1950 };
    Model model = {.coder = coder, .ends = RARE};
    for (int i = 0; i < HOLD_BITS * 4; i++)
        model.changes[i / 4][0][i / 2 % 2][i % 2] =
            1 << i / 4 & (HOLD_CHECKPOINT | HOLD_AIM | HOLD_DOWN) ? RARE : UNLIKELY;
    return model;
}

/* A whole number from 1: how many bits it has, and then those after the first. */
static int code_ticks(Model *model, unsigned held, int ticks)
{
    int size = 0;
    while (ticks >> (size + 1))
        size++;
    size = (int)range_coder_symbol(&model->coder, model->sizes[held / HOLD_JUMP % 4], SIZE_BITS,
                                   (uint32_t)size);
    if (size == 0)
        return 1;
    const bool is_high =
        range_coder_bit(&model->coder, &model->halves[size], ticks >> (size - 1) & 1);
    return (2 + is_high) << (size - 1) |
           (int)range_coder_bits(&model->coder, size - 1, (uint32_t)ticks);
}

static float code_aim(Model *model, float last, float aim)
{
    const int change = (int)(aim - last);
    const bool is_far =
        range_coder_bit(&model->coder, &model->far_aim,
                        change < -(1 << (NEAR_AIM_BITS - 1)) || change >= 1 << (NEAR_AIM_BITS - 1));
    const int bits = is_far ? AIM_BITS : NEAR_AIM_BITS;
    const int least = (is_far ? 0 : (int)last) - (1 << (bits - 1));
    return clamp_float(
        (float)(least + (int)range_coder_bits(&model->coder, bits, (uint32_t)((int)aim - least))),
        -MAX_AIM, MAX_AIM);
}

static ScriptLine code_line(Model *model, ScriptLine line)
{
    const unsigned before = model->last.held;
    unsigned changed = 0;
    for (int bit = 0; bit < HOLD_BITS; bit++) {
        Odds *odds =
            &model->changes[bit][before >> bit & 1][(before & HOLD_JUMP) != 0][changed != 0];
        changed |=
            (unsigned)range_coder_bit(&model->coder, odds, (line.actions.held ^ before) >> bit & 1)
            << bit;
    }
    model->last.held = before ^ changed;
    if (holds(model->last, HOLD_AIM)) {
        model->last.aim.x = code_aim(model, model->last.aim.x, line.actions.aim.x);
        model->last.aim.y = code_aim(model, model->last.aim.y, line.actions.aim.y);
    }
    return (ScriptLine){.ticks = code_ticks(model, model->last.held, line.ticks),
                        .actions = model->last};
}

static void code_level(RangeCoder *coder, RunCode *code)
{
    static const char letters[1 << 6] = "abcdefghijklmnopqrstuvwxyz0123456789-/";
    for (char *at = code->level; at < code->level + CODE_LEVEL_SIZE - 1; at++) {
        const char *found = strchr(letters, *at);
        *at = letters[range_coder_bits(coder, 6, found ? (uint32_t)(found - letters) : 0)];
        if (!*at)
            break;
    }
    code->revision = range_coder_bits(coder, CODE_REVISION_BITS, code->revision);
}

/* The digits are the values of bytes, and the lowest comes first. */
static Buffer in_another_base(Span digits, unsigned from, unsigned to)
{
    Buffer out = {0};
    for (size_t i = digits.length; i-- > 0;) {
        unsigned carry = (uint8_t)digits.at[i];
        for (size_t place = 0; place < out.length || carry; place++, carry /= to) {
            if (place == out.length)
                *buffer_extend(&out, 1) = 0;
            carry += (uint8_t)out.data[place] * from;
            out.data[place] = (char)(carry % to);
        }
    }
    return out;
}

static void add_number(Buffer *out, uint64_t number, int digits)
{
    for (; digits > 0; digits--, number /= BASE)
        buffer_add(out, &DIGITS[number % BASE], 1);
}

static int value_of(char digit)
{
    static const char digits[] = DIGITS;
    return (int)(strchr(digits, digit) - digits);
}

static int stated_length(const char head[HEAD])
{
    return value_of(head[2]) + BASE * value_of(head[3]);
}

static Buffer packed(const char *level, Revision revision, const Script *script)
{
    Model model = model_of(range_coder_pack());
    RunCode code = {.revision = run_code_revision(revision)};
    span_copy(span_of(level), code.level, sizeof code.level);
    code_level(&model.coder, &code);
    for (const ScriptLine *line = script->lines; line != script_end(script); line++) {
        for (int left = line->ticks; left > 0; left -= LONGEST_HOLD) {
            range_coder_bit(&model.coder, &model.ends, false);
            code_line(&model,
                      (ScriptLine){.ticks = min_int(left, LONGEST_HOLD), .actions = line->actions});
        }
    }
    range_coder_bit(&model.coder, &model.ends, true);
    return range_coder_finish(&model.coder);
}

/* Zeros at the end of the bytes are lost with the change of base, and the reader puts them back. */
bool run_code_write(Buffer *out, const char *level, Revision revision, const Script *script,
                    Message *why)
{
    if (script->ticks > MAX_CODE_TICKS)
        return message_set(why, "the run is too long for a code: the limit is %d minutes",
                           MAX_CODE_MINUTES);
    Buffer bytes = packed(level, revision, script);
    Buffer digits = bytes.length > MAX_CODE_LENGTH
                        ? buffer_copy(&bytes)
                        : in_another_base(span_of_buffer(&bytes), 256, BASE);
    const size_t start = out->length;
    const size_t length = HEAD + digits.length + SUM_DIGITS;
    if (length <= MAX_CODE_LENGTH) {
        buffer_puts(out, "G1");
        add_number(out, length, 2);
        for (size_t i = 0; i < digits.length; i++)
            add_number(out, (uint8_t)digits.data[i], 1);
        add_number(out, hash_text(HASH_START, out->data + start, out->length - start), SUM_DIGITS);
    }
    buffer_free(&bytes);
    buffer_free(&digits);
    return length <= MAX_CODE_LENGTH ||
           message_set(why, "the run has too many keys for a code; send its replay instead");
}

static bool unpack(RunCode *code, Span bytes, Message *why)
{
    Model model = model_of(range_coder_unpack(bytes));
    code_level(&model.coder, code);
    for (int lines = 0; !range_coder_bit(&model.coder, &model.ends, false); lines++) {
        const ScriptLine line = code_line(&model, (ScriptLine){0});
        if (code->keys.ticks + line.ticks > MAX_CODE_TICKS || lines == MAX_CODE_LINES)
            return message_set(why, "this code holds more than a run can: the limit is %d minutes",
                               MAX_CODE_MINUTES);
        script_hold(&code->keys, line.ticks,
                    holds(line.actions, HOLD_AIM) ? line.actions
                                                  : (Actions){.held = line.actions.held});
    }
    return true;
}

static bool is_digit_of_code(char letter)
{
    return span_is_made_of((Span){&letter, 1}, DIGITS);
}

/* The text from the first long word that starts as a code does, or else from the first short one.
 */
static Span from_start_of_code(Span text)
{
    Span found = {text.at, 0};
    for (size_t start = 0, end = 0; start < text.length; start = ++end) {
        while (end < text.length && is_digit_of_code(text.at[end]))
            end++;
        const Span rest = {text.at + start, text.length - start};
        if (end - start < 2 || rest.at[0] != 'G' || rest.at[1] < '1' || rest.at[1] > '9')
            continue;
        if (end - start >= SHORTEST)
            return rest;
        found = found.length ? found : rest;
    }
    return found;
}

/* A chat or a terminal may have broken it into lines. */
static Buffer find_code(Span text)
{
    const Span rest = from_start_of_code(text);
    Buffer code = {0};
    size_t wanted = HEAD;
    for (size_t i = 0; i < rest.length && (code.length < wanted || is_digit_of_code(rest.at[i]));
         i++) {
        if (is_digit_of_code(rest.at[i]))
            buffer_add(&code, rest.at + i, 1);
        if (code.length == HEAD)
            wanted = (size_t)stated_length(code.data);
    }
    return code;
}

static bool check(Span word, Message *why)
{
    if (word.length < 2)
        return message_set(why,
                           "there is no run code here; one is a long word that starts with G1");
    if (word.at[1] != '1')
        return message_set(why, "this code is from a newer grapnel, so upgrade to race it");
    const int length = word.length < HEAD ? SHORTEST : stated_length(word.at);
    if ((int)word.length < length)
        return message_set(why, "this code is cut short, at %zu of %d characters; copy all of it",
                           word.length, length);
    Buffer sum = {0};
    if (word.length >= SHORTEST)
        add_number(&sum, hash_text(HASH_START, word.at, word.length - SUM_DIGITS), SUM_DIGITS);
    const bool is_whole = (int)word.length == length && sum.length &&
                          memcmp(sum.data, word.at + word.length - SUM_DIGITS, SUM_DIGITS) == 0;
    buffer_free(&sum);
    return is_whole ||
           message_set(why,
                       "this code has been altered; copy it again, with its capitals as they are");
}

static Buffer bytes_of(Span word)
{
    Buffer digits = {0};
    for (size_t i = HEAD; i + SUM_DIGITS < word.length; i++)
        *buffer_extend(&digits, 1) = (char)value_of(word.at[i]);
    const Buffer bytes = in_another_base(span_of_buffer(&digits), BASE, 256);
    buffer_free(&digits);
    return bytes;
}

bool run_code_read(RunCode *code, Span text, Message *why)
{
    Buffer word = find_code(text);
    bool is_sound = check(span_of_buffer(&word), why);
    *code = (RunCode){0};
    if (is_sound) {
        Buffer bytes = bytes_of(span_of_buffer(&word));
        is_sound = unpack(code, span_of_buffer(&bytes), why);
        buffer_free(&bytes);
    }
    buffer_free(&word);
    return is_sound;
}
