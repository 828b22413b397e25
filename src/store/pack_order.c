#include "store/pack_order.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "store/pack_listing.h"
#include "store/sidecar_files.h"

static bool rename_map(const char *from, const Path *to, Path *followed, Message *why)
{
    const Path route = route_file_path(from);
    const bool is_followed = file_is_same(from, followed->text);
    if (file_exists(to->text))
        return message_set(why, "%s is in the way", to->text);
    if (rename(from, to->text) != 0 ||
        (file_exists(route.text) && rename(route.text, route_file_path(to->text).text) != 0))
        return message_set(why, "cannot move %s: %s", from, strerror(errno));
    if (is_followed)
        *followed = *to;
    return true;
}

static Path numbered(const Path *world, int number, int digits, const char *map)
{
    const Span name = pack_listing_name(map);
    return path_of("%.*s%0*d-%.*s" MAP_SUFFIX, (int)(path_base(world->text) - world->text),
                   world->text, digits, number, (int)name.length, name.at);
}

/* By way of wider numbers, so that no name is taken and every file is a map throughout. */
static bool number_afresh(const Path *world, const FileList *maps, Path *followed, Message *why)
{
    enum { WIDE = 6, USUAL = 2 };
    bool is_done = true;
    for (int i = 0; is_done && i < maps->count; i++)
        is_done = rename_map(maps->names[i], (Path[]){numbered(world, i + 1, WIDE, maps->names[i])},
                             followed, why);
    for (int i = 0; is_done && i < maps->count; i++)
        is_done =
            rename_map(numbered(world, i + 1, WIDE, maps->names[i]).text,
                       (Path[]){numbered(world, i + 1, USUAL, maps->names[i])}, followed, why);
    return is_done;
}

bool pack_order_move(const char *folder, int place, int way, Path *followed, Message *why)
{
    FileList maps = pack_listing_maps(folder);
    FileList order = {0};
    const int other = place + way;
    if (other < 0 || other >= maps.count) {
        file_list_free(&maps);
        return message_set(why, "That map is the %s already.", way < 0 ? "first" : "last");
    }
    const Path moved = path_of("%s/%s", folder, maps.names[place]);
    const Path world = path_folder(path_of("%s/%s", folder, maps.names[other]).text);
    const bool stays = strcmp(path_folder(moved.text).text, world.text) == 0;
    for (int i = 0; i < maps.count; i++) {
        const int next = !stays ? i : i == place ? other : i == other ? place : i;
        const Path map = path_of("%s/%s", folder, maps.names[next]);
        if (next == place || strcmp(path_folder(map.text).text, world.text) == 0)
            file_list_add(&order, span_of(map.text));
    }
    const bool is_done = number_afresh(&world, &order, followed, why);
    file_list_free(&maps);
    file_list_free(&order);
    return is_done;
}

bool pack_order_delete(const char *map_path, Message *why)
{
    const Path folder = path_folder(map_path);
    Path hidden;
    int number = 1;
    do
        hidden = path_of("%s/.deleted-%d-%s", folder.text, number++, path_base(map_path));
    while (file_exists(hidden.text));
    return rename_map(map_path, &hidden, &(Path){""}, why);
}
