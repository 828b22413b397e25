#include "scenes/race/level_picker.h"

#include "arcade/racing.h"
#include "arcade/workshop.h"
#include "store/pack_folder.h"
#include "ui/menu.h"
#include "ui/prompt.h"

/* Of the workshop, it lists those that are picked, then the most liked and the newest. */
enum { LISTED_WORKS = 8, MOST_WORKS = MAX_MATCH_ROUNDS + 2 * LISTED_WORKS };
/* A level's id is counted pack by pack. */
typedef enum {
    DONE,
    SOURCE,
    CLEAR,
    DAILY,
    BY_CODE,
    FIRST_WORK,
    FIRST_LEVEL = FIRST_WORK + MOST_WORKS
} Choice;

typedef struct {
    Menu menu;
    Guest *guest;
    Room room;
    Work works[MOST_WORKS];
    int work_count;
} Picker;

static const char *source_words(const Guest *guest, RaceSource source)
{
    static const char *const words[RACE_SOURCE_COUNT] = {"any", "the campaign's", "the packs'",
                                                         "generated", "the workshop's"};
    return source == guest->rules.race.source ? "the arcade's own" : words[source];
}

Message level_picker_summary(const Guest *guest, const Room *room)
{
    const Message first = round_title(
        &guest->catalogue, &(Round){.level = level_id_parse(span_of(room->picks[0].text))});
    Message words;
    if (room->pick_count > 1)
        message_set(&words, "%.*s and %d more", SPAN_SHOWN(span_of(first.text)),
                    room->pick_count - 1);
    else
        message_set(&words, "%s",
                    room->pick_count ? first.text : source_words(guest, room->race.source));
    return words;
}

/* From 0; or else the count of picks. */
static int place_of(const Room *room, const LevelId *id)
{
    int place = 0;
    while (place < room->pick_count && strcmp(room->picks[place].text, level_id_text(id).text) != 0)
        place++;
    return place;
}

static void add_level(Picker *picker, int id, const char *title, const LevelId *level)
{
    const int place = place_of(&picker->room, level);
    char value[16] = "";
    if (place < picker->room.pick_count)
        text_printf(value, sizeof value, "round %d", place + 1);
    menu_add(&picker->menu, id, title, value)->help =
        "Enter picks a level, or puts it back. Esc is done.";
}

/* It keeps its place for as long as the picker is open. */
static void offer_work(Picker *picker, const Work *work)
{
    for (int i = 0; i < picker->work_count; i++)
        if (strcmp(picker->works[i].code.text, work->code.text) == 0)
            return;
    if (work->state == WORK_LISTED && picker->work_count < MOST_WORKS)
        picker->works[picker->work_count++] = *work;
}

static void add_works(Picker *picker)
{
    static const WorkList lists[] = {LIST_LIKED, LIST_NEW};
    const Shelf shelf = guest_shelf(picker->guest);
    Work found[LISTED_WORKS];
    for (int i = 0; i < picker->room.pick_count; i++)
        offer_work(picker, (Work[]){works_find(&shelf, work_code_of(picker->room.picks[i].text))});
    for (int list = 0; list < COUNT_OF(lists); list++)
        for (int i = 0, count = works_list(&shelf, lists[list], 0, LISTED_WORKS, found); i < count;
             i++)
            offer_work(picker, &found[i]);
    menu_add(&picker->menu, MENU_HEADING, "The workshop", "");
    menu_add(&picker->menu, BY_CODE, "Any level, by its code", "");
    for (int i = 0; i < picker->work_count; i++) {
        const Work *work = &picker->works[i];
        Message label;
        message_set(&label, "%s, by %s", work_short_title(work).text, work->author_name);
        add_level(picker, FIRST_WORK + i, label.text, (LevelId[]){level_id_of_work(work->code)});
    }
}

static void build(Menu *menu)
{
    Picker *picker = (Picker *)menu;
    const Catalogue *catalogue = &picker->guest->catalogue;
    picker->room = rooms_find(&picker->guest->database, picker->guest->presence.room);
    menu_title(menu, "The room's levels");
    menu_add(menu, DONE, "Done", "");
    if (picker->room.pick_count)
        menu_add(menu, CLEAR, "Put every pick back", "");
    else
        menu_add(menu, SOURCE, "Unless picked",
                 source_words(picker->guest, picker->room.race.source))
            ->adjustable = true;
    add_level(picker, DAILY, "The daily level", (LevelId[]){level_id_of_day(day_today())});
    if (picker->guest->rules.workshop != WORKSHOP_OFF)
        add_works(picker);
    for (int number = 0; number <= catalogue->pack_count; number++) {
        const Pack *pack = catalogue_pack(catalogue, number);
        for (int i = 0, chapter = 0; i < pack_length(pack); i++) {
            const PackEntry *entry = &pack->entries[i];
            if (!rotation_has(entry))
                continue;
            if (entry->chapter != chapter)
                menu_add(menu, MENU_HEADING, entry->chapter_name, "");
            chapter = entry->chapter;
            add_level(picker, FIRST_LEVEL + number * MAX_PACK_MAPS + i, entry->title, &entry->id);
        }
    }
}

static void save(Picker *picker)
{
    Message why;
    if (!racing_order(picker->guest, &picker->room, ORDER_SAVE, &why))
        scenes_notify(picker->menu.scene.stack, "%s", why.text);
}

static void toggle(Picker *picker, const LevelId *level)
{
    Room *room = &picker->room;
    const int place = place_of(room, level);
    if (place < room->pick_count)
        memmove(&room->picks[place], &room->picks[place + 1],
                (size_t)(--room->pick_count - place) * sizeof *room->picks);
    else if (place < MAX_MATCH_ROUNDS)
        room->picks[room->pick_count++] = level_id_text(level);
    else
        scenes_notify(picker->menu.scene.stack, "A match may have %d rounds.", MAX_MATCH_ROUNDS);
}

static bool answer_code(void *context, const char *text, Message *why)
{
    Picker *picker = context;
    Work work;
    if (!workshop_find(picker->guest, text, &work, why))
        return false;
    if (work.state != WORK_LISTED)
        return message_set(why, "A room can race only a level that is listed.");
    toggle(picker, (LevelId[]){level_id_of_work(work.code)});
    save(picker);
    return true;
}

static void choose(Menu *menu, int id)
{
    Picker *picker = (Picker *)menu;
    const int index = id - FIRST_LEVEL;
    menu->scene.closed = id == DONE;
    if (id == CLEAR)
        picker->room.pick_count = 0;
    else if (id == DAILY)
        toggle(picker, (LevelId[]){level_id_of_day(day_today())});
    else if (id == BY_CODE)
        prompt_open(
            menu->scene.stack,
            (Question){"A level's code", "Six letters and digits.", answer_code, menu, false},
            span_of(""));
    else if (id >= FIRST_WORK && id < FIRST_LEVEL)
        toggle(picker, (LevelId[]){level_id_of_work(picker->works[id - FIRST_WORK].code)});
    else if (id >= FIRST_LEVEL)
        toggle(picker, &catalogue_pack(&picker->guest->catalogue, index / MAX_PACK_MAPS)
                            ->entries[index % MAX_PACK_MAPS]
                            .id);
    save(picker);
}

static void turn_source(Menu *menu, int id, int way)
{
    Picker *picker = (Picker *)menu;
    RaceSource *source = &picker->room.race.source;
    (void)id;
    do
        *source = (RaceSource)wrap_int((int)*source + (way ? way : 1), RACE_SOURCE_COUNT);
    while ((*source == RACE_PACKS && picker->guest->catalogue.pack_count == 0) ||
           (*source == RACE_WORKSHOP && picker->guest->rules.workshop == WORKSHOP_OFF));
    save(picker);
}

void level_picker_open(SceneStack *stack, Guest *guest)
{
    static const MenuKind kind = {sizeof(Picker), build, choose, .adjust = turn_source};
    guest_reload(guest);
    menu_open(stack, &kind, &(Picker){.guest = guest});
}
