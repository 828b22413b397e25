#include "cli/commands.h"
#include "cli/open.h"
#include "game/level_warnings.h"

static void warn(const PackLevel *loaded)
{
    Document document;
    Faults warnings = {0};
    document_parse(&document, span_of_buffer(&loaded->level.text), &warnings);
    level_warnings(&loaded->level, &document, &warnings);
    report_faults(loaded->file.text[0] ? loaded->file.text : loaded->source, &warnings);
    document_free(&document);
}

Status command_check(const Options *options)
{
    Status status = STATUS_OK;
    for (int i = 0; i < options->word_count; i++) {
        PackLevel loaded;
        if (open_level(options, options->words[i], &loaded) != STATUS_OK)
            status = STATUS_FAILED;
        else
            warn(&loaded);
        level_free(&loaded.level);
    }
    return status;
}
