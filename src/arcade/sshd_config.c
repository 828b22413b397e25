#include "arcade/sshd_config.h"

#include <string.h>

const char sshd_banner[] =
    "grapnel: any SSH key gets in. No key? Run ssh-keygen, then come back.\n";

bool sshd_config_can_hold(const char *text)
{
    for (; *text; text++)
        if ((unsigned char)*text < ' ' || strchr("\"'\\%#", *text))
            return false;
    return true;
}

void sshd_config_write(Buffer *out, const HostPlan *plan, bool recent)
{
    const char *dir = plan->dir.text;
    buffer_puts(out, "# Written by grapnel host at each start.\n");
    buffer_printf(out, "Port %d\nListenAddress %s\n", plan->port, plan->listen);
    buffer_printf(out, "HostKey \"%s/host_key\"\nBanner \"%s/banner\"\n", dir, dir);
    buffer_printf(out, "AllowUsers %s\nAuthorizedKeysCommandUser %s\n", plan->user, plan->user);
    buffer_printf(out, "MaxStartups %d\n", plan->players + 20);
    buffer_printf(out, "ForceCommand exec '%s' guest --dir '%s' --players %d --idle %d\n",
                  plan->program.text, dir, plan->players, plan->idle_seconds);

    /* Every key is authorized by being echoed back. sshd still checks that the client holds it. */
    buffer_puts(out, "AuthorizedKeysCommand /bin/echo restrict,pty,environment=\\\"" KEY_VARIABLE
                     "=%f\\\" %t %k\n"
                     "AuthorizedKeysFile none\n"
                     "PermitUserEnvironment " KEY_VARIABLE "\n"
                     "AuthenticationMethods publickey\n"
                     "PasswordAuthentication no\n"
                     "ChallengeResponseAuthentication no\n"
                     "PermitRootLogin no\n"
                     "DisableForwarding yes\n"
                     "PermitTunnel no\n"
                     "PermitUserRC no\n"
                     "MaxSessions 1\n"
                     "AcceptEnv COLORTERM NO_COLOR\n"
                     "SetEnv LC_ALL=C.UTF-8\n"
                     "PrintMotd no\n"
                     "PrintLastLog no\n"
                     "PidFile none\n"
                     "LoginGraceTime 30\n"
                     "ClientAliveInterval 15\n"
                     "ClientAliveCountMax 4\n");
    if (recent)
        buffer_puts(out, "UnusedConnectionTimeout 30\n");
}
