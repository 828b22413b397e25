#include "scenes/keys.h"
#include "cli/commands.h"
#include "cli/session.h"

Status command_keys(const Options *options)
{
    return session_of(options, keys_open);
}
