/* The line of an authorized_keys file that lets a given key in as a guest. */
#pragma once

#include "base/buffer.h"
#include "format/fault.h"

/*
 * The three texts are sshd's %t, %k and %f. A certificate can only be let in by trusting its signer
 * for one of the names in it, so that is what its line does.
 */
bool authorize_key(Buffer *line, const char *type, const char *key, const char *fingerprint,
                   Message *why);

void base64_encode(Buffer *out, Span bytes);
