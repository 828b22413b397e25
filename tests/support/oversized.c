#include "support/oversized.h"

#include "base/text.h"

#ifdef __has_feature
#if __has_feature(address_sanitizer)
#define SANITIZED
#endif
#endif
#if defined(SANITIZED) || defined(__SANITIZE_ADDRESS__)
#define LAUNCH "exec \"$@\""
#else
#define LAUNCH "ulimit -v 262144 && exec \"$@\""
#endif

#define SIM_BIG                                \
    {                                          \
        "sim", "first-steps", "--input", "big" \
    }

const Oversized oversized_inputs[] = {
    {{"check", "/dev/zero"}, "", "", "", "the limit is 16 MiB"},
    {{"replay", "/dev/zero"}, "", "", "", "the limit is 16 MiB"},
    {{"edit", "/dev/zero"}, "", "", "", "the limit is 16 MiB"},
    {{"sim", "first-steps", "--input", "/dev/zero"}, "", "", "", "the limit is 16 MiB"},
    {{"check", "big"}, "@E", "#", "", "the limit is 4096"},
    {{"check", "big"}, "@E", "\x80", "", "the limit is 4096"},
    {{"check", "big"}, "@E\n", "#\n", "", "the limit is 1024 rows"},
    {{"check", "big"}, "", "nmae: x\n", "", "too many faults"},
    {{"check", "big"}, "", "\n", "", "the map has no grid"},
    {SIM_BIG, "1000000000000 right\n", "", "", "the limit of 24 hours"},
    {SIM_BIG, "", "physics modern\n", "9999999 -\n", "the limit of 24 hours"},
    {SIM_BIG, "", "set jump_speed=1\n", "9999999 -\n", "the limit of 24 hours"},
    {{"check", "big"}, "", ";\r", "", "the map has no grid"},
    {SIM_BIG, "", "9 up\n9 -\n", "", "the limit of 24 hours"},
    {SIM_BIG, "", "set gravty=1\n", "", "too many faults"},
    {SIM_BIG, "set gravity=", "9", "", "must be a number"},
    {{"replay", "big"}, "grapnel replay 1\n", "\n", "", "cut short"},
};
const int oversized_count = COUNT_OF(oversized_inputs);

void oversized_write(const Oversized *input)
{
    Buffer text = {0};
    buffer_puts(&text, input->start);
    while (*input->repeated && text.length + strlen(input->repeated) + 16 <= MAX_FILE_BYTES)
        buffer_puts(&text, input->repeated);
    buffer_puts(&text, input->end);
    write_file("big", buffer_text(&text));
    buffer_free(&text);
}

void oversized_run(const Oversized *input)
{
    const char *const *w = input->words;
    const Result result =
        run_command(WORDS("sh", "-c", LAUNCH, "sh", GRAPNEL_PROGRAM, w[0], w[1], w[2], w[3]), "");
    assert_has(result.err, input->refusal);
    assert_int_equal(result.status, 1);
}
