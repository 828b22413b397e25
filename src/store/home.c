#include "store/home.h"

#include <stdlib.h>

static Path folder_from(const char *variable, const char *under_home)
{
    const char *chosen = getenv(variable);
    const char *home = getenv("HOME");
    if (chosen && chosen[0] == '/')
        return path_of("%s/grapnel", chosen);
    /* A home that is missing is not ours to make. */
    return home && file_exists(home) ? path_of("%s%s", home, under_home) : (Path){""};
}

Home home_of_user(void)
{
    return (Home){.config = folder_from("XDG_CONFIG_HOME", "/.config/grapnel"),
                  .data = folder_from("XDG_DATA_HOME", "/.local/share/grapnel")};
}

Path home_path(const Path *folder, const char *name)
{
    return folder->text[0] ? path_of("%s/%s", folder->text, name) : *folder;
}

Path home_map(const Home *home, const char *name)
{
    return home_path(&home->data, path_of("maps/%s.map", name).text);
}

Path home_maps_folder(const Home *home)
{
    return home_path(&home->data, "maps");
}

Path home_packs_folder(const Home *home)
{
    return home_path(&home->data, "packs");
}

bool home_write(const Path *path, const Buffer *text, Message *why)
{
    if (!path->text[0])
        return message_set(why, "there is no home folder");
    if (file_is_pipe(path->text))
        return message_set(why, "%s is a pipe, and not a file", path->text);
    return file_make_folders(path->text, why) && file_write(path->text, span_of_buffer(text), why);
}
