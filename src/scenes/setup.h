/* What any scene may need of the world outside it. Scenes hand it on, and it outlives them. */
#pragma once

#include "arcade/guest.h"
#include "input/controls.h"
#include "ui/scene.h"

typedef struct {
    Profile *profile;
    Controls *controls;
    const Rules *rules; /* from the command line */
    const Catalogue *catalogue;
    Guest *guest; /* NULL outside an arcade; and that is the only way to tell */
} PlaySetup;

/* The arcade's folder, or NULL. */
static inline const char *setup_arcade(const PlaySetup *setup)
{
    return setup->guest ? setup->guest->arcade : NULL;
}
