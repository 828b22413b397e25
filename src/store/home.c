#include "store/home.h"

#include <stdlib.h>

static Path folder_from(const char *variable, const char *under_home)
{
    const char *chosen = getenv(variable);
    const char *home = getenv("HOME");
    if (chosen && chosen[0] == '/')
        return path_of("%s/grapnel", chosen);
    /* A home that is missing is not ours to make. */
    if (home && file_exists(home))
        return path_of("%s/%s/grapnel", home, under_home);
    return (Path){""};
}

Home home_of_user(void)
{
    return (Home){folder_from("XDG_CONFIG_HOME", ".config"),
                  folder_from("XDG_DATA_HOME", ".local/share")};
}

Path home_path(const Path *folder, const char *name, const char *suffix)
{
    return folder->text[0] ? path_of("%s/%s%s", folder->text, name, suffix) : *folder;
}

Path home_map(const Home *home, const char *name)
{
    const Path maps = home_path(&home->data, "maps", "");
    return home_path(&maps, name, ".map");
}

FileList home_list_maps(const Home *home)
{
    return file_list(home_path(&home->data, "maps", "").text, ".map");
}

bool home_write(const Path *path, const Buffer *text, Message *why)
{
    if (!path->text[0])
        return message_set(why, "there is no home folder");
    return file_make_folders(path->text, why) && file_write(path->text, span_of_buffer(text), why);
}
