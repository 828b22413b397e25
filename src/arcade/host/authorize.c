#include "arcade/host/authorize.h"

#include <string.h>

#include "arcade/host/admission.h"
#include "arcade/host/sshd_config.h"

#define CERTIFICATE_SUFFIX "-cert-v01@openssh.com"
#define NAME_CHARACTERS LETTERS_AND_DIGITS "@.-_"

static const char base64_digits[] =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

static Buffer base64_decode(const char *text)
{
    Buffer bytes = {0};
    unsigned bits = 0;
    for (int count = 0; *text && *text != '='; text++) {
        bits = bits << 6 | (unsigned)(strchr(base64_digits, *text) - base64_digits);
        count += 6;
        if (count >= 8) {
            count -= 8;
            buffer_add(&bytes, (char[]){(char)(bits >> count & 0xFF)}, 1);
        }
    }
    return bytes;
}

void base64_encode(Buffer *out, Span bytes)
{
    for (size_t at = 0; at < bytes.length; at += 3) {
        unsigned bits = 0;
        for (size_t i = at; i < at + 3; i++)
            bits = bits << 8 | (i < bytes.length ? (unsigned char)bytes.at[i] : 0U);
        for (size_t i = 0; i < 4; i++)
            buffer_add(out,
                       at + i <= bytes.length ? &base64_digits[bits >> (18 - 6 * i) & 63] : "=", 1);
    }
}

/* What is cut short leaves the rest with no place at all. */
static Span take_bytes(Span *rest, size_t count)
{
    const Span taken = rest->at && count <= rest->length ? (Span){rest->at, count} : (Span){0};
    *rest = taken.at ? (Span){rest->at + count, rest->length - count} : taken;
    return taken;
}

static size_t take_number(Span *rest)
{
    const Span digits = take_bytes(rest, 4);
    size_t number = 0;
    for (size_t i = 0; i < digits.length; i++)
        number = number << 8 | (unsigned char)digits.at[i];
    return number;
}

static Span take_string(Span *rest)
{
    return take_bytes(rest, take_number(rest));
}

/* Whether that is exactly what follows the key in a user's certificate. */
static bool read_after_key(Span rest, Span *principals, Span *signer)
{
    take_bytes(&rest, 8); /* serial number */
    const bool is_users = take_number(&rest) == 1;
    take_string(&rest); /* identity */
    *principals = take_string(&rest);
    take_bytes(&rest, 8 + 8);   /* when it is valid, which sshd checks */
    for (int i = 0; i < 3; i++) /* options, extensions, and a reserved field */
        take_string(&rest);
    *signer = take_string(&rest);
    take_string(&rest); /* signature */
    return is_users && rest.at && rest.length == 0;
}

/*
 * The format is in OpenSSH's PROTOCOL.certkeys. How many strings the key takes depends on its type,
 * and new types keep coming, so the key ends where all that is left makes sense.
 */
static bool read_certificate(Span rest, Span *principals, Span *signer)
{
    take_string(&rest); /* type */
    take_string(&rest); /* nonce */
    while (take_string(&rest).at)
        if (read_after_key(rest, principals, signer))
            return true;
    return false;
}

static bool can_be_quoted(Span name)
{
    for (size_t i = 0; i < name.length; i++)
        if ((unsigned char)name.at[i] < ' ' || strchr("\",\\\x7f", name.at[i]))
            return false;
    return name.length > 0;
}

static bool trust_signer(Buffer *line, const char *key, Message *why)
{
    Buffer bytes = base64_decode(key);
    Span principals = {0};
    Span signer = {0};
    const bool is_read = read_certificate(span_of_buffer(&bytes), &principals, &signer);
    while (principals.length > 0) {
        const Span name = take_string(&principals);
        if (can_be_quoted(name)) {
            buffer_printf(line, ",principals=\"%.*s\"", (int)name.length, name.at);
            break;
        }
    }
    const Span type = take_string(&(Span){signer.at, signer.length});
    const bool is_whole = is_read && span_is_made_of(type, NAME_CHARACTERS);
    if (is_whole) {
        buffer_printf(line, ",cert-authority %.*s ", (int)type.length, type.at);
        base64_encode(line, signer);
    }
    buffer_free(&bytes);
    return is_whole || message_set(why, "this is not a user's certificate, or it is cut short");
}

bool authorize_key(Buffer *line, const char *type, const char *key, const char *fingerprint,
                   Message *why)
{
    char player[PLAYER_KEY_SIZE];
    if (!span_is_made_of(span_of(type), NAME_CHARACTERS) ||
        !span_is_made_of(span_of(key), LETTERS_AND_DIGITS "+/=") ||
        !admission_identify(fingerprint, player))
        return message_set(why, "expected a key's type, its base64 and its SHA256 fingerprint");
    buffer_printf(line, "restrict,pty,environment=\"" KEY_VARIABLE "=%s\"", fingerprint);
    if (strstr(type, CERTIFICATE_SUFFIX))
        return trust_signer(line, key, why);
    buffer_printf(line, " %s %s", type, key);
    return true;
}
