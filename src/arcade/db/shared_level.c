#include "arcade/db/shared_level.h"

#include <sys/wait.h>
#include <unistd.h>

#include "arcade/db/scores.h"
#include "arcade/host/log.h"
#include "base/process.h"
#include "format/level_reader.h"
#include "game/daily.h"
#include "generate/generator.h"
#include "store/lock.h"

enum { MAKER_NICENESS = 10, FAILURE_REST_SECONDS = 30 };

static Seed seed_of(const LevelId *id)
{
    static const int difficulties[RACE_LEVELS_A_DAY] = {1, 3, 2, 4, 2, 3};
    const Seed daily = daily_seed(id->day);
    return id->origin == ORIGIN_DAILY
               ? daily
               : (Seed){daily.number * 10 + (uint32_t)id->number, difficulties[id->number - 1]};
}

static bool is_made(const Catalogue *catalogue, const LevelId *id)
{
    PackLevel loaded;
    const bool is_sound = catalogue_load(catalogue, id, &loaded);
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

static void be_maker(const Catalogue *catalogue, const LevelId *id)
{
    const Path path = catalogue_map_path(catalogue, id);
    Message why;
    process_step_aside(
        MAKER_NICENESS); /* it must outlive its guest, and not keep their connection open */
    if (lock_take(path.text, false) < 0 || is_made(catalogue, id) ||
        make_level(&path, seed_of(id), &why))
        return;
    log_event(catalogue->folder.text, "error: %s was not kept: %s", level_id_text(id).text,
              why.text);
    sleep(FAILURE_REST_SECONDS); /* with the lock, which keeps others from trying at once */
}

void shared_level_order(const Catalogue *catalogue, const LevelId *id)
{
    const Path path = catalogue_map_path(catalogue, id);
    Message why;
    if ((id->origin != ORIGIN_DAILY && id->origin != ORIGIN_RACE) || lock_holder(path.text) ||
        is_made(catalogue, id) || !file_make_folders(path.text, &why))
        return;
    /* By way of a child that ends at once, so that nobody has to wait for the maker. */
    const pid_t child = fork();
    if (child == 0) {
        if (fork() == 0)
            be_maker(catalogue, id);
        _exit(0);
    }
    if (child > 0)
        waitpid(child, NULL, 0);
}

void shared_level_expire(const Catalogue *catalogue, Database *database, Day today)
{
    enum { KEPT_DAYS = 7 };
    FileList names = file_list(home_path(&catalogue->folder, "race").text, MAP_SUFFIX);
    for (int i = 0; i < names.count; i++) {
        const LevelId id = level_id_parse(span_of(path_of("race/%s", names.names[i]).text));
        if (id.origin != ORIGIN_RACE || id.day >= today - KEPT_DAYS ||
            scores_has_any(database, &id) || database->has_failed)
            continue;
        const Path map = catalogue_map_path(catalogue, &id);
        unlink(route_file_path(map.text).text);
        unlink(path_of("%s.lock", map.text).text);
        unlink(map.text);
    }
    file_list_free(&names);
}
