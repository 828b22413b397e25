#include "cli/generating.h"

#include "cli/report.h"
#include "game/random_level.h"

Buffer generate_with_progress(Seed seed)
{
    Generator *generator = generator_new(seed);
    Message shown = {""};
    while (generator_run(generator))
        report_progress(&shown, random_level_progress(generator).text);
    report_progress(&shown, "");
    const Buffer text = buffer_copy(&generator->text);
    generator_free(generator);
    return text;
}
