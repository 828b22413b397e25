#include "scenes/race/rooms_menu.h"

#include "arcade/racing.h"
#include "scenes/race/race.h"
#include "scenes/race/watch.h"
#include "ui/menu.h"
#include "ui/prompt.h"

enum { ROOMS_POLL_MS = 1000 };

typedef enum { NOTHING, JOIN, WATCH, FIRST_ROOM } Choice;

typedef struct {
    Menu menu;
    const PlaySetup *setup;
    Choice answered; /* it is acted on once the question has closed */
    char name[NICKNAME_SIZE];
} RoomsMenu;

static void list_rooms(Menu *menu)
{
    Guest *guest = ((RoomsMenu *)menu)->setup->guest;
    int players = 0;
    menu_title(menu, "Rooms");
    buffer_puts(&menu->panel.text, "Race your friends, on the levels that you pick.");
    menu_add(menu, JOIN, "Open or join a room", "");
    menu_add(menu, WATCH, "Watch a room", "");
    for (Room room = {0}; (room = racing_next_listed(guest, room.id, &players)).id;) {
        char value[32];
        if (menu->panel.count == 2)
            menu_add(menu, MENU_HEADING, "Listed rooms", "");
        text_printf(value, sizeof value, "%d %s", players,
                    racing_read(guest, room.id).phase == RACE_LOBBY ? "waiting" : "racing");
        menu_add(menu, FIRST_ROOM + menu->panel.count, room.match.room, value);
    }
}

static void build(Menu *menu)
{
    RoomsMenu *rooms = (RoomsMenu *)menu;
    const Choice answered = rooms->answered;
    rooms->answered = NOTHING;
    list_rooms(menu);
    if (answered == JOIN)
        race_open(menu->scene.stack, rooms->setup);
    else if (answered == WATCH)
        watch_open_room(menu->scene.stack, rooms->setup, rooms->name);
}

static bool join(void *context, const char *name, Message *why)
{
    RoomsMenu *rooms = context;
    rooms->answered = racing_enter_room(rooms->setup->guest, name, why) ? JOIN : NOTHING;
    return rooms->answered == JOIN;
}

static bool watch(void *context, const char *name, Message *why)
{
    RoomsMenu *rooms = context;
    span_copy(span_of(name), rooms->name, sizeof rooms->name);
    rooms->answered = nickname_check(name, why) ? WATCH : NOTHING;
    return rooms->answered == WATCH;
}

static void choose(Menu *menu, int id)
{
    static const char to_join[] =
        "Give the room's name. If nobody is in a room of that name, it opens, and is yours.";
    SceneStack *stack = menu->scene.stack;
    Message why;
    if (id == JOIN)
        prompt_open(stack, (Question){"Open or join a room", to_join, join, menu, false},
                    span_of(""));
    else if (id == WATCH)
        prompt_open(stack, (Question){"Watch a room", "Give the room's name.", watch, menu, false},
                    span_of(""));
    else if (!join(menu, menu->panel.items[id - FIRST_ROOM].label, &why))
        scenes_notify(stack, "%s", why.text);
}

static bool always(Menu *menu)
{
    (void)menu;
    return true;
}

void rooms_menu_open(SceneStack *stack, const PlaySetup *setup)
{
    static const MenuKind kind = {sizeof(RoomsMenu), build, choose, .poll = always};
    menu_open(stack, &kind, &(RoomsMenu){.setup = setup})->scene.poll_ms = ROOMS_POLL_MS;
}
