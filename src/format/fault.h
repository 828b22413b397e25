/* What is wrong with a file, where, and how to mend it. */
#pragma once

#include "base/span.h"

enum { MAX_FAULTS = 1000, MESSAGE_SIZE = 256 };

typedef struct {
    char text[MESSAGE_SIZE];
} Message;

typedef struct {
    int line, column; /* from 1; line 0 is the file as a whole */
    Message message;
} Fault;

/* In order of place. A zeroed list is empty. */
typedef struct {
    Fault *list;
    int count;
    size_t capacity;
    int dropped; /* beyond MAX_FAULTS */
} Faults;

/* These three return false, so that a parser can `return` them. */
bool message_set(Message *message, const char *format, ...) PRINTF_LIKE(2);
bool fault_add(Faults *faults, int line, int column, const char *format, ...) PRINTF_LIKE(4);
/* At a place in the current line. */
#define fault_at(faults, lines, place, ...) \
    fault_add(faults, (lines)->number, lines_column(lines, (place).at), __VA_ARGS__)

#define UTF8_CURE "save the file as UTF-8, or convert it with `iconv -f ITS-ENCODING -t UTF-8`"

/* Adds a warning for each line that has a byte which is not UTF-8. */
void faults_warn_of_encoding(Faults *warnings, Span text);

void faults_free(Faults *faults);
/* FILE:LINE:COLUMN: text, safe to print, with no newline. */
void fault_write(Buffer *out, const char *file, const Fault *fault);
/* A line for each, of which the last says so if some were dropped. It frees them. */
void faults_write(Buffer *out, const char *file, Faults *faults);
