#include <stdio.h>

#include "fuzz/fuzz.h"
#include "support/check.h"

TEST(every_finding_and_hard_case_passes_its_fuzz_target)
{
    static char bytes[1 << 16];
    int count = 0;
    for (int target = 0; target < fuzz_target_count; target++) {
        const char *folder =
            source_path(text_of("tests/fuzz/findings/%s", fuzz_targets[target].name));
        FileList findings = file_list(folder, "");
        for (int i = 0; i < findings.count; i++, count++) {
            FILE *file = fopen(text_of("%s/%s", folder, findings.names[i]), "rb");
            require(file, "cannot open %s", findings.names[i]);
            const size_t length = fread(bytes, 1, sizeof bytes, file);
            fclose(file);
            fuzz_targets[target].run((Span){bytes, length});
        }
        file_list_free(&findings);
    }
    assert_true(count > 0);
}
