#include "scenes/duo/rope_room.h"

#include "format/units.h"
#include "game/level_history.h"
#include "game/unlocks.h"
#include "scenes/modes/modes.h"
#include "ui/prompt.h"
#include "view/art/title_art.h"
#include "view/canvas/bars.h"

enum { ROOM_POLL_MS = 50, DAWN = 20 };
/* The other ids are the places of the levels for two. */
enum { ANOTHER_LEVEL = MENU_HEADING - 1, LEAVE = MENU_HEADING - 2 };

typedef struct {
    Menu menu;
    const PlaySetup *setup;
    Tie tie;
    bool has_played;
    LevelId wanted; /* to be opened at the next poll, if it has a name */
} RopeRoom;

static void write_waiting(Buffer *text, const RopeRoom *room)
{
    const char *name = room->setup->guest->presence.rope_room;
    const char *partner = room->tie.partner.presence.name;
    if (room->tie.is_full)
        buffer_printf(
            text, "The room %s already has its pair.\nYou can wait here, or name another.", name);
    else if (name[0])
        buffer_printf(
            text,
            "Waiting for a partner in the room %s.\nThey choose Two on a rope, and name it\ntoo, "
            "or add this to their ssh -t command:\n\n    duo %s",
            name, name);
    else if (room->tie.is_declined)
        buffer_printf(text, "%s has said no, for now.", partner);
    else if (room->tie.partner.seat != NO_SEAT && !room->has_played)
        buffer_printf(text, "%s has been invited.\nWaiting for them to join you.", partner);
    else
        buffer_puts(text, "Your partner has gone.\nYou can wait for them to come back.");
}

static void build(Menu *menu)
{
    RopeRoom *room = (RopeRoom *)menu;
    const Progress *progress = &room->setup->profile->progress;
    const Pack *pack = duo_pack();
    Message title;
    if (!room->tie.is_there) {
        menu_title(menu, pack->name);
        write_waiting(&menu->panel.text, room);
        menu_add(menu, LEAVE, "Stop waiting", "");
        return;
    }
    message_set(&title, "Tied to %s", room->tie.partner.presence.name);
    menu_title(menu, title.text);
    for (int i = 0; i < pack->count; i++) {
        const LevelProgress done = progress_of(progress, &pack->entries[i].id);
        char clock[CLOCK_SIZE];
        menu_add(menu, i, pack->entries[i].title,
                 done.best_ticks ? time_text(done.best_ticks, clock)
                 : done.wins     ? "won"
                                 : "");
    }
    menu_add(menu, ANOTHER_LEVEL, "Another level for two", "")->help =
        "One of the workshop's, or of the host's packs.";
}

static bool take_level(void *context, const char *words, Message *why)
{
    RopeRoom *room = context;
    const LevelId id = catalogue_search(room->setup->catalogue, words);
    PackLevel level;
    const bool is_there = catalogue_load(room->setup->catalogue, &id, &level);
    const bool suits = is_there && level.level.map.is_for_two;
    level_free(&level.level);
    if (suits)
        room->wanted = id;
    return suits || message_set(why, is_there ? "That level is for one climber."
                                              : "There is no such level here.");
}

static void choose(Menu *menu, int id)
{
    RopeRoom *room = (RopeRoom *)menu;
    if (id == LEAVE)
        menu->scene.closed = true;
    else if (id == ANOTHER_LEVEL)
        prompt_open(
            menu->scene.stack,
            (Question){"Another level", "Type its code or its name.", take_level, room, false},
            span_of(""));
    else
        room->wanted = duo_pack()->entries[id].id;
}

static void open_wanted(RopeRoom *room)
{
    PackLevel level;
    if (catalogue_load(room->setup->catalogue, &room->wanted, &level))
        duo_lead(room->menu.scene.stack, room->setup, &room->tie, &level);
    level_free(&level.level);
}

/* Whoever came first starts the two off, on the first level that they have not won. */
static bool starts_off(const RopeRoom *room)
{
    const Presence *own = &room->setup->guest->presence;
    const Presence *other = &room->tie.partner.presence;
    return !room->has_played && !(room->tie.theirs.flags & BELAY_IN_LEVEL) &&
           (own->roped_ms != other->roped_ms ? own->roped_ms < other->roped_ms
                                             : own->player < other->player);
}

static bool on_poll(Menu *menu)
{
    RopeRoom *room = (RopeRoom *)menu;
    Tie *tie = &room->tie;
    const Tie before = *tie;
    const bool has_left_level = tie_own(tie)->flags & BELAY_IN_LEVEL;
    if (has_left_level)
        tie_lead(tie, NULL, tie_own(tie)->climber, &(Message){""});
    tie_look(tie, true);
    if (tie->is_there && starts_off(room))
        room->wanted =
            duo_pack()->entries[unlocks_next_level(&room->setup->profile->progress, duo_pack())].id;
    if (tie_has_new_run(tie))
        duo_follow(menu->scene.stack, room->setup, tie);
    else if (tie->is_there && room->wanted.name[0])
        open_wanted(room);
    room->wanted = (LevelId){0};
    room->has_played |= !scene_is_on_top(&menu->scene);
    return tie->is_there != before.is_there || tie->is_full != before.is_full ||
           tie->is_declined != before.is_declined || tie->partner.seat != before.partner.seat ||
           has_left_level;
}

static void draw_art(const Menu *menu, Canvas *canvas)
{
    const RopeRoom *room = (const RopeRoom *)menu;
    title_art_draw(canvas, menu->scene.stack->display.look, "", DAWN);
    bars_draw_caption(canvas, INK_FAINT,
                      room->tie.is_there ? "Either of you may choose. Esc unties you."
                                         : "Esc goes back");
}

static void on_close(Menu *menu)
{
    tie_close(&((RopeRoom *)menu)->tie);
}

void rope_room_open(SceneStack *stack, const PlaySetup *setup, const char *room, PlayerId partner)
{
    static const MenuKind kind = {sizeof(RopeRoom),  build,          choose, .background = draw_art,
                                  .close = on_close, .poll = on_poll};
    RopeRoom first = {.setup = setup, .tie = tie_open(setup->guest, room, partner)};
    level_history_note_pack(setup->profile, duo_pack());
    tie_look(&first.tie, true);
    Menu *menu = menu_open(stack, &kind, &first);
    menu->scene.polling = true;
    menu->scene.poll_ms = ROOM_POLL_MS;
}
