/* The commands. Each has a file of its own, and a row in the table. */
#ifndef GRAPNEL_CLI_COMMANDS_H
#define GRAPNEL_CLI_COMMANDS_H

#include "cli/options.h"
#include "cli/report.h"

typedef struct {
    const char *name;
    const char *words; /* as the help shows them */
    int least_words, most_words;
    uint64_t options; /* a set of OPTION_BIT */
    Status (*run)(const Options *options);
    const char *summary;
} Command;

/* The first is the title menu, whose name is empty. */
extern const Command command_table[];
extern const int command_count;

void command_write_help(Buffer *out, const Command *command);

Status command_menu(const Options *options);
Status command_play(const Options *options);
Status command_sim(const Options *options);
Status command_check(const Options *options);
Status command_levels(const Options *options);
Status command_lab(const Options *options);
Status command_solve(const Options *options);
Status command_replay(const Options *options);
Status command_edit(const Options *options);
Status command_keys(const Options *options);
Status command_host(const Options *options);
Status command_guest(const Options *options);

/* The options that host and guest share. Reports a bad one. */
bool command_host_limits(const Options *options, int *players, int *idle_seconds);

#endif
