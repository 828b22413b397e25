/*
 * The player's own clock. A frame takes half a round trip to reach them and a key takes the other
 * half to come back, so each key is dated to the frame that was showing when it was pressed.
 */
#pragma once

#include "input/event.h"
#include "term/pacer.h"

/* Zeroed, it puts nothing back. Its times never run backward. */
typedef struct {
    int choice; /* LAG_AUTO, or a round trip in milliseconds */
    int64_t settled_ms;
    int64_t arrived_ms, dated_ms; /* of the last event */
} Lag;

/* How far a key that came now would go back. */
int lag_made_up_ms(const Lag *lag, const Pacer *pacer, int64_t now_ms);
/* When an event that has just come really happened. No later one is dated before it. */
int64_t lag_date_event(Lag *lag, const Pacer *pacer, int64_t now_ms);
/* The time up to which no key can still arrive, once all that have come are dated. */
int64_t lag_settle(Lag *lag, const Pacer *pacer, int64_t now_ms);
