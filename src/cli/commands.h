/* The commands. Each has a file in commands/, and a row in command_table.c. */
#pragma once

#include "cli/options.h"
#include "cli/report.h"

Status command_menu(const Options *options);
Status command_play(const Options *options);
Status command_sim(const Options *options);
Status command_challenge(const Options *options);
Status command_check(const Options *options);
Status command_install(const Options *options);
Status command_levels(const Options *options);
Status command_lab(const Options *options);
Status command_solve(const Options *options);
Status command_rate(const Options *options);
Status command_generate(const Options *options);
Status command_replay(const Options *options);
Status command_duo(const Options *options);
Status command_daily(const Options *options);
Status command_edit(const Options *options);
Status command_keys(const Options *options);
Status command_host(const Options *options);
Status command_guest(const Options *options);
Status command_admin(const Options *options);
Status command_authorize(const Options *options);
