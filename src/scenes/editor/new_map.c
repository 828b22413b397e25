#include "scenes/editor/new_map.h"

#include "format/theme_reader.h"
#include "store/pack.h"
#include "store/pack_listing.h"

enum { NEW_COLS = 80, NEW_ROWS = 19 };

void new_map_write(Buffer *text, Span name)
{
    buffer_printf(text, "name: %.*s\nphysics: acrobat\n\n.\n", (int)name.length, name.at);
    for (int row = 1; row < NEW_ROWS - 3; row++)
        buffer_puts(text, "\n");
    buffer_printf(text, "   @%*s\n", NEW_COLS - 7, "E");
    for (int cell = 1; cell <= 2 * NEW_COLS; cell++)
        buffer_puts(text, cell % NEW_COLS ? "#" : "#\n");
}

/* That of the last map in its folder; or with no map there, any theme's file that it has. */
static void write_pack_theme(Buffer *text, const char *path)
{
    const Path folder = path_folder(path);
    FileList maps = file_list(folder.text, MAP_SUFFIX);
    FileList themes = file_list(folder.text, THEME_SUFFIX);
    PackLevel last = {0};
    Faults faults = {0};
    if (maps.count)
        pack_load_file(path_of("%s/%s" MAP_SUFFIX, folder.text, maps.names[maps.count - 1]).text,
                       &last, &faults);
    if (last.level.theme_line)
        buffer_printf(text, "theme: %s\n", last.level.theme);
    else if (themes.count)
        buffer_printf(text, "theme: %s" THEME_SUFFIX "\n", themes.names[0]);
    level_free(&last.level);
    faults_free(&faults);
    file_list_free(&maps);
    file_list_free(&themes);
}

void new_map_write_for_path(Buffer *text, const char *path, const char *pack)
{
    Span name = pack_listing_name(path);
    Span stem = name;
    span_cut(&name, '.', &stem);
    if (*pack || pack_listing_has_pack_file(pack_listing_folder_of(path).text))
        write_pack_theme(text, path);
    new_map_write(text, stem);
}
