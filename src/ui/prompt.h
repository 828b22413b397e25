/* Asking for a line of text. */
#pragma once

#include "ui/scene.h"

typedef struct {
    const char *title, *words; /* both are copied */
    /* False, with the reason in `why`, to ask again. */
    bool (*answer)(void *context, const char *text, Message *why);
    void *context;
    bool required; /* Esc quits the game */
} Question;

/* Typing replaces `initial`, unless another key comes first. */
void prompt_open(SceneStack *stack, Question question, Span initial);
