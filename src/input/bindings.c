#include "input/bindings.h"

#include <assert.h>
#include <string.h>
#include <strings.h>

#include "base/utf8.h"

const char *const verb_names[VERB_COUNT] = {
    "left",       "right", "up",    "down",  "jump",  "rope", "rewind", "restart",
    "checkpoint", "swap",  "trail", "sound", "pause", "help", "quit",
};

static const char *const meanings[VERB_COUNT] = {
    "run left",
    "run right",
    "climb, or jump",
    "stop, drop, climb down",
    "jump, let go",
    "throw the rope",
    "run time backward",
    "restart the level",
    "back to the checkpoint",
    "change climber, of two",
    "show the trail",
    "sound on or off",
    "pause",
    "show the keys",
    "quit",
};

/* The comma and the semicolon have names because they mean something in the settings file. */
static const struct {
    uint32_t key;
    const char *name;
} named_keys[] = {
    {' ', "Space"},
    {KEYCODE_TAB, "Tab"},
    {KEYCODE_ENTER, "Enter"},
    {KEYCODE_ESCAPE, "Esc"},
    {KEYCODE_BACKSPACE, "Backspace"},
    {KEYCODE_UP, "Up"},
    {KEYCODE_DOWN, "Down"},
    {KEYCODE_LEFT, "Left"},
    {KEYCODE_RIGHT, "Right"},
    {KEYCODE_HOME, "Home"},
    {KEYCODE_END, "End"},
    {KEYCODE_PAGE_UP, "PageUp"},
    {KEYCODE_PAGE_DOWN, "PageDown"},
    {KEYCODE_INSERT, "Insert"},
    {KEYCODE_DELETE, "Delete"},
    {KEYCODE_SHIFT, "Shift"},
    {KEYCODE_CTRL, "Ctrl"},
    {KEYCODE_ALT, "Alt"},
    {',', "Comma"},
    {';', "Semicolon"},
    {KEYCODE_ESCAPE, "Escape"},
    {KEYCODE_ENTER, "Return"},
};

const char *verb_meaning(Verb verb, bool is_on_pad)
{
    return verb == VERB_UP && is_on_pad ? "climb" : meanings[verb];
}

Bindings bindings_default(void)
{
    return (Bindings){{
        [VERB_LEFT] = {KEYCODE_LEFT, 'a', 'h'},
        [VERB_RIGHT] = {KEYCODE_RIGHT, 'd', 'l'},
        [VERB_UP] = {KEYCODE_UP, 'w', 'k'},
        [VERB_DOWN] = {KEYCODE_DOWN, 's', 'j'},
        [VERB_JUMP] = {' ', KEYCODE_SHIFT, KEYCODE_CTRL},
        [VERB_ROPE] = {'x'},
        [VERB_REWIND] = {KEYCODE_BACKSPACE},
        [VERB_RESTART] = {'r'},
        [VERB_CHECKPOINT] = {'b'},
        [VERB_SWAP] = {'c'},
        [VERB_TRAIL] = {'t'},
        [VERB_SOUND] = {'m'},
        [VERB_PAUSE] = {'p', KEYCODE_ESCAPE},
        [VERB_HELP] = {'?'},
        [VERB_QUIT] = {'q'},
    }};
}

Bindings bindings_default_for_pad(void)
{
    return (Bindings){{
        [VERB_LEFT] = {pad_key(PAD_XBOX, PAD_LEFT)},
        [VERB_RIGHT] = {pad_key(PAD_XBOX, PAD_RIGHT)},
        [VERB_UP] = {pad_key(PAD_XBOX, PAD_UP)},
        [VERB_DOWN] = {pad_key(PAD_XBOX, PAD_DOWN)},
        [VERB_JUMP] = {pad_key(PAD_XBOX, PAD_A)},
        [VERB_ROPE] = {pad_key(PAD_XBOX, PAD_RIGHT_TRIGGER), pad_key(PAD_XBOX, PAD_LEFT_TRIGGER),
                       pad_key(PAD_XBOX, PAD_RIGHT_BUMPER)},
        [VERB_REWIND] = {pad_key(PAD_XBOX, PAD_LEFT_BUMPER)},
        [VERB_RESTART] = {pad_key(PAD_XBOX, PAD_BACK)},
        [VERB_SWAP] = {pad_key(PAD_XBOX, PAD_Y)},
        [VERB_PAUSE] = {pad_key(PAD_XBOX, PAD_START)},
    }};
}

Bindings bindings_as_on_pad(const Bindings *keys, const Bindings *buttons, PadStyle style)
{
    Bindings named = *keys;
    for (int verb = 0; verb < VERB_COUNT; verb++)
        for (int i = 0; buttons->keys[verb][0] && i < KEYS_PER_VERB; i++)
            named.keys[verb][i] =
                buttons->keys[verb][i]
                    ? pad_key(style, (PadButton)(buttons->keys[verb][i] - KEYCODE_PAD))
                    : KEYCODE_NONE;
    return named;
}

static Verb verb_of(const Bindings *bindings, uint32_t key)
{
    for (int verb = 0; key && verb < VERB_COUNT; verb++)
        for (int i = 0; i < KEYS_PER_VERB; i++)
            if (bindings->keys[verb][i] == key)
                return (Verb)verb;
    return VERB_NONE;
}

Verb bindings_find(const Bindings *bindings, const Event *event)
{
    if (event->type != EVENT_KEY)
        return VERB_NONE;
    if (event->pad_key)
        return verb_of(bindings, event->pad_key);
    /* Where Ctrl cannot be a key of its own, Ctrl-S and Ctrl-Q are flow control, not S and Q. */
    if (event->modifiers & MOD_CTRL && !event->escaped && event->key > ' ' &&
        event->key < KEYCODE_BACKSPACE)
        return VERB_NONE;
    const Verb typed = verb_of(bindings, event->text);
    const Verb verb = typed != VERB_NONE ? typed : verb_of(bindings, event->key);
    return verb == VERB_NONE && event->key == SPARE_ROPE_KEY ? VERB_ROPE : verb;
}

bool bindings_allow(Verb verb, uint32_t key)
{
    return verb <= VERB_REWIND || (key != KEYCODE_ENTER && !pad_key_is_direction(key) &&
                                   (key < KEYCODE_UP || key > KEYCODE_RIGHT));
}

void bindings_remove(Bindings *bindings, uint32_t key)
{
    for (int other = 0; other < VERB_COUNT; other++) {
        uint32_t *keys = bindings->keys[other];
        int kept = 0;
        for (int i = 0; i < KEYS_PER_VERB; i++)
            if (keys[i] != key)
                keys[kept++] = keys[i];
        while (kept < KEYS_PER_VERB)
            keys[kept++] = KEYCODE_NONE;
    }
}

void bindings_add(Bindings *bindings, Verb verb, uint32_t key)
{
    assert(verb < VERB_COUNT && key != KEYCODE_NONE);
    bindings_remove(bindings, key);
    uint32_t *keys = bindings->keys[verb];
    memmove(keys + 1, keys, (KEYS_PER_VERB - 1) * sizeof *keys);
    keys[0] = key;
}

bool bindings_have_spare_rope_key(const Bindings *bindings)
{
    return verb_of(bindings, SPARE_ROPE_KEY) == VERB_NONE;
}

Keymap bindings_keymap(const Bindings *bindings)
{
    for (int keymap = KEYMAP_COUNT - 1; keymap > KEYMAP_QWERTY; keymap--)
        if (verb_of(bindings, keymap_key_at((Keymap)keymap, 'w')) == VERB_UP)
            return (Keymap)keymap;
    return KEYMAP_QWERTY;
}

void bindings_set_keymap(Bindings *bindings, Keymap keymap)
{
    /* The keys that go by their place. The others go by their letter. */
    static const struct {
        Verb verb;
        uint32_t us_key;
    } placed[] = {
        {VERB_LEFT, 'a'}, {VERB_RIGHT, 'd'}, {VERB_UP, 'w'},
        {VERB_DOWN, 's'}, {VERB_ROPE, 'x'},  {VERB_QUIT, 'q'},
    };
    const Keymap old = bindings_keymap(bindings);
    for (int i = 0; i < COUNT_OF(placed); i++)
        if (verb_of(bindings, keymap_key_at(old, placed[i].us_key)) == placed[i].verb)
            bindings_remove(bindings, keymap_key_at(old, placed[i].us_key));
    for (int i = 0; i < COUNT_OF(placed); i++) {
        const uint32_t first = bindings->keys[placed[i].verb][0];
        bindings_add(bindings, placed[i].verb, keymap_key_at(keymap, placed[i].us_key));
        if (first)
            bindings_add(bindings, placed[i].verb, first); /* which hints name */
    }
}

void bindings_clear(Bindings *bindings, Verb verb)
{
    memset(bindings->keys[verb], 0, sizeof bindings->keys[verb]);
}

void bindings_write(Buffer *out, const Bindings *bindings, Verb verb, bool modifiers_too)
{
    const size_t start = out->length;
    for (int i = 0; i < KEYS_PER_VERB && bindings->keys[verb][i]; i++) {
        char name[KEY_NAME_SIZE];
        if (modifiers_too || bindings->keys[verb][i] < KEYCODE_SHIFT ||
            bindings->keys[verb][i] >= KEYCODE_PAD)
            buffer_printf(out, "%s%s", out->length > start ? " " : "",
                          key_name(bindings->keys[verb][i], name));
    }
}

static Verb verb_in_braces(const char *text)
{
    for (int verb = 0; *text == '{' && verb < VERB_COUNT; verb++) {
        const size_t length = strlen(verb_names[verb]);
        if (strncasecmp(text + 1, verb_names[verb], length) == 0 && text[length + 1] == '}')
            return (Verb)verb;
    }
    return VERB_NONE;
}

void bindings_expand(Buffer *out, const Bindings *bindings, const char *text)
{
    while (*text) {
        const Verb verb = verb_in_braces(text);
        char name[KEY_NAME_SIZE];
        if (verb == VERB_NONE) {
            const char *brace = strchr(text + 1, '{');
            const size_t length = brace ? (size_t)(brace - text) : strlen(text);
            buffer_add(out, text, length);
            text += length;
        } else {
            buffer_puts(out, key_name(bindings->keys[verb][0], name));
            text += strlen(verb_names[verb]) + 2;
        }
    }
}

char *key_name(uint32_t key, char into[KEY_NAME_SIZE])
{
    for (int i = 0; i < COUNT_OF(named_keys); i++)
        if (named_keys[i].key == key)
            return text_printf(into, KEY_NAME_SIZE, "%s", named_keys[i].name);
    if (key >= KEYCODE_PAD)
        return text_printf(into, KEY_NAME_SIZE, "%s", pad_key_name(key));
    if (!utf8_is_printable(key))
        return text_printf(into, KEY_NAME_SIZE, "(no key)");
    into[utf8_encode(key >= 'a' && key <= 'z' ? key - 'a' + 'A' : key, into)] = '\0';
    return into;
}

uint32_t key_named(const char *name)
{
    for (int i = 0; i < COUNT_OF(named_keys); i++)
        if (strcasecmp(named_keys[i].name, name) == 0)
            return named_keys[i].key;
    const uint32_t code = *name ? utf8_next(&name) : 0;
    return *name || !utf8_is_printable(code) ? KEYCODE_NONE : utf8_lower(code);
}
