#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "cli/command_table.h"
#include "config.h"
#include "store/catalogue.h"

/* Takes the command off the words. A word that is no command is a map to play. */
static const Command *choose_command(Options *options)
{
    if (options->word_count == 0)
        return command_table;
    const char *word = options->words[0];
    const Command *play = NULL;
    Spelling spelling = spelling_of(span_of(word));
    for (int i = 1; i < command_count; i++) {
        if (command_table[i].run == command_play)
            play = &command_table[i];
        if (spelling_offer(&spelling, command_table[i].name)) {
            options->words++;
            options->word_count--;
            return &command_table[i];
        }
    }
    if (strcmp(word, "help") == 0) {
        options->values[OPTION_HELP] = "";
        return command_table;
    }

    const Home home = home_of_user();
    if (file_exists(word) || !path_is_bare(word) || shipped_pack_with(word) ||
        file_exists(home_map(&home, word).text))
        return play;
    Message why;
    shipped_offer_names(&spelling);
    spelling_complain(&spelling, "command or level", &why);
    report("%s", why.text);
    return NULL;
}

static bool fits(const Command *command, const Options *options)
{
    const char *space = *command->name ? " " : "";
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (options->values[id] && !(command->options & OPTION_BIT(id))) {
            report("%s does not apply here; see grapnel%s%s --help", option_table[id].name, space,
                   command->name);
            return false;
        }
    }
    if (options->word_count < command->least_words)
        report("%s needs %s; see grapnel %s --help", command->name, command->words, command->name);
    else if (options->word_count > command->most_words)
        report("unexpected '%s'; see grapnel%s%s --help", options->words[command->most_words],
               space, command->name);
    else
        return true;
    return false;
}

/* A file that a command writes must not be one that it reads. */
static bool spares_inputs(const Options *options)
{
    static const OptionId outputs[] = {OPTION_RECORD, OPTION_CAST, OPTION_WAV};
    const char *inputs[] = {options->word_count ? options->words[0] : NULL,
                            options->values[OPTION_INPUT], options->values[OPTION_PARTNER]};
    const char *record = options->values[OPTION_RECORD];
    if (record && strcmp(record, "-") == 0) {
        report("--record needs a file");
        return false;
    }
    for (int i = 0; i < COUNT_OF(outputs) * COUNT_OF(inputs); i++) {
        const OptionId id = outputs[i / COUNT_OF(inputs)];
        const char *input = inputs[i % COUNT_OF(inputs)];
        if (input && options->values[id] && file_is_same(input, options->values[id])) {
            report("%s would overwrite %s; give another file", option_table[id].name, input);
            return false;
        }
    }
    return true;
}

static Status run(Options *options)
{
    const Command *command = choose_command(options);
    Buffer text = {0};
    if (!command)
        return STATUS_USAGE;
    if (options->values[OPTION_HELP])
        command_write_help(&text, command);
    else if (options->values[OPTION_VERSION])
        buffer_puts(&text, PACKAGE_STRING "\n");
    else
        return fits(command, options) && spares_inputs(options) ? command->run(options)
                                                                : STATUS_USAGE;
    report_output(&text);
    return STATUS_OK;
}

int main(int count, char **arguments)
{
    /* A limit on file size is then a failed save like any other. */
    signal(SIGXFSZ, SIG_IGN);

    Options options;
    Message why;
    Status status = STATUS_USAGE;
    if (options_parse(&options, count - 1, arguments + 1, &why))
        status = run(&options);
    else
        report("%s", why.text);
    options_free(&options);

    if (fflush(stdout) != 0 || ferror(stdout)) {
        report("cannot write the output: %s", strerror(errno));
        status = STATUS_FAILED;
    }
    return (int)status;
}
