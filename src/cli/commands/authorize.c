#include "arcade/host/authorize.h"
#include "cli/commands.h"

Status command_authorize(const Options *options)
{
    Buffer line = {0};
    Message why;
    if (!authorize_key(&line, options->words[0], options->words[1], options->words[2], &why)) {
        report("%s", why.text);
        buffer_free(&line);
        return STATUS_FAILED;
    }
    buffer_puts(&line, "\n");
    report_output(&line);
    return STATUS_OK;
}
