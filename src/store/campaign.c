#include "store/campaign.h"

#include <string.h>
#include <sys/stat.h>

#include "format/level_reader.h"
#include "format/script_text.h"

int campaign_find(const char *id)
{
    for (int i = 0; i < shipped_count; i++)
        if (span_is(span_of(id), shipped[i].id))
            return i;
    return -1;
}

int campaign_length(void)
{
    int length = 0;
    while (length < shipped_count && shipped[length].world > 0)
        length++;
    return length;
}

int campaign_number(int index)
{
    int number = 1;
    while (number <= index && shipped[index - number].world == shipped[index].world)
        number++;
    return number;
}

const char *campaign_world_name(int world)
{
    static const char *const names[] = {
        "Extras", "Dusk Meadow", "Hollow Caverns", "Museum of Gravity", "The Glacier", "The Forge",
    };
    return names[world < COUNT_OF(names) ? world : 0];
}

static Buffer copy_of(const char *plain)
{
    Buffer text = {0};
    buffer_puts(&text, plain);
    return text;
}

Buffer campaign_map_text(int index)
{
    return copy_of(shipped[index].map);
}

Buffer campaign_route_text(int index)
{
    return copy_of(shipped[index].route);
}

void campaign_load(int index, Level *level)
{
    Buffer text = campaign_map_text(index);
    Faults faults = {0};
    level_parse(level, span_of_buffer(&text), &faults);
    faults_free(&faults);
    buffer_free(&text);
}

Script campaign_route(int index, const Level *level)
{
    Buffer text = campaign_route_text(index);
    Tuning tuning = level_own_tuning(level);
    Script route = {0};
    Faults faults = {0};
    script_spell_out(&route, &tuning);
    for (Lines lines = lines_of(span_of_buffer(&text)); lines_next(&lines);)
        script_parse_line(&lines, &route, &tuning, &faults);
    faults_free(&faults);
    buffer_free(&text);
    return route;
}

static bool is_file(const char *path)
{
    struct stat status;
    return strcmp(path, "-") == 0 || (stat(path, &status) == 0 && !S_ISDIR(status.st_mode));
}

static bool read_text(const char *name, const Home *home, Buffer *text, Path *file, Faults *faults)
{
    const int index = campaign_find(name);
    const Path own = home_map(home, name);
    *text = (Buffer){0};
    *file = (Path){""};
    if (index >= 0 && !is_file(name)) {
        *text = campaign_map_text(index);
        return true;
    }
    *file = !is_file(name) && is_file(own.text) ? own : path_of("%s", name);
    if (is_file(file->text) || file_exists(name) || !path_is_bare(name))
        return file_read(file->text, text, faults);

    Spelling spelling = spelling_of(span_of(name));
    Message why;
    for (int i = 0; i < shipped_count; i++)
        spelling_offer(&spelling, shipped[i].id);
    spelling_complain(&spelling, "level", &why);
    return fault_add(faults, 0, 0, "no such file, and an %s", why.text);
}

bool campaign_open(const char *name, const Home *home, Level *level, Path *file, Faults *faults)
{
    Buffer text;
    *level = (Level){0};
    const bool sound = read_text(name, home, &text, file, faults) &&
                       level_parse(level, span_of_buffer(&text), faults);
    buffer_free(&text);
    if (sound && !level->name[0])
        span_copy(span_of(path_base(name)), level->name, sizeof level->name);
    return sound;
}
