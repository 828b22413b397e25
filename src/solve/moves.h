/* The moves that the solver may choose from. */
#pragma once

#include "core/world.h"
#include "run/script.h"

enum { HUMAN_TICKS = 10 };

typedef struct MoveSet MoveSet;

/* A world, and whatever the move set must remember of how it got there. */
typedef struct {
    World world;
    _Alignas(8) unsigned char memory[432];
} SearchState;

struct MoveSet {
    int choices; /* up to 255 */
    int ticks;   /* that a move takes */
    bool human;
    /* Makes one move, adding it to `log` if there is one. False if it makes no sense here. */
    bool (*play)(const MoveSet *moves, SearchState *state, int choice, Script *log);
    /* Whatever in the memory makes two states differ; NULL if nothing does. */
    uint64_t (*memory_hash)(const SearchState *state);
};

/*
 * Plain actions, each held for `ticks`. A human set never cuts a jump short, and never aims. If
 * that world has two climbers, they take turns.
 */
MoveSet moves_of_actions(const World *world, int ticks, bool human);
/* The same for two, who may also make a move at once. */
MoveSet moves_together(int ticks, bool human);
/* Whether this is a moment to change climber. */
bool moves_may_swap(const World *world);
