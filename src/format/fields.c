#include "format/fields.h"

#include <limits.h>

static bool is_remark(Span line)
{
    return span_uncommented(line).length == 0 || span_starts(span_trim(line), "#");
}

Span fields_stamp(Span line)
{
    Span before;
    return span_uncommented(span_cut(&line, '#', &before) ? before : line);
}

FileHealth fields_open(Lines *lines, const FileFormat *format, Faults *faults)
{
    Lines first = *lines;
    first.line = span_of("");
    while (lines_next(&first) && is_remark(first.line))
        continue;

    Span words = fields_stamp(first.line);
    int version = 0;
    const bool stamped = span_is(span_word(&words), "grapnel");
    if (!stamped && format->hand_written)
        return FILE_SOUND;
    if (!stamped || !span_is(span_word(&words), format->name) ||
        !span_whole(words, 1, INT_MAX, &version)) {
        fault_add(faults, first.number ? first.number : 1, 1,
                  "this is not a %s file: its first line should be 'grapnel %s %d'", format->name,
                  format->name, format->version);
        return FILE_DAMAGED;
    }
    *lines = first;
    if (version <= format->version)
        return FILE_SOUND;
    fault_at(
        faults, lines, words,
        "this %s file is version %d, from a newer grapnel; this one reads up to %d, so upgrade it",
        format->name, version, format->version);
    return FILE_NEWER;
}

void fields_read_line(const Lines *lines, FieldReader *read, void *context, Faults *faults)
{
    Span value = lines->line;
    Span key;
    Message why;
    if (is_remark(lines->line))
        return;
    if (!span_cut(&value, ':', &key))
        fault_at(faults, lines, span_trim(value), "expected 'key: value'");
    else if (!read(context, span_trim(key), span_trim(value), &why))
        fault_at(faults, lines, span_trim(key), "%s", why.text);
}

FileHealth fields_parse(Span text, const FileFormat *format, FieldReader *read, void *context,
                        Faults *faults)
{
    const int before = faults->count;
    Lines lines = lines_of(text);
    if (fields_open(&lines, format, faults) == FILE_NEWER)
        return FILE_NEWER;
    while (!faults->dropped && lines_next(&lines))
        fields_read_line(&lines, read, context, faults);
    return faults->count == before ? FILE_SOUND : FILE_DAMAGED;
}

void fields_begin(Buffer *out, const FileFormat *format)
{
    buffer_printf(out, "grapnel %s %d\n", format->name, format->version);
}
