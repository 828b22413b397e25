#include "support/arcade.h"

#include <pwd.h>
#include <signal.h>
#include <unistd.h>

#include "arcade/db/schema.h"
#include "arcade/host/admission.h"
#include "arcade/live/rotation.h"
#include "base/memory.h"
#include "store/catalogue.h"
#include "support/link.h"

static const char *const *joined(const char *const *first, const char *const *second)
{
    const char **all = at_end(memory_zeroed(64, sizeof *all), free);
    int count = 0;
    while (*first)
        all[count++] = *first++;
    while (*second)
        all[count++] = *second++;
    return all;
}

static void close_arcade(void *thing)
{
    Pty *host = thing;
    if (!child_has_ended(&host->child, &host->status))
        kill(host->child.pid, SIGTERM);
    pty_end(host);
}

void arcade_require(void)
{
    Message why;
    if (!database_is_built_in(&why))
        skip_test();
}

const char *arcade_user(void)
{
    const char *user = geteuid() ? getpwuid(geteuid())->pw_name : getenv("GRAPNEL_TEST_USER");
    require(user,
            "as root, set GRAPNEL_TEST_USER to an account with a shell, or use ./bootstrap check");
    return user;
}

const char *arcade_program(void)
{
    arcade_require();
    if (!file_exists("grapnel"))
        assert_int_equal(
            run_command(WORDS("install", "-m", "755", GRAPNEL_PROGRAM, "grapnel"), "").status, 0);
    return "./grapnel";
}

Arcade arcade_open(const char *const *options)
{
    Arcade arcade = {.user = arcade_user(), .port = link_free_port()};
    arcade.host = pty_start(joined(WORDS(arcade_program(), "host", "--dir", "arcade", "--user",
                                         arcade.user, "--port", text_of("%d", arcade.port)),
                                   options));
    at_end(arcade.host, close_arcade);
    pty_expect(arcade.host, text_of("ssh -p %d %s@127.0.0.1", arcade.port, arcade.user));
    return arcade;
}

const char *const *arcade_ssh(const Arcade *arcade, const char *key, const char *const *more)
{
    if (!file_exists(key))
        assert_int_equal(
            run_command(WORDS("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key), "").status,
            0);
    return joined(WORDS("ssh", "-F", "/dev/null", "-oStrictHostKeyChecking=no",
                        "-oUserKnownHostsFile=/dev/null", "-oBatchMode=yes", "-oIdentitiesOnly=yes",
                        "-oKexAlgorithms=curve25519-sha256", "-i", key, "-p",
                        text_of("%d", arcade->port), "-l", arcade->user, "127.0.0.1"),
                  more);
}

Pty *arcade_join(const Arcade *arcade, const char *key)
{
    Pty *guest = pty_start(arcade_ssh(arcade, key, WORDS("-t")));
    pty_expect(guest, "Choose a nickname");
    pty_ask(guest, text_of("%s\r", key), "Scores");
    return guest;
}

const char *arcade_long_round(void)
{
    const Catalogue catalogue = {.campaign = campaign_pack()};
    const int64_t now_ms = wall_clock_ms();
    RaceRules rules = {3600, RACE_CAMPAIGN};
    while (round_at(&catalogue, rules, now_ms, (WorkCode){""}).end_ms - now_ms < 30 * 60 * 1000)
        rules.seconds--;
    return text_of("%d", rules.seconds);
}

const char *arcade_folder_of(const char *key)
{
    char id[PLAYER_KEY_SIZE];
    Span words = span_of(run_command(WORDS("ssh-keygen", "-l", "-f", key), "").out);
    span_word(&words);
    const Span fingerprint = span_word(&words);
    assert_true(admission_identify(text_of("%.*s", (int)fingerprint.length, fingerprint.at), id));
    return text_of("arcade/players/%s", id);
}

/* As root, SQLite gives the files that it makes to the database's owner. */
int64_t arcade_sql(const char *sql)
{
    Message why;
    Database database = database_open("arcade/" DATABASE_NAME);
    database_wait(&database, DATABASE_PATIENCE_MS);
    const int64_t value = database_run(&database, sql, NULL);
    const bool is_done = database_check(&database, &why);
    database_close(&database);
    require(is_done, "%s: %s", sql, why.text);
    return value;
}
