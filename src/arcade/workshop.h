/* What a guest may do in the workshop, within its limits. A refusal is a sentence for them. */
#pragma once

#include "arcade/guest.h"
#include "format/document.h"

enum { MOST_DRAFTS = 20, MOST_LEVELS = 50, WORKSHOP_MIB = 512, REPORT_REASON_COUNT = 4 };

extern const char *const report_reasons[REPORT_REASON_COUNT];

bool workshop_is_on(const Guest *guest, Message *why);
/* One that is listed, or else is their own. */
bool workshop_find(Guest *guest, const char *code, Work *work, Message *why);

bool workshop_read_draft(const Guest *guest, WorkCode code, Buffer *text);
/* With an empty code it starts a new draft, and fills the code in. */
bool workshop_save_draft(Guest *guest, WorkCode *code, const Document *draft, Message *why);
/* With its code as its `table`, which is the map that they must win. */
Buffer workshop_text_to_publish(const Document *draft, WorkCode code);
/* Whether their draft differs from what they last published. */
bool workshop_has_changed(Guest *guest, WorkCode code);
/* The very map that they have just won, from its start, and their time on it. If it is as it was,
 * only the time is new. */
bool workshop_publish(Guest *guest, WorkCode code, Attempt *win, bool no_releases, Message *why);
bool workshop_set_withdrawn(Guest *guest, WorkCode code, bool is_withdrawn, Message *why);
/* The draft and the level. */
bool workshop_delete(Guest *guest, WorkCode code, Message *why);

/* With what they have played but a moment ago. */
Opinion workshop_opinion(Guest *guest, WorkCode code);
bool workshop_set_like(Guest *guest, WorkCode code, bool likes, Message *why);
bool workshop_report(Guest *guest, WorkCode code, int reason, Message *why);
