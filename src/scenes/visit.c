#include "scenes/visit.h"

#include "arcade/account.h"
#include "arcade/host/sshd_config.h"
#include "scenes/duo/duo_menu.h"
#include "scenes/duo/rope_room.h"
#include "scenes/menus/daily_menu.h"
#include "scenes/menus/more_menu.h"
#include "scenes/menus/title.h"
#include "scenes/modes/modes.h"
#include "scenes/race/race.h"
#include "scenes/race/watch.h"
#include "scenes/workshop/workshop_menu.h"
#include "ui/prompt.h"

enum { ANNOUNCEMENT_MS = 8000, TITLE_DEPTH = 2 };
/* The second is so that nobody can be pestered. */
enum { LOOK_MS = 1000, INVITATION_GAP_MS = 30000 };

typedef struct {
    Scene scene;
    const PlaySetup *setup;
    const GuestRequest *request;
    bool has_arrived;
    bool is_back;                  /* they have been here before, with this key or another */
    int64_t looked_ms, invited_ms; /* for invitations; and when one was last told of, or 0 */
    int64_t told_of_ms;            /* the `roped_ms` of that one */
} Visit;

static void go_to_race(Visit *visit)
{
    const char *room = visit->request->name;
    Message why;
    if (!room[0] || racing_enter_room(visit->setup->guest, room, &why))
        race_open(visit->scene.stack, visit->setup);
    else
        scenes_notify(visit->scene.stack, "%s", why.text);
}

static void go_to_workshop(Visit *visit)
{
    SceneStack *stack = visit->scene.stack;
    Message why;
    workshop_menu_open(stack, visit->setup);
    if (visit->request->ask == ASK_PLAY && stack->depth > TITLE_DEPTH &&
        !workshop_menu_open_code(stack, visit->setup, visit->request->level, &why))
        scenes_notify(stack, "%s", why.text);
}

static void arrive(Visit *visit)
{
    SceneStack *stack = visit->scene.stack;
    const PlaySetup *setup = visit->setup;
    const Guest *guest = setup->guest;
    const Ask ask = visit->request->ask;
    visit->has_arrived = true;
    visit->scene.poll_ms = POLL_MS;
    if (visit->is_back && ask == ASK_TITLE)
        scenes_notify(stack, "Welcome back, %s.", guest->player.name);
    if (visit->is_back && guest->rules.message[0])
        scenes_announce(stack, ANNOUNCEMENT_MS, "%s", guest->rules.message);
    if (ask == ASK_RACE)
        go_to_race(visit);
    else if (ask == ASK_DUO && visit->request->name[0])
        rope_room_open(stack, setup, visit->request->name, 0);
    else if (ask == ASK_DUO)
        duo_menu_open(stack, setup);
    else if (ask == ASK_DAILY)
        daily_menu_play(stack, setup, day_today());
    else if (ask == ASK_WATCH)
        watch_open(stack, setup, visit->request->name);
    else if (ask == ASK_WATCH_ROOM)
        watch_open_room(stack, setup, visit->request->name);
    else if (ask == ASK_WORKSHOP || ask == ASK_PLAY)
        go_to_workshop(visit);
    else if (file_exists(replay_files_resume_path(&setup->profile->home).text))
        campaign_continue(stack, setup);
}

static bool answer_nickname(void *context, const char *text, Message *why)
{
    Visit *visit = context;
    Guest *guest = visit->setup->guest;
    Message refusal;
    visit->is_back = keys_is_code(text);
    if (!(visit->is_back ? account_link(guest, text, &refusal)
                         : account_take_name(guest, text, &refusal)))
        return message_set(why, "%s%s", refusal.text,
                           players_named(&guest->database, text).id
                               ? " If it is you, run this server's command 'link' with your other "
                                 "key, and type the code here."
                               : "");
    visit->scene.poll_ms = 0; /* so that they arrive as soon as the question has closed */
    return true;
}

#define INVITES " wants to climb with you: see Two on a rope, at the title."

/* Once the guest has joined someone, or said no. */
static bool withdraw_invitation(Visit *visit)
{
    SceneStack *stack = visit->scene.stack;
    const Presence *own = &visit->setup->guest->presence;
    const bool is_answered =
        (own->roped_ms >= visit->told_of_ms || own->declined_ms >= visit->told_of_ms) &&
        strstr(stack->announcement.text, INVITES);
    if (is_answered)
        scenes_announce(stack, 0, "%s", "");
    return is_answered;
}

static bool tell_of_invitation(Visit *visit, int64_t now_ms)
{
    if (now_ms - visit->looked_ms < LOOK_MS ||
        (visit->invited_ms && now_ms - visit->invited_ms < INVITATION_GAP_MS))
        return false;
    visit->looked_ms = now_ms;
    Crowd crowd = tie_invitations(visit->setup->guest);
    for (int i = 0; i < crowd.count; i++) {
        const Presence *other = &crowd.sitters[i].presence;
        if (other->roped_ms <= visit->told_of_ms)
            continue;
        visit->told_of_ms = other->roped_ms;
        visit->invited_ms = now_ms;
        scenes_announce(visit->scene.stack, ANNOUNCEMENT_MS, "%s" INVITES, other->name);
    }
    crowd_free(&crowd);
    return visit->invited_ms == now_ms;
}

/* A key that is linked by a command while it is being asked for a name needs none. */
static bool on_poll(Scene *scene, int64_t now_ms)
{
    Visit *visit = (Visit *)scene;
    Guest *guest = visit->setup->guest;
    scene->closed |= !guest_update(guest, visit->setup->profile);
    const bool arrives = !visit->has_arrived && guest->player.name[0] && !scene->closed;
    if (arrives && scene->stack->depth > TITLE_DEPTH)
        scene_close_above(scene->stack->scenes[TITLE_DEPTH - 1]);
    else if (arrives)
        arrive(visit);
    if (!guest->notice.text[0])
        return arrives || withdraw_invitation(visit) ||
               (visit->has_arrived && tell_of_invitation(visit, now_ms));
    scenes_announce(scene->stack, ANNOUNCEMENT_MS, "%s", guest->notice.text);
    guest->notice.text[0] = '\0';
    return true;
}

/* It is never on top for longer than it takes to close, so it has no keys and no picture. */
static void on_uncover(Scene *scene)
{
    scene->closed = true;
}

void visit_open(SceneStack *stack, const PlaySetup *setup, const GuestRequest *request)
{
    static const SceneKind kind = {.poll = on_poll, .uncover = on_uncover};
    static const char ask[] = "Choose a nickname for the scoreboard. Your SSH key will be "
                              "remembered by it. Or type a link code from another key.";
    const Guest *guest = setup->guest;
    Visit *visit = scene_push(stack, &kind, sizeof *visit);
    visit->scene.polling = true;
    visit->setup = setup;
    visit->request = request;
    visit->is_back = guest->player.name[0] != '\0';
    title_open(stack, setup, NULL);
    if (!visit->is_back) {
        buffer_puts(&setup->profile->parting, sshd_timing_tip);
        prompt_open(stack, (Question){"Welcome", ask, answer_nickname, visit, true}, span_of(""));
        more_menu_tell_rules(stack, &guest->rules);
    }
    on_poll(&visit->scene, 0);
}
