#include "cli/options.h"

#include <string.h>

#include "cli/report.h"
#include "game/random_level.h"
#include "lab/fit_request.h"
#include "view/canvas/canvas.h"

const Option option_table[OPTION_COUNT] = {
    [OPTION_PHYSICS] = {"--physics", "PRESET", "use this preset for the physics"},
    [OPTION_SET] = {"--set", "KEY=VALUE", "change a tunable (jump_height=4r); may be repeated"},
    [OPTION_INPUT] = {"--input", "FILE", "the script to run; - is standard input"},
    [OPTION_PARTNER] = {"--partner", "FILE", "the script for the second of two climbers"},
    [OPTION_TICKS] = {"--ticks", "N", "how long to run; by default, as long as the script"},
    [OPTION_SCREEN] = {"--screen", "COLSxROWS",
                       "the size of sim's last frame, or of replay's cast"},
    [OPTION_ANSI] = {"--ansi", NULL, "with --screen, print the frame in its colours"},
    [OPTION_THROUGH_DEATHS] = {"--through-deaths", NULL, "carry on after a death"},
    [OPTION_RECORD] = {"--record", "FILE", "save the run as a replay, won or not"},
    [OPTION_GHOST] = {"--ghost", "FILE", "race this replay"},
    [OPTION_WATCH] = {"--watch", NULL, "reload the map whenever it is saved"},
    [OPTION_PRINT] = {"--print", NULL, "write it as text, and use no screen"},
    [OPTION_FIT] = {"--fit", "FIGURES", "find a jump: apex=4r,air_ticks=40,distance=12c"},
    [OPTION_EXPORT] = {"--export", "FORM", "print the jump as map, json, c, js or lua"},
    [OPTION_HUMAN] = {"--human", NULL, "change keys only every 10 ticks, as a person could"},
    [OPTION_ALL_GEMS] = {"--all-gems", NULL, "collect every gem on the way"},
    [OPTION_TOGETHER] = {"--together", NULL, "let two climbers move at once, and not by turns"},
    [OPTION_SECONDS] = {"--seconds", "N", "give up after this long (default 30)"},
    [OPTION_SEED] = {"--seed", "N", "which level to make; by default, a new one"},
    [OPTION_DIFFICULTY] = {"--difficulty", "1..5", "from gentle to fierce (default 3)"},
    [OPTION_DATE] = {"--date", "YYYY-MM-DD", "the level of that day, not of today in UTC"},
    [OPTION_VERIFY] = {"--verify", NULL, "only check it, and print its result"},
    [OPTION_TRACE] = {"--trace", NULL, "print its trace"},
    [OPTION_CAST] = {"--cast", "FILE", "export as asciicast v2; - is standard output"},
    [OPTION_WAV] = {"--wav", "FILE", "export the run's sound; - is standard output"},
    [OPTION_CODE] = {"--code", NULL, "print a run code, for a friend to race"},
    [OPTION_CONTROLS] = {"--controls", "flow|step|latch", "how to run where keys have no releases"},
    [OPTION_MOUSE] = {"--mouse", "rope|steer|off", "what a click does"},
    [OPTION_COLOURS] = {"--colours", "DEPTH", "auto, 24bit, 256, 16 or none; also --colors"},
    [OPTION_ZOOM] = {"--zoom", "auto|1|2|3", "the cells that a tile takes each way"},
    [OPTION_GLYPHS] = {"--glyphs", "ascii|unicode", "what to draw with"},
    [OPTION_EFFECTS] = {"--effects", "on|off", "backdrops, light, dust and the camera's lead"},
    [OPTION_BANDWIDTH] = {"--bandwidth", "RATE",
                          "bytes a second at most, such as 3k; 0 for no cap"},
    [OPTION_SOUND] = {"--sound", "on|off", "play sound, where the game is not run over SSH"},
    [OPTION_VOLUME] = {"--volume", "PERCENT", "how loud the sound is"},
    [OPTION_MUSIC] = {"--music", "PERCENT", "how loud the music is beside the rest, or off"},
    [OPTION_GAMEPAD] = {"--gamepad", "on|off", "use any gamepad that is plugged in"},
    [OPTION_LAG] = {"--lag", "auto|off|MS", "put each key back by the link's round trip"},
    [OPTION_KITTY] = {"--kitty", "on|off", "use the kitty protocol for key releases"},
    [OPTION_WIN32] = {"--win32", "on|off", "use win32-input-mode for key releases"},
    [OPTION_X11] = {"--x11", "on|off", "ask a local X server for key releases"},
    [OPTION_LAYOUT] = {"--layout", "NAME", "rebind for good to azerty, dvorak or qwerty"},
    [OPTION_DIR] = {"--dir", "DIR", "where the arcade's keys and scores are kept"},
    [OPTION_PORT] = {"--port", "N", "the port to listen on (default 2222)"},
    [OPTION_LISTEN] = {"--listen", "ADDRESS", "where to listen (127.0.0.1); may be repeated"},
    [OPTION_USER] = {"--user", "NAME", "the account that guests run as; needed as root"},
    [OPTION_SSHD] = {"--sshd", "PATH", "the OpenSSH server to run"},
    [OPTION_PLAYERS] = {"--players", "N", "the most players at once (default 100)"},
    [OPTION_IDLE] = {"--idle", "SECONDS", "how long a guest may press nothing (default 900)"},
    [OPTION_PACK] = {"--pack", "DIR", "serve this pack of levels too; may be repeated"},
    [OPTION_ROUND] = {"--round", "SECONDS", "how long a round of the race lasts (default 240)"},
    [OPTION_RACE] = {"--race", "LEVELS", "all (default), campaign, packs, generated, workshop"},
    [OPTION_WORKSHOP] = {"--workshop", "MODE", "guests' levels: off (default), approved or open"},
    [OPTION_HELP] = {"--help", NULL, "show this help"},
    [OPTION_VERSION] = {"--version", NULL, "show the version"},
};

static bool find_option(Span name, OptionId *id, Message *why)
{
    Spelling spelling = spelling_of(span_is(name, "-h")         ? span_of("--help")
                                    : span_is(name, "--colors") ? span_of("--colours")
                                                                : name);
    for (int i = 0; i < OPTION_COUNT; i++) {
        *id = (OptionId)i;
        if (spelling_offer(&spelling, option_table[i].name))
            return true;
    }
    return spelling_complain(&spelling, "option", why);
}

static bool take_set(Options *options, const char *value, Message *why)
{
    Span bad;
    if (rules_parse_set(span_of(value), &options->rules.sets, &bad, why))
        return true;
    if (fit_request_has_figure(bad))
        message_set(why, "%.*s is measured, not set; ask for it with grapnel lab --fit",
                    SPAN_SHOWN(bad));
    return false;
}

static bool take_value(Options *options, OptionId id, const char *value, Message *why)
{
    options->values[id] = value;
    if (id == OPTION_LISTEN && options->address_count == MAX_ADDRESSES)
        return message_set(why, "--listen may be given up to %d times", MAX_ADDRESSES);
    if (id == OPTION_LISTEN)
        options->addresses[options->address_count++] = value;
    if (id == OPTION_PACK && options->pack_count == MAX_HOST_PACKS)
        return message_set(why, "--pack may be given up to %d times", MAX_HOST_PACKS);
    if (id == OPTION_PACK)
        options->packs[options->pack_count++] = value;
    if (id == OPTION_SET)
        return take_set(options, value, why);
    if (id != OPTION_PHYSICS)
        return true;
    options->rules.has_preset = true;
    return rules_parse_preset(span_of(value), &options->rules.preset, why);
}

/* After admin's action comes a name or a text, which may start with a dash. */
static bool is_admins_word(const Options *options, const char *argument)
{
    return options->word_count >= 2 && strcmp(options->words[0], "admin") == 0 &&
           strcmp(argument, "--") != 0 && strcmp(argument, "--dir") != 0 &&
           !span_starts(span_of(argument), "--dir=");
}

bool options_parse(Options *options, int count, char **arguments, Message *why)
{
    bool only_words = false;
    *options = (Options){.words = arguments};
    for (int i = 0; i < count; i++) {
        char *argument = arguments[i];
        if (only_words || argument[0] != '-' || argument[1] == '\0' ||
            is_admins_word(options, argument)) {
            arguments[options->word_count++] = argument;
            continue;
        }
        only_words = strcmp(argument, "--") == 0;
        if (only_words)
            continue;

        const char *equals = strchr(argument, '=');
        OptionId id = OPTION_HELP;
        if (!find_option(equals ? (Span){argument, (size_t)(equals - argument)} : span_of(argument),
                         &id, why))
            return false;
        const Option *option = &option_table[id];
        if (equals && !option->value)
            return message_set(why, "%s takes no value", option->name);
        if (option->value && !equals && i + 1 == count)
            return message_set(why, "%s needs a value: %s", option->name, option->value);
        if (!take_value(options, id,
                        equals          ? equals + 1
                        : option->value ? arguments[++i]
                                        : "",
                        why))
            return false;
    }
    return true;
}

void options_free(Options *options)
{
    script_free(&options->rules.sets);
}

bool options_whole(const Options *options, OptionId id, int low, int high, int *number)
{
    const char *value = options->values[id];
    if (!value || span_whole(span_of(value), low, high, number))
        return true;
    report("%s must be a whole number from %d to %d%s, not '%s'", option_table[id].name, low, high,
           high == MAX_RUN_TICKS ? " (the limit is 24 hours)" : "", value);
    return false;
}

bool options_screen(const Options *options, int *cols, int *rows)
{
    const char *value = options->values[OPTION_SCREEN];
    if (!value)
        return true;
    Span height = span_of(value);
    Span width;
    if ((span_cut(&height, 'x', &width) || span_cut(&height, 'X', &width)) &&
        span_whole(width, 1, MAX_SCREEN_COLS, cols) && span_whole(height, 1, MAX_SCREEN_ROWS, rows))
        return true;
    report("--screen must be COLSxROWS, such as 80x24, up to %dx%d, not '%s'", MAX_SCREEN_COLS,
           MAX_SCREEN_ROWS, value);
    return false;
}

bool options_seed(const Options *options, Seed *seed)
{
    const char *number = options->values[OPTION_SEED];
    Message why;
    if (number && !random_level_parse_number(span_of(number), &seed->number, &why)) {
        report("--seed %s", why.text);
        return false;
    }
    return options_whole(options, OPTION_DIFFICULTY, EASIEST, HARDEST, &seed->difficulty);
}

static bool add_house_option(Buffer *lines, OptionId id, const char *value)
{
    /* Guests start in another folder. */
    const Path real = id == OPTION_PACK ? path_real(value) : (Path){""};
    Message why;
    if (house_rules_add_option(lines, option_table[id].name + 2, real.text[0] ? real.text : value,
                               &why))
        return true;
    report("%s%s", id == OPTION_RACE || id == OPTION_WORKSHOP ? "" : "--", why.text);
    return false;
}

bool options_house_rules(const Options *options, Buffer *lines)
{
    static const OptionId singles[] = {OPTION_PLAYERS, OPTION_IDLE,     OPTION_ROUND,
                                       OPTION_RACE,    OPTION_WORKSHOP, OPTION_PORT};
    bool is_sound = options->values[OPTION_DIR] != NULL;
    if (!is_sound)
        report("--dir DIR is needed: a folder for the server's key, players and scores");
    for (int i = 0; is_sound && i < COUNT_OF(singles); i++)
        is_sound = !options->values[singles[i]] ||
                   add_house_option(lines, singles[i], options->values[singles[i]]);
    for (int i = 0; is_sound && i < options->address_count; i++)
        is_sound = add_house_option(lines, OPTION_LISTEN, options->addresses[i]);
    for (int i = 0; is_sound && i < options->pack_count; i++)
        is_sound = add_house_option(lines, OPTION_PACK, options->packs[i]);
    return is_sound;
}

bool options_settings(const Options *options, Settings *settings)
{
    for (int option = 0; option < OPTION_COUNT; option++) {
        for (int id = 0; options->values[option] && id < SETTING_COUNT; id++) {
            Message why;
            if (option == OPTION_GHOST ||
                strcmp(option_table[option].name + 2, setting_table[id].name) != 0 ||
                setting_parse((SettingId)id, span_of(options->values[option]),
                              &settings->values[id], &why))
                continue;
            report("%s", why.text);
            return false;
        }
    }
    return true;
}

bool options_look(const Options *options, Look *look)
{
    Settings settings = settings_default();
    const bool valid = options_settings(options, &settings);
    *look = chosen_look(&settings, DEPTH_24BIT);
    return valid;
}

Look chosen_look(const Settings *settings, ColourDepth known)
{
    const ColourDepth depths[] = {[COLOURS_AUTO] = known,
                                  [COLOURS_24BIT] = DEPTH_24BIT,
                                  [COLOURS_256] = DEPTH_256,
                                  [COLOURS_16] = DEPTH_16,
                                  [COLOURS_NONE] = DEPTH_NONE};
    return (Look){.depth = depths[settings->values[SETTING_COLOURS]],
                  .zoom = settings->values[SETTING_ZOOM],
                  .detail = settings->values[SETTING_EFFECTS] ? DETAIL_FULL : DETAIL_PLAIN,
                  .unicode = settings->values[SETTING_GLYPHS]};
}
