#include "support/tables.h"

#include "arcade/db/schema.h"
#include "arcade/live/rotation.h"
#include "base/memory.h"

static void close_database(void *database)
{
    database_close(database);
    free(database);
}

Database *open_database(void)
{
    Message why;
    arcade_require();
    Database *database = at_end(memory_zeroed(1, sizeof *database), close_database);
    require(schema_open(database, "arcade", &why), "%s", why.text);
    database_wait(database, 0);
    return database;
}

const Catalogue *arcade_catalogue(void)
{
    static Catalogue catalogue = {.folder = {"arcade"}};
    catalogue.campaign = campaign_pack();
    return &catalogue;
}

PlayerId enrol(Database *database, const char *name)
{
    const PlayerId id = players_add(database, text_of("key-%s", name));
    players_set_name(database, id, name);
    return id;
}

bool offer(Database *database, Submission submission, const char *replay)
{
    Message why;
    Buffer text = {0};
    buffer_puts(&text, replay);
    database_begin(database);
    const bool counts = scores_offer(database, arcade_catalogue(), &submission, &text, &why);
    buffer_free(&text);
    require(database_end(database, &why), "%s", why.text);
    return counts;
}

const char *dash(int wait_ticks)
{
    return replay_of_dash(level_from(DASH), "dash", wait_ticks);
}

Ranking dash_table(Database *database, PlayerId asker)
{
    return ranking_of_level(database, level_from(DASH)->revision, asker);
}

RoundId dash_round(Database *database)
{
    const Round round = round_from((RaceRules){.seconds = DEFAULT_ROUND_SECONDS}, wall_clock_ms());
    rounds_add(database, &round, &(PackLevel){.level = *level_from(DASH), .entry.title = "Dash"});
    return rounds_latest(database, &(Match){0}).id;
}
