#include "store/home.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static Folder folder_from(const char *variable, const char *under_home)
{
    const char *chosen = getenv(variable);
    const char *home = getenv("HOME");
    if (chosen && chosen[0] == '/')
        return (Folder){chosen, "/grapnel"};
    /* A home that is missing is not ours to make. */
    return (Folder){home && file_exists(home) ? home : NULL, under_home};
}

Home home_of_user(void)
{
    return (Home){folder_from("XDG_CONFIG_HOME", "/.config/grapnel"),
                  folder_from("XDG_DATA_HOME", "/.local/share/grapnel")};
}

Path home_path(Folder folder, const char *format, ...)
{
    Path path;
    va_list values;
    va_start(values, format);
    const int used =
        folder.root ? snprintf(path.text, PATH_SIZE, "%s%s/", folder.root, folder.rest) : PATH_SIZE;
    if (used >= PATH_SIZE ||
        vsnprintf(path.text + used, (size_t)(PATH_SIZE - used), format, values) >= PATH_SIZE - used)
        path.text[0] = '\0';
    va_end(values);
    return path;
}

Path home_map(const Home *home, const char *name)
{
    return home_path(home->data, "maps/%s.map", name);
}

Path home_maps_folder(const Home *home)
{
    return home_path(home->data, "maps");
}

bool home_write(const Path *path, const Buffer *text, Message *why)
{
    if (!path->text[0])
        return message_set(why, "there is no home folder");
    return file_make_folders(path->text, why) && file_write(path->text, span_of_buffer(text), why);
}
