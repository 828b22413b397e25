/* The command line: one table of options, of which each command takes some. */
#pragma once

#include "arcade/host/house_rules.h"
#include "format/rules.h"
#include "game/settings.h"
#include "generate/recipe.h"
#include "view/canvas/look.h"

typedef enum {
    OPTION_PHYSICS,
    OPTION_SET,
    OPTION_INPUT,
    OPTION_PARTNER,
    OPTION_TICKS,
    OPTION_SCREEN,
    OPTION_ANSI,
    OPTION_THROUGH_DEATHS,
    OPTION_RECORD,
    OPTION_GHOST,
    OPTION_WATCH,
    OPTION_PRINT,
    OPTION_FIT,
    OPTION_EXPORT,
    OPTION_HUMAN,
    OPTION_ALL_GEMS,
    OPTION_TOGETHER,
    OPTION_SECONDS,
    OPTION_SEED,
    OPTION_DIFFICULTY,
    OPTION_DATE,
    OPTION_VERIFY,
    OPTION_TRACE,
    OPTION_CAST,
    OPTION_WAV,
    OPTION_CODE,
    OPTION_CONTROLS,
    OPTION_MOUSE,
    OPTION_COLOURS,
    OPTION_ZOOM,
    OPTION_GLYPHS,
    OPTION_EFFECTS,
    OPTION_SOUND,
    OPTION_VOLUME,
    OPTION_MUSIC,
    OPTION_GAMEPAD,
    OPTION_BANDWIDTH,
    OPTION_LAG,
    OPTION_KITTY,
    OPTION_WIN32,
    OPTION_X11,
    OPTION_LAYOUT,
    OPTION_DIR,
    OPTION_PORT,
    OPTION_LISTEN,
    OPTION_USER,
    OPTION_SSHD,
    OPTION_PLAYERS,
    OPTION_IDLE,
    OPTION_PACK,
    OPTION_ROUND,
    OPTION_RACE,
    OPTION_WORKSHOP,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT,
} OptionId;

#define OPTION_BIT(id) (UINT64_C(1) << (id))

typedef struct {
    const char *name;  /* with its dashes */
    const char *value; /* what it takes, or NULL */
    const char *meaning;
} Option;

extern const Option option_table[OPTION_COUNT];

typedef struct {
    const char *values[OPTION_COUNT];     /* NULL if not given; "" for a flag */
    Rules rules;                          /* from --physics and --set */
    const char *addresses[MAX_ADDRESSES]; /* from each --listen */
    int address_count;
    const char *packs[MAX_HOST_PACKS]; /* from each --pack */
    int pack_count;
    char **words; /* the other arguments */
    int word_count;
} Options;

/* Moves the words to the front of `arguments`. The options must be freed either way. */
bool options_parse(Options *options, int count, char **arguments, Message *why);
void options_free(Options *options);

/* These leave the result alone if the option was not given, and report a bad value. */
bool options_whole(const Options *options, OptionId id, int low, int high, int *number);
bool options_screen(const Options *options, int *cols, int *rows);
bool options_seed(const Options *options, Seed *seed);
bool options_settings(const Options *options, Settings *settings);
/* The same, starting from the defaults. */
bool options_look(const Options *options, Look *look); /* `auto` colours are 24-bit */
/* Adds those of a host that were given, for house_rules_load. */
bool options_house_rules(const Options *options, Buffer *lines);

/* `known` is the depth that `auto` stands for. */
Look chosen_look(const Settings *settings, ColourDepth known);
