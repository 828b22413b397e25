#include "scenes/duo/duo_menu.h"

#include "arcade/tie.h"
#include "base/hash.h"
#include "scenes/duo/rope_room.h"
#include "scenes/menus/level_menu.h"
#include "scenes/play/team.h"
#include "ui/menu.h"
#include "ui/prompt.h"

/* The ids after these are those of the guests that are listed. */
typedef enum { ALONE, SIDE_BY_SIDE, NAME_A_ROOM, DECLINE, FIRST_GUEST } Choice;

enum { MOST_LISTED = 64 };

typedef struct {
    PlayerId player;
    char room[NICKNAME_SIZE]; /* in which they wait for this guest; or empty */
} Listed;

typedef struct {
    Menu menu;
    const PlaySetup *setup;
    Listed listed[MOST_LISTED];
    int listed_count;
    uint64_t crowd_hash;
    char room[NICKNAME_SIZE]; /* to be opened once the prompt has closed */
} DuoMenu;

static void add_guest(DuoMenu *duo, const Presence *guest, const char *verb, const char *remark)
{
    Message label;
    if (duo->listed_count == MOST_LISTED)
        return;
    message_set(&label, "%s %s", verb, guest->name);
    Listed *listed = &duo->listed[duo->listed_count];
    listed->player = guest->player;
    span_copy(span_of(guest->partner ? guest->rope_room : ""), listed->room, sizeof listed->room);
    menu_add(&duo->menu, FIRST_GUEST + duo->listed_count++, label.text, remark);
}

static void add_invitations(DuoMenu *duo)
{
    Crowd crowd = tie_invitations(duo->setup->guest);
    for (int i = 0; i < crowd.count; i++)
        add_guest(duo, &crowd.sitters[i].presence, "Join", "waiting for you");
    if (crowd.count > 0)
        menu_add(&duo->menu, DECLINE, "Say no", "");
    crowd_free(&crowd);
}

static void add_free_guests(DuoMenu *duo)
{
    const Guest *guest = duo->setup->guest;
    Crowd crowd = presence_table_crowd(&guest->presences, guest->seat, false);
    for (int i = 0; i < crowd.count; i++)
        if (!crowd.sitters[i].presence.partner)
            add_guest(duo, &crowd.sitters[i].presence, "Invite", "");
    crowd_free(&crowd);
}

static void build(Menu *menu)
{
    DuoMenu *duo = (DuoMenu *)menu;
    const Controls *controls = duo->setup->controls;
    duo->listed_count = 0;
    menu_title(menu, "Two on a rope");
    buffer_puts(&menu->panel.text, "Twelve levels for two climbers, tied together.");
    if (duo->setup->guest) {
        add_invitations(duo);
        menu_add(menu, NAME_A_ROOM, "Meet a friend in a room", "")->help =
            "You both type the same name, and are tied together.";
    } else {
        buffer_puts(&menu->panel.text, "\nFor a friend far away, see `grapnel host`.");
    }
    menu_add(menu, ALONE, "Alone", "")->help = "You steer each in turn, and the other digs in.";
    menu_add(menu, SIDE_BY_SIDE, "Side by side", "")->help =
        !team_has_room_for_two(controls) ? SECOND_PLAYER_NEEDS
        : controls->pad_count > 0        ? "The second player has the newest gamepad."
                                         : "The second player has " SECOND_PLAYER_KEYS;
    if (duo->setup->guest)
        add_free_guests(duo);
}

static bool take_room(void *context, const char *text, Message *why)
{
    DuoMenu *duo = context;
    if (!nickname_check(text, why))
        return false;
    span_copy(span_of(text), duo->room, sizeof duo->room);
    return true;
}

static void choose(Menu *menu, int id)
{
    DuoMenu *duo = (DuoMenu *)menu;
    SceneStack *stack = menu->scene.stack;
    Controls *controls = duo->setup->controls;
    if (id >= FIRST_GUEST) {
        const Listed *other = &duo->listed[id - FIRST_GUEST];
        rope_room_open(stack, duo->setup, other->room, other->player);
    } else if (id == DECLINE) {
        tie_decline(duo->setup->guest);
        menu->panel.chosen = 0; /* where the next invitation will be */
    } else if (id == NAME_A_ROOM) {
        prompt_open(stack,
                    (Question){"A room for two", "Type a name that your friend will type too.",
                               take_room, duo, false},
                    span_of(""));
    } else if (id == SIDE_BY_SIDE && !team_has_room_for_two(controls)) {
        scenes_notify(stack, SECOND_PLAYER_NEEDS);
    } else {
        controls->has_two_players = id == SIDE_BY_SIDE;
        level_menu_open_pack(stack, duo->setup, duo_pack());
    }
}

/* It is built again when a guest comes, goes or is tied, and when a pad is plugged in. */
static bool on_poll(Menu *menu)
{
    DuoMenu *duo = (DuoMenu *)menu;
    const Guest *guest = duo->setup->guest;
    const uint64_t before = duo->crowd_hash;
    Crowd crowd = guest ? presence_table_crowd(&guest->presences, guest->seat, true) : (Crowd){0};
    duo->crowd_hash = hash_mix(HASH_START, duo->setup->controls->pad_count);
    for (int i = 0; i < crowd.count; i++) {
        const Presence *other = &crowd.sitters[i].presence;
        duo->crowd_hash = hash_mix(hash_mix(duo->crowd_hash, other->player), other->partner);
        duo->crowd_hash = hash_mix(duo->crowd_hash, other->roped_ms);
    }
    crowd_free(&crowd);
    if (duo->room[0])
        rope_room_open(menu->scene.stack, duo->setup, duo->room, 0);
    duo->room[0] = '\0';
    return duo->crowd_hash != before;
}

void duo_menu_open(SceneStack *stack, const PlaySetup *setup)
{
    static const MenuKind kind = {sizeof(DuoMenu), build, choose, .poll = on_poll};
    menu_open(stack, &kind, &(DuoMenu){.setup = setup})->scene.polling = true;
}
