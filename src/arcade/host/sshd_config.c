#include "arcade/host/sshd_config.h"

#include <string.h>

/* The first keeps a client from before 9.5 from refusing the second. */
#define TIMING_OPTIONS "-o IgnoreUnknown=ObscureKeystrokeTiming -o ObscureKeystrokeTiming=no\n"

const char sshd_banner[] = "grapnel: any SSH key gets in. No key? Run ssh-keygen, then come back.\n"
                           "If keys feel late, add these to your ssh command:\n" TIMING_OPTIONS;

const char sshd_timing_tip[] =
    "From OpenSSH 9.5, ssh holds keys back to hide their timing. For a crisper game,\n"
    "add " TIMING_OPTIONS;

#define ML_DSA "ssh-mldsa44-ed25519"

static const char *const recent_options[RECENT_OPTIONS] = {
    "UnusedConnectionTimeout 30", /* 9.2 */
    /* 9.8. It would lock out all who share an address with a visitor who has no key yet. */
    "PerSourcePenalties no",
    /* This type of key is not let in by default, even where it is known. */
    ("PubkeyAcceptedAlgorithms +" ML_DSA "@openssh.com," ML_DSA "-cert-v01@openssh.com\n"
     "CASignatureAlgorithms +" ML_DSA "@openssh.com"),
};

bool sshd_config_can_hold(const char *text)
{
    for (; *text; text++)
        if ((unsigned char)*text < ' ' || strchr("\"'\\%#", *text))
            return false;
    return true;
}

void sshd_config_write(Buffer *out, const HostPlan *plan, int recent_count)
{
    const char *dir = plan->dir.text;
    buffer_puts(out, "# Written by grapnel host at each start.\n");
    buffer_printf(out, "Port %d\n", plan->rules.port);
    for (int i = 0; i < plan->rules.addresses.count; i++)
        buffer_printf(out, "ListenAddress %s\n", plan->rules.addresses.names[i]);
    buffer_printf(out, "HostKey \"%s/host_key\"\nBanner \"%s/banner\"\n", dir, dir);
    buffer_printf(out, "AllowUsers %s\nAuthorizedKeysCommandUser %s\n", plan->user, plan->user);
    buffer_printf(out, "MaxStartups %d\n", plan->rules.players + 20);
    buffer_printf(out, "ForceCommand exec '%s' guest --dir '%s'\n", plan->program.text, dir);

    /*
     * Every key is authorized, and sshd still checks that the client holds it. It runs only a
     * command that belongs to root, and this program need not.
     */
    buffer_printf(
        out, "AuthorizedKeysCommand /bin/sh -c 'exec \"$0\" \"$@\"' '%s' authorize %%t %%k %%f\n",
        plan->program.text);
    buffer_puts(out, "AuthorizedKeysFile none\n"
                     "PermitUserEnvironment " KEY_VARIABLE "\n"
                     "AuthenticationMethods publickey\n"
                     "PasswordAuthentication no\n"
                     "ChallengeResponseAuthentication no\n"
                     "PermitRootLogin no\n"
                     "DisableForwarding yes\n"
                     "PermitTunnel no\n"
                     "PermitUserRC no\n"
                     "MaxSessions 4\n"
                     "AcceptEnv COLORTERM NO_COLOR\n"
                     "SetEnv LC_ALL=C.UTF-8\n"
                     "PrintMotd no\n"
                     "PrintLastLog no\n"
                     "PidFile none\n"
                     "LoginGraceTime 30\n"
                     "ClientAliveInterval 15\n"
                     "ClientAliveCountMax 4\n");
    for (int i = 0; i < recent_count && i < RECENT_OPTIONS; i++)
        buffer_printf(out, "%s\n", recent_options[i]);
}
