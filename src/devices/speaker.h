/* The mixer, played through SDL. The device is open only while there may be something to hear. */
#pragma once

#include "devices/protocol.h"

bool speaker_start(void);
/* These two may be called from any thread. */
void speaker_obey(const DeviceOrder *order, Span music);
void speaker_fade_out(void);

/* Opens or closes the device, as the last order needs. False if one is needed and will not open. */
bool speaker_update(void);
bool speaker_is_open(void);
