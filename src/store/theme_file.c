#include "store/theme_file.h"

#include "format/theme_reader.h"
#include "store/pack_sandbox.h"

bool theme_file_load(Level *level, const char *map_path, const char *sandbox, Faults *faults)
{
    if (!level_has_own_theme(level))
        return true;
    const Path beside = path_of("%s/%s", path_folder(map_path).text, level->theme);
    const Path above = path_of("%s/../%s", path_folder(map_path).text, level->theme);
    const bool is_shared = !file_exists(beside.text) &&
                           (sandbox ? sandbox_holds(sandbox, above.text) : file_exists(above.text));
    Faults own = {0};
    Theme theme;
    const bool sound =
        sandbox_read(sandbox, is_shared ? above.text : beside.text, &level->theme_text, &own) &&
        theme_parse(&theme, span_of_buffer(&level->theme_text), &own);
    if (!sound)
        buffer_free(&level->theme_text);
    for (int i = 0; i < own.count; i++) {
        Buffer text = {0};
        fault_write(&text, level->theme, &own.list[i]);
        fault_add(faults, level->theme_line, 1, "%s", buffer_text(&text));
        buffer_free(&text);
    }
    faults_free(&own);
    return sound;
}
