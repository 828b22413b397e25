/* Sound and gamepads as the loop has them: what the scenes ask to be heard, and a pad's events. */
#pragma once

#include "cli/device_link.h"
#include "scenes/setup.h"

typedef struct {
    DeviceLink link;
    SceneStack *scenes;
    Profile *profile;
    Controls *controls;
    Pad pad, second_pad;
    bool are_parted;
    bool lacks_focus;
    bool has_had_pad;
    bool wanted_pads;
    bool was_on;   /* the sound. These two are from the last turn. */
    bool has_told; /* of a failure, since it was turned on */
} Devices;

Devices devices_open(SceneStack *scenes, const PlaySetup *setup);
void devices_close(Devices *devices);
bool devices_are_offered(const Devices *devices);

/* For each event, once it has its verb: it follows the focus, and acts on the key for sound. */
void devices_observe(Devices *devices, Event *event);
/* The pad's next event. It sets `is_changed` if the picture may have changed without one. */
bool devices_next(Devices *devices, int64_t now_ms, Event *event, bool *is_changed);
/* After each frame. True if it has put up a notice. */
bool devices_play(Devices *devices);
/* When to look again although nothing has come, or NO_DEADLINE. */
int64_t devices_deadline(const Devices *devices);
