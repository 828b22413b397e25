/* The workshop's commands that need no terminal. */
#pragma once

#include "arcade/guest.h"

enum { LEVELS_A_PAGE = 50 };

/* One line, and before the first a line of headings. */
void work_text_write_line(Buffer *out, const Work *work);
/* `words` may name a list, and a page. */
bool work_text_write_list(Buffer *out, Guest *guest, const char *words, bool is_json, Message *why);
/* An author is given their draft. */
bool work_text_write_map(Buffer *out, Guest *guest, const char *code, Message *why);
/*
 * `code` is empty for a new draft, and `source` is as file_read takes it. It gives the draft's
 * code, which is empty if it is refused. `faults` gains a line for each that the draft has.
 */
WorkCode work_text_upload(Guest *guest, const char *code, const char *source, Buffer *faults,
                          Message *why);
