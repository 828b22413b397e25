/* What a program in a pty costs: its output, its CPU time and its wake-ups. */
#pragma once

#include "support/pty.h"

#define DATA ".local/share/grapnel/"

typedef struct {
    double ms, cpu_ms, bytes, wakeups;
} Costs;

Costs costs_since(const Pty *player, Costs before);
/* After those keys. */
Costs costs_of_waiting(const char *const *words, const char *keys, int ms);
