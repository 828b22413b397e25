#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "arcade/db/notices.h"
#include "arcade/db/rounds.h"
#include "arcade/db/schema.h"
#include "arcade/host/admission.h"
#include "arcade/host/log.h"
#include "arcade/host/served_packs.h"
#include "arcade/host/setup.h"
#include "arcade/host/sshd.h"
#include "cli/commands.h"
#include "store/lock.h"
#include "term/signals.h"

enum { CHECK_MS = 2000 };

typedef struct {
    HostPlan plan;
    Buffer options;
    Database database;
    Sshd server;
} Host;

/* As the guests' account, so that what they could not read is found out now. */
static bool read_rules(Host *host, Message *why)
{
    HouseRules *rules = &host->plan.rules;
    Catalogue catalogue = {.campaign = campaign_pack()};
    Buffer faults = {0};
    house_rules_free(rules);
    *rules = house_rules_load(host->plan.dir.text, &host->options, &faults);
    const bool is_sound = (faults.length == 0 || message_set(why, HOUSE_FILE " has faults")) &&
                          served_packs_open(&catalogue, rules, &faults, why);
    fputs(buffer_text(&faults), stderr);
    buffer_free(&faults);
    catalogue_free(&catalogue);
    return is_sound;
}

/* With other options it is another arcade, whose race does not wait for the old round to end. */
static bool keep_options(Host *host, Message *why)
{
    bool have_changed = false;
    if (!house_rules_keep_options(host->plan.dir.text, &host->options, &have_changed, why))
        return false;
    if (have_changed)
        rounds_cut_short(&host->database, rounds_latest(&host->database, &(Match){0}).id);
    return database_check(&host->database, why);
}

static void reload(Host *host)
{
    Message why;
    const bool is_sound = read_rules(host, &why) && setup_banner(&host->plan, &why);
    notices_post(&host->database, "");
    if (database_check(&host->database, &why) && is_sound)
        report("reloaded");
    else
        report("reloaded, but %s", why.text);
    log_event(host->plan.dir.text, "reloaded%s%s", is_sound ? "" : ", but ",
              is_sound ? "" : why.text);
}

static void announce(const HostPlan *plan)
{
    char name[256] = "";
    const char *address = plan->rules.addresses.names[0];
    const bool everywhere = strcmp(address, "0.0.0.0") == 0 || strcmp(address, "::") == 0;
    const bool named = everywhere && gethostname(name, sizeof name - 1) == 0;
    printf("The arcade is open. Players connect with:\n\n    ssh -p %d %s@%s\n\n%s\nCtrl-C closes "
           "it. %s/" HOUSE_FILE " takes its name, a message and rules.\n",
           plan->rules.port, plan->user, named ? name : address, sshd_timing_tip, plan->dir.text);
    if (plan->rules.workshop == WORKSHOP_OFF)
        puts("The workshop is off. To let guests make levels, give --workshop approved, and "
             "they\nappear once you approve them; or --workshop open, and they appear at once.");
    fflush(stdout);
    log_event(plan->dir.text, "opened on port %d", plan->rules.port);
}

static bool is_asked_to_stop(Host *host)
{
    bool stop = false;
    for (int number = signals_next(); number; number = signals_next()) {
        signals_take_time();
        if (number == SIGTSTP)
            signals_obey(number);
        if (number == SIGHUP)
            reload(host);
        stop |= number != SIGTSTP && number != SIGCONT && number != SIGWINCH && number != SIGHUP;
    }
    return stop;
}

static void nothing_to_rescue(void)
{
}

static Status serve(Host *host, int signal_fd)
{
    Sshd *server = &host->server;
    const HostPlan *plan = &host->plan;
    struct pollfd sources[] = {{server->log_fd, POLLIN, 0}, {signal_fd, POLLIN, 0}};
    bool open = false;
    for (bool running = true; running;) {
        const int ready = poll(sources, COUNT_OF(sources), CHECK_MS);
        if (is_asked_to_stop(host))
            return STATUS_OK;
        running = ready > 0 && sources[0].revents ? sshd_read(server) : !sshd_has_ended(server);
        for (Message line; sshd_next_line(server, &line);) {
            const bool listening = sshd_line_means_ready(&line);
            if (listening && !open)
                announce(plan);
            else if (!listening && !sshd_line_is_noise(&line))
                report("sshd: %s", line.text);
            open |= listening;
        }
    }
    report(
        open
            ? "sshd has stopped"
            : "sshd could not start; if port %d is taken or below 1024, choose another with --port",
        plan->rules.port);
    return STATUS_FAILED;
}

static bool packs_are_there(const Options *options, Message *why)
{
    for (int i = 0; i < options->pack_count; i++)
        if (!file_is_folder(options->packs[i]))
            return message_set(why, "--pack %s: there is no such folder", options->packs[i]);
    return true;
}

/* The database comes first, since a backup brings the host's key, the packs and the options. */
static Status prepare(Host *host, const Options *options, Message *why)
{
    const char *const *values = options->values;
    HostPlan *plan = &host->plan;
    if (!database_is_built_in(why) || !packs_are_there(options, why) ||
        !setup_find_programs(plan, values[OPTION_SSHD], why))
        return STATUS_FAILED;
    if (!setup_account(plan, values[OPTION_DIR], values[OPTION_USER], why))
        return geteuid() == 0 && !values[OPTION_USER] ? STATUS_USAGE : STATUS_FAILED;
    if (lock_take(path_of("%s/host", plan->dir.text).text, false) < 0) {
        message_set(why, "another grapnel host is using %s", plan->dir.text);
        return STATUS_FAILED;
    }
    if (!schema_open(&host->database, plan->dir.text, why) || !read_rules(host, why))
        return STATUS_FAILED;
    if (plan->rules.race.source == RACE_PACKS && plan->rules.packs.count == 0) {
        message_set(why, "--race packs needs a pack: add --pack DIR");
        return STATUS_USAGE;
    }
    return keep_options(host, why) ? STATUS_OK : STATUS_FAILED;
}

static Status run(Host *host, const Options *options)
{
    Message why;
    Status status = prepare(host, options, &why);
    if (status != STATUS_OK) {
        report("%s", why.text);
        return status;
    }
    const int signal_fd = signals_catch(nothing_to_rescue);
    if (setup_files(&host->plan, &why) && sshd_start(&host->server, &host->plan, &why)) {
        status = serve(host, signal_fd);
    } else {
        report("%s", why.text);
        status = STATUS_FAILED;
    }
    sshd_stop(&host->server);
    admission_evict_all(host->plan.dir.text, &host->database, signal_fd);
    return status;
}

Status command_host(const Options *options)
{
    Host host = {.server.log_fd = -1};
    const Status status =
        options_house_rules(options, &host.options) ? run(&host, options) : STATUS_USAGE;
    database_close(&host.database);
    house_rules_free(&host.plan.rules);
    buffer_free(&host.options);
    return status;
}
