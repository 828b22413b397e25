#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "arcade/db/schema.h"
#include "arcade/host/admission.h"
#include "arcade/host/log.h"
#include "arcade/host/setup.h"
#include "arcade/host/sshd.h"
#include "cli/commands.h"
#include "store/catalogue.h"
#include "store/lock.h"
#include "term/signals.h"

enum { CHECK_MS = 2000 };

static bool read_plan(const Options *options, HostPlan *plan)
{
    *plan = (HostPlan){.addresses = {"127.0.0.1"},
                       .address_count = max_int(1, options->address_count),
                       .port = DEFAULT_PORT};
    for (int i = 0; i < options->address_count; i++) {
        const char *address = plan->addresses[i] = options->addresses[i];
        if (!span_is_made_of(span_of(address), LETTERS_AND_DIGITS ".:-")) {
            report("--listen must be an address, such as 0.0.0.0 or ::, not '%s'", address);
            return false;
        }
    }
    return options_house_rules(options, &plan->rules) &&
           options_whole(options, OPTION_PORT, 1, 65535, &plan->port);
}

/* Guests start in another folder, so each pack is given its full path, which `folders` keeps. */
static bool find_packs(HouseRules *rules, Path folders[MAX_HOST_PACKS], Message *why)
{
    for (int i = 0; i < rules->pack_count; i++) {
        if (!file_is_folder(rules->packs[i]))
            return message_set(why, "--pack %s: there is no such folder", rules->packs[i]);
        folders[i] = path_real(rules->packs[i]);
        if (!sshd_config_can_hold(folders[i].text))
            return message_set(why,
                               "--pack %s: sshd cannot be given a path with quotes, \\, %% or #",
                               folders[i].text);
        rules->packs[i] = folders[i].text;
    }
    return true;
}

/* As the guests' account, so that what they could not read is found out now. */
static bool check_packs(const HouseRules *rules, Message *why)
{
    Catalogue catalogue = {.campaign = campaign_pack()};
    Buffer faults = {0};
    Message cause;
    bool is_sound = true;
    for (int i = 0; is_sound && i < rules->pack_count; i++)
        is_sound = catalogue_add_pack(&catalogue, rules->packs[i], &faults, &cause) ||
                   message_set(why, "--pack %s: %s", rules->packs[i], cause.text);
    fputs(buffer_text(&faults), stderr);
    buffer_free(&faults);
    catalogue_free(&catalogue);
    return is_sound;
}

/* Before the host's key is made, since a backup brings its own. */
static bool prepare_database(const char *arcade, Message *why)
{
    Database database;
    const bool is_ready = schema_open(&database, arcade, why);
    database_close(&database);
    return is_ready;
}

static void announce(const HostPlan *plan)
{
    char name[256] = "";
    const char *address = plan->addresses[0];
    const bool everywhere = strcmp(address, "0.0.0.0") == 0 || strcmp(address, "::") == 0;
    const bool named = everywhere && gethostname(name, sizeof name - 1) == 0;
    printf("The arcade is open. Players connect with:\n\n    ssh -p %d %s@%s\n\n%s\nCtrl-C closes "
           "it.\n",
           plan->port, plan->user, named ? name : address, sshd_timing_tip);
    fflush(stdout);
    log_event(plan->dir.text, "opened on port %d", plan->port);
}

static bool is_asked_to_stop(void)
{
    bool stop = false;
    for (int number = signals_next(); number; number = signals_next()) {
        if (number == SIGTSTP)
            signals_obey(number);
        stop |= number != SIGTSTP && number != SIGCONT && number != SIGWINCH;
    }
    return stop;
}

static void nothing_to_rescue(void)
{
}

static Status serve(Sshd *server, const HostPlan *plan, int signal_fd)
{
    struct pollfd sources[] = {{server->log_fd, POLLIN, 0}, {signal_fd, POLLIN, 0}};
    bool open = false;
    for (bool running = true; running;) {
        const int ready = poll(sources, COUNT_OF(sources), CHECK_MS);
        if (is_asked_to_stop())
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
        plan->port);
    return STATUS_FAILED;
}

Status command_host(const Options *options)
{
    const char *const *values = options->values;
    HostPlan plan;
    Message why;
    Path packs[MAX_HOST_PACKS];
    if (!read_plan(options, &plan))
        return STATUS_USAGE;
    if (!database_is_built_in(&why) || !find_packs(&plan.rules, packs, &why)) {
        report("%s", why.text);
        return STATUS_FAILED;
    }
    if (!setup_find_programs(&plan, values[OPTION_SSHD], &why) ||
        !setup_account(&plan, values[OPTION_DIR], values[OPTION_USER], &why)) {
        report("%s", why.text);
        return geteuid() == 0 && !values[OPTION_USER] && plan.program.text[0] ? STATUS_USAGE
                                                                              : STATUS_FAILED;
    }
    if (lock_take(path_of("%s/host", plan.dir.text).text, false) < 0) {
        report("another grapnel host is using %s", plan.dir.text);
        return STATUS_FAILED;
    }

    if (!check_packs(&plan.rules, &why) || !prepare_database(plan.dir.text, &why)) {
        report("%s", why.text);
        return STATUS_FAILED;
    }

    Sshd server = {.log_fd = -1};
    Status status = STATUS_FAILED;
    const int signal_fd = signals_catch(nothing_to_rescue);
    if (setup_files(&plan, &why) && sshd_start(&server, &plan, &why))
        status = serve(&server, &plan, signal_fd);
    else
        report("%s", why.text);
    sshd_stop(&server);
    admission_evict_all(plan.dir.text, plan.rules.players);
    return status;
}
