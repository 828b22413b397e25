#include <stdio.h>

#include "cli/commands.h"
#include "store/campaign.h"

Status command_levels(const Options *options)
{
    (void)options;
    for (int i = 0; i < campaign_length(); i++) {
        Level level;
        campaign_load(i, &level);
        printf("%-18s %d-%-2d %-22s %s\n", shipped[i].id, shipped[i].world, campaign_number(i),
               level.name, campaign_world_name(shipped[i].world));
        level_free(&level);
    }
    return STATUS_OK;
}
