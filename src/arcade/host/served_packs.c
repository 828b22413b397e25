#include "arcade/host/served_packs.h"

#include <string.h>

/* A backup puts the packs into the arcade's folder, and the host may go on naming the originals. */
static bool is_given_too(const HouseRules *rules, int index)
{
    for (int i = 0; i < rules->given_packs && index >= rules->given_packs; i++)
        if (strcmp(path_base(rules->packs.names[i]), path_base(rules->packs.names[index])) == 0 &&
            file_is_folder(rules->packs.names[i]))
            return true;
    return false;
}

bool served_packs_open(Catalogue *catalogue, const HouseRules *rules, Buffer *faults, Message *why)
{
    bool is_whole = true;
    catalogue_free(catalogue);
    for (int i = 0; i < rules->packs.count; i++) {
        const char *folder = rules->packs.names[i];
        Message cause;
        message_set(&cause, "an arcade may serve %d packs", MAX_HOST_PACKS);
        const bool is_served =
            is_given_too(rules, i) || (catalogue->pack_count < MAX_HOST_PACKS &&
                                       catalogue_add_pack(catalogue, folder, faults, &cause));
        if (is_whole && !is_served)
            is_whole = message_set(why, "%s%s: %s", i < rules->given_packs ? "--pack " : "", folder,
                                   cause.text);
    }
    return is_whole;
}
