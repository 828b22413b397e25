/* The editor's unsaved work, kept aside so that a hang-up or a kill does not lose it. */
#pragma once

#include "store/save_file.h"

typedef struct {
    Path target;    /* the map that it is work on */
    uint64_t stamp; /* of that file when the work began */
    Buffer text;
} Recovery;

/* Where one editor keeps its work. Several may be open on one map, so each locks its own. */
typedef struct {
    Path path; /* empty if it has none */
    int lock;
} RecoverySlot;

/* With `wants_work`, one that a stopped editor has left comes first. A process may have only one.
 */
RecoverySlot recovery_take_slot(const Home *home, const Path *target, bool wants_work);
void recovery_leave_slot(RecoverySlot *slot);

bool recovery_save(const RecoverySlot *slot, const Recovery *recovery, Message *why);
/* False if it is empty. The text is the caller's to free. */
bool recovery_load(const RecoverySlot *slot, Recovery *recovery, Message *why);
void recovery_forget(const RecoverySlot *slot);
/* The map of some work that a stopped editor has left, if any has. Not while a slot is taken. */
bool recovery_any(const Home *home, Path *target);
