/* Wins a level with fingers: a key every 10 ticks, each sent through the real input module. */
#pragma once

#include "support/typist.h"

typedef struct {
    bool won;
    int ticks, presses;
} KeyRoute;

/* The solver finds a route, and then every press that can be spared is taken out of it. */
KeyRoute key_route_find(const World *start, const Typist *typist, Buffer *log);
