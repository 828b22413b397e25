/* Messages on standard error, and exit statuses. Nothing reaches the terminal unfiltered. */
#pragma once

#include "format/fault.h"

typedef enum { STATUS_OK = 0, STATUS_FAILED = 1, STATUS_USAGE = 2 } Status;

/* "grapnel: ...", on a line. */
void report(const char *format, ...) PRINTF_LIKE(1);
/* Prints them and frees them. Returns STATUS_FAILED if there were any. */
Status report_faults(const char *file, Faults *faults);
/* Rewrites the line that `shown` holds, if standard error is a terminal. No words clear it. */
void report_progress(Message *shown, const char *words);
/* Prints on standard output, and frees. */
void report_output(Buffer *text);
/* Writes a file, or standard output for "-", and frees the text. */
Status report_to_file(const char *path, Buffer *text);
