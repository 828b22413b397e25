/*
 * What passes between the game and the program `devices`: orders on its standard input, and reports
 * on its standard output. Both are built from this header, so the structs go as they are, and the
 * game gives its version as the one argument.
 */
#pragma once

#include "input/pad.h"
#include "sound/mixer.h"

/* While any control is off its rest, a report comes at least this often. */
enum { REPORT_MS = 45 };

enum { SAME_MUSIC = -1 };

typedef struct {
    Cue cue;
    Levels levels;   /* with no volume, no device is opened */
    int music_bytes; /* of a new piece, whose text follows; or SAME_MUSIC */
    bool is_playing; /* a world is moving, so the device stays open through a silence */
    bool wants_pads;
    bool parts_pads; /* the newest is a second player's */
    bool rumbles;    /* for the cue's events */
} DeviceOrder;

typedef struct {
    PadState pads;
    PadState second;  /* left out of those, but for their count, while they are parted */
    bool lacks_audio; /* sound is wanted, and no device would open */
} DeviceReport;
