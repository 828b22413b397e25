#include "scenes/menus/challenge_menu.h"

#include "format/units.h"
#include "game/challenge.h"
#include "game/daily.h"
#include "scenes/menus/level_maker.h"
#include "scenes/modes/modes.h"

/* Nothing marks the end of a paste, so it is taken to be over after a silence. */
enum { SILENCE_TICKS = 12, MOST_PASTED = 4 * MAX_CODE_LENGTH };

typedef struct {
    Menu menu;
    const PlaySetup *setup;
    Buffer pasted;
    int silent_ticks;
    RunCode code;
    Message refusal; /* or empty */
} ChallengeMenu;

void challenge_race(SceneStack *stack, const PlaySetup *setup, const PackLevel *level,
                    const Script *ghost)
{
    const LevelId *id = &level->entry.id;
    char clock[CLOCK_SIZE];
    if (id->origin == ORIGIN_DAILY && !file_exists(catalogue_map_path(setup->catalogue, id).text)) {
        PackLevel kept = daily_keep(setup->profile, setup->catalogue, id->day, &level->level.text);
        level_free(&kept.level);
    }
    play_open(stack, setup, level, id->origin == ORIGIN_DAILY ? &daily_mode : &campaign_mode, NULL,
              (PlayOptions){.ghost = ghost});
    scenes_notify(stack, "The & is your challenger, who took %s.", time_text(ghost->ticks, clock));
}

static void build(Menu *menu)
{
    const ChallengeMenu *challenge = (ChallengeMenu *)menu;
    const bool is_read = challenge->silent_ticks >= SILENCE_TICKS;
    menu_title(menu, "Run code");
    if (challenge->refusal.text[0])
        buffer_printf(&menu->panel.text, "Sorry: %s.", challenge->refusal.text);
    else
        buffer_puts(&menu->panel.text, "Reading...");
    menu->scene.closed |= is_read && !challenge->refusal.text[0]; /* the race is over */
}

static void race(ChallengeMenu *challenge, PackLevel *level)
{
    Message why;
    Script ghost = challenge_ghost(&challenge->code, level, &why);
    if (ghost.ticks)
        challenge_race(challenge->menu.scene.stack, challenge->setup, level, &ghost);
    else
        challenge->refusal = why;
    script_free(&ghost);
    level_free(&level->level);
}

static void take_map(Menu *menu, const Buffer *map)
{
    PackLevel level = challenge_level_of_map(&((ChallengeMenu *)menu)->code, map);
    race((ChallengeMenu *)menu, &level);
}

static void set_gathering(Menu *menu, bool is_on)
{
    menu->scene.ticking = menu->scene.polling = menu->scene.own_keys = is_on;
}

static bool read_when_whole(Menu *menu)
{
    ChallengeMenu *challenge = (ChallengeMenu *)menu;
    PackLevel level = {0};
    Seed seed = {0};
    if (challenge->silent_ticks < SILENCE_TICKS)
        return false;
    set_gathering(menu, false);
    const ChallengeLoad load =
        run_code_read(&challenge->code, span_of_buffer(&challenge->pasted), &challenge->refusal)
            ? challenge_load(&challenge->code, challenge->setup->catalogue, &level, &seed,
                             &challenge->refusal)
            : CHALLENGE_REFUSED;
    if (load == CHALLENGE_LOADED) {
        race(challenge, &level);
        return true;
    }
    level_free(&level.level);
    if (load == CHALLENGE_NEEDS_MAP && challenge->setup->guest)
        message_set(&challenge->refusal,
                    "an arcade has not got that level, so race this code at home");
    else if (load == CHALLENGE_NEEDS_MAP)
        level_maker_open(menu, seed, take_map);
    return true;
}

static void count_silence(Menu *menu)
{
    ((ChallengeMenu *)menu)->silent_ticks++;
}

/* A terminal that does not mark a paste sends it as keys. */
bool challenge_menu_opens_on(const Event *event)
{
    return event->type == EVENT_PASTE || (event_is_press(event) && event->text == 'G');
}

static void forget_paste(Menu *menu)
{
    ChallengeMenu *challenge = (ChallengeMenu *)menu;
    buffer_free(&challenge->pasted);
    script_free(&challenge->code.keys);
    challenge->refusal = (Message){""};
}

static bool gather(Menu *menu, const Event *event)
{
    ChallengeMenu *challenge = (ChallengeMenu *)menu;
    if (!menu->scene.ticking && challenge_menu_opens_on(event)) {
        forget_paste(menu);
        set_gathering(menu, true);
    }
    if (!menu->scene.ticking || (event->type != EVENT_PASTE && !event_is_press(event)))
        return false;
    if (challenge->pasted.length < MOST_PASTED) {
        buffer_add_code(&challenge->pasted, event->text ? event->text : ' ');
        challenge->silent_ticks = 0;
    }
    return true;
}

void challenge_menu_open(SceneStack *stack, const PlaySetup *setup, const Event *first)
{
    static const MenuKind kind = {.size = sizeof(ChallengeMenu),
                                  .build = build,
                                  .event = gather,
                                  .close = forget_paste,
                                  .tick = count_silence,
                                  .poll = read_when_whole};
    Menu *menu = menu_open(stack, &kind, &(ChallengeMenu){.setup = setup});
    menu->scene.poll_ms = 1000 / TICKS_PER_SECOND;
    set_gathering(menu, true);
    gather(menu, first);
}
