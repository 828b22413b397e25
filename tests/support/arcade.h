/* A real `grapnel host` on loopback, and real ssh clients of it. All end with the test. */
#pragma once

#include "support/pty.h"

#define ADMIN(...) run_command(GRAPNEL("admin", "--dir", "arcade", __VA_ARGS__), "")
#define NO_OPTIONS ((const char *const[]){NULL})

typedef struct {
    Pty *host;
    const char *user;
    int port;
} Arcade;

/* Skips the test in a build without SQLite. */
void arcade_require(void);
/* Who the guests run as. Root needs an account for them, named in $GRAPNEL_TEST_USER. */
const char *arcade_user(void);
/* A copy of the program, since the guests' account may not be able to reach the build folder. */
const char *arcade_program(void);
/* Its folder is "arcade". */
Arcade arcade_open(const char *const *options);
/*
 * An ssh command with the key of that name, which is made if need be. `more` goes after the host.
 */
const char *const *arcade_ssh(const Arcade *arcade, const char *key, const char *const *more);
/* Connects for the first time, takes the key's name as a nickname, and is at the title. */
Pty *arcade_join(const Arcade *arcade, const char *key);
/* A value for --round. Rounds follow from the clock, and this one has half an hour left or more. */
const char *arcade_long_round(void);
/* Where the arcade keeps that key's files. */
const char *arcade_folder_of(const char *key);
/* Runs SQL on the arcade's database. Returns its first value, or 0. */
int64_t arcade_sql(const char *sql);
