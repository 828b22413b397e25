#include "scenes/menus/level_menu.h"

#include "format/units.h"
#include "game/level_history.h"
#include "game/timed_run.h"
#include "game/unlocks.h"
#include "scenes/medal_art.h"
#include "scenes/menus/timed_run_menu.h"
#include "scenes/modes/modes.h"
#include "ui/menu.h"
#include "view/art/world_map.h"
#include "view/canvas/bars.h"
#include "view/world/camera.h"

enum { LIST_ROWS = 14, LEAST_MAP_ROWS = 8 };

/* It shows one world at a time. Its ids count through the pack, and then the player's maps. */
typedef struct {
    Menu menu;
    const PlaySetup *setup;
    const Pack *pack;
    Pack own_maps; /* which only the campaign's menu has */
    int chosen;
    PackLevel preview; /* the chosen level, for its theme */
} LevelMenu;

static int level_count(const LevelMenu *levels)
{
    return levels->pack->count + levels->own_maps.count;
}

/* Makes `id` an index in the pack. */
static const Pack *pack_of(const LevelMenu *levels, int *id)
{
    if (*id < levels->pack->count)
        return levels->pack;
    *id -= levels->pack->count;
    return &levels->own_maps;
}

static const PackEntry *entry_of(const LevelMenu *levels, int id)
{
    const Pack *pack = pack_of(levels, &id);
    return &pack->entries[id];
}

static int first_of_chapter(const LevelMenu *levels, int id)
{
    return id - entry_of(levels, id)->number + 1;
}

static int end_of_chapter(const LevelMenu *levels, int id)
{
    do
        id++;
    while (id < level_count(levels) && entry_of(levels, id)->number > 1);
    return id;
}

static bool is_narrow(const Menu *menu)
{
    const int cols = menu->scene.stack->display.screen.cols;
    return cols > 0 && cols < 62;
}

static int gems_wanted(const LevelMenu *levels, int id)
{
    const Pack *pack = pack_of(levels, &id);
    return unlocks_gems_wanted(&levels->setup->profile->progress, pack, id);
}

static bool is_locked(const LevelMenu *levels, int id)
{
    const Pack *pack = pack_of(levels, &id);
    return unlocks_is_locked(&levels->setup->profile->progress, pack, id);
}

static void add_level(Menu *menu, int id, const PackEntry *entry, LevelProgress progress)
{
    static const char *const role_words[LEVEL_ROLE_COUNT] = {"", "finale", "open ground",
                                                             "hard side"};
    const Medal medal = unlocks_medal(&progress, entry);
    char clock[CLOCK_SIZE];
    char number[24] = "";
    char label[sizeof number + NAME_SIZE];
    char gems[24];
    char value[64] = "";
    if (entry->chapter)
        text_printf(number, sizeof number, "%d-%-2d ", entry->chapter, entry->number);
    text_printf(gems, sizeof gems, "%s%d/%d", progress.has_secret ? "$" : "", progress.gems,
                entry->gem_count);
    const int ticks = progress.best_ticks ? progress.best_ticks : progress.earlier_ticks;
    const char *standing = medal                          ? medal_names[medal]
                           : ticks != progress.best_ticks ? "earlier"
                           : progress.wins                ? "won"
                                                          : "";
    if (!progress.played)
        text_printf(value, sizeof value, "%s", role_words[entry->role]);
    else if (is_narrow(menu))
        text_printf(value, sizeof value, "%s", standing);
    else
        text_printf(value, sizeof value, "%-8s %7s %5s %6d", standing,
                    ticks ? time_text(ticks, clock) : "", gems, progress.deaths);
    MenuItem *item =
        menu_add(menu, id, text_printf(label, sizeof label, "%s%s", number, entry->title), value);
    if (ticks != progress.best_ticks)
        item->help = "That time was set before the level changed. It is kept under Replays.";
}

static void load_preview(LevelMenu *levels)
{
    Faults faults = {0};
    int index = levels->chosen;
    const Pack *pack = pack_of(levels, &index);
    level_free(&levels->preview.level);
    pack_load(pack, index, &levels->preview, &faults);
    faults_free(&faults);
}

static void build(Menu *menu)
{
    LevelMenu *levels = (LevelMenu *)menu;
    Profile *profile = levels->setup->profile;
    const int end = end_of_chapter(levels, levels->chosen);
    menu_title(menu, pack_is_campaign(levels->pack) ? "Levels" : levels->pack->name);
    const PackEntry *chosen = entry_of(levels, levels->chosen);
    Message heading;
    message_set(&heading, "%s%s", chosen->chapter_name,
                chosen->chapter &&
                        timed_run_is_flawless(levels->pack, chosen->chapter, &profile->progress)
                    ? "  <flawless>"
                    : "");
    menu_add(menu, MENU_HEADING, heading.text,
             is_narrow(menu) ? "" : "medal       best  gems deaths");
    for (int id = first_of_chapter(levels, levels->chosen); id < end; id++) {
        const PackEntry *entry = entry_of(levels, id);
        char wanted[32];
        text_printf(wanted, sizeof wanted, "%d more gems", gems_wanted(levels, id));
        if (gems_wanted(levels, id) > 0)
            menu_add(menu, id, "Locked", wanted)->help = "Gems from any level open this one.";
        else if (is_locked(levels, id))
            menu_add(menu, id, "Hard side", "find the secret")->help =
                "This world's secret opens this one.";
        else if (entry->valid)
            add_level(menu, id, entry, progress_of(&profile->progress, &entry->id));
        else
            menu_add(menu, id, entry->file, "has faults");
    }
    menu_select(menu, levels->chosen);
    load_preview(levels);
}

static void choose(Menu *menu, int id)
{
    LevelMenu *levels = (LevelMenu *)menu;
    levels->chosen = id;
    if (is_locked(levels, id))
        return;
    const Pack *pack = pack_of(levels, &id);
    campaign_open(menu->scene.stack, levels->setup, pack, id);
}

/* It is empty on a screen that has room only for the list. */
static Rect map_frame(Rect screen)
{
    const int rows = screen.rows - 2 - LIST_ROWS;
    return (Rect){0, 1, screen.cols, rows < LEAST_MAP_ROWS ? 0 : rows};
}

static Rect list_room(Rect screen)
{
    const int top = 1 + map_frame(screen).rows;
    return (Rect){0, top, screen.cols, screen.rows - top - 1};
}

/* A world of very many levels is mapped a stretch at a time. */
static WorldMap map_of(const LevelMenu *levels)
{
    WorldMap map = {.frame = map_frame(levels->menu.scene.stack->display.screen),
                    .number = entry_of(levels, levels->chosen)->chapter,
                    .chosen = (entry_of(levels, levels->chosen)->number - 1) % MAX_MAP_STOPS};
    const int first = levels->chosen - map.chosen;
    map.count = min_int(MAX_MAP_STOPS, end_of_chapter(levels, levels->chosen) - first);
    for (int i = 0; i < map.count; i++) {
        const PackEntry *entry = entry_of(levels, first + i);
        const LevelProgress progress = progress_of(&levels->setup->profile->progress, &entry->id);
        map.stops[i] = (MapStop){entry->number, progress.wins > 0, entry->role >= LEVEL_OPEN,
                                 medal_ink(unlocks_medal(&progress, entry))};
    }
    return map;
}

/* The worlds' names along the top; or where they would not fit, the numbers of the others. */
static void draw_chapters(const LevelMenu *levels, Canvas *canvas)
{
    const int current = first_of_chapter(levels, levels->chosen);
    int width = 0;
    for (int id = 0; id < level_count(levels); id = end_of_chapter(levels, id))
        width += text_width(entry_of(levels, id)->chapter_name) + 2;
    const PackTotals totals = unlocks_totals(&levels->setup->profile->progress, levels->pack);
    char gems[32];
    text_printf(gems, sizeof gems, "gems %d/%d ", totals.gems, totals.all_gems);
    width += text_width(gems);
    canvas_fill(canvas, (Rect){0, 0, canvas->cols, 1}, ' ',
                canvas_pen(canvas, INK_TEXT, PAPER_BAR));
    canvas_text(canvas, (Spot){canvas->cols - text_width(gems), 0}, canvas->cols,
                canvas_pen(canvas, INK_GEM, PAPER_BAR), gems);
    for (int id = 0, col = 0; id < level_count(levels); id = end_of_chapter(levels, id)) {
        const PackEntry *entry = entry_of(levels, id);
        const Pen pen = canvas_pen(canvas, INK_FAINT, id == current ? PAPER_CHOSEN : PAPER_BAR);
        if (id == current || width <= canvas->cols || !entry->chapter)
            col = canvas_printf(canvas, (Spot){col, 0}, canvas->cols, pen, " %s ",
                                entry->chapter_name);
        else
            col = canvas_printf(canvas, (Spot){col, 0}, canvas->cols, pen, " %d ", entry->chapter);
    }
}

static void draw_map(const Menu *menu, Canvas *canvas)
{
    const LevelMenu *levels = (const LevelMenu *)menu;
    const WorldMap map = map_of(levels);
    Look look = menu->scene.stack->display.look;
    look.zoom = camera_zoom_for(ZOOM_AUTO, canvas_rect(canvas));
    if (map.frame.rows)
        world_map_draw(&map, canvas, look, &levels->preview.level);
    draw_chapters(levels, canvas);
    const PadStyle pad = menu->scene.stack->display.pad;
    const char *const names[] = {pad_menu_name(pad, KEYCODE_ENTER), pad_menu_name(pad, KEYCODE_TAB),
                                 pad_menu_name(pad, 't'), pad_menu_name(pad, KEYCODE_ESCAPE)};
    Message hint;
    if (canvas->cols < 70)
        message_set(&hint, "%s plays, %s: world, %s: timed run", names[0], names[1], names[2]);
    else
        message_set(&hint, "%s%s plays, %s changes world, %s times a world, %s goes back",
                    pad ? "" : "Arrows choose, ", names[0], names[1], names[2], names[3]);
    bars_draw_caption(canvas, INK_FAINT, hint.text);
}

static int chapter_beside(const LevelMenu *levels, int way)
{
    const int count = level_count(levels);
    const int id = way > 0 ? end_of_chapter(levels, levels->chosen)
                           : first_of_chapter(levels, levels->chosen) - 1;
    return first_of_chapter(levels, wrap_int(id, count));
}

/* A click on a crag goes there, and a second one plays it. */
static bool on_click(LevelMenu *levels, Spot at)
{
    const WorldMap map = map_of(levels);
    const int stop = world_map_stop_at(&map, at);
    if (at.row == 0)
        levels->chosen = chapter_beside(levels, 1);
    else if (stop == map.chosen)
        choose(&levels->menu, levels->chosen);
    else if (stop >= 0)
        levels->chosen += stop - map.chosen;
    return at.row == 0 || stop >= 0;
}

static bool on_event(Menu *menu, const Event *event)
{
    LevelMenu *levels = (LevelMenu *)menu;
    const uint32_t key = event_key(event);
    const Spot way = menu_way(event);
    if (event_is_click(event))
        return on_click(levels, event->at);
    if (key == 't' && !way.col && !way.row && pack_length(levels->pack) > 0)
        timed_run_menu_open(menu->scene.stack, levels->setup, levels->pack,
                            entry_of(levels, levels->chosen)->chapter);
    else if (key == KEYCODE_TAB || key == KEYCODE_PAGE_DOWN || key == KEYCODE_PAGE_UP)
        levels->chosen =
            chapter_beside(levels, key == KEYCODE_PAGE_UP || event->modifiers & MOD_SHIFT ? -1 : 1);
    else if (way.col || way.row)
        levels->chosen = wrap_int(levels->chosen + way.col + way.row, level_count(levels));
    else
        return false;
    return true;
}

static void on_close(Menu *menu)
{
    pack_free(&((LevelMenu *)menu)->own_maps);
    level_free(&((LevelMenu *)menu)->preview.level);
}

void level_menu_open_pack(SceneStack *stack, const PlaySetup *setup, const Pack *pack)
{
    static const MenuKind kind = {sizeof(LevelMenu),
                                  build,
                                  choose,
                                  .event = on_event,
                                  .background = draw_map,
                                  .room = list_room,
                                  .close = on_close};
    Profile *profile = setup->profile;
    level_history_note_pack(profile, pack);
    LevelMenu levels = {
        .setup = setup, .pack = pack, .chosen = unlocks_next_level(&profile->progress, pack)};
    if (!setup->guest && pack_is_campaign(pack))
        levels.own_maps = pack_of_folder(home_maps_folder(&profile->home), "Your maps");
    level_history_note_pack(profile, &levels.own_maps);
    menu_open(stack, &kind, &levels);
}

void level_menu_open(SceneStack *stack, const PlaySetup *setup)
{
    level_menu_open_pack(stack, setup, setup->catalogue->campaign);
}
