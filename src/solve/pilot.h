/* The moves that the solver may choose from. */
#ifndef GRAPNEL_SOLVE_PILOT_H
#define GRAPNEL_SOLVE_PILOT_H

#include "core/script.h"
#include "core/world.h"

enum { HUMAN_TICKS = 10 };

typedef struct Pilot Pilot;

/* A world and the pilot's own memory of how it got there. */
typedef struct {
    World world;
    _Alignas(8) unsigned char memory[256];
} Flight;

struct Pilot {
    int choices; /* up to 255 */
    int ticks;   /* that a move takes */
    bool human;
    /* Makes one move, adding it to `log` if there is one. False if it makes no sense here. */
    bool (*fly)(const Pilot *pilot, Flight *flight, int choice, Script *log);
    /* Whatever in the memory makes two flights differ; NULL if nothing does. */
    uint64_t (*mood)(const Flight *flight);
};

/* Holds plain actions. A human one never cuts a jump short, and never aims. */
Pilot pilot_of_actions(int ticks, bool human);

#endif
