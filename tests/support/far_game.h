/* A level that is played through a link, on a fake clock, as the loop would run it. */
#pragma once

#include "input/decoder.h"
#include "support/game.h"
#include "support/keyboard.h"
#include "term/lag.h"
#include "term/ticker.h"

enum { FAR_QUEUE = 256 };

typedef struct {
    int trip_ms;
    int jitter_ms; /* by which the round trip varies either way */
} FarLink;

/* What was drawn. */
typedef struct {
    int64_t due_ms;
    World world;
    Camera camera;
    int clock;
} FarFrame;

typedef struct {
    Event event;
    int tick; /* the last that had been played before it */
} LandedKey;

typedef struct {
    Game *game;
    Play *play;
    FarLink link;
    Dice dice;
    Pacer pacer;
    Lag lag;
    Ticker ticker;
    Decoder decoder;
    bool dirty;

    FarFrame frames[FAR_QUEUE]; /* on their way to the player */
    int frames_sent, frames_seen;
    FarFrame seen;
    struct {
        int64_t due_ms;
        char bytes[128]; /* empty for a reply */
    } keys[FAR_QUEUE];
    int keys_sent, keys_heard;

    Keyboard keyboard;

    /* What the game made of it all. */
    LandedKey landed[4096];
    int landed_count;
    int64_t tick_times[4096];
} FarGame;

/* It lasts until the test ends. Its first frames have been answered. */
FarGame *far_game_open(const PackLevel *level, FarLink link, bool has_releases, uint64_t seed);
/* The same for a level that is already open, in any mode. */
FarGame *far_game_join(Play *play, Game *game, FarLink link, bool has_releases, uint64_t seed);
/* Goes on by a millisecond, unless a frame is due: it then returns true, with that one `seen`. */
bool far_game_step(FarGame *far);
void far_game_wait(FarGame *far, int ms);
void far_game_send(FarGame *far, const char *bytes);
void far_game_key(FarGame *far, const char *key, Stroke stroke);
