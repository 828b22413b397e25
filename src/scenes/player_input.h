/* Steering a world: keys, a pad and the mouse in, one tick's actions out. */
#pragma once

#include "core/preset.h"
#include "game/settings.h"
#include "input/controls.h"
#include "view/world/camera.h"

/* What holds the rope for as long as it is itself held. */
typedef enum { GRIP_NONE, GRIP_MOUSE, GRIP_PAD, GRIP_LET_GO } Grip;

/* Who steers the other climber, in a level for two. */
typedef enum {
    PARTNER_NOBODY,
    PARTNER_BESIDE, /* a second player at this terminal */
    PARTNER_AFAR,   /* another guest */
} Partner;

/* Set the three pointers, and zero the rest. */
typedef struct {
    Controls *controls;
    const Settings *settings;
    const Camera *camera; /* of the frame that the player saw, for where a click lands */
    Grip grip;
    int64_t gripped_ms;
    bool is_jump_spent;     /* it has been held since before the swing */
    bool steering, jumping; /* by the mouse, or to let go of a grip */
    Spot pointer;           /* on the screen */
    unsigned taps;          /* a set of Hold, for the next tick alone */
    Partner partner;
    int climber;  /* the number of the one that it steers */
    bool is_away; /* so that climber is left alone, until the next move */
    int credit;   /* toward the next tick, in hundredths, when the game is slowed */
} PlayerInput;

/* True if the event was one that moves the player. */
bool player_input_event(PlayerInput *input, const World *world, const Event *event);
Actions player_input_tick(PlayerInput *input, const World *world, int64_t now_ms);
/* For the hero's partner, whom nobody steers: left alone, but for coming when called. */
Actions player_input_for_left_alone(const World *world);
/* Once for each tick of the clock: whether the world steps, at the speed in the settings. */
bool player_input_is_due(PlayerInput *input);
/* Whether the body has just come back, with no key held, to where standing still would kill it. */
bool player_input_should_wait(const PlayerInput *input, const World *world);
/* The keys 1 to 4, in a level for two. True if it was one. */
bool player_input_signal(PlayerInput *input, const World *world, const Event *event);
/* After a menu. Only the keys that are known to be down are still held. */
void player_input_resume(PlayerInput *input);
void player_input_let_go(PlayerInput *input);
/* The keys 1 to 9 change `preset`. 9 goes from modern to acrobat, and back. */
bool player_input_preset(const Event *event, Preset *preset);
