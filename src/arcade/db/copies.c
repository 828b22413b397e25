#include "arcade/db/copies.h"

#include "run/same_keys.h"

/* A route has habits that no player has, but people find the same way by chance. */
enum { LEAST_ROUTE_PRESSES = 4, LEAST_RUN_PRESSES = 6 };
/* Of the other runs, those with the nearest times are looked at. */
enum { NEAR_TICKS = 15, MOST_COMPARED = 128 };

static bool copies_route(const Catalogue *catalogue, const LevelId *id, const Replay *replay)
{
    PackLevel level;
    Script route =
        catalogue_load(catalogue, id, &level) && level.level.revision == replay->level.revision
            ? pack_route(&level)
            : (Script){0};
    const bool is_copy = has_same_keys(&replay->script, &route, LEAST_ROUTE_PRESSES);
    script_free(&route);
    level_free(&level.level);
    return is_copy;
}

/* Levels that have one drawing have one table, and each other's routes. */
static bool copies_any_route(const Catalogue *catalogue, const Replay *replay)
{
    const LevelId id = level_id_parse(span_of(replay->played_as));
    bool is_copy = copies_route(catalogue, &id, replay);
    for (int number = 0; number <= catalogue->pack_count; number++) {
        const Pack *pack = catalogue_pack(catalogue, number);
        for (const PackEntry *twin = pack->entries; !is_copy && twin < pack->entries + pack->count;
             twin++)
            is_copy = twin->id.revision == replay->level.revision &&
                      !level_id_is_same(&twin->id, &id) &&
                      copies_route(catalogue, &twin->id, replay);
    }
    return is_copy;
}

/*
 * A run of their own that was struck counts as another's. The more runs that it is compared with,
 * the more presses it takes to rule out chance.
 */
Copied copies_find(Database *database, const Catalogue *catalogue, PlayerId player,
                   const Replay *replay)
{
    const SqlValue *values =
        SQL_VALUES(sql_int((int64_t)replay->level.revision), sql_int(player),
                   sql_int(replay->claim.ticks), sql_int(NEAR_TICKS), sql_int(MOST_COMPARED));
    Copied copied = {.is_copy = copies_any_route(catalogue, replay)};
    Query query =
        database_query(database,
                       "SELECT player, (SELECT text FROM replays WHERE score = near.id) FROM "
                       "(SELECT id, player FROM scores WHERE revision = ?1 AND standing IN "
                       "('best', 'spare', 'struck') AND "
                       "  ticks BETWEEN ?3 - ?4 AND ?3 + ?4 AND (player != ?2 OR standing = "
                       "'struck') ORDER BY abs(ticks - ?3), id LIMIT ?5) AS near",
                       values);
    for (int compared = 1, least = LEAST_RUN_PRESSES; !copied.is_copy && query_next(&query);
         compared++) {
        Buffer text = {0};
        buffer_add(&text, query_text(&query, 1).at, query_text(&query, 1).length);
        Script other = replay_script_part(buffer_text(&text));
        least += compared >> (least - LEAST_RUN_PRESSES + 1) != 0;
        if (has_same_keys(&replay->script, &other, least))
            copied = (Copied){true, query_int(&query, 0)};
        script_free(&other);
        buffer_free(&text);
    }
    query_end(&query);
    return copied;
}

Message copies_source(Database *database, PlayerId player)
{
    const Account owner = players_with_id(database, player);
    Message words = {"the level's route"};
    if (player)
        message_set(&words, "%s's run", owner.name[0] ? owner.name : "a former player");
    return words;
}
