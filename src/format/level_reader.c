#include "format/level_reader.h"

#include "format/grid.h"
#include "format/header.h"
#include "format/revision.h"

bool level_build(Level *level, const Document *document, Faults *faults)
{
    const int before = faults->count;
    *level =
        (Level){.camera = CAMERA_AUTO, .first_hour = LAST_HOUR / 2, .last_hour = LAST_HOUR / 2};
    level->first_line = document_first_line(document);
    map_init(&level->map, document->cols, document->rows);
    header_read(level, span_of_buffer(&document->header), faults);
    grid_read(level, document, faults);
    level->grid_hash = revision_hash_grid(level, document);
    level->revision = revision_of(level);
    return faults->count == before && !faults->dropped;
}

bool level_parse(Level *level, Span text, Faults *faults)
{
    Document document;
    *level = (Level){0};
    const bool sound =
        document_parse(&document, text, faults) && level_build(level, &document, faults);
    document_free(&document);
    if (sound)
        buffer_add(&level->text, text.at, text.length);
    return sound;
}
