/* Asking for a line of text. */
#ifndef GRAPNEL_SCENES_PROMPT_H
#define GRAPNEL_SCENES_PROMPT_H

#include "scenes/app.h"

typedef struct Question Question;

struct Question {
    const char *title, *words; /* both are copied */
    /* False, with the reason in `why`, to ask again. */
    bool (*answer)(const Question *question, App *app, const char *text, Message *why);
    void *owner;
    int number;
    bool required; /* Esc quits the game */
};

void prompt_open(App *app, Question question, Span initial);

#endif
