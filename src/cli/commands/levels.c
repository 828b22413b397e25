#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "cli/commands.h"
#include "cli/open.h"
#include "store/catalogue.h"

/* A folder's levels go by their files, which is how they are named to the other commands. */
static void print_levels(const Pack *pack)
{
    for (const PackEntry *level = pack->entries; level < pack->entries + pack_length(pack);
         level++) {
        Buffer line = {0};
        text_add_printable(
            &line, path_of("%-19s %d-%-2d %-22s %s", level->text ? level->id.name : level->file,
                           level->chapter, level->number, level->title, level->chapter_name)
                       .text);
        puts(buffer_text(&line));
        buffer_free(&line);
    }
}

Status command_levels(const Options *options)
{
    if (options->word_count == 0) {
        print_levels(campaign_pack());
        return STATUS_OK;
    }
    if (!file_is_folder(options->words[0]) && strcmp(options->words[0], "duo") == 0) {
        print_levels(duo_pack());
        return STATUS_OK;
    }
    if (!file_is_folder(options->words[0])) {
        report("%s is not a folder; see grapnel levels --help", options->words[0]);
        return STATUS_USAGE;
    }
    Pack pack;
    PackReport found;
    const Status status = open_pack(options->words[0], false, &pack, &found);
    print_levels(&pack);
    pack_report_free(&found);
    pack_free(&pack);
    return status;
}
