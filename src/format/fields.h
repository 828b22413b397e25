/* The game's own files: a first line such as "grapnel settings 1", then "key: value" lines. */
#pragma once

#include "format/fault.h"

typedef struct {
    const char *name;
    int version;       /* the newest that this program knows */
    bool hand_written; /* so it may lack the first line */
} FileFormat;

typedef enum { FILE_SOUND, FILE_DAMAGED, FILE_NEWER } FileHealth;

typedef bool FieldReader(void *context, Span key, Span value, Message *why);

/* Reads the first line. Anything but FILE_SOUND comes with a fault. */
FileHealth fields_open(Lines *lines, const FileFormat *format, Faults *faults);
/* Hands the current line to `read`, unless it is blank or a comment. */
void fields_read_line(const Lines *lines, FieldReader *read, void *context, Faults *faults);
/* A whole file. The good lines of a damaged one are still read; none of a newer one's are. */
FileHealth fields_parse(Span text, const FileFormat *format, FieldReader *read, void *context,
                        Faults *faults);
void fields_begin(Buffer *out, const FileFormat *format);
/* The words of a first line, such as "grapnel settings 1", without any comment. */
Span fields_stamp(Span line);
