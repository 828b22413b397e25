#include "arcade/db/rooms.h"

#include "base/maths.h"

#define COLUMNS \
    "id, name, begun, owner, is_listed, seconds, source, rounds, turn, rounds_left, picks"

static Room find_room(Database *database, const char *sql, const SqlValue *values)
{
    Room room = {0};
    Query query = database_query(database, sql, values);
    if (query_next(&query)) {
        room = (Room){.id = query_int(&query, 0),
                      .match.begun_ms = query_int(&query, 2),
                      .owner = query_int(&query, 3),
                      .is_listed = query_int(&query, 4) != 0,
                      .race = {(int)query_int(&query, 5),
                               (RaceSource)wrap_int((int)query_int(&query, 6), RACE_SOURCE_COUNT)},
                      .rounds = (int)query_int(&query, 7),
                      .turn = query_int(&query, 8),
                      .rounds_left = (int)query_int(&query, 9)};
        query_copy(&query, 1, room.match.room, sizeof room.match.room);
        for (Lines picks = lines_of(query_text(&query, 10));
             room.pick_count < MAX_MATCH_ROUNDS && lines_next(&picks);)
            span_copy(picks.line, room.picks[room.pick_count++].text, LEVEL_ID_SIZE);
    }
    query_end(&query);
    return room;
}

Room rooms_find(Database *database, RoomId id)
{
    return find_room(database, "SELECT " COLUMNS " FROM rooms WHERE id = ?",
                     SQL_VALUES(sql_int(id)));
}

Room rooms_named(Database *database, const char *name)
{
    return find_room(database, "SELECT " COLUMNS " FROM rooms WHERE name = ?",
                     SQL_VALUES(sql_text(name)));
}

Room rooms_after(Database *database, RoomId id)
{
    return find_room(database, "SELECT " COLUMNS " FROM rooms WHERE id > ? ORDER BY id",
                     SQL_VALUES(sql_int(id)));
}

void rooms_save(Database *database, Room *room)
{
    Buffer picks = {0};
    for (int i = 0; i < room->pick_count; i++)
        buffer_printf(&picks, "%s\n", room->picks[i].text);
    if (!room->id) {
        database_run(database, "INSERT INTO rooms DEFAULT VALUES", NULL);
        room->id = database_run(database, "SELECT last_insert_rowid()", NULL);
    }
    database_run(
        database,
        "UPDATE rooms SET (" COLUMNS ") = (?1, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) WHERE id = ?1",
        SQL_VALUES(sql_int(room->id), sql_text(room->match.room), sql_int(room->match.begun_ms),
                   sql_int(room->owner), sql_int(room->is_listed), sql_int(room->race.seconds),
                   sql_int(room->race.source), sql_int(room->rounds), sql_int(room->turn),
                   sql_int(room->rounds_left), sql_text(buffer_text(&picks))));
    buffer_free(&picks);
}

void rooms_close(Database *database, RoomId id)
{
    database_run(database, "DELETE FROM rooms WHERE id = ?", SQL_VALUES(sql_int(id)));
}

void rooms_send_out(Database *database, RoomId id, PlayerId player)
{
    database_run(database, "INSERT INTO sent_out SELECT ?, id FROM players WHERE id = ?",
                 SQL_VALUES(sql_int(id), sql_int(player)));
}

bool rooms_has_sent_out(Database *database, RoomId id, PlayerId player)
{
    return database_run(database, "SELECT 1 FROM sent_out WHERE room = ? AND player = ?",
                        SQL_VALUES(sql_int(id), sql_int(player)));
}
