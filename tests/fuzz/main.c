/* libFuzzer's way in. $FUZZ_TARGET names the target. */
#include <stdlib.h>
#include <string.h>

#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    const char *name = getenv("FUZZ_TARGET");
    for (int i = 0; name && i < fuzz_target_count; i++) {
        if (strcmp(name, fuzz_targets[i].name) == 0) {
            fuzz_targets[i].run((Span){(const char *)bytes, length});
            return 0;
        }
    }
    abort();
}
