/* A guest's whole visit. It lies under the title, and keeps them in touch with the arcade. */
#pragma once

#include "arcade/commands/request.h"
#include "scenes/setup.h"

/* A newcomer is asked for a name first. The request must outlive the visit. */
void visit_open(SceneStack *stack, const PlaySetup *setup, const GuestRequest *request);
