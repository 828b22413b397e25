#include "scenes/visit.h"

#include "scenes/menus/daily_menu.h"
#include "scenes/menus/title.h"
#include "scenes/modes/modes.h"
#include "scenes/race/race.h"
#include "scenes/race/watch.h"
#include "ui/prompt.h"

typedef struct {
    Scene scene;
    const PlaySetup *setup;
    const GuestRequest *request;
    bool has_arrived;
} Visit;

static void arrive(Visit *visit)
{
    SceneStack *stack = visit->scene.stack;
    const PlaySetup *setup = visit->setup;
    visit->has_arrived = true;
    visit->scene.poll_ms = POLL_MS;
    if (visit->request->ask == ASK_RACE)
        race_open(stack, setup);
    else if (visit->request->ask == ASK_DAILY)
        daily_menu_play(stack, setup, day_today());
    else if (visit->request->ask == ASK_WATCH)
        watch_open(stack, setup, visit->request->name);
    else if (file_exists(replay_files_resume_path(&setup->profile->home).text))
        campaign_continue(stack, setup);
}

static bool answer_nickname(void *context, const char *text, Message *why)
{
    Visit *visit = context;
    if (!guest_take_name(visit->setup->guest, text, why))
        return false;
    visit->scene.poll_ms = 0; /* so that they arrive as soon as the question has closed */
    return true;
}

static bool on_poll(Scene *scene, int64_t now_ms)
{
    Visit *visit = (Visit *)scene;
    Guest *guest = visit->setup->guest;
    const bool arrives = !visit->has_arrived && guest->player.name[0];
    (void)now_ms;
    guest_update(guest, visit->setup->profile);
    if (arrives)
        arrive(visit);
    return arrives;
}

/* It is never on top for longer than it takes to close, so it has no keys and no picture. */
static void on_uncover(Scene *scene)
{
    scene->closed = true;
}

void visit_open(SceneStack *stack, const PlaySetup *setup, const GuestRequest *request)
{
    static const SceneKind kind = {.poll = on_poll, .uncover = on_uncover};
    static const char ask[] =
        "Choose a nickname for the scoreboard. Your SSH key will be remembered by it.";
    const char *name = setup->guest->player.name;
    Visit *visit = scene_push(stack, &kind, sizeof *visit);
    visit->scene.polling = true;
    visit->setup = setup;
    visit->request = request;
    title_open(stack, setup, NULL);
    if (!name[0]) {
        buffer_puts(&setup->profile->parting, sshd_timing_tip);
        prompt_open(stack, (Question){"Welcome", ask, answer_nickname, visit, true}, span_of(""));
    } else if (request->ask == ASK_TITLE) {
        scenes_notify(stack, "Welcome back, %s.", name);
    }
    on_poll(&visit->scene, 0);
}
