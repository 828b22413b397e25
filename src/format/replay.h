/* A run that stands alone: its map, its rules, its script, and what it claims came of them. */
#pragma once

#include "format/fields.h"
#include "format/level.h"
#include "run/playback.h"

enum { MAP_WORD_SIZE = 1024 };

/* Only a fair run can set a time. */
typedef enum { RUN_FAIR, RUN_PRACTICE, RUN_ASSISTED, RUN_KIND_COUNT } RunKind;

typedef struct {
    bool won;
    int ticks, deaths, gems;
    uint64_t hash;
} Outcome;

typedef struct {
    char played_as[MAP_WORD_SIZE]; /* a MAP, or the id of its level */
    RunKind kind;
    Outcome claim;
    Level level;
    Script script; /* starts by spelling out the tuning */
    int seal_line; /* of the last line, if the text does not match the checksum there; else 0 */
} Replay;

extern const FileFormat replay_format;
extern const char *const run_kind_names[RUN_KIND_COUNT];

/* `script` must spell out its tuning, and `end` must be at its end. */
Buffer replay_text(const char *played_as, RunKind kind, const Level *level, const Script *script,
                   const Playback *end);
/* The replay must be freed whatever the result. */
FileHealth replay_parse(Replay *replay, Span text, Faults *faults);
void replay_free(Replay *replay);
/* Of a replay as the game wrote it: all that is the same in any run of its level. */
Span replay_map_part(const Buffer *text);

/* The script of such a replay, which need not have its map. It is not checked. */
Script replay_script_part(const char *text);

/* Runs it again. False, with a fault, if it does not do as it claims or has been edited. */
bool replay_verify(Replay *replay, Faults *faults);
/* Whether a verified replay wins that revision under the level's own physics, with no help. */
bool replay_sets_time(const Replay *replay, Revision revision);
