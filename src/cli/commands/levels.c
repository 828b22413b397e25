#include <stdio.h>

#include "cli/commands.h"

Status command_levels(const Options *options)
{
    for (int i = 0; i < pack_length(options->campaign); i++) {
        const PackEntry *level = &options->campaign->entries[i];
        printf("%-18s %d-%-2d %-22s %s\n", level->name, level->world, level->number, level->title,
               level->world_name);
    }
    return STATUS_OK;
}
