/* From key events to the actions held in each tick, which are guessed if keys have no releases. */
#pragma once

#include "input/guess.h"
#include "input/ladder_catch.h"
#include "input/pad.h"
#include "input/releases.h"

enum { MAX_KEYS_DOWN = 6 };

/* What is being held now. Zeroed, it is nothing. */
typedef struct {
    Guess guess;
    struct {
        uint32_t key;
        Verb verb;
    } down[MAX_KEYS_DOWN]; /* in the order pressed */
    int down_count;
    unsigned tapped; /* pressed since the last tick, even if already let go */
    Actions throw;   /* waiting for its tick */
    int64_t rewind_until_ms;
    LadderCatch ladder;
    bool guesses_climb; /* once that is reached */
    /* A press that was taken as true, and whose release has shown that it was not. */
    bool has_late_guess, late_shifted;
    Verb late_verb;
} HeldKeys;

/* Plain data. What is known of the keyboard outlasts a level; what is held does not. */
typedef struct {
    Scheme scheme;
    Releases releases;
    KeyClass steering;         /* of the last key for left or right */
    bool has_stepped, has_run; /* by guessed keys, for hints that teach them */
    bool non_latin;       /* the letters that arrive are in no layout that has the bound ones */
    bool has_two_players; /* who are side by side, in any level for two */
    int pad_count;
    PadStyle pad_style; /* PAD_NONE unless a pad was touched after the keys and the mouse */
    Vec pad_aim;        /* see Pad */
    KeyRepeat timing;
    HeldKeys keys;
} Controls;

Controls controls_start(Scheme scheme, int delay_ms);
/* Every event goes here first, whatever is on the screen. It fills in the time, and the verb from
 * `bindings`, which for a pad's event must be the pad's. */
void controls_observe(Controls *controls, const Bindings *bindings, Event *event, int64_t now_ms);
/* Then, during play, a key that is bound to a held verb or to rewind. */
void controls_key(Controls *controls, const World *world, const Event *event);
/* A click: throws the rope at a point of the map. */
void controls_throw_at(Controls *controls, Vec point);
void controls_let_go(Controls *controls);
/* Lets go only of what is guessed to be held. */
void controls_forget_guess(Controls *controls);
bool controls_pad_holds(const Controls *controls, Verb verb);
/* Whether no key is down, and no run is guessed. */
bool controls_are_idle(const Controls *controls);

/* Of running. Where that is truly held, other keys may still be guessed, each by its class. */
static inline bool controls_are_guessed(const Controls *controls)
{
    return !releases_are_true(&controls->releases, controls->steering);
}

bool controls_are_guessed_for(const Controls *controls, const Event *key);

Actions controls_tick(Controls *controls, const World *world, int64_t now_ms);
bool controls_rewinding(const Controls *controls, int64_t now_ms);
