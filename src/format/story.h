/* The story's scenes and speakers, from the files in maps/story, which docs/art.md describes. */
#pragma once

#include "core/world.h"
#include "format/level.h"

enum { MAX_MOMENTS = 12, MAX_ACTORS = 10, MAX_LINES = 12, LINE_SIZE = 80 };

/* A place is in percent of the picture's width and height. */
typedef struct {
    int tick;
    Vec at;
    float size;
    bool is_at_hero; /* where the hero stands, in place of `at` */
} Waypoint;

/* It holds its first and its last waypoint before and after them. */
typedef struct {
    Waypoint points[MAX_MOMENTS];
    int count;
} Motion;

typedef enum { ACTOR_FIGURE, ACTOR_HERO, ACTOR_ROPE } ActorKind;

/* It is on from its first waypoint. */
typedef struct {
    ActorKind kind;
    const Figure *figure;
    Motion motion;
    Motion over;   /* for the rope: a point that it passes over, from that time on */
    int last_tick; /* or 0, to stay */
} Actor;

typedef struct {
    char title[NAME_SIZE]; /* empty for one that only follows another */
    char next[NAME_SIZE];
    char level[NAME_SIZE]; /* at whose start it is set; or else it has a theme and its ground */
    char theme[NAME_SIZE], music[NAME_SIZE];
    Numbers ground;
    int ticks;
    Motion hour; /* in `at.x` */
    Motion far;  /* by which the theme's sun and figures are moved, in its own units */
    Motion pan;  /* in `at.x`: how far the camera has turned up to the sky, in percent */
    Actor actors[MAX_ACTORS];
    struct {
        int tick;
        char words[LINE_SIZE];
    } captions[MAX_LINES];
    struct {
        int tick;
        WorldEvent event;
    } events[MAX_MOMENTS];
    int actor_count, caption_count, event_count;
} Cutscene;

typedef struct {
    char name[NAME_SIZE];
    const Sprite *sprite;
    char lines[MAX_LINES][LINE_SIZE]; /* one for each level of its world */
    int line_count;
    char after[LINE_SIZE]; /* for when the ending has been seen */
} Speaker;

bool cutscene_parse(Cutscene *scene, Span text, Faults *faults);
bool speaker_parse(Speaker *speaker, Span text, Faults *faults);
/* The one that is compiled in for a world of the campaign; zeroed if there is none. */
Speaker speaker_of_world(int world);
