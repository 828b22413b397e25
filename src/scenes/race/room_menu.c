#include "scenes/race/room_menu.h"

#include "arcade/racing.h"
#include "base/hash.h"
#include "scenes/race/level_picker.h"
#include "ui/menu.h"
#include "view/art/title_art.h"

/* After the orders, which are choices too. */
typedef enum { WAIT = ORDER_STOP + 1, CLOSE, LEVELS, ROUNDS, LENGTH, LISTED, FIRST_MEMBER } Choice;

typedef struct {
    Menu menu;
    const PlaySetup *setup;
    RaceState race;
    Crowd members;
    uint64_t shown; /* a hash of both */
    PlayerId unwanted;
} RoomMenu;

static bool is_owner(const RoomMenu *menu)
{
    return menu->race.room.owner == menu->setup->guest->player.id;
}

static bool read_room(Menu *base)
{
    RoomMenu *menu = (RoomMenu *)base;
    Guest *guest = menu->setup->guest;
    const Room *room = &menu->race.room;
    const uint64_t before = menu->shown;
    menu->race = racing_read(guest, guest->presence.room);
    crowd_free(&menu->members);
    menu->members = presence_table_room(&guest->presences, guest->presence.room);
    const int64_t numbers[] = {menu->race.phase,   room->owner,       room->is_listed,
                               room->race.seconds, room->race.source, room->rounds};
    menu->shown = HASH_START;
    for (int i = 0; i < COUNT_OF(numbers); i++)
        menu->shown = hash_mix(menu->shown, numbers[i]);
    for (int i = 0; i < room->pick_count; i++)
        menu->shown = hash_text(menu->shown, room->picks[i].text, strlen(room->picks[i].text));
    for (int i = 0; i < menu->members.count; i++) {
        const char *name = menu->members.sitters[i].presence.name;
        menu->shown = hash_text(menu->shown, name, strlen(name) + 1);
    }
    return menu->shown != before;
}

static const char *owner_of(const RoomMenu *menu)
{
    for (int i = 0; i < menu->members.count; i++)
        if (menu->members.sitters[i].presence.player == menu->race.room.owner)
            return menu->members.sitters[i].presence.name;
    return "the owner";
}

static void add_settings(RoomMenu *menu)
{
    const Room *room = &menu->race.room;
    char rounds[16];
    menu_add(&menu->menu, ORDER_BEGIN, "Begin the race", "")->help =
        "Everyone here starts after a count of three.";
    menu_add(&menu->menu, LEVELS, "Levels", level_picker_summary(menu->setup->guest, room).text);
    if (!room->pick_count)
        menu_add(&menu->menu, ROUNDS, "Rounds",
                 text_printf(rounds, sizeof rounds, "%d", room->rounds))
            ->adjustable = true;
    menu_add(&menu->menu, LENGTH, "Length of a round",
             countdown_to(room->race.seconds * 1000LL, 0).text)
        ->adjustable = true;
}

static void add_waiting(RoomMenu *menu)
{
    const Room *room = &menu->race.room;
    const int rounds = room->pick_count ? room->pick_count : room->rounds;
    char label[64];
    buffer_printf(&menu->menu.panel.text, "\n%d round%s of %s. Levels: %s", rounds,
                  rounds == 1 ? "" : "s", countdown_to(room->race.seconds * 1000LL, 0).text,
                  level_picker_summary(menu->setup->guest, room).text);
    menu_add(&menu->menu, WAIT,
             text_printf(label, sizeof label, "Waiting for %s to begin", owner_of(menu)), "");
}

static void add_orders(RoomMenu *menu)
{
    const bool is_racing = menu->race.phase == RACE_RACING;
    if (is_owner(menu) && menu->race.phase == RACE_STANDINGS)
        menu_add(&menu->menu, ORDER_NEXT, "Go on now", "");
    menu_add(&menu->menu, CLOSE, "Back to the race", "");
    if (is_owner(menu) && is_racing)
        menu_add(&menu->menu, ORDER_SKIP, "Skip this level", "")->help =
            "Nobody scores points on it.";
    if (is_owner(menu))
        menu_add(&menu->menu, ORDER_STOP, "Stop the match", "")->help =
            "The rounds that are over count.";
}

static void build(Menu *base)
{
    RoomMenu *menu = (RoomMenu *)base;
    const Room *room = &menu->race.room;
    char words[48];
    read_room(base);
    menu_title(base, text_printf(words, sizeof words, "The room %s", room->match.room));
    buffer_printf(&base->panel.text, "Friends join by its name, under Rooms.");
    if (menu->race.phase != RACE_LOBBY)
        add_orders(menu);
    else if (is_owner(menu))
        add_settings(menu);
    else
        add_waiting(menu);
    if (is_owner(menu)) {
        MenuItem *listed =
            menu_add(base, LISTED, "Listed for everyone", room->is_listed ? "yes" : "no");
        listed->adjustable = true;
        listed->help = "Unless it is listed, only those who know its name can find it.";
    }
    if (menu->race.phase == RACE_LOBBY)
        menu_add(base, CLOSE, "Leave the room", "");
    menu_add(base, MENU_HEADING, text_printf(words, sizeof words, "%d here", menu->members.count),
             "");
    for (int i = 0; i < menu->members.count; i++) {
        const Presence *member = &menu->members.sitters[i].presence;
        const bool owns = member->player == room->owner;
        menu_add(base, FIRST_MEMBER + i, member->name,
                 owns                                              ? "owner"
                 : member->player == menu->setup->guest->player.id ? "you"
                                                                   : "")
            ->help = is_owner(menu) && !owns ? "Enter sends them out." : NULL;
    }
}

static void give_order(RoomMenu *menu, RoomOrder order)
{
    Message why;
    if (!racing_order(menu->setup->guest, &menu->race.room, order, &why))
        scenes_notify(menu->menu.scene.stack, "%s", why.text);
}

static void send_out(void *context)
{
    const RoomMenu *menu = context;
    Message why;
    if (!racing_send_out(menu->setup->guest, &menu->race.room, menu->unwanted, &why))
        scenes_notify(menu->menu.scene.stack, "%s", why.text);
}

static void offer_to_send_out(RoomMenu *menu, const Presence *member)
{
    Message question;
    menu->unwanted = member->player;
    message_set(&question, "%s could not come back while this room is open.", member->name);
    if (is_owner(menu) && member->player != menu->race.room.owner)
        menu_confirm(menu->menu.scene.stack, question.text, "Send them out", send_out, menu);
}

/* After an order, it is the race below that closes this. */
static void choose(Menu *base, int id)
{
    RoomMenu *menu = (RoomMenu *)base;
    if (id >= FIRST_MEMBER)
        offer_to_send_out(menu, &menu->members.sitters[id - FIRST_MEMBER].presence);
    else if (id == LEVELS)
        level_picker_open(base->scene.stack, menu->setup->guest);
    else if (id == CLOSE)
        base->scene.closed = true;
    else if (id != WAIT)
        give_order(menu, (RoomOrder)id);
}

static int next_length(int seconds, int way)
{
    static const int lengths[] = {10, 20, 30, 45, 60, 90, 120, 180, 240, 300, 420, 600, 900, 1800};
    int place = 0;
    while (place < COUNT_OF(lengths) && lengths[place] < seconds + (way > 0))
        place++;
    return lengths[wrap_int(place - (way < 0), COUNT_OF(lengths))];
}

static void adjust(Menu *base, int id, int way)
{
    RoomMenu *menu = (RoomMenu *)base;
    Room *room = &menu->race.room;
    way = way ? way : 1;
    if (id == ROUNDS)
        room->rounds = 1 + wrap_int(room->rounds - 1 + way, MAX_MATCH_ROUNDS);
    else if (id == LENGTH)
        room->race.seconds = next_length(room->race.seconds, way);
    else
        room->is_listed = !room->is_listed;
    give_order(menu, ORDER_SAVE);
}

static void on_close(Menu *base)
{
    crowd_free(&((RoomMenu *)base)->members);
}

void room_menu_open(SceneStack *stack, const PlaySetup *setup)
{
    static const MenuKind kind = {sizeof(RoomMenu),
                                  build,
                                  choose,
                                  .adjust = adjust,
                                  .room = title_art_room,
                                  .close = on_close,
                                  .poll = read_room};
    menu_open(stack, &kind, &(RoomMenu){.setup = setup});
}
