#include "cli/command_table.h"

#include <limits.h>

#include "cli/admin_actions.h"

#define ONLY(name) OPTION_BIT(OPTION_##name)
#define PHYSICS (ONLY(PHYSICS) | ONLY(SET))
#define LOOK (ONLY(COLOURS) | ONLY(ZOOM) | ONLY(GLYPHS) | ONLY(EFFECTS))
#define KEYS (ONLY(CONTROLS) | ONLY(KITTY) | ONLY(WIN32) | ONLY(X11) | ONLY(LAYOUT))
#define DEVICES (ONLY(SOUND) | ONLY(VOLUME) | ONLY(MUSIC) | ONLY(GAMEPAD))
#define TERMINAL (LOOK | KEYS | DEVICES | ONLY(MOUSE) | ONLY(BANDWIDTH) | ONLY(LAG))
#define HOUSE                                                                         \
    (ONLY(DIR) | ONLY(PLAYERS) | ONLY(IDLE) | ONLY(PACK) | ONLY(ROUND) | ONLY(RACE) | \
     ONLY(WORKSHOP))

const Command command_table[] = {
    {"", "", 0, 0, PHYSICS | TERMINAL, command_menu, "the title menu; Enter continues the campaign",
     NULL},
    {"play", "MAP|DIR", 1, 1, PHYSICS | TERMINAL | ONLY(RECORD) | ONLY(GHOST) | ONLY(WATCH),
     command_play, "play a level, or a pack; `grapnel MAP` does the same", NULL},
    {"duo", "[MAP]", 0, 1, PHYSICS | TERMINAL | ONLY(RECORD) | ONLY(WATCH), command_duo,
     "play the levels for two climbers, alone or side by side",
     "Alone, C changes climber. For a second player, pause and change Players.\n"
     "`grapnel levels duo` lists them.\n"},
    {"daily", "", 0, 0, TERMINAL | ONLY(DATE) | ONLY(PRINT), command_daily,
     "play the level of the day, which is the same for everyone", NULL},
    {"challenge", "CODE", 1, INT_MAX, TERMINAL | ONLY(VERIFY), command_challenge,
     "race the run in a friend's code", NULL},
    {"levels", "[DIR]", 0, 1, 0, command_levels, "list the campaign, or a pack, in order",
     "`grapnel levels duo` lists the levels for two.\n"},
    {"install", "PACK", 1, 1, 0, command_install,
     "check a pack in a folder, zip or tar, and add it to yours", NULL},
    {"lab", "", 0, 0, PHYSICS | TERMINAL | ONLY(PRINT) | ONLY(FIT) | ONLY(EXPORT), command_lab,
     "feel, plot, tune and export the nine jumps",
     "A length may end in r (rows) or c (columns), and a time in s or ms.\n"
     "A speed may end in r/s or c/s, and an acceleration in r/s/s or c/s/s.\n"},
    {"replay", "FILE", 1, 1,
     TERMINAL | ONLY(VERIFY) | ONLY(TRACE) | ONLY(CAST) | ONLY(WAV) | ONLY(CODE) | ONLY(SCREEN) |
         ONLY(RECORD),
     command_replay, "watch, check or export a replay", NULL},
    {"edit", "[MAP|DIR]", 0, 1, TERMINAL, command_edit, "edit a map or a pack, or start a new map",
     NULL},
    {"check", "MAP|DIR...", 1, INT_MAX, 0, command_check,
     "report every fault in the maps and packs", NULL},
    {"sim", "MAP", 1, 1,
     PHYSICS | ONLY(INPUT) | ONLY(PARTNER) | ONLY(TICKS) | ONLY(SCREEN) | ONLY(THROUGH_DEATHS) |
         ONLY(RECORD) | ONLY(ANSI) | LOOK,
     command_sim, "run a script with no terminal, and print its trace", NULL},
    {"solve", "MAP", 1, 1, PHYSICS | ONLY(HUMAN) | ONLY(ALL_GEMS) | ONLY(TOGETHER) | ONLY(SECONDS),
     command_solve, "print a script that wins", NULL},
    {"rate", "MAP", 1, 1, PHYSICS, command_rate, "measure what a level asks of a player", NULL},
    {"generate", "", 0, 0, ONLY(SEED) | ONLY(DIFFICULTY), command_generate,
     "print a new map, which is proved to be winnable", NULL},
    {"keys", "", 0, 0, TERMINAL, command_keys, "show what this terminal can do, and calibrate it",
     NULL},
    {"host", "", 0, 0, HOUSE | ONLY(PORT) | ONLY(LISTEN) | ONLY(USER) | ONLY(SSHD), command_host,
     "serve the game over SSH", NULL},
    {"admin", "ACTION...", 1, INT_MAX, ONLY(DIR), command_admin,
     "look after an arcade, even while people play", NULL},
    {"guest", "", 0, 0, HOUSE, command_guest, "what the SSH server runs for each visitor", NULL},
    {"authorize", "KEY...", 3, 3, 0, command_authorize,
     "what the SSH server runs to let any key in",
     "It takes sshd's %t, %k and %f, and prints a line of an authorized_keys file.\n"},
};
const int command_count = COUNT_OF(command_table);

static void write_overview(Buffer *out)
{
    buffer_puts(out, "usage: grapnel [COMMAND] [OPTION]...\n\n"
                     "A rope-swinging platformer for the terminal.\n\nCommands:\n");
    for (int i = 0; i < command_count; i++) {
        const Command *command = &command_table[i];
        char usage[32];
        text_printf(usage, sizeof usage, "%s %s", i ? command->name : "(none)", command->words);
        buffer_printf(out, "  %-18s%s\n", usage, command->summary);
    }
}

void command_write_help(Buffer *out, const Command *command)
{
    const bool overview = command == command_table;
    if (overview)
        write_overview(out);
    else
        buffer_printf(out, "usage: grapnel %s%s%s [OPTION]...\n\n%c%s.\n", command->name,
                      *command->words ? " " : "", command->words, command->summary[0] - 'a' + 'A',
                      command->summary + 1);

    if (command->details)
        buffer_printf(out, "\n%s", command->details);
    if (command->run == command_admin)
        admin_write_actions(out);

    const uint64_t shown = command->options | ONLY(HELP) | (overview ? ONLY(VERSION) : 0);
    buffer_puts(out, "\nOptions:\n");
    for (int id = 0; id < OPTION_COUNT; id++) {
        const Option *option = &option_table[id];
        char usage[40];
        text_printf(usage, sizeof usage, "%s %s", option->name, option->value ? option->value : "");
        if (shown & OPTION_BIT(id))
            buffer_printf(out, "  %-27s%s\n", usage, option->meaning);
    }
    if (command->options & ONLY(PHYSICS)) {
        buffer_puts(out, "\nPresets:\n ");
        for (int i = 0; i < PRESET_COUNT; i++)
            buffer_printf(out, " %s", preset_names[i]);
        buffer_puts(out, "\n");
    }
    if (overview)
        buffer_puts(out,
                    "\nMAP is a path or the name of a level, and DIR is a pack: a folder of maps.\n"
                    "Each command has its own --help.\n");
}
