/* Scripts and traces as text. */
#pragma once

#include "core/world.h"
#include "format/fault.h"
#include "run/script.h"

enum { ACTION_NAME_COUNT = 12 };

/* In the order of Hold's bits. */
extern const char *const action_names[ACTION_NAME_COUNT];

enum { TRACE_ROW_SIZE = 256 };

/* `tuning` is what the script starts under, since that decides which tunables it may set. */
Script script_parse(Span text, Tuning tuning, Faults *faults);
/* Adds the current line to the script, and keeps `tuning` up with it. */
void script_parse_line(const Lines *lines, Script *script, Tuning *tuning, Faults *faults);
void script_write(Buffer *out, const Script *script);

const char *trace_header(const World *world);
/* Returns `into`. */
char *trace_row(const World *world, char into[TRACE_ROW_SIZE]);
