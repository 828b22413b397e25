/* The answers to the commands that need no terminal. */
#pragma once

#include "arcade/commands/request.h"
#include "arcade/guest.h"

/* For ASK_WHO and those after it, but for ASK_UPLOAD, which has input: see work_text.h. */
bool text_command_answer(Buffer *out, Guest *guest, const GuestRequest *request, Message *why);
