/* Wins a level with fingers: a key every 10 ticks, each sent through the real input module. */
#pragma once

#include "solve/typist.h"

typedef struct {
    bool won;
    int ticks, presses;
} KeyRoute;

/* The best of several searches, each rid of the presses that it can spare. `log` gets its bytes. */
KeyRoute key_route_find(const World *start, const Typist *typist, Buffer *log);
