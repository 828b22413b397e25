/*
 * The little of SQLite that the arcade needs. A failure is remembered, and makes all that follows
 * do nothing, so a series of statements is checked once, at its end.
 */
#pragma once

#include <stdint.h>

#include "base/day.h"
#include "base/span.h"
#include "format/fault.h"
#include "store/path.h"

typedef enum { SQL_END, SQL_INT, SQL_TEXT, SQL_BYTES } SqlKind;

/* For a statement's "?". Text from outside reaches a statement in no other way. */
typedef struct {
    SqlKind kind;
    int64_t number;
    Span text;
} SqlValue;

#define SQL_VALUES(...) ((const SqlValue[]){__VA_ARGS__, {.kind = SQL_END}})

typedef struct {
    struct sqlite3 *handle;
    bool has_failed;
    bool was_busy; /* the latest failure was only that another process was writing */
    Message failure;
    Path run_maps; /* the folder of what its runs leave out; see store/run_maps.h */
} Database;

typedef struct {
    Database *database;
    struct sqlite3_stmt *statement;
} Query;

static inline SqlValue sql_int(int64_t number)
{
    return (SqlValue){.kind = SQL_INT, .number = number};
}

static inline SqlValue sql_now(void)
{
    return sql_int(wall_clock_ms());
}

static inline SqlValue sql_text(const char *text)
{
    return (SqlValue){.kind = SQL_TEXT, .text = span_of(text)};
}

static inline SqlValue sql_bytes(Span bytes)
{
    return (SqlValue){.kind = SQL_BYTES, .text = bytes};
}

/* False in a build without SQLite, where every database fails to open. */
bool database_is_built_in(Message *why);
/* Makes the file if need be. It must be closed even if it fails. */
Database database_open(const char *path);
void database_close(Database *database);
/* How long a statement waits for another writer. At first it does not. */
void database_wait(Database *database, int milliseconds);
/* Whether all has gone well since the last check. It forgets the failure. */
bool database_check(Database *database, Message *why);

/* `values` may be NULL, and must last until the query is ended. */
Query database_query(Database *database, const char *sql, const SqlValue *values);
bool query_next(Query *query);
int64_t query_int(const Query *query, int column);
/* It lasts until the next row. */
Span query_text(const Query *query, int column);
/* The same, made printable. */
void query_copy(const Query *query, int column, char *into, size_t size);
void query_end(Query *query);

/* Any number of statements that take no values. */
void database_script(Database *database, const char *sql);
/* Runs one statement, and returns the first value that it gives, or else 0. */
int64_t database_run(Database *database, const char *sql, const SqlValue *values);
/* The same, but it returns whether any row was changed. */
bool database_change(Database *database, const char *sql, const SqlValue *values);
void database_begin(Database *database);
/* Commits; or, after a failure, undoes all since database_begin. Then as database_check. */
bool database_end(Database *database, Message *why);
/* The same for what a guest asked for, whose `why` stands unless the database has failed. */
bool database_end_request(Database *database, bool is_granted, Message *why);
