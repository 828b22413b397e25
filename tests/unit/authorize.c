#include "arcade/host/authorize.h"

#include "support/check.h"

TEST(nothing_in_a_key_can_add_to_its_line)
{
    const char *print = "SHA256:0123456789012345678901234567890123456789012";
    Buffer line = {0};
    Message why;
    assert_false(authorize_key(&line, "ssh-rsa", "AAAA\ncommand", print, &why));
    assert_false(authorize_key(&line, "ssh-rsa\" x", "AAAA", print, &why));
    assert_false(authorize_key(&line, "ssh-rsa", "AAAA", "SHA256:\",x", &why));
    assert_int_equal(line.length, 0);
    assert_false(authorize_key(&line, "ssh-rsa-cert-v01@openssh.com", "/////w==", print, &why));
    buffer_free(&line);
}
/* Each key is of so many strings: one for Ed25519 and ML-DSA, two for RSA, three for FIDO's ECDSA.
 */
TEST(a_certificate_is_read_whatever_the_type_of_its_key)
{
    static const char *const types[] = {"ssh-mldsa44-ed25519", "ssh-rsa", "sk-ecdsa-sha2-nistp256"};
    const char *print = "SHA256:0123456789012345678901234567890123456789012";
    for (int i = 0; i < COUNT_OF(types); i++) {
        const char *type = text_of("%s-cert-v01@openssh.com", types[i]);
        const char *key = read_file(source_path(text_of("tests/data/certificates/%s", types[i])));
        Buffer line = {0};
        Message why;
        require(authorize_key(&line, type, text_of("%.*s", (int)strlen(key) - 1, key), print, &why),
                "%s: %s", type, why.text);
        assert_has(keep_text(&line), ",principals=\"me\",cert-authority ssh-ed25519 AAAAC3");
        line = (Buffer){0};
        assert_false(
            authorize_key(&line, type, text_of("%.*s", (int)strlen(key) - 9, key), print, &why));
        buffer_free(&line);
    }
}
