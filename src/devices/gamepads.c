#include "devices/gamepads.h"

#include <SDL.h>

#include "core/world.h"

enum { MAX_PADS = 8 };

/* A stick at rest is never quite in the middle. */
static const float dead_zone = 0.2F;

static struct {
    bool is_enabled;
    SDL_GameController *open[MAX_PADS];
    int last_touched;
} pads;

void gamepads_enable(bool is_wanted)
{
    if (is_wanted == pads.is_enabled)
        return;
    pads.is_enabled = is_wanted;
    if (!is_wanted) {
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
        SDL_zero(pads.open);
        return;
    }
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0"); /* by place, on a Nintendo pad too */
#ifdef __APPLE__
    /* Without its video, SDL misses the pads that are already plugged in. */
    SDL_SetHint(SDL_HINT_MAC_BACKGROUND_APP, "1");
    SDL_InitSubSystem(SDL_INIT_VIDEO);
#endif
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

static void plug_in(int device)
{
    int slot = 0;
    while (slot < MAX_PADS && pads.open[slot])
        slot++;
    if (slot < MAX_PADS &&
        !SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(device)))
        pads.open[slot] = SDL_GameControllerOpen(device);
}

static PadStyle style_of(SDL_GameController *pad)
{
    const SDL_GameControllerType type = SDL_GameControllerGetType(pad);
    if (type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4 ||
        type == SDL_CONTROLLER_TYPE_PS5)
        return PAD_PLAYSTATION;
    return type == SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO ? PAD_NINTENDO : PAD_XBOX;
}

/* Returns whether that axis is off its rest, and then puts it in `value`. */
static bool read_axis(SDL_GameController *pad, SDL_GameControllerAxis axis, float *value)
{
    const float push = (float)SDL_GameControllerGetAxis(pad, axis) / SDL_JOYSTICK_AXIS_MAX;
    *value = fabsf(push) > dead_zone ? push : *value;
    return fabsf(push) > dead_zone;
}

static bool add_pad(PadState *state, SDL_GameController *pad)
{
    float *const axes[] = {&state->left.x,  &state->left.y,      &state->right.x,
                           &state->right.y, &state->triggers[0], &state->triggers[1]};
    unsigned buttons = 0;
    bool is_pushed = false;
    for (int button = 0; button < PAD_LEFT_TRIGGER; button++)
        buttons |=
            SDL_GameControllerGetButton(pad, (SDL_GameControllerButton)button) ? 1U << button : 0;
    for (int axis = 0; axis < COUNT_OF(axes); axis++)
        is_pushed |= read_axis(pad, (SDL_GameControllerAxis)axis, axes[axis]);
    state->buttons |= buttons;
    state->count++;
    return buttons || is_pushed;
}

/* The last is put in `second` instead, unless that is NULL. */
PadState gamepads_read(PadState *second)
{
    PadState state = {0};
    int last = 0;
    for (SDL_Event event; pads.is_enabled && SDL_PollEvent(&event);)
        if (event.type == SDL_CONTROLLERDEVICEADDED)
            plug_in(event.cdevice.which);
    for (int i = 0; i < MAX_PADS; i++) {
        if (pads.open[i] && !SDL_GameControllerGetAttached(pads.open[i])) {
            SDL_GameControllerClose(pads.open[i]);
            pads.open[i] = NULL;
        }
        last = pads.open[i] ? i : last;
    }
    for (int i = 0; i < MAX_PADS; i++)
        if (pads.open[i] && (add_pad(second && i == last ? second : &state, pads.open[i]) ||
                             !pads.open[pads.last_touched]))
            pads.last_touched = i;
    state.count += second ? second->count : 0;
    state.style = state.count ? style_of(pads.open[pads.last_touched]) : PAD_NONE;
    return state;
}

void gamepads_rumble(unsigned events)
{
    SDL_GameController *pad = pads.open[pads.last_touched];
    if (pad && events & (DID_DIE | DID_STUN))
        SDL_GameControllerRumble(pad, 0xC000, 0x6000, 260);
    else if (pad && events & (DID_HOOK | DID_CATCH))
        SDL_GameControllerRumble(pad, 0x1000, 0x7000, 60);
}
