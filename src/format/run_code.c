#include "format/run_code.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "format/range_coder.h"

#define DIGITS LETTERS_AND_DIGITS

enum { BASE = sizeof DIGITS - 1, HEAD = 4, SUM_DIGITS = 5, SHORTEST = HEAD + SUM_DIGITS + 4 };
enum { KEYS = 8, LONG_STILL = 16, SIZE_BITS = 4, CELL_BITS = 4, TICK_BITS = 17 };
enum { MAX_CODE_TICKS = MAX_CODE_MINUTES * 60 * TICKS_PER_SECOND };

/* Aims are mostly at the middles of cells, and not far from the one before. */
typedef struct {
    Odds within_cell[1 << CELL_BITS], is_back, sizes[1 << SIZE_BITS];
} AimOdds;

/* What is known so far of the run. */
typedef struct {
    RangeCoder coder;
    Actions last;
    int still_ticks;                    /* since a key changed, up to LONG_STILL */
    Odds any_change[2][LONG_STILL + 1]; /* by whether Rope is held, and by that */
    Odds change[KEYS][2]
               [KEYS + 1]; /* by the key, whether it is held, and which has changed with it */
    AimOdds aim_x, aim_y;
} Model;

/* How many bits a number has after its first. */
static int size_of(int number)
{
    int size = 0;
    while (number >> (size + 1))
        size++;
    return size;
}

static float code_aim(RangeCoder *coder, AimOdds *odds, int cell_size, float last, float aim)
{
    const int last_cell = floor_int(last / (float)cell_size);
    const int change = floor_int(aim / (float)cell_size) - last_cell;
    const int way = range_coder_bit(coder, &odds->is_back, change < 0) ? -1 : 1;
    const int size =
        (int)range_coder_symbol(coder, odds->sizes, SIZE_BITS, (uint32_t)size_of(abs(change) + 1));
    const int cells =
        (1 << size) - 1 + (int)range_coder_bits(coder, size, (uint32_t)abs(change) + 1);
    const int within = (int)range_coder_symbol(coder, odds->within_cell, CELL_BITS,
                                               (uint32_t)wrap_int((int)aim, cell_size));
    return clamp_float((float)((last_cell + way * cells) * cell_size + within), -MAX_AIM, MAX_AIM);
}

static unsigned code_changes(Model *model, unsigned changes)
{
    unsigned found = 0;
    for (int key = 0, before = KEYS; key < KEYS; key++) {
        Odds *odds = &model->change[key][model->last.held >> key & 1][before];
        if (range_coder_bit(&model->coder, odds, changes >> key & 1)) {
            found |= 1U << key;
            before = key;
        }
    }
    return found;
}

static Actions code_tick(Model *model, Actions actions)
{
    RangeCoder *coder = &model->coder;
    Actions *last = &model->last;
    Odds *odds = &model->any_change[holds(*last, HOLD_ROPE)][model->still_ticks];
    const bool changes = range_coder_bit(coder, odds, actions.held != last->held);
    model->still_ticks = changes ? 0 : min_int(model->still_ticks + 1, LONG_STILL);
    if (changes)
        last->held ^= code_changes(model, actions.held ^ last->held);
    if (!holds(*last, HOLD_AIM))
        return (Actions){.held = last->held};
    last->aim.x = code_aim(coder, &model->aim_x, CELL_WIDTH, last->aim.x, actions.aim.x);
    last->aim.y = code_aim(coder, &model->aim_y, CELL_HEIGHT, last->aim.y, actions.aim.y);
    return *last;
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
    Model model = {.coder = range_coder_pack()};
    RunCode code = {.revision = run_code_revision(revision)};
    span_copy(span_of(level), code.level, sizeof code.level);
    code_level(&model.coder, &code);
    range_coder_bits(&model.coder, TICK_BITS, (uint32_t)script->ticks);
    for (const ScriptLine *line = script->lines; line != script_end(script); line++) {
        for (int tick = 0; tick < line->ticks; tick++)
            code_tick(&model, line->actions.of[0]);
    }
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
    Model model = {.coder = range_coder_unpack(bytes)};
    code_level(&model.coder, code);
    const int ticks = (int)range_coder_bits(&model.coder, TICK_BITS, 0);
    if (ticks > MAX_CODE_TICKS)
        return message_set(why, "this code holds more than a run can: the limit is %d minutes",
                           MAX_CODE_MINUTES);
    while (code->keys.ticks < ticks)
        script_hold(&code->keys, 1, code_tick(&model, (Actions){0}));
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
