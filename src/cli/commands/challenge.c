#include <stdio.h>

#include "game/challenge.h"

#include "cli/commands.h"
#include "cli/open.h"
#include "cli/session.h"
#include "format/units.h"
#include "scenes/menus/challenge_menu.h"
#include "scenes/menus/title.h"

/* It has no ticks, and that has been reported, if the code is refused. The level must be freed. */
static Script open_code(const Options *options, PackLevel *level)
{
    const Catalogue catalogue = {.folder = home_of_user().data, .campaign = campaign_pack()};
    Buffer text = {0};
    RunCode code;
    Seed seed = {0};
    Message why;
    Script ghost = {0};
    for (int i = 0; i < options->word_count; i++)
        buffer_printf(&text, "%s ", options->words[i]);
    const ChallengeLoad load = run_code_read(&code, span_of_buffer(&text), &why)
                                   ? challenge_load(&code, &catalogue, level, &seed, &why)
                                   : CHALLENGE_REFUSED;
    if (load == CHALLENGE_NEEDS_MAP) {
        Buffer map = generate_with_progress(seed);
        level_free(&level->level);
        *level = challenge_level_of_map(&code, &map);
        buffer_free(&map);
    }
    if (load != CHALLENGE_REFUSED)
        ghost = challenge_ghost(&code, level, &why);
    if (!ghost.ticks)
        report("%s", why.text);
    script_free(&code.keys);
    buffer_free(&text);
    return ghost;
}

static Status race(const Options *options, const PackLevel *level, const Script *ghost)
{
    Session session;
    const Status status = session_start(&session, options, home_of_user());
    title_open(&session.scenes, &session.play, &session.printout);
    if (status == STATUS_OK)
        challenge_race(&session.scenes, &session.play, level, ghost);
    return session_run(&session, status);
}

Status command_challenge(const Options *options)
{
    PackLevel level = {0};
    Script ghost = open_code(options, &level);
    Status status = ghost.ticks ? STATUS_OK : STATUS_FAILED;
    char clock[CLOCK_SIZE];
    if (status == STATUS_OK && options->values[OPTION_VERIFY])
        printf("%s %s\n", level_id_text(&level.entry.id).text, time_text(ghost.ticks, clock));
    else if (status == STATUS_OK)
        status = race(options, &level, &ghost);
    script_free(&ghost);
    level_free(&level.level);
    return status;
}
