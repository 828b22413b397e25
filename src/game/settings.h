/* The player's settings. One table drives the file, the options and the screen. */
#pragma once

#include "format/fault.h"
#include "input/bindings.h"

typedef enum {
    SETTING_CONTROLS, /* a Scheme */
    SETTING_MOUSE,    /* a MouseUse */
    SETTING_COLOURS,  /* a ColourChoice */
    SETTING_ZOOM,     /* 0 for auto */
    SETTING_GLYPHS,   /* 1 for Unicode */
    SETTING_EFFECTS,
    SETTING_SOUND, /* these four mean something only where there are devices */
    SETTING_VOLUME,
    SETTING_MUSIC,
    SETTING_GAMEPAD,
    SETTING_BANDWIDTH,
    SETTING_LAG, /* LAG_AUTO, or milliseconds */
    SETTING_KITTY,
    SETTING_WIN32,
    SETTING_X11,
    SETTING_GHOST, /* a GhostChoice */
    SETTING_SPEED,
    SETTING_EXTRA_JUMPS,
    SETTING_HARM,
    SETTING_OTHERS, /* these two mean something only in an arcade */
    SETTING_VISIBLE,
    SETTING_COUNT,
} SettingId;

typedef enum { MOUSE_ROPE, MOUSE_STEER, MOUSE_OFF } MouseUse;
typedef enum { COLOURS_AUTO, COLOURS_24BIT, COLOURS_256, COLOURS_16, COLOURS_NONE } ColourChoice;
typedef enum { GHOST_BEST, GHOST_PAR, GHOST_OFF } GhostChoice;

enum { SETTING_TEXT_SIZE = 16 };

typedef struct {
    const char *name, *label;
    int low, high, step, usual;
    const char *choices[5]; /* a word for each value, or none */
    const char *meaning;
} Setting;

typedef struct {
    int values[SETTING_COUNT];
    Bindings bindings, pad_bindings;
} Settings;

extern const Setting setting_table[SETTING_COUNT];

Settings settings_default(void);
/* A guest may not fix it, which would be a way to take moves back. */
int settings_lag(const Settings *settings, bool is_guest);
/* The same name, but for an American spelling. */
Span setting_usual_spelling(Span name);
bool setting_parse(SettingId id, Span text, int *value, Message *why);
/* Returns `into`. */
char *setting_text(SettingId id, int value, char into[SETTING_TEXT_SIZE]);
