/* Playing a level. What it is being played for is up to its mode. */
#pragma once

#include "scenes/play/play_state.h"

/* Zeroed, there are none. */
typedef struct {
    const Script *ghost; /* in place of the one that the setting chooses; it may have no ticks */
    Recording *recording;
} PlayOptions;

/* Copies the level, and the mode's first state, which is zeroed if that is NULL. */
Play *play_open(SceneStack *stack, const PlaySetup *setup, const PackLevel *level, const Mode *mode,
                const void *state, PlayOptions options);
/* The same for a level of a pack. NULL, with a notice, if its map has faults. */
Play *play_open_in_pack(SceneStack *stack, const PlaySetup *setup, const Pack *pack, int index,
                        const Mode *mode, const void *state);

/* The rest is for modes. */
void play_restart(Play *play);
void play_pause(Play *play);
/* Carries on from a tick of a recorded run. */
void play_resume(Play *play, const Script *script, int tick, RunKind kind);
/* Plays whatever the partner has settled since. A poll calls it, since a menu stops the ticks. */
void play_settle_with_partner(Play *play);
/* Settles every open tick. The partner is left alone for any that they have not, and from then on.
 */
void play_end_lockstep(Play *play);
/* Its state starts zeroed, and it is told of the level. */
void play_change_mode(Play *play, const Mode *mode);
void play_change_level(Play *play, const PackLevel *level);
/* To another level of the same pack. If its map has faults, it says so and leaves. */
void play_go_to(Play *play, int index);
int play_index_in_pack(const Play *play);
/* In an arcade, sends a fair win on its way to its level's table. */
void play_rank(Play *play);
const char *play_leave_label(const Play *play);
