/* Which keys do what, and what the keys are called. */
#pragma once

#include "base/buffer.h"
#include "input/event.h"
#include "input/keymap.h"
#include "input/pad.h"

enum { KEYS_PER_VERB = 4, KEY_NAME_SIZE = 12 };

/* Every keymap has this key, so it throws the rope unless it is bound to something else. */
enum { SPARE_ROPE_KEY = KEYCODE_TAB };

typedef struct {
    uint32_t keys[VERB_COUNT][KEYS_PER_VERB]; /* the unused ones are last, and 0 */
} Bindings;

extern const char *const verb_names[VERB_COUNT];

const char *verb_meaning(Verb verb, bool is_on_pad);

Bindings bindings_default(void);
Bindings bindings_default_for_pad(void);
/* For hints: the buttons as that pad calls them, and the keys of the verbs that have no button. */
Bindings bindings_as_on_pad(const Bindings *keys, const Bindings *buttons, PadStyle style);
Verb bindings_find(const Bindings *bindings, const Event *event);
/* Enter and the arrows work every menu, so they may only be given to a move. */
bool bindings_allow(Verb verb, uint32_t key);
/* Makes this the verb's first key, takes it from any other verb, and drops a fifth. */
void bindings_add(Bindings *bindings, Verb verb, uint32_t key);
void bindings_remove(Bindings *bindings, uint32_t key);
void bindings_clear(Bindings *bindings, Verb verb);
bool bindings_have_spare_rope_key(const Bindings *bindings);
/* The keymap that they suit, and moving W, A, S, D, X and Q to the same places in another. */
Keymap bindings_keymap(const Bindings *bindings);
void bindings_set_keymap(Bindings *bindings, Keymap keymap);
/* The verb's keys, with spaces between. Shift and Ctrl count only where they are reported. */
void bindings_write(Buffer *out, const Bindings *bindings, Verb verb, bool modifiers_too);
/* Copies the text, with the first key of each {verb} in its place. */
void bindings_expand(Buffer *out, const Bindings *bindings, const char *text);

/* Returns `into`. */
char *key_name(uint32_t key, char into[KEY_NAME_SIZE]);
/* KEYCODE_NONE if no key has that name. */
uint32_t key_named(const char *name);
