/*
 * Loaded into the real `devices`, this plugs in one of SDL's virtual gamepads. It obeys each line
 * that is added to the file "pad": plug, pull, button N VALUE or axis N VALUE. Rumbles are added to
 * the file "rumbles".
 */
#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <dlfcn.h>
#include <stdio.h>

static int note_rumble(void *unused, Uint16 low, Uint16 high)
{
    FILE *log = low || high ? fopen("rumbles", "a") : NULL;
    (void)unused;
    if (log) {
        fputs(low > high ? "heavy\n" : "light\n", log);
        fclose(log);
    }
    return 0;
}

static SDL_Joystick *plug_in(void)
{
    const SDL_VirtualJoystickDesc pad = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                         .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                         .naxes = SDL_CONTROLLER_AXIS_MAX,
                                         .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                         .Rumble = note_rumble};
    SDL_Joystick *stick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&pad));
    SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    return stick;
}

static void obey(char *line)
{
    static SDL_Joystick *stick;
    char *rest = line + strcspn(line, " ");
    const int number = (int)strtol(rest, &rest, 10);
    const Sint16 value = (Sint16)strtol(rest, NULL, 10);
    if (strncmp(line, "plug", 4) == 0)
        stick = plug_in();
    else if (strncmp(line, "pull", 4) == 0)
        SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
    else if (strncmp(line, "axis", 4) == 0)
        SDL_JoystickSetVirtualAxis(stick, number, value);
    else
        SDL_JoystickSetVirtualButton(stick, number, (Uint8)value);
}

/* One line is obeyed after each round of events, so that the program sees every state. */
int SDL_PollEvent(SDL_Event *event)
{
    static FILE *lines;
    int (*real)(SDL_Event *) = NULL;
    char line[64];
    *(void **)&real = dlsym(RTLD_NEXT, "SDL_PollEvent");
    if (real(event))
        return 1;
    lines = lines ? lines : fopen("pad", "r");
    if (lines && fgets(line, sizeof line, lines))
        obey(line);
    else if (lines)
        clearerr(lines);
    return 0;
}
