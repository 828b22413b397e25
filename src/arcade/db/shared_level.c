#include "arcade/db/shared_level.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "arcade/host/log.h"
#include "format/level_reader.h"
#include "game/daily.h"
#include "generate/generator.h"
#include "store/lock.h"

enum { DATE_LENGTH = 10, MAKER_NICENESS = 10, FAILURE_REST_SECONDS = 30, MOST_DESCRIPTORS = 256 };

LevelName shared_level_of_day(Day day)
{
    LevelName name;
    text_printf(name.text, sizeof name.text, "daily/%s", day_text(day).text);
    return name;
}

LevelName shared_level_of_race(Day day, int number)
{
    LevelName name;
    text_printf(name.text, sizeof name.text, "race/%s-%d", day_text(day).text, number);
    return name;
}

bool shared_level_seed(const char *name, Seed *seed)
{
    static const int difficulties[RACE_LEVELS_A_DAY] = {1, 3, 2, 4, 2, 3};
    const char *slash = strchr(name, '/');
    Day day = 0;
    if (!slash || strlen(slash + 1) < DATE_LENGTH ||
        !day_parse((Span){slash + 1, DATE_LENGTH}, &day))
        return false;
    *seed = daily_seed(day);
    for (int number = 1; number <= RACE_LEVELS_A_DAY; number++)
        if (strcmp(name, shared_level_of_race(day, number).text) == 0) {
            *seed = (Seed){seed->number * 10 + (uint32_t)number, difficulties[number - 1]};
            return true;
        }
    return strcmp(name, shared_level_of_day(day).text) == 0;
}

static Path map_path(const char *arcade, const char *name)
{
    return path_of("%s/%s" MAP_SUFFIX, arcade, name);
}

bool shared_level_load(const char *arcade, const char *name, PackLevel *loaded)
{
    const Path path = map_path(arcade, name);
    Seed seed;
    Buffer text = {0};
    Faults faults = {0};
    const Path group = path_of("%.*s", (int)strcspn(name, "/"), name);
    *loaded = (PackLevel){0};
    const bool is_sound =
        shared_level_seed(name, &seed) && file_read_stored(path.text, &text, &faults) &&
        pack_load_text(span_of_buffer(&text), group.text, path_base(name), loaded, &faults);
    loaded->file = path; /* beside which its route is */
    faults_free(&faults);
    buffer_free(&text);
    return is_sound;
}

static bool is_made(const char *arcade, const char *name)
{
    PackLevel loaded;
    const bool is_sound = shared_level_load(arcade, name, &loaded);
    level_free(&loaded.level);
    return is_sound;
}

/* The route first, so that whoever finds the map has both. A damaged map is set aside. */
static bool make_level(const Path *path, Seed seed, Message *why)
{
    Generator *generator = generator_new(seed);
    Path aside;
    while (generator_run(generator))
        continue;
    const bool is_kept =
        (!file_exists(path->text) || file_set_aside(path->text, "damaged", &aside, why)) &&
        route_file_offer(&generator->level, path->text, &generator->rater->rating.route, why) &&
        file_write(path->text, span_of_buffer(&generator->text), why);
    generator_free(generator);
    return is_kept;
}

/* It must outlive its guest, and must not keep their connection open. */
static void leave_guest(void)
{
    setsid();
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    for (int descriptor = 0; descriptor < MOST_DESCRIPTORS; descriptor++)
        close(descriptor);
    setpriority(PRIO_PROCESS, 0, MAKER_NICENESS);
}

static void be_maker(const char *arcade, const char *name, Seed seed)
{
    const Path path = map_path(arcade, name);
    Message why;
    leave_guest();
    if (lock_take(path.text, false) < 0 || is_made(arcade, name) || make_level(&path, seed, &why))
        return;
    log_event(arcade, "error: %s was not kept: %s", name, why.text);
    sleep(FAILURE_REST_SECONDS); /* with the lock, which keeps others from trying at once */
}

void shared_level_order(const char *arcade, const char *name)
{
    const Path path = map_path(arcade, name);
    Seed seed;
    Message why;
    if (!shared_level_seed(name, &seed) || lock_holder(path.text) || is_made(arcade, name) ||
        !file_make_folders(path.text, &why))
        return;
    /* By way of a child that ends at once, so that nobody has to wait for the maker. */
    const pid_t child = fork();
    if (child == 0) {
        if (fork() == 0)
            be_maker(arcade, name, seed);
        _exit(0);
    }
    if (child > 0)
        waitpid(child, NULL, 0);
}
